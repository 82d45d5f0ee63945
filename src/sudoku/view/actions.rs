//! What each action costs, and what it does.

use super::coach::{self, Ask, Stage};
use super::moves::{can_undo, make, show_change};
use super::{
    Action, Dialog, Mode, News, State, VERBS, advance_deal, announce, aside, attempt, is_lesson, is_playable,
    is_typing, is_won, lesson, picks_digit_first, preview, print, review,
};
use crate::settings::Mistakes;
use crate::shell::{self, Command, Effect, Elapsed, Help, Stake};
use crate::sudoku::coach::advice::{self, Finding};
use crate::sudoku::formats::{collection, text};
use crate::sudoku::grid::EMPTY;
use crate::sudoku::rules::{self, Move};
use crate::ui::{Input, Screen};
use crate::words::{Lang, say};

/// Runs the clock, and does a frame's share of the dealing, coaching and printing.
pub fn begin_frame(state: &mut State, elapsed: Elapsed, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    rules::run_clock(&mut state.game, elapsed.millis.into());
    effects.extend(advance_deal(state, screen).then_some(Effect::Save));
    state.view.coach.iter_mut().for_each(coach::work);
    effects.extend(print::work(state, screen.lang));
    effects.extend(state.view.notice.take().map(|key| Effect::Toast(say(screen.lang, key))));
    let checks = screen.settings.mistakes == Mistakes::Solution && state.view.solution.is_some();
    if checks && super::standing(state).timed {
        shell::mark_help(&VERBS, state, Help::Checked, effects);
    }
    aside::forget_started_draft(state);
}

pub fn end_frame(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    review::work(state);
    preview::refresh(state, input.screen);
    let givens = &state.game.puzzle.givens;
    let solved = is_won(state).then(|| collection::place_of(&state.collection, givens)).flatten();
    if solved.is_some_and(|place| !collection::is_done(&state.collection, place)) {
        collection::finish(&mut state.collection, text::grid_text(givens));
        effects.push(Effect::Collection);
    }
}

pub fn stake(state: &State, action: Action, lang: Lang) -> Stake {
    let in_game = matches!(state.view.mode, Mode::Play) && is_playable(state);
    match action {
        Action::ToggleCoach => shell::help_if(in_game && state.view.coach.is_none(), Help::Coach),
        Action::FillNotes => shell::help_if(in_game, Help::FilledNotes),
        Action::Print(None) => shell::help_if(in_game, Help::Revealed),
        Action::Shell(Command::Replay) => {
            let loss = rules::in_progress(attempt(state)).then(|| say(lang, "sudoku.restart.about"));
            Stake { help: Some(Help::Replayed), loss }
        }
        _ => Stake::default(),
    }
}

pub fn note_help(state: &mut State, help: Help) {
    let kind = match help {
        Help::FilledNotes => rules::Help::FilledNotes,
        Help::Checked | Help::Revealed => rules::Help::Checked,
        Help::Replayed => rules::Help::Replayed,
        Help::Coach | Help::Undo | Help::Practice => rules::Help::Coach,
    };
    rules::note_help(state.waiting.as_deref_mut().unwrap_or(&mut state.game), kind);
}

pub fn act(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    state.view.refused = None;
    match action {
        Action::Open(dialog) => shell::open(&VERBS, state, shell::Dialog::Own(dialog), effects),
        Action::Shell(command) => shell::obey(&VERBS, state, command, input, effects),

        Action::Pad(_) | Action::Digit(_) | Action::Erase | Action::Colour | Action::FillNotes => {
            effects.extend(write(state, action, screen));
        }
        Action::Undo if !can_undo(state) => {}
        Action::ToggleNotes if !lesson::allows(state, action) => {}
        Action::Undo | Action::Redo => {
            shell::close_all(&mut state.shell);
            let back = action == Action::Undo;
            let change = if back { rules::undo(&mut state.game) } else { rules::redo(&mut state.game) };
            effects.extend(change.map(|change| show_change(state, change, back, screen)).unwrap_or_default());
        }
        Action::ToggleNotes => {
            state.view.noting = !state.view.noting;
            announce(&mut state.view, News::Noting);
        }
        Action::ToggleCoach => {
            if state.view.coach.take().is_none() && is_playable(state) {
                (state.view.coach, state.view.news) = (Some(coach::start(&state.game, screen)), None);
            }
            effects.push(Effect::Save);
        }
        Action::Coach(ask) => effects.extend(consult(state, ask, screen)),
        Action::Seek(position) => review::seek(state, position),

        // A game that is still being dealt cannot be set aside.
        Action::Type | Action::Practise(..) if state.view.dealing.is_some() => {}
        Action::Type => {
            let Some(Dialog::New(choices)) = shell::own(&state.shell) else { return };
            aside::begin_typing(state, choices.rules);
        }
        Action::Practise(technique, index) => aside::practise(state, technique, index),
        Action::EndAside => aside::end(state),
        Action::Print(count) => effects.extend(print::begin(state, count, input)),
    }
}

/// A key or a tool that changes the grid.
fn write(state: &mut State, action: Action, screen: Screen) -> Vec<Effect> {
    let (in_lesson, typing, digit_first) = (is_lesson(state), is_typing(state), picks_digit_first(state, screen));
    let view = &mut state.view;
    let (cursor, cells, several) = (view.cursor, view.selection | 1 << view.cursor, view.selection != 0);
    let next = match action {
        Action::Pad(digit) | Action::Digit(digit) if in_lesson => return lesson::write(state, digit, screen),
        _ if in_lesson => return Vec::new(),
        Action::Pad(digit) if digit_first => {
            (view.picking, view.lit) = (false, if view.lit == digit { EMPTY } else { digit });
            return Vec::new();
        }
        Action::Pad(digit) | Action::Digit(digit) if typing => {
            announce(view, News::Made(if digit == EMPTY { Move::Erase(cursor) } else { Move::Place(cursor, digit) }));
            view.cursor = (cursor + 1) % 81;
            return aside::write_clue(state, cursor, digit);
        }
        Action::Erase if typing => return aside::write_clue(state, cursor, EMPTY),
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
    shell::close_all(&mut state.shell);
    make(state, next, screen)
}

fn consult(state: &mut State, ask: Ask, screen: Screen) -> Vec<Effect> {
    let Some(coach) = &mut state.view.coach else { return Vec::new() };
    state.view.news = None;
    let moves = match (ask, coach.finding, coach::step(coach)) {
        (Ask::More, Finding::WrongDigit(_, before), _) => {
            let Some(&undone) = state.game.moves.get(before) else { return Vec::new() };
            rules::go_to(&mut state.game, before);
            return show_change(state, undone, true, screen);
        }
        (Ask::More, Finding::LostNote(cell, digit), _) => vec![Move::Note(cell, digit)],
        (Ask::More, Finding::Sound(position, _), Some(step)) if coach.stage == Stage::Why => {
            advice::moves_for(step, &state.game, &position)
        }
        _ => {
            coach::turn(coach, ask, screen);
            return Vec::new();
        }
    };
    if let (Mode::Practice(technique, index), 1) = (&state.view.mode, state.game.position) {
        // The step is the whole exercise, so the next position follows it.
        aside::practise(state, *technique, index + 1);
        return Vec::new();
    }
    // Only the last move's sound is played.
    let made = moves.into_iter().map(|next| make(state, next, screen));
    made.fold(Vec::new(), |before, effects| if effects.is_empty() { before } else { effects })
}
