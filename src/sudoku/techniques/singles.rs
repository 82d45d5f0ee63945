//! One digit, one cell.

use super::{Step, placing};
use crate::sudoku::candidates::{Candidates, digits_at, once_and_twice, places};
use crate::sudoku::grid::{Cells, Kind, each_cell, each_digit, only_cell, units, units_of_kind};

/// The last empty cell of a unit takes the last digit.
pub fn full_house(candidates: &Candidates) -> Vec<Step> {
    let (_, twice) = once_and_twice(candidates);
    let last_cells = units(candidates.rules).iter().filter_map(|unit| only_cell(unit.cells & candidates.open));
    lone_candidates(candidates, last_cells.fold(0, |cells, cell| cells | 1 << cell) & !twice)
}

/// A digit has one place left in a unit of these kinds.
pub fn hidden_single(candidates: &Candidates, kinds: &[Kind]) -> Vec<Step> {
    let mut steps = Vec::new();
    for unit in kinds.iter().flat_map(|&kind| units_of_kind(candidates.rules, kind)) {
        for digit in 1..=9 {
            steps.extend(only_cell(places(candidates, digit) & unit.cells).map(|cell| placing(cell, digit)));
        }
    }
    steps
}

/// A cell has one candidate left.
pub fn naked_single(candidates: &Candidates) -> Vec<Step> {
    let (_, twice) = once_and_twice(candidates);
    lone_candidates(candidates, candidates.open & !twice)
}

fn lone_candidates(candidates: &Candidates, cells: Cells) -> Vec<Step> {
    let fill = |cell| each_digit(digits_at(candidates, cell)).map(move |digit| placing(cell, digit));
    each_cell(cells).flat_map(fill).collect()
}
