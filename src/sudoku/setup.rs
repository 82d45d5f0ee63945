//! The choices that make a new game.

use super::engine::grade::solvable;
use super::engine::solver;
use super::formats::text::{LEVELS, RULES, flag_value, named};
use super::formats::{code, collection, reader};
use super::grid::{Grid, Rules};
use super::rules::{Level, Puzzle};
use crate::codec::text::{Fault, fault};
use crate::date::{self, Day};
use crate::random;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub level: Level,
    /// A puzzle to play in place of a dealt one. It brings its own rules.
    pub puzzle: Option<Puzzle>,
    /// The key of a toast about that puzzle.
    pub notice: Option<&'static str>,
    /// All the puzzles of a file that has several.
    pub collection: Vec<Grid>,
    /// A set seed, used in place of the one that the game is started with.
    pub seed: Option<u64>,
    /// Whether the player has met the puzzle before, which counts as help.
    pub replayed: bool,
}

/// The daily puzzle's level, from Monday.
const WEEK: [Level; 7] =
    [Level::Easy, Level::Easy, Level::Medium, Level::Medium, Level::Hard, Level::Hard, Level::Expert];
/// Keeps the dailies apart from the puzzles of small seeds.
const DAILY_SEED: u64 = u64::from_be_bytes(*b"sudokuda");

pub fn daily(day: Day) -> Setup {
    Setup { level: WEEK[date::weekday(day)], seed: Some(random::nth_seed(DAILY_SEED, day.into())), ..Setup::default() }
}

/// The choices that deal another puzzle like this one.
pub fn like(puzzle: &Puzzle) -> Setup {
    Setup { rules: puzzle.rules, level: puzzle.level.unwrap_or_default(), ..Setup::default() }
}

/// Reads the command line's choices.
pub fn setup(rules: Option<&str>, level: Option<&str>) -> Result<Setup, String> {
    let (rules, level) = (flag_value("rules", &RULES, rules)?, flag_value("level", &LEVELS, level)?);
    Ok(Setup { rules: rules.unwrap_or_default(), level: level.unwrap_or_default(), ..Setup::default() })
}

pub fn shared(bits: &[bool]) -> Result<Setup, Fault> {
    let (givens, rules) = code::read(bits)?;
    of_grid(givens, Some(rules)).map_err(|_| crate::codec::bits::unplayable())
}

pub fn import(bytes: &[u8]) -> Result<Setup, Fault> {
    own(bytes, None)
}

/// The puzzle, or the collection, in a text or a file. Unless rules were asked for, a puzzle that can be solved
/// only without boxes is played without them.
pub fn own(bytes: &[u8], rules: Option<&str>) -> Result<Setup, Fault> {
    let (grids, asked) = (reader::read_all(bytes)?, rules.and_then(|name| named(&RULES, name).ok()));
    if grids.len() > collection::MOST_PUZZLES {
        return Err(fault("sudoku.fault.many", [("most", collection::MOST_PUZZLES.to_string())]));
    }
    let first = grids.iter().find(|grid| solver::solve(grid, Rules::Latin, 1).count > 0).unwrap_or(&grids[0]);
    let setup = of_grid(*first, asked)?;
    Ok(if grids.len() > 1 { Setup { collection: grids, ..setup } } else { setup })
}

/// The puzzle in that place of the collection, if there is one.
pub fn of_collection(collection: &collection::Collection, place: usize) -> Option<Result<Setup, Fault>> {
    let (givens, rules) = collection::puzzle(collection, place)?;
    Some(of_grid(givens, Some(rules).filter(|&rules| rules == Rules::Latin)))
}

fn of_grid(givens: Grid, asked: Option<Rules>) -> Result<Setup, Fault> {
    let under_asked = solvable(givens, asked.unwrap_or_default());
    let (puzzle, notice) = match (under_asked, under_asked.or_else(|| solvable(givens, Rules::Latin))) {
        (Some(puzzle), _) if puzzle.level.is_none() => (puzzle, Some("sudoku.own.several")),
        (Some(puzzle), _) => (puzzle, None),
        (None, Some(puzzle)) if asked.is_none() => (puzzle, Some("sudoku.own.latin")),
        (None, Some(_)) => return Err(fault("sudoku.fault.boxes", [])),
        (None, None) => return Err(fault("sudoku.fault.unsolvable", [])),
    };
    Ok(Setup { puzzle: Some(puzzle), notice, ..like(&puzzle) })
}
