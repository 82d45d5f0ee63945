//! A file of many puzzles, kept as a collection, and which puzzles from such files have been solved.

use super::text::{RULES, grid_text, name_of, named, parse_grid};
use crate::sudoku::grid::{Grid, Rules};
use nanoserde::{DeJson, SerJson};
use std::collections::BinaryHeap;

/// The most puzzles in a collection, so that it fits a browser's storage.
pub const MOST_PUZZLES: usize = 10_000;
/// The most that are remembered as solved, so that merged records can always be read again.
const MOST_DONE: usize = 100_000;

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
pub fn merge(records: &mut Records, mut other: Records) {
    other.done.retain(|puzzle| is_grid(puzzle));
    other.done.append(&mut records.done);
    // A heap sorts with the least code.
    records.done = BinaryHeap::from(other.done).into_sorted_vec();
    records.done.dedup();
    records.done.truncate(MOST_DONE);
    other.puzzles.retain(|puzzle| is_grid(puzzle));
    other.puzzles.truncate(MOST_PUZZLES);
    if (other.serial, &other.puzzles) > (records.serial, &records.puzzles) {
        (records.serial, records.rules, records.puzzles) = (other.serial, other.rules, other.puzzles);
    }
}

fn is_grid(text: &str) -> bool {
    text.len() == 81 && text.bytes().all(|cell| matches!(cell, b'.' | b'0'..=b'9'))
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
