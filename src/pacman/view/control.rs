//! From input to what happens.

use super::show::{self, Kind};
use super::time::{self, BREATH, running};
use super::{Action, Dialog, View, film, layout, open, page, steering};
use crate::pacman::maze;
use crate::pacman::rules::{self, Phase, TICKS_PER_SECOND};
use crate::pacman::save::{self, FULL_SPEED};
use crate::pacman::{GAME, Setup, State, in_progress, is_over, outcome, setup_of, start};
use crate::settings;
use crate::ui::{self, Effect, Event, Input, Key, Origin, Pad, Routed, Screen, Shortcut, Stroke};

/// How far an arrow jumps in a replay.
pub const JUMP: u32 = 5 * TICKS_PER_SECOND;
/// A new game that is left alone for this many seconds shows a demo, once, for this many ticks.
const ATTRACT_AFTER: f32 = 12.0;
const ATTRACT_TICKS: u32 = 90 * TICKS_PER_SECOND;

pub fn update(state: &mut State, input: &Input) -> Vec<Effect> {
    let mut effects = Vec::new();
    // The frame's time passed before its events. If the game stood still then, none of it is owed.
    let seconds = if time::moving(state) { input.dt } else { 0.0 };
    attract(state, input);
    for event in &input.events {
        if show::is_demo(state) && ends_demo(event, &layout(state, input.screen)) {
            show::end(state);
            // A direction goes on to start the game. Anything else has done its work.
            if !matches!(*event, Event::Key(stroke) if steering::heading(stroke, input.screen).is_some())
                && !matches!(event, Event::Down(..))
            {
                continue;
            }
        }
        let page = layout(state, input.screen);
        let routed = ui::route(&mut state.view.hand, &page, event, input.screen);
        // A swipe may begin on a button, which then lets go as the finger slides off it.
        let is_key = matches!(event, Event::Key(_));
        if state.view.dialog.is_none() && state.view.show.is_none() && (routed == Routed::Free || !is_key) {
            steering::follow(&mut state.view.steering, event, &page.base, input.screen);
        }
        let action = match routed {
            Routed::Action(action) => Some(action),
            Routed::Used => None,
            Routed::Free => meaning(state, event, input.screen),
        };
        if let Some(action) = action {
            act(state, action, input, &mut effects);
        }
        if *event == Event::Frame {
            follow_rewind(state, ui::holding(&state.view.hand, &page) == Some(Action::Rewind), &mut effects);
        }
    }
    if state.view.dialog.is_none() && !state.view.steering.presses.is_empty() {
        state.view.hold = 0.0;
    }
    time::pass(state, seconds, input, &mut effects);
    effects
}

pub fn wake(state: &State, screen: Screen) -> f32 {
    let cheering = screen.now < state.view.won_at + f64::from(ui::WIN_TIME);
    if time::moving(state) || cheering || ui::page_moves(&state.view.hand, screen) {
        0.0
    } else if is_waiting(state, screen) {
        1.0
    } else {
        ui::NEVER
    }
}

/// Whether a demo is on its way. It would hide the offer of a lesson, so it waits for that to go.
fn is_waiting(state: &State, screen: Screen) -> bool {
    let view = &state.view;
    view.hold.is_infinite()
        && view.dialog.is_none()
        && view.show.is_none()
        && view.waited < ATTRACT_AFTER
        && !state.game.practice
        && !state.game.challenge
        && state.origin == Origin::Ordinary
        && !settings::offers_lesson(&screen.settings, GAME)
}

fn attract(state: &mut State, input: &Input) {
    if !is_waiting(state, input.screen) {
        return;
    }
    let view = &mut state.view;
    if input.events.iter().any(|event| !matches!(event, Event::Frame | Event::Move(..))) {
        view.waited = if input.events.contains(&Event::FocusLost) { ATTRACT_AFTER } else { 0.0 };
        return;
    }
    view.waited += input.dt;
    if view.waited >= ATTRACT_AFTER {
        view.coach_in_show = view.coach.on;
        show::begin(state, show::demo(1, input.seed, ATTRACT_TICKS));
    }
}

