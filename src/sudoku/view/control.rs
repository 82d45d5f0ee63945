//! From input to moves.

use super::coach::{self, Ask, Deed};
use super::{Action, Dialog, SWEEP_TIME, Sweep, WIN_TIME, board, clock_runs, is_playable, layout, open_grid};
use crate::sudoku::grid::{ALL_CELLS, Cell, EMPTY, Rules, column_of, has_cell, row_of, units};
use crate::sudoku::rules::{self, EXAMPLE, Move, Refusal};
use crate::sudoku::{Setup, State, deal_on, setup, start};
use crate::ui::{self, Effect, Event, Input, Key, Routed, Screen, Shortcut, Stroke};

/// A longer gap between two frames means that the machine was asleep, which is not time spent on the puzzle.
const LONGEST_FRAME: f32 = 10.0;

pub fn update(state: &mut State, input: &Input) -> Vec<Effect> {
    let screen = input.screen;
    if clock_runs(state) {
        let millis = state.view.spare_millis + input.dt.clamp(0.0, LONGEST_FRAME) * 1000.0;
        rules::run_clock(&mut state.game, millis as u64);
        state.view.spare_millis = millis.fract();
    }
    let was_dealing = state.view.dealing.is_some();
    deal_on(state, screen);
    let mut effects = Vec::from_iter((was_dealing && state.view.dealing.is_none()).then_some(Effect::Save));
    state.view.coach.iter_mut().for_each(coach::work);
    for event in &input.events {
        let page = layout::layout(state, screen);
        let action = match ui::route(&mut state.view.hand, &page, event, screen) {
            Routed::Action(action) => Some(action),
            Routed::Used => None,
            Routed::Free => on_free_event(state, event, screen),
        };
        effects.extend(action.and_then(|action| act(state, action, input)));
        if effects.last() == Some(&Effect::Leave) {
            break;
        }
    }
    effects
}

fn on_free_event(state: &mut State, event: &Event, screen: Screen) -> Option<Action> {
    if let Some(shortcut) = ui::shortcut(event) {
        return on_shortcut(state, shortcut);
    }
    match *event {
        Event::FocusLost if clock_runs(state) => Some(Action::Pause),
        _ if state.view.dialog.is_some() || !is_playable(state) => None,
        Event::Key(stroke) => on_key(state, stroke),
        Event::Down(_, at) => {
            select(state, board::cell_at(layout::frame(screen).board, state.game.puzzle.rules, at)?);
            None
        }
        _ => None,
    }
}

fn on_shortcut(state: &State, shortcut: Shortcut) -> Option<Action> {
    match (shortcut, state.view.dialog) {
        (Shortcut::Pause, Some(Dialog::Pause)) | (Shortcut::Help, Some(Dialog::Help)) => Some(Action::Close),
        (Shortcut::New, None | Some(Dialog::Pause)) => Some(Action::AskNew),
        (Shortcut::Help, None | Some(Dialog::Pause)) => Some(Action::Help),
        (_, Some(_)) => None,
        (Shortcut::Coach, None) if state.view.coach.is_some() => Some(Action::Coach(Ask::More)),
        (Shortcut::Coach, None) => Some(Action::ToggleCoach),
        (Shortcut::Escape, None) if state.view.coach.is_some() => Some(Action::ToggleCoach),
        (Shortcut::Escape, None) if !clock_runs(state) => Some(Action::Leave),
        (Shortcut::Pause, None) if rules::is_won(&state.game) => None,
        (Shortcut::Escape | Shortcut::Pause, None) => Some(Action::Pause),
        (Shortcut::Undo, None) => Some(Action::Undo),
        (Shortcut::Redo, None) => Some(Action::Redo),
    }
}

fn on_key(state: &mut State, stroke: Stroke) -> Option<Action> {
    if let Some((right, down)) = ui::heading(stroke) {
        let wrapped = |line: usize, step: i32| (line as i32 + step).rem_euclid(9) as usize;
        let cursor = state.view.cursor;
        select(state, wrapped(row_of(cursor), down) * 9 + wrapped(column_of(cursor), right));
        return None;
    }
    match stroke.key {
        _ if stroke.ctrl || stroke.repeat => None,
        Key::Char(digit @ '1'..='9') => Some(Action::Digit(digit as u8 - b'0')),
        Key::Char('0' | '.') | Key::Backspace | Key::Delete => Some(Action::Erase),
        Key::Space => Some(Action::ToggleNotes),
        Key::Char('f') => Some(Action::FillNotes),
        _ => None,
    }
}

fn select(state: &mut State, cell: Cell) {
    // The player is going back to the grid, and needs to see the cursor.
    state.view.coach.iter_mut().for_each(|coach| coach.stage = coach::Stage::Look);
    (state.view.cursor, state.view.lit, state.view.refused) = (cell, state.game.board.digits[cell], None);
}

