//! Counts solutions by search, on one 81-bit word for each digit.
//!
//! A grid is solved when every *need* is met: each cell has a digit, and each unit has each digit. The search meets
//! the needs that have one way left, then tries each way of the most pressing need on a copy of the position.
//!
//! A need presses harder the fewer ways it has and the more dead ends it has caused. That second part is what answers
//! a sparse, impossible grid at once: the search goes straight back to the contradiction, instead of meeting it again
//! under millions of unrelated guesses.

use crate::random::{self, RandGenerator};
use crate::sudoku::engine::candidates::{self, Candidates, digits_at, once_and_twice, place, places};
use crate::sudoku::grid::{Cell, Digit, EMPTY, Grid, Rules, each_cell, each_digit, has_cell, only_cell, units};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solutions {
    /// How many solutions there are, up to the limit that was asked.
    pub count: u64,
    pub first: Option<Grid>,
}

#[derive(Clone, Copy)]
pub enum Need {
    Cell(Cell),
    /// A place for the digit in the unit of that index.
    Unit(usize, Digit),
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
pub fn solve(grid: &Grid, rules: Rules, limit: u64) -> Solutions {
    let mut search = new_search(limit, None);
    if let Some(start) = candidates::of_grid(grid, rules) {
        explore(&mut search, start);
    }
    search.found
}

/// A full, valid grid.
pub fn random_solution(rules: Rules, chance: &RandGenerator) -> Grid {
    let mut search = new_search(1, Some(chance));
    explore(&mut search, candidates::blank(rules));
    search.found.first.expect("the empty grid has solutions")
}

fn new_search(limit: u64, chance: Option<&RandGenerator>) -> Search<'_> {
    Search { limit, found: Solutions { count: 0, first: None }, blame: [1; _], most_blame: 1, chance }
}

fn explore(search: &mut Search, mut position: Candidates) {
    if search.found.count >= search.limit {
        return;
    }
    if let Err(unmet) = place_forced(&mut position, true) {
        search.blame[slot(unmet)] += 1;
        search.most_blame = search.most_blame.max(search.blame[slot(unmet)]);
        return;
    }
    let Some(need) = most_pressing(search, &position) else {
        search.found.count += 1;
        search.found.first.get_or_insert_with(|| filled_grid(&position));
        return;
    };
    let (mut ways, count) = ways_to_meet(&position, need);
    if let Some(chance) = search.chance {
        random::shuffle(chance, &mut ways[..count]);
    }
    for &(cell, digit) in &ways[..count] {
        let mut guess = position;
        place(&mut guess, cell, digit);
        explore(search, guess);
    }
}

/// Meets every need that has one way left, or returns one that has none. Without `naked`, cells' needs are left alone.
pub fn place_forced(position: &mut Candidates, naked: bool) -> Result<(), Need> {
    // A layer that has not changed since it was last searched holds no new hidden single.
    let mut searched = [0; 9];
    loop {
        if naked {
            place_naked_singles(position)?;
        }
        let open = position.open;
        for (layer, digit) in (1..=9).enumerate() {
            if searched[layer] != position.layers[layer] || searched[layer] == 0 {
                searched[layer] = position.layers[layer];
                place_hidden_singles(position, digit)?;
            }
        }
        if position.open == open {
            return Ok(());
        }
    }
}

fn place_naked_singles(position: &mut Candidates) -> Result<(), Need> {
    loop {
        let (once, twice) = once_and_twice(position);
        if let Some(cell) = each_cell(position.open & !once).next() {
            return Err(Need::Cell(cell));
        }
        let singles = position.open & !twice;
        if singles == 0 {
            return Ok(());
        }
        for digit in 1..=9 {
            // Read afresh each time: one single may take the last candidate of the next.
            while let Some(cell) = each_cell(places(position, digit) & singles).next() {
                place(position, cell, digit);
            }
        }
    }
}

fn place_hidden_singles(position: &mut Candidates, digit: Digit) -> Result<(), Need> {
    for (index, unit) in units(position.rules).iter().enumerate() {
        let homes = position.layers[usize::from(digit - 1)] & unit.cells;
        if homes == 0 {
            return Err(Need::Unit(index, digit));
        }
        if let Some(cell) = only_cell(homes & position.open) {
            place(position, cell, digit);
        }
    }
    Ok(())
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
    for cell in each_cell(position.open) {
        if consider(Need::Cell(cell), digits_at(position, cell).count_ones()) {
            return best;
        }
    }
    for digit in 1..=9 {
        for (index, unit) in units(position.rules).iter().enumerate() {
            let homes = places(position, digit) & unit.cells;
            if homes != 0 && consider(Need::Unit(index, digit), homes.count_ones()) {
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
            each_cell(places(position, digit) & units(position.rules)[index].cells).for_each(|cell| add(cell, digit));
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

fn filled_grid(position: &Candidates) -> Grid {
    std::array::from_fn(|cell| position.layers.iter().take_while(|&&layer| !has_cell(layer, cell)).count() as Digit + 1)
}
