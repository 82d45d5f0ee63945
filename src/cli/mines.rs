//! `salagiochi mines` and its tools.

use super::batch::{self, Many, Output};
use super::tool::{self, Stop, Tool};
use super::{lines, open_window, size};
use crate::app::{self, Launch, Request};
use crate::minesweeper::formats::{self, LARGEST};
use crate::minesweeper::reports::{self, Order};
use crate::minesweeper::{self, Board};
use crate::reading::{self, Fault};
use crate::words;
use clap::{Args, Subcommand};
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

/// Past this many games, people are given only the total.
const MOST_LISTED: u64 = 100;

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    tool: Option<Command>,
    #[command(flatten)]
    game: Game,
    /// A board to play: MBF, or a text grid of `*` and `.`
    #[arg(conflicts_with_all = ["size", "mines", "deal", "seed"])]
    file: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Deal boards
    Generate {
        #[command(flatten)]
        series: Series,
        /// The first click, counted from 0 at the top left [default: the centre]
        #[arg(long, value_name = "X,Y", value_parser = cell, allow_hyphen_values = true)]
        first: Option<(usize, usize)>,
    },
    /// Give each board's size, 3BV and openings
    Info {
        /// MBF, text grids, or lines from `generate --json` [default: standard input]
        file: Option<PathBuf>,
        /// Also write the board to this file as MBF
        #[arg(long, value_name = "OUT")]
        mbf: Option<PathBuf>,
        #[command(flatten)]
        output: Output,
    },
    /// Give the chance of a mine in each hidden cell, and the best move
    Analyze {
        /// A line `WxHxM`, then rows of 0-8 (open), H (hidden) and F (flagged) [default: standard input]
        file: Option<PathBuf>,
        #[command(flatten)]
        output: Output,
    },
    /// Let the computer play, seeing only what a person would
    Autoplay(Series),
}

#[derive(Args, Default, PartialEq)]
struct Game {
    /// Columns and rows, each from 1 to 255
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(u32, u32)>,
    /// How many mines, from 0 to one less than the cells
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mines: Option<u32>,
    /// `no-guess` (logic alone clears it), `opening` (the first click opens an area) or `safe` (it is no mine)
    #[arg(long)]
    deal: Option<String>,
    /// The same seed and first click give the same board
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
}

#[derive(Args)]
struct Series {
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    many: Many,
}

fn cell(text: &str) -> Result<(usize, usize), String> {
    let cell = text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    cell.ok_or_else(|| "a cell is two whole numbers from 0 with a comma between them, such as 4,4".into())
}

fn setup(game: &Game) -> Result<minesweeper::Setup, Stop> {
    let mut setup = minesweeper::setup(game.size, game.mines, game.deal.as_deref()).map_err(Stop::Usage)?;
    setup.seed_chosen = game.seed.is_some();
    Ok(setup)
}

pub fn run(Arguments { tool: command, game, file }: Arguments, launch: Launch, tool: &mut Tool) -> Result<(), Stop> {
    let Some(command) = command else {
        let request = match &file {
            Some(path) => Request::New(app::Setup::Minesweeper(tool::read(
                Some(path),
                LARGEST >> 20,
                tool.lang,
                minesweeper::import,
            )?)),
            None if game == Game::default() => Request::Continue("mines"),
            None => Request::New(app::Setup::Minesweeper(setup(&game)?)),
        };
        return open_window(Launch { request, seed: game.seed, ..launch });
    };
    if game != Game::default() || file.is_some() {
        return Err(Stop::Usage("a tool's options and FILE go after its name".into()));
    }
    match command {
        Command::Generate { series, first } => generate(&series, first, tool),
        Command::Info { file, mbf, output } => info(file.as_deref(), mbf.as_deref(), output.json, tool),
        Command::Analyze { file, output } => {
            let lang = tool.lang;
            let report =
                tool::read(file.as_deref(), LARGEST >> 20, lang, |bytes| reports::analyze(bytes, output.json, lang))?;
            tool::print(tool, &report)
        }
        Command::Autoplay(series) => autoplay(&series, tool),
    }
}

