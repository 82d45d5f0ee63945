//! Deals that logic alone clears.
//!
//! An even deal is solved from the first click. Wherever the solver sticks, a mine is moved to or from a stuck number
//! and the solver goes on. A board is given out only after a run from the first click that needed no repair.

use super::deal::{self, Deal};
use super::solver::{self, ALL_MEANS, Means, Place, Solver};
use crate::minesweeper::rules::{self, Board, Cell, Size};
use crate::random::{self, RandGenerator};

/// Steps of work that fit in a frame. A step is about one look at one number.
pub const FRAME_STEPS: u32 = 10_000;
/// The work after which a deal is given up: so much for each cell, up to ten seconds' worth of frames.
const LIMIT_PER_CELL: u32 = 50_000;
const LIMIT: u32 = 12_000_000;
/// The work for each cell after which repairs are given up for a fresh deal.
const ATTEMPT_PER_CELL: u32 = 500;
/// The steps that a repair counts as, and the steps for each cell that setting up a run counts as.
const REPAIR_STEPS: u32 = 24;
const SETUP_PER_CELL: u32 = 2;
/// After so many repairs in a row that settle nothing, the hidden cells alone are taken to be beyond repair.
const PATIENCE: u32 = 16;
/// How many cells are drawn in search of one that suits.
const DRAWS: usize = 24;

pub struct Job {
    size: Size,
    first: Cell,
    means: Means,
    chance: RandGenerator,
    solver: Solver,
    /// The run's board, for as long as the run has not repaired it.
    untouched: Option<Board>,
    repairs: Repairs,
    work: u32,
    attempt_ends: u32,
}

#[derive(Default)]
struct Repairs {
    /// Every hidden cell, and some that no longer are. It is filled at the first repair of a run.
    hidden: Vec<Place>,
    /// Mines taken from stuck numbers, less those brought to them.
    taken: i32,
    /// How many cells were hidden at the last repair, and for how many repairs before it.
    stuck_at: usize,
    stalls: u32,
}

/// No such board was found within the limit of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

pub fn start(size: Size, first: Cell, seed: u64, means: Means) -> Job {
    let (chance, solver) = (random::stream(seed, 1), solver::idle(size, means));
    Job { size, first, means, chance, solver, untouched: None, repairs: Repairs::default(), work: 0, attempt_ends: 0 }
}

/// `None` while there is more to do. How the work is sliced has no effect on the result.
pub fn advance(job: &mut Job, steps: u32) -> Option<Result<Board, Impossible>> {
    let pause = job.work.saturating_add(steps);
    while job.work < pause {
        if solver::step(&mut job.solver) {
            job.work += 1;
        } else if solver::is_cleared(&job.solver) && job.untouched.is_some() {
            return job.untouched.clone().map(Ok);
        } else if job.work >= limit(job.size) {
            return Some(Err(Impossible));
        } else if job.work >= job.attempt_ends {
            deal_afresh(job);
        } else if solver::is_cleared(&job.solver) {
            run_again(job);
        } else {
            repair(job);
        }
    }
    None
}

/// The whole job at once, where no window is waiting.
pub fn board(size: Size, first: Cell, seed: u64) -> Option<Board> {
    advance(&mut start(size, first, seed, ALL_MEANS), u32::MAX)?.ok()
}

/// From 0 to 1: the share of the limit of work that is spent.
pub fn progress(job: &Job) -> f32 {
    (job.work as f32 / limit(job.size) as f32).min(1.0)
}

fn limit(size: Size) -> u32 {
    (rules::area(size) as u32).saturating_mul(LIMIT_PER_CELL).min(LIMIT)
}

fn deal_afresh(job: &mut Job) {
    let seed = u64::from(job.chance.rand()) << 32 | u64::from(job.chance.rand());
    job.attempt_ends = job.work + rules::area(job.size) as u32 * ATTEMPT_PER_CELL;
    job.repairs.taken = 0;
    run(job, deal::board(job.size, Deal::Opening, job.first, seed));
}

fn run_again(job: &mut Job) {
    let mines = rules::cells(job.size).map(|cell| job.solver.spots[solver::place(job.size, cell)].mine).collect();
    run(job, rules::board(job.size, mines));
}

