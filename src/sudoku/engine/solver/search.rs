//! Counts solutions by search, on one set of cells for each digit. It takes classic and latin grids.
//!
//! The search meets each [`Need`] that has one way left, then tries each way of the most pressing need on a copy of the
//! position.
//!
//! A need presses harder the fewer ways it has and the more dead ends it has caused. That second part is what answers
//! a sparse, impossible grid at once: the search goes straight back to the contradiction, instead of meeting it again
//! under millions of unrelated guesses.

use super::singles::{Need, place_forced_since};
use crate::random::{self, RandGenerator};
use crate::sudoku::engine::candidates::{self, Candidates, digits_at, place, places};
use crate::sudoku::grid::{
    ALL_CELLS, Cell, Cells, Digit, EMPTY, FRAME, Grid, NO_CELLS, each_cell, each_digit, folded, just,
};
use crate::sudoku::shape::{Shape, each_digit_of, units};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solutions {
    /// How many solutions there are, up to the limit that was asked.
    pub count: u64,
    pub first: Option<Grid>,
}

struct Search<'a> {
    limit: u64,
    found: Solutions,
    /// For each need, one more than the dead ends it has caused.
    blame: [u64; 81 + 27 * 9],
    most_blame: u64,
    /// Shuffles the order in which ways are tried.
    chance: Option<&'a RandGenerator>,
}

/// Counts a grid's solutions, and stops at `limit`.
pub fn solve(grid: &Grid, shape: &Shape, limit: u64) -> Solutions {
    let mut search = new_search(limit, None);
    if let Some(mut start) = candidates::of_grid(grid, shape) {
        explore(&mut search, &mut start, &[ALL_CELLS; _]);
    }
    search.found
}

/// A full, valid grid.
pub fn random_solution(shape: &Shape, chance: &RandGenerator) -> Option<Grid> {
    let mut search = new_search(1, Some(chance));
    explore(&mut search, &mut candidates::blank(shape), &[ALL_CELLS; _]);
    search.found.first
}

fn new_search(limit: u64, chance: Option<&RandGenerator>) -> Search<'_> {
    Search { limit, found: Solutions { count: 0, first: None }, blame: [1; _], most_blame: 1, chance }
}

/// `searched` has the layers before the last guess.
fn explore(search: &mut Search, position: &mut Candidates, searched: &[Cells; FRAME]) {
    if search.found.count >= search.limit {
        return;
    }
    if let Err(unmet) = place_forced_since(position, true, searched) {
        search.blame[slot(unmet)] += 1;
        search.most_blame = search.most_blame.max(search.blame[slot(unmet)]);
        return;
    }
    let Some(need) = most_pressing(search, position) else {
        search.found.count += 1;
        search.found.first.get_or_insert_with(|| candidates::filled(position));
        return;
    };
    let (mut ways, count) = ways_to_meet(position, need);
    if let Some(chance) = search.chance {
        random::shuffle(chance, &mut ways[..count]);
    }
    for &(cell, digit) in &ways[..count] {
        let mut guess = position.clone();
        place(&mut guess, cell, digit);
        explore(search, &mut guess, &position.layers);
    }
}

/// The unmet need with the fewest ways for each dead end that it has caused, or `None` where the grid is full.
fn most_pressing(search: &Search, position: &Candidates) -> Option<Need> {
    let mut best = None;
    let (mut best_ways, mut best_blame) = (1, 0);
    let mut consider = |need: Need, ways: u32| {
        let (ways, blame) = (u64::from(ways), search.blame[slot(need)]);
        if ways * best_blame < best_ways * blame {
            (best, best_ways, best_blame) = (Some(need), ways, blame);
        }
        // No need has fewer than two ways by now, so this one cannot be beaten.
        best_ways == 2 && best_blame == search.most_blame
    };
    // The count of each cell's candidates, a bit of it to each set.
    let mut counts = [0; 4];
    for layer in candidates::layers(position) {
        counts.iter_mut().fold(*layer.low(), |carry, bits| std::mem::replace(bits, *bits ^ carry) & carry);
    }
    // Until there has been a dead end, only the first of the cells with the fewest candidates can win.
    let fewest = |cells: u128, bits: &u128| if cells & !bits == 0 { cells } else { cells & !bits };
    let cells = match search.most_blame {
        1 => {
            each_cell(Cells::new(counts.iter().rev().fold(*position.open.low(), fewest))).next().map_or(NO_CELLS, just)
        }
        _ => position.open,
    };
    for cell in each_cell(cells) {
        if consider(Need::Cell(cell), counts.iter().rev().fold(0, |count, bits| count << 1 | (bits >> cell) as u32 & 1))
        {
            return best;
        }
    }
    for digit in each_digit_of(&position.shape) {
        let places = *places(position, digit).low();
        for (index, unit) in units(&position.shape).iter().enumerate().filter(|_| places != 0) {
            // No two cells of a unit fall together in the fold. A need that is met counts as having ways without end.
            let homes = folded(Cells::new(places & unit.cells.low())).count_ones();
            if consider(Need::Unit(index, digit), homes.wrapping_sub(1).saturating_add(1)) {
                return best;
            }
        }
    }
    best
}

/// The placements that would meet a need, and how many there are.
fn ways_to_meet(position: &Candidates, need: Need) -> ([(Cell, Digit); 9], usize) {
    let (mut ways, mut count) = ([(0, EMPTY); 9], 0);
    let mut add = |cell, digit| {
        ways[count] = (cell, digit);
        count += 1;
    };
    match need {
        Need::Cell(cell) => each_digit(digits_at(position, cell)).for_each(|digit| add(cell, digit)),
        Need::Unit(index, digit) => {
            each_cell(places(position, digit) & units(&position.shape)[index].cells).for_each(|cell| add(cell, digit));
        }
    }
    (ways, count)
}

fn slot(need: Need) -> usize {
    match need {
        Need::Cell(cell) => cell,
        Need::Unit(index, digit) => 81 + index * 9 + usize::from(digit - 1),
    }
}
