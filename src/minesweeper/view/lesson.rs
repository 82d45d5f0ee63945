//! The first lesson: four moves on a small board. Only the move asked for is played, so it cannot go wrong.

use crate::minesweeper::rules::{self, Board};

const MINES: &str = "\
    .....\
    .....\
    ..*..\
    ....*\
    *...*";

pub fn board() -> Board {
    rules::board(5, 5, MINES.bytes().map(|cell| cell == b'*').collect())
}
