//! The command line. Status 0 is done, 1 is refused input or no display, and 2 is wrong usage.

use crate::app::{self, Launch, Request};
use crate::platform;
use crate::words::{self, Lang};
use crate::{minesweeper, pacman, sudoku};
use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use std::ops::RangeInclusive;
use std::process::ExitCode;

const WINDOW_SIDES: RangeInclusive<u32> = 160..=16_384;

/// Minesweeper, Pac-Man and Sudoku. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "salagiochi", version, after_help = "Saved data lives in SALAGIOCHI_DATA_DIR, if that is set.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language, instead of the system's
    #[arg(long, global = true, value_name = "en|it", value_parser = language, display_order = 90)]
    lang: Option<Lang>,
    /// The window's first size, such as 1280x800
    #[arg(long, global = true, value_name = "WxH", value_parser = window_size, display_order = 91)]
    window: Option<(u32, u32)>,
}

#[derive(Subcommand)]
enum Command {
    /// Play Minesweeper. With no option, continues the game in progress
    Mines {
        /// Columns and rows, each from 1 to 255
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<(u32, u32)>,
        /// How many mines, from 0 to one less than the cells
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        mines: Option<u32>,
        /// What the first click finds: `opening` (an open area) or `safe` (no mine)
        #[arg(long)]
        deal: Option<String>,
        /// The same seed and first click give the same board
        #[arg(long, value_name = "S", allow_negative_numbers = true)]
        seed: Option<u64>,
    },
    /// Play Pac-Man. With no option, continues the game in progress
    Pacman {
        /// The level to start on, from 1
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        level: Option<u32>,
        /// Decides the turns of frightened ghosts
        #[arg(long, value_name = "S", allow_negative_numbers = true)]
        seed: Option<u64>,
    },
    /// Play Sudoku. With no option, continues the game in progress
    Sudoku {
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
    },
}

fn language(text: &str) -> Result<Lang, String> {
    words::from_tag(text).ok_or_else(|| "the languages are `en` and `it`".into())
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| w.trim().parse().ok().zip(h.trim().parse().ok()));
    sides.ok_or_else(|| "a size is two whole numbers with an x between them, such as 30x16".into())
}

fn window_size(text: &str) -> Result<(u32, u32), String> {
    let sides = Some(size(text)?).filter(|(w, h)| WINDOW_SIDES.contains(w) && WINDOW_SIDES.contains(h));
    sides.ok_or_else(|| format!("each side must be from {} to {}", WINDOW_SIDES.start(), WINDOW_SIDES.end()))
}

/// The scene that a command asks for, and its seed.
fn request(command: Command) -> Result<(Request, Option<u64>), String> {
    Ok(match command {
        Command::Mines { size: None, mines: None, deal: None, seed: None } => (Request::Continue("mines"), None),
        Command::Pacman { level: None, seed: None } => (Request::Continue("pacman"), None),
        Command::Sudoku { rules: None, level: None, seed: None, puzzle: None } => (Request::Continue("sudoku"), None),
        Command::Mines { size, mines, deal, seed } => {
            (Request::Minesweeper(minesweeper::setup(size, mines, deal.as_deref())?), seed)
        }
        Command::Pacman { level, seed } => (Request::Pacman(pacman::setup(level)?), seed),
        Command::Sudoku { rules, level, seed, puzzle } => {
            (Request::Sudoku(sudoku::setup(rules.as_deref(), level.as_deref(), puzzle.as_deref())?), seed)
        }
    })
}

pub fn run() -> ExitCode {
    let Arguments { command, lang, window } = Arguments::parse();
    let (request, seed) = command
        .map_or(Ok((Request::Menu, None)), request)
        .unwrap_or_else(|cause| Arguments::command().error(ErrorKind::ValueValidation, cause).exit());
    if let Err(cause) = platform::check_display() {
        eprintln!("salagiochi: cannot open a window: {cause}");
        return ExitCode::FAILURE;
    }
    app::run(Launch { request, seed, lang, window });
    ExitCode::SUCCESS
}
