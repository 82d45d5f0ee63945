//! Minesweeper on screen: `layout` lists the controls, `controls` plays the board, `board` paints it.

mod art;
mod board;
mod camera;
mod controls;
mod layout;
mod motion;
mod panels;
mod sheets;
#[cfg(test)]
mod tests;
mod tiles;

pub use art::draw_art;
pub use sheets::{size_in_words, size_name};

use super::rules::{self, Act, Cell, Game, Status};
use super::{Setup, State, deal};
use crate::ui::{self, Canvas, Effect, Event, Hand, Input, Key, Routed, Screen, Shortcut, Stroke};
use camera::{Camera, Zoom};
use controls::Pointers;
use layout::layout;
use motion::Motion;
use panels::Tally;
use sheets::{Draft, Edit};

/// For this many seconds after the end, a click or key meant for the board cannot wipe the result.
const SLIP_SECONDS: f64 = 0.8;

pub struct View {
    hand: Hand,
    dialog: Option<Dialog>,
    pointers: Pointers,
    cursor: Cell,
    /// The switch under the thumb: a tap flags and a long press digs.
    flagging: bool,
    camera: Camera,
    motion: Motion,
    /// Counted once, when the game ends.
    tally: Option<Tally>,
    /// A continued game's clock waits for its next move.
    clock_started: bool,
    /// Time that has passed but does not yet make a millisecond.
    spare_ms: f32,
}

#[derive(Clone, Copy, Debug)]
enum Dialog {
    Pause,
    Help,
    New(Draft),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Leave,
    Transfer,
    Pause,
    Help,
    New,
    Close,
    Edit(Edit),
    Start,
    Again,
    Flagging(bool),
    Zoom,
}

pub fn new_view(game: &Game) -> View {
    let cursor = game.moves.last().map_or((game.size.width / 2, game.size.height / 2), |played| played.cell);
    View {
        hand: Hand::default(),
        dialog: None,
        pointers: Pointers::default(),
        cursor,
        flagging: false,
        camera: camera::looking_at(cursor, Zoom::Readable),
        motion: motion::still(game.size),
        tally: panels::tally(game),
        clock_started: false,
        spare_ms: 0.0,
    }
}

pub fn update(state: &mut State, input: &Input) -> Vec<Effect> {
    let screen = input.screen;
    if clock_runs(state) {
        let ms = state.view.spare_ms + input.dt * 1000.0;
        state.view.spare_ms = ms.fract();
        rules::pass_time(&mut state.round.game, ms as u32);
    }
    let mut effects = Vec::new();
    for event in &input.events {
        let (page, cursor_seen) = (layout(state, screen), cursor_shows(state));
        let action = match ui::route(&mut state.view.hand, &page, event, screen) {
            Routed::Action(Action::Again | Action::New) if screen.now < state.view.motion.ended + SLIP_SECONDS => None,
            Routed::Action(action) => Some(action),
            Routed::Used => None,
            Routed::Free => {
                if state.view.dialog.is_none()
                    && let Some((act, cell)) = controls::on_board(state, event, cursor_seen, screen)
                {
                    effects.extend(play(state, act, cell, screen));
                }
                shortcut(state, event)
            }
        };
        effects.extend(action.and_then(|action| act(state, action, input)));
    }
    effects
}

fn clock_runs(state: &State) -> bool {
    state.view.clock_started && state.view.dialog.is_none() && state.round.game.status == Status::Playing
}

fn cursor_shows(state: &State) -> bool {
    state.view.hand.keyboard && !ui::has_focus(&state.view.hand) && state.view.dialog.is_none()
}

