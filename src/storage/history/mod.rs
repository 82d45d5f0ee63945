//! The log of a game's results, from which every record is worked out.
//!
//! Two histories merge as sets, and then drop what is superseded or past a limit by rules that look only at the merged
//! whole. So two windows or two devices can add to the same records in any order, and merging twice adds nothing.

mod figures;
mod format;
#[cfg(test)]
mod tests;

pub use figures::{Figures, figures};
pub use format::{Saved, resume, saved};

use crate::order;
use crate::shell::Outcome;
use std::cmp::Reverse;

pub const FORMAT: u32 = 1;
/// The results kept of one game: 27 a day for ten years, in under a megabyte. Then its busiest level loses its oldest.
pub const MOST_RESULTS: usize = 100_000;
/// Beside the best of each level, the latest games are kept whole, up to so many games and bytes.
const MOST_WHOLE: (usize, usize) = (60, 200_000);
/// The bytes that one of the best games may take, and that all of them may.
const MOST_RANKED_BYTES: (usize, usize) = (1_000_000, 12_000_000);
/// The latest games whose boards are remembered.
const MOST_PLAYED: usize = 2000;
/// The serial number of a board that was seen and gave no result.
const ONLY_SEEN: u32 = u32::MAX;
/// Twelve days on the clock. The two bits above it are needed for the marks.
const LARGEST_VALUE: u32 = u32::MAX / 4;

/// What a result's value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Milliseconds. The fewer the better, and only a win's count.
    Time,
    Points,
}

/// Ordered by date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// Seconds since 1970.
    pub date: u32,
    pub value: u32,
    pub won: bool,
    pub helped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Each level's name and its entries, both in order.
    pub logs: Vec<(String, Vec<Entry>)>,
    /// The oldest first.
    pub whole: Vec<Whole>,
    /// In order. Superseded endings stay here, so that merging an older history cannot bring them back.
    pub played: Vec<Played>,
}

/// One ending of the game whose identity is that board and serial number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Played {
    pub entry: Entry,
    pub board: u32,
    pub serial: u32,
}

/// A game that can be reviewed or played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whole {
    pub entry: Entry,
    pub level: String,
    /// Its game's `Saved`, as JSON.
    pub saved: String,
}

pub fn entries<'a>(history: &'a History, level: &str) -> &'a [Entry] {
    history.logs.iter().find(|(name, _)| name == level).map_or(&[], |(_, entries)| entries)
}

/// The time of a lost game says nothing, but its score does.
fn has_value(entry: &Entry, measure: Measure) -> bool {
    entry.won || measure == Measure::Points
}

/// The five best times or the top ten scores, in order. Of equals, the earlier comes first.
pub fn ranking<'a>(entries: impl Iterator<Item = &'a Entry>, measure: Measure) -> Vec<Entry> {
    let rank = |entry: &Entry| if measure == Measure::Time { entry.value } else { !entry.value };
    let (mut ranked, most) = (Vec::new(), if measure == Measure::Time { 5 } else { 10 });
    for entry in entries.filter(|entry| has_value(entry, measure)) {
        if ranked.get(most - 1).is_none_or(|last| rank(entry) < rank(last)) {
            ranked.insert(ranked.partition_point(|other| rank(other) <= rank(entry)), *entry);
            ranked.truncate(most);
        }
    }
    ranked
}

pub fn best<'a>(entries: impl Iterator<Item = &'a Entry>, measure: Measure) -> Option<Entry> {
    ranking(entries, measure).first().copied()
}

/// Of a game's endings, the one that stands comes first: a win, then one without help, then the earliest.
fn precedence(played: &Played) -> (Reverse<bool>, bool, Entry) {
    (Reverse(played.entry.won), played.entry.helped, played.entry)
}

/// The result that stands for the game with that serial number, or with none for any game on the board.
pub fn result_on(history: &History, board: u32, serial: Option<u32>) -> Option<Played> {
    let is_it =
        |played: &&Played| played.board == board && serial.map_or(played.serial != ONLY_SEEN, |it| it == played.serial);
    history.played.iter().filter(is_it).copied().min_by_key(precedence)
}

pub fn has_seen(history: &History, board: u32) -> bool {
    history.played.iter().any(|played| played.board == board)
}

pub fn entry(date: u64, outcome: &Outcome) -> Entry {
    let Outcome { won, helped, value, .. } = *outcome;
    Entry { date: date.try_into().unwrap_or(u32::MAX), value: value.min(LARGEST_VALUE), won, helped }
}

