//! Plays a board by logic, a turn at a time, to tell how deep it is.
//!
//! Each turn takes the first kind of reasoning that settles any cell, and applies all that it settles. A deep deal plays
//! thousands of boards, so the play uses what it knows of the mines as a short cut: a number settles its neighbours just when
//! none of the hidden ones is a mine, or none is safe.

use super::odds::known::{self, Known, MINE, Spot};
use super::odds::{self, WINDOW_BUDGET};
use super::position::HIDDEN;
use crate::minesweeper::rules::{self, Board, Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Two numbers share cells, and one needs as many more mines as it has cells of its own.
    Pairs,
    /// The exact odds, with the mine total.
    Odds,
    Won,
    /// Nothing is certain, or the odds would cost too much to tell.
    Stuck,
}

/// A cell's place in reading order. The board's area stands for no cell.
type Index = u16;

/// Added to the counts of a cell that has nothing to tell, so that they do not reach zero.
const SILENT: u8 = 0x80;

pub struct Play {
    /// Each cell's neighbours.
    around: Vec<[Index; 8]>,
    /// The counts of a board with no mines and no open cell.
    untouched: Vec<Counts>,
    counts: Vec<Counts>,
    hidden: Vec<bool>,
    pub safe_cells_left: usize,
    /// Room for the cells that have just been settled, and for the numbers that can settle their neighbours.
    settled: Vec<Index>,
    telling: Vec<Index>,
    /// The position as it was when [`known`] was last called.
    known: Known,
    /// The steps that the odds have cost so far.
    pub odds_steps: u64,
    /// The latest first. A board with a few mines moved mostly sticks just where the one before it did.
    impasses: Vec<Impasse>,
}

/// A position that took the odds, and what they proved at what cost.
struct Impasse {
    outline: Vec<(Index, u8)>,
    safe_cells_left: usize,
    certain: Vec<Index>,
    steps: u64,
}

const IMPASSES_KEPT: usize = 12;

/// A cell's hidden neighbours that are safe, and those that are mines.
type Counts = [u8; 2];

/// Room to play boards of this size.
pub fn for_size(size: Size) -> Play {
    let area = rules::area(size);
    let mut untouched = vec![[SILENT; 2]; area + 1];
    let mut around = vec![[area as Index; 8]; area + 1];
    for (index, cell) in rules::cells(size).enumerate() {
        for (slot, near) in around[index].iter_mut().zip(rules::neighbours(size, cell)) {
            *slot = rules::index(size, near) as Index;
            untouched[index][0] += 1;
        }
    }
    Play {
        around,
        counts: untouched.clone(),
        untouched,
        hidden: vec![false; area + 1],
        safe_cells_left: 0,
        settled: vec![0; area + 1],
        telling: vec![0; 3 * area + 8],
        known: known::untouched(size),
        odds_steps: 0,
        impasses: Vec::new(),
    }
}

/// Begins a board, and opens all that single numbers settle.
pub fn start(play: &mut Play, board: &Board, first: Cell) {
    for ((counts, untouched), &number) in play.counts.iter_mut().zip(&play.untouched).zip(&board.numbers) {
        *counts = [untouched[0] - number, SILENT + number];
    }
    play.hidden[..board.mines.len()].fill(true);
    play.safe_cells_left = rules::safe_cells(board.size);
    settle(play, board, &[rules::index(board.size, first) as Index]);
}

/// Takes the next turn that single numbers cannot.
pub fn take(play: &mut Play, board: &Board, may_use_odds: bool) -> Turn {
    if play.safe_cells_left == 0 {
        return Turn::Won;
    }
    let (mut turn, mut settled) = (Turn::Pairs, by_pairs(play, board));
    if may_use_odds && settled.is_empty() {
        (turn, settled) = (Turn::Odds, by_odds(play, board));
    }
    settle(play, board, &settled);
    if settled.is_empty() { Turn::Stuck } else { turn }
}

/// What the play has proved so far.
pub fn known<'a>(play: &'a mut Play, board: &Board) -> &'a Known {
    let (size, known) = (board.size, &mut play.known);
    (known.undecided, known.mines_left) = (0, -(play.safe_cells_left as i32));
    let (numbers, mined, counts, hidden) = (&board.numbers[..], &board.mines[..], &play.counts[..], &play.hidden[..]);
    for y in 0..size.height {
        let row = &mut known.spots[known::place(size, (0, y))..][..size.width];
        for (spot, index) in row.iter_mut().zip(y * size.width..) {
            let (number, [safe, mines]) = (numbers[index], counts[index]);
            let state = [number, MINE, HIDDEN, HIDDEN][2 * usize::from(hidden[index]) + usize::from(mined[index])];
            *spot = Spot { state, room: safe % SILENT + mines % SILENT, mines: number - mines % SILENT };
            known.undecided += usize::from(hidden[index]);
        }
    }
    known.mines_left += known.undecided as i32;
    known
}

