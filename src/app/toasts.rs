//! Sentences that lie over the bar for a few seconds, one at a time.

use crate::ui::{self, Event, Input, Screen};
use std::collections::VecDeque;

/// A press this near the top of the screen sends a toast away.
const REACH: f32 = 80.0;

#[derive(Default)]
pub struct Toasts {
    /// The first is on show.
    pub waiting: VecDeque<String>,
    since: f64,
}

fn show_next(toasts: &mut Toasts, screen: Screen) {
    toasts.waiting.pop_front();
    toasts.since = screen.now;
}

pub fn add(toasts: &mut Toasts, message: String, screen: Screen) {
    // News takes the place of a sentence that has had its moment. Those that come together wait their turn.
    if screen.now > toasts.since + 0.5 || toasts.waiting.is_empty() {
        show_next(toasts, screen);
    }
    if !toasts.waiting.contains(&message) {
        toasts.waiting.push_back(message);
    }
}

/// Shows a sentence ahead of any other, and drops the one that it makes untrue.
pub fn correct(toasts: &mut Toasts, message: String, untrue: &str, screen: Screen) {
    toasts.waiting.retain(|other| *other != message && other != untrue);
    toasts.waiting.push_front(message);
    toasts.since = screen.now;
}

/// Sends away a sentence from before this frame, such as the refusal of an earlier paste.
pub fn outdate(toasts: &mut Toasts, screen: Screen) {
    if toasts.since < screen.now {
        show_next(toasts, screen);
    }
}

pub fn update(toasts: &mut Toasts, input: &Input) {
    let brushed_off = |event: &Event| matches!(event, Event::Down(_, at) if at.y < REACH);
    // The press that caused a sentence must not also send it away.
    let is_new = toasts.since == input.screen.now;
    if seconds_left(toasts, input.screen) <= 0.0 || !is_new && input.events.iter().any(brushed_off) {
        show_next(toasts, input.screen);
    }
}

/// A longer sentence stays longer.
fn seconds_left(toasts: &Toasts, screen: Screen) -> f32 {
    toasts.waiting.front().map_or(ui::NEVER, |text| 1.5 + 0.05 * text.len() as f32 - (screen.now - toasts.since) as f32)
}

pub fn wake(toasts: &Toasts, screen: Screen) -> f32 {
    if !toasts.waiting.is_empty() && screen.now == toasts.since { 0.0 } else { seconds_left(toasts, screen) }
}
