//! Dealing and rating.

use super::*;
use crate::sudoku::formats::LEVELS;
use crate::sudoku::grade::{self, LADDER};
use crate::sudoku::grid::EMPTY;
use crate::sudoku::solver::solve;
use crate::sudoku::{candidates, techniques};

/// Climbs the ladder's first `rungs` as far as they go, checks every step on offer on the way, and counts each rung's.
fn climb(puzzle: &Puzzle, rungs: usize, uses: &mut [usize]) -> bool {
    let solution = solve(&puzzle.givens, puzzle.rules, 1).first.unwrap();
    let mut position = candidates::of_grid(&puzzle.givens, puzzle.rules).unwrap();
    loop {
        let offers: Vec<_> = LADDER[..rungs].iter().map(|(_, technique)| technique(&position)).collect();
        offers.iter().zip(&mut *uses).for_each(|(steps, count)| *count += steps.len());
        for step in offers.iter().flatten() {
            assert!(step.place.iter().all(|&(cell, digit)| solution[cell] == digit), "{step:?}");
            assert!(step.eliminate.iter().all(|&(cell, digit)| solution[cell] != digit), "{step:?}");
        }
        let Some(step) = offers.iter().flatten().next() else { return position.open == 0 };
        techniques::apply(&mut position, step);
    }
}

#[test]
fn every_deal_is_symmetric_and_has_one_solution_at_the_level_asked() {
    for rules in BOTH_RULES {
        for (level, _) in LEVELS {
            for seed in 0..4 {
                let givens = deal(rules, level, seed).givens;
                assert_eq!(solve(&givens, rules, 2).count, 1);
                assert_eq!(grade::level(&givens, rules), Some(level));
                assert!((0..81).all(|cell| (givens[cell] == EMPTY) == (givens[80 - cell] == EMPTY)));
            }
        }
    }
}

#[test]
fn singles_never_finish_a_hard_puzzle() {
    let singles = LADDER.iter().filter(|&&(rating, _)| rating <= 23).count();
    for rules in BOTH_RULES {
        for seed in 0..3 {
            assert!(!climb(&deal(rules, Level::Hard, seed), singles, &mut []));
        }
    }
}

#[test]
fn no_technique_ever_goes_against_the_solution() {
    let mut uses = [0; LADDER.len()];
    for rules in BOTH_RULES {
        for seed in 10..14 {
            assert!(climb(&deal(rules, Level::Hard, seed), LADDER.len(), &mut uses));
        }
    }
    assert!(uses.iter().all(|&count| count > 0), "every technique should have been tried: {uses:?}");
}

#[test]
fn the_seed_decides_the_puzzle_however_the_work_is_sliced() {
    let mut job = generate::start(Rules::Classic, Level::Medium, 7);
    let sliced = std::iter::repeat_with(|| generate::advance(&mut job, 1)).flatten().next();
    assert_eq!(sliced, Some(deal(Rules::Classic, Level::Medium, 7)));
    assert_ne!(sliced, Some(deal(Rules::Classic, Level::Medium, 8)));
}

#[test]
fn a_puzzle_with_several_solutions_or_a_clash_has_no_rating() {
    assert_eq!([grade::rate(&grid(C), Rules::Latin), grade::rate(&grid(C), Rules::Classic)], [None, None]);
}
