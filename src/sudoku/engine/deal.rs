//! Deals a puzzle with one solution at exactly the level asked.
//!
//! An attempt starts from a random full grid and takes out clues, in pairs that mirror each other through the centre,
//! as long as the solution stays unique and the puzzle does not outgrow the level. If what is left is too easy, the
//! next attempt begins. The work is counted in steps, so the puzzle depends on the seed alone, however it is sliced.

use super::grade;
use super::solver::{self, Verdict};
use crate::random;
use crate::sudoku::grid::{Cell, EMPTY, Grid, Rules, cells_holding};
use crate::sudoku::rules::{Level, Puzzle};

const CENTRE: Cell = 40;
/// What each piece of work counts for. Grading costs more with each level.
const FILLING_STEPS: u32 = 20;
const SOLVING_STEPS: u32 = 4;
const GRADING_STEPS: [u32; 5] = [4, 12, 25, 80, 80];

#[derive(Clone, Debug)]
pub struct Job {
    rules: Rules,
    level: Level,
    seed: u64,
    attempts: u64,
    givens: Grid,
    /// The level of `givens` as they stand, where it has been worked out. Below the job's level, it may be too high.
    reached: Option<Level>,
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
    Job { rules, level, seed, attempts: 0, givens: [EMPTY; 81], reached: None, untried: Vec::new() }
}

/// Does about `steps` more steps, each a few microseconds of work. Returns the puzzle once there is one.
pub fn advance(job: &mut Job, mut steps: u32) -> Option<Puzzle> {
    while steps > 0 {
        let cost = match job.untried.pop() {
            Some(cell) => try_without(job, cell),
            None if job.attempts > 0 && job.reached.is_none() => {
                job.reached = Some(grade::level(&job.givens, job.rules));
                GRADING_STEPS[job.level as usize]
            }
            None if job.reached == Some(job.level) => {
                return Some(Puzzle { givens: job.givens, rules: job.rules, level: Some(job.level) });
            }
            None => begin_attempt(job),
        };
        steps = steps.saturating_sub(cost);
    }
    None
}

fn begin_attempt(job: &mut Job) -> u32 {
    let chance = random::stream(job.seed, job.attempts);
    job.attempts += 1;
    job.givens = solver::random_solution(job.rules, &chance);
    job.reached = None;
    job.untried = (0..=CENTRE).collect();
    random::shuffle(&chance, &mut job.untried);
    FILLING_STEPS
}

/// Takes out a pair of clues if the puzzle can spare it, and returns the steps that this cost.
fn try_without(job: &mut Job, cell: Cell) -> u32 {
    let mut fewer = job.givens;
    (fewer[cell], fewer[2 * CENTRE - cell]) = (EMPTY, EMPTY);
    if cells_holding(&fewer, EMPTY).count_ones() > most_empty_cells(job.rules, job.level) {
        return 1;
    }
    let Verdict::Unique { guessed, .. } = solver::judge(&fewer, job.rules) else { return SOLVING_STEPS };
    // Grading can wait for the end of the attempt while the puzzle cannot have outgrown the level.
    if job.rules == Rules::Classic && job.level >= if guessed { Level::Master } else { Level::Hard } {
        (job.givens, job.reached) = (fewer, (!guessed && job.level > Level::Hard).then_some(Level::Hard));
        return SOLVING_STEPS;
    }
    let level = grade::level_up_to(&fewer, job.rules, job.level.min(Level::Expert)).unwrap_or(Level::Master);
    if level <= job.level {
        (job.givens, job.reached) = (fewer, Some(level));
    }
    if job.reached == Some(Level::Master) && job.rules == Rules::Latin {
        // Without boxes, each further clue taken makes a puzzle far harder than anyone would enjoy.
        job.untried.clear();
    }
    SOLVING_STEPS + GRADING_STEPS[level.min(job.level) as usize]
}
