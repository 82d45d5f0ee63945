//! The moves of the Sudoku Explainer scale short of chains, and the first of them that applies to a position.

use super::candidates::{Candidates, places};
use super::step::{Finder, Step, Technique};
use super::techniques::{cages, clues, fish, leftovers, locked, singles, strong_links, uniqueness, wings};
use crate::sudoku::grid::{Cells, FRAME, NO_CELLS};
use crate::sudoku::rules::Level;
use crate::sudoku::shape::each_digit_of;
use Scope::*;

/// What can be said of a rung without trying it.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Whole,
    /// It looks at one digit at a time, so it has nothing new for a digit whose places are as they were.
    OneDigit,
}

/// The scale's moves in its own order, each with the least level that it makes a puzzle. The rungs for cages,
/// regions and marks are ours.
pub const LADDER: [(Level, Scope, Finder); 40] = [
    (Level::Easy, Whole, singles::full_house),
    (Level::Easy, Whole, cages::last_cell),
    (Level::Easy, Whole, |position| singles::hidden(position, &singles::BLOCKS)),
    (Level::Easy, Whole, |position| singles::hidden(position, &singles::OTHER_UNITS)),
    (Level::Easy, Whole, cages::combinations),
    (Level::Easy, Whole, |position| clues::narrowing(position, 0..=15, None)),
    (Level::Medium, Whole, |position| cages::rule_of_45(position, 1)),
    (Level::Medium, OneDigit, |position| locked::direct_crossing(position, Technique::Pointing)),
    (Level::Medium, OneDigit, |position| locked::direct_crossing(position, Technique::Claiming)),
    (Level::Medium, Whole, |position| locked::direct_hidden(position, 2)),
    (Level::Medium, Whole, singles::naked),
    (Level::Medium, Whole, |position| clues::narrowing(position, 16..=25, None)),
    (Level::Medium, Whole, |position| locked::direct_hidden(position, 3)),
    (Level::Hard, OneDigit, |position| locked::crossing(position, Technique::Pointing)),
    (Level::Hard, OneDigit, |position| locked::crossing(position, Technique::Claiming)),
    (Level::Hard, Whole, cages::needed_digit),
    (Level::Hard, Whole, |position| locked::naked(position, 2)),
    (Level::Hard, Whole, |position| cages::rule_of_45(position, 2)),
    (Level::Hard, Whole, |position| clues::narrowing(position, 26..=39, None)),
    (Level::Hard, OneDigit, |position| fish::plain(position, 2)),
    (Level::Hard, Whole, clues::shared_digit),
    (Level::Hard, Whole, |position| locked::hidden(position, 2)),
    (Level::Hard, Whole, |position| locked::naked(position, 3)),
    (Level::Hard, Whole, |position| cages::rule_of_45(position, 3)),
    (Level::Hard, Whole, leftovers::law),
    (Level::Hard, OneDigit, |position| fish::plain(position, 3)),
    (Level::Expert, Whole, |position| locked::hidden(position, 3)),
    (Level::Expert, OneDigit, |position| strong_links::chains(position, 2)),
    (Level::Expert, Whole, |position| wings::pivoted(position, 2)),
    (Level::Expert, Whole, |position| wings::pivoted(position, 3)),
    (Level::Expert, Whole, |position| cages::rule_of_45(position, 4)),
    (Level::Expert, Whole, |position| uniqueness::loops(position, position)),
    (Level::Expert, Whole, |position| locked::naked(position, 4)),
    (Level::Expert, OneDigit, |position| fish::plain(position, 4)),
    (Level::Expert, Whole, |position| cages::rule_of_45(position, 5)),
    (Level::Expert, Whole, |position| locked::hidden(position, 4)),
    (Level::Expert, OneDigit, |position| strong_links::chains(position, 3)),
    (Level::Expert, Whole, |position| wings::wide(position, 3)),
    (Level::Expert, Whole, uniqueness::bug),
    (Level::Master, Whole, |position| wings::wide(position, 4)),
];

/// For each rung that looks at one digit, the places with which each digit last gave it no step.
pub type Barren = Vec<[Cells; FRAME]>;

/// The level and the steps of the first rung up to `ceiling` that applies.
pub fn first_rung(position: &Candidates, ceiling: Level, barren: &mut Barren) -> Option<(Level, Vec<Step>)> {
    let mut one_digit_rungs = 0;
    LADDER.iter().take_while(|rung| rung.0 <= ceiling).find_map(|&(level, scope, find)| {
        let steps = match scope {
            OneDigit => {
                one_digit_rungs += 1;
                barren.resize(barren.len().max(one_digit_rungs), [NO_CELLS; _]);
                of_changed_digits(position, find, &mut barren[one_digit_rungs - 1])
            }
            Whole => find(position),
        };
        (!steps.is_empty()).then_some((level, steps))
    })
}

fn of_changed_digits(position: &Candidates, find: Finder, barren: &mut [Cells; FRAME]) -> Vec<Step> {
    let mut changed = position.clone();
    for ((layer, barren), digit) in changed.layers.iter_mut().zip(&mut *barren).zip(each_digit_of(&position.shape)) {
        if std::mem::replace(barren, places(position, digit)) == *barren {
            *layer = NO_CELLS;
        }
    }
    let steps = find(&changed);
    steps.iter().for_each(|step| barren[usize::from(step.marks[0].1 - 1)] = NO_CELLS);
    steps
}