fn act(state: &mut State, action: Action, input: &Input) -> Option<Effect> {
    let (cursor, screen) = (state.view.cursor, input.screen);
    state.view.refused = None;
    match action {
        Action::Digit(digit) => {
            let next = if state.view.noting { Move::Note(cursor, digit) } else { Move::Place(cursor, digit) };
            return make(state, next, screen);
        }
        Action::Erase => return make(state, Move::Erase(cursor), screen),
        Action::FillNotes => {
            state.view.dialog = None;
            return make(state, Move::FillNotes, screen);
        }
        Action::Undo => return rules::undo(&mut state.game).map(|undone| show_change(state, undone, screen)),
        Action::Redo => {
            state.view.dialog = None;
            return rules::redo(&mut state.game).map(|redone| show_change(state, redone, screen));
        }
        Action::ToggleNotes => state.view.noting = !state.view.noting,
        Action::Pause => return open(state, Dialog::Pause),
        Action::AskNew => return open(state, Dialog::New(setup::like(&state.game.puzzle))),
        Action::AskRestart => return open(state, Dialog::Restart),
        Action::Help => return open(state, Dialog::Help),
        Action::Close => state.view.dialog = None,
        Action::PickLevel(_) | Action::PickExample | Action::PickRules(_) => pick(state, action),
        Action::Start | Action::PlayAgain => return replace(state, input),
        Action::Restart => {
            rules::restart(&mut state.game);
            state.view.dialog = None;
            open_grid(&mut state.view, &state.game, screen);
            return Some(Effect::Save);
        }
        Action::Transfer => return Some(Effect::Transfer),
        Action::ToggleCoach if state.view.coach.is_some() || !is_playable(state) => state.view.coach = None,
        Action::ToggleCoach => {
            rules::note_help(&mut state.game, rules::Help::Coach);
            (state.view.coach, state.view.clock_started) = (Some(coach::start(&state.game, screen)), true);
            return Some(Effect::Save);
        }
        Action::Coach(ask) => return consult(state, ask, screen),
        Action::Leave => return Some(Effect::Leave),
    }
    None
}

fn consult(state: &mut State, ask: Ask, screen: Screen) -> Option<Effect> {
    match coach::answer(state.view.coach.as_mut()?, ask, &state.game, screen) {
        Deed::Nothing => None,
        Deed::Play(moves) => moves.into_iter().fold(None, |effect, next| make(state, next, screen).or(effect)),
        Deed::GoBack(position) => {
            let undone = *state.game.moves.get(position)?;
            rules::go_to(&mut state.game, position);
            Some(show_change(state, undone, screen))
        }
    }
}

/// Opens a dialog. That stops the clock, whose reading is then worth storing.
fn open(state: &mut State, dialog: Dialog) -> Option<Effect> {
    state.view.dialog = Some(dialog);
    rules::in_progress(&state.game).then_some(Effect::Save)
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

/// Starts the game chosen in the new-game dialog, or else another like this one.
fn replace(state: &mut State, input: &Input) -> Option<Effect> {
    let chosen: Setup = match state.view.dialog {
        Some(Dialog::New(draft)) => draft,
        _ => setup::like(&state.game.puzzle),
    };
    let hand = std::mem::take(&mut state.view.hand);
    *state = start(&chosen, input.seed, input.screen);
    state.view.hand = hand;
    Some(Effect::Save)
}

fn make(state: &mut State, next: Move, screen: Screen) -> Option<Effect> {
    if !is_playable(state) {
        return None;
    }
    match rules::play(&mut state.game, next) {
        Ok(()) => Some(show_change(state, next, screen)),
        Err(refusal) => {
            state.view.refused = (refusal != Refusal::NoChange).then_some((refusal, screen.now));
            None
        }
    }
}

/// Brings the cursor to a move that was made or undone, and sets off what moves.
fn show_change(state: &mut State, change: Move, screen: Screen) -> Effect {
    state.view.clock_started = true;
    let coaching = state.view.coach.is_some() && !rules::is_won(&state.game);
    state.view.coach = coaching.then(|| coach::start(&state.game, screen));
    if let Move::Place(cell, _) | Move::Note(cell, _) | Move::Erase(cell) = change {
        select(state, cell);
        // An undone digit stays lit, which shows the notes that came back with it.
        if let (Move::Place(_, digit) | Move::Note(_, digit), EMPTY) = (change, state.view.lit) {
            state.view.lit = digit;
        }
        state.view.written = (cell, screen.now);
        let (grid, rules) = (&state.game.board.digits, state.game.puzzle.rules);
        let finished = units(rules).iter().filter(|unit| has_cell(unit.cells, cell) && rules::is_complete(grid, unit));
        let cells = finished.fold(0, |cells, unit| cells | unit.cells);
        if cells != 0 {
            let (cells, seconds) = if rules::is_won(&state.game) { (ALL_CELLS, WIN_TIME) } else { (cells, SWEEP_TIME) };
            state.view.sweep = Sweep { cells, from: cell, since: screen.now, seconds };
        }
    }
    Effect::Save
}
