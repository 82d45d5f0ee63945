//! The choices that make a new game.

use super::formats::{LEVELS, RULES, named, parse_grid};
use super::grid::{Grid, Rules};
use super::rules::{Level, Puzzle, conflicts};
use super::view::phrases;
use super::{grade, solver};
use crate::reading::{self, Fault, fault};
use crate::words::{self, Lang};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub level: Level,
    /// A puzzle to play in place of a dealt one. It brings its own rules.
    pub puzzle: Option<Puzzle>,
}

/// The choices that deal another puzzle like this one.
pub fn like(puzzle: &Puzzle) -> Setup {
    Setup { rules: puzzle.rules, level: puzzle.level.unwrap_or_default(), puzzle: None }
}

/// Reads the command line's choices.
pub fn setup(rules: Option<&str>, level: Option<&str>, puzzle: Option<&str>) -> Result<Setup, String> {
    if level.is_some() && puzzle.is_some() {
        return Err("--level chooses a puzzle to deal, so it cannot go with a puzzle of your own".to_owned());
    }
    let rules = rules.map(|name| named(&RULES, name)).transpose().map_err(|cause| format!("--rules: {cause}"))?;
    let level = level.map(|name| named(&LEVELS, name)).transpose().map_err(|cause| format!("--level: {cause}"))?;
    let (rules, level) = (rules.unwrap_or_default(), level.unwrap_or_default());
    Ok(Setup { rules, level, puzzle: puzzle.map(|text| named_puzzle(text, rules)).transpose()? })
}

/// Reads a pasted puzzle. One that only its boxes spoil is played without them.
pub fn import(bytes: &[u8]) -> Result<Setup, Fault> {
    let givens = parse_grid(&reading::decode(bytes)?)?;
    let puzzle = solvable(givens, Rules::Classic).or_else(|| solvable(givens, Rules::Latin));
    puzzle
        .map(|puzzle| Setup { puzzle: Some(puzzle), ..like(&puzzle) })
        .ok_or_else(|| fault("sudoku.fault.unsolvable", []))
}

fn solvable(givens: Grid, rules: Rules) -> Option<Puzzle> {
    match solver::solve(&givens, rules, 2).count {
        0 => None,
        1 => Some(Puzzle { givens, rules, level: grade::level(&givens, rules) }),
        _ => Some(Puzzle { givens, rules, level: None }),
    }
}

fn named_puzzle(text: &str, rules: Rules) -> Result<Puzzle, String> {
    let givens = parse_grid(text).map_err(|fault| words::fault(Lang::English, &fault))?;
    solvable(givens, rules).ok_or_else(|| {
        let mut cause = words::say(Lang::English, "sudoku.fault.unsolvable");
        if let Some(conflict) = conflicts(&givens, rules).first() {
            cause += &format!(": {}", phrases::conflict(conflict, Lang::English).to_lowercase());
            cause.pop();
        }
        if solver::solve(&givens, Rules::Latin, 1).count > 0 {
            cause += "; without boxes it can be solved, so try --rules latin";
        }
        cause
    })
}
