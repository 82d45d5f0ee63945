//! The chance of a mine under each hidden cell. `docs/minesweeper-odds.md` describes the method.

pub mod groups;
pub mod known;
mod order;
pub mod parts;
pub mod sweep;
pub mod total;
pub mod wide;

use super::position::{HIDDEN, Position};
use crate::minesweeper::rules;
use known::{Known, MINE};
use parts::Part;
use total::Tally;

/// Steps of work that fit in a frame or so. A step is about one multiplication and one addition.
pub const WINDOW_BUDGET: u64 = 3_000_000;
/// Steps of work that take a few seconds.
pub const TOOL_BUDGET: u64 = 2_000_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// In reading order. It is exactly 0 or 1 only for a cell that is certain, and 0 for an open one.
    pub mine: Vec<f64>,
    /// False if the budget ran out, and the uncertain figures are estimates.
    pub exact: bool,
}

/// The border's parts, and the chances that follow when they share the total of mines.
pub struct Survey {
    pub parts: Vec<Part>,
    pub tally: Tally,
}

/// `None` if no layout fits the position. Past the budget, a contradiction may go unnoticed.
pub fn of(position: &Position, mut budget: u64) -> Option<Odds> {
    let known = known::of(position)?;
    let survey = survey(&known, &mut budget)?;
    let chances = by_place(&known, &survey);
    let mine = rules::cells(known.size).map(|cell| chances[known::place(known.size, cell)]).collect();
    Some(Odds { mine, exact: survey.tally.layouts.is_some() })
}

pub fn survey(known: &Known, budget: &mut u64) -> Option<Survey> {
    let parts = parts::split(known, &known::border(known), budget);
    let tally = total::weigh(known, &parts.iter().collect::<Vec<_>>(), true, budget)?;
    Some(Survey { parts, tally })
}

/// The chance of a mine at each place.
pub fn by_place(known: &Known, survey: &Survey) -> Vec<f64> {
    let plain = |state| if state == HIDDEN { survey.tally.inland_chance } else { f64::from(state == MINE) };
    let mut mine: Vec<f64> = known.spots.iter().map(|spot| plain(spot.state)).collect();
    for (part, chances) in survey.parts.iter().zip(&survey.tally.chances) {
        for (group, &chance) in part.groups.iter().zip(chances) {
            groups::each(&group.places).for_each(|place| mine[place] = chance);
        }
    }
    mine
}
