//! What asking the coach does to the rest of the screen: its moves are played, its help is counted, and the board
//! glides to its proof.

use super::{Ask, Stage, answer, is_working, marks, refresh};
use crate::minesweeper::view::camera::{self, Grid};
use crate::minesweeper::view::{Action, coaching, layout, motion, moves};
use crate::minesweeper::{State, rules};
use crate::ui::{self, Effect, Input, Screen, Shape};
use crate::words::say;

pub fn consult(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let (screen, grid) = (input.screen, layout::grid(state, input.screen));
    let (moves, was_on, help) = (state.attempt.game.moves.len(), state.view.coach.on, state.attempt.help);
    state.view.news.clear();
    if let Action::Coach(ask) = action {
        for (act, cell) in answer(&mut state.view.coach, ask, &state.attempt.game) {
            moves::play(state, act, cell, input, effects);
        }
    } else {
        state.view.coach.on = !was_on;
        camera::leave_proof(&mut state.view.camera);
    }
    inform(state, screen);
    if action != Action::Coach(Ask::Odds) {
        let coach = &mut state.view.coach;
        let same_proof = action == Action::Coach(Ask::More) && was_on && moves == state.attempt.game.moves.len();
        // A move is added to its reason, whose marks stay as they are.
        let reason_since = coach.since.filter(|_| same_proof && coach.stage == Stage::Move).map(|since| since.0);
        coach.since = Some((reason_since.unwrap_or(screen.now), screen.now));
        lead(state, grid, screen);
    } else if state.view.coach.odds && ui::shape(screen) != Shape::Wide {
        // A small card has no line to say what the figures are.
        effects.push(Effect::Toast(say(screen.lang, "mines.coach.percent")));
    }
    effects.extend((state.attempt.help != help).then_some(Effect::Save));
}

/// Called after every change to the game or to the coach's switches. Whatever it then has to tell counts as a hint.
pub fn inform(state: &mut State, screen: Screen) {
    if !rules::is_over(&state.attempt.game) && refresh(&mut state.view.coach, &state.attempt.game) {
        state.attempt.help.hints = state.attempt.help.hints.saturating_add(1);
        state.view.coach.since = Some((screen.now, screen.now));
    }
}

/// Glides from where the board was to the coach's offer, or waits until there is one.
pub fn lead(state: &mut State, from: Grid, screen: Screen) {
    motion::glide(&mut state.view.motion, from, screen);
    state.view.coach.leading = is_working(&state.view.coach);
    if let Some(proof) = state.view.coach.offers.first().filter(|_| coaching(state) && !state.view.coach.leading) {
        let (grid, extent) = (layout::grid(state, screen), marks::extent(proof, &state.attempt.game));
        // On a wide screen the card has a close-up of its own.
        camera::show_proof(&mut state.view.camera, &grid, extent, ui::shape(screen) != Shape::Wide);
    }
}
