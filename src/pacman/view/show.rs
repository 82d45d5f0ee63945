//! Watching instead of playing: a replay, the seconds before a death, or the autopilot's demo.

use super::{Dialog, film, open};
use crate::pacman::autopilot::{self, Pilot};
use crate::pacman::reel::{self, Reel};
use crate::pacman::rules::{self, Events, Phase, TICKS_PER_SECOND};
use crate::pacman::save::{self, FULL_SPEED, Run};
use crate::pacman::{State, in_progress, is_over};

const LOOK_BACK: u32 = 5 * TICKS_PER_SECOND;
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

pub fn is_demo(state: &State) -> bool {
    state.view.show.as_ref().is_some_and(|show| show.kind == Kind::Demo)
}

pub fn begin(state: &mut State, show: Show) {
    let first = show.span.0;
    (state.view.show, state.view.dialog) = (Some(show), None);
    seek(state, first);
}

/// Goes back to the game, as it was left.
pub fn end(state: &mut State) {
    let kind = state.view.show.take().map(|show| show.kind);
    state.view.film = film::start(&state.game.now);
    if is_over(state) {
        open(state, Dialog::GameOver);
    } else if in_progress(state) {
        open(state, Dialog::Pause);
        state.view.dialog.take_if(|_| kind == Some(Kind::Death));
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
