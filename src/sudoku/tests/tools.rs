//! The solver's tools: three styles of note, colours, the bookmark, and finishing the singles.

use super::table::*;
use super::*;
use crate::shell::Dialog::Own;
use crate::sudoku::coach::course;
use crate::sudoku::coach::search;
use crate::sudoku::engine::step::Technique;
use crate::sudoku::grid::just;
use crate::sudoku::notes::Style;
use crate::sudoku::view::layout::layout;
use crate::sudoku::view::{Action, Dialog};
use crate::sudoku::{Setup, resume, saved, speech};
use crate::ui::testing::{click, ctrl, key, screen, screens};
use crate::ui::{Event, Key, Pointer, Stroke};

fn shifted(digit: char) -> Event {
    Event::Key(Stroke { key: Key::Char(digit), ctrl: false, shift: true, repeat: false })
}

fn needing(technique: Technique) -> Table {
    sit_down(Setup { puzzle: course::puzzle_needing(technique, 0), ..Setup::default() }, desktop())
}

fn assert_reopens(table: &Table) {
    assert_eq!(resume(&saved(&table.state).unwrap()).unwrap().game, table.state.game);
}

#[test]
fn corner_and_centre_notes_stand_beside_plain_ones_and_are_tidied_and_given_back() {
    let mut table = example_on(desktop());
    tap(&mut table, at(1, 2));
    type_in(&mut table, " 4 ");
    assert_eq!(saved(&table.state).unwrap().format, None);
    send(&mut table, [shifted('4'), shifted('6'), ctrl('4'), ctrl('7')]);
    let notes = |table: &Table| {
        [Style::Plain, Style::Corner, Style::Centre].map(|style| rules::notes_in(&table.state.game.board, style).at[1])
    };
    let all = [1 << 4, 1 << 4 | 1 << 6, 1 << 4 | 1 << 7];
    assert_eq!((notes(&table), saved(&table.state).unwrap().format), (all, Some(2)));
    assert!(speech(&table.state, table.screen).focus.contains("note 4, corner notes 4 and 6, centre notes 4 and 7"));
    tap(&mut table, at(1, 5));
    type_in(&mut table, "4");
    assert_eq!(notes(&table), [0, 1 << 6, 1 << 7]);
    type_in(&mut table, "0");
    assert_eq!(notes(&table), all);
    assert_reopens(&table);
}

#[test]
fn the_coach_reads_and_writes_centre_notes() {
    let mut table = needing(Technique::Pointing);
    let position = search::exercise(Technique::Pointing, 0, None).unwrap();
    lay(&mut table, course::game(Technique::FullHouse, &position));
    for cell in crate::sudoku::grid::each_cell(position.open) {
        for digit in crate::sudoku::grid::each_digit(crate::sudoku::engine::candidates::digits_at(&position, cell)) {
            rules::play(&mut table.state.game, rules::noting(Style::Centre, just(cell), digit)).unwrap();
        }
    }
    let (cell, digit) = ask_why(&mut table).eliminate[0];
    type_in(&mut table, "h");
    let board = &table.state.game.board;
    assert_eq!((board.notes.at, board.centre.at[cell] >> digit & 1), ([0; _], 0));
}

#[test]
fn a_modified_click_adds_a_cell_to_the_selection_or_takes_it_out() {
    let mut table = example_on(desktop());
    tap(&mut table, at(3, 1));
    for cell in [at(5, 1), at(6, 2), at(5, 1)] {
        let spot = place_of(&table, cell).center();
        send(&mut table, [Event::Modified].into_iter().chain(click(Pointer::Left, spot)));
    }
    assert_eq!(table.state.view.selection | 1 << table.state.view.cursor, 1 << at(3, 1) | 1 << at(6, 2));
}

