//! Sentences for the techniques that are patterns.

use crate::sudoku::step::Step;
use crate::words::Lang;

pub fn sentence(_: &Step, _: Lang) -> String {
    String::new()
}
