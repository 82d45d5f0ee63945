//! Deals a puzzle with one solution at exactly the level asked.
//!
//! An attempt starts from a random full grid and takes out clues, in pairs that mirror each other through the centre,
//! as long as the solution stays unique and the puzzle does not outgrow the level. If what is left is too easy, the
//! next attempt begins. The work is counted in steps, so the puzzle depends on the seed alone, however it is sliced.

use super::{candidates, grade, jigsaw, killer, marking, solver};
use crate::random;
use crate::sudoku::grid::{Cell, EMPTY, Grid, Rules};
use crate::sudoku::rules::{LEVELS, Level, Puzzle};
use crate::sudoku::shape::variant::{self, Variant, Variety};
use crate::sudoku::shape::{self, Plan, Shape, empty_cells, nth_cell, place_of};

/// The steps of one frame: about a millisecond's worth.
pub const FRAME_STEPS: u32 = 120;
/// What each piece of work counts for. Grading costs more with each level.
const FILLING_STEPS: u32 = 20;
const SOLVING_STEPS: u32 = 4;
const GRADING_STEPS: [u32; 5] = [4, 12, 25, 80, 80];
const CAGING_STEPS: u32 = 120;
/// The attempts that one set of a jigsaw's regions gets, since some sets have no puzzle of the level.
const ATTEMPTS_A_JIGSAW: u64 = 4;

#[derive(Clone, Debug)]
pub struct Job {
    variety: Variety,
    shape: Shape,
    /// The shape that the dealing began with.
    unmarked: Shape,
    level: Level,
    seed: u64,
    pub attempts: u64,
    givens: Grid,
    /// The level of `givens` as they stand, where it has been worked out. Below the job's level, it may be too high.
    reached: Option<Level>,
    /// One cell of each pair that this attempt has yet to try.
    untried: Vec<Cell>,
    /// What a Killer has in place of those three.
    caging: Option<Box<killer::Caging>>,
}

/// An easy puzzle should also be short.
fn most_empty_cells(shape: &Shape) -> u32 {
    match shape.rules {
        Some(Rules::Latin) => 39,
        _ if !shape.plan.clues.is_empty() => shape.cells.count_ones() * 3 / 4,
        _ => (shape.cells.count_ones() * 5).div_ceil(9),
    }
}

/// That level, or the variant's hardest if it has none so hard.
pub fn nearest_level(variant: Variant, level: Level) -> Level {
    level.min(LEVELS[variant::levels(variant).max(1) - 1].0)
}

/// The shape that a variant's dealing begins with.
pub fn first_shape(variant: Variant) -> Shape {
    match variant {
        variant::CLASSIC => shape::own_copy(shape::of(Rules::Classic)),
        _ => shape::build(variant::plan(variant).unwrap_or_else(|| shape::boxed(variant.side))),
    }
}

pub fn start(variant: Variant, level: Level, seed: u64) -> Job {
    let (Variant { variety, .. }, shape, level) = (variant, first_shape(variant), nearest_level(variant, level));
    Job {
        variety,
        unmarked: shape.clone(),
        shape,
        level,
        seed,
        attempts: 0,
        givens: [EMPTY; _],
        reached: None,
        untried: Vec::new(),
        caging: None,
    }
}

/// Does about `steps` more steps, each a few microseconds of work. Returns the puzzle once there is one.
pub fn advance(job: &mut Job, mut steps: u32) -> Option<Puzzle> {
    let puzzle = |shape: &Shape, givens, level| Some(Puzzle { givens, shape: shape.clone(), level: Some(level) });
    let weight = if job.shape.rules.is_some() { 1 } else { job.shape.cells.count_ones().div_ceil(30) };
    while steps > 0 {
        let cost = match job.untried.pop() {
            _ if job.variety == Variety::Killer => {
                if let Some(caging) = job.caging.as_ref().filter(|caging| caging.reached == Some(job.level)) {
                    return puzzle(&caging.shape, caging.givens, job.level);
                }
                cage_on(job)
            }
            Some(cell) => weight * try_without(job, cell),
            None if job.attempts > 0 && job.reached.is_none() && job.givens != [EMPTY; _] => {
                job.reached = Some(grade::level(&job.givens, &job.shape));
                weight * GRADING_STEPS[job.level as usize]
            }
            None if job.reached == Some(job.level) && do_marks_matter(job) => {
                return puzzle(&job.shape, job.givens, job.level);
            }
            None => weight * begin_attempt(job),
        };
        steps = steps.saturating_sub(cost);
    }
    None
}

