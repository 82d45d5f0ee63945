//! Any moment of a game, found again from its presses. Rewinding, replays and the look back at a death all use it.

use crate::pacman::attempt::{self, Attempt, MAX_TICKS, Press};
use crate::pacman::formats::text::{Cue, Replay};
use crate::pacman::maze::Dir;
use crate::pacman::rules::{self, Game, Phase, TICKS_PER_SECOND};

/// Ticks between two kept moments: the most that a seek has to play.
const STRIDE: u32 = 600;
/// A replay as text does not say when it ends. It runs to game over, or this long past its last press.
const TAIL: u32 = 60 * TICKS_PER_SECOND;

/// The moments found so far, one every [`STRIDE`] ticks. They hold while the presses before them do.
#[derive(Clone, Debug, Default)]
pub struct Keyframes {
    moments: Vec<Game>,
}

pub fn press_at(presses: &[Press], tick: u32) -> Option<Dir> {
    presses.binary_search_by_key(&tick, |press| press.tick).ok().map(|index| presses[index].dir)
}

fn play_to(mut game: Game, presses: &[Press], ticks: u32) -> Game {
    let mut ahead = presses[presses.partition_point(|press| press.tick < game.ticks)..].iter().peekable();
    while game.ticks < ticks && game.phase != Phase::GameOver {
        let press = ahead.next_if(|press| press.tick == game.ticks);
        rules::tick(&mut game, press.map(|press| press.dir));
    }
    game
}

/// The game after so many ticks, or at its end if that comes first.
pub fn moment(keyframes: &mut Keyframes, attempt: &Attempt, ticks: u32) -> Game {
    let wanted = (ticks / STRIDE) as usize;
    while keyframes.moments.len() <= wanted {
        let next = match keyframes.moments.last() {
            None => rules::new_game(attempt.first_level, attempt.now.chance.seed),
            Some(last) if last.phase == Phase::GameOver => return *last,
            Some(last) => play_to(*last, &attempt.presses, last.ticks + STRIDE),
        };
        keyframes.moments.push(next);
    }
    play_to(keyframes.moments[wanted], &attempt.presses, ticks)
}

/// Takes a game back to an earlier tick, and forgets what came after. That is help.
pub fn rewind(keyframes: &mut Keyframes, attempt: &mut Attempt, ticks: u32) {
    attempt.revived |= attempt::is_over(attempt);
    attempt.now = moment(keyframes, attempt, ticks);
    attempt.deaths.retain(|&caught| caught <= ticks);
    attempt.presses.truncate(attempt.presses.partition_point(|press| press.tick < ticks));
    attempt.helped = true;
    keyframes.moments.truncate((ticks / STRIDE) as usize + 1);
}

/// A replay, played to its end.
pub fn attempt_of(replay: &Replay) -> Attempt {
    let start = attempt::start(replay.level, replay.seed);
    let end = replay.presses.last().map_or(TAIL, |cue| cue.tick.saturating_add(cue.dir.map_or(0, |_| TAIL)));
    let presses: Vec<_> =
        replay.presses.iter().filter_map(|cue| Some(Press { tick: cue.tick, dir: cue.dir? })).collect();
    Attempt { now: play_to(start.now, &presses, end.min(MAX_TICKS)), presses, ..start }
}

pub fn replay_of(attempt: &Attempt) -> Replay {
    let presses = attempt.presses.iter().map(|press| Cue { tick: press.tick, dir: Some(press.dir) }).collect();
    Replay { level: attempt.first_level, seed: attempt.now.chance.seed, presses }
}
