//! Some cells of a unit and as many digits, which belong to each other.

use super::{cell_sets, cells_with, eliminating, locks, marks_in};
use crate::sudoku::engine::candidates::{Candidates, places};
use crate::sudoku::engine::step::{Rating, Step, Technique};
use crate::sudoku::grid::{only_cell, units};

/// The ratings by size, from a pair.
const NAKED: [(Technique, Rating); 3] =
    [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)];
const HIDDEN: [(Technique, Rating); 3] =
    [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)];
const DIRECT: [Rating; 2] = [20, 25];

/// `size` cells can take only `size` digits, so the unit's other cells lose those digits.
pub fn naked(candidates: &Candidates, size: u32) -> Vec<Step> {
    let (mut steps, (technique, rating)) = (Vec::new(), NAKED[size as usize - 2]);
    let pool = candidates.open & !cells_with(candidates, 1);
    for &unit in units(candidates.rules) {
        for (cells, digits) in cell_sets(candidates, unit.cells & pool, size, 0, size) {
            let losses = marks_in(candidates, unit.cells & !cells, digits);
            if let Some(step) = eliminating(candidates, losses, cells, digits) {
                steps.push(Step { technique, rating, bases: vec![unit], ..step });
            }
        }
    }
    steps
}

/// `size` digits fit only `size` cells, so those cells lose their other digits.
pub fn hidden(candidates: &Candidates, size: u32) -> Vec<Step> {
    let (mut steps, (technique, rating)) = (Vec::new(), HIDDEN[size as usize - 2]);
    for &unit in units(candidates.rules) {
        let homes = candidates.layers.map(|layer| layer & candidates.open & unit.cells);
        for lock in locks(&homes, size) {
            let (cells, digits) = (lock.members, lock.chosen << 1);
            if let Some(step) = eliminating(candidates, marks_in(candidates, cells, !digits), cells, digits) {
                steps.push(Step { technique, rating, bases: vec![unit], ..step });
            }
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
