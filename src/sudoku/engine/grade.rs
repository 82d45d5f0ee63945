//! Rates a puzzle on the Sudoku Explainer scale: always take the first rung of the ladder that applies, at its
//! cheapest, and report the dearest step that was needed.

use super::candidates::{self, Candidates};
use super::step::{self, Finder, Rating, Step, Technique};
use super::techniques::{fish, locked, singles, strong_links, uniqueness, wings};
use super::{chains, solver};
use crate::sudoku::grid::{Grid, Kind, Rules};
use crate::sudoku::rules::{Level, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grade {
    pub rating: Rating,
    pub hardest: Technique,
}

/// The scale's moves in its own order, each with the least level that it makes a puzzle.
pub const LADDER: [(Level, Finder); 27] = [
    (Level::Easy, singles::full_house),
    (Level::Easy, |position| singles::hidden(position, &[Kind::Box])),
    (Level::Easy, |position| singles::hidden(position, &[Kind::Row, Kind::Column])),
    (Level::Medium, |position| locked::direct_crossing(position, Technique::Pointing)),
    (Level::Medium, |position| locked::direct_crossing(position, Technique::Claiming)),
    (Level::Medium, |position| locked::direct_hidden(position, 2)),
    (Level::Medium, singles::naked),
    (Level::Medium, |position| locked::direct_hidden(position, 3)),
    (Level::Hard, |position| locked::crossing(position, Technique::Pointing)),
    (Level::Hard, |position| locked::crossing(position, Technique::Claiming)),
    (Level::Hard, |position| locked::naked(position, 2)),
    (Level::Hard, |position| fish::plain(position, 2)),
    (Level::Hard, |position| locked::hidden(position, 2)),
    (Level::Hard, |position| locked::naked(position, 3)),
    (Level::Hard, |position| fish::plain(position, 3)),
    (Level::Expert, |position| locked::hidden(position, 3)),
    (Level::Expert, |position| strong_links::chains(position, 2)),
    (Level::Expert, |position| wings::pivoted(position, 2)),
    (Level::Expert, |position| wings::pivoted(position, 3)),
    (Level::Expert, |position| uniqueness::loops(position, position)),
    (Level::Expert, |position| locked::naked(position, 4)),
    (Level::Expert, |position| fish::plain(position, 4)),
    (Level::Expert, |position| locked::hidden(position, 4)),
    (Level::Expert, |position| strong_links::chains(position, 3)),
    (Level::Expert, |position| wings::wide(position, 3)),
    (Level::Expert, uniqueness::bug),
    (Level::Master, |position| wings::wide(position, 4)),
];

/// The highest rating of each level but the last.
const LEVELS: [(Level, Rating); 4] = [(Level::Easy, 15), (Level::Medium, 25), (Level::Hard, 39), (Level::Expert, 59)];

const HIDDEN_SINGLES: Rating = 15;
const NAKED_SINGLES: Rating = 23;

pub fn level_of(rating: Rating) -> Level {
    LEVELS.iter().find(|&&(_, highest)| rating <= highest).map_or(Level::Master, |&(level, _)| level)
}

/// The level at which a player starts to need a technique.
pub fn level_needing(technique: Technique) -> Level {
    use Technique::*;
    match technique {
        FullHouse | HiddenSingle => Level::Easy,
        NakedSingle => Level::Medium,
        Pointing | Claiming | NakedPair | NakedTriple | HiddenPair | XWing | Swordfish => Level::Hard,
        _ if technique < XChain => Level::Expert,
        _ => Level::Master,
    }
}

/// The grade of a puzzle, or `None` unless it has exactly one solution.
pub fn rate(givens: &Grid, rules: Rules) -> Option<Grade> {
    let position = candidates::of_grid(givens, rules)?;
    matches!(solver::judge(givens, rules), solver::Verdict::Unique { .. }).then(|| rate_from(position))?
}

/// The same from candidates that leave one solution.
pub fn rate_from(mut position: Candidates) -> Option<Grade> {
    let mut grade = Grade::default();
    while !climb(&mut position, Level::Master, &mut grade) {
        let chain = chains::cheapest(&position)?;
        take(&mut position, &chain, &mut grade);
    }
    Some(grade)
}

/// The level of a puzzle that has one solution. It takes no chains to know that a puzzle needs them.
pub fn level(givens: &Grid, rules: Rules) -> Level {
    level_up_to(givens, rules, Level::Expert).unwrap_or(Level::Master)
}

/// A puzzle's level, or `None` as soon as the puzzle proves too hard for the moves of `ceiling`.
pub fn level_up_to(givens: &Grid, rules: Rules, ceiling: Level) -> Option<Level> {
    let mut position = candidates::of_grid(givens, rules)?;
    // Each level's singles are taken for granted, since only the level is asked.
    let mut grade = Grade { rating: HIDDEN_SINGLES, ..Grade::default() };
    place_free_singles(&mut position, grade.rating);
    if position.open != 0 && ceiling > Level::Easy {
        grade.rating = NAKED_SINGLES;
    }
    climb(&mut position, ceiling, &mut grade).then(|| level_of(grade.rating))
}

/// Goes as far as the rungs up to `ceiling` lead, and says whether that filled the grid.
fn climb(position: &mut Candidates, ceiling: Level, grade: &mut Grade) -> bool {
    loop {
        place_free_singles(position, grade.rating);
        if position.open == 0 {
            return true;
        }
        let mut rungs = LADDER.iter().take_while(|rung| rung.0 <= ceiling).map(|rung| (rung.0, rung.1(position)));
        let Some((level, steps)) = rungs.find(|(_, steps)| !steps.is_empty()) else { return false };
        if level < Level::Expert {
            // All steps of one of these rungs have the same rating, and taking them at once saves most of the time.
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

/// The givens as a puzzle, unless they have no solution. A puzzle with several solutions has no level.
pub fn solvable(givens: Grid, rules: Rules) -> Option<Puzzle> {
    let count = solver::solve(&givens, rules, 2).count;
    (count > 0).then(|| Puzzle { givens, rules, level: (count == 1).then(|| level(&givens, rules)) })
}
