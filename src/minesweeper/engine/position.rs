//! What a player can see. The solver, the odds and the coach get this and never the board, so they cannot peek.

use crate::minesweeper::rules::{self, Face, Game, Size};

/// A cell that is not open. A flag is only the player's opinion, so it is hidden too.
pub const HIDDEN: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub size: Size,
    /// In reading order: an open cell's number, or [`HIDDEN`].
    pub cells: Vec<u8>,
}

pub fn seen(game: &Game) -> Position {
    let shown = |cell| if let Face::Number(number) = rules::face(game, cell) { number } else { HIDDEN };
    Position { size: game.size, cells: rules::cells(game.size).map(shown).collect() }
}
