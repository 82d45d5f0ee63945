//! Where each digit can still go. The solver and the human techniques both work on this.

use crate::sudoku::grid::{
    CELLS, Cell, Cells, Digit, Digits, EMPTY, FRAME, Grid, NO_CELLS, each_cell, has_cell, just, within,
};
use crate::sudoku::shape::{Shape, peers, span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    pub shape: Shape,
    /// The cells not yet filled.
    pub open: Cells,
    /// For each digit from 1, the cells that hold it or still may. A digit that the shape lacks has none.
    pub layers: [Cells; FRAME],
}

pub fn blank(shape: &Shape) -> Candidates {
    let layers = std::array::from_fn(|layer| if layer < shape.plan.side { shape.cells } else { NO_CELLS });
    let mut candidates = Candidates { shape: shape.clone(), open: shape.cells, layers };
    shape.plan.barred.iter().for_each(|&(cell, digit)| eliminate(&mut candidates, cell, digit));
    candidates
}

/// The candidates that a grid's digits leave, or `None` where two of them clash.
pub fn of_grid(grid: &Grid, shape: &Shape) -> Option<Candidates> {
    let mut candidates = blank(shape);
    for (cell, &digit) in grid[..span(shape.plan.side)].iter().enumerate().filter(|&(_, &digit)| digit != EMPTY) {
        if !has_cell(places(&candidates, digit), cell) {
            return None;
        }
        place(&mut candidates, cell, digit);
    }
    Some(candidates)
}

/// The digits of the filled cells.
pub fn filled(candidates: &Candidates) -> Grid {
    let mut grid = [EMPTY; _];
    for (&layer, digit) in layers(candidates).iter().zip(1..) {
        each_cell(layer & !candidates.open).for_each(|cell| grid[cell] = digit);
    }
    grid
}

/// The layers of the shape's own digits.
#[inline]
pub fn layers(candidates: &Candidates) -> &[Cells] {
    &candidates.layers[..candidates.shape.plan.side]
}

/// The open cells where a digit may go.
#[inline]
pub fn places(candidates: &Candidates, digit: Digit) -> Cells {
    candidates.layers[usize::from(digit - 1)] & candidates.open
}

/// The digits that a cell may take, or the one that it holds.
pub fn digits_at(candidates: &Candidates, cell: Cell) -> Digits {
    let (half, byte, mut digits) = (cell / 128 % 2, cell / 8 % 16, 0);
    for layer in layers(candidates).iter().rev() {
        let bytes = if half == 0 { layer.low() } else { layer.high() }.to_le_bytes();
        digits = digits << 1 | Digits::from(bytes[byte] >> (cell % 8) & 1);
    }
    digits << 1
}

/// The cells with at least one candidate, and those with at least two, counted for all cells at once.
#[inline]
pub fn once_and_twice<const WIDE: bool>(candidates: &Candidates) -> (Cells, Cells) {
    let (mut once, mut twice) = (NO_CELLS, NO_CELLS);
    for &layer in layers(candidates) {
        (once, twice) = (once | within::<WIDE>(layer), twice | once & within::<WIDE>(layer));
    }
    (once, twice)
}

pub fn place(candidates: &mut Candidates, cell: Cell, digit: Digit) {
    let (bit, word, others) = (just(cell), cell / 128 % 2, !(1 << (cell % 128)));
    candidates.open &= !bit;
    for layer in &mut candidates.layers[..candidates.shape.plan.side] {
        *if word == 0 { layer.low_mut() } else { layer.high_mut() } &= others;
    }
    let layer = &mut candidates.layers[usize::from(digit - 1)];
    *layer = *layer & !peers(&candidates.shape, cell) | bit;
}

pub fn eliminate(candidates: &mut Candidates, cell: Cell, digit: Digit) {
    candidates.layers[usize::from(digit - 1)] &= !just(cell);
}

/// [`digits_at`] for every cell.
pub fn by_cell(candidates: &Candidates) -> [Digits; CELLS] {
    let mut cells = [0; _];
    for (&layer, digit) in candidates.layers.iter().zip(1..) {
        each_cell(layer).for_each(|cell| cells[cell] |= 1 << digit);
    }
    cells
}
