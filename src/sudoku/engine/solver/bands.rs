//! The scalar solver's form of a classic grid.
//!
//! A *word* holds one digit's places in one band of three rows: nine bits to a row, and a spare bit above each row
//! that catches borrows and carries.

use crate::sudoku::grid::{CORE_CELLS, Digit, EMPTY, Grid};

/// The first cell of each row.
pub const FIRSTS: u32 = 1 | 1 << 10 | 1 << 20;
pub const SPARES: u32 = FIRSTS << 9;
pub const ROW: u32 = 0x1FF;
pub const BAND: u32 = FIRSTS * ROW;
/// The first cell of each three that a row shares with a box.
pub const TRIADS: u32 = FIRSTS * 0b001_001_001;

/// One position, by digit and band.
pub type Words = [[u32; 3]; 9];

/// The cells of each band that hold each value, with the empty ones first.
#[inline(always)]
pub fn holding(grid: &Grid) -> [[u32; 3]; 16] {
    let mut holding = [[0; 3]; 16];
    let mut left = BAND;
    for place in 0..27 {
        let bit = left & left.wrapping_neg();
        left &= left - 1;
        holding[usize::from(grid[place] % 16)][0] |= bit;
        holding[usize::from(grid[27 + place] % 16)][1] |= bit;
        holding[usize::from(grid[54 + place] % 16)][2] |= bit;
    }
    holding
}

/// The cells that each cell sees, with a band to each 32 bits.
pub static PEERS: [u128; 96] = {
    let (mut peers, mut bit) = ([0; 96], 0);
    while bit < 96 {
        let (band, row, column) = (bit / 32, bit % 32 / 10, bit % 32 % 10);
        let firsts = (BAND / ROW) as u128;
        let near = (ROW as u128) << (10 * row) | (firsts * 7) << (column / 3 * 3);
        peers[bit] = near << (32 * band) | (firsts | firsts << 32 | firsts << 64) << column;
        bit += 1;
    }
    peers
};

#[inline(always)]
pub fn filled_grid(words: &Words) -> [Digit; CORE_CELLS] {
    let mut grid = [EMPTY; _];
    for (words, digit) in words.iter().zip(1..) {
        for (cells, &word) in grid.as_chunks_mut::<27>().0.iter_mut().zip(words) {
            let column = |row: u32| (word >> (10 * row) | 1 << 8).trailing_zeros() as usize;
            (cells[column(0)], cells[9 + column(1)], cells[18 + column(2)]) = (digit, digit, digit);
        }
    }
    grid
}
