//! The top ten and the last game as an earlier release kept them, in a slot of their own. They are read into the history.

use super::save::Saved;
use nanoserde::DeJson;

#[derive(DeJson)]
pub struct Records {
    pub top: Vec<Entry>,
    pub last: Vec<Entry>,
}

#[derive(DeJson)]
pub struct Entry {
    /// When it ended, in seconds since 1970.
    pub date: u64,
    /// The level on which it ended.
    pub reached: u32,
    pub game: Saved,
}
