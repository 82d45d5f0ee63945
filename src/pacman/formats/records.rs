//! The top ten and the last finished game. Each is kept whole, so that it can be watched.

use super::save::{self, Saved};
use crate::pacman::attempt::Attempt;
use nanoserde::{DeJson, SerJson};
use std::cmp::Reverse;

const TOP: usize = 10;
/// In bytes, so that merged records can always be read again.
const LARGEST_GAME: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
pub struct Entry {
    /// When it ended, in seconds since 1970.
    pub date: u64,
    /// The level on which it ended.
    pub reached: u32,
    pub game: Saved,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
pub struct Records {
    /// The best first.
    pub top: Vec<Entry>,
    /// One game, or none.
    pub last: Vec<Entry>,
}

/// Takes in other records. Neither the order of merging nor merging twice changes the result, so two windows can both
/// add to the same store.
pub fn merge(records: &mut Records, mut other: Records) {
    for entries in [&mut other.top, &mut other.last] {
        entries.retain(|entry| entry.game.serialize_json().len() <= LARGEST_GAME);
    }
    let order = |entry: &Entry| (entry.date, entry.game.seed, entry.game.ticks);
    records.top.extend(
        other.top.into_iter().filter(|entry| !entry.game.helped && !entry.game.challenge && entry.game.score > 0),
    );
    records.top.sort_by_key(|entry| (Reverse(entry.game.score), order(entry)));
    records.top.dedup();
    records.top.truncate(TOP);
    records.last = records.last.drain(..).chain(other.last).max_by_key(order).into_iter().collect();
}

/// Notes a finished game.
pub fn add(records: &mut Records, attempt: &Attempt, date: u64) {
    // A clock that was set back must not keep an older game in the last place.
    let date = records.last.first().map_or(date, |last| date.max(last.date.saturating_add(1)));
    let entries: Vec<_> =
        save::store(attempt).map(|game| Entry { date, reached: attempt.now.level, game }).into_iter().collect();
    merge(records, Records { top: entries.clone(), last: entries });
}

/// A finished game's place in the top ten, from 0.
pub fn rank(records: &Records, attempt: &Attempt) -> Option<usize> {
    let now = &attempt.now;
    let same =
        |Entry { game, .. }: &Entry| (game.seed, game.ticks, game.score) == (now.chance.seed, now.ticks, now.score);
    records.top.iter().position(same).filter(|_| !attempt.helped)
}

pub fn best(records: &Records) -> u32 {
    records.top.first().map_or(0, |entry| entry.game.score)
}
