//! What a key or a tap means when no control takes it. Steering is in `steering`.

use super::review::{self, Kind};
use super::time::running;
use super::{Action, Dialog, layout, steering};
use crate::pacman::rules::{self, Game, Phase, TICKS_PER_SECOND};
use crate::pacman::{State, is_over, maze};
use crate::ui::{self, Errand, Event, Key, Pad, Screen, Shortcut, Stroke};

pub fn meaning(state: &State, event: &Event, screen: Screen) -> Option<Action> {
    let view = &state.view;
    match *event {
        Event::KeyUp(Key::Char('r')) => return Some(Action::RewindKey(false)),
        Event::FocusLost if view.rewind_key || running(state) => return Some(Action::Pause),
        _ => {}
    }
    match (view.dialog, ui::shortcut(event)) {
        (Some(Dialog::Pause), Some(Shortcut::Pause)) | (Some(Dialog::Help), Some(Shortcut::Help)) => {
            Some(Action::Close)
        }
        (None | Some(Dialog::Pause | Dialog::GameOver), Some(Shortcut::New)) => Some(Action::New),
        (None | Some(Dialog::Pause | Dialog::GameOver), Some(Shortcut::Help)) => Some(Action::Help),
        (Some(Dialog::Pause | Dialog::GameOver), _) if asks_why(event) => Some(Action::Why),
        (Some(_), _) => None,
        (None, Some(Shortcut::Escape)) if view.lesson.is_some() => Some(Action::App(Errand::Leave)),
        (None, _) if view.lesson.is_some() => None,
        (None, Some(Shortcut::Coach)) => Some(Action::ToggleCoach),
        (None, _) if view.review.is_some() => while_watching(state, event, screen),
        (None, Some(Shortcut::Pause)) => Some(Action::Pause),
        (None, Some(Shortcut::Escape)) => {
            Some(if running(state) || view.frozen { Action::Pause } else { Action::App(Errand::Leave) })
        }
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
    let practice = state.attempt.practice;
    match *event {
        _ if practice && is_stroke(event, Key::Pad(Pad::X)) && !layout::offers_why(state) => Some(Action::PlayOrStop),
        _ if asks_why(event) => Some(Action::Why),
        _ if practice && is_stroke(event, Key::Char('r')) => Some(Action::RewindKey(true)),
        _ if practice && step_of(event).is_some() => step_of(event).map(Action::Step),
        Event::Up(..) | Event::Key(Stroke { repeat: false, ctrl: false, .. })
            if state.attempt.now.phase == Phase::Intermission =>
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
    let review = state.view.review.as_ref()?;
    let Game { ticks, phase, phase_age, .. } = review.attempt.now;
    let intermission = rules::length(phase).filter(|_| phase == Phase::Intermission && review.playing);
    let skip = intermission.map(|length| Action::Seek(ticks + length - phase_age));
    let stroke = match *event {
        Event::Key(stroke) => stroke,
        Event::Up(..) => return skip,
        Event::FocusLost if review.playing => return Some(Action::PlayOrStop),
        _ => return None,
    };
    match (stroke.key, steering::heading(stroke, screen).map(maze::vector)) {
        (_, Some((way, 0))) => Some(Action::Seek(ticks.saturating_add_signed(way * review::jump(review)))),
        (_, Some((_, -1))) => review::SPEEDS.into_iter().find(|&speed| speed > review.speed).map(Action::Speed),
        (_, Some(_)) => review::SPEEDS.into_iter().rfind(|&speed| speed < review.speed).map(Action::Speed),
        _ if step_of(event).is_some() => step_of(event).map(Action::Step),
        _ if stroke.repeat || stroke.ctrl => None,
        (key, _) if skip.is_some() && key != Key::Escape => skip,
        (Key::Char('r') | Key::Pad(Pad::X), _) if review.kind == Kind::Death => Some(Action::Retry),
        (Key::Space | Key::Char('p') | Key::Pad(Pad::X), _) => Some(Action::PlayOrStop),
        (Key::Escape | Key::Enter, _) => Some(Action::EndReview),
        _ => None,
    }
}
