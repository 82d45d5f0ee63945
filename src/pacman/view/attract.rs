//! When the demo comes on by itself, and what sends it away.

use super::{Action, review};
use crate::pacman::rules::TICKS_PER_SECOND;
use crate::pacman::{GAME, State};
use crate::settings;
use crate::ui::{self, Event, Input, Key, Origin, Screen};

/// A new game that is left alone for this many seconds shows a demo, once, for this many ticks.
const ATTRACT_AFTER: f32 = 12.0;
const ATTRACT_TICKS: u32 = 90 * TICKS_PER_SECOND;

/// Whether a demo is on its way. It would hide the offer of a lesson, so it waits for that to go.
pub fn is_waiting(state: &State, screen: Screen) -> bool {
    let view = &state.view;
    view.hold.is_infinite()
        && view.dialog.is_none()
        && view.review.is_none()
        && view.waited < ATTRACT_AFTER
        && !state.attempt.practice
        && !state.attempt.challenge
        && state.origin == Origin::Ordinary
        && !settings::offers_lesson(&screen.settings, GAME)
}

pub fn count_down(state: &mut State, input: &Input) {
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
        view.coach_in_review = view.coach.on;
        review::begin(state, review::demo(1, input.seed, ATTRACT_TICKS));
    }
}

/// Anything but the coach's key, and a press on a control.
pub fn ends_demo(event: &Event, page: &ui::Page<Action>) -> bool {
    match *event {
        Event::Down(_, at) => {
            !page.base.widgets.iter().any(|widget| widget.action.is_some() && widget.rect.contains(at))
        }
        Event::Key(stroke) => !stroke.ctrl && !matches!(stroke.key, Key::Char('h' | 'm') | Key::F(11) | Key::Tab),
        _ => *event == Event::FocusLost,
    }
}
