//! One frame: each event becomes an action, and then time passes.

use super::review::{self, Kind};
use super::{Action, actions, attract, keys, layout, steering, time};
use crate::pacman::State;
use crate::ui::{self, Effect, Event, Input, Routed, Screen};

pub fn update(state: &mut State, input: &Input) -> Vec<Effect> {
    let mut effects = Vec::new();
    // The frame's time passed before its events. If the game stood still then, none of it is owed.
    let seconds = if time::moving(state) { input.dt } else { 0.0 };
    attract::count_down(state, input);
    for event in &input.events {
        if review::kind(state) == Some(Kind::Demo) && attract::ends_demo(event, &layout(state, input.screen)) {
            review::end(state);
            // A direction goes on to start the game. Anything else has done its work.
            if !may_steer(event, input.screen) {
                continue;
            }
        }
        let page = layout(state, input.screen);
        let routed = ui::route(&mut state.view.interaction, &page, event, input.screen);
        // A swipe may begin on a button, which then lets go as the finger slides off it.
        let is_key = matches!(event, Event::Key(_));
        if state.view.dialog.is_none() && state.view.review.is_none() && (routed == Routed::Free || !is_key) {
            steering::follow(&mut state.view.steering, event, &page.base, input.screen);
        }
        let action = match routed {
            Routed::Action(action) => Some(action),
            Routed::Used => None,
            Routed::Free => keys::meaning(state, event, input.screen),
        };
        if let Some(action) = action {
            actions::act(state, action, input, &mut effects);
        }
        if *event == Event::Frame {
            follow_rewind(state, ui::holding(&state.view.interaction, &page) == Some(Action::Rewind), &mut effects);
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
    if time::moving(state) || cheering || ui::page_moves(&state.view.interaction, screen) {
        0.0
    } else if attract::is_waiting(state, screen) {
        1.0
    } else {
        ui::NEVER
    }
}

fn may_steer(event: &Event, screen: Screen) -> bool {
    match *event {
        Event::Key(stroke) => steering::heading(stroke, screen).is_some(),
        Event::Down(..) => true,
        _ => false,
    }
}

/// A rewind lasts while its key or its button is held.
fn follow_rewind(state: &mut State, button_held: bool, effects: &mut Vec<Effect>) {
    let view = &mut state.view;
    let held = (view.rewind_key || button_held) && view.dialog.is_none() && view.review.is_none();
    if view.rewinding && !held {
        effects.push(Effect::Save);
    }
    view.rewinding = held;
}
