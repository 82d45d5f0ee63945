//! Counts solutions. `lanes` is the fast way for classic rules, and `search` answers whatever it leaves.
//! `docs/sudoku-solver.md` explains both.

mod lanes;
mod positions;
mod search;
mod vectors;

use crate::sudoku::grid::{Grid, Rules};
pub use lanes::Verdict;
pub use search::{Solutions, place_forced, random_solution, solve};

/// The instructions that the lanes are compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    Avx512,
    Avx2,
    Portable,
}

/// The paths that this processor can run, the fastest first.
pub fn paths() -> impl Iterator<Item = Path> {
    [Path::Avx512, Path::Avx2, Path::Portable].into_iter().filter(|&path| can_run(path))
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
    path == Path::Portable
}

/// What [`solve`] gives for each grid, several times sooner.
pub fn solve_all(grids: &[&Grid], rules: Rules, limit: u64) -> impl Iterator<Item = Solutions> {
    let verdicts = match rules {
        Rules::Classic if limit > 0 => judge_all(paths().next().unwrap_or(Path::Portable), grids),
        _ => vec![Verdict::GaveUp; grids.len()],
    };
    let answer = move |(verdict, grid): (Verdict, &&Grid)| match verdict {
        Verdict::Impossible => Solutions { count: 0, first: None },
        Verdict::Unique { solution, .. } => Solutions { count: 1, first: Some(solution) },
        // Which of several solutions is shown is the search's choice.
        Verdict::Several | Verdict::GaveUp => solve(grid, rules, limit),
    };
    verdicts.into_iter().zip(grids).map(answer)
}

/// The verdict on one grid, which is never `GaveUp`.
pub fn judge(grid: &Grid, rules: Rules) -> Verdict {
    let mut verdict = [Verdict::GaveUp];
    if rules == Rules::Classic {
        vectors::portable::judge(&[grid], &mut verdict);
    }
    if !matches!(verdict, [Verdict::GaveUp]) {
        return verdict[0];
    }
    match solve(grid, rules, 2) {
        Solutions { count: 1, first: Some(solution) } => Verdict::Unique { solution, guessed: true },
        Solutions { count: 0, .. } => Verdict::Impossible,
        _ => Verdict::Several,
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
        _ => vectors::portable::judge(grids, &mut verdicts),
    }
    verdicts
}
