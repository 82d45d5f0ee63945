//! What asking the coach does to the rest of the screen: its moves are played, and the board glides to its proof.

use super::camera::{self, Grid};
use super::coach::{self, Ask};
use super::{Action, State, coaching, layout, motion, moves};
use crate::shell::Effect;
use crate::ui::{self, Screen, Shape};
use crate::words::say;

pub fn consult(state: &mut State, action: Action, screen: Screen, effects: &mut Vec<Effect>) {
    let (grid, played, was_on) = (layout::grid(state, screen), state.attempt.game.moves.len(), state.view.coach.on);
    state.view.news.clear();
    if let Action::Coach(ask) = action {
        for (act, cell) in coach::answer(&mut state.view.coach, ask, &state.attempt.game) {
            moves::play(state, act, cell, screen, effects);
        }
    } else {
        state.view.coach.on = !was_on;
        camera::leave_proof(&mut state.view.camera);
    }
    coach::inform(&mut state.view.coach, &state.attempt.game, screen);
    if action != Action::Coach(Ask::Odds) {
        let same_proof = action == Action::Coach(Ask::More) && was_on && played == state.attempt.game.moves.len();
        coach::fade_in(&mut state.view.coach, same_proof, screen);
        lead(state, grid, screen);
    } else if state.view.coach.odds && ui::shape(screen) != Shape::Wide {
        // A small card has no line to say what the figures are.
        effects.push(Effect::Toast(say(screen.lang, "mines.coach.percent")));
    }
    if state.view.coach.on != was_on || action == Action::Coach(Ask::Odds) {
        effects.push(Effect::Save);
    }
}

/// Glides from where the board was to the coach's offer, or waits until there is one.
pub fn lead(state: &mut State, from: Grid, screen: Screen) {
    motion::glide(&mut state.view.motion, from, screen);
    state.view.coach.leading = coach::is_working(&state.view.coach);
    let extent = coach::extent(&state.view.coach, &state.attempt.game);
    if let Some(extent) = extent.filter(|_| coaching(state) && !state.view.coach.leading) {
        let grid = layout::grid(state, screen);
        // On a wide screen the card has a close-up of its own.
        camera::show_proof(&mut state.view.camera, &grid, extent, ui::shape(screen) != Shape::Wide);
    }
}
