//! Searches one classic puzzle with no vector instructions.
//!
//! It makes the deductions of the lanes' sweep, but only for the digits that have lost a place since their last turn.

use super::bands::{self, BAND, FIRSTS, PEERS, ROW, SPARES, TRIADS, Words};
use super::guessing::{MOST_GUESSES, Verdict, best_cell, each_of_nine, each_of_three};
use crate::sudoku::grid::{EMPTY, Grid};

#[derive(Clone, Copy)]
struct Position {
    /// Where each digit may yet go. A cell that another digit has just taken is only dropped on this one's turn.
    free: Words,
    placed: Words,
    /// For each band, the cells with no digit, and those of them with one candidate.
    open: [u32; 3],
    forced: [u32; 3],
    /// A bit for each digit that is due a turn.
    stale: u32,
}

/// For each set of a band's triads, the cells of those that are part of some way to give each row its own box.
static LOCKED: [u32; 512] = {
    const WAYS: [[u32; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let (mut table, mut nth) = ([0; 512], 0);
    while nth < 512 * WAYS.len() {
        let (set, [top, middle, bottom]) = (nth % 512, WAYS[nth / 512]);
        let way = 7 << (3 * top) | 7 << (10 + 3 * middle) | 7 << (20 + 3 * bottom);
        if triads(way) & !set == 0 {
            table[set] |= way;
        }
        nth += 1;
    }
    table
};

pub fn judge(grid: &Grid) -> Verdict {
    let (mut position, mut untried) = (begin(grid), Vec::new());
    let (mut guesses, mut verdict) = (0, Verdict::Impossible);
    loop {
        if settle(&mut position).is_some() {
            if position.open != [0; 3] {
                if guesses == MOST_GUESSES {
                    return Verdict::GaveUp;
                }
                guesses += 1;
                let other_side = untried.len();
                untried.push(position);
                guess(&mut position, &mut untried[other_side]);
                continue;
            }
            if verdict != Verdict::Impossible {
                return Verdict::Several;
            }
            verdict = Verdict::Unique { solution: bands::filled_grid(&position.placed), guessed: guesses > 0 };
        }
        let Some(next) = untried.pop() else { return verdict };
        position = next;
    }
}

fn begin(grid: &Grid) -> Position {
    let holding = bands::holding(grid);
    let (empty, mut free) = (holding[usize::from(EMPTY)], [[0; 3]; 9]);
    for (free, clues) in free.iter_mut().zip(&holding[1..]) {
        let seen = columns(clues[0] | clues[1] | clues[2]) * FIRSTS;
        each_of_three!(band => free[band] = clues[band] | empty[band] & !seen);
    }
    Position { free, placed: [[0; 3]; 9], open: [BAND; 3], forced: empty.map(|empty| BAND & !empty), stale: ROW }
}

/// Gives a cell its first candidate in one copy of a position, and takes that candidate away in the other.
fn guess(with: &mut Position, without: &mut Position) {
    let mut crowded = [0; 3];
    for (band, crowded) in crowded.iter_mut().enumerate() {
        let (mut once, mut twice) = (0, 0);
        for word in with.free.iter().map(|words| words[band]) {
            (once, twice, *crowded) = (once | word, twice | once & word, *crowded | twice & word);
        }
    }
    let bit = best_cell(with.open, crowded, &PEERS);
    let (band, cell, mut digits) = (bit / 32, 1 << (bit % 32), 0_u32);
    for (digit, words) in with.free.iter_mut().enumerate() {
        digits |= u32::from(words[band] & cell != 0) << digit;
        words[band] &= !cell;
    }
    let first = digits.trailing_zeros() as usize;
    with.free[first][band] |= cell;
    without.free[first][band] &= !cell;
    (with.forced[band], without.forced[band]) = (cell, cell & !crowded[band]);
    (with.stale, without.stale) = (digits, digits);
}

/// Applies naked singles, hidden singles, pointing and claiming until nothing changes. `None` at a dead end.
#[inline(always)]
fn settle(position: &mut Position) -> Option<()> {
    let (mut open, mut stale) = (position.open, position.stale);
    while stale != 0 {
        let (before, mut due) = (open, std::mem::take(&mut stale));
        while due != 0 {
            let digit = due.trailing_zeros() as usize;
            due &= due - 1;
            stale |= u32::from(take_turn(position, &mut open, digit)?) << digit;
        }
        let (mut starved, mut news) = (0, [0; 3]);
        each_of_three!(band => {
            let (mut once, mut twice) = (0, 0);
            each_of_nine!(digit => {
                let word = position.free[digit][band];
                (once, twice) = (once | word, twice | once & word);
            });
            starved |= open[band] & !once;
            position.forced[band] = open[band] & !twice;
            news[band] = position.forced[band] | before[band] ^ open[band];
        });
        if starved != 0 {
            return None;
        }
        each_of_nine!(digit => {
            let [top, middle, bottom] = position.free[digit];
            stale |= u32::from(top & news[0] | middle & news[1] | bottom & news[2] != 0) << digit;
        });
    }
    position.open = open;
    Some(())
}

/// Narrows one digit's three words, and places it where it is alone in a row. Says whether it needs another turn.
#[inline(always)]
fn take_turn(position: &mut Position, open: &mut [u32; 3], digit: usize) -> Option<bool> {
    let (free, placed, mut words) = (&mut position.free[digit], &mut position.placed[digit], [0; 3]);
    each_of_three!(band => {
        let word = naked(free[band] & open[band], position.forced[band]) | placed[band];
        words[band] = word & LOCKED[triads(word)];
    });
    if words[0].min(words[1]).min(words[2]) == 0 {
        return None;
    }
    // In a stack, the three bands must hold the digit in three different columns.
    let held = columns(words[0]) | columns(words[1]) << 10 | columns(words[2]) << 20;
    let (once, twice) = (next_column(held), next_column(next_column(held)));
    let allowed = next_row(once & next_row(twice) | twice & next_row(once));
    each_of_three!(band => {
        let word = words[band] & ((allowed >> (10 * band) & ROW) * FIRSTS);
        let alone = word & !whole_rows((word & ((word | SPARES) - FIRSTS)) + BAND);
        (free[band], placed[band], open[band]) = (word ^ alone, alone, open[band] & !alone);
    });
    Some(held & !allowed != 0)
}

/// A row with a forced cell keeps that cell alone. If it has two, the second is left with no digit.
#[inline(always)]
fn naked(word: u32, forced: u32) -> u32 {
    let lowered = (word & forced | SPARES) - FIRSTS;
    word & !whole_rows(lowered) | word & forced & !lowered
}

/// A bit for each triad that has a cell of the word. The product lays the three rows between one another.
#[inline(always)]
const fn triads(word: u32) -> usize {
    (((word | word >> 1 | word >> 2) & TRIADS).wrapping_mul(1 | 1 << 9 | 1 << 18) >> 18 & ROW) as usize
}

/// All the cells of the rows whose spare bit is set.
#[inline(always)]
fn whole_rows(word: u32) -> u32 {
    (word & SPARES) - ((word & SPARES) >> 9)
}

#[inline(always)]
fn columns(word: u32) -> u32 {
    (word | word >> 10 | word >> 20) & ROW
}

/// The result has stray bits above the third row.
#[inline(always)]
fn next_row(word: u32) -> u32 {
    word >> 10 | word << 20
}

/// Turns the three columns within each box.
#[inline(always)]
fn next_column(word: u32) -> u32 {
    word >> 1 & (TRIADS * 0b011) | word << 2 & (TRIADS * 0b100)
}
