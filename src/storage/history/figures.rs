//! What a level's results add up to.

use super::{Entry, Measure, has_value, ranking};

/// The results on a chart.
const CHARTED: usize = 20;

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
