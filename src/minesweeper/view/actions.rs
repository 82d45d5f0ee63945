//! From input to what happens.

use super::camera::{self, Zoom};
use super::coach::{self, Ask};
use super::pointing::{self, Pointers};
use super::{Action, Dialog, clock_runs, cursor_shows, dialogs, layout, motion, moves, review, shown};
use crate::minesweeper::formats::save;
use crate::minesweeper::rules::{self, Game, Status};
use crate::minesweeper::{self, GAME, State};
use crate::ui::{self, Effect, Errand, Event, Input, Key, Origin, Routed, Screen, Shortcut, Stroke};

/// For this many seconds after the end, a click or key meant for the board cannot wipe the result.
const SLIP_SECONDS: f64 = 0.8;

pub fn update(state: &mut State, input: &Input) -> Vec<Effect> {
    let (screen, mut effects) = (input.screen, Vec::new());
    if clock_runs(state) {
        rules::pass_time(&mut state.attempt.game, ui::whole_millis(&mut state.view.spare_millis, input.dt));
    }
    moves::deal_on(state, input, &mut effects);
    state.view.review.iter_mut().for_each(review::work);
    coach::work(&mut state.view.coach, &state.attempt.game);
    if state.view.coach.leading && !coach::is_working(&state.view.coach) {
        let grid = motion::gliding(&state.view.motion, layout::grid(state, screen), screen);
        coach::lead(state, grid, screen);
    }
    for event in &input.events {
        let (page, cursor_seen) = (layout::layout(state, screen), cursor_shows(state));
        let slipping = screen.now < state.view.motion.ended + SLIP_SECONDS;
        let action = match ui::route(&mut state.view.interaction, &page, event, screen) {
            Routed::Action(
                Action::Again
                | Action::New
                | Action::Undo
                | Action::Retry
                | Action::Review(_)
                | Action::App(Errand::Share),
            ) if slipping => None,
            Routed::Action(action) => Some(action),
            Routed::Used => None,
            Routed::Free => {
                let meant = shortcut(state, event);
                if state.view.dialog.is_none()
                    && (meant.is_none() || *event == Event::FocusLost)
                    && let Some((act, cell)) = pointing::on_board(state, event, cursor_seen, screen)
                {
                    moves::play(state, act, cell, input, &mut effects);
                }
                meant
            }
        };
        if let Some(action) = action {
            act(state, action, input, &mut effects);
        }
    }
    save::pack_on(&mut state.view.packed, &state.attempt.game);
    effects
}

fn shortcut(state: &State, event: &Event) -> Option<Action> {
    let (view, status) = (&state.view, state.attempt.game.status);
    let letter = match *event {
        Event::Key(Stroke { key: Key::Char(letter), ctrl: false, repeat: false, .. }) => Some(letter),
        _ => None,
    };
    match (ui::shortcut(event), view.dialog) {
        (Some(Shortcut::Pause), Some(Dialog::Pause)) | (Some(Shortcut::Help), Some(Dialog::Help)) => {
            Some(Action::Close)
        }
        (Some(Shortcut::New), None | Some(Dialog::Pause)) => Some(Action::New),
        (Some(Shortcut::Help), None | Some(Dialog::Pause)) => Some(Action::Help),
        (_, Some(_)) => None,
        (Some(Shortcut::Escape), _) if state.origin == Origin::Lesson => Some(Action::App(Errand::Leave)),
        _ if state.origin == Origin::Lesson => None,
        _ if view.review.is_some() => while_reviewing(state, event),
        (Some(Shortcut::Escape), _) => {
            Some(if status == Status::Playing { Action::Pause } else { Action::App(Errand::Leave) })
        }
        (Some(Shortcut::Pause), _) if view.tally.is_none() => Some(Action::Pause),
        (Some(Shortcut::Coach), _) if view.tally.is_some() => Some(Action::Review(None)),
        (Some(Shortcut::Coach), _) => Some(Action::Coach(Ask::More)),
        (Some(Shortcut::Undo), _) if status == Status::Lost => Some(Action::Undo),
        _ if letter == Some('r') => Some(if status == Status::Playing { Action::New } else { Action::Again }),
        _ => (*event == Event::FocusLost && clock_runs(state)).then_some(Action::Pause),
    }
}

