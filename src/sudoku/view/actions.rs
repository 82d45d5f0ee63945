//! Carries out what the player asked for.

use super::coach::{self, Ask, Deed};
use super::moves::{can_undo, make, show_change};
use super::{Action, Dialog, Draft, Told, is_playable, lesson, open_grid, practice, print, review, tell, typing};
use crate::sudoku::formats::collection;
use crate::sudoku::grid::{EMPTY, Rules};
use crate::sudoku::rules::{self, EXAMPLE, Move};
use crate::sudoku::{GAME, Setup, State, bring_back, outcome, setup, start};
use crate::ui::{self, Effect, Input, Origin, Screen};
use crate::words;

pub fn act(state: &mut State, action: Action, input: &Input) -> Vec<Effect> {
    let screen = input.screen;
    state.view.refused = None;
    match action {
        Action::Pad(_) | Action::Digit(_) | Action::Erase | Action::Colour | Action::FillNotes => {
            return write(state, action, screen);
        }
        Action::Undo if !can_undo(state) => {}
        Action::Undo | Action::Redo => return step_through(state, action == Action::Undo, screen),
        Action::ToggleNotes if lesson::allows(state, action) => {
            state.view.noting = !state.view.noting;
            tell(&mut state.view, Told::Noting);
        }
        Action::ToggleNotes => {}
        Action::ToggleCoach => return toggle_coach(state, screen),
        Action::Coach(ask) => return consult(state, ask, screen),
        Action::Seek(position) => review::seek(state, position),

        Action::Pause => return open(state, Dialog::Pause),
        Action::Help => return open(state, Dialog::Help),
        Action::AskRestart => return open(state, Dialog::Restart),
        Action::AskPrint => return open(state, Dialog::Print),
        Action::Learn => return open(state, Dialog::Learn),
        Action::Technique(technique) => return open(state, Dialog::Technique(technique)),
        Action::Collection(number) => return open(state, Dialog::Collection(number.saturating_sub(1) as usize)),
        Action::Close => (state.view.dialog, state.view.printing) = (state.view.way_back.take(), None),

        Action::AskNew | Action::NextPuzzle | Action::Start | Action::StartPuzzle(_) | Action::StartTyped => {
            return start_anew(state, action, input);
        }
        Action::PickLevel(_) | Action::PickExample | Action::PickRules(_) => pick(state, action),
        Action::Restart => return restart(state, screen),
        Action::Type => {
            let rules = if let Some(Dialog::New(draft)) = state.view.dialog { draft.rules } else { Rules::Classic };
            typing::begin(state, rules);
        }
        Action::StopTyping => bring_back(state),
        Action::Practise(technique, index) => practice::begin(state, technique, index),
        Action::EndPractice => practice::end(state),
        Action::Print(count) => return Vec::from_iter(print::begin(state, count, input)),

        Action::App(errand) => return vec![ui::effect_of(errand, GAME, state.origin, screen)],
    }
    Vec::new()
}

/// A key or a tool that changes the grid.
fn write(state: &mut State, action: Action, screen: Screen) -> Vec<Effect> {
    let view = &mut state.view;
    let (cursor, cells, several) = (view.cursor, view.selection | 1 << view.cursor, view.selection != 0);
    let next = match action {
        Action::Pad(digit) | Action::Digit(digit) if view.lesson.is_some() => {
            return lesson::write(state, digit, screen);
        }
        _ if view.lesson.is_some() => return Vec::new(),
        Action::Pad(digit) if screen.settings.digit_first => {
            (view.picking, view.lit) = (false, if view.lit == digit { EMPTY } else { digit });
            return Vec::new();
        }
        Action::Pad(digit) | Action::Digit(digit) if view.typing.is_some() => {
            tell(view, Told::Made(if digit == EMPTY { Move::Erase(cursor) } else { Move::Place(cursor, digit) }));
            view.cursor = (cursor + 1) % 81;
            typing::write(state, cursor, digit);
            return Vec::new();
        }
        Action::Erase if view.typing.is_some() => {
            typing::write(state, cursor, EMPTY);
            return Vec::new();
        }
        // One digit cannot stand in several cells of a unit, so for a selection it is a note.
        Action::Pad(digit) | Action::Digit(digit) if several => Move::NoteAll(cells, digit),
        Action::Pad(digit) | Action::Digit(digit) if view.noting => Move::Note(cursor, digit),
        Action::Pad(digit) | Action::Digit(digit) => Move::Place(cursor, digit),
        Action::Erase if several => Move::EraseAll(cells),
        Action::Erase => Move::Erase(cursor),
        Action::Colour => Move::Colour(cells, (state.game.board.colours[cursor] + 1) % (rules::COLOURS + 1)),
        _ => Move::FillNotes,
    };
    // On a small screen some tools are in the pause dialog.
    view.dialog = None;
    make(state, next, screen)
}