#[test]
fn one_key_colours_a_cell_or_a_single_note_and_the_tools_suit_every_screen() {
    let mut table = needing(Technique::XWing);
    type_in(&mut table, "f");
    let cell = table.state.view.cursor;
    let note = table.state.game.board.notes.at[cell].trailing_zeros() as usize;
    type_in(&mut table, "c385");
    assert_eq!([0, note].map(|note| table.state.game.board.colours[cell][note]), [3, 5]);
    type_in(&mut table, "5");
    assert_eq!(table.state.game.board.colours[cell][note], 0);
    assert_reopens(&table);
    type_in(&mut table, "59");
    for (colour, cell) in
        ('1'..='6').zip((30..81).filter(|&cell| table.state.game.board.digits[cell] == 0).collect::<Vec<_>>())
    {
        tap(&mut table, cell);
        type_in(&mut table, &format!("c{colour}9"));
        tap(&mut table, 80 - cell);
        send(&mut table, [key(Key::Backspace), shifted('2'), shifted(colour), ctrl('7'), ctrl('8'), ctrl(colour)]);
    }
    for (keys, name) in [("t", "tools"), ("tc", "palette"), ("ckk", "bookmark")] {
        type_in(&mut table, keys);
        screens().into_iter().for_each(|screen| inspect(name, &table.state, screen));
    }
    show(&mut table, Own(Dialog::Tools));
    screens().into_iter().for_each(|screen| inspect("tools-dialog", &table.state, screen));
}

#[test]
fn a_beginner_sees_three_tools_and_the_rest_after_one_tap() {
    for (size, more) in [
        ((390.0, 844.0), Action::ToggleTools),
        ((390.0, 664.0), Action::Open(Dialog::Tools)),
        ((375.0, 553.0), Action::Open(Dialog::Tools)),
    ] {
        let mut table = sit_down(Setup::default(), screen(size.0, size.1));
        let has = |table: &Table, tool| {
            crate::ui::top(&layout(&table.state, table.screen)).widgets.iter().any(|it| it.action == Some(tool))
        };
        let rest = [
            Action::FillNotes,
            Action::Palette,
            Action::Pairs,
            Action::Bookmark,
            Action::Singles,
            Action::Notes(Style::Corner),
        ];
        assert!(
            has(&table, Action::Erase)
                && has(&table, Action::ToggleNotes)
                && !rest.iter().any(|&tool| has(&table, tool))
        );
        press(&mut table, more);
        assert!(rest.iter().all(|&tool| has(&table, tool)), "{size:?}");
    }
}

#[test]
fn the_bookmark_is_saved_and_gone_back_to_and_lapses_when_its_moves_are_replaced() {
    let mut table = example_on(desktop());
    type_in(&mut table, "4k");
    let marked = table.state.game.board;
    type_in(&mut table, "s9s7");
    assert_reopens(&table);
    type_in(&mut table, "k");
    send(&mut table, [key(Key::Enter)]);
    assert!(table.state.game.board == marked && rules::can_redo(&table.state.game));
    send(&mut table, [ctrl('z')]);
    type_in(&mut table, "6");
    assert_eq!(table.state.game.bookmark, None);
}

#[test]
fn finishing_the_singles_is_one_move_and_help_and_stops_where_a_technique_is_needed() {
    let mut table = needing(Technique::XWing);
    type_in(&mut table, "g");
    assert_eq!(
        (table.state.game.position, table.state.game.help.len(), rules::is_won(&table.state.game)),
        (1, 1, false)
    );
    assert!(!course::places_a_digit(ask_why(&mut table).technique));
    assert_reopens(&table);
    let mut easy = sit_down(Setup::default(), desktop());
    type_in(&mut easy, "g");
    assert!(rules::is_won(&easy.state.game));
}

#[test]
fn as_a_setting_it_ends_a_puzzle_after_its_last_hard_step_and_an_easy_one_only_near_its_end() {
    for (technique, left) in [(Technique::XWing, 10..81), (Technique::HiddenSingle, 9..10)] {
        let mut table = needing(technique);
        table.screen.settings.finish_singles = true;
        while !rules::is_won(&table.state.game) {
            type_in(&mut table, "h");
        }
        let last = table.state.game.moves.last().unwrap().clone();
        assert!(left.contains(&crate::sudoku::coach::advice::placed_by(&last).len()), "{technique:?}: {last:?}");
    }
}

#[test]
fn enter_picks_a_digit_only_where_a_gamepad_has_been_used() {
    for gamepad in [false, true] {
        let mut table = example_on(crate::ui::Screen { gamepad, ..crate::ui::testing::screen(1280.0, 800.0) });
        send(&mut table, [key(Key::Enter)]);
        assert_eq!(table.state.view.picking, gamepad);
    }
}
