//! The choices that make a new game.

use super::formats::{LEVELS, RULES, named};
use super::grid::{Grid, Rules};
use super::rules::{Level, Puzzle};
use super::{files, grade, solver};
use crate::reading::{Fault, fault};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub level: Level,
    /// A puzzle to play in place of a dealt one. It brings its own rules.
    pub puzzle: Option<Puzzle>,
    /// The key of something to tell the player about that puzzle.
    pub notice: Option<&'static str>,
}

/// The choices that deal another puzzle like this one.
pub fn like(puzzle: &Puzzle) -> Setup {
    Setup { rules: puzzle.rules, level: puzzle.level.unwrap_or_default(), ..Setup::default() }
}

/// Reads the command line's choices.
pub fn setup(rules: Option<&str>, level: Option<&str>) -> Result<Setup, String> {
    let rules = rules.map(|name| named(&RULES, name)).transpose().map_err(|cause| format!("--rules: {cause}"))?;
    let level = level.map(|name| named(&LEVELS, name)).transpose().map_err(|cause| format!("--level: {cause}"))?;
    Ok(Setup { rules: rules.unwrap_or_default(), level: level.unwrap_or_default(), ..Setup::default() })
}

pub fn import(bytes: &[u8]) -> Result<Setup, Fault> {
    own(bytes, None)
}

/// The first puzzle of a text or a file. Unless rules were asked for, one that only its boxes spoil is played without them.
pub fn own(bytes: &[u8], rules: Option<&str>) -> Result<Setup, Fault> {
    let (grids, asked) = (files::read_all(bytes)?, rules.and_then(|name| named(&RULES, name).ok()));
    let (puzzle, notice) = match (solvable(grids[0], asked.unwrap_or_default()), solvable(grids[0], Rules::Latin)) {
        (Some(puzzle), _) if puzzle.level.is_none() => (puzzle, Some("sudoku.own.several")),
        (Some(puzzle), _) => (puzzle, (grids.len() > 1).then_some("sudoku.own.first")),
        (None, Some(puzzle)) if asked.is_none() => (puzzle, Some("sudoku.own.latin")),
        (None, Some(_)) => return Err(fault("sudoku.fault.boxes", [])),
        (None, None) => return Err(fault("sudoku.fault.unsolvable", [])),
    };
    Ok(Setup { puzzle: Some(puzzle), notice, ..like(&puzzle) })
}

/// A puzzle with several solutions has no level.
pub fn solvable(givens: Grid, rules: Rules) -> Option<Puzzle> {
    match solver::solve(&givens, rules, 2).count {
        0 => None,
        1 => Some(Puzzle { givens, rules, level: grade::level(&givens, rules).into() }),
        _ => Some(Puzzle { givens, rules, level: None }),
    }
}