fn shortcut(state: &State, event: &Event) -> Option<Action> {
    let in_progress = state.round.game.status == Status::Playing;
    let restart = matches!(event, Event::Key(Stroke { key: Key::Char('r'), ctrl: false, repeat: false, .. }));
    match (ui::shortcut(event), state.view.dialog) {
        (Some(Shortcut::Pause), Some(Dialog::Pause)) | (Some(Shortcut::Help), Some(Dialog::Help)) => {
            Some(Action::Close)
        }
        (Some(Shortcut::Pause), None) if state.view.tally.is_none() => Some(Action::Pause),
        (Some(Shortcut::Escape), None) => Some(if in_progress { Action::Pause } else { Action::Leave }),
        (Some(Shortcut::New), None | Some(Dialog::Pause)) => Some(Action::New),
        (Some(Shortcut::Help), None | Some(Dialog::Pause)) => Some(Action::Help),
        (_, None) if restart => Some(if in_progress { Action::New } else { Action::Again }),
        _ => (*event == Event::FocusLost && clock_runs(state)).then_some(Action::Pause),
    }
}

fn act(state: &mut State, action: Action, input: &Input) -> Option<Effect> {
    match (action, &mut state.view.dialog) {
        (Action::Leave, _) => return Some(Effect::Leave),
        (Action::Transfer, _) => return Some(Effect::Transfer),
        (Action::Pause, _) => return open_dialog(state, Dialog::Pause),
        (Action::Help, _) => return open_dialog(state, Dialog::Help),
        (Action::New, _) => return open_dialog(state, Dialog::New(sheets::draft(&state.round))),
        (Action::Close, dialog) => *dialog = None,
        (Action::Edit(edit), Some(Dialog::New(draft))) => sheets::edit(draft, edit),
        (Action::Start, &mut Some(Dialog::New(draft))) => return restart(state, &sheets::setup(draft), input),
        (Action::Edit(_) | Action::Start, _) => {}
        (Action::Again, _) => return restart(state, &super::setup_of(&state.round), input),
        (Action::Flagging(on), _) => state.view.flagging = on,
        (Action::Zoom, _) => {
            let grid = layout::grid(state, input.screen);
            motion::glide(&mut state.view.motion, grid, input.screen);
            camera::toggle(&mut state.view.camera, &grid);
        }
    }
    None
}

fn open_dialog(state: &mut State, dialog: Dialog) -> Option<Effect> {
    let stops_clock = clock_runs(state);
    state.view.dialog = Some(dialog);
    state.view.pointers = Pointers::default();
    stops_clock.then_some(Effect::Save)
}

fn restart(state: &mut State, setup: &Setup, input: &Input) -> Option<Effect> {
    let hand = std::mem::take(&mut state.view.hand);
    *state = super::start(setup, input.seed, input.screen);
    state.view.hand = hand;
    Some(Effect::Save)
}

fn play(state: &mut State, act: Act, cell: Cell, screen: Screen) -> Option<Effect> {
    if rules::is_over(&state.round.game) {
        return None;
    }
    let grid = layout::grid(state, screen);
    let State { round, view } = state;
    let game = &mut round.game;
    if rules::needs_mines(game, act, cell) {
        game.board = Some(deal::board(game.size, round.deal, cell, round.seed));
    }
    let before = rules::tile(game, cell);
    let opened = rules::play(game, act, cell);
    if rules::tile(game, cell) != before {
        motion::mark(&mut view.motion, game.size, cell, screen);
    }
    motion::ripple(&mut view.motion, game.size, &opened, screen);
    (view.cursor, view.clock_started, view.tally) = (cell, true, panels::tally(game));
    if rules::is_over(game) {
        motion::finale(&mut view.motion, game, cell, screen);
        motion::glide(&mut view.motion, grid, screen);
        // Every mine comes into view, and zooming back in returns to the last move.
        view.camera = camera::looking_at(cell, Zoom::Whole);
    }
    Some(Effect::Save)
}

pub fn draw(state: &State, canvas: &mut Canvas) {
    board::draw(state, canvas);
    let page = layout(state, canvas.screen);
    ui::draw_page(canvas, &page, &state.view.hand, |canvas, number, rect, _| panels::draw_sample(canvas, number, rect));
}

pub fn wake(state: &State, screen: Screen) -> f32 {
    let view = &state.view;
    if screen.now < view.motion.until || controls::is_pressing(&view.pointers) || ui::page_moves(&view.hand, screen) {
        0.0
    } else if clock_runs(state) {
        (1000 - state.round.game.clock_ms % 1000) as f32 / 1000.0
    } else {
        ui::NEVER
    }
}
