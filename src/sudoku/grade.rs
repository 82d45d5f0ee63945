//! Rates a puzzle on the Sudoku Explainer scale: always take the easiest technique that applies, and report the
//! hardest that was needed. The ladder here reaches 3.9, the top of the hard level.

use super::candidates::{self, Candidates};
use super::grid::{Grid, Kind, Rules};
use super::rules::Level;
use super::techniques::intersections::{self, CLAIMING, POINTING};
use super::techniques::{self, Step, fish, singles, subsets};

/// In tenths: 32 is the scale's 3.2.
pub type Rating = u8;
pub type Technique = fn(&Candidates) -> Vec<Step>;

pub const LADDER: [(Rating, Technique); 15] = [
    (10, singles::full_house),
    (12, |position| singles::hidden_single(position, &[Kind::Box])),
    (15, |position| singles::hidden_single(position, &[Kind::Row, Kind::Column])),
    (17, |position| intersections::direct(position, POINTING)),
    (19, |position| intersections::direct(position, CLAIMING)),
    (20, |position| subsets::direct_hidden(position, 2)),
    (23, singles::naked_single),
    (25, |position| subsets::direct_hidden(position, 3)),
    (26, |position| intersections::locked(position, POINTING)),
    (28, |position| intersections::locked(position, CLAIMING)),
    (30, |position| subsets::naked(position, 2)),
    (32, |position| fish::plain(position, 2)),
    (34, |position| subsets::hidden(position, 2)),
    (36, |position| subsets::naked(position, 3)),
    (38, |position| fish::plain(position, 3)),
];

/// The highest rating of each level.
const LEVELS: [(Level, Rating); 3] = [(Level::Easy, 15), (Level::Medium, 25), (Level::Hard, 39)];

/// The rating of a puzzle that has one solution, or `None` where the ladder does not finish it.
pub fn rate(givens: &Grid, rules: Rules) -> Option<Rating> {
    let mut position = candidates::of_grid(givens, rules)?;
    let mut hardest = LADDER[0].0;
    while position.open != 0 {
        let mut rungs = LADDER.iter().map(|&(rating, technique)| (rating, technique(&position)));
        let (rating, steps) = rungs.find(|(_, steps)| !steps.is_empty())?;
        steps.iter().for_each(|step| techniques::apply(&mut position, step));
        hardest = hardest.max(rating);
    }
    Some(hardest)
}

/// The level of a puzzle that has one solution, or `None` where it is beyond the hardest.
pub fn level(givens: &Grid, rules: Rules) -> Option<Level> {
    let rating = rate(givens, rules)?;
    LEVELS.iter().find(|&&(_, highest)| rating <= highest).map(|&(level, _)| level)
}
