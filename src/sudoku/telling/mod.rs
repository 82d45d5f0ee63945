//! Steps as sentences, marked for `words::spans`. The coach and `sudoku explain` both use them.

mod chains;
mod patterns;

use super::formats::name_of;
use super::grid::{Kind, Unit};
use super::step::{self, Step, TECHNIQUES, Technique};
use crate::words::{self, Lang, say};

pub use super::formats::cell_text as cell;
pub use chains::link;

pub fn name(technique: Technique, lang: Lang) -> String {
    say(lang, &format!("sudoku.technique.{}", name_of(&TECHNIQUES, technique)))
}

/// One or two sentences that say why the step holds and what it does.
pub fn sentence(step: &Step, lang: Lang) -> String {
    if step::is_chain(step) || step.technique == Technique::AlsXz {
        chains::sentence(step, lang)
    } else {
        patterns::sentence(step, lang)
    }
}

/// Such as "1, 2 and 3".
pub fn list(mut items: Vec<String>, lang: Lang) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        words::fill(lang, "sudoku.list", &[("others", &items.join(", ")), ("last", &last)])
    }
}

/// Such as "in rows 3 and 7", or "in row 3 and in box 5".
pub fn within(units: &[Unit], lang: Lang) -> String {
    let of_kind = |(kind, key): (Kind, &str)| {
        let numbers: Vec<_> =
            units.iter().filter(|unit| unit.kind == kind).map(|unit| unit.number.to_string()).collect();
        let count = numbers.len() as i64;
        (count > 0).then(|| words::count(lang, key, count, &[("numbers", &list(numbers, lang))]))
    };
    let kinds = [(Kind::Row, "sudoku.rows"), (Kind::Column, "sudoku.columns"), (Kind::Box, "sudoku.boxes")];
    list(kinds.into_iter().filter_map(of_kind).collect(), lang)
}
