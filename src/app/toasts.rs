//! Sentences that are shown for a few seconds, one at a time.

use crate::ui::{self, Screen};
use std::collections::VecDeque;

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

pub fn update(toasts: &mut Toasts, screen: Screen) {
    if seconds_left(toasts, screen) <= 0.0 {
        show_next(toasts, screen);
    }
}

/// A longer sentence stays longer.
fn seconds_left(toasts: &Toasts, screen: Screen) -> f32 {
    toasts.waiting.front().map_or(ui::NEVER, |text| 1.5 + 0.05 * text.len() as f32 - (screen.now - toasts.since) as f32)
}

pub fn wake(toasts: &Toasts, screen: Screen) -> f32 {
    if !toasts.waiting.is_empty() && screen.now == toasts.since { 0.0 } else { seconds_left(toasts, screen) }
}
