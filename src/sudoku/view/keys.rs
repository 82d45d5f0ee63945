//! What a key or a pointer asks for, when no control has taken it.

use super::coach::{self, Ask};
use super::moves::select;
use super::standing::page_of;
use super::{
    Action, Choices, Dialog, Mode, News, State, announce, attempt, backdrop, geometry, is_playable, is_typing, keypad,
    lattice, lesson, picks_digit_first, review, tens, zoom,
};
use crate::shell::{self, Origin, Shortcut};
use crate::sudoku::coach::course;
use crate::sudoku::grid::{Cell, Digit, EMPTY, Kind, cell_at, column_of, each_cell, has_cell, just, row_of};
use crate::sudoku::notes::Style;
use crate::sudoku::shape::units_of_kind;
use crate::sudoku::{rules, setup};
use crate::ui::{self, Event, Key, Pad, Screen, Stroke};

pub fn on_event(state: &mut State, event: &Event, screen: Screen) -> Option<Action> {
    let event = &if shell::has_dialog(&state.shell) { event.clone() } else { zoom::sift(state, event, screen)? };
    let action = action_for(state, event, screen);
    lesson::watch_cursor(state);
    action
}

fn action_for(state: &mut State, event: &Event, screen: Screen) -> Option<Action> {
    let board = geometry::frame_of(state, screen).board;
    let grid = zoom::lattice_in(state, board);
    let cell_under = |at| lattice::nearest_cell(grid, at).filter(|_| board.contains(at));
    if matches!(event, Event::Up(..) | Event::Cancel(_)) {
        state.view.selecting = None;
    }
    match *event {
        _ if shell::has_dialog(&state.shell) => None,
        Event::Key(stroke) if state.shell.tag.origin == Origin::Past => {
            read_out(state, stroke);
            ui::heading(stroke).map(|way| review::step(state, way))
        }
        _ if !is_playable(state) => None,
        Event::Key(stroke) => on_key(state, stroke, screen),
        Event::Modified => {
            state.view.adding = !is_typing(state);
            None
        }
        Event::Down(pointer, at) if std::mem::take(&mut state.view.adding) => {
            add_to_selection(state, cell_under(at)?);
            state.view.selecting = Some(pointer).filter(|_| cell_under(at) == Some(state.view.cursor));
            None
        }
        Event::Down(pointer, at) => {
            let (cell, held) = (cell_under(at)?, state.view.lit);
            (state.view.picking, state.view.news) = (false, None);
            select(state, cell);
            (state.view.selecting, state.view.pointed) =
                (Some(pointer), backdrop::mark_at(&state.game.puzzle.shape, grid, at));
            let is_fixed = rules::is_given(&state.game, cell) && !is_typing(state);
            if !picks_digit_first(state, screen)
                || held == EMPTY
                || is_fixed
                || state.view.palette.is_some()
                || !lattice::cell_rect(grid, cell).contains(at) && state.view.pointed.is_some()
            {
                return None;
            }
            (state.view.lit, state.view.selecting) = (held, None);
            Some(if state.game.board.digits[cell] == held { Action::Erase } else { Action::Digit(held) })
        }
        Event::Move(pointer, at) if state.view.selecting == Some(pointer) && !is_typing(state) => {
            // Only the middle of a cell counts, so that a diagonal drag or a shaky tap takes no neighbour.
            let cell = cell_under(at)?;
            let rect = lattice::cell_rect(grid, cell);
            if rect.center().distance(at) < 0.4 * rect.w {
                extend(state, cell);
            }
            None
        }
        _ => None,
    }
}

pub fn shortcut(state: &State, shortcut: Shortcut) -> Option<Action> {
    let coaching = state.view.coach.is_some();
    match (shortcut, &state.view.mode) {
        (Shortcut::Named, _) => None,
        (Shortcut::NewDialog, _) => {
            let like = setup::like(&attempt(state).puzzle);
            Some(Action::Open(Dialog::New(Choices { variant: state.next_variant, level: like.level, example: false })))
        }
        (Shortcut::Chapter(nth), _) => course::order().nth(nth).map(|it| Action::Open(Dialog::Technique(it))),
        (Shortcut::EndAside, _) => state.waiting.is_some().then_some(Action::EndAside),
        (Shortcut::Undo, Mode::Review(_)) => Some(review::step(state, (-1, 0))),
        (Shortcut::Redo, Mode::Review(_)) => Some(review::step(state, (1, 0))),
        (Shortcut::Undo, Mode::Typing(_)) => Some(Action::Undo),
        (Shortcut::Restart, _) | (_, Mode::Typing(_) | Mode::Lesson(_) | Mode::Review(_)) => None,
        (Shortcut::Coach, _) => Some(if coaching { Action::Coach(Ask::More) } else { Action::ToggleCoach }),
        (Shortcut::CoachOff, _) => coaching.then_some(Action::ToggleCoach),
        (Shortcut::Undo, _) => Some(Action::Undo),
        (Shortcut::Redo, _) => Some(Action::Redo),
    }
}

