//! What the fast solvers of classic grids have in common: their guess and their verdict.

use crate::sudoku::grid::{CORE_CELLS, Digit};

/// Few of the hardest puzzles need so many guesses, but a sparse, impossible grid can need millions.
pub const MOST_GUESSES: u32 = 1_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Impossible,
    /// Without a guess, singles, pointing and claiming were enough.
    Unique {
        solution: [Digit; CORE_CELLS],
        guessed: bool,
    },
    Several,
    GaveUp,
}

/// An array of an expression's value for each index. It is written out, which a build for size would not do for a loop.
macro_rules! written_out {
    ($index:ident in [$($value:literal),*] => $body:expr) => { [$({ let $index: usize = $value; $body }),*] };
}

macro_rules! each_of_three {
    ($index:ident => $body:expr) => { $crate::sudoku::engine::solver::guessing::written_out!($index in [0, 1, 2] => $body) };
}

macro_rules! each_of_nine {
    ($index:ident => $body:expr) => {
        $crate::sudoku::engine::solver::guessing::written_out!($index in [0, 1, 2, 3, 4, 5, 6, 7, 8] => $body)
    };
}

pub(super) use {each_of_nine, each_of_three, written_out};

/// The bit, counting 32 to a word, of the cell with two candidates that sees most open cells, or failing that of any open cell.
#[inline(always)]
pub fn best_cell(open: [u32; 3], crowded: [u32; 3], peers: &[u128; 96]) -> usize {
    let joined = |words: [u32; 3]| u128::from(words[0]) | u128::from(words[1]) << 32 | u128::from(words[2]) << 64;
    let (all_open, pairs) = (joined(open), joined(open) & !joined(crowded));
    let (mut choices, mut best) = (if pairs == 0 { all_open } else { pairs }, 0);
    while choices != 0 {
        let bit = choices.trailing_zeros();
        choices &= choices - 1;
        best = best.max((all_open & peers[bit as usize]).count_ones() << 8 | bit);
    }
    best as usize % 128
}
