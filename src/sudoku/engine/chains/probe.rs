//! Whether an assumption fails, found on whole layers at once and with no record of why. It picks the few
//! assumptions that are worth a trail.

use super::{all, listed};
use crate::sudoku::engine::candidates::{self, Candidates, once_and_twice};
use crate::sudoku::engine::solver;
use crate::sudoku::engine::step::Mark;
use crate::sudoku::grid::{Cells, FRAME, has_cell, is_subset, meet};
use crate::sudoku::shape::units;

/// Whether a cell has no digit left, or a unit no place for a digit.
pub fn is_broken(position: &Candidates) -> bool {
    let lacks = |layer: &Cells| units(&position.shape).iter().any(|unit| !meet(unit.cells, *layer));
    !is_subset(position.open, once_and_twice::<true>(position).0)
        || position.layers[..position.shape.plan.side].iter().any(lacks)
}

/// Whether placing a candidate ends in a contradiction, by singles and by assumptions up to `depth` deep.
pub fn fails(position: &Candidates, mark: Mark, depth: u8) -> bool {
    outcome(position, mark, depth).is_none()
}

fn outcome(before: &Candidates, (cell, digit): Mark, depth: u8) -> Option<Candidates> {
    let mut position = before.clone();
    candidates::place(&mut position, cell, digit);
    solver::place_forced_since(&mut position, true, &before.layers).ok()?;
    let mut progress = depth > 0;
    while std::mem::take(&mut progress) {
        // What follows from an assumption that stands cannot fail either.
        let mut untried = all(&position);
        for (cell, digit) in listed(&untried) {
            let layer = usize::from(digit - 1);
            if !has_cell(untried[layer] & position.layers[layer] & position.open, cell) {
                continue;
            }
            if let Some(after) = outcome(&position, (cell, digit), depth - 1) {
                (0..FRAME).for_each(|layer| untried[layer] &= after.open | !after.layers[layer]);
            } else {
                let settled = position.layers;
                candidates::eliminate(&mut position, cell, digit);
                solver::place_forced_since(&mut position, true, &settled).ok()?;
                progress = true;
            }
        }
    }
    Some(position)
}
