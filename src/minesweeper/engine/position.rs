//! What a player can see: the open numbers, and the size of the board with its total of mines.
//!
//! The odds, the coach's proofs and the computer player's choices rest on this alone. Dealing and its `solver` know
//! where the mines are. `study`, the review and the player are handed the game, but learn only from its open cells.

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
