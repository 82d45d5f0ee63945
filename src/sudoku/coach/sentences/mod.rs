//! Steps as sentences, marked for `words::spans`. The coach and `sudoku explain` both use them.

mod chains;
mod patterns;

use crate::codec::text::name_of;
use crate::sudoku::engine::step::{self, Step, TECHNIQUES, Technique};
use crate::sudoku::grid::{Cell, Kind, Unit, column_of, row_of};
use crate::words::{self, Lang, say};

pub use crate::sudoku::grid::cell_text as cell;
pub use chains::link;

/// The window names a box by its place and a single's cell in words, since it may be a beginner who reads them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Window,
    /// The tools say `box 1` and `r5c7` throughout.
    Terminal,
}

pub fn name(technique: Technique, lang: Lang) -> String {
    say(lang, &format!("sudoku.technique.{}", name_of(&TECHNIQUES, technique)))
}

/// One or two sentences that say why the step holds and what it does.
pub fn sentence(step: &Step, audience: Audience, lang: Lang) -> String {
    if step::is_chain(step) || step.technique == Technique::AlsXz {
        chains::sentence(step, audience, lang)
    } else {
        patterns::sentence(step, audience, lang)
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

/// Such as "row 5, column 7".
pub fn cell_in_words(cell: Cell, lang: Lang) -> String {
    let (row, column) = ((row_of(cell) + 1).to_string(), (column_of(cell) + 1).to_string());
    words::fill(lang, "sudoku.cell", &[("row", &row), ("column", &column)])
}

/// Fills a phrase with the place of a box, such as "top left".
pub fn placed(key: &str, unit: &Unit, lang: Lang) -> String {
    words::fill(lang, key, &[("place", &words::nth(lang, "sudoku.places", unit.number - 1))])
}

/// Such as "in rows 3 and 7", or "in row 3 and in the centre box".
pub fn within(units: &[Unit], audience: Audience, lang: Lang) -> String {
    let mut parts = Vec::new();
    for (kind, key) in [(Kind::Row, "sudoku.rows"), (Kind::Column, "sudoku.columns"), (Kind::Box, "sudoku.boxes")] {
        let of_kind = units.iter().filter(|unit| unit.kind == kind);
        if kind == Kind::Box && audience == Audience::Window {
            parts.extend(of_kind.map(|unit| placed("sudoku.boxes.placed", unit, lang)));
            continue;
        }
        let numbers: Vec<_> = of_kind.map(|unit| unit.number.to_string()).collect();
        let count = numbers.len() as i64;
        parts.extend((count > 0).then(|| words::count(lang, key, count, &[("numbers", &list(numbers, lang))])));
    }
    list(parts, lang)
}
