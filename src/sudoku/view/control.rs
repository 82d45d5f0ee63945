//! From input to moves.

use super::coach::{self, Ask, Deed};
use super::moves::{make, select, show_change};
use super::{
    Action, Dialog, Draft, Told, board, clock_runs, is_playable, layout, lesson, open_grid, practising, printing,
    review, tell, typing,
};
use crate::settings::{self, Mistakes};
use crate::sudoku::grid::{Cell, EMPTY, Kind, Rules, column_of, row_of};
use crate::sudoku::rules::{self, EXAMPLE, Move};
use crate::sudoku::{GAME, Setup, State, bring_back, deal_on, formats, outcome, records, setup, start};
use crate::ui::{self, Effect, Event, Input, Key, Origin, Pad, Routed, Screen, Shortcut, Stroke};
use crate::words::{self, say};

/// A longer gap between two frames means that the machine was asleep, which is not time spent on the puzzle.
const LONGEST_FRAME: f32 = 10.0;

pub fn update(state: &mut State, input: &Input) -> Vec<Effect> {
    let mut screen = input.screen;
    screen.settings.digit_first &= state.view.lesson.is_none();
    if clock_runs(state) {
        let millis = state.view.spare_millis + input.dt.clamp(0.0, LONGEST_FRAME) * 1000.0;
        rules::run_clock(&mut state.game, millis as u64);
        state.view.spare_millis = millis.fract();
    }
    let was_dealing = state.view.dealing.is_some();
    deal_on(state, screen);
    let mut effects = Vec::from_iter((was_dealing && state.view.dealing.is_none()).then_some(Effect::Save));
    state.view.coach.iter_mut().for_each(coach::work);
    effects.extend(printing::work(state, screen.lang));
    effects.extend(state.view.notice.take().map(|key| Effect::Toast(say(screen.lang, key))));
    if screen.settings.mistakes == Mistakes::Solution
        && state.view.solution.is_some()
        && is_playable(state)
        && state.view.typing.is_none()
    {
        rules::note_help(&mut state.game, rules::Help::Checked);
    }
    for event in &input.events {
        let page = layout::layout(state, screen);
        let action = match ui::route(&mut state.view.hand, &page, event, screen) {
            Routed::Action(action) => Some(action),
            Routed::Used => None,
            Routed::Free => on_free_event(state, event, screen),
        };
        effects.extend(action.map(|action| act(state, action, input)).unwrap_or_default());
        lesson::watch_cursor(state);
        if matches!(effects.last(), Some(Effect::Leave | Effect::Open(_) | Effect::Lesson | Effect::NewOrdinary)) {
            break;
        }
    }
    effects.extend(tick_off(state));
    effects
}

/// Marks a solved puzzle of the collection as done.
fn tick_off(state: &mut State) -> Option<Effect> {
    let givens = &state.game.puzzle.givens;
    let place = super::is_won(state).then(|| records::place_of(&state.records, givens))??;
    (!records::is_done(&state.records, place)).then(|| {
        records::finish(&mut state.records, formats::grid_text(givens));
        Effect::Record
    })
}

fn on_free_event(state: &mut State, event: &Event, screen: Screen) -> Option<Action> {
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
        (Shortcut::Escape, None) if matches!(state.origin, Origin::Past | Origin::Lesson) => Some(Action::Leave),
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
        (Shortcut::Escape, None) if !clock_runs(state) => Some(Action::Leave),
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

fn act(state: &mut State, action: Action, input: &Input) -> Vec<Effect> {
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
                Err(fault) => vec![Effect::Toast(words::fill(
                    screen.lang,
                    "transfer.refused",
                    &[("cause", &words::fault(screen.lang, &fault))],
                ))],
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
