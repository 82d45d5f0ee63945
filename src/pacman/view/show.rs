//! Watching instead of playing: a replay, the seconds before a death, or the autopilot's demo.

use super::{Dialog, film, open};
use crate::pacman::autopilot::{self, Pilot};
use crate::pacman::reel::{self, Reel};
use crate::pacman::rules::{self, Events, Game, Phase, TICKS_PER_SECOND};
use crate::pacman::save::{self, FULL_SPEED, Run};
use crate::pacman::{State, in_progress, is_over};

const LOOK_BACK: u32 = 5 * TICKS_PER_SECOND;
/// The furthest that an arrow jumps.
const JUMP: u32 = 5 * TICKS_PER_SECOND;
/// Percentages of the full speed.
pub const SPEEDS: [u32; 6] = [25, 50, 100, 200, 400, 800];
const SLOWLY: u32 = 50;

pub struct Show {
    pub kind: Kind,
    /// Its `now` is the moment on screen, and its presses go on past that.
    pub run: Run,
    /// The first and the last moment, in ticks played.
    pub span: (u32, u32),
    pub playing: bool,
    pub speed: u32,
    /// Whether it was picked from the scores, to which it then goes back.
    from_scores: bool,
    reel: Reel,
    pilot: Pilot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Replay,
    Death,
    Demo,
}

pub fn replay(run: Run) -> Show {
    Show {
        kind: Kind::Replay,
        span: (0, run.now.ticks),
        run,
        playing: true,
        speed: FULL_SPEED,
        from_scores: false,
        reel: Reel::default(),
        pilot: Pilot::default(),
    }
}

pub fn death(run: &Run, caught: u32) -> Show {
    Show { kind: Kind::Death, span: (caught.saturating_sub(LOOK_BACK), caught), speed: SLOWLY, ..replay(run.clone()) }
}

pub fn demo(level: u32, seed: u64, ticks: u32) -> Show {
    Show { kind: Kind::Demo, span: (0, ticks), ..replay(save::start(level, seed)) }
}

/// What is being watched, if anything.
pub fn kind(state: &State) -> Option<Kind> {
    state.view.show.as_ref().map(|show| show.kind)
}

/// The ticks by which an arrow seeks: a fifth of a short show.
pub fn jump(show: &Show) -> i32 {
    JUMP.min((show.span.1 - show.span.0) / 5) as i32
}

pub fn last_moment(show: &mut Show) -> Game {
    reel::moment(&mut show.reel, &show.run, show.span.1)
}

pub fn begin(state: &mut State, mut show: Show) {
    show.from_scores = state.view.dialog == Some(Dialog::Scores);
    let first = show.span.0;
    (state.view.show, state.view.dialog) = (Some(show), None);
    seek(state, first);
}

/// Goes back to the game, as it was left.
pub fn end(state: &mut State) {
    let Some(show) = state.view.show.take() else { return };
    state.view.film = film::start(&state.game.now);
    if show.from_scores {
        open(state, Dialog::Scores);
    } else if is_over(state) {
        open(state, Dialog::GameOver);
    } else if in_progress(state) {
        open(state, Dialog::Pause);
        // Carrying on after a death needs only the breath that a pause leaves.
        if show.kind == Kind::Death {
            state.view.dialog = None;
        }
    }
}

pub fn seek(state: &mut State, ticks: u32) {
    if let Some(show) = &mut state.view.show {
        show.run.now = reel::moment(&mut show.reel, &show.run, ticks.clamp(show.span.0, show.span.1));
        state.view.film = film::start(&show.run.now);
    }
}

/// Plays one tick, or stops at the end.
pub fn tick(show: &mut Show) -> Option<Events> {
    if show.kind == Kind::Demo {
        let press = autopilot::steer(&mut show.pilot, &show.run.now);
        show.playing &= show.run.now.ticks < show.span.1 && show.run.now.phase != Phase::GameOver;
        return show.playing.then(|| save::advance(&mut show.run, press));
    }
    let Run { now, presses, .. } = &mut show.run;
    show.playing = now.ticks + 1 < show.span.1;
    (now.ticks < show.span.1).then(|| rules::tick(now, reel::press_at(presses, now.ticks)))
}