/// Anything but the coach's key, and a press on a control.
fn ends_demo(event: &Event, page: &ui::Page<Action>) -> bool {
    match *event {
        Event::Down(_, at) => {
            !page.base.widgets.iter().any(|widget| widget.action.is_some() && widget.rect.contains(at))
        }
        Event::Key(stroke) => !stroke.ctrl && !matches!(stroke.key, Key::Char('h' | 'm') | Key::F(11) | Key::Tab),
        _ => *event == Event::FocusLost,
    }
}

/// A rewind lasts while its key or its button is held.
fn follow_rewind(state: &mut State, button_held: bool, effects: &mut Vec<Effect>) {
    let view = &mut state.view;
    let held = (view.rewind_key || button_held) && view.dialog.is_none() && view.show.is_none();
    if std::mem::replace(&mut view.rewinding, held) && !held {
        effects.push(Effect::Save);
    }
}

/// What an event that no control took asks for.
fn meaning(state: &State, event: &Event, screen: Screen) -> Option<Action> {
    let view = &state.view;
    if *event == Event::KeyUp(Key::Char('r')) || *event == Event::FocusLost && view.rewind_key {
        return Some(if *event == Event::FocusLost { Action::Pause } else { Action::RewindKey(false) });
    }
    match (view.dialog, ui::shortcut(event)) {
        (Some(Dialog::Pause), Some(Shortcut::Pause)) | (Some(Dialog::Help), Some(Shortcut::Help)) => {
            Some(Action::Close)
        }
        (_, Some(Shortcut::New)) => Some(Action::New),
        (_, Some(Shortcut::Help)) => Some(Action::Help),
        (Some(Dialog::Pause | Dialog::GameOver), _) if asks_why(event) => Some(Action::Why),
        (Some(_), _) => None,
        (None, Some(Shortcut::Escape)) if view.lesson.is_some() => Some(Action::Leave),
        (None, _) if view.lesson.is_some() => None,
        (None, Some(Shortcut::Coach)) => Some(Action::ToggleCoach),
        (None, _) if view.show.is_some() => while_watching(state, event, screen),
        (None, Some(Shortcut::Pause)) => Some(Action::Pause),
        (None, Some(Shortcut::Escape)) => Some(if running(state) { Action::Pause } else { Action::Leave }),
        (None, _) => while_playing(state, event),
    }
}

fn is_stroke(event: &Event, wanted: Key) -> bool {
    matches!(*event, Event::Key(Stroke { key, ctrl: false, repeat: false, .. }) if key == wanted)
}

fn asks_why(event: &Event) -> bool {
    is_stroke(event, Key::Char('y')) || is_stroke(event, Key::Pad(Pad::X))
}

/// The ticks by which a key moves practice or a replay. Undo is a gamepad's left trigger.
fn step_of(event: &Event) -> Option<i32> {
    match (event, ui::shortcut(event)) {
        (Event::Key(Stroke { key: Key::Char(',') | Key::Pad(Pad::LeftShoulder), .. }), _) => Some(-1),
        (Event::Key(Stroke { key: Key::Char('.') | Key::Pad(Pad::RightShoulder), .. }), _) => Some(1),
        (_, Some(Shortcut::Undo)) => Some(-(TICKS_PER_SECOND as i32)),
        _ => None,
    }
}

