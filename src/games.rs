//! What the menu, the records and the saves need to know of each game.

use crate::date::Day;
use crate::store::Slot;
use crate::ui::{Accent, Canvas, Rect};
use crate::words::{self, Lang};
use crate::{minesweeper, pacman, sudoku};

pub struct Game {
    /// Its name in commands, addresses and saves, and the prefix of its words.
    pub name: &'static str,
    /// The letter that its share codes begin with.
    pub letter: char,
    pub accent: Accent,
    pub art: fn(&mut Canvas, Rect),
    pub badge: fn(&mut Canvas, Rect),
    pub daily_name: fn(Day, Lang) -> String,
    pub levels: &'static [&'static str],
    pub measure: Measure,
    pub ordinary: Slot,
    pub daily: Slot,
    pub shared: Slot,
    /// The game's own records, and the log of all its results.
    pub records: Slot,
    pub history: Slot,
}

/// What a result's value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Milliseconds. The fewer the better, and only a win's count.
    Time,
    Points,
}

macro_rules! game {
    ($module:ident, $name:literal, $letter:literal, $measure:expr) => {
        Game {
            name: $name,
            letter: $letter,
            accent: $module::ACCENT,
            art: $module::draw_art,
            badge: $module::draw_badge,
            daily_name: $module::daily_name,
            levels: $module::LEVELS,
            measure: $measure,
            ordinary: Slot { name: $name, format: $module::FORMAT },
            daily: Slot { name: concat!($name, "-daily"), format: $module::FORMAT },
            shared: Slot { name: concat!($name, "-shared"), format: $module::FORMAT },
            records: Slot { name: concat!($name, "-records"), format: $module::RECORDS_FORMAT },
            history: Slot { name: concat!($name, "-history"), format: crate::history::FORMAT },
        }
    };
}

/// In the menu's order.
pub static GAMES: [Game; 3] = [
    game!(minesweeper, "mines", 'm', Measure::Time),
    game!(pacman, "pacman", 'p', Measure::Points),
    game!(sudoku, "sudoku", 's', Measure::Time),
];

/// The place in [`GAMES`] of the game with that name, or else the first.
pub fn place_of(name: &str) -> usize {
    GAMES.iter().position(|game| game.name == name).unwrap_or(0)
}

pub fn named(name: &str) -> &'static Game {
    &GAMES[place_of(name)]
}

/// One of the game's own words, such as `name`.
pub fn say(lang: Lang, game: &Game, key: &str) -> String {
    words::say(lang, &format!("{}.{key}", game.name))
}

/// A time or a score, as people read it.
pub fn value_in_words(lang: Lang, measure: Measure, value: u32) -> String {
    match measure {
        Measure::Time => words::clock(value.into()),
        Measure::Points => words::number(lang, value.into()),
    }
}