fn run(job: &mut Job, board: Board) {
    job.work += rules::area(job.size) as u32 * SETUP_PER_CELL;
    job.solver = solver::new(&board, job.first, job.means);
    job.untouched = Some(board);
}

/// Moves one mine, to help a stuck number or else to breach a wall of mines.
fn repair(job: &mut Job) {
    job.work += REPAIR_STEPS;
    if job.untouched.take().is_some() {
        job.repairs.hidden = (0..job.solver.spots.len()).filter(|&place| job.solver.spots[place].hidden).collect();
    }
    let Solver { border, spots, .. } = &mut job.solver;
    let Some(number) = draw_live(&job.chance, border, |place| spots[place].unknown != 0) else { return breach(job) };
    job.repairs.stalls = if job.repairs.stuck_at == job.solver.hidden { job.repairs.stalls + 1 } else { 0 };
    job.repairs.stuck_at = job.solver.hidden;
    // Taking and bringing by turns keeps mines from drifting towards the cells that are solved last.
    let take = job.repairs.taken < 0 || (job.repairs.taken == 0 && draw(job, 2) == 0);
    let Some(cell) = draw_neighbour(job, number, |spot| spot.hidden && spot.mine == take) else { return };
    let hidden = if job.repairs.stalls < PATIENCE { hidden_partner(job, number, !take) } else { None };
    let Some(partner) = hidden.or_else(|| any_partner(job, !take)) else { return };
    job.repairs.taken += if take { 1 } else { -1 };
    solver::flip(&mut job.solver, cell);
    solver::flip(&mut job.solver, partner);
}

/// No number touches what is left, so a mine beside it trades places with a safe cell.
fn breach(job: &mut Job) {
    let Some(inside) = draw_hidden(job) else { return };
    let Some(wall) = draw_neighbour(job, inside, |spot| !spot.hidden && spot.mine) else { return };
    let Some(partner) = any_partner(job, false) else { return };
    solver::flip(&mut job.solver, wall);
    solver::flip(&mut job.solver, partner);
    run_again(job);
}

/// A hidden cell that is not beside this number, and if possible beside no number at all.
fn hidden_partner(job: &mut Job, number: Place, mine: bool) -> Option<Place> {
    let (beside, mut found) = (solver::around(&job.solver, number), None);
    for _ in 0..DRAWS {
        let place = draw_hidden(job)?;
        if job.solver.spots[place].mine != mine || beside.contains(&place) {
            continue;
        }
        found = Some(place);
        if solver::around(&job.solver, place).iter().all(|&near| !job.solver.spots[near].open) {
            break;
        }
    }
    found
}

/// Any cell outside the first click's opening.
fn any_partner(job: &Job, mine: bool) -> Option<Place> {
    let first = solver::place(job.size, job.first);
    let opening = solver::around(&job.solver, first);
    (0..DRAWS).find_map(|_| {
        let place = solver::place(job.size, (draw(job, job.size.width), draw(job, job.size.height)));
        (job.solver.spots[place].mine == mine && place != first && !opening.contains(&place)).then_some(place)
    })
}

fn draw_neighbour(job: &Job, place: Place, suits: impl Fn(solver::Spot) -> bool) -> Option<Place> {
    let around = solver::around(&job.solver, place);
    let mut drawn = (0..DRAWS).map(|_| around[draw(job, 8)]);
    drawn.find(|&near| suits(job.solver.spots[near]))
}

fn draw_hidden(job: &mut Job) -> Option<Place> {
    draw_live(&job.chance, &mut job.repairs.hidden, |place| job.solver.spots[place].hidden)
}

/// An even draw from the places that are still live. The others are dropped from the list as they are met.
fn draw_live(chance: &RandGenerator, places: &mut Vec<Place>, live: impl Fn(Place) -> bool) -> Option<Place> {
    while !places.is_empty() {
        let drawn = random::below(chance, places.len() as u32) as usize;
        if live(places[drawn]) {
            return Some(places[drawn]);
        }
        places.swap_remove(drawn);
    }
    None
}

fn draw(job: &Job, choices: usize) -> usize {
    random::below(&job.chance, choices as u32) as usize
}
