//! Carries out what the player asked for.

use super::coach::{self, Ask, Deed};
use super::moves::{make, show_change};
use super::{Action, Dialog, Draft, Told, is_playable, lesson, open_grid, practising, printing, review, tell, typing};
use crate::settings;
use crate::sudoku::grid::{EMPTY, Rules};
use crate::sudoku::rules::{self, EXAMPLE, Move};
use crate::sudoku::{GAME, Setup, State, bring_back, outcome, records, setup, start};
use crate::ui::{self, Effect, Input, Origin, Screen};
use crate::words;

pub fn act(state: &mut State, action: Action, input: &Input) -> Vec<Effect> {
    let (cursor, screen) = (state.view.cursor, input.screen);
    state.view.refused = None;
    let (cells, several) = (state.view.selection | 1 << cursor, state.view.selection != 0);
    match action {
        Action::Pad(digit) | Action::Digit(digit) if state.view.lesson.is_some() => {
            return lesson::write(state, digit, screen);
        }
        Action::Erase | Action::Colour | Action::FillNotes if state.view.lesson.is_some() => {}
        Action::ToggleNotes if state.view.lesson.is_some() && !lesson::takes_notes(state) => {}
        Action::Leave if state.origin == Origin::Lesson => return vec![Effect::Open(GAME)],
        Action::AskNew | Action::PlayAgain if state.origin != Origin::Ordinary => return vec![Effect::NewOrdinary],
        Action::Pad(digit) if screen.settings.digit_first => {
            state.view.picking = false;
            state.view.lit = if state.view.lit == digit { EMPTY } else { digit };
        }
        Action::Pad(digit) => return act(state, Action::Digit(digit), input),
        Action::Digit(digit) if state.view.typing.is_some() => {
            typing::write(state, cursor, digit);
            tell(
                &mut state.view,
                Told::Made(if digit == EMPTY { Move::Erase(cursor) } else { Move::Place(cursor, digit) }),
            );
            state.view.cursor = (cursor + 1) % 81;
        }
        Action::Erase if state.view.typing.is_some() => typing::write(state, cursor, EMPTY),
        Action::Type => {
            let rules = if let Some(Dialog::New(draft)) = state.view.dialog { draft.rules } else { Rules::Classic };
            typing::begin(state, rules);
        }
        Action::StartTyped => {
            let Some(puzzle) = state.view.typing.as_ref().and_then(|typing| typing.puzzle) else { return Vec::new() };
            return replace(state, Setup { puzzle: Some(puzzle), ..Setup::default() }, input);
        }
        Action::StopTyping => bring_back(state),
        // One digit cannot stand in several cells of a unit, so for a selection it is a note.
        Action::Digit(digit) if several => return make(state, Move::NoteAll(cells, digit), screen),
        Action::Erase if several => return make(state, Move::EraseAll(cells), screen),
        Action::Colour => {
            state.view.dialog = None;
            let next = (state.game.board.colours[cursor] + 1) % (rules::COLOURS + 1);
            return make(state, Move::Colour(cells, next), screen);
        }
        Action::AskPrint => return open(state, Dialog::Print),
        Action::Print(count) => return Vec::from_iter(printing::begin(state, count, input)),
        Action::Digit(digit) => {
            let next = if state.view.noting { Move::Note(cursor, digit) } else { Move::Place(cursor, digit) };
            return make(state, next, screen);
        }
        Action::Erase => return make(state, Move::Erase(cursor), screen),
        Action::FillNotes => {
            state.view.dialog = None;
            return make(state, Move::FillNotes, screen);
        }
        Action::Undo => {
            return rules::undo(&mut state.game)
                .map(|undone| show_change(state, undone, true, screen))
                .unwrap_or_default();
        }
        Action::Redo => {
            state.view.dialog = None;
            return rules::redo(&mut state.game)
                .map(|redone| show_change(state, redone, false, screen))
                .unwrap_or_default();
        }
        Action::ToggleNotes => {
            state.view.noting = !state.view.noting;
            tell(&mut state.view, Told::Noting);
        }
        Action::Pause => return open(state, Dialog::Pause),
        Action::AskNew => {
            let Setup { rules, level, .. } = setup::like(&state.game.puzzle);
            return open(state, Dialog::New(Draft { rules, level, puzzle: None }));
        }
        Action::Collection(number) => return open(state, Dialog::Collection(number.saturating_sub(1) as usize)),
        Action::StartPuzzle(place) => {
            let Some((givens, rules)) = records::puzzle(&state.records, place) else { return Vec::new() };
            return match setup::of_grid(givens, Some(rules).filter(|&rules| rules == Rules::Latin)) {
                Ok(setup) => replace(state, setup, input),
                Err(fault) => vec![ui::refusal(screen.lang, &words::fault(screen.lang, &fault))],
            };
        }
        Action::Learn => return open(state, Dialog::Learn),
        Action::Technique(technique) => return open(state, Dialog::Technique(technique)),
        Action::Practise(technique, index) => practising::begin(state, technique, index),
        Action::EndPractice => practising::end(state),
        Action::PlayAgain if records::place_of(&state.records, &state.game.puzzle.givens).is_some() => {
            return open(state, Dialog::Collection(records::first_undone(&state.records)));
        }
        Action::AskRestart => return open(state, Dialog::Restart),
        Action::Help => return open(state, Dialog::Help),
        Action::Close => (state.view.dialog, state.view.printing) = (None, None),
        Action::PickLevel(_) | Action::PickExample | Action::PickRules(_) => pick(state, action),
        Action::Start | Action::PlayAgain => {
            let chosen = match state.view.dialog {
                Some(Dialog::New(Draft { rules, level, puzzle })) => Setup { rules, level, puzzle, ..Setup::default() },
                _ => setup::like(&state.game.puzzle),
            };
            return replace(state, chosen, input);
        }
        Action::Restart => {
            // The clock goes back to zero, but what was worked out is not forgotten.
            if rules::in_progress(&state.game) {
                rules::note_help(&mut state.game, rules::Help::Replayed);
            }
            rules::restart(&mut state.game);
            state.view.dialog = None;
            open_grid(&mut state.view, &state.game, screen);
            return vec![Effect::Save];
        }
        Action::Share => return vec![Effect::Share],
        Action::Settings => return vec![Effect::ShowSettings],
        Action::Records => return vec![Effect::ShowRecords],
        Action::TakeLesson => return vec![Effect::Lesson],
        Action::DeclineLesson => return vec![Effect::Settings(settings::without_offer(screen.settings, GAME))],
        Action::Seek(position) => review::seek(state, position),
        Action::ToggleCoach if state.view.coach.is_some() || !is_playable(state) => state.view.coach = None,
        Action::ToggleCoach => {
            rules::note_help(&mut state.game, rules::Help::Coach);
            (state.view.coach, state.view.clock_started) = (Some(coach::start(&state.game, screen)), true);
            state.view.told = None;
            return vec![Effect::Save];
        }
        Action::Coach(ask) => return consult(state, ask, screen),
        Action::Leave => return vec![Effect::Leave],
    }
    Vec::new()
}

