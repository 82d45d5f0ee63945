//! Some cells of a unit and as many digits, which belong to each other.

use super::{Step, eliminating, locks, placing};
use crate::sudoku::candidates::{Candidates, digits_at, places};
use crate::sudoku::grid::{ALL_DIGITS, Cells, Digits, Unit, each_cell, each_digit, only_cell, units};

/// `size` cells can take only `size` digits, so the unit's other cells lose those digits.
pub fn naked(candidates: &Candidates, size: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    for unit in units(candidates.rules) {
        let open: Vec<_> = each_cell(unit.cells & candidates.open).collect();
        let options: Vec<u128> = open.iter().map(|&cell| digits_at(candidates, cell).into()).collect();
        for lock in locks(&options, size) {
            let others = each_cell(lock.chosen.into()).fold(unit.cells, |cells, index| cells & !(1 << open[index]));
            let digits = each_digit(lock.members as Digits);
            steps.extend(eliminating(digits.map(|digit| (places(candidates, digit) & others, digit))));
        }
    }
    steps
}

/// `size` digits fit only `size` cells, so those cells lose their other digits.
pub fn hidden(candidates: &Candidates, size: u32) -> Vec<Step> {
    let clear = |(_, cells, others): (&Unit, Cells, Digits)| {
        eliminating(each_digit(others).map(|digit| (places(candidates, digit) & cells, digit)))
    };
    hidden_sets(candidates, size).filter_map(clear).collect()
}

/// A hidden set leaves another digit one place in the same unit, and it goes there.
pub fn direct_hidden(candidates: &Candidates, size: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    for (unit, cells, others) in hidden_sets(candidates, size) {
        for digit in each_digit(others).filter(|&digit| places(candidates, digit) & cells != 0) {
            steps.extend(only_cell(places(candidates, digit) & unit.cells & !cells).map(|cell| placing(cell, digit)));
        }
    }
    steps
}

/// Each hidden set's unit, its cells, and the digits that are not part of it.
fn hidden_sets(candidates: &Candidates, size: u32) -> impl Iterator<Item = (&'static Unit, Cells, Digits)> {
    units(candidates.rules).iter().flat_map(move |unit| {
        let homes = candidates.layers.map(|layer| layer & candidates.open & unit.cells);
        locks(&homes, size).into_iter().map(move |lock| (unit, lock.members, ALL_DIGITS & !(lock.chosen << 1)))
    })
}
