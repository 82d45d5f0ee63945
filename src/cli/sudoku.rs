//! `salagiochi sudoku`.

use super::open_window;
use super::tool::Stop;
use crate::app::{Launch, Request};
use crate::sudoku;
use clap::Args;

#[derive(Args)]
pub struct Arguments {
    /// `classic` (rows, columns and boxes) or `latin` (rows and columns only)
    #[arg(long)]
    rules: Option<String>,
    /// `easy`, `medium` or `hard`
    #[arg(long)]
    level: Option<String>,
    /// The same seed gives the same puzzle
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// 81 cells in reading order, with `.` or `0` for an empty one
    #[arg(conflicts_with_all = ["level", "seed"])]
    puzzle: Option<String>,
}

pub fn run(arguments: Arguments, launch: Launch) -> Result<(), Stop> {
    let request = match &arguments {
        Arguments { rules: None, level: None, seed: None, puzzle: None } => Request::Continue("sudoku"),
        Arguments { rules, level, puzzle, .. } => {
            // The flags are tried alone first: a bad flag is wrong usage, and a bad puzzle is refused input.
            let dealt = sudoku::setup(rules.as_deref(), level.as_deref()).map_err(Stop::Usage)?;
            let own = puzzle.as_ref().map(|text| sudoku::own(text.as_bytes(), rules.as_deref())).transpose();
            let refused = |fault| Stop::Refused(crate::words::fault(launch.lang.unwrap_or_default(), &fault));
            Request::Sudoku(own.map_err(refused)?.unwrap_or(dealt))
        }
    };
    open_window(Launch { request, seed: arguments.seed, ..launch })
}
