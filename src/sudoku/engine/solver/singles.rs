//! Places every single of a position, on whole layers at once.

use crate::sudoku::engine::candidates::{Candidates, once_and_twice, place, places};
use crate::sudoku::grid::{
    ALL_CELLS, CORE, Cell, Cells, Digit, FRAME, each_cell, is_empty, is_subset, just, only_cell, within,
};
use crate::sudoku::shape::{each_digit_of, units, units_touching};

/// A grid is solved when every need is met: each cell has a digit, and each unit has each digit.
#[derive(Clone, Copy)]
pub enum Need {
    Cell(Cell),
    /// A place for the digit in the unit of that index.
    Unit(usize, Digit),
}

/// Meets every need that has one way left, or returns one that has none. Without `naked`, cells' needs are left alone.
pub fn place_forced(position: &mut Candidates, naked: bool) -> Result<(), Need> {
    place_forced_since(position, naked, &[ALL_CELLS; _])
}

/// The same where these layers are known to hold no hidden single. Only the units that have changed since are searched.
pub fn place_forced_since(position: &mut Candidates, naked: bool, searched: &[Cells; FRAME]) -> Result<(), Need> {
    let settle = if position.shape.plan.side > CORE { settle::<true> } else { settle::<false> };
    settle(position, naked, *searched)
}

fn settle<const WIDE: bool>(position: &mut Candidates, naked: bool, mut searched: [Cells; FRAME]) -> Result<(), Need> {
    loop {
        if naked {
            place_naked_singles::<WIDE>(position)?;
        }
        let open = position.open;
        for (layer, digit) in each_digit_of(&position.shape).enumerate() {
            let changed = within::<WIDE>(searched[layer] ^ position.layers[layer]);
            if !is_empty(changed) {
                searched[layer] = position.layers[layer];
                let stale = if is_subset(changed, position.shape.cells) {
                    units_touching(&position.shape, changed)
                } else {
                    u64::MAX
                };
                place_hidden_singles::<WIDE>(position, digit, stale)?;
            }
        }
        if is_subset(open, position.open) {
            return Ok(());
        }
    }
}

fn place_naked_singles<const WIDE: bool>(position: &mut Candidates) -> Result<(), Need> {
    loop {
        let (once, twice) = once_and_twice::<WIDE>(position);
        if let Some(cell) = each_cell(within::<WIDE>(position.open) & !once).next() {
            return Err(Need::Cell(cell));
        }
        let singles = within::<WIDE>(position.open) & !twice;
        if is_empty(singles) {
            return Ok(());
        }
        for digit in each_digit_of(&position.shape) {
            // Read afresh each time: one single may take the last candidate of the next.
            while let Some(cell) = each_cell(places(position, digit) & singles).next() {
                place(position, cell, digit);
            }
        }
    }
}

/// `stale` has the units to search, as [`units_touching`] gives them.
fn place_hidden_singles<const WIDE: bool>(position: &mut Candidates, digit: Digit, mut stale: u64) -> Result<(), Need> {
    let (layer, mut index) = (usize::from(digit - 1), 0);
    // A unit that holds the digit needs no search. Beyond 64 units a bit stands for several.
    let exact = if units(&position.shape).len() <= 64 { u64::MAX } else { 0 };
    let mut met = exact & units_touching(&position.shape, within::<WIDE>(position.layers[layer] & !position.open));
    loop {
        index += (stale & !met).rotate_right(index as u32).trailing_zeros() as usize;
        let Some(unit) = units(&position.shape).get(index) else { return Ok(()) };
        let before = within::<WIDE>(position.layers[layer]);
        let homes = before & unit.cells;
        if is_empty(homes) {
            return Err(Need::Unit(index, digit));
        }
        if let Some(cell) = only_cell(homes & position.open) {
            place(position, cell, digit);
            met |= exact & units_touching(&position.shape, just(cell));
            stale |= units_touching(&position.shape, before & !position.layers[layer]);
        }
        index += 1;
    }
}
