//! Minesweeper. `rules` is the whole game, `deal` lays the mines, `save` stores a game and `view` shows it.

use rules::{Size, Unfit};

/// The default board's width, 1 to 255.
pub const SIZEX: usize = 16;
/// The default board's height, 1 to 255.
pub const SIZEY: usize = 16;
/// The default board's mines, from none to one fewer than its cells.
pub const MINES: usize = 40;

pub const DEFAULT_SIZE: Size = Size { width: SIZEX, height: SIZEY, mines: MINES };

const _: () = match rules::check(DEFAULT_SIZE) {
    Ok(()) => {}
    Err(Unfit::Width) => panic!("SIZEX must be from 1 to 255"),
    Err(Unfit::Height) => panic!("SIZEY must be from 1 to 255"),
    Err(Unfit::Mines) => panic!("MINES must be less than SIZEX * SIZEY, so that one cell is safe"),
};

pub mod deal;
pub mod rules;
pub mod save;
#[cfg(test)]
mod tests;