/// The history of one result alone, to be merged into the rest.
pub fn of_one(level: &str, entry: Entry, saved: String) -> History {
    let whole = (!saved.is_empty()).then(|| Whole { entry, level: level.to_owned(), saved });
    History { logs: vec![(level.to_owned(), vec![entry])], whole: Vec::from_iter(whole), played: Vec::new() }
}

/// The same for boards whose answers were seen.
pub fn of_seen(boards: &[u32], date: u64) -> History {
    let entry = Entry { date: date as u32, value: 0, won: false, helped: true };
    History {
        played: boards.iter().map(|&board| Played { entry, board, serial: ONLY_SEEN }).collect(),
        ..History::default()
    }
}

pub fn merge(history: &mut History, other: History, measure: Measure) {
    for (level, entries) in other.logs {
        let place = history.logs.partition_point(|(name, _)| *name < level);
        match history.logs.get_mut(place) {
            Some((name, own)) if *name == level => {
                own.extend(entries);
                own.sort();
                own.dedup();
            }
            _ => history.logs.insert(place, (level, entries)),
        }
    }
    for game in other.whole {
        let order = |own: &Whole| (own.entry, &own.level).cmp(&(game.entry, &game.level));
        if let Err(place) = history.whole.binary_search_by(order) {
            history.whole.insert(place, game);
        }
    }
    history.played.extend(other.played);
    drop_superseded(history);
    forget_oldest(&mut history.logs);
    thin_out(history, measure);
}

/// Drops from these levels every result that stands under another level too, since it was moved there.
pub fn drop_refiled(History { logs, whole, .. }: &mut History, levels: &[&str]) {
    let is_old = |level: &String| levels.contains(&level.as_str());
    let mut moved = Vec::from_iter(logs.iter().filter(|log| !is_old(&log.0)).flat_map(|log| log.1.iter().copied()));
    moved.sort();
    let stays = |entry: &Entry| moved.binary_search(entry).is_err();
    logs.iter_mut().filter(|log| is_old(&log.0)).for_each(|log| log.1.retain(stays));
    whole.retain(|game| !is_old(&game.level) || stays(&game.entry));
}

fn forget_oldest(logs: &mut [(String, Vec<Entry>)]) {
    let fits = |most: usize| logs.iter().map(|(_, entries)| entries.len().min(most)).sum::<usize>() <= MOST_RESULTS;
    let most = (0..18).rev().fold(0, |most, bit| if fits(most | 1 << bit) { most | 1 << bit } else { most });
    for (_, entries) in logs {
        entries.drain(..entries.len().saturating_sub(most));
    }
}

/// Leaves each game one result.
fn drop_superseded(History { logs, whole, played }: &mut History) {
    played.sort();
    played.dedup();
    order::by(played, |played| u64::from(played.board) << 32 | u64::from(played.serial));
    let same_game = |a: &Played, b: &Played| (a.board, a.serial) == (b.board, b.serial) && a.serial != ONLY_SEEN;
    let mut superseded = Vec::new();
    for endings in played.chunk_by(same_game) {
        let standing = endings.iter().min_by_key(|it| precedence(it));
        superseded.extend(endings.iter().filter(|&it| Some(it) != standing).map(|it| it.entry));
    }
    superseded.sort();
    if !superseded.is_empty() {
        logs.iter_mut().for_each(|(_, entries)| entries.retain(|entry| superseded.binary_search(entry).is_err()));
        whole.retain(|game| superseded.binary_search(&game.entry).is_err());
    }
    played.sort();
    played.drain(..played.len().saturating_sub(MOST_PLAYED));
}

/// Keeps whole only the latest games and the best.
fn thin_out(history: &mut History, measure: Measure) {
    let best = |(_, entries): &(String, Vec<Entry>)| ranking(entries.iter().filter(|entry| !entry.helped), measure);
    let ranked: Vec<_> = history.logs.iter().flat_map(best).collect();
    let ((mut games, mut bytes), (largest, mut ranked_bytes)) = (MOST_WHOLE, MOST_RANKED_BYTES);
    history.whole.reverse();
    history.whole.retain(|game| {
        let size = game.saved.len();
        if games > 0 && size <= bytes {
            (games, bytes) = (games - 1, bytes - size);
        } else if size <= largest.min(ranked_bytes) && ranked.contains(&game.entry) {
            ranked_bytes -= size;
        } else {
            return false;
        }
        true
    });
    history.whole.reverse();
}
