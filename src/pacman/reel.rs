//! Any moment of a game, found again from its presses. Rewinding, replays and the look back at a death all use it.

use super::maze::Dir;
use super::replay::{Cue, Replay};
use super::rules::{self, Game, Phase, TICKS_PER_SECOND};
use super::save::{self, MAX_TICKS, Press, Run};

/// Ticks between two kept moments: the most that a seek has to play.
const STRIDE: u32 = 600;
/// A replay as text does not say when it ends. It runs to game over, or this long past its last press.
const TAIL: u32 = 60 * TICKS_PER_SECOND;

/// The moments found so far, one every [`STRIDE`] ticks. They hold while the presses before them do.
#[derive(Clone, Debug, Default)]
pub struct Reel {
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
pub fn moment(reel: &mut Reel, run: &Run, ticks: u32) -> Game {
    let wanted = (ticks / STRIDE) as usize;
    while reel.moments.len() <= wanted {
        let next = match reel.moments.last() {
            None => rules::new_game(run.first_level, run.now.chance.seed),
            Some(last) if last.phase == Phase::GameOver => return *last,
            Some(last) => play_to(*last, &run.presses, last.ticks + STRIDE),
        };
        reel.moments.push(next);
    }
    play_to(reel.moments[wanted], &run.presses, ticks)
}

/// Takes a game back to an earlier tick, and forgets what came after. That is help.
pub fn rewind(reel: &mut Reel, run: &mut Run, ticks: u32) {
    run.revived |= save::is_over(run);
    run.now = moment(reel, run, ticks);
    run.deaths.retain(|&caught| caught <= ticks);
    run.presses.truncate(run.presses.partition_point(|press| press.tick < ticks));
    run.helped = true;
    reel.moments.truncate((ticks / STRIDE) as usize + 1);
}

/// A replay, played to its end.
pub fn run_of(replay: &Replay) -> Run {
    let start = save::start(replay.level, replay.seed);
    let end = replay.presses.last().map_or(TAIL, |cue| cue.tick.saturating_add(cue.dir.map_or(0, |_| TAIL)));
    let presses: Vec<_> =
        replay.presses.iter().filter_map(|cue| Some(Press { tick: cue.tick, dir: cue.dir? })).collect();
    Run { now: play_to(start.now, &presses, end.min(MAX_TICKS)), presses, ..start }
}

pub fn replay_of(run: &Run) -> Replay {
    let presses = run.presses.iter().map(|press| Cue { tick: press.tick, dir: Some(press.dir) }).collect();
    Replay { level: run.first_level, seed: run.now.chance.seed, presses }
}
