//! Copying in a newspaper's puzzle, mending it, and taking back a wrong digit.

use super::table::*;
use super::*;
use crate::shell::Command;
use crate::sudoku::engine::{proofread, solver};
use crate::sudoku::formats::text::grid_text;
use crate::sudoku::rules::Move;
use crate::sudoku::view::layout::layout;
use crate::sudoku::view::{Action, coach};
use crate::sudoku::{Setup, import, next_setup, resume, saved};
use crate::ui::testing::{ctrl, key, says, screens};
use crate::ui::{Key, Screen};
use crate::words::Lang;

fn typing_on(screen: Screen) -> Table {
    let mut table = sit_down(Setup::default(), screen);
    type_in(&mut table, "n");
    type_it_in(&mut table);
    table
}

fn clues(table: &Table) -> String {
    grid_text(&table.state.game.puzzle.givens).trim_end_matches('.').into()
}

#[test]
fn backspace_and_undo_take_back_the_last_thing_typed_and_enter_only_ends_a_row() {
    let mut table = typing_on(desktop());
    type_in(&mut table, "53008");
    send(&mut table, [key(Key::Backspace)]);
    type_in(&mut table, "76");
    assert_eq!(clues(&table), "53..76");
    send(&mut table, [ctrl('z'), key(Key::Enter), key(Key::Char('6'))]);
    assert_eq!(clues(&table), "53..7....6");
    type_in(&mut table, "00195000");
    send(&mut table, [key(Key::Enter), key(Key::Enter), key(Key::Char('8'))]);
    assert_eq!(clues(&table), "53..7....6..195............8");
    press(&mut table, Action::ClearClues);
    assert!(shows(&table, "empties the grid"));
    command(&mut table, Command::Accept);
    assert_eq!((clues(&table).as_str(), table.state.view.cursor), ("", 0));

    let (mut table, puzzle) = (typing_on(desktop()), deal(Rules::Classic, Level::Hard, 4));
    type_in(&mut table, &(grid_text(&puzzle.givens) + "12"));
    send(&mut table, [key(Key::Enter)]);
    assert_eq!((table.state.game.puzzle.givens, table.state.view.cursor), (puzzle.givens, 80));
    assert!(table.state.waiting.is_some() && shows(&table, "Level: Hard"));
}

#[test]
fn clues_go_in_digit_first_too() {
    let mut table = typing_on(desktop());
    table.screen.settings.digit_first = true;
    press(&mut table, Action::Pad(5));
    [0, 12, 4, 4].into_iter().for_each(|cell| tap(&mut table, cell));
    assert!(clues(&table) == "5...........5" && shows(&table, "Pick a digit"), "{}", clues(&table));
}

#[test]
fn no_typo_becomes_a_latin_game_and_its_cell_is_always_a_suspect() {
    for seed in 0..4 {
        let givens = deal(Rules::Classic, Level::Medium, seed).givens;
        for (cell, by) in (0..81).filter(|&cell| givens[cell] != 0).zip((1..9).cycle()) {
            let mut typo = givens;
            typo[cell] = (givens[cell] + by - 1) % 9 + 1;
            let setup = import(grid_text(&typo).as_bytes()).unwrap();
            assert!(setup.puzzle.as_ref().is_none_or(|puzzle| puzzle.shape.rules.unwrap() == Rules::Classic));
            assert!(setup.puzzle.is_some() || proofread::suspects(&typo, Rules::Classic) >> cell & 1 == 1);
        }
    }
}

#[test]
fn the_labels_of_the_columns_may_stand_over_or_under_any_grid() {
    let givens = deal(Rules::Classic, Level::Medium, 1).givens;
    for between in ["", " ", ",", "\t", " | "] {
        let line = |cells: &[u8]| Vec::from_iter(cells.iter().map(u8::to_string)).join(between) + "\n";
        let (rows, labels) = (String::from_iter(givens[..81].chunks(9).map(line)), line(&[1, 2, 3, 4, 5, 6, 7, 8, 9]));
        for text in [format!("{labels}{rows}"), format!("{rows}{labels}"), format!("{labels}{rows}{labels}")] {
            assert_eq!(
                import(text.as_bytes()).map(|setup| setup.puzzle.map(|it| it.givens)),
                Ok(Some(givens)),
                "{text}"
            );
        }
    }
}

#[test]
fn the_undecided_cells_are_those_that_can_hold_two_digits() {
    let mut givens = deal(Rules::Classic, Level::Hard, 2).givens;
    givens[..18].fill(0);
    let ways = |cell| {
        (1..=9)
            .filter(|&digit| {
                solver::solve(
                    &std::array::from_fn(|at| if at == cell { digit } else { givens[at] }),
                    shape::of(Rules::Classic),
                    1,
                )
                .count
                    > 0
            })
            .count()
    };
    let wanted = crate::sudoku::grid::cells_where(|cell| cell < 81 && givens[cell] == 0 && ways(cell) > 1);
    assert!(wanted != 0 && proofread::undecided(&givens, Rules::Classic) == wanted);
}

