//! What a screen tells the app.

use crate::words::{self, Lang, say};

/// A request to the outside, returned by `update`.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The game changed: store it.
    Save,
    /// Store the game and show the menu; from the menu, go back to wherever the player came from.
    Leave,
    /// The game's records changed: merge them with the stored ones.
    Record,
    /// Show a sentence for a few seconds, without taking any input.
    Toast(String),
    /// Play this once.
    Sound(crate::sound::Sound),
    /// Offer to save this as a file.
    SaveFile(Parcel),
    /// Continue or start the game of that name.
    Open(&'static str),
    /// The same for its daily game of that day, or its shared game.
    OpenOther(&'static str, Origin),
    /// Apply and keep these settings.
    Settings(crate::settings::Settings),
    /// Offer to copy or save this game, and to paste or open another.
    Transfer,
    /// Offer this game's code and link.
    Share,
    ShowSettings,
    /// Show the records of this game.
    ShowRecords,
    /// Store the game, and look through it as the records would.
    Review,
    /// The game is over, or was given up for another.
    Ended(Outcome),
    /// Store the game and begin its first lesson.
    Lesson,
    /// Leave a game that is not [`Origin::Ordinary`] for the ordinary one, with its new-game dialog open.
    NewOrdinary,
}

/// The toast for a game that cannot be opened.
pub fn refusal(lang: Lang, cause: &str) -> Effect {
    Effect::Toast(words::refusal(lang, cause))
}

/// How a game came to be on screen. The first three have a slot each, and the others are not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Ordinary,
    Daily(crate::date::Day),
    Shared,
    /// A game from the records, to be looked at.
    Past,
    Lesson,
}

/// How a game went, for the records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// One of the game's `LEVELS`. It is stored, and `GAME.level.LEVEL` names it in the words.
    pub level: &'static str,
    pub won: bool,
    pub helped: bool,
    /// Milliseconds in a puzzle, and points in Pac-Man.
    pub value: u32,
    /// The game's `Saved` as JSON, or nothing if it cannot be saved.
    pub saved: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    Clipboard,
    File,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parcel {
    /// The file name to suggest.
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

/// A game's two lines on its menu card.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub headline: String,
    pub detail: String,
    /// Whether starting anew would lose something.
    pub in_progress: bool,
    /// Whether it was won or lost, so that Play begins another.
    pub finished: bool,
}

/// A screen's answer to "in how many seconds do you need a frame?" when only input can change it.
pub const NEVER: f32 = f32::INFINITY;

/// What a game's bar says of its origin, unless that is ordinary.
pub fn origin_name(origin: Origin, lang: Lang) -> Option<String> {
    match origin {
        Origin::Ordinary | Origin::Past => None,
        Origin::Daily(day) => Some(format!("{} · {}", say(lang, "daily"), words::short_date(lang, day))),
        Origin::Shared => Some(say(lang, "shared")),
        Origin::Lesson => Some(say(lang, "lesson")),
    }
}
