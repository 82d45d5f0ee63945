//! Whether an assumption fails, found on whole layers at once and with no record of why. It picks the few
//! assumptions that are worth a trail.

use super::{all, listed};
use crate::sudoku::engine::candidates::{self, Candidates, once_and_twice};
use crate::sudoku::engine::step::Mark;
use crate::sudoku::grid::{Cells, each_cell, has_cell, units};

/// Whether a cell has no digit left, or a unit no place for a digit.
pub fn is_broken(position: &Candidates) -> bool {
    let lacks = |layer: &Cells| units(position.rules).iter().any(|unit| unit.cells & layer == 0);
    position.open & !once_and_twice(position).0 != 0 || position.layers.iter().any(lacks)
}

/// Whether placing a candidate ends in a contradiction, by singles and by assumptions up to `depth` deep.
pub fn fails(position: &Candidates, mark: Mark, depth: u8) -> bool {
    outcome(position, mark, depth).is_none()
}

fn outcome(before: &Candidates, (cell, digit): Mark, depth: u8) -> Option<Candidates> {
    let mut position = *before;
    candidates::place(&mut position, cell, digit);
    settle(&mut position, before.layers)?;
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
                (0..9).for_each(|layer| untried[layer] &= after.open | !after.layers[layer]);
            } else {
                let settled = position.layers;
                candidates::eliminate(&mut position, cell, digit);
                settle(&mut position, settled)?;
                progress = true;
            }
        }
    }
    Some(position)
}

/// Places every single, or gives `None` on a contradiction. Layers still as in `settled` hold no new hidden single.
fn settle(position: &mut Candidates, mut settled: [Cells; 9]) -> Option<()> {
    loop {
        let open = position.open;
        for (layer, digit) in (0..9).zip(1..) {
            let (once, twice) = once_and_twice(position);
            if position.open & !once != 0 {
                return None;
            }
            let cells = position.layers[layer];
            let mut singles = cells & !twice;
            if std::mem::replace(&mut settled[layer], cells) != cells {
                for unit in units(position.rules) {
                    let homes = cells & unit.cells;
                    singles |= if homes & homes.checked_sub(1)? == 0 { homes } else { 0 };
                }
            }
            for cell in each_cell(singles & position.open) {
                if !has_cell(position.layers[layer], cell) {
                    return None;
                }
                candidates::place(position, cell, digit);
            }
        }
        if open == position.open {
            return Some(());
        }
    }
}
