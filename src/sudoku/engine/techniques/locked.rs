//! Digits that are locked into some cells of a unit: where a box and a line cross, or in as many cells as digits.

use super::{cell_sets, cells_with, eliminating, locks, marks_in};
use crate::sudoku::engine::candidates::{Candidates, places};
use crate::sudoku::engine::step::{Rating, Step, Technique};
use crate::sudoku::grid::{Kind, only_cell, units, units_of_kind};

/// The rating, and each kind of unit that confines the digit with the kind that loses it.
const POINTING: (Rating, [(Kind, Kind); 2]) = (26, [(Kind::Box, Kind::Row), (Kind::Box, Kind::Column)]);
const CLAIMING: (Rating, [(Kind, Kind); 2]) = (28, [(Kind::Row, Kind::Box), (Kind::Column, Kind::Box)]);
const DIRECT_POINTING: Rating = 17;
const DIRECT_CLAIMING: Rating = 19;
/// The ratings by size, from a pair.
const NAKED: [(Technique, Rating); 3] =
    [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)];
const HIDDEN: [(Technique, Rating); 3] =
    [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)];
const DIRECT: [Rating; 2] = [20, 25];

/// If a box or a line can hold a digit only where the two cross, the rest of the other cannot hold it.
pub fn crossing(candidates: &Candidates, technique: Technique) -> Vec<Step> {
    let (rating, kinds) = if technique == Technique::Pointing { POINTING } else { CLAIMING };
    let mut steps = Vec::new();
    for (by, across) in kinds {
        let covers = units_of_kind(candidates.rules, across);
        for &base in units_of_kind(candidates.rules, by) {
            for digit in (1..=9).filter(|&digit| places(candidates, digit) & base.cells != 0) {
                let homes = places(candidates, digit) & base.cells;
                let Some(&cover) = covers.iter().find(|unit| homes & !unit.cells == 0) else { continue };
                let losses = marks_in(candidates, cover.cells & !base.cells, 1 << digit);
                let Some(step) = eliminating(candidates, losses, homes, 1 << digit) else { continue };
                steps.push(Step { technique, rating, bases: vec![base], covers: vec![cover], ..step });
            }
        }
    }
    steps
}

/// The digit is left one place in another unit of the confining kind, and goes there.
pub fn direct_crossing(candidates: &Candidates, technique: Technique) -> Vec<Step> {
    let rating = if technique == Technique::Pointing { DIRECT_POINTING } else { DIRECT_CLAIMING };
    let mut steps = Vec::new();
    for step in crossing(candidates, technique) {
        let (base, cover, digit) = (step.bases[0], step.covers[0].cells, step.marks[0].1);
        for unit in units_of_kind(candidates.rules, base.kind) {
            let homes = places(candidates, digit) & unit.cells;
            if let Some(cell) = only_cell(homes & !cover).filter(|_| homes & cover != 0) {
                steps.push(Step { rating, place: vec![(cell, digit)], eliminate: Vec::new(), ..step.clone() });
            }
        }
    }
    steps
}

/// `size` cells can take only `size` digits, so the unit's other cells lose those digits.
pub fn naked(candidates: &Candidates, size: u32) -> Vec<Step> {
    let (mut steps, (technique, rating)) = (Vec::new(), NAKED[size as usize - 2]);
    let pool = candidates.open & !cells_with(candidates, 1);
    for &unit in units(candidates.rules) {
        for (cells, digits) in cell_sets(candidates, unit.cells & pool, size, 0, size) {
            let losses = marks_in(candidates, unit.cells & !cells, digits);
            let Some(step) = eliminating(candidates, losses, cells, digits) else { continue };
            steps.push(Step { technique, rating, bases: vec![unit], ..step });
        }
    }
    steps
}

/// `size` digits fit only `size` cells, so those cells lose their other digits.
pub fn hidden(candidates: &Candidates, size: u32) -> Vec<Step> {
    let (mut steps, (technique, rating)) = (Vec::new(), HIDDEN[size as usize - 2]);
    for &unit in units(candidates.rules) {
        let homes = candidates.layers.map(|layer| layer & candidates.open & unit.cells);
        for (layers, cells) in locks(&homes, size) {
            let digits = layers << 1;
            let Some(step) = eliminating(candidates, marks_in(candidates, cells, !digits), cells, digits) else {
                continue;
            };
            steps.push(Step { technique, rating, bases: vec![unit], ..step });
        }
    }
    steps
}

/// A hidden pair or triple leaves another digit one place in the same unit, and it goes there.
pub fn direct_hidden(candidates: &Candidates, size: u32) -> Vec<Step> {
    let (mut steps, rating) = (Vec::new(), DIRECT[size as usize - 2]);
    for step in hidden(candidates, size) {
        for &(_, digit) in &step.eliminate {
            if let Some(cell) = only_cell(places(candidates, digit) & step.bases[0].cells & !step.cells) {
                steps.push(Step { rating, place: vec![(cell, digit)], eliminate: Vec::new(), ..step.clone() });
            }
        }
    }
    steps
}
