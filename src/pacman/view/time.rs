//! Time passing: the ticks that a frame owes, forwards or back.

use super::{Dialog, interpolation, lesson, open, review, sounds};
use crate::pacman::attempt::{self, FULL_SPEED};
use crate::pacman::engine::seek;
use crate::pacman::formats::records;
use crate::pacman::rules::{self, Phase};
use crate::pacman::{State, is_over, outcome};
use crate::sound::Sound;
use crate::ui::{self, Effect, Input};

/// Short enough that saves are under two seconds apart, even when a slow frame brings several ticks at once.
const TICKS_BETWEEN_SAVES: u32 = 110;
/// A 30 Hz screen plays two ticks a frame. Any more are catching up.
const USUAL_TICKS: u32 = 2;
/// In percent of the full speed.
const REWIND_SPEED: u32 = 200;
/// Seconds for the player to find Pac-Man again after a dialog or a rewind. Steering ends them early.
pub const BREATH: f32 = 1.0;

/// Whether the game itself is going on.
pub fn running(state: &State) -> bool {
    let view = &state.view;
    let ended = is_over(state) || lesson::is_done(state);
    view.dialog.is_none() && view.review.is_none() && view.hold.is_finite() && !view.frozen && !ended
}

/// Whether anything moves: the game, a rewind or a show.
pub fn moving(state: &State) -> bool {
    let view = &state.view;
    running(state)
        || view.dialog.is_none() && (view.rewinding || view.review.as_ref().is_some_and(|review| review.playing))
}

pub fn pass(state: &mut State, seconds: f32, input: &Input, effects: &mut Vec<Effect>) {
    if !moving(state) {
        return;
    }
    let view = &mut state.view;
    if let Some(review) = &mut view.review {
        let heard = sounds::audible(review);
        for _ in 0..interpolation::ticks_due(&mut view.interpolation, seconds, review.speed) {
            let Some(events) = review::tick(review) else { break };
            interpolation::record(&mut view.interpolation, &review.attempt.now, events);
            effects.extend(sounds::of_tick(&review.attempt.now, events).filter(|_| heard));
        }
        if !review.playing && review.kind == review::Kind::Demo {
            review::end(state);
        } else if !review.playing {
            view.interpolation = interpolation::start(&review.attempt.now);
        }
    } else if view.rewinding {
        let ticks = interpolation::ticks_due(&mut view.interpolation, seconds, REWIND_SPEED);
        go_back(state, state.attempt.now.ticks.saturating_sub(ticks));
    } else if view.hold > 0.0 {
        view.hold -= seconds;
    } else {
        for nth in 0..interpolation::ticks_due(&mut view.interpolation, seconds, state.attempt.speed) {
            // What a late frame owes is dropped before it can kill: the player must see the ghost coming.
            if !running(state) || nth >= USUAL_TICKS && is_fatal(state) {
                break;
            }
            tick(state, input, effects);
        }
    }
}

fn is_fatal(state: &State) -> bool {
    let mut future = state.attempt.now;
    rules::tick(&mut future, state.view.steering.presses.front().copied()).began == Some(Phase::Dying)
}

/// Plays one tick, with the oldest press still waiting.
pub fn tick(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    if is_over(state) {
        return;
    }
    if state.view.lesson.is_some() {
        return lesson::tick(state, input.screen, effects);
    }
    let (attempt, view) = (&mut state.attempt, &mut state.view);
    attempt.helped |= view.coach.on;
    let events = attempt::advance(attempt, view.steering.presses.pop_front());
    interpolation::record(&mut view.interpolation, &attempt.now, events);
    effects.extend(sounds::of_tick(&attempt.now, events));
    let caught = events.began == Some(Phase::Dying);
    if caught || attempt.now.ticks % (TICKS_BETWEEN_SAVES * attempt.speed / FULL_SPEED) == 1 {
        effects.push(Effect::Save);
    }
    if is_over(state) {
        finish(state, input, effects);
    }
}

fn finish(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    let won = state.attempt.now.phase != Phase::GameOver;
    if won {
        state.view.won_at = input.screen.now;
        effects.push(Effect::Sound(Sound::Win));
    } else if !state.attempt.challenge {
        records::add(&mut state.records, &state.attempt, input.date);
        effects.push(Effect::Record);
    }
    // A game that was taken back from its end has been counted. Only a challenge won at last is news.
    effects.extend(outcome(state).filter(|_| won || !state.attempt.revived).map(Effect::Ended));
    effects.extend(open(state, Dialog::GameOver));
}

pub fn clock(ticks: u32) -> String {
    crate::words::clock(u64::from(ticks) * 1000 / u64::from(rules::TICKS_PER_SECOND))
}

pub fn skip_intermission(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    while state.attempt.now.phase == Phase::Intermission {
        tick(state, input, effects);
    }
    effects.push(Effect::Save);
}

/// Takes the game back to an earlier tick.
pub fn go_back(state: &mut State, ticks: u32) {
    let view = &mut state.view;
    seek::rewind(&mut view.keyframes, &mut state.attempt, ticks);
    interpolation::cut(&mut view.interpolation, &state.attempt.now);
    view.steering.presses.clear();
    view.hold = if ticks == 0 { ui::NEVER } else { BREATH };
}
