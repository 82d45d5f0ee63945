//! How hard a board is to click through, and how well it was played.

use super::rules::{self, Act, Board, Cell, Game, Tile, area, cells, index, is_mine, neighbours};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// 3BV: the fewest clicks that clear a board without chords.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bbbv {
    pub cleared: usize,
    pub total: usize,
}

/// The figures that belong to a board, however it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Make {
    /// The areas of zeros.
    pub openings: usize,
    /// The areas of numbers that touch no zero.
    pub islands: usize,
    /// A greedy estimate of the fewest clicks with flags and chords.
    pub zini: usize,
}

fn is_zero(board: &Board, cell: Cell) -> bool {
    !is_mine(board, cell) && rules::number(board, cell) == 0
}

/// Whether this is a number that no opening reveals.
fn is_lone(board: &Board, cell: Cell) -> bool {
    !is_mine(board, cell) && !is_zero(board, cell) && !neighbours(board.size, cell).any(|near| is_zero(board, near))
}

/// The first cell of each area of the cells that `belong`, and for each such cell the number of its area, from 1.
fn areas(board: &Board, belongs: fn(&Board, Cell) -> bool) -> (Vec<Cell>, Vec<u32>) {
    let (size, mut firsts) = (board.size, Vec::new());
    let mut numbers = vec![0; area(size)];
    for start in cells(size) {
        let (mut pending, number) = (Vec::new(), firsts.len() as u32 + 1);
        let mut take = |cell: Cell, pending: &mut Vec<Cell>| {
            if numbers[index(size, cell)] == 0 && belongs(board, cell) {
                numbers[index(size, cell)] = number;
                pending.push(cell);
            }
        };
        take(start, &mut pending);
        firsts.extend(&pending);
        while let Some(cell) = pending.pop() {
            neighbours(size, cell).for_each(|near| take(near, &mut pending));
        }
    }
    (firsts, numbers)
}

pub fn bbbv(game: &Game) -> Bbbv {
    let Some(board) = &game.board else { return Bbbv::default() };
    let ((openings, opening_at), mut bbbv) = (areas(board, is_zero), Bbbv::default());
    let mut are_cleared = vec![true; openings.len() + 1];
    for cell in cells(board.size) {
        let is_open = rules::tile(game, cell) == Tile::Open;
        are_cleared[opening_at[index(board.size, cell)] as usize] &= is_open;
        if is_lone(board, cell) {
            bbbv = Bbbv { cleared: bbbv.cleared + usize::from(is_open), total: bbbv.total + 1 };
        }
    }
    let cleared = are_cleared[1..].iter().filter(|&&is_cleared| is_cleared).count();
    Bbbv { cleared: bbbv.cleared + cleared, total: bbbv.total + openings.len() }
}

pub fn make(board: &Board) -> Make {
    let [(openings, opening_at), (islands, island_at)] = [is_zero, is_lone].map(|belongs| areas(board, belongs));
    Make { openings: openings.len(), islands: islands.len(), zini: zini(board, &opening_at, &island_at) }
}

/// Chords the number that saves the most clicks, and clicks plainly where none breaks even. Ties go column by column.
fn zini(board: &Board, opening_at: &[u32], island_at: &[u32]) -> usize {
    let (size, mut game) = (board.size, rules::game_on(board));
    let gain = |game: &Game, cell: Cell| {
        if is_mine(board, cell) || is_zero(board, cell) {
            return None;
        }
        let (mut gain, mut openings, mut count) = (-1 - i32::from(rules::can_open(game, cell)), [0; 9], 0);
        for near in neighbours(size, cell).chain([cell]).filter(|&near| rules::can_open(game, near)) {
            let near = index(size, near);
            if opening_at[near] > 0 && !openings[..count].contains(&opening_at[near]) {
                (openings[count], count, gain) = (opening_at[near], count + 1, gain + 1);
            }
            gain += i32::from(island_at[near] > 0) - i32::from(board.mines[near]);
        }
        (gain >= 0).then_some((gain, Reverse(cell)))
    };
    // Each cell's offer as it stands, and the count of moves when it was last worked out.
    let mut standing = Vec::from_iter(cells(size).map(|cell| (gain(&game, cell), 0)));
    let mut offers = BinaryHeap::from_iter(standing.iter().filter_map(|it| it.0));
    let by_columns = (0..size.width).flat_map(|x| (0..size.height).map(move |y| (x, y)));
    let mut plain = by_columns.filter(|&cell| opening_at[index(size, cell)] + island_at[index(size, cell)] > 0);
    while !rules::is_over(&game) {
        let mut moves = Vec::new();
        match offers.pop() {
            // Its gain has changed since it was offered.
            Some(offer @ (_, Reverse(cell))) if standing[index(size, cell)].0 != Some(offer) => continue,
            Some((_, Reverse(cell))) => {
                let mines = neighbours(size, cell).filter(|&near| is_mine(board, near)).map(|mine| (Act::Flag, mine));
                moves.extend(mines.chain([(Act::Open, cell)]).filter(|made| rules::can_open(&game, made.1)));
                moves.push((Act::Chord, cell));
            }
            None => moves.extend(plain.find(|&cell| rules::can_open(&game, cell)).map(|cell| (Act::Open, cell))),
        }
        let mut changed = Vec::new();
        for (act, cell) in moves {
            changed.extend(rules::play(&mut game, act, cell).iter().map(|opened| opened.cell).chain([cell]));
        }
        for near in changed.into_iter().flat_map(|cell| neighbours(size, cell).chain([cell])) {
            let (offer, since) = &mut standing[index(size, near)];
            if std::mem::replace(since, game.moves.len()) != game.moves.len() {
                *offer = gain(&game, near);
                offers.extend(*offer);
            }
        }
    }
    game.moves.len()
}

/// 3BV cleared per second. A game that ends on its first click took no time, and has no speed.
pub fn speed(game: &Game, bbbv: Bbbv) -> Option<f64> {
    (game.clock_ms > 0).then(|| bbbv.cleared as f64 * 1000.0 / f64::from(game.clock_ms))
}

/// 3BV cleared per click. Well-chosen chords can take it above 1.
pub fn efficiency(game: &Game, bbbv: Bbbv) -> f64 {
    bbbv.cleared as f64 / game.moves.len().max(1) as f64
}
