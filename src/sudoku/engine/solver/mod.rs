//! Counts solutions. `scalar` and `lanes` are the fast ways for the classic shape, `search` answers whatever they leave
//! and latin, and `propagation` takes every other shape. `docs/sudoku-solver.md` explains them.

mod bands;
mod guessing;
mod lanes;
mod plain;
mod positions;
pub mod propagation;
mod scalar;
mod search;
mod singles;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod vectors;

use crate::random::RandGenerator;
use crate::sudoku::grid::{EMPTY, Grid, Rules, of_core};
use crate::sudoku::shape::Shape;
pub use guessing::Verdict;
pub use search::Solutions;
pub use singles::{place_forced, place_forced_since};

/// The instructions that a batch is solved with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    Avx512,
    Avx2,
    Neon,
    Plain,
}

/// Each path and its name, the fastest first.
pub const PATHS: [(Path, &str); 4] =
    [(Path::Avx512, "avx512"), (Path::Avx2, "avx2"), (Path::Neon, "neon"), (Path::Plain, "none")];

/// The paths that this processor can run, the fastest first.
pub fn paths() -> impl Iterator<Item = Path> {
    PATHS.into_iter().map(|(path, _)| path).filter(|&path| can_run(path))
}

fn can_run(path: Path) -> bool {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;
        let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
        let avx512 = avx2 && has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl");
        if path == Path::Avx512 && avx512 || path == Path::Avx2 && avx2 {
            return true;
        }
    }
    path == Path::Plain || path == Path::Neon && cfg!(target_arch = "aarch64")
}

/// When to give up on the next solution of a shape other than classic or latin. A unit of work is about 0.1 µs.
#[derive(Clone, Copy)]
pub struct Budget {
    pub guesses: u32,
    pub work: u64,
}

/// Past this, a puzzle is too hard to count.
pub const UTMOST: Budget = Budget { guesses: u32::MAX, work: 500_000_000 };
/// While a player waits, while dealing, and for a random full grid.
pub const AT_ONCE: Budget = Budget { guesses: u32::MAX, work: 200_000 };
const TO_DEAL: Budget = Budget { guesses: 100, ..AT_ONCE };
const TO_FILL: Budget = Budget { guesses: 600, ..AT_ONCE };

/// Counts a grid's solutions, and stops at `limit`. `None` if it is too hard to count.
pub fn try_solve(grid: &Grid, shape: &Shape, limit: u64, budget: Budget) -> Option<Solutions> {
    match shape.rules {
        Some(_) => Some(search::solve(grid, shape, limit)),
        None => propagation::advance(&mut propagation::start(grid, shape, limit), budget, None),
    }
}

/// The same, where a grid that is too hard to count at once passes for one with many solutions.
pub fn solve(grid: &Grid, shape: &Shape, limit: u64) -> Solutions {
    try_solve(grid, shape, limit, AT_ONCE).unwrap_or(Solutions { count: limit, first: None })
}

/// A full, valid grid. Classic and latin always get one, and another shape only if one is found soon.
pub fn random_solution(shape: &Shape, chance: &RandGenerator) -> Option<Grid> {
    match shape.rules {
        Some(_) => search::random_solution(shape, chance),
        None => propagation::advance(&mut propagation::start(&[EMPTY; _], shape, 1), TO_FILL, Some(chance))?.first,
    }
}

/// What [`solve`] gives for each grid, several times sooner.
pub fn solve_all(grids: &[&Grid], shape: &Shape, limit: u64, path: Path) -> impl Iterator<Item = Solutions> {
    let verdicts = match shape.rules {
        Some(Rules::Classic) if limit > 0 => judge_all(path, grids),
        _ => vec![Verdict::GaveUp; grids.len()],
    };
    let answer = move |(verdict, grid): (Verdict, &&Grid)| match verdict {
        Verdict::Impossible => Solutions { count: 0, first: None },
        Verdict::Unique { solution, .. } => Solutions { count: 1, first: Some(of_core(solution)) },
        // Which of several solutions is shown is the search's choice.
        Verdict::Several | Verdict::GaveUp => solve(grid, shape, limit),
    };
    verdicts.into_iter().zip(grids).map(answer)
}

/// `None` unless a grid has one solution, and else whether finding it took a guess. In another shape than classic or latin,
/// a hard one counts as having several.
pub fn judge(grid: &Grid, shape: &Shape) -> Option<bool> {
    match if shape.rules == Some(Rules::Classic) { scalar::judge(grid) } else { Verdict::GaveUp } {
        Verdict::Unique { guessed, .. } => Some(guessed),
        Verdict::GaveUp => (try_solve(grid, shape, 2, TO_DEAL)?.count == 1).then_some(true),
        Verdict::Impossible | Verdict::Several => None,
    }
}

/// The verdicts under classic rules.
pub fn judge_all(path: Path, grids: &[&Grid]) -> Vec<Verdict> {
    let mut verdicts = vec![Verdict::GaveUp; grids.len()];
    match path {
        // SAFETY: the processor has just been asked for every feature that the function enables.
        #[cfg(target_arch = "x86_64")]
        Path::Avx512 if can_run(path) => unsafe { vectors::avx512::judge(grids, &mut verdicts) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        Path::Avx2 if can_run(path) => unsafe { vectors::avx2::judge(grids, &mut verdicts) },
        // SAFETY: every 64-bit ARM processor has NEON.
        #[cfg(target_arch = "aarch64")]
        Path::Neon => unsafe { vectors::neon::judge(grids, &mut verdicts) },
        _ => plain::judge(grids, &mut verdicts),
    }
    verdicts
}

pub fn is_unique(grid: &Grid, shape: &Shape) -> bool {
    match shape.rules {
        Some(_) => judge(grid, shape).is_some(),
        None => solve(grid, shape, 2).count == 1,
    }
}

/// What [`solve`] gives for a grid on its way to a puzzle's only solution, where that is known.
pub fn solve_knowing(grid: &Grid, shape: &Shape, limit: u64, solution: Option<Grid>) -> Solutions {
    let Some(solution) = solution else { return solve(grid, shape, limit) };
    let fits = grid.iter().zip(solution).all(|(&digit, right)| digit == EMPTY || digit == right);
    Solutions { count: fits.into(), first: fits.then_some(solution) }
}

/// Whether a grid has no solution. In another shape than classic or latin, only a short search is made.
pub fn is_plainly_impossible(grid: &Grid, shape: &Shape) -> bool {
    try_solve(grid, shape, 1, TO_DEAL).is_some_and(|found| found.count == 0)
}