fn while_playing(state: &State, event: &Event) -> Option<Action> {
    let practice = state.game.practice;
    match *event {
        Event::FocusLost if running(state) => Some(Action::Pause),
        _ if practice && is_stroke(event, Key::Pad(Pad::X)) && !page::offers_why(state) => Some(Action::PlayOrStop),
        _ if asks_why(event) => Some(Action::Why),
        _ if practice && is_stroke(event, Key::Char('r')) => Some(Action::RewindKey(true)),
        _ if practice && step_of(event).is_some() => step_of(event).map(Action::Step),
        Event::Up(..) | Event::Key(Stroke { repeat: false, ctrl: false, .. })
            if state.game.now.phase == Phase::Intermission =>
        {
            Some(Action::Skip)
        }
        Event::Key(Stroke { key: Key::Space, repeat: false, .. }) if practice && state.view.hold <= 0.0 => {
            Some(Action::PlayOrStop)
        }
        Event::Up(..) | Event::Key(Stroke { key: Key::Enter | Key::Space, repeat: false, .. }) => {
            Some(if is_over(state) { Action::Pause } else { Action::Go })
        }
        _ => None,
    }
}

fn while_watching(state: &State, event: &Event, screen: Screen) -> Option<Action> {
    let show = state.view.show.as_ref()?;
    let Event::Key(stroke) = *event else {
        return (*event == Event::FocusLost && show.playing).then_some(Action::PlayOrStop);
    };
    let (ticks, jump) = (show.run.now.ticks, JUMP.min((show.span.1 - show.span.0) / 5));
    let intermission = rules::length(Phase::Intermission).filter(|_| show.run.now.phase == Phase::Intermission);
    if let Some(length) = intermission.filter(|_| show.playing && !stroke.ctrl && stroke.key != Key::Escape) {
        return Some(Action::Seek(ticks + length - show.run.now.phase_age));
    }
    match (stroke.key, steering::heading(stroke, screen).map(maze::vector)) {
        (_, Some((way, 0))) => Some(Action::Seek(ticks.saturating_add_signed(way * jump as i32))),
        (_, Some((_, -1))) => show::SPEEDS.into_iter().find(|&speed| speed > show.speed).map(Action::Speed),
        (_, Some(_)) => show::SPEEDS.into_iter().rfind(|&speed| speed < show.speed).map(Action::Speed),
        _ if step_of(event).is_some() => step_of(event).map(Action::Step),
        _ if stroke.repeat || stroke.ctrl => None,
        (Key::Char('r') | Key::Pad(Pad::X), _) if show.kind == Kind::Death => Some(Action::Retry),
        (Key::Space | Key::Char('p') | Key::Pad(Pad::X), _) => Some(Action::PlayOrStop),
        (Key::Escape | Key::Enter, _) => Some(Action::EndShow),
        _ => None,
    }
}

fn act(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let view = &mut state.view;
    match action {
        Action::Leave if view.lesson.is_some() => effects.push(Effect::Open(GAME)),
        Action::Leave => effects.push(Effect::Leave),
        Action::EndShow if state.origin == Origin::Past => effects.push(Effect::Leave),
        Action::New if state.origin != Origin::Ordinary => effects.push(Effect::NewOrdinary),
        Action::Share => effects.push(Effect::Share),
        Action::Settings => effects.push(Effect::ShowSettings),
        Action::Records => effects.push(Effect::ShowRecords),
        Action::Lesson => effects.push(Effect::Lesson),
        Action::Decline => effects.push(Effect::Settings(settings::without_offer(input.screen.settings, GAME))),
        Action::Pause => effects.extend(open(state, if is_over(state) { Dialog::GameOver } else { Dialog::Pause })),
        Action::Help => effects.extend(open(state, Dialog::Help)),
        Action::Scores => effects.extend(open(state, Dialog::Scores)),
        Action::New => effects.extend(open(state, Dialog::NewGame(Setup::default()))),
        Action::Choose(setup) => view.dialog = Some(Dialog::NewGame(setup)),
        Action::Level(level) => {
            if let Some(Dialog::NewGame(setup)) = &mut view.dialog {
                setup.level = Some(level);
            }
        }
        Action::Start(setup) => replace(state, &setup, input, effects),
        Action::Again => replace(state, &setup_of(state), input, effects),
        Action::Close => view.dialog = None,
        Action::Go => view.hold = 0.0,
        Action::Skip => time::skip_intermission(state, input, effects),
        Action::ToggleCoach => match &view.show {
            Some(_) => view.coach_in_show = !view.coach_in_show,
            None => view.coach.on = !view.coach.on,
        },
        Action::Coach(options) => view.coach = options,
        Action::Practise => {
            (state.game.practice, state.game.helped, view.dialog) = (true, true, None);
            effects.push(Effect::Save);
        }
        Action::Why => {
            if let Some(&caught) = state.game.deaths.last() {
                (view.coach_in_show, view.rewind_key) = (true, false);
                show::begin(state, show::death(&state.game, caught));
                effects.push(Effect::Save);
            }
        }
        Action::Watch(rank) => watch(state, rank, input, effects),
        Action::EndShow => show::end(state),
        Action::Retry => retry(state, effects),
        Action::RewindKey(down) => view.rewind_key = down,
        Action::Rewind => {}
        Action::Seek(ticks) => show::seek(state, ticks),
        Action::Speed(_) | Action::Step(_) | Action::PlayOrStop => transport(state, action, input, effects),
    }
}

