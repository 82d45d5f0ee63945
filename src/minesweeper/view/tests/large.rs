//! The short cuts that keep a large board's frames cheap must change nothing that the player sees.

use super::*;
use crate::minesweeper::coach::review;
use crate::minesweeper::engine::{odds, position, study};
use nanoserde::SerJson;

fn half_done(size: (usize, usize, usize)) -> Table {
    let screen = desktop();
    table_of(minesweeper::resume(&bench_player::played(size, 0.5, 1)).unwrap(), screen)
}

#[test]
fn a_save_is_written_as_nanoserde_would_write_it() {
    let mut table = dealt((30, 16), 99, desktop());
    let check = |table: &Table| {
        assert_eq!(minesweeper::saved_text(&table.state), saved(table).serialize_json());
    };
    check(&table);
    for action in [Action::Undo, Action::Shell(Command::Replay), Action::Shell(Command::Start)] {
        for mine in [false, false, true] {
            after(&mut table, 1.5, []);
            let (at, _) = bench_player::aim(&table.state, Some(mine), table.screen).unwrap();
            send(&mut table, testing::click(Pointer::Left, at));
            check(&table);
        }
        after(&mut table, 2.0, []);
        press(&mut table, action);
        check(&table);
    }
}

#[test]
fn a_game_rewound_is_the_game_replayed_and_its_odds_are_those_worked_out_afresh() {
    let mut game = half_done((16, 16, 40)).state.attempt.game;
    let hidden: Vec<Cell> = rules::cells(game.size).filter(|&cell| rules::can_open(&game, cell)).collect();
    for (&cell, act) in hidden.iter().zip([Act::Flag, Act::Question, Act::Open].into_iter().cycle()) {
        for act in [Act::Flag, Act::Unmark, act] {
            rules::play(&mut game, act, cell);
        }
    }
    assert_eq!(game.status, Status::Lost);
    let (opened_after, mut study, moves) = (review::opened_after(&game), study::start(game.size), game.moves.len());
    for count in (0..=moves).chain([moves / 2]) {
        let earlier = review::after(&game, count);
        assert_eq!(review::rewound(&game, &opened_after, count), earlier);
        study::follow(&mut study, &earlier);
        assert_eq!(study::finish(&mut study), odds::of(&position::seen(&earlier), odds::WINDOW_BUDGET));
        // What is prepared here must not outlive the next opening.
        study::prepare(&mut study);
    }
}

#[test]
fn the_coach_clears_a_large_board_a_window_and_a_frame_at_a_time() {
    let screen = desktop();
    let mut table = table_of(minesweeper::resume(&bench_player::played((60, 50, 500), 0.9, 1)).unwrap(), screen);
    let mut waits = 0;
    while table.state.attempt.game.status == Status::Playing {
        keys(&mut table, &[H]);
        while super::super::coach::is_working(&table.state.view.coach) {
            assert_eq!(wake(&table.state, Screen { now: 1e6, ..table.screen }), 0.0);
            after(&mut table, 0.016, []);
            waits += 1;
        }
        if let Some(cell) = super::super::coach::focus(&table.state.view.coach) {
            let in_view = layout::grid(&table.state, table.screen).card.contains(spot(&table, cell));
            assert!(in_view || table.state.view.tally.is_some());
        }
    }
    assert!(table.state.attempt.game.status == Status::Won && waits > 0);
}

#[test]
fn a_dense_board_suits_the_screen_at_every_zoom_and_takes_few_quads() {
    let mut table = half_done((255, 255, 13_000));
    keys(&mut table, &[H]);
    press(&mut table, Action::Coach(super::super::coach::Ask::Odds));
    for (name, cell, most_kb) in [("readable", 18.5, 1000), ("small", 8.3, 2500), ("map", 2.0, 300)] {
        table.state.view.camera.zoom = Zoom::Cell(cell);
        inspect(&format!("dense-{name}"), &mut table);
        let screen = Screen { now: 1e6, ..table.screen };
        let mut canvas = ui::new_canvas(screen);
        ui::repaint(&mut canvas, screen, |canvas| draw(&table.state, canvas));
        assert!(ui::gpu::vertex_bytes(&canvas) < 1000 * most_kb, "{name}: {}", ui::gpu::vertex_bytes(&canvas));
    }
}

#[test]
fn in_flat_colours_the_odds_tint_the_cells_far_from_any_number() {
    let mut table = dealt((255, 255), 13_000, desktop());
    open(&mut table, (0, 0));
    keys(&mut table, &[Key::Char('0'), H]);
    let canvas = ui::new_canvas(table.screen);
    let middle = |table: &Table| {
        board_dense::flat_colours(&table.state, &layout::grid(&table.state, table.screen), &canvas)[128 * 255 + 128]
    };
    let tint = ui::texel(super::super::coach::odds_colours(&canvas.theme, 0.2).0);
    assert_ne!(middle(&table), tint);
    press(&mut table, Action::Coach(super::super::coach::Ask::Odds));
    assert_eq!(middle(&table), tint);
}