fn consult(state: &mut State, ask: Ask, screen: Screen) -> Vec<Effect> {
    let Some(coach) = &mut state.view.coach else { return Vec::new() };
    state.view.told = None;
    match (coach::answer(coach, ask, &state.game, screen), &state.view.practice) {
        (Deed::Nothing, _) => Vec::new(),
        // The step is the whole exercise, so the next position follows it.
        (Deed::Play(_), Some(practice)) if state.game.position == 1 => {
            practising::begin(state, practice.technique, practice.index + 1);
            Vec::new()
        }
        // The last move sounds for them all.
        (Deed::Play(moves), _) => moves.into_iter().fold(Vec::new(), |before, next| {
            Some(make(state, next, screen)).filter(|effects| !effects.is_empty()).unwrap_or(before)
        }),
        (Deed::GoBack(position), _) => {
            let Some(&undone) = state.game.moves.get(position) else { return Vec::new() };
            rules::go_to(&mut state.game, position);
            show_change(state, undone, true, screen)
        }
    }
}

/// Opens a dialog. That stops the clock, whose reading is then worth storing.
fn open(state: &mut State, dialog: Dialog) -> Vec<Effect> {
    (state.view.dialog, state.view.selecting, state.view.told) = (Some(dialog), None, None);
    Vec::from_iter(rules::in_progress(&state.game).then_some(Effect::Save))
}

fn pick(state: &mut State, choice: Action) {
    let Some(Dialog::New(draft)) = &mut state.view.dialog else { return };
    match choice {
        Action::PickLevel(level) => (draft.level, draft.puzzle) = (level, None),
        // The example has no solution with boxes, so asking for them gives it up.
        Action::PickRules(Rules::Classic) => (draft.rules, draft.puzzle) = (Rules::Classic, None),
        Action::PickRules(rules) => draft.rules = rules,
        _ => draft.puzzle = Some(EXAMPLE),
    }
}

fn replace(state: &mut State, chosen: Setup, input: &Input) -> Vec<Effect> {
    let mut effects = Vec::from_iter(outcome(state).filter(|outcome| !outcome.won).map(Effect::Ended));
    let hand = std::mem::take(&mut state.view.hand);
    *state = State { records: std::mem::take(&mut state.records), ..start(&chosen, input.seed, input.screen) };
    state.view.hand = hand;
    effects.push(Effect::Save);
    effects
}