fn order(series: &Series, tool: &Tool) -> Result<Order, Stop> {
    let seed = series.game.seed.unwrap_or_else(tool::fresh_seed);
    Ok(reports::order(&setup(&series.game)?, seed, series.many.output.json, tool.lang))
}

fn refused(tool: &Tool, fault: &Fault) -> Stop {
    Stop::Refused(words::fault(tool.lang, fault))
}

fn generate(series: &Series, first: Option<(usize, usize)>, tool: &mut Tool) -> Result<(), Stop> {
    let order = order(series, tool)?;
    let first = reports::first_cell(&order, first).map_err(Stop::Usage)?;
    let work = |number| reports::generate(&order, first, number);
    batch::run(tool, &series.many, work, |tool, text| text.map_err(|fault| refused(tool, &fault)))
}

fn autoplay(series: &Series, tool: &mut Tool) -> Result<(), Stop> {
    let (order, mut wins) = (order(series, tool)?, 0);
    let listed = order.json || series.many.count <= MOST_LISTED;
    batch::run(
        tool,
        &series.many,
        |number| reports::autoplay(&order, number),
        |tool, played| {
            let (won, text) = played.map_err(|fault| refused(tool, &fault))?;
            wins += u64::from(won);
            Ok(if listed { text } else { String::new() })
        },
    )?;
    if order.json || series.many.count < 2 {
        Ok(())
    } else {
        tool::print(tool, &reports::wins(wins, series.many.count, tool.lang))
    }
}

/// One board is read whole, since MBF has no lines. Several are JSON lines or headed grids, and they stream.
fn info(path: Option<&Path>, mbf: Option<&Path>, json: bool, tool: &mut Tool) -> Result<(), Stop> {
    let (mut source, mut head, mut boards) = (tool::open(path)?, Vec::new(), 0);
    let name = source.name.clone();
    let unreadable = |error| tool::unreadable(&name, &error);
    source.reader.by_ref().take(LARGEST as u64 + 1).read_to_end(&mut head).map_err(unreadable)?;
    let mut report = |tool: &mut Tool, board: Result<Board, Fault>| {
        let Ok(board) = board.map_err(|fault| tool::complain(tool, &tool::blame(&name, &fault, tool.lang))) else {
            return Ok(());
        };
        boards += 1;
        tool::progress(tool, boards, None);
        match mbf {
            Some(_) if boards > 1 => return Err(refused(tool, &reading::fault("mines.fault.several", []))),
            Some(out) => tool::write_file(out, &formats::write_mbf(&board))?,
            None => {}
        }
        tool::print(tool, &reports::info(&board, json, tool.lang))
    };
    let whole = formats::read_board(&head);
    if whole.is_ok() || !formats::looks_like_a_series(&head) {
        return report(tool, whole);
    }
    let mut lines = lines::open(Cursor::new(head).chain(source.reader), LARGEST).map_err(unreadable)?;
    // The lines of the grid being read, and how many came before them.
    let (mut grid, mut before) = (String::new(), 0);
    loop {
        let line = lines::next(&mut lines).map_err(unreadable)?;
        let ends = line.as_ref().is_none_or(|line| line.as_deref().is_ok_and(formats::starts_a_board));
        if ends || grid.len() > LARGEST {
            let shifted = |fault: Fault| Fault { line: Some(before + fault.line.unwrap_or(1)), ..fault };
            if !grid.trim().is_empty() && (before > 0 || formats::starts_a_board(&grid)) {
                report(tool, formats::read_board(grid.as_bytes()).map_err(shifted))?;
            }
            if grid.len() > LARGEST {
                return Ok(());
            }
            (grid, before) = (String::new(), lines.number.saturating_sub(1));
        }
        match line {
            None => return Ok(()),
            Some(Ok(line)) => grid += &line,
            Some(Err(fault)) => report(tool, Err(fault))?,
        }
    }
}
