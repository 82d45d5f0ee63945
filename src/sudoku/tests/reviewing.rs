//! The verdicts on the moves of a past game.

use super::table::*;
use super::*;
use crate::sudoku::coach::review::Verdict;
use crate::sudoku::coach::search;
use crate::sudoku::coach::{course, sentences};
use crate::sudoku::engine::step::{TECHNIQUES, Technique};
use crate::sudoku::engine::{explain, solver};
use crate::sudoku::formats::save;
use crate::sudoku::rules::Move;
use crate::sudoku::view::layout::layout;
use crate::sudoku::view::{Action, coach, review};
use crate::sudoku::{Setup, wake};
use crate::ui::testing::{key, says, screens};
use crate::ui::{self, Key};

fn reviewing(game: &Game) -> Table {
    let mut table = table_with(crate::sudoku::review(&save::store(game)).unwrap(), desktop());
    while wake(&table.state, table.screen) != ui::NEVER {
        wait(&mut table, 0.1);
    }
    table
}

fn next_verdict(table: &mut Table) -> Option<Verdict> {
    send(table, [key(Key::Right)]);
    review::verdict(&table.state).cloned()
}

/// A game that the coach played, and the step behind each of its digits.
fn coached(level: Level) -> (Game, Vec<(Move, Technique)>) {
    let puzzle = Some(deal(Rules::Classic, level, 3));
    let (mut table, mut placed) = (sit_down(Setup { puzzle, ..Setup::default() }, desktop()), Vec::new());
    type_in(&mut table, "h");
    while let Some(coach) = &table.state.view.coach {
        let step = coach::step(coach).cloned().unwrap_or_default();
        placed.extend(step.place.iter().map(|&(cell, digit)| (Move::Place(cell, digit), step.technique)));
        let keys = if coach::is_working(coach) { "" } else { "hh" };
        type_in(&mut table, keys);
    }
    (table.state.game, placed)
}

#[test]
fn each_digit_that_the_coach_placed_gets_its_technique() {
    let (game, placed) = coached(Level::Hard);
    let mut table = reviewing(&game);
    for made in &game.moves {
        let technique = placed.iter().find(|(place, _)| place == made).map(|&(_, technique)| technique);
        match next_verdict(&mut table) {
            Some(Verdict::Follows(step, None)) => assert_eq!(Some(step.technique), technique),
            verdict => assert!(matches!((verdict, technique), (Some(Verdict::Removes(..)), None)), "{made:?}"),
        }
    }
}

#[test]
fn notes_that_the_coach_took_off_get_its_step_drawn_and_tallied_and_suit_every_screen() {
    for (technique, name) in TECHNIQUES.into_iter().skip(explain::SINGLES) {
        let mut played = sit_down(Setup::default(), desktop());
        lay(&mut played, course::game(technique, &search::example(technique).unwrap()));
        let step = ask_why(&mut played);
        if !step.place.is_empty() {
            continue;
        }
        type_in(&mut played, "h");
        let mut table = reviewing(&played.state.game);
        assert!(tallies(&table, technique), "{name}");
        send(&mut table, [key(Key::Down)]);
        assert_eq!(table.state.view.coach.as_ref().and_then(coach::step), Some(&step));
        for screen in screens() {
            assert!(layout(&table.state, screen).base.viewport.is_none(), "{name} overflows on {screen:?}");
            if technique == Technique::XWing {
                inspect("review-notes", &table.state, screen);
            }
        }
    }
}

fn tallies(table: &Table, technique: Technique) -> bool {
    let name = sentences::name(technique, table.screen.lang);
    format!("{:?}", layout(&table.state, table.screen).base.widgets).contains(&name)
}

#[test]
fn a_note_taken_off_by_hand_is_credited_only_where_a_step_accounts_for_it() {
    let mut played = sit_down(Setup::default(), desktop());
    lay(&mut played, course::game(Technique::XWing, &search::example(Technique::XWing).unwrap()));
    let step = ask_why(&mut played);
    let mut game = played.state.game;
    let solution = solver::solve(&game.puzzle.givens, shape::of(Rules::Classic), 1).first.unwrap();
    let (cell, digit) = step.eliminate[0];
    // Off, on again, and then the true note off.
    for note in [digit, digit, solution[cell]] {
        rules::play(&mut game, Move::Note(cell, note)).unwrap();
    }
    let mut table = reviewing(&game);
    next_verdict(&mut table);
    assert!(matches!(next_verdict(&mut table), Some(Verdict::Removes(found, _)) if found == step));
    assert_eq!([next_verdict(&mut table), next_verdict(&mut table)], [None, None]);
}

#[test]
fn without_notes_a_digit_is_credited_to_the_pattern_that_cleared_its_way_and_suits_every_screen() {
    for (level, least) in [(Level::Hard, Technique::Pointing), (Level::Master, Technique::Skyscraper)] {
        let (played, placed) = coached(level);
        let mut game = rules::new_game(played.puzzle);
        placed.iter().for_each(|(made, _)| rules::play(&mut game, made.clone()).unwrap());
        let (mut table, mut hardest) = (reviewing(&game), None);
        for _ in &placed {
            let verdict = next_verdict(&mut table).unwrap();
            assert!(matches!(verdict, Verdict::Follows(..) | Verdict::Ahead(_)), "{verdict:?}");
            if let Verdict::Follows(_, first) = verdict
                && first > hardest
            {
                hardest = first;
                assert!(says(&layout(&table.state, table.screen), "clears the way"));
                screens().into_iter().for_each(|screen| inspect("review-pattern", &table.state, screen));
            }
        }
        assert!(hardest >= Some(least), "{hardest:?}");
    }
}

#[test]
fn a_guess_and_a_slip_are_named_and_tallied_and_suit_every_screen() {
    let (played, placed) = coached(Level::Hard);
    let solution = solver::solve(&played.puzzle.givens, shape::of(Rules::Classic), 1).first.unwrap();
    let (mut game, (last, _)) = (rules::new_game(played.puzzle), placed[placed.len() - 1].clone());
    let cell = rules::cell_of(&last).unwrap();
    for made in [Move::Place(cell, solution[cell] % 9 + 1), placed[0].0.clone(), last] {
        rules::play(&mut game, made).unwrap();
    }
    let mut table = reviewing(&game);
    let mut verdicts = Vec::new();
    for name in ["review-wrong", "review-single", "review-ahead"] {
        verdicts.extend(next_verdict(&mut table));
        for screen in screens() {
            assert!(layout(&table.state, screen).base.viewport.is_none(), "{name} overflows on {screen:?}");
            inspect(name, &table.state, screen);
        }
    }
    assert!(matches!(verdicts[..], [Verdict::Wrong, Verdict::Follows(_, None), Verdict::Ahead(_)]), "{verdicts:?}");
    // Only the tally leads two moves back.
    press(&mut table, Action::Seek(1));
    assert!(says(&layout(&table.state, table.screen), "no solution"));
}

#[test]
fn among_several_solutions_a_digit_is_a_choice() {
    let mut game = game_from(&".".repeat(81).replacen("...", "123", 1), Rules::Latin);
    play(&mut game, &["place 4 r1c4"]);
    assert_eq!(next_verdict(&mut reviewing(&game)), Some(Verdict::Chosen));
}
