//! What modes and mazes are called on screen.

use super::{State, shown_maze};
use crate::pacman::levels::{GAME_MODES, GameMode};
use crate::pacman::maze::{Maze, built_in};
use crate::pacman::rules::Game;
use crate::words::{self, Lang, say};

pub fn of_mode(mode: GameMode, lang: Lang) -> String {
    say(lang, &format!("pacman.level.{}", GAME_MODES[mode as usize].1))
}

pub fn of_built_in(nth: usize, lang: Lang) -> String {
    say(lang, &format!("pacman.maze.{}", built_in::NAMES[nth]))
}

pub fn of_maze(state: &State, maze: &Maze, lang: Lang) -> String {
    let own = || state.own_mazes.iter().find(|own| own.maze == *maze).map(|own| own.name.clone());
    let known = built_in::place_of(maze).map(|nth| of_built_in(nth, lang)).or_else(own);
    known.unwrap_or_else(|| say(lang, "pacman.maze.fresh"))
}

/// The mode and the maze on screen.
pub fn of_game(state: &State, game: &Game, lang: Lang) -> String {
    format!("{} · {}", of_mode(game.game_mode, lang), of_maze(state, shown_maze(state), lang))
}

pub fn of_level(level: u32, lang: Lang) -> String {
    format!("{} {}", say(lang, "pacman.level"), words::number(lang, level.into()))
}
