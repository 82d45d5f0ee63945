//! One digit across several lines: the X-Wing has two, the Swordfish three.

use super::{Step, eliminating, locks};
use crate::sudoku::candidates::{Candidates, places};
use crate::sudoku::grid::{Cells, Kind, Unit, each_cell, units_of_kind};

/// In `size` rows a digit fits only `size` columns, so the rest of those columns lose it. And the same, turned.
pub fn plain(candidates: &Candidates, size: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    for (along, across) in [(Kind::Row, Kind::Column), (Kind::Column, Kind::Row)] {
        let (bases, covers) = (units_of_kind(candidates.rules, along), units_of_kind(candidates.rules, across));
        for digit in 1..=9 {
            let homes = places(candidates, digit);
            let crossed: Vec<_> = bases.iter().map(|base| lines_through(covers, homes & base.cells)).collect();
            for lock in locks(&crossed, size) {
                let losers = homes & cells_of(covers, lock.members) & !cells_of(bases, lock.chosen.into());
                steps.extend(eliminating([(losers, digit)]));
            }
        }
    }
    steps
}

/// Which lines pass through these cells, as bits by index.
fn lines_through(lines: &[Unit], cells: Cells) -> u128 {
    lines.iter().rev().fold(0, |bits, line| bits << 1 | u128::from(line.cells & cells != 0))
}

fn cells_of(lines: &[Unit], which: u128) -> Cells {
    each_cell(which).fold(0, |cells, index| cells | lines[index].cells)
}
