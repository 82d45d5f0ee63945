//! Deals the course's puzzles, and holds the stored ones to what the course says of them.

use crate::random::{self, RandGenerator};
use crate::sudoku::coach::course::{self, EXERCISES, OF_VARIANTS, rank};
use crate::sudoku::coach::search;
use crate::sudoku::engine::candidates::{self, Candidates};
use crate::sudoku::engine::disguise::disguised;
use crate::sudoku::engine::step::Technique::{self, *};
use crate::sudoku::engine::step::{self, Step, TECHNIQUES};
use crate::sudoku::engine::{explain, grade, solver};
use crate::sudoku::formats::text::grid_text;
use crate::sudoku::grid::{Cells, EMPTY, Grid, NO_CELLS, Rules, cells_where, column_of, has_cell, row_of};
use crate::sudoku::shape;
use std::collections::BTreeSet;

/// More chains than this before an exercise's own step would make the player wait for it.
const MOST_CHAINS_BEFORE: usize = 4;
/// The most empty cells in a puzzle of hidden singles, which a beginner should not have to search long.
const BEGINNERS_CELLS: usize = 44;
/// Past so many seeds, a technique is too rare to wait for the dealer to give it.
const SEEDS_DEALT: usize = 10_000;
/// The shuffles under which a puzzle must keep its hardest step, since the coach then takes another path.
const SHUFFLES: u64 = 24;

fn hardest(steps: &[Step]) -> Technique {
    steps.iter().map(|step| step.technique).max_by_key(|&it| rank(it)).unwrap()
}

fn start(givens: &Grid) -> Candidates {
    candidates::of_grid(givens, shape::of(Rules::Classic)).unwrap()
}

/// The hardest pattern that a puzzle needs, if those up to the ceiling solve it.
fn hardest_pattern(givens: &Grid, ceiling: Technique) -> Option<Technique> {
    let (mut position, mut most) = (start(givens), 0);
    loop {
        if rank(ceiling) >= explain::SINGLES {
            solver::place_forced(&mut position, true).ok();
        }
        if position.open == 0 {
            return Some(explain::PATTERNS[most]);
        }
        let uses = |(nth, &technique)| Some((nth, explain::uses(technique, &position, true).into_iter().next()?));
        let (nth, step) = explain::PATTERNS[..=rank(ceiling)].iter().enumerate().find_map(uses)?;
        step::apply(&mut position, &step);
        most = most.max(nth);
    }
}

/// Cells to empty and cells to keep, which make room for a pattern that chance hardly ever deals.
fn plot(technique: Technique, solution: &Grid, chance: &RandGenerator) -> (Cells, Cells) {
    let mut lines = Vec::from_iter(0..9);
    random::shuffle(chance, &mut lines);
    if technique == Jellyfish {
        let ones = cells_where(|cell| solution[cell] == 1);
        let in_rows = cells_where(|cell| lines[..4].contains(&row_of(cell)));
        let in_columns = cells_where(|cell| (0..9).any(|row| has_cell(ones & in_rows, 9 * row + column_of(cell))));
        return (ones, in_rows & !in_columns);
    }
    let in_box = shape::boxes(9, 3)[0];
    let quad = [10, 11, 19, 20].map(|cell| solution[cell]);
    let blockers = cells_where(|cell| (row_of(cell) == 0 || column_of(cell) == 0) && quad.contains(&solution[cell]));
    if technique == HiddenQuad { (in_box, blockers) } else { (NO_CELLS, NO_CELLS) }
}

/// A random puzzle with no clue to spare, as far as the technique allows.
fn thinned(technique: Technique, chance: &RandGenerator) -> Option<Grid> {
    let solution = solver::random_solution(shape::of(Rules::Classic), chance).unwrap();
    let (emptied, kept) = plot(technique, &solution, chance);
    let is_steered = rank(technique) < explain::SINGLES || emptied != 0;
    let stands = |givens: &Grid| {
        solver::is_unique(givens, shape::of(Rules::Classic))
            && (!is_steered || hardest_pattern(givens, technique).is_some())
    };
    let mut givens = Some(std::array::from_fn(|cell| if has_cell(emptied, cell) { EMPTY } else { solution[cell] }))
        .filter(stands)?;
    let mut cells = Vec::from_iter((0..81).filter(|&cell| !has_cell(emptied | kept, cell)));
    random::shuffle(chance, &mut cells);
    cells.truncate(if technique == HiddenSingle { BEGINNERS_CELLS } else { 81 });
    for cell in cells {
        let mut fewer = givens;
        fewer[cell] = EMPTY;
        givens = if stands(&fewer) { fewer } else { givens };
    }
    Some(givens)
}

fn suits(givens: &Grid, technique: Technique, steps: &[Step]) -> bool {
    let before = steps.iter().position(|step| step.technique == technique).unwrap_or(0);
    let is_hardest = |shuffle| hardest(&explain::path(&disguised(&start(givens), &random::stream(1, shuffle)), true).0);
    hardest(steps) == technique
        && (technique != HiddenSingle || steps.len() <= BEGINNERS_CELLS)
        && steps[..before].iter().filter(|step| step.technique >= XChain).count() <= MOST_CHAINS_BEFORE
        && steps[before].place.is_empty() != course::places_a_digit(technique)
        && steps[before].links.len() <= 24
        && (0..SHUFFLES).all(|shuffle| is_hardest(shuffle) == technique)
}

