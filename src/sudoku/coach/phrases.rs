//! Sudoku's data in the player's language.

use super::sentences::{self, Audience};
use crate::codec::text::name_of;
use crate::sudoku::grid::{Kind, RULES, Rules, cell_text, each_digit};
use crate::sudoku::rules::{Conflict, EXAMPLE, LEVELS, Level, Move, Puzzle, Refusal};
use crate::words::{Lang, fill, say};

/// A unit that lacks more digits than this is mostly empty, and the list would say nothing.
const MOST_MISSING_NAMED: usize = 3;

pub fn level_name(level: Level, lang: Lang) -> String {
    say(lang, &format!("sudoku.level.{}", name_of(&LEVELS, level)))
}

pub fn puzzle_name(puzzle: &Puzzle, lang: Lang) -> String {
    match puzzle.level {
        Some(level) => level_name(level, lang),
        None => say(lang, if *puzzle == EXAMPLE { "sudoku.example" } else { "sudoku.own" }),
    }
}

pub fn rules_name(rules: Rules, lang: Lang) -> String {
    say(lang, &format!("sudoku.{}", name_of(&RULES, rules)))
}

/// Such as "Easy · Classic".
pub fn full_name(puzzle: &Puzzle, lang: Lang) -> String {
    format!("{} · {}", puzzle_name(puzzle, lang), rules_name(puzzle.rules, lang))
}

pub fn goal(rules: Rules, lang: Lang) -> String {
    say(lang, &format!("sudoku.{}.goal", name_of(&RULES, rules)))
}

pub fn refusal(refusal: Refusal, lang: Lang) -> Option<String> {
    match refusal {
        Refusal::Given => Some(say(lang, "sudoku.given")),
        Refusal::NoteOnDigit => Some(say(lang, "sudoku.note-on-digit")),
        _ => None,
    }
}

/// What a move did.
pub fn made(made: Move, lang: Lang) -> String {
    let (key, cell, digit) = match made {
        Move::Place(cell, digit) => ("place", cell, digit),
        Move::Note(cell, digit) => ("note", cell, digit),
        Move::Erase(cell) => ("erase", cell, 0),
        Move::NoteAll(_, digit) => ("note-all", 0, digit),
        Move::FillNotes => ("fill-notes", 0, 0),
        Move::SetNotes(_) => ("set-notes", 0, 0),
        Move::EraseAll(_) => ("erase-all", 0, 0),
        Move::Colour(..) => ("colour", 0, 0),
    };
    fill(lang, &format!("sudoku.made.{key}"), &[("cell", &cell_text(cell)), ("digit", &digit.to_string())])
}

/// Such as "Column 5 has 2 twice and lacks 8."
pub fn conflict(conflict: &Conflict, audience: Audience, lang: Lang) -> String {
    let numbered = |key| fill(lang, key, &[("number", &conflict.unit.number.to_string())]);
    let unit = match conflict.unit.kind {
        Kind::Row => numbered("sudoku.in-row"),
        Kind::Column => numbered("sudoku.in-column"),
        Kind::Box if audience == Audience::Terminal => numbered("sudoku.in-box"),
        Kind::Box => sentences::placed("sudoku.in-box.placed", &conflict.unit, lang),
    };
    let times = say(lang, if conflict.cells.count_ones() == 2 { "sudoku.twice" } else { "sudoku.several-times" });
    let mut missing: Vec<_> = each_digit(conflict.missing).map(|digit| digit.to_string()).collect();
    let sentence = match missing.len() {
        1 => "sudoku.repeats.lacks-one",
        2..=MOST_MISSING_NAMED => "sudoku.repeats.lacks-some",
        _ => "sudoku.repeats",
    };
    let (last, others, digit) = (missing.pop().unwrap_or_default(), missing.join(", "), conflict.digit.to_string());
    fill(lang, sentence, &[("unit", &unit), ("digit", &digit), ("times", &times), ("others", &others), ("last", &last)])
}

/// Where a text first names a cell as `r5c7`.
fn find_cell(text: &str) -> Option<usize> {
    text.as_bytes().windows(4).position(|name| matches!(name, [b'r', b'1'..=b'9', b'c', b'1'..=b'9']))
}

/// Spells out every cell that is named as `r5c7`, by the words with that key.
pub fn in_words(mut text: &str, key: &str, lang: Lang) -> String {
    let mut spelled = String::new();
    while let Some(at) = find_cell(text) {
        let (before, name) = text.split_at(at);
        spelled += before;
        spelled += &fill(lang, key, &[("row", &name[1..2]), ("column", &name[3..4])]);
        text = &name[4..];
    }
    spelled + text
}

/// Such as "r5c7 is row 5, column 7.", for the first cell that a sentence names in that way.
pub fn gloss(sentence: &str, lang: Lang) -> Option<String> {
    let name = &sentence[find_cell(sentence)?..][..4];
    Some(fill(lang, "sudoku.coach.gloss", &[("name", name), ("cell", &in_words(name, "sudoku.cell", lang))]))
}
