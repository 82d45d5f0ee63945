//! A player that sees only what a person sees. `docs/minesweeper-odds.md` describes how it guesses.

mod endgame;
mod guess;
mod prospect;
mod suppose;
mod toss_ups;
pub mod train;
pub mod tree;
mod weights;

use super::deal::Deal;
use super::odds::known::{self, Known, MINE, SAFE};
use super::odds::{self, Odds, WINDOW_BUDGET};
use super::position::{HIDDEN, Position};
use crate::minesweeper::rules::{self, Act, Board, Cell, Face, Game, Size, Status};
use suppose::Depth;

/// Steps of work for each move of a whole game, where no window is waiting.
const MOVE_BUDGET: u64 = 10 * WINDOW_BUDGET;

pub struct Played {
    pub won: bool,
    pub board: Board,
    /// Every cell clicked, each hidden at the time.
    pub clicks: Vec<Cell>,
    /// Clicks after the first that were not provably safe.
    pub guesses: usize,
}

struct Choice {
    place: usize,
    /// The chance of winning the game, where the search has worked it out.
    wins: Option<f64>,
}

/// A safe cell if there is one, or else the best guess that a frame has time for. `None` once the game is won.
pub fn best(position: &Position, odds: &Odds) -> Option<Cell> {
    let open_to_doubt = |&index: &usize| position.cells[index] == HIDDEN && odds.mine[index] < 1.0;
    let safer = |best: usize, index: usize| if odds.mine[index] < odds.mine[best] { index } else { best };
    let safest = (0..position.cells.len()).filter(open_to_doubt).reduce(safer)?;
    let considered = || {
        let (mut known, mut budget) = (known::of(position)?, WINDOW_BUDGET);
        let place = think(&mut known, Depth::Safest, &mut budget).map(|choice| choice.place).or(known.safe.pop())?;
        Some(known::cell(position.size, place))
    };
    let considered = if odds.mine[safest] > 0.0 && odds.exact { considered() } else { None };
    Some(considered.unwrap_or(rules::cell_at(position.size, safest)))
}

/// Plays a whole game on the board that is dealt for its first click.
pub fn play(size: Size, board_for_first_click: impl FnOnce(Cell) -> Board, deal: Deal) -> Played {
    let first = first_click(size, deal);
    let board = board_for_first_click(first);
    let (mut game, mut known) = start(&board, first);
    let mut guesses = 0;
    while let Some(choice) = advance(&mut game, &mut known, Depth::Traits, MOVE_BUDGET) {
        guesses += 1;
        click(&mut game, &mut known, known::cell(size, choice.place));
    }
    let clicks = game.moves.iter().map(|made| made.cell).collect();
    Played { won: game.status == Status::Won, board, clicks, guesses }
}

fn start(board: &Board, first: Cell) -> (Game, Known) {
    let mut game = rules::game_on(board);
    let mut known = known::untouched(board.size);
    click(&mut game, &mut known, first);
    (game, known)
}

/// Opens safe cells until the game is over or there is a guess to make.
fn advance(game: &mut Game, known: &mut Known, depth: Depth, budget: u64) -> Option<Choice> {
    while game.status == Status::Playing {
        if known.safe.is_empty()
            && let Some(choice) = think(known, depth, &mut { budget })
        {
            return Some(choice);
        }
        let place = known.safe.pop()?;
        // A flood may have opened it since it was found safe.
        if known.spots[place].state >= HIDDEN {
            click(game, known, known::cell(game.size, place));
        }
    }
    None
}

/// A corner is the likeliest zero. Where a zero is promised, a cell further in opens more.
fn first_click(size: Size, deal: Deal) -> Cell {
    let inset = |side: usize| if side < 16 { 2.min(side / 2) } else { 3 };
    if deal == Deal::Safe { (0, 0) } else { (inset(size.width), inset(size.height)) }
}

/// Opens a cell and notes the numbers that appear, which is all that the player ever learns of the board.
fn click(game: &mut Game, known: &mut Known, cell: Cell) {
    for opened in rules::play(game, Act::Open, cell) {
        if let Face::Number(number) = rules::face(game, opened.cell) {
            known::set(known, known::place(game.size, opened.cell), number);
        }
    }
    known::settle(known);
}

/// Notes every cell that is certain. If none of them is safe, returns the guess.
fn think(known: &mut Known, depth: Depth, budget: &mut u64) -> Option<Choice> {
    loop {
        let survey = odds::survey(known, budget)?;
        let undecided = known.undecided;
        for (place, &chance) in survey.chances.iter().enumerate() {
            if (chance == 0.0 || chance == 1.0) && known.spots[place].state == HIDDEN {
                known::set(known, place, if chance == 0.0 { SAFE } else { MINE });
            }
        }
        known::settle(known);
        if !known.safe.is_empty() {
            return None;
        }
        // New mines change the parts, so the survey must be made again before a guess can rest on it.
        if known.undecided == undecided {
            return endgame::best(known, &survey, budget)
                .or_else(|| Some(Choice { place: guess::best(known, &survey, depth, budget)?, wins: None }));
        }
    }
}
