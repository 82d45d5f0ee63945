//! Sentences for chains, nets and almost locked sets.

use crate::sudoku::step::Step;
use crate::words::Lang;

pub fn sentence(_: &Step, _: Lang) -> String {
    String::new()
}

/// One link of a chain as a sentence.
pub fn link(_: &Step, _index: usize, _: Lang) -> String {
    String::new()
}
