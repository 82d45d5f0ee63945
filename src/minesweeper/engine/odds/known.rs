//! A position together with all that single numbers force, kept up to date cell by cell.

use crate::minesweeper::engine::position::{HIDDEN, Position};
use crate::minesweeper::rules::{self, Cell, Size};
use crate::minesweeper::topology;

/// Not open, but certainly a mine.
pub const MINE: u8 = 10;
/// Not open, but certainly safe.
pub const SAFE: u8 = 11;
/// The rim around the board, which gives every cell eight neighbours.
pub const RIM: u8 = 12;

#[derive(Clone, Copy)]
pub struct Spot {
    /// An open cell's number, [`HIDDEN`] while undecided, [`MINE`], [`SAFE`] or [`RIM`].
    pub state: u8,
    /// Neighbours that are undecided.
    pub room: u8,
    /// Neighbours that are certainly mines.
    pub mines: u8,
}

#[derive(Clone)]
pub struct Known {
    pub size: Size,
    /// In reading order, rim included. An index into this is a *place*.
    pub spots: Vec<Spot>,
    pub undecided: usize,
    /// Mines among the undecided cells. Below zero, no layout fits.
    pub mines_left: i32,
    /// Places found to be [`SAFE`], for whoever wants to open them.
    pub safe: Vec<usize>,
    /// Numbers to look at again.
    changed: Vec<usize>,
}

pub fn place(size: Size, cell: Cell) -> usize {
    topology::place(size, 1, cell)
}

pub fn cell(size: Size, place: usize) -> Cell {
    topology::cell_in(size, 1, place)
}

#[inline(always)]
pub fn around(size: Size, place: usize) -> [usize; 8] {
    topology::places_around(size, 1, place)
}

pub fn untouched(size: Size) -> Known {
    let mut spots = vec![Spot { state: RIM, room: 0, mines: 0 }; (size.width + 2) * (size.height + 2)];
    for cell in rules::cells(size) {
        let room = topology::open_ways(size, cell).count_ones() as u8;
        spots[place(size, cell)] = Spot { state: HIDDEN, room, mines: 0 };
    }
    let (undecided, mines_left) = (rules::area(size), size.mines as i32);
    Known { size, spots, undecided, mines_left, safe: Vec::new(), changed: Vec::new() }
}

/// `None` if some number cannot be met.
pub fn of(position: &Position) -> Option<Known> {
    let mut known = untouched(position.size);
    for (cell, &shown) in rules::cells(position.size).zip(&position.cells) {
        if shown < HIDDEN {
            set(&mut known, place(position.size, cell), shown);
        }
    }
    settle(&mut known).then_some(known)
}

/// Decides an undecided cell, or gives a safe one its number. [`settle`] draws the consequences.
pub fn set(known: &mut Known, place: usize, state: u8) {
    let old = std::mem::replace(&mut known.spots[place].state, state);
    match state {
        MINE => known.mines_left -= 1,
        SAFE => known.safe.push(place),
        _ => known.changed.push(place),
    }
    if old != HIDDEN {
        return;
    }
    known.undecided -= 1;
    for near in around(known.size, place) {
        let spot = &mut known.spots[near];
        spot.room = spot.room.saturating_sub(1);
        // The rim's counts mean nothing, and may wrap.
        spot.mines = spot.mines.wrapping_add(u8::from(state == MINE));
        if spot.state < HIDDEN && (spot.state <= spot.mines || spot.state >= spot.mines + spot.room) {
            known.changed.push(near);
        }
    }
}

/// Decides the neighbours of each number that is full or has no room to spare. False if one cannot be met.
pub fn settle(known: &mut Known) -> bool {
    while let Some(number) = known.changed.pop() {
        let Spot { state, room, mines } = known.spots[number];
        if state < mines || state > mines + room {
            return false;
        }
        if room > 0 && (state == mines || state == mines + room) {
            for near in around(known.size, number) {
                if known.spots[near].state == HIDDEN {
                    set(known, near, if state == mines { SAFE } else { MINE });
                }
            }
        }
    }
    true
}

/// The numbers that touch undecided cells.
pub fn border(known: &Known) -> Vec<usize> {
    let mut border = Vec::new();
    for (place, spot) in known.spots.iter().enumerate() {
        if (spot.state < HIDDEN) & (spot.room > 0) {
            border.push(place);
        }
    }
    border
}
