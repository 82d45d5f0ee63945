//! The daily games that were won. They are a history of their own, which is all that the menu has to read: a level is
//! a game's name, and a date is the day whose game it was, whenever it was played.

use super::games::Game;
use super::history::{self, Entry, History, entries};
use super::store::Slot;
use crate::date::Day;

pub const SLOT: Slot = Slot { name: "daily", format: history::FORMAT };
/// 1 January 2026. The calendar goes back no further.
pub const FIRST_DAY: Day = 20_454;

fn on(entries: &[Entry], day: Day) -> impl Iterator<Item = &Entry> {
    entries[entries.partition_point(|entry| entry.date < day)..].iter().take_while(move |entry| entry.date == day)
}

/// The best win of that day's game: without help, if there is one.
pub fn win(wins: &History, game: &Game, day: Day) -> Option<Entry> {
    let best =
        |helped| history::best(on(entries(wins, game.name), day).filter(|entry| entry.helped == helped), game.measure);
    best(false).or(best(true))
}

pub fn is_done(wins: &History, day: Day) -> bool {
    wins.logs.iter().any(|(_, entries)| on(entries, day).next().is_some())
}

/// Days in a row with a win, up to today. Until today is over, it does not break them.
pub fn streak(wins: &History, today: Day) -> usize {
    let earlier = (0..today).rev().take_while(|&day| is_done(wins, day)).count();
    earlier + usize::from(is_done(wins, today))
}

pub fn longest_streak(wins: &History, today: Day) -> usize {
    let runs = (FIRST_DAY.min(today)..=today).scan(0, |run, day| {
        *run = if is_done(wins, day) { *run + 1 } else { 0 };
        Some(*run)
    });
    runs.max().unwrap_or(0)
}
