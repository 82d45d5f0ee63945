//! Rates a puzzle on the Sudoku Explainer scale: always take the first rung of the ladder that applies, at its
//! cheapest, and report the dearest step that was needed.

use super::candidates::{self, Candidates};
use super::ladder::{self, Barren};
use super::solver::Solutions;
use super::step::{self, Rating, Step, TECHNIQUES, Technique};
use super::{chains, solver};
use crate::sudoku::grid::Grid;
use crate::sudoku::rules::{self, Level, Puzzle};
use crate::sudoku::shape::clues::Setter;
use crate::sudoku::shape::{self, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grade {
    pub rating: Rating,
    pub hardest: Technique,
}

/// The highest rating of each level but the last.
const LEVELS: [(Level, Rating); 4] = [(Level::Easy, 15), (Level::Medium, 25), (Level::Hard, 39), (Level::Expert, 59)];

const HIDDEN_SINGLES: Rating = 15;
const NAKED_SINGLES: Rating = 23;
/// The rating of a variant puzzle that no trial of ours breaks.
const BEYOND_TRIALS: Rating = 115;

pub fn level_of(rating: Rating) -> Level {
    LEVELS.iter().find(|&&(_, highest)| rating <= highest).map_or(Level::Master, |&(level, _)| level)
}

/// The level at which a player starts to need a technique.
pub fn level_needing(technique: Technique) -> Level {
    use Technique::*;
    match technique {
        FullHouse | HiddenSingle | CageLastCell | CageCombinations | Thermometer | Kropki | Mark => Level::Easy,
        NakedSingle | Innies | Outies | RuleOf45 | Arrow => Level::Medium,
        CageDigit | Leftovers | MarkDigit => Level::Hard,
        Pointing | Claiming | NakedPair | NakedTriple | HiddenPair | XWing | Swordfish => Level::Hard,
        _ if technique < XChain => Level::Expert,
        _ => Level::Master,
    }
}

/// Sorts techniques from the easiest, with those of cages and regions among the classic ones of their level.
pub fn difficulty(technique: Technique) -> (Level, Technique) {
    let classic = (technique < Technique::CageLastCell).then(|| TECHNIQUES[..=technique as usize].iter());
    (
        classic.and_then(|so_far| so_far.map(|it| level_needing(it.0)).max()).unwrap_or(level_needing(technique)),
        technique,
    )
}

/// The grade of a puzzle, or `None` unless it has exactly one solution.
pub fn rate(givens: &Grid, shape: &Shape) -> Option<Grade> {
    let position = candidates::of_grid(givens, shape)?;
    (solver::is_unique(givens, shape)).then(|| rate_from(position))?
}

/// The same from candidates that leave one solution.
pub fn rate_from(mut position: Candidates) -> Option<Grade> {
    let (mut grade, mut barren) = Default::default();
    while !climb(&mut position, Level::Master, &mut grade, &mut barren) {
        let Some(chain) = chains::cheapest(&position) else {
            let hardest =
                if !shape::has_arithmetic(&position.shape) { Technique::ForcingNet } else { Technique::ForcingTrial };
            return position.shape.rules.is_none().then_some(Grade { rating: BEYOND_TRIALS, hardest });
        };
        take(&mut position, &chain, &mut grade);
    }
    Some(grade)
}

/// The level of a puzzle that has one solution. It takes no chains to know that a puzzle needs them.
pub fn level(givens: &Grid, shape: &Shape) -> Level {
    level_up_to(givens, shape, Level::Expert).unwrap_or(Level::Master)
}

/// A puzzle's level, or `None` as soon as the puzzle proves too hard for the moves of `ceiling`.
pub fn level_up_to(givens: &Grid, shape: &Shape, ceiling: Level) -> Option<Level> {
    let mut position = candidates::of_grid(givens, shape)?;
    // Each level's singles are taken for granted, since only the level is asked.
    let mut grade = Grade { rating: HIDDEN_SINGLES, ..Grade::default() };
    place_free_singles(&mut position, grade.rating);
    if shape::has_arithmetic(shape) {
        climb(&mut position, Level::Easy, &mut grade, &mut Vec::new());
    }
    if position.open != 0 && ceiling > Level::Easy {
        grade.rating = NAKED_SINGLES;
    }
    climb(&mut position, ceiling, &mut grade, &mut Vec::new()).then(|| level_of(grade.rating))
}

/// Goes as far as the rungs up to `ceiling` lead, and says whether that filled the grid.
fn climb(position: &mut Candidates, ceiling: Level, grade: &mut Grade, barren: &mut Barren) -> bool {
    loop {
        place_free_singles(position, grade.rating);
        if position.open == 0 {
            return true;
        }
        let Some((level, steps)) = ladder::first_rung(position, ceiling, barren) else { return false };
        if level < Level::Expert {
            // All steps of one of these rungs have the same level, and taking them at once saves most of the time.
            steps.iter().for_each(|step| take(position, step, grade));
        } else if let Some(step) = steps.iter().min_by_key(|step| step.rating) {
            take(position, step, grade);
        }
    }
}

/// Places the singles that cannot raise this rating, which spares building a step for each.
fn place_free_singles(position: &mut Candidates, rating: Rating) {
    if rating >= HIDDEN_SINGLES {
        // A puzzle with a solution has no need that cannot be met.
        solver::place_forced(position, rating >= NAKED_SINGLES).ok();
    }
}

fn take(position: &mut Candidates, step: &Step, grade: &mut Grade) {
    step::apply(position, step);
    if step.rating > grade.rating {
        *grade = Grade { rating: step.rating, hardest: step.technique };
    }
}

/// The only solution, unless the setter has stored another.
pub fn agreed(found: Solutions, shape: &Shape) -> Option<Grid> {
    found
        .first
        .filter(|first| found.count == 1 && shape.plan.setter.solution.as_deref().is_none_or(|stored| stored == first))
}

/// The givens as a puzzle with no level, unless they are soon seen to have no solution. A setter's puzzle stands even then, and
/// also where its own solution breaks the rules that were read: its marks must mean something else.
pub fn unrated(givens: Grid, shape: &Shape) -> Option<Puzzle> {
    let puzzle = Puzzle { givens, shape: shape.clone(), level: None };
    let is_denied = rules::stored_solution(&puzzle).is_some_and(|stored| !rules::is_solved(stored, shape));
    if !is_denied && !solver::is_plainly_impossible(&givens, shape) {
        return Some(puzzle);
    }
    let is_a_setters = shape.plan.setter != Setter::default() || !shape.plan.clues.is_empty();
    (is_a_setters && rules::conflicts(&givens, shape).is_empty()).then(|| Puzzle {
        givens,
        shape: shape::loosened(shape),
        level: None,
    })
}

/// The same with its level, if it is soon seen to have one solution.
pub fn solvable(givens: Grid, shape: &Shape) -> Option<Puzzle> {
    let (puzzle, found) = (unrated(givens, shape)?, solver::solve(&givens, shape, 2));
    let shape = if found.count == 0 { shape::loosened(shape) } else { puzzle.shape };
    Some(Puzzle { givens, level: agreed(found, &shape).map(|_| level(&givens, &shape)), shape })
}
