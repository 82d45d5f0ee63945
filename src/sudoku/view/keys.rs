//! What a key or a pointer asks for, when no widget took it.

use super::coach::{self, Ask};
use super::moves::select;
use super::{Action, Dialog, Told, board, clock_runs, is_playable, layout, review, tell};
use crate::sudoku::grid::{Cell, EMPTY, Kind, column_of, row_of};
use crate::sudoku::{State, rules};
use crate::ui::{self, Errand, Event, Key, Origin, Pad, Screen, Shortcut, Stroke};

pub fn on_free_event(state: &mut State, event: &Event, screen: Screen) -> Option<Action> {
    if let Some(shortcut) = ui::shortcut(event) {
        return on_shortcut(state, shortcut);
    }
    let (grid, rules) = (layout::frame_of(state, screen).board, state.game.puzzle.rules);
    let cell_at = |at| board::cell_at(grid, rules, at);
    if matches!(event, Event::Up(..) | Event::Cancel(_)) {
        state.view.selecting = None;
    }
    match *event {
        Event::FocusLost if clock_runs(state) => Some(Action::Pause),
        Event::Key(stroke) if state.origin == Origin::Past => {
            read_out(state, stroke);
            ui::heading(stroke).map(|way| review::step(state, way))
        }
        _ if state.view.dialog.is_some() || !is_playable(state) => None,
        Event::Key(stroke) => on_key(state, stroke),
        Event::Down(pointer, at) => {
            let (cell, held) = (cell_at(at)?, state.view.lit);
            (state.view.picking, state.view.told) = (false, None);
            select(state, cell);
            state.view.selecting = Some(pointer);
            if !screen.settings.digit_first
                || held == EMPTY
                || rules::is_given(&state.game, cell) && state.view.typing.is_none()
            {
                return None;
            }
            (state.view.lit, state.view.selecting) = (held, None);
            Some(if state.game.board.digits[cell] == held { Action::Erase } else { Action::Digit(held) })
        }
        Event::Move(pointer, at) if state.view.selecting == Some(pointer) && state.view.typing.is_none() => {
            // Only the middle of a cell counts, so that a diagonal drag or a shaky tap takes no neighbour.
            let cell = cell_at(at)?;
            let rect = board::cell_rect(grid, rules, cell);
            if rect.center().distance(at) < 0.4 * rect.w {
                extend(state, cell);
            }
            None
        }
        _ => None,
    }
}

fn on_shortcut(state: &State, shortcut: Shortcut) -> Option<Action> {
    match (shortcut, state.view.dialog) {
        _ if state.view.typing.is_some() => (shortcut == Shortcut::Escape).then_some(Action::StopTyping),
        (Shortcut::Escape, None) if matches!(state.origin, Origin::Past | Origin::Lesson) => {
            Some(Action::App(Errand::Leave))
        }
        (Shortcut::Undo, _) if state.origin == Origin::Past => Some(review::step(state, (-1, 0))),
        (Shortcut::Redo, _) if state.origin == Origin::Past => Some(review::step(state, (1, 0))),
        (Shortcut::Help, None) if state.origin == Origin::Lesson => Some(Action::Help),
        _ if matches!(state.origin, Origin::Past | Origin::Lesson) => None,
        (Shortcut::Escape, None) if state.view.practice.is_some() => Some(Action::EndPractice),
        (Shortcut::New | Shortcut::Pause, _) if state.view.practice.is_some() => None,
        (Shortcut::Pause, Some(Dialog::Pause)) | (Shortcut::Help, Some(Dialog::Help)) => Some(Action::Close),
        (Shortcut::New, None | Some(Dialog::Pause)) => Some(Action::AskNew),
        (Shortcut::Help, None | Some(Dialog::Pause)) => Some(Action::Help),
        (_, Some(_)) => None,
        (Shortcut::Coach, None) if state.view.coach.is_some() => Some(Action::Coach(Ask::More)),
        (Shortcut::Coach, None) => Some(Action::ToggleCoach),
        (Shortcut::Escape, None) if state.view.coach.is_some() => Some(Action::ToggleCoach),
        (Shortcut::Escape, None) if !clock_runs(state) => Some(Action::App(Errand::Leave)),
        (Shortcut::Pause, None) if rules::is_won(&state.game) => None,
        (Shortcut::Escape | Shortcut::Pause, None) => Some(Action::Pause),
        (Shortcut::Undo, None) => Some(Action::Undo),
        (Shortcut::Redo, None) => Some(Action::Redo),
    }
}

fn on_key(state: &mut State, stroke: Stroke) -> Option<Action> {
    if let Some((right, down)) = ui::heading(stroke) {
        if let Some(ask) = state.view.coach.as_ref().and_then(|coach| coach::walk(coach, right + 10 * down)) {
            return Some(Action::Coach(ask));
        }
        let wrapped = |line: usize, step: i32| (line as i32 + step).rem_euclid(9) as usize;
        let cursor = state.view.cursor;
        let next = wrapped(row_of(cursor), down) * 9 + wrapped(column_of(cursor), right);
        state.view.told = None;
        if stroke.shift && state.view.typing.is_none() {
            extend(state, next)
        } else {
            select(state, next)
        }
        return None;
    }
    read_out(state, stroke);
    let (picking, lit) = (state.view.picking, state.view.lit);
    match stroke.key {
        Key::Pad(Pad::LeftShoulder) => pick_digit(state, if lit > 1 { lit - 1 } else { 9 }),
        Key::Pad(Pad::RightShoulder) => pick_digit(state, lit % 9 + 1),
        _ if stroke.ctrl || stroke.repeat => None,
        Key::Pad(Pad::X) => {
            pick_digit(state, lit.max(1));
            state.view.typing.is_none().then_some(Action::ToggleNotes)
        }
        Key::Enter if picking && state.game.board.digits[state.view.cursor] == lit => Some(Action::Erase),
        Key::Enter if picking => Some(Action::Digit(lit)),
        Key::Char(digit @ '1'..='9') => {
            state.view.picking = false;
            Some(Action::Digit(digit as u8 - b'0'))
        }
        Key::Char('0' | '.') | Key::Space if state.view.typing.is_some() => Some(Action::Digit(EMPTY)),
        Key::Enter if state.view.typing.is_some() => Some(Action::StartTyped),
        Key::Char(_) if state.view.typing.is_some() => None,
        Key::Enter => pick_digit(state, lit.max(1)),
        Key::Char('c') => Some(Action::Colour),
        Key::Char('0' | '.') | Key::Backspace | Key::Delete => Some(Action::Erase),
        Key::Space => Some(Action::ToggleNotes),
        Key::Char('f') => Some(Action::FillNotes),
        _ => None,
    }
}

fn pick_digit(state: &mut State, digit: u8) -> Option<Action> {
    (state.view.lit, state.view.picking) = (digit, true);
    tell(&mut state.view, Told::Picked);
    None
}

fn read_out(state: &mut State, stroke: Stroke) {
    let kind = match stroke.key {
        _ if stroke.ctrl || stroke.repeat => return,
        Key::Char('r') => Kind::Row,
        Key::Char('v') => Kind::Column,
        Key::Char('b') => Kind::Box,
        _ => return,
    };
    tell(&mut state.view, Told::Unit(kind));
}

fn extend(state: &mut State, cell: Cell) {
    let view = &mut state.view;
    (view.selection, view.cursor) = ((view.selection | 1 << view.cursor) & !(1 << cell), cell);
}
