//! Cells, digits and units, and sets of cells and digits as bits. Which of them a puzzle has is its `Shape`.
//!
//! Every grid lies in the top left corner of a frame of 16 × 16, and the rest stays empty. The frame's *core* of 9 × 9 is
//! numbered first, in reading order, and its other cells follow. So a grid of the usual side, or a smaller one, needs
//! only the first 81 places of a list, and the low half of a set.

use std::sync::LazyLock;

/// The side of the frame, and so of the largest grid.
pub const FRAME: usize = 16;
pub const CELLS: usize = FRAME * FRAME;
pub const CORE: usize = 9;
pub const CORE_CELLS: usize = CORE * CORE;

/// Below [`CELLS`].
pub type Cell = usize;
/// From 1 to the grid's side.
pub type Digit = u8;
/// A digit for each cell, or [`EMPTY`].
pub type Grid = [Digit; CELLS];
/// A set of cells: bit `n` is cell `n`.
pub type Cells = ethnum::U256;
/// A set of digits: bit `n` is digit `n`.
pub type Digits = u32;

pub const EMPTY: Digit = 0;
pub const NO_CELLS: Cells = Cells::ZERO;
pub const ALL_CELLS: Cells = Cells::MAX;
pub const ALL_DIGITS: Digits = (2 << FRAME) - 2;

/// The two shapes that 81 cells of text describe. Only they are typed in, and have a solver of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// Rows, columns and boxes.
    #[default]
    Classic,
    /// Rows and columns only.
    Latin,
}

/// The names in saves, on the command line and in the keys of the words.
pub const RULES: [(Rules, &str); 2] = [(Rules::Classic, "classic"), (Rules::Latin, "latin")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Row,
    Column,
    Box,
    /// What a jigsaw has in place of a box.
    Region,
    Diagonal,
    /// Any other unit, such as a window of Windoku.
    Extra,
}

/// The names in JSON and in the keys of the words.
pub const KINDS: [(Kind, &str); 6] = [
    (Kind::Row, "row"),
    (Kind::Column, "column"),
    (Kind::Box, "box"),
    (Kind::Region, "region"),
    (Kind::Diagonal, "diagonal"),
    (Kind::Extra, "extra"),
];

/// Cells that hold every digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub kind: Kind,
    /// Its number among those of its kind, from 1.
    pub number: usize,
    pub cells: Cells,
}

pub const fn cell_at(row: usize, column: usize) -> Cell {
    match (row < CORE, column < CORE) {
        (true, true) => row * CORE + column,
        (true, false) => CORE_CELLS + row * (FRAME - CORE) + column - CORE,
        (false, _) => row * FRAME + column,
    }
}

pub const fn row_of(cell: Cell) -> usize {
    place_in_frame(cell).0
}

pub const fn column_of(cell: Cell) -> usize {
    place_in_frame(cell).1
}

/// The row and the column, which also sort cells into reading order.
pub const fn place_in_frame(cell: Cell) -> (usize, usize) {
    const BESIDE: usize = FRAME - CORE;
    match cell {
        ..CORE_CELLS => (cell / CORE, cell % CORE),
        _ if cell < CORE * FRAME => ((cell - CORE_CELLS) / BESIDE, CORE + (cell - CORE_CELLS) % BESIDE),
        _ => (cell / FRAME, cell % FRAME),
    }
}

/// The cell so many steps down and to the right, unless that is off the frame.
pub fn step_from(cell: Cell, down: isize, right: isize) -> Option<Cell> {
    let moved = |place: usize, by| place.checked_add_signed(by).filter(|&place| place < FRAME);
    Some(cell_at(moved(row_of(cell), down)?, moved(column_of(cell), right)?))
}

pub fn is_line(kind: Kind) -> bool {
    matches!(kind, Kind::Row | Kind::Column)
}

/// The cells beside, above and below these.
pub fn neighbours(cells: Cells) -> Cells {
    static BESIDE: LazyLock<Vec<Cells>> = LazyLock::new(|| {
        let beside = |cell| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(down, right)| step_from(cell, down, right));
        (0..CELLS).map(|cell| set_of(beside(cell).into_iter().flatten())).collect()
    });
    each_cell(cells).fold(NO_CELLS, |all, cell| all | BESIDE[cell]) & !cells
}

/// Whether each of these cells can be reached from any other without leaving them.
pub fn hang_together(cells: Cells) -> bool {
    let (mut reached, mut edge) = (NO_CELLS, set_of(each_cell(cells).take(1)));
    while !is_empty(edge) {
        reached |= edge;
        edge = neighbours(edge) & cells & !reached;
    }
    reached == cells
}

