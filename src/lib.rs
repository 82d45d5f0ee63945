//! Minesweeper, Pac-Man and Sudoku that can explain themselves.
//!
//! This library is the inside of the `salagiochi` program. Its lasting interface is the command line.

mod app;
mod cli;
mod json;
mod menu;
mod minesweeper;
mod pacman;
mod platform;
mod random;
mod settings;
mod store;
mod sudoku;
mod ui;
mod words;

/// Runs the program with the process's own arguments.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
