//! A replay as the bits of a share code. The layout is a lasting format:
//!
//! | Field | Bits |
//! |---|---|
//! | the first level, less 1 | a `bits` number |
//! | the seed | 6 for its width less 1, then that many |
//! | the count of presses | a `bits` number |
//! | `k` | 3 |
//! | each press | a gap, then 2 for up, left, down or right |
//! | the end | a gap |
//!
//! A gap counts the ticks played with no press since the last one, or since the start. It is a [`bits::put_count`],
//! and the writer takes the `k` that gives the shortest code.

use super::text::{Cue, Replay};
use crate::codec::bits::{self, Bits, put, put_count, put_number, take, take_count, take_number};
use crate::codec::text::Fault;
use crate::pacman::attempt::{Attempt, MAX_TICKS};
use crate::pacman::maze::DIRS;

/// The first `end` ticks of a game.
pub fn write(attempt: &Attempt, end: u32) -> Bits {
    let presses = &attempt.presses[..attempt.presses.partition_point(|press| press.tick < end)];
    let seed = attempt.now.chance.seed;
    let (width, mut shortest) = ((seed | 1).ilog2() + 1, Bits::new());
    for k in 0..8 {
        let (mut bits, mut next) = (Bits::new(), 0);
        put_number(&mut bits, (attempt.first_level - 1).into());
        put(&mut bits, (width - 1).into(), 6);
        put(&mut bits, seed, width);
        put_number(&mut bits, presses.len() as u64);
        put(&mut bits, k.into(), 3);
        for press in presses {
            put_count(&mut bits, (press.tick - next).into(), k);
            put(&mut bits, press.dir as u64, 2);
            next = press.tick + 1;
        }
        put_count(&mut bits, (end - next).into(), k);
        if k == 0 || bits.len() < shortest.len() {
            shortest = bits;
        }
    }
    shortest
}

pub fn read(mut bits: &[bool]) -> Result<Replay, Fault> {
    let bits = &mut bits;
    let level = u32::try_from(take_number(bits)?.saturating_add(1)).map_err(|_| bits::unplayable())?;
    let width = take(bits, 6)? as u32 + 1;
    let (seed, count, k) = (take(bits, width)?, take_number(bits)?, take(bits, 3)? as u32);
    let (mut presses, mut next) = (Vec::new(), 0);
    for _ in 0..count {
        let tick = take_tick(bits, next, k)?;
        presses.push(Cue { tick, dir: Some(DIRS[take(bits, 2)? as usize]) });
        next = tick + 1;
    }
    let end = take_tick(bits, next, k)?;
    presses.push(Cue { tick: end, dir: None });
    let replay = Replay { level, seed, presses };
    bits::end(bits)?;
    if super::text::attempt_of(&replay).now.ticks == end { Ok(replay) } else { Err(bits::unplayable()) }
}

/// The tick that lies a gap after `from`.
fn take_tick(bits: &mut &[bool], from: u32, k: u32) -> Result<u32, Fault> {
    let tick = u64::from(from) + take_count(bits, k)?;
    if tick <= MAX_TICKS.into() { Ok(tick as u32) } else { Err(bits::unplayable()) }
}