/// The whole of the work at once.
pub fn deal(variant: Variant, level: Level, seed: u64) -> Puzzle {
    let mut job = start(variant, level, seed);
    std::iter::repeat_with(|| advance(&mut job, u32::MAX)).flatten().next().expect("the attempts never run out")
}

fn cage_on(job: &mut Job) -> u32 {
    job.caging = match job.caging.take() {
        Some(mut caging) => killer::advance(&mut caging, job.level).map(|()| caging),
        None => {
            job.attempts += 1;
            killer::begin(&job.shape, job.level, &random::stream(job.seed, job.attempts)).map(Box::new)
        }
    };
    CAGING_STEPS
}

/// Whether the givens alone would have several solutions, or there are no marks to matter.
fn do_marks_matter(job: &Job) -> bool {
    job.shape.plan.clues.is_empty() || solver::solve(&job.givens, &job.unmarked, 2).count > 1
}

/// The cell across the centre.
fn opposite(shape: &Shape, cell: Cell) -> Cell {
    let side = shape.plan.side;
    nth_cell(side, side * side - 1 - place_of(side, cell))
}

fn begin_attempt(job: &mut Job) -> u32 {
    let (chance, side) = (random::stream(job.seed, job.attempts), job.shape.plan.side);
    if job.variety == Variety::Jigsaw && (job.attempts.is_multiple_of(ATTEMPTS_A_JIGSAW) || job.givens == [EMPTY; _]) {
        job.shape = shape::build(Plan { regions: jigsaw::regions(side, &chance), ..shape::boxed(side) });
    }
    job.attempts += 1;
    let is_marked = variant::MARKED.iter().any(|it| it.0 == job.variety);
    let solution = solver::random_solution(if is_marked { &job.unmarked } else { &job.shape }, &chance);
    if let Some(solution) = solution.filter(|_| is_marked) {
        job.shape =
            shape::build(Plan { clues: marking::marks(job.variety, side, &solution, &chance), ..shape::boxed(side) });
    }
    (job.givens, job.reached) = (solution.unwrap_or([EMPTY; _]), None);
    job.untried = shape::each_in_order(&job.shape).take(solution.map_or(0, |_| (side * side).div_ceil(2))).collect();
    random::shuffle(&chance, &mut job.untried);
    FILLING_STEPS
}

/// Takes out a pair of clues if the puzzle can spare it, and returns the steps that this cost.
fn try_without(job: &mut Job, cell: Cell) -> u32 {
    let mut fewer = job.givens;
    (fewer[cell], fewer[opposite(&job.shape, cell)]) = (EMPTY, EMPTY);
    if job.level == Level::Easy && empty_cells(&job.shape, &fewer).count_ones() > most_empty_cells(&job.shape) {
        return 1;
    }
    // Singles alone settle most of the tries, and only the classic shape has a quicker solver.
    let mut advanced = fewer;
    if job.shape.rules != Some(Rules::Classic) || job.level < Level::Hard {
        let Some(mut position) = candidates::of_grid(&fewer, &job.shape) else { return 1 };
        solver::place_forced(&mut position, job.level > Level::Easy).ok();
        if position.open == 0 {
            (job.givens, job.reached) = (fewer, None);
        }
        if position.open == 0 || job.level == Level::Easy && job.shape.constraints.is_empty() {
            return SOLVING_STEPS;
        }
        advanced = candidates::filled(&position);
    }
    let Some(guessed) = solver::judge(&advanced, &job.shape) else { return SOLVING_STEPS };
    // Grading can wait for the end of the attempt while the puzzle cannot have outgrown the level.
    if job.shape.rules == Some(Rules::Classic) && job.level >= if guessed { Level::Master } else { Level::Hard } {
        (job.givens, job.reached) = (fewer, (!guessed && job.level > Level::Hard).then_some(Level::Hard));
        return SOLVING_STEPS;
    }
    let level = grade::level_up_to(&fewer, &job.shape, job.level.min(Level::Expert)).unwrap_or(Level::Master);
    if level <= job.level {
        (job.givens, job.reached) = (fewer, Some(level));
    }
    // Beyond classic, a further clue is dear to take, and would soon make a master puzzle that nobody enjoys.
    let least = job.shape.rules.map_or(Some(Level::Hard), |rules| (rules == Rules::Latin).then_some(Level::Master));
    if job.reached == Some(job.level) && least.is_some_and(|least| job.level >= least) {
        job.untried.clear();
    }
    SOLVING_STEPS + GRADING_STEPS[level.min(job.level) as usize]
}