fn on_key(state: &mut State, stroke: Stroke, screen: Screen) -> Option<Action> {
    let side = state.game.puzzle.shape.plan.side;
    if let Some((right, down)) = ui::heading(stroke) {
        if let Some(ask) = state.view.coach.as_ref().and_then(|coach| coach::walk(coach, right + 10 * down)) {
            return Some(Action::Coach(ask));
        }
        let wrapped = |line: usize, step: i32| (line as i32 + step).rem_euclid(side as i32) as usize;
        let cursor = state.view.cursor;
        let next = cell_at(wrapped(row_of(cursor), down), wrapped(column_of(cursor), right));
        state.view.news = None;
        let go = if stroke.shift && !is_typing(state) { extend } else { select };
        go(state, next);
        return None;
    }
    read_out(state, stroke);
    let (picking, lit, keys) = (state.view.picking, state.view.lit, keypad::count(state) as Digit);
    match stroke.key {
        Key::Pad(Pad::LeftShoulder) => pick_digit(state, if lit > 1 { lit - 1 } else { keys }),
        Key::Pad(Pad::RightShoulder) => pick_digit(state, lit % keys + 1),
        Key::Char(figure @ '0'..='9') if (stroke.ctrl || stroke.shift) && !stroke.repeat && !is_typing(state) => {
            tens::figure(state, figure, Some(if stroke.ctrl { Style::Centre } else { Style::Corner }), screen)
        }
        _ if stroke.ctrl || stroke.repeat => None,
        Key::Pad(Pad::X) => {
            pick_digit(state, lit.max(1));
            (!is_typing(state)).then_some(Action::ToggleNotes)
        }
        Key::Enter if picking && state.view.palette.is_none() && state.game.board.digits[state.view.cursor] == lit => {
            Some(Action::Erase)
        }
        Key::Enter if picking => Some(Action::Digit(lit)),
        Key::Char('0' | '.') | Key::Space if is_typing(state) => Some(Action::Digit(EMPTY)),
        Key::Char(figure @ '0'..='9') => {
            state.view.picking &= figure == '0';
            tens::figure(state, figure, None, screen)
        }
        Key::Char('+' | '=') => (zoom::is_possible(state) && !zoom::is_close(state)).then_some(Action::Zoom),
        Key::Char('-') => zoom::is_close(state).then_some(Action::Zoom),
        Key::Enter if is_typing(state) => Some(Action::EndRow),
        Key::Char(_) if is_typing(state) => None,
        Key::Enter if screen.gamepad => pick_digit(state, lit.max(1)),
        Key::Char('c') => Some(Action::Palette),
        Key::Char('x') => Some(Action::Notes(Style::Corner)),
        Key::Char('z') => Some(Action::Notes(Style::Centre)),
        Key::Char('t') => Some(Action::Pairs),
        Key::Char('k') => Some(Action::Bookmark),
        Key::Char('g') => Some(Action::Singles),
        Key::Char('l') => state
            .view
            .coach
            .as_ref()
            .and_then(coach::step)
            .map(|it| it.technique)
            .filter(|&it| course::has_chapter(it))
            .map(page_of),
        Key::Char('.') | Key::Backspace | Key::Delete => Some(Action::Erase),
        Key::Space => Some(Action::ToggleNotes),
        Key::Char('f') => Some(Action::FillNotes),
        _ => None,
    }
}

fn pick_digit(state: &mut State, digit: u8) -> Option<Action> {
    (state.view.lit, state.view.picking) = (digit, true);
    announce(&mut state.view, News::Picked);
    None
}

fn read_out(state: &mut State, stroke: Stroke) {
    let kind = match stroke.key {
        _ if stroke.ctrl || stroke.repeat => return,
        Key::Char('r') => Kind::Row,
        Key::Char('v') => Kind::Column,
        Key::Char('b') if !units_of_kind(&state.game.puzzle.shape, Kind::Region).is_empty() => Kind::Region,
        Key::Char('b') => Kind::Box,
        _ => return,
    };
    announce(&mut state.view, News::Unit(kind));
}

fn extend(state: &mut State, cell: Cell) {
    let view = &mut state.view;
    (view.selection, view.cursor) = ((view.selection | just(view.cursor)) & !just(cell), cell);
}

/// A cell that is in the selection already leaves it.
fn add_to_selection(state: &mut State, cell: Cell) {
    let view = &mut state.view;
    match each_cell(view.selection).next() {
        Some(other) if cell == view.cursor => (view.cursor, view.selection) = (other, view.selection & !just(other)),
        _ if has_cell(view.selection, cell) => view.selection &= !just(cell),
        _ => extend(state, cell),
    }
}
