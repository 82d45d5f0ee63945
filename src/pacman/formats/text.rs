//! A game as text: optional `level N` and `seed S` lines, then a line such as `37 up` for each press.

use crate::codec::text::{self, Fault, fault, quoted};
use crate::pacman::attempt::{self, Attempt, MAX_TICKS, Press};
use crate::pacman::engine::seek;
use crate::pacman::maze::{DIRS, Dir};
use crate::pacman::rules::TICKS_PER_SECOND;

/// In the order of [`DIRS`].
const NAMES: [&str; 4] = ["up", "left", "down", "right"];
/// The comment that says when a replay ends. Readers that do not know it pass it over.
const END: &str = "# end ";
/// A replay that does not say when it ends runs to game over, or this long past its last press.
const TAIL: u32 = 60 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub level: u32,
    pub seed: u64,
    /// In order, at most one a tick.
    pub presses: Vec<Cue>,
}

/// A press, or with no direction the tick at which the replay ends. That can only be the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub tick: u32,
    pub dir: Option<Dir>,
}

pub fn dir_name(dir: Dir) -> &'static str {
    NAMES[dir as usize]
}

pub fn write(replay: &Replay) -> String {
    let line =
        |cue: &Cue| cue.dir.map_or(format!("{END}{}\n", cue.tick), |dir| format!("{} {}\n", cue.tick, dir_name(dir)));
    let presses: String = replay.presses.iter().map(line).collect();
    format!("level {}\nseed {}\n{presses}", replay.level, replay.seed)
}

pub fn read(bytes: &[u8]) -> Result<Replay, Fault> {
    let mut replay = Replay { level: 1, seed: 0, presses: Vec::new() };
    let whole = text::decode(bytes)?;
    for (number, line) in text::numbered_lines(&whole) {
        let fields: Vec<&str> = line.split('#').next().unwrap_or_default().split_whitespace().take(3).collect();
        read_line(&mut replay, &fields).map_err(|fault| text::on_line(number, fault))?;
    }
    let end = whole.trim_end().lines().next_back().and_then(|line| line.strip_prefix(END)?.parse().ok());
    let end = end.filter(|&end| replay.presses.last().is_none_or(|last| last.tick < end));
    replay.presses.extend(end.map(|tick| Cue { tick, dir: None }));
    Ok(replay)
}

fn read_line(replay: &mut Replay, fields: &[&str]) -> Result<(), Fault> {
    let Some(&first) = fields.first() else { return Ok(()) };
    let about = |key, word: &str| fault(key, [("word", quoted(word))]);
    let (is_level, is_seed) = (first.eq_ignore_ascii_case("level"), first.eq_ignore_ascii_case("seed"));
    if !is_level && !is_seed && !first.starts_with(|letter: char| letter.is_ascii_digit() || "+-.".contains(letter)) {
        return Err(about("pacman.fault.word", first));
    }
    let value = match *fields {
        [_, value] => value,
        [_, _, extra] => return Err(about("pacman.fault.extra", extra)),
        _ => return Err(about("pacman.fault.missing", first)),
    };
    if (is_level || is_seed) && !replay.presses.is_empty() {
        return Err(about("pacman.fault.late", first));
    }
    if is_level {
        replay.level =
            value.parse().ok().filter(|&level| level > 0).ok_or_else(|| about("pacman.fault.level", value))?;
    } else if is_seed {
        replay.seed = value.parse().map_err(|_| about("pacman.fault.seed", value))?;
    } else {
        let tick = first.parse().map_err(|_| about("pacman.fault.tick", first))?;
        let dir = DIRS.into_iter().find(|&dir| value.eq_ignore_ascii_case(dir_name(dir)));
        let dir = dir.ok_or_else(|| about("pacman.fault.direction", value))?;
        if let Some(last) = replay.presses.last().filter(|last| last.tick > tick) {
            return Err(fault("pacman.fault.order", [("tick", tick.to_string()), ("last", last.tick.to_string())]));
        }
        replay.presses.pop_if(|last| last.tick == tick);
        replay.presses.push(Cue { tick, dir: Some(dir) });
    }
    Ok(())
}

/// A replay, played to its end.
pub fn attempt_of(replay: &Replay) -> Attempt {
    let start = attempt::start(replay.level, replay.seed);
    let end = replay.presses.last().map_or(TAIL, |cue| cue.tick.saturating_add(cue.dir.map_or(0, |_| TAIL)));
    let presses: Vec<_> =
        replay.presses.iter().filter_map(|cue| Some(Press { tick: cue.tick, dir: cue.dir? })).collect();
    Attempt { now: seek::play_to(start.now, &presses, end.min(MAX_TICKS)), presses, ..start }
}

pub fn replay_of(attempt: &Attempt, end: u32) -> Replay {
    let played = attempt.presses.iter().take_while(|press| press.tick < end);
    let presses = played
        .map(|press| Cue { tick: press.tick, dir: Some(press.dir) })
        .chain([Cue { tick: end, dir: None }])
        .collect();
    Replay { level: attempt.first_level, seed: attempt.now.chance.seed, presses }
}
