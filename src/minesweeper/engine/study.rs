//! What single numbers force, kept up to date as a game goes on, so that the odds of a large board need not start afresh.

use super::odds::known::{self, Known};
use super::odds::{self, Border, Odds};
use super::position::{HIDDEN, Position};
use crate::minesweeper::rules::{self, Cell, Face, Game, Size, Tile};

pub struct Study {
    pub seen: Position,
    known: Known,
    /// From [`prepare`], until the odds are asked for or a cell opens.
    border: Option<Border>,
}

/// Whether a board is too large to be gone over whole for each move.
pub fn is_large(size: Size) -> bool {
    rules::area(size) > 2500
}

pub fn start(size: Size) -> Study {
    Study {
        seen: Position { size, cells: vec![HIDDEN; rules::area(size)] },
        known: known::untouched(size),
        border: None,
    }
}

/// Takes in a cell that has been opened since the last time.
pub fn learn(study: &mut Study, game: &Game, cell: Cell) {
    if let Face::Number(number) = rules::face(game, cell) {
        study.seen.cells[rules::index(game.size, cell)] = number;
        known::set(&mut study.known, known::place(game.size, cell), number);
        known::settle(&mut study.known);
        study.known.safe.clear();
        study.border = None;
    }
}

/// Takes in whatever has changed. If a cell has closed again, it starts afresh.
pub fn follow(study: &mut Study, game: &Game) {
    let (tiles, mut index) = (&game.tiles[..], 0);
    while index < tiles.len() {
        match (matches!(tiles[index], Tile::Open), study.seen.cells[index] != HIDDEN) {
            (true, false) => learn(study, game, rules::cell_at(game.size, index)),
            (false, true) => {
                *study = start(game.size);
                return follow(study, game);
            }
            _ => {}
        }
        index += 1;
    }
}

pub fn is_plainly_safe(study: &Study, cell: Cell) -> bool {
    study.known.spots[known::place(study.seen.size, cell)].state == known::SAFE
}

/// Does about half of the work of the next odds. Returns whether that was still to do.
pub fn prepare(study: &mut Study) -> bool {
    let was_due = study.border.is_none();
    study.border.get_or_insert_with(|| odds::count_border(&study.known, odds::WINDOW_BUDGET));
    was_due
}

/// The odds, with the help of whatever was prepared.
pub fn finish(study: &mut Study) -> Option<Odds> {
    study.border.take().map_or_else(|| odds(study), |border| odds::of_border(&study.known, border))
}

pub fn odds(study: &Study) -> Option<Odds> {
    odds::of_known(&study.known, odds::WINDOW_BUDGET)
}
