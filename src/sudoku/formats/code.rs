//! A puzzle as the bits of a share code. The layout is a lasting format:
//!
//! - 1 bit, set under latin rules;
//! - 81 bits, set for each cell that has a given, in reading order;
//! - the givens in that order, three at a time. Each less one is a digit in base 9, the first the highest. Three take
//!   10 bits, and a last two or one take 7 or 4.

use crate::codec::bits::{self, Bits};
use crate::codec::text::Fault;
use crate::sudoku::grid::{EMPTY, Grid, Rules};
use crate::sudoku::rules::Puzzle;

fn width(givens: usize) -> u32 {
    3 * givens as u32 + 1
}

pub fn write(puzzle: &Puzzle) -> Bits {
    let mut bits = vec![puzzle.rules == Rules::Latin];
    bits.extend(puzzle.givens.map(|digit| digit != EMPTY));
    let givens: Vec<u8> = puzzle.givens.into_iter().filter(|&digit| digit != EMPTY).collect();
    for group in givens.chunks(3) {
        let value = group.iter().fold(0, |value, &digit| value * 9 + u64::from(digit - 1));
        bits::put(&mut bits, value, width(group.len()));
    }
    bits
}

pub fn read(mut bits: &[bool]) -> Result<(Grid, Rules), Fault> {
    let rules = if bits::take(&mut bits, 1)? == 1 { Rules::Latin } else { Rules::Classic };
    let given = bits.split_off(..81).ok_or_else(bits::unplayable)?;
    let cells: Vec<usize> = (0..81).filter(|&cell| given[cell]).collect();
    let (mut givens, mut excess) = ([EMPTY; 81], 0);
    for group in cells.chunks(3) {
        let mut value = bits::take(&mut bits, width(group.len()))?;
        for &cell in group.iter().rev() {
            (givens[cell], value) = ((value % 9) as u8 + 1, value / 9);
        }
        excess += value;
    }
    bits::end(bits)?;
    if excess > 0 || cells.len() == 81 {
        return Err(bits::unplayable());
    }
    Ok((givens, rules))
}
