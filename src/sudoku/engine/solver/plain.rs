//! The lanes with no vector instructions: four to a 64-bit integer.

#[allow(clippy::duplicate_mod, reason = "each path compiles the sweep with its own vector type")]
#[path = "sweep.rs"]
mod sweep;

use super::{Verdict, lanes};
use crate::sudoku::grid::Grid;

type Vector = u64;
const WIDTH: usize = 4;

pub fn judge(grids: &[&Grid], verdicts: &mut [Verdict]) {
    lanes::judge::<8>(grids, verdicts, sweep::sweep);
}

#[inline(always)]
fn load(words: &[u16], at: usize) -> Vector {
    let lane = |nth: usize| u64::from(words[at + nth]) << (16 * nth);
    lane(0) | lane(1) | lane(2) | lane(3)
}

#[inline(always)]
fn store(words: &mut [u16], at: usize, vector: Vector) {
    let lane = |nth: usize| (vector >> (16 * nth)) as u16;
    words[at..at + WIDTH].copy_from_slice(&[lane(0), lane(1), lane(2), lane(3)]);
}

#[inline(always)]
fn splat(word: u16) -> Vector {
    u64::from(word) * 0x0001_0001_0001_0001
}

/// A shift carries bits from one lane into the next. The sweep masks them off, as it does those of its own lane.
#[inline(always)]
fn up<const BITS: u32>(a: Vector) -> Vector {
    a << BITS
}

#[inline(always)]
fn down<const BITS: u32>(a: Vector) -> Vector {
    a >> BITS
}

#[inline(always)]
fn without(a: Vector, b: Vector) -> Vector {
    a & !b
}

#[inline(always)]
fn and(a: Vector, b: Vector) -> Vector {
    a & b
}

#[inline(always)]
fn or(a: Vector, b: Vector) -> Vector {
    a | b
}

#[inline(always)]
fn xor(a: Vector, b: Vector) -> Vector {
    a ^ b
}
