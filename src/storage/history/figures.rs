//! What a level's results add up to.

use super::Entry;
use crate::storage::games::Measure;

/// The results on a chart.
const CHARTED: usize = 20;
/// The results that are ranked.
const RANKED: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub played: usize,
    pub won: usize,
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    /// The best first.
    pub ranking: Vec<Entry>,
    pub average: Option<u32>,
    /// The latest of those that have a value, oldest first.
    pub recent: Vec<Entry>,
}

/// The time of a lost game says nothing, but its score does.
fn has_value(entry: &Entry, measure: Measure) -> bool {
    entry.won || measure == Measure::Points
}

/// The best few, in order. Of equals, the earlier comes first.
pub fn ranking<'a>(entries: impl Iterator<Item = &'a Entry>, measure: Measure) -> Vec<Entry> {
    let rank = |entry: &Entry| if measure == Measure::Time { entry.value } else { !entry.value };
    let mut ranked = Vec::new();
    for entry in entries.filter(|entry| has_value(entry, measure)) {
        if ranked.get(RANKED - 1).is_none_or(|last| rank(entry) < rank(last)) {
            ranked.insert(ranked.partition_point(|other| rank(other) <= rank(entry)), *entry);
            ranked.truncate(RANKED);
        }
    }
    ranked
}

pub fn best<'a>(entries: impl Iterator<Item = &'a Entry>, measure: Measure) -> Option<Entry> {
    ranking(entries, measure).first().copied()
}

/// Of the games with help, or of those without.
pub fn figures(entries: &[Entry], helped: bool, measure: Measure) -> Figures {
    let chosen = || entries.iter().filter(|entry| entry.helped == helped);
    let valued: Vec<Entry> = chosen().filter(|entry| has_value(entry, measure)).copied().collect();
    let sum: u64 = valued.iter().map(|entry| u64::from(entry.value)).sum();
    Figures {
        played: chosen().count(),
        won: chosen().filter(|entry| entry.won).count(),
        streak: chosen().rev().take_while(|entry| entry.won).count(),
        ranking: ranking(chosen(), measure),
        average: sum.checked_div(valued.len() as u64).map(|average| average as u32),
        recent: valued[valued.len().saturating_sub(CHARTED)..].to_vec(),
    }
}
