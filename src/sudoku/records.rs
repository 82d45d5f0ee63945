//! A file of many puzzles, kept as a collection, and which puzzles from such files have been solved.

use super::formats::{RULES, grid_text, name_of, named, parse_grid};
use super::grid::{Grid, Rules};
use nanoserde::{DeJson, SerJson};

/// The most puzzles in a collection, so that it fits a browser's storage.
pub const MOST_PUZZLES: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
pub struct Records {
    /// Goes up with each collection that is opened. The highest is the one that is kept.
    pub serial: u64,
    pub rules: String,
    /// Each as its 81 starting cells.
    pub puzzles: Vec<String>,
    /// In order, and from earlier collections too, so that opening a file again loses nothing.
    pub done: Vec<String>,
}

/// Takes in other records. Neither the order of merging nor merging twice changes the result.
pub fn merge(records: &mut Records, other: Records) {
    other.done.into_iter().for_each(|puzzle| finish(records, puzzle));
    if (other.serial, &other.puzzles) > (records.serial, &records.puzzles) {
        (records.serial, records.rules, records.puzzles) = (other.serial, other.rules, other.puzzles);
    }
}

pub fn open(records: &mut Records, grids: &[Grid], rules: Rules) {
    records.serial = records.serial.saturating_add(1);
    (records.rules, records.puzzles) = (name_of(&RULES, rules).to_owned(), grids.iter().map(grid_text).collect());
}

pub fn finish(records: &mut Records, puzzle: String) {
    if let Err(place) = records.done.binary_search(&puzzle) {
        records.done.insert(place, puzzle);
    }
}

pub fn is_done(records: &Records, index: usize) -> bool {
    records.puzzles.get(index).is_some_and(|puzzle| records.done.binary_search(puzzle).is_ok())
}

pub fn count_done(records: &Records) -> usize {
    (0..records.puzzles.len()).filter(|&index| is_done(records, index)).count()
}

pub fn first_undone(records: &Records) -> usize {
    (0..records.puzzles.len()).find(|&index| !is_done(records, index)).unwrap_or(0)
}

pub fn place_of(records: &Records, givens: &Grid) -> Option<usize> {
    let text = grid_text(givens);
    records.puzzles.iter().position(|puzzle| *puzzle == text)
}

pub fn puzzle(records: &Records, index: usize) -> Option<(Grid, Rules)> {
    Some((parse_grid(records.puzzles.get(index)?).ok()?, named(&RULES, &records.rules).unwrap_or_default()))
}
