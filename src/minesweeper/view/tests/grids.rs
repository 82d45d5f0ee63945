//! Hexagons and boards that wrap, in the window.

use super::*;
use crate::minesweeper::levels;
use crate::minesweeper::topology::Topology;

const GRIDS: [Topology; 3] =
    [Topology { hex: true, wrap: false }, Topology { hex: false, wrap: true }, Topology { hex: true, wrap: true }];

fn begun(size: Size, screen: Screen) -> Table {
    let mut table = table_of(minesweeper::start(&Setup { size: Some(size), ..Setup::default() }, 3, screen), screen);
    open(&mut table, (0, 0));
    table
}

#[test]
fn every_point_of_the_board_belongs_to_the_cell_whose_centre_is_nearest() {
    for topology in GRIDS {
        let table = begun(levels::presets(topology)[0], desktop());
        let grid = layout::grid(&table.state, table.screen);
        for (cell, turn) in rules::cells(grid.size).zip(0..) {
            let at = spot(&table, cell) + Vec2::from_angle(turn as f32) * 0.49 * grid.cell;
            assert_eq!(camera::cell_at(&grid, at), Some(cell), "{topology:?}");
            let around = camera::about(&grid, cell);
            let apart = |near| camera::cell_rect(&around, near).center().distance(spot(&table, cell)) / grid.cell;
            assert!(
                rules::neighbours(grid.size, cell).all(|near| apart(near) < if topology.hex { 1.01 } else { 1.42 })
            );
        }
    }
}

#[test]
fn a_board_that_wraps_scrolls_without_end_under_a_finger_and_the_cursor() {
    let mut table = begun(levels::presets(GRIDS[1])[0], testing::screen(390.0, 844.0));
    let (at, period) = (spot(&table, (4, 4)), camera::period(&layout::grid(&table.state, table.screen)));
    for _ in 0..30 {
        let (finger, to) = (Pointer::Finger(1), at + period / 3.0);
        send(&mut table, [Event::Down(finger, at), Event::Move(finger, to), Event::Up(finger, to)]);
    }
    assert!(spot(&table, (4, 4)).distance(at) < 1.0 && table.state.attempt.game.moves.len() == 1);
    keys(&mut table, &[Key::Left, Key::Up]);
    assert_eq!(table.state.view.cursor, (8, 9));
}

#[test]
fn a_screen_reader_hears_a_hexagon_s_six_neighbours() {
    let mut table = begun(levels::presets(GRIDS[2])[0], desktop());
    keys(&mut table, &[Key::Char('e')]);
    let ways = ["Above right", "Right", "Below right", "Below left", "Left", "Above left"];
    let said = speech(&table.state, table.screen).focus;
    assert_eq!(Vec::from_iter(said.split(". ").map(|part| part.split_once(':').unwrap().0)), ways);
}

#[test]
fn the_coach_clears_each_grid_and_every_page_suits_every_screen() {
    for (nth, topology) in GRIDS.into_iter().enumerate() {
        for screen in testing::screens().into_iter().step_by(3) {
            let mut table = begun(levels::presets(topology)[1], screen);
            inspect(&format!("grid-{nth}"), &mut table);
            keys(&mut table, &[H, H, H]);
            inspect(&format!("grid-{nth}-coach"), &mut table);
        }
        let mut table = begun(levels::presets(topology)[0], desktop());
        keys(&mut table, &[H; 300]);
        assert_eq!(played(&table.state).0.game.status, Status::Won);
    }
}

#[test]
fn the_dialog_keeps_the_level_as_the_grid_changes_and_offers_only_boards_that_can_be_played() {
    use draft::Edit;
    let mut table = dealt((30, 16), 99, desktop());
    command(&mut table, Command::New);
    press(&mut table, Action::Edit(Edit::Grid(GRIDS[0])));
    press(&mut table, Action::Edit(Edit::Grid(GRIDS[2])));
    press(&mut table, Action::More);
    press(&mut table, Action::Edit(Edit::Logic(attempt::Logic::Deep)));
    assert_eq!(levels::level(chosen(&table.state).unwrap()), "expert deep hex wrap");
    for height in [1, 7, 255] {
        let input = testing::next(&mut table.screen, 0.0, []);
        actions::act(&mut table.state, Action::Edit(Edit::Height(height)), &input, &mut Vec::new());
        assert_eq!(rules::check(chosen(&table.state).unwrap().size), Ok(()));
    }
}

#[test]
fn a_depth_that_cannot_be_had_is_said_and_is_not_claimed_in_the_records() {
    let setup = minesweeper::varied(
        &minesweeper::setup(Some((9, 1)), Some(1), None).unwrap(),
        Topology::default(),
        Some("patterns"),
    );
    let mut table = table_of(minesweeper::start(&setup.unwrap(), 1, desktop()), desktop());
    let mut effects = open(&mut table, (0, 0));
    while table.state.view.dealing.is_some() {
        effects = after(&mut table, 0.016, []);
    }
    assert!(matches!(&effects[0], Effect::Toast(text) if text.contains("that depth")));
    assert_eq!(minesweeper::level_of(&saved(&table)), "custom");
    assert_eq!(minesweeper::next_setup(&table.state).unwrap().logic, attempt::Logic::Patterns);
}
