//! Where a box and a line cross. If one of them can hold a digit only there, the rest of the other cannot hold it.

use super::{Step, eliminating, placing};
use crate::sudoku::candidates::{Candidates, places};
use crate::sudoku::grid::{Cells, Digit, Kind, only_cell, units_of_kind};

/// The kind of unit that confines the digit, and the kind that loses it.
pub type Crossings = [(Kind, Kind); 2];
/// A box confines the digit to one line.
pub const POINTING: Crossings = [(Kind::Box, Kind::Row), (Kind::Box, Kind::Column)];
/// A line confines the digit to one box.
pub const CLAIMING: Crossings = [(Kind::Row, Kind::Box), (Kind::Column, Kind::Box)];

struct Confinement {
    by: Kind,
    digit: Digit,
    losers: Cells,
}

pub fn locked(candidates: &Candidates, crossings: Crossings) -> Vec<Step> {
    confinements(candidates, crossings).iter().filter_map(|found| eliminating([(found.losers, found.digit)])).collect()
}

/// The digit is left one place in another unit of the confining kind, and goes there.
pub fn direct(candidates: &Candidates, crossings: Crossings) -> Vec<Step> {
    let mut steps = Vec::new();
    for Confinement { by, digit, losers } in confinements(candidates, crossings) {
        for unit in units_of_kind(candidates.rules, by).iter().filter(|unit| unit.cells & losers != 0) {
            steps.extend(only_cell(places(candidates, digit) & unit.cells & !losers).map(|cell| placing(cell, digit)));
        }
    }
    steps
}

fn confinements(candidates: &Candidates, crossings: Crossings) -> Vec<Confinement> {
    let mut found = Vec::new();
    for (by, across) in crossings {
        for base in units_of_kind(candidates.rules, by) {
            for digit in 1..=9 {
                let everywhere = places(candidates, digit);
                let homes = everywhere & base.cells;
                let cover = units_of_kind(candidates.rules, across).iter().find(|unit| homes & !unit.cells == 0);
                if let Some(cover) = cover.filter(|_| homes != 0) {
                    found.push(Confinement { by, digit, losers: everywhere & cover.cells & !base.cells });
                }
            }
        }
    }
    found
}