#[test]
fn no_boxes_is_a_second_button_and_the_next_game_has_them_again() {
    let mut table = typing_on(desktop());
    type_in(&mut table, &grid_text(&rules::EXAMPLE));
    for screen in screens() {
        assert!(says(&layout(&table.state, screen), &crate::words::say(screen.lang, "sudoku.typing.unboxed")));
        inspect("typing-doubtful", &table.state, screen);
    }
    press(&mut table, Action::Boxes(Rules::Latin));
    for screen in screens() {
        let widgets = layout(&table.state, screen).base.widgets;
        let has = |action| widgets.iter().any(|widget| widget.action == Some(action));
        assert!(has(Action::Boxes(Rules::Classic)) && has(Action::Shell(Command::Start)));
        inspect("typing-several", &table.state, screen);
    }
    command(&mut table, Command::Start);
    assert_eq!(table.state.game.puzzle, rules::example());
    assert_eq!(next_setup(&resume(&saved(&table.state).unwrap()).unwrap()).unwrap().variant, Some(variant::CLASSIC));
}

#[test]
fn editing_the_clues_keeps_the_players_digits_and_the_clock() {
    let right = deal(Rules::Classic, Level::Hard, 2);
    let (forgotten, mut givens) = (right.givens.iter().rposition(|&digit| digit != 0).unwrap(), right.givens);
    givens[forgotten] = 0;
    let mut table = sit_down(import(grid_text(&givens).as_bytes()).unwrap(), desktop());
    table.state.shell.tag.brought = true;
    let first = table.state.view.cursor;
    type_in(&mut table, "4");
    tap(&mut table, forgotten);
    type_in(&mut table, "1p");
    press(&mut table, Action::EditClues);
    wait(&mut table, 3.0);
    tap(&mut table, forgotten);
    type_in(&mut table, &right.givens[forgotten].to_string());
    command(&mut table, Command::Back);
    assert!(shows(&table, "changes to the clues"));
    command(&mut table, Command::Close);
    press(&mut table, Action::Mend);
    let game = &table.state.game;
    assert_eq!((game.puzzle.clone(), &game.moves[..], game.millis), (right, &[Move::Place(first, 4)][..], 3000));
}

#[test]
fn a_wrong_digit_is_erased_alone_and_gives_back_its_notes() {
    let puzzle = deal(Rules::Classic, Level::Hard, 1);
    let solution = solver::solve(&puzzle.givens, &puzzle.shape, 1).first.unwrap();
    let [mut slip, mut clean] =
        [(); 2].map(|()| sit_down(Setup { puzzle: Some(puzzle.clone()), ..Setup::default() }, desktop()));
    type_in(&mut slip, "f");
    let (first, last) = (slip.state.view.cursor, puzzle.givens[..81].iter().rposition(|&digit| digit == 0).unwrap());
    let wrong =
        (1..=9).find(|&digit| digit != solution[first] && slip.state.game.board.notes.at[first] >> digit & 1 == 1);
    type_in(&mut slip, &wrong.unwrap().to_string());
    type_in(&mut clean, "f");
    for table in [&mut slip, &mut clean] {
        tap(table, last);
        type_in(table, &solution[last].to_string());
    }
    type_in(&mut slip, "h");
    press(&mut slip, Action::Coach(coach::Ask::Rewind));
    assert!(shows(&slip, "every move that you made after"));
    send(&mut slip, [key(Key::Enter), key(Key::Char('h'))]);
    let [slipped, never] = [&slip, &clean].map(|table| (table.state.game.board.digits, table.state.game.board.notes));
    assert_eq!(slipped, never);
    assert_eq!(resume(&saved(&slip.state).unwrap()).unwrap().game, slip.state.game);
}

#[test]
fn a_full_wrong_grid_says_why_and_the_coach_leaves_undo_on_every_screen() {
    let mut table = example_on(desktop());
    type_in(&mut table, "4h");
    for screen in screens() {
        let page = layout(&table.state, screen);
        let has = |action| page.base.widgets.iter().any(|widget| widget.action == Some(action));
        assert!(has(Action::Undo) && (has(Action::Pad(9)) || screen.h < 500.0), "{} × {}", screen.w, screen.h);
    }
    press(&mut table, Action::ToggleCoach);
    (0..81).for_each(|cell| _ = rules::play(&mut table.state.game, Move::Place(cell, 1)));
    for screen in screens().into_iter().filter(|screen| screen.lang == Lang::English) {
        assert!(says(&layout(&table.state, screen), "Row"), "{} × {}", screen.w, screen.h);
        inspect("full-and-wrong", &table.state, screen);
    }
}

#[test]
fn a_draft_goes_on_after_the_cells_that_were_skipped_at_its_end() {
    let mut table = typing_on(desktop());
    type_in(&mut table, "530070000");
    command(&mut table, Command::Back);
    type_in(&mut table, "n");
    type_it_in(&mut table);
    type_in(&mut table, "6");
    assert_eq!(clues(&table), "53..7....6");
}
