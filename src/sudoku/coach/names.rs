//! What a puzzle is called, and its rules in words.

use super::marks;
use crate::codec::text::name_of;
use crate::sudoku::grid::{CORE, Kind};
use crate::sudoku::rules::{self, LEVELS, Level, Puzzle};
use crate::sudoku::shape::clues::Rule;
use crate::sudoku::shape::variant::{self, VARIETIES, Variant, Variety};
use crate::sudoku::shape::{self, Shape};
use crate::words::{Lang, fill, say};

const LONGEST_TITLE: usize = 20;

pub fn level_name(level: Level, lang: Lang) -> String {
    say(lang, &format!("sudoku.level.{}", name_of(&LEVELS, level)))
}

pub fn puzzle_name(puzzle: &Puzzle, lang: Lang) -> String {
    match puzzle.level {
        None if !puzzle.shape.plan.setter.title.is_empty() => say(lang, "sudoku.level.unrated"),
        Some(level) => level_name(level, lang),
        None => say(lang, if *puzzle == rules::example() { "sudoku.example" } else { "sudoku.own" }),
    }
}

pub fn variety_name(variety: Variety, lang: Lang) -> String {
    say(lang, &format!("sudoku.{}", name_of(&VARIETIES, variety)))
}

pub fn sides(side: usize) -> String {
    format!("{side} × {side}")
}

/// Such as "Killer", or "Killer 6 × 6".
pub fn variant_name(variant: Option<Variant>, lang: Lang) -> String {
    match variant {
        Some(Variant { variety, side: CORE }) => variety_name(variety, lang),
        Some(Variant { variety: Variety::Classic, side }) => sides(side),
        Some(Variant { variety, side }) => format!("{} {}", variety_name(variety, lang), sides(side)),
        None => say(lang, "sudoku.variant"),
    }
}

/// The start of its setter's title, if it has one.
pub fn shape_name(shape: &Shape, lang: Lang) -> String {
    let title = &shape.plan.setter.title;
    match title.char_indices().nth(LONGEST_TITLE) {
        _ if title.is_empty() => variant_name(variant::of(shape), lang),
        Some((end, _)) => format!("{}…", title[..end].trim_end()),
        None => title.clone(),
    }
}

/// Such as "Easy · Classic".
pub fn full_name(puzzle: &Puzzle, lang: Lang) -> String {
    format!("{} · {}", puzzle_name(puzzle, lang), shape_name(&puzzle.shape, lang))
}

/// The rule that every puzzle of its regions has, and then a sentence for each further one.
pub fn rules_of(shape: &Shape, lang: Lang) -> Vec<String> {
    let (plan, has) = (&shape.plan, |kind| !shape::units_of_kind(shape, kind).is_empty());
    let first = if has(Kind::Box) {
        "classic"
    } else if has(Kind::Region) {
        "jigsaw"
    } else {
        "latin"
    };
    let further = [
        (plan.diagonals == [true; 2], "x"),
        (plan.diagonals[0] != plan.diagonals[1], "diagonal"),
        (!plan.extra_regions.is_empty(), "windoku"),
        (!shape.cage_sums.is_empty(), "killer"),
        (!plan.cages.is_empty() && shape.cage_sums.is_empty(), "no-repeat"),
        (plan.disjoint_groups, "disjoint"),
        (plan.anti_knight, "knight"),
        (plan.anti_king, "king"),
        (!plan.barred.is_empty(), "barred"),
    ];
    let keys = [first].into_iter().chain(further.into_iter().filter(|rule| rule.0).map(|rule| rule.1));
    let said = keys.map(|key| fill(lang, &format!("sudoku.{key}.goal"), &[("side", &plan.side.to_string())]));
    let mut said = Vec::from_iter(said.chain(marks::goals(plan.clues.iter(), plan.side, lang)));
    let has = |rules: [Rule; 2]| plan.clues.iter().any(|clue| rules.contains(&clue.rule));
    let is_partial = has([Rule::Difference, Rule::Ratio]) && !has([Rule::Nonconsecutive, Rule::NegativeRatio]);
    said.extend(is_partial.then(|| say(lang, "sudoku.some-dots")));
    said
}

pub fn goal(shape: &Shape, lang: Lang) -> String {
    rules_of(shape, lang).join(" ")
}
