//! The level that a game has in the records.

use super::coach::names;
use super::formats::save::UNRATED;
use super::formats::text::{self, name_of};
use super::rules::Puzzle;
use super::shape::variant;
use crate::words::{self, Lang};

/// The records keep every 9 × 9 puzzle without boxes under one level, since they play so differently.
pub const LEVELS: &[&str] = &["easy", "medium", "hard", "expert", "master", LATIN, UNRATED];
const LATIN: &str = "latin";
/// Stands for every shape that is not dealt.
const OTHER: &str = "other";

/// One of the [`LEVELS`], and then the variant unless it is classic 9 × 9: such as `hard killer 6`. It is stored.
pub fn level(puzzle: &Puzzle) -> String {
    let level = puzzle.level.map_or(UNRATED, |level| name_of(&text::LEVELS, level));
    match variant::of(&puzzle.shape).filter(|&it| variant::levels(it) > 0) {
        Some(variant::CLASSIC) => level.into(),
        Some(variant::LATIN) => LATIN.into(),
        other => format!("{level} {}", other.map_or(OTHER.into(), variant::name)),
    }
}

/// Such as "Hard · Killer 6 × 6". `None` for what [`level`] could not have given.
pub fn level_name(stored: &str, lang: Lang) -> Option<String> {
    let name = |level: &str| LEVELS.contains(&level).then(|| words::say(lang, &format!("sudoku.level.{level}")));
    let Some((level, rest)) = stored.split_once(' ') else { return name(stored) };
    let variant = if rest == OTHER { None } else { Some(variant::parse(rest)?) };
    Some(format!("{} · {}", name(level)?, names::variant_name(variant, lang)))
}
