//! The solver.

use super::*;
use crate::random;
use crate::sudoku::engine::grade;
use crate::sudoku::engine::solver::{self, Path, Verdict, random_solution, solve};
use crate::sudoku::grid::{EMPTY, of_core};
use crate::sudoku::rules::is_solved;

/// The same puzzle in disguise: digits relabelled, bands and rows within them shuffled, and perhaps transposed.
fn disguised(grid: &Grid, seed: u64) -> Grid {
    let chance = random::stream(seed, 0);
    let three = || {
        let mut order = [0, 1, 2];
        random::shuffle(&chance, &mut order);
        order
    };
    let lines = || three().map(|band| three().map(|line| band * 3 + line)).concat();
    let (rows, columns) = (lines(), lines());
    let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    random::shuffle(&chance, &mut labels[1..]);
    of_core(std::array::from_fn(|cell| {
        let (row, column) = if seed.is_multiple_of(2) { (cell / 9, cell % 9) } else { (cell % 9, cell / 9) };
        labels[usize::from(grid[rows[row] * 9 + columns[column]])]
    }))
}

#[test]
fn the_example_has_514_latin_solutions_and_no_classic_one() {
    assert_eq!(solve(&grid(C), shape::of(Rules::Latin), 1_000).count, 514);
    assert_eq!(solve(&grid(C), shape::of(Rules::Classic), 1_000).count, 0);
}

#[test]
fn counting_stops_at_the_limit() {
    for limit in [0, 1, 2, 100] {
        assert_eq!(solve(&[EMPTY; _], shape::of(Rules::Classic), limit).count, limit);
    }
}

#[test]
fn a_full_grid_is_its_own_solution() {
    assert_eq!(solve(&grid(D), shape::of(Rules::Latin), 2).first, Some(grid(D)));
}

#[test]
fn a_disguise_keeps_the_count() {
    for seed in 0..10 {
        assert_eq!(solve(&disguised(&grid(C), seed), shape::of(Rules::Latin), 1_000).count, 514);
    }
}

#[test]
fn norvigs_impossible_grid_has_no_solution_in_any_disguise() {
    assert_eq!(solve(&grid(IMPOSSIBLE), shape::of(Rules::Classic), 2).count, 0);
    for seed in 0..100 {
        assert_eq!(solve(&disguised(&grid(IMPOSSIBLE), seed), shape::of(Rules::Classic), 2).first, None);
    }
}

#[test]
fn random_solutions_are_valid_and_differ() {
    for rules in BOTH_RULES {
        let grids: Vec<_> =
            (0..20).map(|seed| random_solution(shape::of(rules), &random::stream(seed, 0)).unwrap()).collect();
        assert!(grids.iter().all(|grid| is_solved(grid, shape::of(rules))));
        assert!(grids.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

/// Grids of every kind: full, with one solution, with several, with none, and with clues that clash.
fn assorted_grids() -> Vec<Grid> {
    let mut grids = vec![[EMPTY; _], of_core([5; _]), grid(A), grid(C), grid(D), grid(IMPOSSIBLE)];
    let master = deal(Rules::Classic, Level::Master, 1).givens;
    for seed in 0..40 {
        let chance = random::stream(seed, 1);
        let (full, puzzle) = (random_solution(shape::of(Rules::Classic), &chance).unwrap(), disguised(&master, seed));
        let thinned = full.map(|digit| if random::below(&chance, 60) < 20 + seed as u32 { digit } else { EMPTY });
        for mut grid in [full, thinned, puzzle] {
            grids.push(grid);
            grid[random::below(&chance, 81) as usize] = random::below(&chance, 10) as u8;
            grids.push(grid);
        }
    }
    grids
}

#[test]
fn every_path_agrees_with_the_search() {
    let grids = assorted_grids();
    let grids: Vec<_> = grids.iter().collect();
    let has_vectors = solver::paths().any(|path| path != Path::Plain);
    assert!(has_vectors || !cfg!(target_feature = "neon"));
    for path in solver::paths() {
        let mut kinds = [0; 4];
        for (&grid, verdict) in grids.iter().zip(solver::judge_all(path, &grids)) {
            let found = solve(grid, shape::of(Rules::Classic), 2);
            match verdict {
                Verdict::Impossible => assert_eq!(found.count, 0, "{path:?}"),
                Verdict::Unique { solution, guessed } => {
                    assert_eq!((found.count, found.first), (1, Some(of_core(solution))), "{path:?}");
                    assert!(guessed || grade::level(grid, shape::of(Rules::Classic)) <= Level::Hard, "{path:?}");
                }
                Verdict::Several => assert_eq!(found.count, 2, "{path:?}"),
                Verdict::GaveUp => {
                    assert_eq!(*grid, super::grid(IMPOSSIBLE), "{path:?}");
                    continue;
                }
            }
            let guessed_alone = solver::judge(grid, shape::of(Rules::Classic));
            assert_eq!(guessed_alone.is_some(), found.count == 1);
            assert!(guessed_alone != Some(false) || grade::level(grid, shape::of(Rules::Classic)) <= Level::Hard);
            kinds[found.count as usize + 2 * usize::from(matches!(verdict, Verdict::Unique { guessed: true, .. }))] +=
                1;
        }
        assert!(kinds.iter().all(|&count| count >= 10), "{path:?}: {kinds:?}");
    }
}

#[test]
fn solving_together_changes_no_answer() {
    let grids = assorted_grids();
    let grids: Vec<_> = grids.iter().take(24).collect();
    for (rules, limit) in [(Rules::Classic, 0), (Rules::Classic, 1), (Rules::Classic, 5), (Rules::Latin, 2)] {
        let alone: Vec<_> = grids.iter().map(|grid| solve(grid, shape::of(rules), limit)).collect();
        assert_eq!(solver::solve_all(&grids, shape::of(rules), limit, Path::Plain).collect::<Vec<_>>(), alone);
    }
}
