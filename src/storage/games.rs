//! What the menu, the records and the saves need to know of each game.

use super::store::Slot;
use crate::date::Day;
use crate::ui::{Accent, Canvas, Rect};
use crate::words::{self, Lang};

/// In the order of [`GAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    Minesweeper,
    Pacman,
    Sudoku,
}

pub struct Game {
    pub id: Id,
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
    ($id:ident, $module:ident, $name:literal, $letter:literal, $measure:expr) => {
        Game {
            id: Id::$id,
            name: $name,
            letter: $letter,
            accent: crate::$module::ACCENT,
            art: crate::$module::draw_art,
            badge: crate::$module::draw_badge,
            daily_name: crate::$module::daily_name,
            levels: crate::$module::LEVELS,
            measure: $measure,
            ordinary: Slot { name: $name, format: crate::$module::FORMAT },
            daily: Slot { name: concat!($name, "-daily"), format: crate::$module::FORMAT },
            shared: Slot { name: concat!($name, "-shared"), format: crate::$module::FORMAT },
            records: Slot { name: concat!($name, "-records"), format: crate::$module::RECORDS_FORMAT },
            history: Slot { name: concat!($name, "-history"), format: crate::storage::history::FORMAT },
        }
    };
}

/// In the menu's order.
pub static GAMES: [Game; 3] = [
    game!(Minesweeper, minesweeper, "mines", 'm', Measure::Time),
    game!(Pacman, pacman, "pacman", 'p', Measure::Points),
    game!(Sudoku, sudoku, "sudoku", 's', Measure::Time),
];

pub fn with_id(id: Id) -> &'static Game {
    &GAMES[id as usize]
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_is_found_by_its_id_its_name_and_a_letter_that_codes_can_hold() {
        for game in &GAMES {
            let (letter, _) =
                crate::storage::share::read(&crate::storage::share::write(game.letter, &[]).unwrap()).unwrap();
            let by_letter = GAMES.iter().find(|other| other.letter == letter).unwrap();
            assert_eq!([with_id(game.id), named(game.name), by_letter].map(|found| found.id), [game.id; 3]);
        }
    }
}
