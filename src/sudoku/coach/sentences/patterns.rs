//! Sentences for the techniques that are patterns.

use super::{Audience, cell, cell_in_words, list, within};
use crate::sudoku::engine::step::{Link, Mark, Step, Technique};
use crate::sudoku::engine::techniques::strong_links::GROUPED;
use crate::sudoku::engine::techniques::uniqueness::{CROSSED, HIDDEN, LOCKED, ONE_CELL, ONE_DIGIT};
use crate::sudoku::grid::{Cells, Digits, each_cell, each_digit};
use crate::words::{self, Lang};

pub fn sentence(step: &Step, audience: Audience, lang: Lang) -> String {
    let (_, digits) = spread(&step.marks);
    let (losers, gone) = spread(&step.eliminate);
    let (target, placed) = spread(&step.place);
    let covered = step.covers.iter().fold(0, |cells, unit| cells | unit.cells);
    // The marks of a rectangle begin with its own two digits.
    let pair =
        step.marks.iter().fold(0, |pair: Digits, mark| if pair.count_ones() < 2 { pair | 1 << mark.1 } else { pair });
    let kept = if step.technique == Technique::UniqueRectangle { pair } else { digits } & !gone;
    let end = |link: Option<&Link>, far: bool| {
        link.map_or(String::new(), |link| cell(if far { link.to.0 } else { link.from.0 }))
    };
    let (first, last) = (step.links.first(), step.links.last());
    let target = match step.place[..] {
        [(cell, _)] if audience == Audience::Window => cell_in_words(cell, lang),
        _ => cell_list(target | losers, lang),
    };
    let values = [
        ("base", within(&step.bases, audience, lang)),
        ("cover", within(&step.covers, audience, lang)),
        ("cells", cell_list(step.cells, lang)),
        ("fins", cell_list(step.cells & !covered, lang)),
        ("target", target),
        ("placed", digit_list(placed, lang)),
        ("digits", digit_list(digits, lang)),
        ("pair", digit_list(pair, lang)),
        ("gone", digit_list(gone, lang)),
        ("kept", digit_list(kept, lang)),
        ("a", end(first, false)),
        ("b", end(first, true)),
        ("c", end(last, false)),
        ("d", end(last, true)),
    ];
    let values: Vec<_> = values.iter().map(|(name, value)| (*name, value.as_str())).collect();
    words::fill(lang, &format!("sudoku.pattern.{}", key(step)), &values)
}

fn key(step: &Step) -> &'static str {
    use Technique::*;
    match (step.technique, step.variant) {
        (FullHouse, _) => "full-house",
        (HiddenSingle, _) => "hidden-single",
        (NakedSingle, _) => "naked-single",
        (Pointing | Claiming, _) => "locked",
        (NakedPair | NakedTriple | NakedQuad, _) => "naked-set",
        (HiddenPair | HiddenTriple | HiddenQuad, _) => "hidden-set",
        (XWing | Swordfish | Jellyfish, _) => "fish",
        (FinnedFish, _) => "finned-fish",
        (TurbotFish, GROUPED) => "grouped-links",
        (Skyscraper | TwoStringKite | TurbotFish, _) => "two-links",
        (XyWing, _) => "xy-wing",
        (XyzWing, _) => "xyz-wing",
        (WWing, _) => "w-wing",
        (UniqueRectangle, ONE_CELL) => "loop.one-cell",
        (UniqueRectangle, ONE_DIGIT) => "loop.one-digit",
        (UniqueRectangle, LOCKED) => "loop.locked",
        (UniqueRectangle, CROSSED) => "loop.crossed",
        (UniqueRectangle, HIDDEN) => "loop.hidden",
        (UniqueRectangle, _) => "loop.subset",
        (_, ONE_CELL) => "bug.one-cell",
        (_, ONE_DIGIT) => "bug.one-digit",
        (_, LOCKED) => "bug.locked",
        _ => "bug.subset",
    }
}

fn spread(marks: &[Mark]) -> (Cells, Digits) {
    marks.iter().fold((0, 0), |(cells, digits), &(cell, digit)| (cells | 1 << cell, digits | 1 << digit))
}

fn cell_list(cells: Cells, lang: Lang) -> String {
    list(each_cell(cells).map(cell).collect(), lang)
}

fn digit_list(digits: Digits, lang: Lang) -> String {
    list(each_digit(digits).map(|digit| digit.to_string()).collect(), lang)
}
