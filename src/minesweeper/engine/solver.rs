//! Clears a board whose mines it knows, but only as far as a player could prove each move.
//!
//! It reasons from one number, from two numbers that share hidden cells, and from the mine total once all that is
//! left is safe or all is mined. A number is looked at again only when something around it has changed.
//!
//! Each of these proofs settles every hidden cell it rests on, except those that two numbers share, and a mine there
//! counts alike for both. So moving mines among cells that are still hidden leaves all earlier proofs standing.

use crate::minesweeper::rules::{self, Board, Cell, Size};

/// A cell's index in a grid with a margin, so that looking two cells away needs no test for the edge.
pub type Place = usize;
const MARGIN: usize = 2;

/// The neighbours in reading order. The opposite of number `n` is number `7 - n`.
const AROUND: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub mine: bool,
    pub hidden: bool,
    pub open: bool,
    /// A bit for each hidden neighbour.
    pub unknown: u8,
    /// The mines among those neighbours.
    pub need: u8,
    awaits_pairing: bool,
}

#[derive(Default)]
pub struct Solver {
    pub spots: Vec<Spot>,
    pub hidden: usize,
    pub hidden_mines: usize,
    /// Every open number that touches a hidden cell, and some that no longer do.
    pub border: Vec<Place>,
    stride: usize,
    /// Numbers whose hidden neighbours are all safe or all mines.
    decided: Vec<Place>,
    /// Numbers that have changed since they were compared with those nearby.
    changed: Vec<Place>,
}

pub fn place(size: Size, (x, y): Cell) -> Place {
    (y + MARGIN) * (size.width + 2 * MARGIN) + x + MARGIN
}

/// A solver that has opened the first cell, which must be safe.
pub fn new(board: &Board, first: Cell) -> Solver {
    let size = board.size;
    let stride = size.width + 2 * MARGIN;
    let spots = vec![Spot::default(); stride * (size.height + 2 * MARGIN)];
    let mut solver = Solver { spots, stride, hidden: rules::area(size), hidden_mines: size.mines, ..Solver::default() };
    for y in 0..size.height {
        let row = if y == 0 { 0b1111_1000 } else { 0xFF } & if y + 1 == size.height { 0b0001_1111 } else { 0xFF };
        for x in 0..size.width {
            let column = if x == 0 { 0b1101_0110 } else { 0xFF } & if x + 1 == size.width { 0b0110_1011 } else { 0xFF };
            let index = rules::index(size, (x, y));
            let (mine, need) = (board.mines[index], board.numbers[index]);
            solver.spots[place(size, (x, y))] =
                Spot { mine, need, unknown: row & column, hidden: true, ..Spot::default() };
        }
    }
    settle(&mut solver, place(size, first));
    solver
}

pub fn neighbour(solver: &Solver, place: Place, direction: usize) -> Place {
    offset(solver, place, AROUND[direction])
}

fn offset(solver: &Solver, place: Place, (dx, dy): (isize, isize)) -> Place {
    place.wrapping_add_signed(dy * solver.stride as isize + dx)
}

/// Looks at one number. False when no number has more to tell.
pub fn step(solver: &mut Solver) -> bool {
    if let Some(number) = solver.decided.pop() {
        // A mine may have moved since the number was queued.
        if is_decided(solver.spots[number]) {
            settle_window(solver, number, window(solver.spots[number], (0, 0)));
        }
    } else if let Some(number) = solver.changed.pop() {
        solver.spots[number].awaits_pairing = false;
        compare(solver, number);
    } else {
        return false;
    }
    true
}

/// Whether the mine total settles all that is still hidden.
pub fn is_cleared(solver: &Solver) -> bool {
    solver.hidden_mines == 0 || solver.hidden_mines == solver.hidden
}

/// Lays or lifts a mine. If the cell is no longer hidden, what was proved so far may no longer follow.
pub fn flip(solver: &mut Solver, place: Place) {
    let Spot { mine, hidden, .. } = solver.spots[place];
    solver.spots[place].mine = !mine;
    if hidden {
        let change = if mine { -1 } else { 1 };
        solver.hidden_mines = solver.hidden_mines.wrapping_add_signed(change);
        for direction in 0..8 {
            let near = neighbour(solver, place, direction);
            solver.spots[near].need = solver.spots[near].need.wrapping_add_signed(change as i8);
            queue(solver, near);
        }
    }
}

fn is_decided(number: Spot) -> bool {
    number.need == 0 || u32::from(number.need) == number.unknown.count_ones()
}

fn queue(solver: &mut Solver, place: Place) {
    let spot = &mut solver.spots[place];
    if !spot.open || spot.unknown == 0 {
        return;
    }
    if is_decided(*spot) {
        solver.decided.push(place);
    } else if !std::mem::replace(&mut spot.awaits_pairing, true) {
        solver.changed.push(place);
    }
}

/// Opens a hidden cell, or takes it as a known mine.
fn settle(solver: &mut Solver, place: Place) {
    let spot = &mut solver.spots[place];
    let mine = spot.mine;
    (spot.hidden, spot.open) = (false, !mine);
    solver.hidden -= 1;
    solver.hidden_mines -= usize::from(mine);
    for direction in 0..8 {
        let near = neighbour(solver, place, direction);
        let spot = &mut solver.spots[near];
        spot.unknown &= !(0x80 >> direction);
        // The margin's counts mean nothing, and may wrap.
        spot.need = spot.need.wrapping_sub(mine.into());
        queue(solver, near);
    }
    if !mine {
        solver.border.push(place);
        queue(solver, place);
    }
}

/// A number's hidden neighbours as bits of an 8 by 8 window. The number lies this far from the window's cell (3, 3).
fn window(number: Spot, (dx, dy): (isize, isize)) -> u64 {
    let bits = u64::from(number.unknown);
    ((bits & 0x07) | (bits & 0x08) << 5 | (bits & 0x10) << 6 | (bits & 0xE0) << 11) << ((dy + 2) * 8 + dx + 2)
}

fn settle_window(solver: &mut Solver, centre: Place, mut cells: u64) {
    while cells != 0 {
        let bit = cells.trailing_zeros() as isize;
        cells &= cells - 1;
        settle(solver, offset(solver, centre, (bit % 8 - 3, bit / 8 - 3)));
    }
}

/// Where one number exceeds another by as many cells as it has to itself, those are mines and the other's own are safe.
fn compare(solver: &mut Solver, number: Place) {
    let this = solver.spots[number];
    let ours = window(this, (0, 0));
    if ours == 0 {
        return;
    }
    for dy in -2..=2 {
        for dx in -2..=2 {
            let other = solver.spots[offset(solver, number, (dx, dy))];
            let theirs = if other.open { window(other, (dx, dy)) } else { 0 };
            if ours & theirs == 0 || ours == theirs {
                continue;
            }
            let excess = i32::from(this.need) - i32::from(other.need);
            if excess == (ours & !theirs).count_ones() as i32 || -excess == (theirs & !ours).count_ones() as i32 {
                settle_window(solver, number, ours ^ theirs);
                return queue(solver, number);
            }
        }
    }
}