/// The controls that a show and a practice game share.
fn transport(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let View { show, frozen, hold, .. } = &mut state.view;
    match (action, show) {
        (Action::Speed(speed), Some(show)) => show.speed = speed,
        (Action::Speed(speed), None) => {
            state.game.speed = speed;
            state.game.helped |= speed != FULL_SPEED;
            effects.push(Effect::Save);
        }
        (Action::Step(way), Some(show)) => {
            show.playing = false;
            let ticks = show.run.now.ticks.saturating_add_signed(way);
            show::seek(state, ticks);
        }
        (Action::Step(way), None) => {
            *frozen = true;
            if way < 0 {
                time::go_back(state, state.game.now.ticks.saturating_add_signed(way));
            } else {
                time::tick(state, input, effects);
            }
            state.view.hold = 0.0;
            film::cut(&mut state.view.film, &state.game.now);
            effects.push(Effect::Save);
        }
        (_, Some(show)) => {
            show.playing = !show.playing;
            if show.playing && show.run.now.ticks >= show.span.1 {
                let first = show.span.0;
                show::seek(state, first);
            }
        }
        (_, None) => (*frozen, *hold) = (!*frozen && hold.is_finite(), 0.0),
    }
}

fn replace(state: &mut State, setup: &Setup, input: &Input, effects: &mut Vec<Effect>) {
    let given_up = in_progress(state) && !state.game.revived;
    effects.extend(outcome(state).filter(|_| given_up).map(Effect::Ended));
    let fresh = start(setup, input.seed, input.screen);
    state.game = fresh.game;
    state.view = View { hand: std::mem::take(&mut state.view.hand), coach: state.view.coach, ..fresh.view };
    // A game that may count for the top ten must not lose that to a coach left on from the one before.
    state.view.coach.on &= state.game.helped;
    effects.push(Effect::Save);
}

fn watch(state: &mut State, rank: Option<usize>, input: &Input, effects: &mut Vec<Effect>) {
    let entry = rank.map_or(state.records.last.first(), |rank| state.records.top.get(rank));
    match entry.map(|entry| save::load(&entry.game)) {
        Some(Ok(run)) => show::begin(state, show::replay(run)),
        Some(Err(cause)) => effects.push(ui::refusal(input.screen.lang, &cause)),
        None => {}
    }
}

/// Plays on from the moment on screen, or from the show's start if that moment is too late to be of use.
fn retry(state: &mut State, effects: &mut Vec<Effect>) {
    let Some(show) = state.view.show.take() else { return };
    let too_late = show.span.1 - show.run.now.ticks < TICKS_PER_SECOND / 2;
    time::go_back(state, if too_late { show.span.0 } else { show.run.now.ticks });
    state.view.hold = state.view.hold.max(2.0 * BREATH);
    effects.push(Effect::Save);
}
