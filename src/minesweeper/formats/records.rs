//! The best times on the three presets. Each game is kept whole, so that it can be reviewed.

use super::save::{self, Saved};
use crate::minesweeper::attempt::{self, Attempt};
use crate::minesweeper::rules::{self, PRESETS, Size, Status};
use nanoserde::{DeJson, SerJson};

/// For each preset.
const KEPT: usize = 5;
/// In bytes, so that merged records can always be read again.
const LARGEST_GAME: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
pub struct Entry {
    /// When it was won, in seconds since 1970.
    pub date: u64,
    pub bbbv: u32,
    pub game: Saved,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
pub struct Records {
    /// By preset, and the fastest first.
    pub best: Vec<Entry>,
}

pub fn of_size(records: &Records, size: Size) -> impl Iterator<Item = (usize, &Entry)> {
    records.best.iter().enumerate().filter(move |(_, entry)| save::size_of(&entry.game) == size)
}

/// Takes in other records. Neither the order of merging nor merging twice changes the result.
pub fn merge(records: &mut Records, other: Records) {
    records.best.extend(other.best.into_iter().filter(|entry| entry.game.serialize_json().len() <= LARGEST_GAME));
    records.best.sort_by_key(|entry| (entry.game.clock_ms, entry.date, entry.game.seed));
    records.best.dedup();
    let kept = PRESETS.into_iter().flat_map(|size| of_size(records, size).take(KEPT));
    records.best = kept.map(|(_, entry)| entry.clone()).collect();
}

/// Notes a win, unless it had help or its board was not dealt here.
pub fn add(records: &mut Records, attempt: &Attempt, date: u64) {
    if attempt.game.status == Status::Won && !attempt.set && !attempt::is_helped(attempt) {
        let entry = Entry { date, bbbv: rules::bbbv(&attempt.game).total as u32, game: save::store(attempt) };
        merge(records, Records { best: vec![entry] });
    }
}

/// A game's place among the best times of its size, from 0.
pub fn rank(records: &Records, attempt: &Attempt) -> Option<usize> {
    let same =
        |(_, entry): (usize, &Entry)| (entry.game.seed, entry.game.clock_ms) == (attempt.seed, attempt.game.clock_ms);
    of_size(records, attempt.game.size).position(same).filter(|_| attempt.game.status == Status::Won && !attempt.set)
}
