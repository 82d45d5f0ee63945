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
pub struct Collection {
    /// Goes up with each collection that is opened. The highest is the one that is kept.
    pub serial: u64,
    pub rules: String,
    /// Each as its 81 starting cells.
    pub puzzles: Vec<String>,
    /// In order, and from earlier collections too, so that opening a file again loses nothing.
    pub done: Vec<String>,
}

/// Takes in other records. Neither the order of merging nor merging twice changes the result.
pub fn merge(collection: &mut Collection, mut other: Collection) {
    other.done.retain(|puzzle| is_grid(puzzle));
    other.done.append(&mut collection.done);
    // A heap sorts with the least code.
    collection.done = BinaryHeap::from(other.done).into_sorted_vec();
    collection.done.dedup();
    collection.done.truncate(MOST_DONE);
    other.puzzles.retain(|puzzle| is_grid(puzzle));
    other.puzzles.truncate(MOST_PUZZLES);
    if (other.serial, &other.puzzles) > (collection.serial, &collection.puzzles) {
        (collection.serial, collection.rules, collection.puzzles) = (other.serial, other.rules, other.puzzles);
    }
}

fn is_grid(text: &str) -> bool {
    text.len() == 81 && text.bytes().all(|cell| matches!(cell, b'.' | b'0'..=b'9'))
}

pub fn open(collection: &mut Collection, grids: &[Grid], rules: Rules) {
    collection.serial = collection.serial.saturating_add(1);
    (collection.rules, collection.puzzles) = (name_of(&RULES, rules).to_owned(), grids.iter().map(grid_text).collect());
}

pub fn finish(collection: &mut Collection, puzzle: String) {
    if let Err(place) = collection.done.binary_search(&puzzle) {
        collection.done.insert(place, puzzle);
    }
}

pub fn is_done(collection: &Collection, index: usize) -> bool {
    collection.puzzles.get(index).is_some_and(|puzzle| collection.done.binary_search(puzzle).is_ok())
}

pub fn first_undone(collection: &Collection) -> usize {
    (0..collection.puzzles.len()).find(|&index| !is_done(collection, index)).unwrap_or(0)
}

pub fn place_of(collection: &Collection, givens: &Grid) -> Option<usize> {
    let text = grid_text(givens);
    collection.puzzles.iter().position(|puzzle| *puzzle == text)
}

pub fn puzzle(collection: &Collection, index: usize) -> Option<(Grid, Rules)> {
    Some((parse_grid(collection.puzzles.get(index)?).ok()?, named(&RULES, &collection.rules).unwrap_or_default()))
}