/// The seed, if its puzzle suits the technique. That of a variant does if the coach soon comes to it.
fn suitable_seed(technique: Technique, seed: u64) -> Option<String> {
    let puzzle = course::dealt_for(technique, seed);
    if puzzle.shape.is_plain {
        return suits(&puzzle.givens, technique, &explain::path(&start(&puzzle.givens), true).0)
            .then(|| seed.to_string());
    }
    let reached = search::reach(technique, candidates::of_grid(&puzzle.givens, &puzzle.shape).unwrap());
    reached.filter(|position| position.open.count_ones() > 20).map(|_| seed.to_string())
}

#[test]
fn every_technique_of_a_variant_has_thirty_different_exercises_and_a_puzzle_that_needs_it() {
    for technique in OF_VARIANTS {
        let exercises =
            Vec::from_iter((0..EXERCISES as u32).map(|number| search::exercise(technique, number, None).unwrap()));
        assert!(exercises.iter().enumerate().all(|(nth, it)| !exercises[..nth].contains(it)), "{technique:?}");
        let puzzle = course::puzzle_needing(technique, 1).unwrap();
        assert!(search::reach(technique, candidates::of_grid(&puzzle.givens, &puzzle.shape).unwrap()).is_some());
    }
}

#[test]
#[ignore = "adds to assets/sudoku/course.txt what it lacks, from SEEDS=FROM..TO"]
fn write_course_puzzles() {
    let Ok(seeds) = std::env::var("SEEDS") else { return };
    let (from, to) = seeds.split_once("..").unwrap();
    let path = "assets/sudoku/course.txt";
    let text = std::fs::read_to_string(path).unwrap();
    let stored = |technique| {
        let section = text.lines().skip_while(|&line| line != step::name(technique)).skip(1);
        Vec::from_iter(section.take_while(|line| !line.starts_with(char::is_alphabetic)).map(str::to_owned))
    };
    let mut found = Vec::from_iter(course::order().map(|technique| (technique, stored(technique))));
    let write = |found: &[(Technique, Vec<String>)]| {
        let section = |(it, puzzles): &(_, Vec<_>)| format!("{}\n{}\n", step::name(*it), puzzles.join("\n"));
        std::fs::write(path, String::from_iter(found.iter().map(section))).unwrap();
    };
    for (technique, puzzles) in &mut found {
        let seeds = (from.parse().unwrap()..to.parse().unwrap()).take(SEEDS_DEALT);
        let dealt = seeds.filter_map(|seed| suitable_seed(*technique, seed));
        puzzles.extend(dealt.take(EXERCISES + 1 - puzzles.len()));
    }
    write(&found);
    for seed in from.parse().unwrap()..to.parse().unwrap() {
        let lacking = Vec::from_iter(
            found.iter().filter(|it| it.1.len() <= EXERCISES && !OF_VARIANTS.contains(&it.0)).map(|it| it.0),
        );
        let Some(&aim) = lacking.get(seed as usize % lacking.len().max(1)) else { break };
        let Some(givens) = thinned(aim, &random::stream(seed, 0)) else { continue };
        let pattern = hardest_pattern(&givens, if course::places_a_digit(aim) { aim } else { Bug });
        if pattern.map_or(aim < XChain, |pattern| !lacking.contains(&pattern)) {
            continue;
        }
        let steps = explain::path(&start(&givens), true).0;
        if lacking.contains(&hardest(&steps)) && suits(&givens, hardest(&steps), &steps) {
            found[rank(hardest(&steps))].1.push(grid_text(&givens));
            write(&found);
        }
    }
}

#[test]
fn every_technique_has_an_example_and_thirty_other_puzzles_whose_exercises_have_a_use_of_it() {
    assert_eq!(BTreeSet::from_iter(course::order()).len(), TECHNIQUES.len() + OF_VARIANTS.len());
    for (technique, name) in TECHNIQUES {
        let puzzles = (0..=EXERCISES).map(|index| candidates::filled(&course::stored(technique, index).unwrap()));
        let unique = puzzles.filter(|givens| solver::solve(givens, shape::of(Rules::Classic), 2).count == 1);
        assert_eq!(BTreeSet::from_iter(unique).len(), EXERCISES + 1, "{name}");
        for number in 0..EXERCISES as u32 {
            let position = search::exercise(technique, number, None).unwrap();
            assert!(!explain::uses(technique, &position, true).is_empty(), "{name} {number}");
        }
        assert_ne!(search::exercise(technique, 0, None), search::exercise(technique, EXERCISES as u32, None));
    }
}

#[test]
fn a_puzzle_that_needs_a_technique_has_it_as_its_hardest_step() {
    for (technique, name) in TECHNIQUES {
        for seed in 0..3 {
            let givens = course::puzzle_needing(technique, seed).unwrap().givens;
            assert_eq!(hardest(&explain::path(&start(&givens), true).0), technique, "{name} {seed}");
        }
    }
}

#[test]
fn the_course_goes_up_through_the_levels_and_lists_a_pattern_under_that_of_its_rating() {
    assert!(course::order().take(TECHNIQUES.len()).map(grade::level_needing).is_sorted());
    for technique in explain::PATTERNS {
        let rating = |number| explain::easiest(&search::exercise(technique, number, None).unwrap(), true)[0].rating;
        assert_eq!(
            grade::level_needing(technique),
            grade::level_of((0..30).map(rating).min().unwrap()),
            "{technique:?}"
        );
    }
}
