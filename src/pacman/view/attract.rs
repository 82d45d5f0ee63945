//! When the demo comes on by itself.

use super::review;
use crate::pacman::rules::TICKS_PER_SECOND;
use crate::pacman::{GAME, State};
use crate::settings;
use crate::shell::{
    Origin, {self},
};
use crate::ui::{Event, Input, Screen};

/// A new game that is left alone for this many seconds shows a demo, once, for this many ticks.
const ATTRACT_AFTER: f32 = 12.0;
const ATTRACT_TICKS: u32 = 90 * TICKS_PER_SECOND;

/// Whether a demo is on its way. It would hide the offer of a lesson, so it waits for that to go.
pub fn is_waiting(state: &State, screen: Screen) -> bool {
    let view = &state.view;
    view.hold.is_infinite()
        && !shell::has_dialog(&state.shell)
        && view.review.is_none()
        && view.waited < ATTRACT_AFTER
        && !state.attempt.practice
        && !state.attempt.challenge
        && state.shell.tag.origin == Origin::Ordinary
        && !settings::offers_lesson(&screen.settings, GAME)
}

pub fn count_down(state: &mut State, input: &Input) {
    if !is_waiting(state, input.screen) {
        return;
    }
    let view = &mut state.view;
    view.waited += input.dt;
    if view.waited >= ATTRACT_AFTER {
        view.coach_in_review = view.coach.on;
        review::begin(state, review::demo(1, input.seed, ATTRACT_TICKS));
    }
}

/// Any use of the window puts the demo off, and leaving the window puts it off for good.
pub fn notice(state: &mut State, event: &Event) {
    match event {
        Event::Frame | Event::Move(..) => {}
        Event::FocusLost => state.view.waited = ATTRACT_AFTER,
        _ if state.view.waited < ATTRACT_AFTER => state.view.waited = 0.0,
        _ => {}
    }
}
