//! What is known of a game beside its moves: where it came from, which game it is, and how it went.

use crate::date::Day;
use crate::words::{self, Lang, say};
use nanoserde::{DeJson, SerJson};

/// How a game came to be on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Ordinary,
    Daily(Day),
    Shared,
    /// A game from the records or a friend's replay, which is only looked at.
    Past,
    Lesson,
}

/// Whether a game of that origin has a place in the records.
pub fn counts(origin: Origin) -> bool {
    !matches!(origin, Origin::Past | Origin::Lesson)
}

/// What a game's bar says of its origin, unless that is ordinary.
pub fn origin_name(origin: Origin, lang: Lang) -> Option<String> {
    match origin {
        Origin::Ordinary | Origin::Past => None,
        Origin::Daily(day) => Some(format!("{} · {}", say(lang, "daily"), words::short_date(lang, day))),
        Origin::Shared => Some(say(lang, "shared")),
        Origin::Lesson => Some(say(lang, "lesson")),
    }
}

/// The text after the origin's name, if it has one.
pub fn after_origin(origin: Origin, text: String, lang: Lang) -> String {
    origin_name(origin, lang).map_or(String::new(), |name| name + " · ") + &text
}

/// Why a game counts as helped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Coach,
    FilledNotes,
    /// Digits are checked against the solution.
    Checked,
    /// A lost move or life was taken back.
    Undo,
    /// The board was played before.
    Replayed,
    /// The solution was copied, shared or printed.
    Revealed,
    Practice,
    /// A Sudoku's singles were filled in.
    Singles,
    /// A setting flagged or opened a minefield's cells.
    Automatic,
}

/// Each cause with its name in saves and among the words.
pub const CAUSES: [(Help, &str); 9] = [
    (Help::Coach, "coach"),
    (Help::FilledNotes, "fill-notes"),
    (Help::Checked, "checked"),
    (Help::Undo, "undo"),
    (Help::Replayed, "replayed"),
    (Help::Revealed, "revealed"),
    (Help::Practice, "practice"),
    (Help::Singles, "singles"),
    (Help::Automatic, "automatic"),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tag {
    pub origin: Origin,
    /// Tells apart the games played on one board. The board and this number are a game's identity.
    pub serial: u32,
    /// The player typed, pasted or opened its board.
    pub brought: bool,
    /// The cause of its first help, where that is known.
    pub help: Option<Help>,
    /// It was won and is shown from the records, while its own slot holds other work.
    pub detached: bool,
    /// The best result without help at its level, and this game's place among the best, from 0.
    pub best: Option<u32>,
    pub rank: Option<usize>,
    /// A board that the player is typing in. It is handed on from each ordinary game to the next.
    pub draft: String,
}

/// How the player was looking at a game, so that a reload comes back to the same place. A game uses the parts it has.
#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Viewpoint {
    pub coach: bool,
    /// The game's own switches, a bit each.
    pub switches: u32,
    /// What is shown in the game's place.
    pub aside: String,
    /// The move, tick or exercise that is being looked at.
    pub step: u32,
    /// A cell's size, with 0 for the whole board, and the point in the middle. It is empty until the player zooms.
    pub camera: Vec<f32>,
}

/// The identity of the board that this text describes: its FNV-1a hash. It is stored, so it must never change.
pub fn board_identity(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// How a game went, for the records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// It is stored. For one of the game's `LEVELS`, `GAME.level.LEVEL` names it in the words.
    pub level: String,
    pub won: bool,
    pub helped: bool,
    /// Milliseconds in a puzzle, and points in Pac-Man.
    pub value: u32,
    /// The game's `Saved` as JSON, or nothing if it cannot be saved.
    pub saved: String,
}

/// A game's two lines on its menu card.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub headline: String,
    pub detail: String,
}