fn while_reviewing(state: &State, event: &Event) -> Option<Action> {
    let (review, &Event::Key(stroke)) = (state.view.review.as_ref()?, event) else { return None };
    match (stroke.key, ui::heading(stroke)) {
        (_, Some((across, down))) => Some(Action::Step((review.step as u32).saturating_add_signed(across + 10 * down))),
        (Key::Space | Key::Enter, _) => review::next_guess(review).map(|step| Action::Step(step as u32)),
        (Key::Escape, _) if !stroke.repeat => Some(Action::EndReview),
        _ => None,
    }
}

fn act(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    match (action, &mut state.view.dialog) {
        (Action::App(errand), _) => effects.push(ui::effect_of(errand, GAME, state.origin, screen)),
        (Action::New | Action::Again, _) if state.origin != Origin::Ordinary => effects.push(Effect::NewOrdinary),
        (Action::Pause, _) => effects.extend(open_dialog(state, Dialog::Pause)),
        (Action::Help, _) => effects.extend(open_dialog(state, Dialog::Help)),
        (Action::Times(size), _) => effects.extend(open_dialog(state, Dialog::Times(size))),
        (Action::New, _) => effects.extend(open_dialog(state, Dialog::New(dialogs::draft(&state.attempt)))),
        (Action::Close, _) => (state.view.dialog, state.view.dealing) = (state.view.way_back.take(), None),
        (Action::Edit(edit), Some(Dialog::New(draft))) => dialogs::edit(draft, edit),
        (Action::Start, &mut Some(Dialog::New(draft))) => moves::restart(state, &dialogs::setup(draft), input, effects),
        (Action::Edit(_) | Action::Start, _) => {}
        (Action::Again, _) => moves::restart(state, &minesweeper::setup_of(&state.attempt), input, effects),
        (Action::Flagging(on), _) => state.view.flagging = on,
        (Action::Zoom, _) => {
            let grid = layout::grid(state, screen);
            motion::glide(&mut state.view.motion, grid, screen);
            camera::toggle(&mut state.view.camera, &grid);
        }
        (Action::ToggleCoach | Action::Coach(_), _) => coach::consult(state, action, input, effects),
        (Action::Undo, _) => moves::undo(state, screen, effects),
        (Action::Retry, _) => moves::retry(state, screen, effects),
        (Action::Review(entry), _) => begin_review(state, entry, screen, effects),
        (Action::Step(step), _) => {
            state.view.review.iter_mut().for_each(|review| review::go_to(review, step as usize));
            if let Some(cell) = state.view.review.as_ref().and_then(review::cell) {
                let grid = layout::grid(state, screen);
                camera::reveal(&mut state.view.camera, &grid, cell);
            }
        }
        (Action::EndReview, _) if state.origin == Origin::Past => effects.push(Effect::Leave),
        (Action::EndReview, _) => {
            state.view.review = None;
            look_at_whole(state);
            state.view.dialog = (state.attempt.game.status == Status::Playing).then_some(Dialog::Pause);
        }
    }
}

fn open_dialog(state: &mut State, dialog: Dialog) -> Option<Effect> {
    let stops_clock = clock_runs(state);
    state.view.way_back = ui::way_back(dialog, Dialog::Pause, state.view.dialog, state.view.way_back);
    state.view.dialog = Some(dialog);
    state.view.news.clear();
    state.view.pointers = Pointers::default();
    stops_clock.then_some(Effect::Save)
}

fn look_at_whole(state: &mut State) {
    let size = shown(state).size;
    state.view.camera = camera::looking_at((size.width / 2, size.height / 2), Zoom::Whole);
    state.view.motion = motion::still(size);
}

pub fn look_through(state: &mut State, game: Game) {
    // A loss is best looked at from the move that lost.
    let step = if game.status == Status::Lost { game.moves.len() - 1 } else { 0 };
    (state.view.review, state.view.dialog) = (Some(review::start(game, step)), None);
    look_at_whole(state);
}

fn begin_review(state: &mut State, entry: Option<usize>, screen: Screen, effects: &mut Vec<Effect>) {
    let stored = entry.and_then(|index| state.records.best.get(index)).map(|entry| save::restore(&entry.game));
    match stored.unwrap_or_else(|| Ok(state.attempt.clone())) {
        Ok(attempt) => look_through(state, attempt.game),
        Err(cause) => effects.push(ui::refusal(screen.lang, &crate::words::fault(screen.lang, &cause))),
    }
}
