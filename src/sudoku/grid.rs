//! The geometry of a 9 × 9 grid, and sets of cells and digits as bits.

/// 0 to 80, in reading order.
pub type Cell = usize;
/// 1 to 9.
pub type Digit = u8;
/// A digit for each cell, or [`EMPTY`].
pub type Grid = [Digit; 81];
/// A set of cells: bit `n` is cell `n`.
pub type Cells = u128;
/// A set of digits: bit `n` is digit `n`.
pub type Digits = u16;

pub const EMPTY: Digit = 0;
pub const ALL_CELLS: Cells = (1 << 81) - 1;
pub const ALL_DIGITS: Digits = 0b11_1111_1110;

/// Which units must hold every digit once.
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
}

/// The names in JSON and in the keys of the words.
pub const KINDS: [(Kind, &str); 3] = [(Kind::Row, "row"), (Kind::Column, "column"), (Kind::Box, "box")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub kind: Kind,
    /// 1 to 9, as players count.
    pub number: usize,
    pub cells: Cells,
}

/// Nine rows, nine columns, nine boxes.
static UNITS: [Unit; 27] = {
    let mut units = [Unit { kind: Kind::Row, number: 0, cells: 0 }; 27];
    let mut index = 0;
    while index < 3 * 81 {
        let (kind, cell) = (index / 81, index % 81);
        let place = [row_of(cell), column_of(cell), box_of(cell)][kind];
        let unit = &mut units[9 * kind + place];
        *unit = Unit { kind: KINDS[kind].0, number: place + 1, cells: unit.cells | 1 << cell };
        index += 1;
    }
    units
};

pub const fn row_of(cell: Cell) -> usize {
    cell / 9
}

pub const fn column_of(cell: Cell) -> usize {
    cell % 9
}

pub const fn box_of(cell: Cell) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

pub fn units(rules: Rules) -> &'static [Unit] {
    match rules {
        Rules::Classic => &UNITS,
        Rules::Latin => &UNITS[..18],
    }
}

/// The units of one kind. Under latin rules there are no boxes.
pub fn units_of_kind(rules: Rules, kind: Kind) -> &'static [Unit] {
    match kind {
        Kind::Row => &UNITS[..9],
        Kind::Column => &UNITS[9..18],
        Kind::Box => &units(rules)[18..],
    }
}

pub fn unit_through(rules: Rules, kind: Kind, cell: Cell) -> Option<Unit> {
    units_of_kind(rules, kind).iter().find(|unit| has_cell(unit.cells, cell)).copied()
}

/// The other cells that share a unit with this one.
pub fn peers(rules: Rules, cell: Cell) -> Cells {
    let lines = UNITS[row_of(cell)].cells | UNITS[9 + column_of(cell)].cells;
    let its_box = if rules == Rules::Classic { UNITS[18 + box_of(cell)].cells } else { 0 };
    (lines | its_box) & !(1 << cell)
}

/// A cell's name in saves and sentences, such as `r5c7`.
pub fn cell_text(cell: Cell) -> String {
    format!("r{}c{}", row_of(cell) + 1, column_of(cell) + 1)
}

pub fn has_cell(cells: Cells, cell: Cell) -> bool {
    cells >> cell & 1 == 1
}

pub fn has_digit(digits: Digits, digit: Digit) -> bool {
    digits >> digit & 1 == 1
}

/// The only cell of a set, if it has just one.
pub fn only_cell(cells: Cells) -> Option<Cell> {
    (cells != 0 && cells & (cells - 1) == 0).then(|| cells.trailing_zeros() as Cell)
}

pub fn each_cell(mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as Cell);
        cells &= cells.wrapping_sub(1);
        lowest
    })
}

pub fn each_digit(digits: Digits) -> impl Iterator<Item = Digit> {
    each_cell(digits.into()).map(|bit| bit as Digit)
}

pub fn cells_where(test: impl Fn(Cell) -> bool) -> Cells {
    (0..81).filter(|&cell| test(cell)).fold(0, |cells, cell| cells | 1 << cell)
}

/// Where a digit stands. Given [`EMPTY`], the empty cells.
pub fn cells_holding(grid: &Grid, digit: Digit) -> Cells {
    cells_where(|cell| grid[cell] == digit)
}

/// The digits that none of these cells holds.
pub fn missing_from(grid: &Grid, cells: Cells) -> Digits {
    each_cell(cells).fold(ALL_DIGITS, |missing, cell| missing & !(1 << grid[cell]))
}
