//! A game together with the presses that led to it, which is what is saved, shared and replayed.

use super::maze::{self, Dir};
use super::rules::{self, Events, Game, Phase, TICKS_PER_SECOND};

/// The longest game that is kept: twelve hours of play. It bounds the time that loading takes.
pub const MAX_TICKS: u32 = 12 * 60 * 60 * TICKS_PER_SECOND;

/// A challenge ends this long after its last dot, so that the cleared maze is seen.
const CHEER_TICKS: u32 = 80;

/// In percent.
pub const FULL_SPEED: u32 = 100;

pub const PRACTICE_SPEEDS: [u32; 3] = [FULL_SPEED, 75, 50];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub tick: u32,
    pub dir: Dir,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub now: Game,
    pub first_level: u32,
    /// In order, at most one a tick.
    pub presses: Vec<Press>,
    /// The ticks played at each moment when Pac-Man was caught.
    pub deaths: Vec<u32>,
    /// Set by any help, such as a start past level 1 that no challenge set, and never cleared. Such a game sets no record.
    pub helped: bool,
    /// Whether it can be rewound and stepped.
    pub practice: bool,
    /// One of [`PRACTICE_SPEEDS`]. It changes only how fast the ticks come.
    pub speed: u32,
    /// Whether it ends, won, once its first level is cleared.
    pub challenge: bool,
    /// Whether it has reached its end before, and was taken back from there.
    pub revived: bool,
}

pub fn start(level: u32, seed: u64) -> Attempt {
    Attempt {
        now: rules::new_game(level, seed),
        first_level: level,
        presses: Vec::new(),
        deaths: Vec::new(),
        helped: level > 1,
        practice: false,
        speed: FULL_SPEED,
        challenge: false,
        revived: false,
    }
}

/// Whether the level on which it began has been cleared.
pub fn is_won(attempt: &Attempt) -> bool {
    attempt.now.level > attempt.first_level || attempt.now.dots == 0
}

pub fn is_over(attempt: &Attempt) -> bool {
    let Game { phase, phase_age, .. } = attempt.now;
    phase == Phase::GameOver || attempt.challenge && phase == Phase::LevelClear && phase_age >= CHEER_TICKS
}

/// Plays one tick and notes its press.
pub fn advance(attempt: &mut Attempt, press: Option<Dir>) -> Events {
    let press = press.filter(|&dir| matters(&attempt.now, dir));
    attempt.presses.extend(press.map(|dir| Press { tick: attempt.now.ticks, dir }));
    play(attempt, press)
}

pub fn play(attempt: &mut Attempt, press: Option<Dir>) -> Events {
    let events = rules::tick(&mut attempt.now, press);
    if events.began == Some(Phase::Dying) {
        attempt.deaths.push(attempt.now.ticks);
    }
    events
}

/// A held key repeats many times a second, and nearly all of those presses change nothing.
fn matters(game: &Game, dir: Dir) -> bool {
    match (game.phase, game.round.buffer) {
        (Phase::GameOver, _) => false,
        (_, Some(waiting)) => dir != waiting,
        (Phase::Play, None) => dir != game.pacman.dir || !maze::is_open(maze::tile_of(game.pacman.at), dir),
        (_, None) => true,
    }
}
