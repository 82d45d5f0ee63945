//! What a screen tells the app.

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
    /// Apply and keep these settings.
    Settings(crate::settings::Settings),
    /// Offer to copy or save this game, and to paste or open another.
    Transfer,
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
