//! The ways of entering digits, the marks of mistakes, and puzzles of the player's own.

use super::table::*;
use super::*;
use crate::settings::Mistakes;
use crate::shell::Dialog::Own;
use crate::shell::{Command, Effect};
use crate::sudoku::engine::solver;
use crate::sudoku::formats::text;
use crate::sudoku::view::layout::layout;
use crate::sudoku::view::{self, Action, Dialog};
use crate::sudoku::{Setup, own, resume, saved};
use crate::ui::testing::{ctrl, key, says, screens};
use crate::ui::{Event, Key, Pointer, Vec2};

fn spot(table: &Table, cell: Cell) -> Vec2 {
    place_of(table, cell).center()
}

#[test]
fn a_drag_selects_several_cells_and_each_change_to_them_is_one_move() {
    let (mut table, cells) = (example_on(desktop()), [at(3, 1), at(3, 2), at(3, 3)]);
    let [first, second, third] = cells.map(|cell| spot(&table, cell));
    let left = Pointer::Left;
    send(
        &mut table,
        [Event::Down(left, first), Event::Move(left, second), Event::Move(left, third), Event::Up(left, third)],
    );
    type_in(&mut table, "7c2c");
    let board = table.state.game.board;
    assert_eq!(
        cells.map(|cell| (board.digits[cell], board.notes.at[cell], board.colours[cell][0])),
        [(0, 1 << 7, 2); 3]
    );
    assert_eq!(resume(&saved(&table.state).unwrap()).unwrap().game, table.state.game);
    type_in(&mut table, "0");
    assert_eq!(cells.map(|cell| table.state.game.board.notes.at[cell]), [0; 3]);
    send(&mut table, [ctrl('z')]);
    assert_eq!(table.state.game.board, board);
}

#[test]
fn digit_first_writes_the_chosen_digit_in_each_cell_tapped() {
    let mut table = example_on(desktop());
    table.screen.settings.digit_first = true;
    press(&mut table, Action::Pad(9));
    assert!(table.state.game.moves.is_empty());
    [at(1, 8), at(2, 2), at(3, 4), at(3, 4)].into_iter().for_each(|cell| tap(&mut table, cell));
    assert_eq!([at(1, 8), at(2, 2), at(3, 4)].map(|cell| table.state.game.board.digits[cell]), [9, 9, 0]);
}

#[test]
fn mistakes_are_shown_never_on_a_clash_or_against_the_solution_which_is_help() {
    let puzzle = deal(Rules::Classic, Level::Hard, 1);
    let solution = solver::solve(&puzzle.givens, &puzzle.shape, 1).first.unwrap();
    let marked = |mistakes, clashing: bool| {
        let mut table = sit_down(Setup { puzzle: Some(puzzle.clone()), ..Setup::default() }, desktop());
        table.screen.settings.mistakes = mistakes;
        let mut tries = (0..81).flat_map(|cell| (1..=9).map(move |digit| (cell, digit)));
        let (cell, digit) = tries
            .find(|&(cell, digit)| {
                let mut grid = puzzle.givens;
                grid[cell] = digit;
                puzzle.givens[cell] == 0
                    && digit != solution[cell]
                    && rules::conflicts(&grid, &puzzle.shape).is_empty() != clashing
            })
            .unwrap();
        tap(&mut table, cell);
        type_in(&mut table, &digit.to_string());
        (view::mistakes(&table.state, table.screen) >> cell & 1 == 1, !table.state.game.help.is_empty())
    };
    assert_eq!(marked(Mistakes::Never, true), (false, false));
    assert_eq!([marked(Mistakes::Clash, true), marked(Mistakes::Clash, false)], [(true, false), (false, false)]);
    assert_eq!(marked(Mistakes::Solution, false), (true, true));
}

#[test]
fn a_typed_puzzle_is_judged_at_once_replaces_the_game_only_when_started_and_suits_every_screen() {
    let (mut table, typed) = (example_on(desktop()), deal(Rules::Classic, Level::Easy, 4));
    type_in(&mut table, "4n");
    let before = saved(&table.state);
    choose(&mut table, "sudoku.classic");
    type_it_in(&mut table);
    type_in(&mut table, "11");
    assert!(says(&layout(&table.state, table.screen), "no solution"));
    send(&mut table, [Key::Left, Key::Left].map(key));
    type_in(&mut table, &text::grid_text(&typed.givens));
    assert!(says(&layout(&table.state, table.screen), "one solution"));
    assert_eq!(saved(&table.state), before);
    assert!(screens().into_iter().all(|screen| says(&layout(&table.state, screen), "solu")));
    screens().into_iter().for_each(|screen| table::inspect("typing", &table.state, screen));
    command(&mut table, Command::Start);
    assert_eq!(table.state.game.puzzle, typed);
    wait(&mut table, 0.0);
    assert_eq!(table.state.shell.tag.draft, "");
}

#[test]
fn the_command_line_has_clues_checked_that_only_their_boxes_spoil_and_refuses_any_others_with_no_solution() {
    assert!(shows(&sit_down(own(C.as_bytes(), None, "").unwrap(), desktop()), "Check your clues"));
    assert_eq!(own(C.as_bytes(), Some(shape::of(Rules::Latin)), "").unwrap().puzzle, Some(rules::example()));
    assert_eq!(own(C.as_bytes(), Some(shape::of(Rules::Classic)), "").unwrap_err().key, "sudoku.fault.boxes");
    assert_eq!(own(B.as_bytes(), None, "").unwrap_err().key, "sudoku.fault.unsolvable");
}

#[test]
fn the_window_prints_this_puzzle_or_a_booklet_and_suits_every_screen() {
    let mut table = example_on(desktop());
    show(&mut table, Own(Dialog::Print));
    screens().into_iter().for_each(|screen| table::inspect("print", &table.state, screen));
    wait(&mut table, 0.0);
    let is_pdf = |effect: &Effect| matches!(effect, Effect::SaveFile(parcel) if parcel.bytes.starts_with(b"%PDF"));
    assert!(press(&mut table, Action::Print(None)).iter().any(is_pdf));
    press(&mut table, Action::Print(Some(6)));
    assert!((0..1000).any(|_| send(&mut table, []).iter().any(is_pdf)));
}
