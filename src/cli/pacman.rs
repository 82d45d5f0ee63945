//! `salagiochi pacman` and its tools.

use super::batch::{self, Many, Output};
use super::tool::{self, Stop, Tool};
use super::{lines, open_window};
use crate::app::{self, Launch, Request};
use crate::codec::text::{Fault, named};
use crate::pacman::formats::{maze_text, reports, text};
use crate::pacman::{self, GAME_MODES, GameMode, Maze, Replay, built_in};
use clap::{Args, Subcommand};
use std::path::{Path, PathBuf};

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
    /// Print the built-in mazes
    Mazes {
        #[command(flatten)]
        output: Output,
    },
    /// Make fresh mazes
    Generate {
        /// The same seed gives the same mazes [default: a random one]
        #[arg(long, value_name = "S", allow_negative_numbers = true)]
        seed: Option<u64>,
        #[command(flatten)]
        many: Many,
    },
    /// Say whether mazes can be played, and if not, where and why
    Check {
        /// Mazes as rows of letters or lines of JSON [default: standard input]
        file: Option<PathBuf>,
        #[command(flatten)]
        output: Output,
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
    /// The mode of play [default: arcade]
    #[arg(long, value_parser = GAME_MODES.map(|(_, name)| name))]
    mode: Option<String>,
    /// The maze of every level: a built-in one's name, or a file
    #[arg(long, value_name = "NAME|FILE")]
    maze: Option<PathBuf>,
    /// Let the computer steer
    #[arg(long, conflicts_with = "file")]
    autopilot: bool,
    /// A replay, or `-` for standard input. The options override its own
    file: Option<PathBuf>,
}

pub fn run(Arguments { tool: command, game }: Arguments, launch: Launch, tool: &mut Tool) -> Result<(), Stop> {
    match command {
        None => open_window(Launch { request: request(&game, tool)?, seed: game.seed, ..launch }),
        Some(_) if game != Game::default() => Err(tool::misplaced()),
        Some(Command::Trace { game, ticks, .. }) => print_trace(&game, ticks, tool),
        Some(Command::Mazes { output }) => tool::print(tool, &reports::built_in_mazes(output.json)),
        Some(Command::Generate { seed, many }) => {
            let seed = seed.unwrap_or_else(tool::fresh_seed);
            batch::run(tool, &many, |number| reports::generate(seed, number, many.output.json), |_, text| Ok(text))
        }
        Some(Command::Check { file, output }) => check(file.as_deref(), output.json, tool),
    }
}

fn request(game: &Game, tool: &Tool) -> Result<Request, Stop> {
    let setup = pacman::setup(game.level).map_err(Stop::Usage)?;
    let read = match &game.file {
        Some(path) => tool::read(Some(path), REPLAY_MEBIBYTES, tool.lang, pacman::import)?,
        None => pacman::Shared::Replay(text::EMPTY),
    };
    let replay = match read {
        pacman::Shared::Replay(replay) => overridden(replay, game, tool)?,
        pacman::Shared::Maze(named) => return Ok(Request::Maze(named)),
    };
    Ok(match game {
        Game { file: Some(_), .. } => Request::Replay(replay),
        Game { autopilot: true, .. } => Request::Demo(pacman::varied(setup, replay)),
        _ if *game == Game::default() => Request::Continue("pacman"),
        _ => Request::New(app::Setup::Pacman(pacman::varied(setup, replay))),
    })
}

/// The replay with whatever the options set in place of its own.
fn overridden(mut replay: Replay, game: &Game, tool: &Tool) -> Result<Replay, Stop> {
    let mode = game.mode.as_deref().map_or(Ok(replay.mode), |name| named(&GAME_MODES, name)).map_err(Stop::Fault)?;
    let level = game.level.unwrap_or(replay.level);
    // A Tour's mazes suit no other mode or first level, and another mode's maze is no Tour.
    if [mode, replay.mode].contains(&GameMode::Tour) && (mode, level) != (replay.mode, replay.level) {
        replay.mazes.clear();
    }
    let replay = Replay { level, seed: game.seed.unwrap_or(replay.seed), mode, ..replay };
    let Some(maze) = &game.maze else { return Ok(replay) };
    // A Tour of one maze has Arcade's rules and nothing else.
    let mode = if mode == GameMode::Tour { GameMode::Arcade } else { mode };
    Ok(Replay { mode, mazes: vec![find_maze(maze, tool)?], ..replay })
}

fn find_maze(path: &Path, tool: &Tool) -> Result<Maze, Stop> {
    let name = path.to_string_lossy();
    match built_in::named(&name) {
        Some(maze) => Ok(maze.clone()),
        None if name != "-" && !path.exists() => {
            Err(Stop::Refused(format!("{name} is neither a file nor one of {}", built_in::NAMES.join(", "))))
        }
        None => Ok(tool::read(Some(path), 1, tool.lang, maze_text::read)?.maze),
    }
}

/// The mazes stream, and a bad one does not stop the rest.
fn check(path: Option<&Path>, json: bool, tool: &mut Tool) -> Result<(), Stop> {
    let tool::Source { name, reader } = tool::open(path)?;
    let (mut lines, mut reader, mut mazes) = (lines::open(reader, maze_text::LARGEST), maze_text::Reader::default(), 0);
    let mut report = |tool: &mut Tool, read: Option<Result<Maze, Fault>>| {
        let Some(read) = read else { return Ok(mazes) };
        mazes += 1;
        tool::progress(tool, mazes, None);
        match read {
            Ok(maze) => tool::print(tool, &reports::check(&maze, json, tool.lang))?,
            Err(fault) => tool::reject(tool, &name, &fault),
        }
        Ok(mazes)
    };
    let maze = |read: Result<pacman::Named, Fault>| read.map(|named| named.maze);
    let mut number = 0;
    while let Some(read) = lines::next(&mut lines).map_err(|error| tool::failed(&name, &error))? {
        let Ok(text) = &read else {
            report(tool, maze_text::finish(&mut reader).map(maze).filter(Result::is_ok))?;
            return report(tool, read.err().map(Err)).map(drop);
        };
        // Where lines end in a carriage return alone, many come at once.
        for line in text.lines() {
            number += 1;
            for read in maze_text::read_line(&mut reader, number, line) {
                report(tool, Some(maze(read)))?;
            }
        }
    }
    if report(tool, maze_text::finish(&mut reader).map(maze))? == 0 {
        report(tool, Some(Err(maze_text::none())))?;
    }
    Ok(())
}

fn print_trace(game: &Game, ticks: Option<u64>, tool: &mut Tool) -> Result<(), Stop> {
    pacman::setup(game.level).map_err(Stop::Usage)?;
    let read = game.file.as_deref().map(|path| tool::read(Some(path), REPLAY_MEBIBYTES, tool.lang, text::read));
    let replay = overridden(read.unwrap_or(Ok(text::EMPTY))?, game, tool)?;
    // There are two places where a resting Pac-Man is never found, so game over alone is no limit.
    let counts = 1..=ticks.unwrap_or(reports::MAX_TICKS.into());
    let print = |(done, state)| {
        tool::progress(tool, done, ticks);
        tool::print(tool, &reports::line(&state))
    };
    if game.autopilot {
        counts.zip(reports::piloted(&replay)).try_for_each(print)
    } else {
        counts.zip(reports::replayed(&replay)).try_for_each(print)
    }
}
