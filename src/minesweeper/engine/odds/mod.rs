//! The chance of a mine under each hidden cell. `docs/minesweeper-odds.md` describes the method.

pub mod known;
mod order;
pub mod parts;
pub mod sweep;
pub mod total;
pub mod wide;

use super::position::{HIDDEN, Position};
use known::{Known, MINE};
use sweep::Sweep;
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

/// A list no longer than a cell has neighbours.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SmallList {
    items: [u32; 8],
    pub len: usize,
}

pub fn push(list: &mut SmallList, item: usize) {
    list.items[list.len] = item as u32;
    list.len += 1;
}

pub fn each(list: &SmallList) -> impl Iterator<Item = usize> {
    list.items[..list.len].iter().map(|&item| item as usize)
}

/// Undecided cells that touch the very same numbers, and so have the same odds.
pub struct Group {
    pub places: SmallList,
    pub numbers: SmallList,
}

pub struct Number {
    pub place: usize,
    /// Mines among its undecided neighbours.
    pub need: u8,
    /// Its undecided neighbours.
    pub room: u8,
    pub groups: SmallList,
}

/// A piece of the border: groups and numbers that refer to each other by their indices here.
#[derive(Default)]
pub struct Part {
    pub groups: Vec<Group>,
    pub numbers: Vec<Number>,
    pub cells: usize,
    /// `None` if counting it would have cost too much.
    pub sweep: Option<Sweep>,
}

/// The border's parts, each counted by itself, and the steps that this has left.
pub struct Border {
    parts: Vec<Part>,
    budget: u64,
}

/// The border's parts, and the chances that follow when they share the total of mines.
pub struct Survey {
    pub parts: Vec<Part>,
    pub tally: Tally,
    /// The chance of a mine at each place.
    pub chances: Vec<f64>,
}

/// `None` if no layout fits the position. Past the budget, a contradiction may go unnoticed.
pub fn of(position: &Position, budget: u64) -> Option<Odds> {
    of_known(&known::of(position)?, budget)
}

pub fn of_known(known: &Known, budget: u64) -> Option<Odds> {
    of_border(known, count_border(known, budget))
}

/// The first half of the work, which may have a frame of its own.
pub fn count_border(known: &Known, mut budget: u64) -> Border {
    Border { parts: parts::split(known, &known::border(known), &mut budget), budget }
}

pub fn of_border(known: &Known, Border { parts, mut budget }: Border) -> Option<Odds> {
    let (Survey { tally, chances: mut mine, .. }, size) = (survey_of(known, parts, &mut budget)?, known.size);
    // The rim is removed by moving the rows within the list, which saves a second list.
    for row in 0..size.height {
        let first = known::place(size, (0, row));
        mine.copy_within(first..first + size.width, row * size.width);
    }
    mine.truncate(size.width * size.height);
    Some(Odds { mine, exact: tally.layouts.is_some() })
}

pub fn survey(known: &Known, budget: &mut u64) -> Option<Survey> {
    survey_of(known, parts::split(known, &known::border(known), budget), budget)
}

fn survey_of(known: &Known, parts: Vec<Part>, budget: &mut u64) -> Option<Survey> {
    let tally = total::weigh(known, &parts.iter().collect::<Vec<_>>(), true, budget)?;
    let plain = |state| if state == HIDDEN { tally.inland_chance } else { f64::from(state == MINE) };
    let mut chances: Vec<f64> = known.spots.iter().map(|spot| plain(spot.state)).collect();
    for (part, by_group) in parts.iter().zip(&tally.chances) {
        for (group, &chance) in part.groups.iter().zip(by_group) {
            each(&group.places).for_each(|place| chances[place] = chance);
        }
    }
    Some(Survey { parts, tally, chances })
}

pub fn places(part: &Part) -> impl Iterator<Item = usize> {
    part.groups.iter().flat_map(|group| each(&group.places))
}