/// Opens or flags these cells, and goes on for as long as single numbers settle any.
fn settle(play: &mut Play, board: &Board, cells: &[Index]) {
    let mut waiting = 0;
    for &cell in cells {
        play.settled[waiting] = cell;
        waiting += usize::from(std::mem::take(&mut play.hidden[usize::from(cell)]));
    }
    if board.size.topology.hex { flood::<6>(play, board, waiting) } else { flood::<8>(play, board, waiting) }
}

/// Goes on from the first so many cells of `settled`.
///
/// Whether a cell joins a list cannot be predicted. So each is written down, and the list grows by one or by none.
fn flood<const WAYS: usize>(play: &mut Play, board: &Board, mut waiting: usize) {
    let (around, counts, hidden) = (&play.around[..], &mut play.counts[..], &mut play.hidden[..]);
    let (settled, telling, nowhere) = (&mut play.settled[..], &mut play.telling[..], board.mines.len());
    while waiting > 0 {
        let mut told = 0;
        for &cell in &settled[..std::mem::take(&mut waiting)] {
            let (index, kind) = (usize::from(cell), usize::from(board.mines[usize::from(cell)]));
            counts[nowhere] = [SILENT; 2];
            for &near in &around[index][..WAYS] {
                let count = &mut counts[usize::from(near)][kind];
                *count -= 1;
                telling[told] = near;
                told += usize::from(*count == 0);
            }
            let (silence, [safe, mines]) = (SILENT * (1 - kind as u8), counts[index]);
            counts[index] = [safe - silence, mines - silence];
            telling[told] = cell;
            told += usize::from((safe == silence) | (mines == silence));
            play.safe_cells_left -= 1 - kind;
        }
        let mut useful = 0;
        for nth in 0..told {
            telling[useful] = telling[nth];
            useful += usize::from(counts[usize::from(telling[nth])] != [0; 2]);
        }
        for &number in &telling[..useful] {
            for &near in &around[usize::from(number)][..WAYS] {
                settled[waiting] = near;
                waiting += usize::from(std::mem::take(&mut hidden[usize::from(near)]));
            }
        }
    }
}

/// Two numbers settle their own cells just when one has only mines to itself, and the other only safe cells.
fn by_pairs(play: &Play, board: &Board) -> Vec<Index> {
    let hidden_around =
        |number: usize| play.around[number].iter().copied().filter(|&near| play.hidden[usize::from(near)]);
    let is_mine = |cell: &Index| board.mines[usize::from(*cell)];
    let mut settled = Vec::new();
    for number in 0..board.mines.len() {
        let ours @ [safe, mines] = play.counts[number];
        if safe.wrapping_sub(1) >= 8 {
            continue;
        }
        // The other number must share all the safe cells of this one, and so the first.
        let Some(shared) = hidden_around(number).find(|cell| !is_mine(cell)) else { continue };
        for &other in &play.around[usize::from(shared)] {
            let (other, theirs) = (usize::from(other), play.counts[usize::from(other)]);
            if (theirs[0] < safe) | (theirs[1] > mines) | (theirs == ours) {
                continue;
            }
            let own = |of: usize, not: usize| hidden_around(of).filter(move |cell| !play.around[not].contains(cell));
            if own(number, other).all(|cell| is_mine(&cell)) && !own(other, number).any(|cell| is_mine(&cell)) {
                settled.extend(own(number, other).chain(own(other, number)));
            }
        }
    }
    settled
}

fn by_odds(play: &mut Play, board: &Board) -> Vec<Index> {
    let (outline, safe_cells_left) = (outline(play), play.safe_cells_left);
    let impasse =
        match play.impasses.iter().position(|it| it.safe_cells_left == safe_cells_left && it.outline == outline) {
            Some(nth) => play.impasses.remove(nth),
            None => {
                let mut budget = WINDOW_BUDGET;
                let certain = certain_cells(known(play, board), &mut budget);
                Impasse { outline, safe_cells_left, certain, steps: WINDOW_BUDGET - budget }
            }
        };
    play.odds_steps += impasse.steps;
    play.impasses.truncate(IMPASSES_KEPT - 1);
    play.impasses.insert(0, impasse);
    play.impasses[0].certain.clone()
}

/// All that the odds depend on beside the total: the hidden cells, and the mines that each number beside them still needs.
fn outline(play: &Play) -> Vec<(Index, u8)> {
    let mut outline = Vec::with_capacity(64);
    for (index, (&[safe, mines], &is_hidden)) in play.counts.iter().zip(&play.hidden).enumerate() {
        if is_hidden | (safe.wrapping_sub(1) < 8) {
            outline.push((index as Index, mines.min(SILENT)));
        }
    }
    outline
}

fn certain_cells(known: &Known, budget: &mut u64) -> Vec<Index> {
    let (survey, mut certain) = (odds::survey(known, budget).filter(|it| it.tally.layouts.is_some()), Vec::new());
    for (place, (&chance, spot)) in survey.map_or(Vec::new(), |it| it.chances).iter().zip(&known.spots).enumerate() {
        if (spot.state == HIDDEN) & ((chance == 0.0) | (chance == 1.0)) {
            certain.push(rules::index(known.size, known::cell(known.size, place)) as Index);
        }
    }
    certain
}
