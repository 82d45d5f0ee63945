//! Time passing: the ticks that a frame owes, forwards or back.

use super::{BREATH, Dialog, State, VERBS, attract, interpolation, is_over, lesson, moving, review, sounds};
use crate::pacman::attempt::{self, FULL_SPEED};
use crate::pacman::engine::seek;
use crate::pacman::rules::{self, Phase};
use crate::shell::{self, Effect, Elapsed};
use crate::sound::Sound;
use crate::ui::{self, Input, Screen};

/// Short enough that saves are under two seconds apart, even when a slow frame brings several ticks at once.
const TICKS_BETWEEN_SAVES: u32 = 110;
/// A 30 Hz screen plays two ticks a frame. Any more are catching up.
const USUAL_TICKS: u32 = 2;
/// In percent of the full speed.
const REWIND_SPEED: u32 = 200;
/// The frame's time passed before its events. If the game stood still then, none of it is owed.
pub fn begin_frame(state: &mut State, elapsed: Elapsed, input: &Input, _: &mut Vec<Effect>) {
    state.view.owed = if moving(state) { elapsed.seconds } else { 0.0 };
    attract::count_down(state, input);
}

/// The ticks come after the frame's events, so that a press counts at once.
pub fn end_frame(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    let view = &mut state.view;
    let held = (view.rewind_key || view.rewind_button) && view.review.is_none();
    effects.extend((std::mem::replace(&mut view.rewinding, held) && !held).then_some(Effect::Save));
    if !shell::has_dialog(&state.shell) && !view.steering.presses.is_empty() {
        view.hold = 0.0;
    }
    let seconds = std::mem::take(&mut view.owed);
    if moving(state) {
        pass(state, seconds, input.screen, effects);
    }
}

fn pass(state: &mut State, seconds: f32, screen: Screen, effects: &mut Vec<Effect>) {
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
            if !moving(state) || nth >= USUAL_TICKS && is_fatal(state) {
                break;
            }
            tick(state, screen, effects);
        }
    }
}

fn is_fatal(state: &State) -> bool {
    let mut future = state.attempt.now;
    rules::tick(&mut future, state.view.steering.presses.front().copied()).began == Some(Phase::Dying)
}

/// Plays one tick, with the oldest press still waiting.
pub fn tick(state: &mut State, screen: Screen, effects: &mut Vec<Effect>) {
    if is_over(state) {
        return;
    }
    if state.view.lesson.is_some() {
        return lesson::tick(state, screen, effects);
    }
    let (attempt, view) = (&mut state.attempt, &mut state.view);
    let events = attempt::advance(attempt, view.steering.presses.pop_front());
    interpolation::record(&mut view.interpolation, &attempt.now, events);
    effects.extend(sounds::of_tick(&attempt.now, events));
    let caught = events.began == Some(Phase::Dying);
    if caught || attempt.now.ticks % (TICKS_BETWEEN_SAVES * attempt.speed / FULL_SPEED) == 1 {
        effects.push(Effect::Save);
    }
    if is_over(state) {
        finish(state, screen, effects);
    }
}

fn finish(state: &mut State, screen: Screen, effects: &mut Vec<Effect>) {
    if state.attempt.now.phase != Phase::GameOver {
        state.view.won_at = screen.now;
        effects.push(Effect::Sound(Sound::Win));
    }
    shell::open(&VERBS, state, shell::Dialog::Own(Dialog::Result), effects);
}

pub fn skip_intermission(state: &mut State, screen: Screen, effects: &mut Vec<Effect>) {
    while state.attempt.now.phase == Phase::Intermission {
        tick(state, screen, effects);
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
