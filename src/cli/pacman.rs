//! `salagiochi pacman` and its tool, `trace`.

use super::batch::Output;
use super::open_window;
use super::tool::{self, Stop, Tool};
use crate::app::{self, Launch, Request};
use crate::codec::text::Fault;
use crate::pacman::formats::reports;
use crate::pacman::{self, Replay};
use clap::{Args, Subcommand};
use std::path::PathBuf;

/// Room for a press on every tick of the longest game.
const REPLAY_MEBIBYTES: usize = 64;

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    tool: Option<Command>,
    #[command(flatten)]
    game: Game,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game with no window, and print its state after every tick as a line of JSON
    Trace {
        #[command(flatten)]
        game: Game,
        /// Stop after this many lines, if the game is not over by then [default: twelve hours of play]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        ticks: Option<u64>,
        // Every tool takes these, though a trace is always JSON and one thread's work.
        #[command(flatten)]
        _output: Output,
    },
}

/// Which game is played, and who steers.
#[derive(Args, Default, PartialEq)]
struct Game {
    /// The level to start on, from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<u32>,
    /// Decides the turns of frightened ghosts
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Let the computer steer
    #[arg(long, conflicts_with = "file")]
    autopilot: bool,
    /// A replay, or `-` for standard input. --level and --seed override its own
    file: Option<PathBuf>,
}

pub fn run(Arguments { tool: command, game }: Arguments, launch: Launch, tool: &mut Tool) -> Result<(), Stop> {
    match command {
        None => open_window(Launch { request: request(&game, tool)?, seed: game.seed, ..launch }),
        Some(_) if game != Game::default() => Err(tool::misplaced()),
        Some(Command::Trace { game, ticks, .. }) => print_trace(&game, ticks, tool),
    }
}

fn request(game: &Game, tool: &Tool) -> Result<Request, Stop> {
    let setup = pacman::setup(game.level).map_err(Stop::Usage)?;
    Ok(match game {
        Game { file: Some(_), .. } => Request::Replay(replay(game, tool, pacman::import)?),
        Game { autopilot: true, .. } => Request::Demo(setup),
        Game { level: None, seed: None, .. } => Request::Continue("pacman"),
        _ => Request::New(app::Setup::Pacman(setup)),
    })
}

/// The file's replay, or one with no presses, under the flags' level and seed.
fn replay(game: &Game, tool: &Tool, parse: fn(&[u8]) -> Result<Replay, Fault>) -> Result<Replay, Stop> {
    let read = match &game.file {
        Some(path) => tool::read(Some(path), REPLAY_MEBIBYTES, tool.lang, parse)?,
        None => Replay { level: 1, seed: 0, presses: Vec::new() },
    };
    Ok(Replay { level: game.level.unwrap_or(read.level), seed: game.seed.unwrap_or(read.seed), ..read })
}

fn print_trace(game: &Game, ticks: Option<u64>, tool: &mut Tool) -> Result<(), Stop> {
    pacman::setup(game.level).map_err(Stop::Usage)?;
    let replay = replay(game, tool, pacman::formats::text::read)?;
    // There are two places where a resting Pac-Man is never found, so game over alone is no limit.
    let counts = 1..=ticks.unwrap_or(reports::MAX_TICKS.into());
    let print = |(done, state)| {
        tool::progress(tool, done, ticks);
        tool::print(tool, &reports::line(&state))
    };
    if game.autopilot {
        counts.zip(reports::piloted(replay.level, replay.seed)).try_for_each(print)
    } else {
        counts.zip(reports::replayed(&replay)).try_for_each(print)
    }
}
