//! A reload comes back to what the player was looking at.

use super::table::*;
use super::*;
use crate::shell::{Origin, Viewpoint};
use crate::sudoku::engine::step::Technique;
use crate::sudoku::view::{Action, Mode};
use crate::sudoku::{Setup, look_from, resume, review, saved, viewpoint};
use crate::ui::Key;
use crate::ui::testing::key;

/// Loads the game as the app does, and checks that the grid, the save and the viewpoint are the same.
fn reloaded(Table { state: old, screen, .. }: &Table) -> Table {
    let load = if old.shell.tag.origin == Origin::Past { review } else { resume };
    let mut state = load(&saved(old).unwrap()).unwrap();
    state.shell.tag = old.shell.tag.clone();
    look_from(&mut state, &viewpoint(old), *screen);
    assert_eq!((&state.game, saved(&state), viewpoint(&state)), (&old.game, saved(old), viewpoint(old)));
    table_with(state, *screen)
}

#[test]
fn the_coach_and_notes_are_on_again() {
    for (keys, coach, noting) in [("", false, false), ("h", true, false), (" ", false, true), ("h ", true, true)] {
        let mut table = sit_down(Setup::default(), desktop());
        type_in(&mut table, keys);
        let view = reloaded(&table).state.view;
        assert_eq!((view.coach.is_some(), view.noting), (coach, noting));
    }
}

#[test]
fn a_viewpoint_cannot_turn_on_the_coach_of_a_game_without_help() {
    let mut table = sit_down(Setup::default(), desktop());
    look_from(&mut table.state, &Viewpoint { coach: true, ..Viewpoint::default() }, table.screen);
    assert!(table.state.view.coach.is_none());
}

#[test]
fn typing_goes_on_with_its_draft_and_its_rules() {
    for rules in BOTH_RULES {
        let mut table = example_on(desktop());
        type_in(&mut table, "4n");
        choose(&mut table, if rules == Rules::Latin { "sudoku.latin" } else { "sudoku.classic" });
        type_it_in(&mut table);
        type_in(&mut table, "12.3");
        let mut table = reloaded(&table);
        assert!(matches!(table.state.view.mode, Mode::Typing(_)));
        assert_eq!(
            (&table.state.game.puzzle.givens[..5], table.state.game.puzzle.shape.rules.unwrap()),
            (&[1, 2, 0, 3, 0][..], rules)
        );
        send(&mut table, [key(Key::Escape)]);
        let mut table = reloaded(&table);
        assert_eq!((table.state.game.puzzle.clone(), table.state.game.position), (rules::example(), 1));
        type_in(&mut table, "n");
        type_it_in(&mut table);
        assert_eq!(table.state.game.puzzle.givens[..5], [1, 2, 0, 3, 0]);
    }
}

#[test]
fn an_exercise_goes_on_at_the_same_position() {
    let mut table = example_on(desktop());
    practise(&mut table, Technique::XWing);
    press(&mut table, Action::Exercise(Technique::XWing, 1));
    let state = reloaded(&table).state;
    assert!(matches!(&state.view.mode, Mode::Exercise(exercise) if exercise.tried.number == 1));
    assert_eq!(state.game, table.state.game);
}

#[test]
fn a_review_goes_on_at_the_same_move() {
    let mut played = example_on(desktop());
    type_in(&mut played, "4s9s5");
    let mut table = table_with(review(&saved(&played.state).unwrap()).unwrap(), desktop());
    type_in(&mut table, "dd");
    (0..100).for_each(|_| wait(&mut table, 0.0));
    let game = reloaded(&table).state.game;
    assert_eq!((game.position, game.moves.len()), (2, 3));
}
