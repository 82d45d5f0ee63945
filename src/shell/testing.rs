//! Drives a game in tests.

use super::{Effect, Verbs, begin_frame, end_frame, on_event};
use crate::ui::Input;

/// A whole frame with no app around it.
pub fn update<S, A: Copy + PartialEq, D: Copy>(verbs: &Verbs<S, A, D>, state: &mut S, input: &Input) -> Vec<Effect> {
    let mut effects = begin_frame(verbs, state, input);
    for event in &input.events {
        effects.extend(on_event(verbs, state, event, input));
    }
    effects.extend(end_frame(verbs, state, input));
    effects
}
