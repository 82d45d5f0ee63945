//! A history as it is stored. `docs/formats.md` describes the fields.

use super::{Entry, History, MOST_PLAYED, MOST_RESULTS, Played, Whole};
use crate::codec::base64::{read_number, write_number};
use crate::codec::text::{Fault, fault};
use nanoserde::{DeJson, SerJson};

#[derive(Debug, Default, DeJson, SerJson)]
pub struct Saved {
    logs: Vec<Log>,
    whole: Vec<Log>,
    /// Four numbers an ending: two as in `results`, then its board and its serial number. Earlier releases wrote none.
    pub played: Option<String>,
}

#[derive(Debug, DeJson, SerJson)]
struct Log {
    level: String,
    /// Two numbers an entry: its date less the one before, then 4 × value + 2 × won + helped.
    results: String,
    /// Of a whole game, which has one entry.
    game: Option<String>,
}

pub fn saved(history: &History) -> Saved {
    let log = |level: &String, entries: &[Entry], game| Log { level: level.clone(), results: pack(entries), game };
    let (mut played, mut before) = (String::new(), 0);
    for ending in &history.played {
        write_entry(&mut played, ending.entry, &mut before);
        write_number(&mut played, ending.board);
        write_number(&mut played, ending.serial);
    }
    Saved {
        logs: history.logs.iter().map(|(level, entries)| log(level, entries, None)).collect(),
        whole: history.whole.iter().map(|game| log(&game.level, &[game.entry], Some(game.saved.clone()))).collect(),
        played: Some(played),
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
    let (mut digits, mut before) = (saved.played.as_deref().unwrap_or_default().bytes(), 0);
    while digits.len() > 0 {
        let entry = read_entry(&mut digits, &mut before)?;
        history.played.push(Played { entry, board: read_number(&mut digits)?, serial: read_number(&mut digits)? });
        if history.played.len() > MOST_PLAYED {
            return Err(fault("damage.results", []));
        }
    }
    Ok(history)
}

/// `before` is the date of the entry before, and becomes this one's.
fn write_entry(text: &mut String, entry: Entry, before: &mut u32) {
    write_number(text, entry.date - std::mem::replace(before, entry.date));
    write_number(text, 4 * entry.value + 2 * u32::from(entry.won) + u32::from(entry.helped));
}

fn read_entry(digits: &mut impl Iterator<Item = u8>, before: &mut u32) -> Result<Entry, Fault> {
    let (Ok(gap), Ok(marked)) = (read_number(digits), read_number(digits)) else { return Err(damaged()) };
    *before = before.saturating_add(gap);
    Ok(Entry { date: *before, value: marked / 4, won: marked & 2 != 0, helped: marked & 1 != 0 })
}

fn pack(entries: &[Entry]) -> String {
    let (mut text, mut before) = (String::new(), 0);
    entries.iter().for_each(|&entry| write_entry(&mut text, entry, &mut before));
    text
}

fn unpack(text: &str, most: usize) -> Result<Vec<Entry>, Fault> {
    let (mut digits, mut entries, mut before) = (text.bytes(), Vec::<Entry>::new(), 0);
    while digits.len() > 0 {
        let entry = read_entry(&mut digits, &mut before)?;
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