/// A cell's name in saves and sentences, such as `r5c7`.
pub fn cell_text(cell: Cell) -> String {
    format!("r{}c{}", row_of(cell) + 1, column_of(cell) + 1)
}

/// The same set. Unless `WIDE` it lies in the core, which lets the compiler leave out all work on its high half.
#[inline]
pub fn within<const WIDE: bool>(cells: Cells) -> Cells {
    if WIDE { cells } else { Cells::new(*cells.low()) }
}

/// A set's four words laid over one another. Sets whose folds do not meet do not meet either, and a subset's fold lies within
/// its superset's, so one word can rule out most pairs of sets.
#[inline]
pub fn folded(cells: Cells) -> u64 {
    let halves = cells.low() | cells.high();
    halves as u64 | (halves >> 64) as u64
}

/// This is for inner loops, where `== 0` is slow: it stores the set as words and then waits to load them as vectors.
#[inline]
pub fn is_empty(cells: Cells) -> bool {
    folded(cells) == 0
}

/// Whether two sets share a cell.
#[inline]
pub fn meet(a: Cells, b: Cells) -> bool {
    !is_empty(a & b)
}

/// Whether the first set has no cell outside the second.
#[inline]
pub fn is_subset(part: Cells, whole: Cells) -> bool {
    is_empty(part & !whole)
}

/// The set of that one cell.
#[inline]
pub fn just(cell: Cell) -> Cells {
    let bit = 1 << (cell % 128);
    if cell < 128 { Cells::from_words(0, bit) } else { Cells::from_words(bit, 0) }
}

#[inline]
pub fn has_cell(cells: Cells, cell: Cell) -> bool {
    (if cell < 128 { cells.low() } else { cells.high() }) >> (cell % 128) & 1 == 1
}

pub fn has_digit(digits: Digits, digit: Digit) -> bool {
    digits >> digit & 1 == 1
}

/// The only cell of a set, if it has just one.
#[inline]
pub fn only_cell(cells: Cells) -> Option<Cell> {
    let (half, first) = match cells.into_words() {
        (0, low) => (low, 0),
        (high, 0) => (high, 128),
        _ => return None,
    };
    (half != 0 && half & (half - 1) == 0).then(|| first + half.trailing_zeros() as Cell)
}

#[inline]
pub fn each_cell(cells: Cells) -> impl Iterator<Item = Cell> + Clone {
    let ((mut later, mut half), mut first) = (cells.into_words(), 0);
    std::iter::from_fn(move || {
        if half == 0 {
            (half, first) = (Some(std::mem::take(&mut later)).filter(|&later| later != 0)?, 128);
        }
        let lowest = first + half.trailing_zeros() as Cell;
        half &= half - 1;
        Some(lowest)
    })
}

pub fn in_reading_order(cells: Cells) -> impl Iterator<Item = Cell> {
    (0..CELLS).map(|nth| cell_at(nth / FRAME, nth % FRAME)).filter(move |&cell| has_cell(cells, cell))
}

/// The places of a word's set bits.
#[inline]
pub fn each_bit(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

#[inline]
pub fn each_digit(digits: Digits) -> impl Iterator<Item = Digit> + Clone {
    each_bit(digits).map(|bit| bit as Digit)
}

/// The cells as a list, which is quicker to go through.
pub fn as_list(cells: Cells) -> Vec<u8> {
    let mut list = Vec::with_capacity(cells.count_ones() as usize);
    each_cell(cells).for_each(|cell| list.push(cell as u8));
    list
}

pub fn set_of(cells: impl IntoIterator<Item = Cell>) -> Cells {
    cells.into_iter().fold(NO_CELLS, |set, cell| set | just(cell))
}

pub fn cells_where(test: impl Fn(Cell) -> bool) -> Cells {
    set_of((0..CELLS).filter(|&cell| test(cell)))
}

/// Where a digit stands. Given [`EMPTY`], that includes the frame around the grid.
pub fn cells_holding(grid: &Grid, digit: Digit) -> Cells {
    let (eights, _) = grid.as_chunks::<8>();
    let byte = |nth: usize| eights[nth].iter().rev().fold(0, |bits, &held| bits << 1 | u8::from(held == digit));
    Cells::from_le_bytes(std::array::from_fn(byte))
}

/// The digits that none of these cells holds, those above the grid's side too.
pub fn missing_from(grid: &Grid, cells: Cells) -> Digits {
    each_cell(cells).fold(ALL_DIGITS, |missing, cell| missing & !(1 << grid[cell]))
}

/// A 9 × 9 grid.
pub const fn of_core(core: [Digit; CORE_CELLS]) -> Grid {
    let mut grid = [EMPTY; CELLS];
    grid.split_at_mut(CORE_CELLS).0.copy_from_slice(&core);
    grid
}
