//! The best times as an earlier release kept them, in a slot of their own. They are read into the history.

use super::save::Saved;
use nanoserde::DeJson;

#[derive(DeJson)]
pub struct Records {
    pub best: Vec<Entry>,
}

#[derive(DeJson)]
pub struct Entry {
    /// When it was won, in seconds since 1970.
    pub date: u64,
    pub game: Saved,
}
