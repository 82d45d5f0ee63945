//! Many positions side by side, one to a lane.
//!
//! A *spot* is one of the nine places within a box, and a word has a bit for each box. Both count in reading order. So
//! whatever holds within a box is worked out for all nine boxes at once, with no shift.

/// A bit for every box.
pub const BOXES: u16 = 0x1FF;

/// A word for each spot, of each lane.
pub type Layer<const LANES: usize> = [[u16; LANES]; 9];

/// The lane is the innermost index, so that one vector holds the same word of many positions.
#[repr(align(64))]
pub struct Positions<const LANES: usize> {
    /// Where each digit may go.
    pub layers: [Layer<LANES>; 9],
    /// The cells with two candidates or more, and with three or more, as the last sweep left them.
    pub twice: Layer<LANES>,
    pub thrice: Layer<LANES>,
    /// Not zero where the last sweep met a cell with no digit or a digit with no place.
    pub broken: [u16; LANES],
    /// Not zero where another sweep is worth making.
    pub moving: [u16; LANES],
}

pub fn blank<const LANES: usize>() -> Positions<LANES> {
    let (lanes, layer) = ([0; LANES], [[0; LANES]; 9]);
    Positions { layers: [layer; 9], twice: layer, thrice: layer, broken: lanes, moving: lanes }
}

/// The cell, in the grid's reading order, at a spot of a box.
#[inline(always)]
pub const fn cell_of(spot: usize, block: usize) -> usize {
    (block / 3 * 3 + spot / 3) * 9 + block % 3 * 3 + spot % 3
}
