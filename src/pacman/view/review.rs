//! Watching instead of playing: a replay, the seconds before a death, or the autopilot's demo.

use super::{Dialog, interpolation, open};
use crate::pacman::attempt::{self, Attempt, FULL_SPEED};
use crate::pacman::engine::autopilot::{self, Pilot};
use crate::pacman::engine::seek::{self, Keyframes};
use crate::pacman::rules::{self, Events, Game, Phase, TICKS_PER_SECOND};
use crate::pacman::{State, in_progress, is_over};

const LOOK_BACK: u32 = 5 * TICKS_PER_SECOND;
/// The furthest that an arrow jumps.
const JUMP: u32 = 5 * TICKS_PER_SECOND;
/// Percentages of the full speed.
pub const SPEEDS: [u32; 6] = [25, 50, 100, 200, 400, 800];
const SLOWLY: u32 = 50;

pub struct Review {
    pub kind: Kind,
    /// Its `now` is the moment on screen, and its presses go on past that.
    pub attempt: Attempt,
    /// The first and the last moment, in ticks played.
    pub span: (u32, u32),
    pub playing: bool,
    pub speed: u32,
    /// Whether it was picked from the scores, to which it then goes back.
    from_scores: bool,
    keyframes: Keyframes,
    pilot: Pilot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Replay,
    Death,
    Demo,
}

pub fn replay(attempt: Attempt) -> Review {
    Review {
        kind: Kind::Replay,
        span: (0, attempt.now.ticks),
        attempt,
        playing: true,
        speed: FULL_SPEED,
        from_scores: false,
        keyframes: Keyframes::default(),
        pilot: Pilot::default(),
    }
}

pub fn death(attempt: &Attempt, caught: u32) -> Review {
    Review {
        kind: Kind::Death,
        span: (caught.saturating_sub(LOOK_BACK), caught),
        speed: SLOWLY,
        ..replay(attempt.clone())
    }
}

pub fn demo(level: u32, seed: u64, ticks: u32) -> Review {
    Review { kind: Kind::Demo, span: (0, ticks), ..replay(attempt::start(level, seed)) }
}

/// What is being watched, if anything.
pub fn kind(state: &State) -> Option<Kind> {
    state.view.review.as_ref().map(|review| review.kind)
}

/// The ticks by which an arrow seeks: a fifth of a short show.
pub fn jump(review: &Review) -> i32 {
    JUMP.min((review.span.1 - review.span.0) / 5) as i32
}

pub fn last_moment(review: &mut Review) -> Game {
    seek::moment(&mut review.keyframes, &review.attempt, review.span.1)
}

pub fn begin(state: &mut State, mut review: Review) {
    review.from_scores = state.view.dialog == Some(Dialog::Scores);
    let first = review.span.0;
    (state.view.review, state.view.dialog) = (Some(review), None);
    seek(state, first);
}

/// Goes back to the game, as it was left.
pub fn end(state: &mut State) {
    let Some(review) = state.view.review.take() else { return };
    state.view.interpolation = interpolation::start(&state.attempt.now);
    if review.from_scores {
        open(state, Dialog::Scores);
    } else if is_over(state) {
        open(state, Dialog::GameOver);
    } else if in_progress(state) {
        open(state, Dialog::Pause);
        // Carrying on after a death needs only the breath that a pause leaves.
        if review.kind == Kind::Death {
            state.view.dialog = None;
        }
    }
}

pub fn seek(state: &mut State, ticks: u32) {
    if let Some(review) = &mut state.view.review {
        review.attempt.now =
            seek::moment(&mut review.keyframes, &review.attempt, ticks.clamp(review.span.0, review.span.1));
        state.view.interpolation = interpolation::start(&review.attempt.now);
    }
}

/// Plays one tick, or stops at the end.
pub fn tick(review: &mut Review) -> Option<Events> {
    if review.kind == Kind::Demo {
        let press = autopilot::steer(&mut review.pilot, &review.attempt.now);
        review.playing &= review.attempt.now.ticks < review.span.1 && review.attempt.now.phase != Phase::GameOver;
        return review.playing.then(|| attempt::advance(&mut review.attempt, press));
    }
    let Attempt { now, presses, .. } = &mut review.attempt;
    review.playing = now.ticks + 1 < review.span.1;
    (now.ticks < review.span.1).then(|| rules::tick(now, seek::press_at(presses, now.ticks)))
}
