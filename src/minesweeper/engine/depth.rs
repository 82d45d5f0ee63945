//! No-guess deals of a chosen depth.
//!
//! `no_guess` gives a board that is deep enough for `counting`, or at least no deeper than `patterns`. From there a few
//! mines at a time are moved, and the moves are kept if logic still clears the board in no fewer of the wanted turns.

use super::no_guess::{self, FRAME_STEPS};
use super::solver::Means;
use super::turns::{self, Play, Turn};
use crate::minesweeper::rules::{self, Board, Cell, Size};
use crate::minesweeper::topology;
use crate::random::{self, RandGenerator};

pub use crate::minesweeper::attempt::Logic;

pub const LOGICS: [(Logic, &str); 4] =
    [(Logic::Any, "any"), (Logic::Counting, "counting"), (Logic::Patterns, "patterns"), (Logic::Deep, "deep")];

/// An unknown name reads as any depth.
pub fn named(name: Option<&str>) -> Logic {
    LOGICS.iter().find(|known| Some(known.1) == name).map_or(Logic::Any, |known| known.0)
}

/// The work of deepening that fits in a frame, and that after which it is given up. A unit is about one look at a cell.
const FRAME_WORK: u64 = 200_000;
const LIMIT: u64 = 1_600 * FRAME_WORK;
/// After this much on squares, and on hexagons, a board whose deep turns all come late is good enough. Hexagons seldom
/// give another, however long they are tried.
const PATIENCE: [u64; 2] = [LIMIT / 16, LIMIT / 128];
/// A turn is in mid-game while at least one safe cell in so many is still hidden.
const MID_GAME: usize = 4;
/// A trial moves up to one mine in so many. Most single moves change no turn, so several are tried at once.
const MINES_A_MOVE: usize = 16;
const MOST_MOVES: usize = 6;

pub struct Job {
    logic: Logic,
    first: Cell,
    plain: no_guess::Job,
    climb: Option<Climb>,
    chance: RandGenerator,
}

struct Climb {
    /// The deepest board so far, and its depth.
    best: (Board, Depth),
    /// The board that is being played through.
    trial: (Board, Depth),
    play: Play,
    work: u64,
}

/// The wanted turns, and how many of them are in mid-game, each counted up to what is needed.
type Depth = (usize, usize);

/// What could be had in place of the board that was asked for.
pub enum Shortfall {
    /// A no-guess board, but not of that depth.
    Shallow(Board),
    Impossible,
}

/// The turns that a board of that depth needs, and their kind.
pub fn needed(size: Size, logic: Logic) -> (usize, Turn) {
    match logic {
        Logic::Any | Logic::Counting => (0, Turn::Pairs),
        Logic::Patterns => (size.mines.div_ceil(15), Turn::Pairs),
        Logic::Deep => (size.mines.div_ceil(40), Turn::Odds),
    }
}

pub fn start(size: Size, first: Cell, seed: u64, logic: Logic) -> Job {
    let means = Means { pairs: logic != Logic::Counting, total: matches!(logic, Logic::Any | Logic::Deep) };
    Job { logic, first, plain: no_guess::start(size, first, seed, means), climb: None, chance: random::stream(seed, 3) }
}

/// `None` while there is more to do.
pub fn work_a_frame(job: &mut Job) -> Option<Result<Board, Shortfall>> {
    let Some(climb) = &mut job.climb else {
        let Ok(board) = no_guess::advance(&mut job.plain, FRAME_STEPS)? else {
            return Some(Err(Shortfall::Impossible));
        };
        if needed(board.size, job.logic).0 == 0 {
            return Some(Ok(board));
        }
        let (mut play, best) = (turns::for_size(board.size), (board, (0, 0)));
        turns::start(&mut play, &best.0, job.first);
        job.climb = Some(Climb { trial: best.clone(), best, play, work: 0 });
        return None;
    };
    let size = climb.best.0.size;
    let pause = climb.work + FRAME_WORK;
    let ((turns, wanted), area) = (needed(size, job.logic), rules::area(size) as u64);
    let goal = (turns, if job.logic == Logic::Deep { turns.div_ceil(2) } else { 0 });
    while climb.work < pause {
        let is_mid_game = climb.play.safe_cells_left * MID_GAME >= rules::safe_cells(size);
        let (board, depth) = &mut climb.trial;
        let turn = turns::take(&mut climb.play, board, wanted == Turn::Odds);
        climb.work += area + std::mem::take(&mut climb.play.odds_steps);
        match turn {
            turn if turn == wanted => {
                *depth = (goal.0.min(depth.0 + 1), goal.1.min(depth.1 + usize::from(is_mid_game)))
            }
            Turn::Pairs => {}
            ending => {
                if ending == Turn::Won && depth.0 + depth.1 >= climb.best.1.0 + climb.best.1.1 {
                    std::mem::swap(&mut climb.best, &mut climb.trial);
                }
                let (board, depth) = &climb.best;
                if *depth == goal || depth.0 == turns && climb.work > PATIENCE[usize::from(size.topology.hex)] {
                    return Some(Ok(board.clone()));
                } else if climb.work > LIMIT {
                    return Some(Err(Shortfall::Shallow(board.clone())));
                }
                climb.trial = (with_mines_moved(board, job.first, &job.chance), (0, 0));
                turns::start(&mut climb.play, &climb.trial.0, job.first);
                climb.work += 8 * area + 100;
            }
        }
    }
    None
}

/// The first click's opening is spared.
fn with_mines_moved(board: &Board, first: Cell, chance: &RandGenerator) -> Board {
    let (size, mut moved) = (board.size, board.clone());
    let around =
        |index| rules::neighbours(size, topology::cell_at(size, index)).map(move |near| rules::index(size, near));
    let spared = Vec::from_iter(around(rules::index(size, first)).chain([rules::index(size, first)]));
    for _ in 0..=random::below(chance, size.mines.div_ceil(MINES_A_MOVE).clamp(1, MOST_MOVES) as u32) {
        let draw = |mine: bool| {
            let mut drawn = (0..100).map(|_| random::below(chance, moved.mines.len() as u32) as usize);
            drawn.find(|index| moved.mines[*index] == mine && !spared.contains(index))
        };
        if let Some((from, to)) = draw(true).zip(draw(false)) {
            moved.mines.swap(from, to);
            around(from).for_each(|near| moved.numbers[near] -= 1);
            around(to).for_each(|near| moved.numbers[near] += 1);
        }
    }
    moved
}

/// The whole job at once, where no window is waiting.
pub fn board(size: Size, first: Cell, seed: u64, logic: Logic) -> Result<Board, Shortfall> {
    let mut job = start(size, first, seed, logic);
    loop {
        if let Some(dealt) = work_a_frame(&mut job) {
            return dealt;
        }
    }
}

/// From 0 to 1: the share of the limit of work that is spent.
pub fn progress(job: &Job) -> f32 {
    job.climb.as_ref().map_or(no_guess::progress(&job.plain), |climb| (climb.work as f32 / LIMIT as f32).min(1.0))
}
