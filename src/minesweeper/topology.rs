//! A board's extent, and which of its cells touch.
//!
//! A cell has up to eight [`WAYS`] to a neighbour. On hexagons the odd rows sit half a cell to the right, and a way
//! leans with them: `(0, 1)` always leads down to the right, and `(-1, 1)` down to the left. So two ways add up to the
//! same cell from any row, and a hexagon is a square that lacks the first way and the last.

/// `(x, y)`, counted from 0 at the top left.
pub type Cell = (usize, usize);
/// Steps across and down.
pub type Way = (isize, isize);

/// In reading order. The opposite of number `n` is number `7 - n`.
pub const WAYS: [Way; 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Topology {
    pub hex: bool,
    /// Whether both pairs of opposite edges touch.
    pub wrap: bool,
}

/// Squares with edges.
pub const CLASSIC: Topology = Topology { hex: false, wrap: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
    pub mines: usize,
    pub topology: Topology,
}

/// A classic board's size.
pub const fn sized(width: usize, height: usize, mines: usize) -> Size {
    Size { width, height, mines, topology: CLASSIC }
}

#[inline(always)]
pub const fn is_classic(size: Size) -> bool {
    !size.topology.hex & !size.topology.wrap
}

pub const fn area(size: Size) -> usize {
    size.width * size.height
}

/// A cell's place in reading order, which is the order of every per-cell list.
pub fn index(size: Size, (x, y): Cell) -> usize {
    y * size.width + x
}

pub fn cell_at(size: Size, index: usize) -> Cell {
    (index % size.width, index / size.width)
}

pub fn cells(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.height).flat_map(move |y| (0..size.width).map(move |x| (x, y)))
}

/// The cell that lies so many steps away, if the board has one there.
#[inline]
pub fn step(size: Size, (x, y): Cell, (across, down): Way) -> Option<Cell> {
    let (from, row) = (y as isize, y as isize + down);
    let column = x as isize + across + if size.topology.hex { (row >> 1) - (from >> 1) } else { 0 };
    let (width, height) = (size.width as isize, size.height as isize);
    if (0..width).contains(&column) && (0..height).contains(&row) {
        return Some((column as usize, row as usize));
    }
    size.topology.wrap.then(|| (column.rem_euclid(width) as usize, row.rem_euclid(height) as usize))
}

/// The ways that lead to a neighbour, away from any edge.
pub fn ways(topology: Topology) -> &'static [Way] {
    if topology.hex { &WAYS[1..7] } else { &WAYS }
}

/// The cells that touch this one.
pub fn neighbours(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    ways(size.topology).iter().filter_map(move |&way| step(size, cell, way))
}

/// The neighbour in the way with that number.
pub fn neighbour(size: Size, cell: Cell, way: usize) -> Option<Cell> {
    step(size, cell, WAYS[way]).filter(|_| !size.topology.hex || (1..7).contains(&way))
}

/// A bit for each way that leads from this cell to a neighbour.
#[inline]
pub fn open_ways(size: Size, (x, y): Cell) -> u8 {
    if !is_classic(size) {
        return (0..8).map(|way| u8::from(neighbour(size, (x, y), way).is_some()) << way).sum();
    }
    let row = if y == 0 { 0b1111_1000 } else { 0xFF } & if y + 1 == size.height { 0b0001_1111 } else { 0xFF };
    row & if x == 0 { 0b1101_0110 } else { 0xFF } & if x + 1 == size.width { 0b0110_1011 } else { 0xFF }
}

/// Four times the square of the distance between two cells' centres, the short way round.
pub fn distance(size: Size, a: Cell, b: Cell) -> usize {
    let half_cells = |(x, y): Cell| 2 * x + y % 2 * usize::from(size.topology.hex);
    let shorter = |apart: usize, side: usize| if size.topology.wrap { apart.min(side - apart) } else { apart };
    let (across, down) =
        (shorter(half_cells(a).abs_diff(half_cells(b)), 2 * size.width), shorter(a.1.abs_diff(b.1), size.height));
    across.pow(2) + down.pow(2) * if size.topology.hex { 3 } else { 4 }
}

/// A cell's index in a list with a rim so many cells wide. On a classic board a way is then one addition, with no test
/// for the edge. Place 0 is in the rim, and stands for no cell.
#[inline(always)]
pub fn place(size: Size, rim: usize, (x, y): Cell) -> usize {
    (y + rim) * (size.width + 2 * rim) + x + rim
}

pub fn cell_in(size: Size, rim: usize, place: usize) -> Cell {
    (place % (size.width + 2 * rim) - rim, place / (size.width + 2 * rim) - rim)
}

/// The place that lies so many steps from a cell's, which may be no more than the rim is wide.
#[inline(always)]
pub fn place_at(size: Size, rim: usize, from: usize, way @ (across, down): Way) -> usize {
    if is_classic(size) {
        return from.wrapping_add_signed(down * (size.width + 2 * rim) as isize + across);
    }
    step(size, cell_in(size, rim, from), way).map_or(0, |cell| place(size, rim, cell))
}

/// The place of the neighbour in each way.
#[inline(always)]
pub fn places_around(size: Size, rim: usize, place: usize) -> [usize; 8] {
    if !is_classic(size) {
        return places_by_steps(size, rim, place);
    }
    let (above, below) = (place - size.width - 2 * rim, place + size.width + 2 * rim);
    [above - 1, above, above + 1, place - 1, place + 1, below - 1, below, below + 1]
}

#[inline(never)]
fn places_by_steps(size: Size, rim: usize, from: usize) -> [usize; 8] {
    let cell @ (x, y) = cell_in(size, rim, from);
    if size.topology.hex && (1..size.width - 1).contains(&x) && (1..size.height - 1).contains(&y) {
        let (above, below) = (from + y % 2 - size.width - 2 * rim, from + y % 2 + size.width + 2 * rim);
        return [0, above - 1, above, from - 1, from + 1, below - 1, below, 0];
    }
    std::array::from_fn(|way| neighbour(size, cell, way).map_or(0, |near| place(size, rim, near)))
}
