//! The log of a game's results, from which every record is worked out.
//!
//! Logs merge as sets, so neither the order of merging nor merging twice changes anything. That is what lets two
//! windows, or two devices, add to the same records.

pub mod daily;
pub mod figures;
#[cfg(test)]
mod tests;

use super::games::Measure;
use crate::codec::base64::{read_number, write_number};
use crate::codec::text::{Fault, fault};
use crate::ui::Outcome;
use nanoserde::{DeJson, SerJson};

pub const FORMAT: u32 = 1;
/// The results kept of one game: 27 a day for ten years, in under a megabyte. Then its busiest level loses its oldest.
pub const MOST_RESULTS: usize = 100_000;
/// Beside the three best of each level, the latest games are kept whole, up to so many games and bytes.
const MOST_WHOLE: (usize, usize) = (60, 200_000);
/// The bytes that each of those three may take.
const LARGEST_RANKED: [usize; 3] = [50_000, 12_500, 12_500];
/// Twelve days on the clock. The two bits above it are needed for the marks.
const LARGEST_VALUE: u32 = u32::MAX / 4;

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
}

/// A game that can be reviewed or played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whole {
    pub entry: Entry,
    pub level: String,
    /// Its game's `Saved`, as JSON.
    pub saved: String,
}

#[derive(Debug, Default, DeJson, SerJson)]
pub struct Saved {
    logs: Vec<Log>,
    whole: Vec<Log>,
}

#[derive(Debug, DeJson, SerJson)]
struct Log {
    level: String,
    /// Two numbers an entry: its date less the one before, then 4 × value + 2 × won + helped.
    results: String,
    /// Of a whole game, which has one entry.
    game: Option<String>,
}

pub fn entries<'a>(history: &'a History, level: &str) -> &'a [Entry] {
    history.logs.iter().find(|(name, _)| name == level).map_or(&[], |(_, entries)| entries)
}

/// The history of one game alone, to be merged into the rest.
pub fn of_one(level: &str, date: u64, outcome: Outcome) -> History {
    let Outcome { won, helped, value, saved, .. } = outcome;
    let entry = Entry { date: date.try_into().unwrap_or(u32::MAX), value: value.min(LARGEST_VALUE), won, helped };
    let whole = (!saved.is_empty()).then(|| Whole { entry, level: level.to_owned(), saved });
    History { logs: vec![(level.to_owned(), vec![entry])], whole: Vec::from_iter(whole) }
}

pub fn merge(history: &mut History, other: History, measure: Measure) {
    for (level, entries) in other.logs {
        let place = history.logs.partition_point(|(name, _)| *name < level);
        match history.logs.get_mut(place) {
            Some((name, own)) if *name == level => *own = union(own, &entries),
            _ => history.logs.insert(place, (level, entries)),
        }
    }
    forget_oldest(&mut history.logs);
    for game in other.whole {
        let order = |own: &Whole| (own.entry, &own.level).cmp(&(game.entry, &game.level));
        if let Err(place) = history.whole.binary_search_by(order) {
            history.whole.insert(place, game);
        }
    }
    thin_out(history, measure);
}

fn union(mut a: &[Entry], mut b: &[Entry]) -> Vec<Entry> {
    let mut both = Vec::with_capacity(a.len() + b.len());
    while let Some(&next) = a.first().into_iter().chain(b.first()).min() {
        both.push(next);
        (a, b) = (a.strip_prefix(&[next]).unwrap_or(a), b.strip_prefix(&[next]).unwrap_or(b));
    }
    both
}

fn forget_oldest(logs: &mut [(String, Vec<Entry>)]) {
    let fits = |most: usize| logs.iter().map(|(_, entries)| entries.len().min(most)).sum::<usize>() <= MOST_RESULTS;
    let most = (0..18).rev().fold(0, |most, bit| if fits(most | 1 << bit) { most | 1 << bit } else { most });
    for (_, entries) in logs {
        entries.drain(..entries.len().saturating_sub(most));
    }
}

fn thin_out(history: &mut History, measure: Measure) {
    let ranking =
        |(_, entries): &(String, Vec<Entry>)| figures::ranking(entries.iter().filter(|entry| !entry.helped), measure);
    let ranked: Vec<_> = history.logs.iter().flat_map(|log| ranking(log).into_iter().zip(LARGEST_RANKED)).collect();
    let (mut games, mut bytes) = MOST_WHOLE;
    history.whole.reverse();
    history.whole.retain(|game| {
        let fits = games > 0 && game.saved.len() <= bytes;
        if fits {
            (games, bytes) = (games - 1, bytes - game.saved.len());
        }
        fits || ranked.iter().any(|&(entry, largest)| entry == game.entry && game.saved.len() <= largest)
    });
    history.whole.reverse();
}

pub fn saved(history: &History) -> Saved {
    let log = |level: &String, entries: &[Entry], game| Log { level: level.clone(), results: pack(entries), game };
    Saved {
        logs: history.logs.iter().map(|(level, entries)| log(level, entries, None)).collect(),
        whole: history.whole.iter().map(|game| log(&game.level, &[game.entry], Some(game.saved.clone()))).collect(),
    }
}

/// Far more of either than a release writes. Merging many more would be slow.
const MOST_LOGS: usize = 1000;

fn damaged() -> Fault {
    fault("damage.history", [])
}

pub fn resume(saved: &Saved) -> Result<History, Fault> {
    if saved.logs.len().max(saved.whole.len()) > MOST_LOGS {
        return Err(damaged());
    }
    let (mut history, mut room) = (History::default(), MOST_RESULTS);
    for log in &saved.logs {
        if history.logs.last().is_some_and(|(level, _)| *level >= log.level) {
            return Err(damaged());
        }
        let entries = unpack(&log.results, room)?;
        room -= entries.len();
        history.logs.push((log.level.clone(), entries));
    }
    for Log { level, results, game } in &saved.whole {
        let ([entry], Some(saved)) = (&unpack(results, 1)?[..], game) else { return Err(damaged()) };
        history.whole.push(Whole { entry: *entry, level: level.clone(), saved: saved.clone() });
    }
    Ok(history)
}

fn pack(entries: &[Entry]) -> String {
    let (mut text, mut before) = (String::new(), 0);
    for entry in entries {
        write_number(&mut text, entry.date - std::mem::replace(&mut before, entry.date));
        write_number(&mut text, 4 * entry.value + 2 * u32::from(entry.won) + u32::from(entry.helped));
    }
    text
}

fn unpack(text: &str, most: usize) -> Result<Vec<Entry>, Fault> {
    let (mut digits, mut entries) = (text.bytes(), Vec::<Entry>::new());
    while digits.len() > 0 {
        let (Ok(gap), Ok(marked)) = (read_number(&mut digits), read_number(&mut digits)) else { return Err(damaged()) };
        let date = entries.last().map_or(0, |last| last.date).saturating_add(gap);
        let entry = Entry { date, value: marked / 4, won: marked & 2 != 0, helped: marked & 1 != 0 };
        if entries.last().is_some_and(|last| *last >= entry) {
            return Err(damaged());
        }
        if entries.len() == most {
            return Err(fault("damage.results", []));
        }
        entries.push(entry);
    }
    Ok(entries)
}
