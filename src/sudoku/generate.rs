//! Deals a puzzle with one solution at exactly the level asked.
//!
//! An attempt starts from a random full grid and takes out clues, in pairs that mirror each other through the centre,
//! as long as the solution stays unique and the puzzle does not outgrow the level. If what is left is too easy, the
//! next attempt begins. The work is counted in steps, so the puzzle depends on the seed alone, however it is sliced.

use super::grid::{Cell, EMPTY, Grid, Rules, cells_holding};
use super::rules::{Level, Puzzle};
use super::{grade, solver};
use crate::random;

const CENTRE: Cell = 40;

#[derive(Clone, Debug)]
pub struct Job {
    rules: Rules,
    level: Level,
    seed: u64,
    attempts: u64,
    givens: Grid,
    /// The level of `givens` as they stand.
    reached: Level,
    /// One cell of each pair that this attempt has yet to try.
    untried: Vec<Cell>,
}

/// An easy puzzle should also be short. The others keep only the clues that they need.
fn most_empty_cells(rules: Rules, level: Level) -> u32 {
    match (level, rules) {
        (Level::Easy, Rules::Classic) => 45,
        (Level::Easy, Rules::Latin) => 39,
        _ => 81,
    }
}

pub fn start(rules: Rules, level: Level, seed: u64) -> Job {
    Job { rules, level, seed, attempts: 0, givens: [EMPTY; 81], reached: Level::Easy, untried: Vec::new() }
}

/// Does up to `steps` more steps, each of which tries one pair of clues. Returns the puzzle once there is one.
pub fn advance(job: &mut Job, steps: u32) -> Option<Puzzle> {
    for _ in 0..steps {
        match job.untried.pop() {
            Some(cell) => try_without(job, cell),
            None if job.attempts > 0 && job.reached == job.level => {
                return Some(Puzzle { givens: job.givens, rules: job.rules, level: Some(job.level) });
            }
            None => begin_attempt(job),
        }
    }
    None
}

fn begin_attempt(job: &mut Job) {
    let chance = random::stream(job.seed, job.attempts);
    job.attempts += 1;
    job.givens = solver::random_solution(job.rules, &chance);
    job.reached = Level::Easy;
    job.untried = (0..=CENTRE).collect();
    random::shuffle(&chance, &mut job.untried);
}

fn try_without(job: &mut Job, cell: Cell) {
    let mut fewer = job.givens;
    (fewer[cell], fewer[2 * CENTRE - cell]) = (EMPTY, EMPTY);
    let too_long = cells_holding(&fewer, EMPTY).count_ones() > most_empty_cells(job.rules, job.level);
    if too_long || solver::solve(&fewer, job.rules, 2).count != 1 {
        return;
    }
    if let Some(level) = grade::level(&fewer, job.rules).filter(|&level| level <= job.level) {
        (job.givens, job.reached) = (fewer, level);
    }
}