fn step_through(state: &mut State, back: bool, screen: Screen) -> Vec<Effect> {
    state.view.dialog = None;
    let change = if back { rules::undo(&mut state.game) } else { rules::redo(&mut state.game) };
    change.map(|change| show_change(state, change, back, screen)).unwrap_or_default()
}

fn toggle_coach(state: &mut State, screen: Screen) -> Vec<Effect> {
    if state.view.coach.take().is_some() || !is_playable(state) {
        return Vec::new();
    }
    rules::note_help(&mut state.game, rules::Help::Coach);
    state.view.coach = Some(coach::start(&state.game, screen));
    (state.view.clock_started, state.view.told) = (true, None);
    vec![Effect::Save]
}

fn restart(state: &mut State, screen: Screen) -> Vec<Effect> {
    // The clock goes back to zero, but what was worked out is not forgotten.
    if rules::in_progress(&state.game) {
        rules::note_help(&mut state.game, rules::Help::Replayed);
    }
    rules::restart(&mut state.game);
    state.view.dialog = None;
    open_grid(&mut state.view, &state.game, screen);
    vec![Effect::Save]
}

/// Starts another puzzle, or asks which.
fn start_anew(state: &mut State, action: Action, input: &Input) -> Vec<Effect> {
    let (like, lang) = (setup::like(&state.game.puzzle), input.screen.lang);
    let chosen = match (action, state.view.dialog) {
        (Action::AskNew | Action::NextPuzzle, _) if state.origin != Origin::Ordinary => {
            return vec![Effect::NewOrdinary];
        }
        (Action::AskNew, _) => {
            return open(state, Dialog::New(Draft { rules: like.rules, level: like.level, puzzle: None }));
        }
        (Action::NextPuzzle, _) if collection::place_of(&state.records, &state.game.puzzle.givens).is_some() => {
            return open(state, Dialog::Collection(collection::first_undone(&state.records)));
        }
        (Action::StartPuzzle(place), _) => match setup::of_collection(&state.records, place) {
            Some(Ok(setup)) => setup,
            Some(Err(fault)) => return vec![ui::refusal(lang, &words::fault(lang, &fault))],
            None => return Vec::new(),
        },
        (Action::StartTyped, _) => match state.view.typing.as_ref().and_then(|typing| typing.puzzle) {
            None => return Vec::new(),
            puzzle => Setup { puzzle, ..like },
        },
        (_, Some(Dialog::New(Draft { rules, level, puzzle }))) => Setup { rules, level, puzzle, ..like },
        _ => like,
    };
    replace(state, chosen, input)
}

fn consult(state: &mut State, ask: Ask, screen: Screen) -> Vec<Effect> {
    let Some(coach) = &mut state.view.coach else { return Vec::new() };
    state.view.told = None;
    match (coach::answer(coach, ask, &state.game, screen), &state.view.practice) {
        (Deed::Nothing, _) => Vec::new(),
        // The step is the whole exercise, so the next position follows it.
        (Deed::Play(_), Some(practice)) if state.game.position == 1 => {
            practice::begin(state, practice.technique, practice.index + 1);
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
    state.view.way_back = ui::way_back(dialog, Dialog::Pause, state.view.dialog, state.view.way_back);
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
    let interaction = std::mem::take(&mut state.view.interaction);
    *state = State { records: std::mem::take(&mut state.records), ..start(&chosen, input.seed, input.screen) };
    state.view.interaction = interaction;
    effects.push(Effect::Save);
    effects
}
