//! The command line. Status 0 is done, 1 is refused input or no display, and 2 is wrong usage.

mod batch;
mod daily;
mod lines;
mod mines;
mod pacman;
mod sudoku;
mod tool;

use crate::app::{self, Launch};
use crate::platform::{self, WINDOW_SIDES};
use crate::words::{self, Lang};
use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use tool::Stop;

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
    Mines(mines::Arguments),
    /// Play Pac-Man. With no option, continues the game in progress
    Pacman(pacman::Arguments),
    /// Play Sudoku. With no option, continues the game in progress
    Sudoku(sudoku::Arguments),
    /// Play the game in a share code or a share link
    Open {
        /// Spaces and line breaks inside it are ignored
        #[arg(required = true, value_name = "CODE")]
        code: Vec<String>,
    },
    /// Print the share codes of a day's three daily games
    Daily(daily::Arguments),
    /// Print the licences of the program, its typeface and its libraries
    Licences,
}

fn language(text: &str) -> Result<Lang, String> {
    let codes = || words::LANGUAGES.map(|lang| format!("`{}`", words::say(lang, "language.code")));
    words::from_tag(text).ok_or_else(|| format!("the languages are {}", codes().join(" and ")))
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| w.trim().parse().ok().zip(h.trim().parse().ok()));
    sides.ok_or_else(|| "a size is two whole numbers with an x between them, such as 30x16".into())
}

fn window_size(text: &str) -> Result<(u32, u32), String> {
    let sides = Some(size(text)?).filter(|(w, h)| WINDOW_SIDES.contains(w) && WINDOW_SIDES.contains(h));
    sides.ok_or_else(|| format!("each side must be from {} to {}", WINDOW_SIDES.start(), WINDOW_SIDES.end()))
}

fn open_window(launch: Launch) -> Result<(), Stop> {
    platform::check_display().map_err(|cause| Stop::Refused(format!("cannot open a window: {cause}")))?;
    app::run(launch);
    Ok(())
}

/// An error whose usage line is that of the innermost command given.
fn misuse(command: &mut clap::Command, matches: &ArgMatches, cause: &str) -> clap::Error {
    if let Some((name, matches)) = matches.subcommand()
        && let Some(inner) = command.find_subcommand_mut(name)
    {
        return misuse(inner, matches, cause);
    }
    command.error(ErrorKind::ValueValidation, cause)
}

/// clap would take a mistyped tool for the game's FILE, and so never offer the right name.
fn mistyped_tool(grammar: &clap::Command) -> Option<clap::Error> {
    let mut arguments = std::env::args_os().skip(1);
    let (game, word) = (grammar.find_subcommand(arguments.next()?)?, arguments.next()?);
    if !word.to_str()?.bytes().all(|letter| letter.is_ascii_alphabetic()) || Path::new(&word).exists() {
        return None;
    }
    let tools = game.get_subcommands().cloned();
    let only_tools = clap::Command::new("").bin_name(format!("salagiochi {game}")).subcommands(tools);
    let error = only_tools.no_binary_name(true).try_get_matches_from([word]).err()?;
    error.get(ContextKind::SuggestedSubcommand).is_some().then_some(error)
}

/// Runs the program with the process's own arguments.
pub fn run() -> ExitCode {
    parse_and_run().unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        // clap repeats an argument as it came.
        for line in error.to_string().lines() {
            writeln!(io::stderr(), "{}", tool::printable(line)).ok();
        }
        ExitCode::from(2)
    })
}

fn parse_and_run() -> Result<ExitCode, clap::Error> {
    let mut grammar = Arguments::command();
    if let Some(error) = mistyped_tool(&grammar) {
        return Err(error);
    }
    let matches = grammar.try_get_matches_from_mut(std::env::args_os())?;
    let Arguments { command, lang, window } = Arguments::from_arg_matches(&matches)?;
    let launch = Launch { lang, window, ..Launch::default() };
    let status = tool::run(lang.unwrap_or(Lang::English), |tool| match command {
        None => open_window(launch),
        Some(Command::Mines(arguments)) => mines::run(arguments, launch, tool),
        Some(Command::Pacman(arguments)) => pacman::run(arguments, launch, tool),
        Some(Command::Sudoku(arguments)) => sudoku::run(arguments, launch, tool),
        Some(Command::Open { code }) => {
            let request = app::read_code(&code.join(" ")).map_err(Stop::Fault)?;
            open_window(Launch { request, ..launch })
        }
        Some(Command::Daily(arguments)) => daily::run(arguments, tool),
        Some(Command::Licences) => tool::print(tool, include_str!("../../assets/licences/native.txt")),
    });
    status.map_err(|cause| misuse(&mut grammar, &matches, &cause))
}
