//! A game played with no window, and each tick of it as the line of JSON that `docs/tools.md` describes.

use super::text::{Replay, dir_name};
use crate::pacman::engine::autopilot::{self, Pilot};
use crate::pacman::ghosts::Ghost;
use crate::pacman::levels;
use crate::pacman::maze::{self, Dir, Tile};
use crate::pacman::rules::{self, Actor, Game, Phase};

pub use crate::pacman::attempt::MAX_TICKS;

// Each in the order of its enum.
const PHASES: [&str; 7] = ["play", "ghost-eaten", "dying", "ready", "level-clear", "intermission", "game-over"];
const MODES: [&str; 2] = ["scatter", "chase"];
const NAMES: [&str; 4] = ["blinky", "pinky", "inky", "clyde"];
const STATES: [&str; 6] = ["house", "leaving", "roaming", "frightened", "eaten", "entering"];

/// The game after each tick of a replay, up to game over.
pub fn replayed(replay: &Replay) -> impl Iterator<Item = Game> {
    let mut ahead = replay.presses.iter().peekable();
    played(replay.level, replay.seed, move |game| {
        ahead.next_if(|press| press.tick == game.ticks).and_then(|press| press.dir)
    })
}

/// The game after each tick of the autopilot's play, up to game over.
pub fn piloted(level: u32, seed: u64) -> impl Iterator<Item = Game> {
    let mut pilot = Pilot::default();
    played(level, seed, move |game| autopilot::steer(&mut pilot, game))
}

fn played(level: u32, seed: u64, mut player: impl FnMut(&Game) -> Option<Dir>) -> impl Iterator<Item = Game> {
    let mut game = rules::new_game(level, seed);
    std::iter::from_fn(move || {
        (game.phase != Phase::GameOver).then(|| {
            let press = player(&game);
            rules::tick(&mut game, press);
            game
        })
    })
}

/// The line for the tick that has just been played, with its newline.
pub fn line(game: &Game) -> String {
    let Game { level, score, lives, dots, .. } = *game;
    let (tick, frightened) = (game.ticks.saturating_sub(1), game.round.fright);
    let (phase, mode) = (PHASES[game.phase as usize], MODES[rules::mode(game) as usize]);
    let fruit = match game.round.fruit {
        0 => "null".into(),
        _ => format!("\"{}\"", levels::FRUIT_NAMES[levels::level(level).fruit as usize].0),
    };
    let (pacman, ghosts) = (actor(&game.pacman), game.ghosts.map(|one| ghost(game, &one)).join(","));
    format!(
        "{{\"tick\":{tick},\"phase\":\"{phase}\",\"level\":{level},\"score\":{score},\"lives\":{lives},\
         \"dots\":{dots},\"fruit\":{fruit},\"mode\":\"{mode}\",\"frightened\":{frightened},\
         \"pacman\":{{{pacman}}},\"ghosts\":[{ghosts}]}}\n"
    )
}

fn ghost(game: &Game, ghost: &Ghost) -> String {
    let (name, state) = (NAMES[ghost.name as usize], STATES[ghost.state as usize]);
    let target = rules::target(game, ghost).map_or_else(|| "null".into(), |Tile { x, y }| format!("[{x},{y}]"));
    format!(r#"{{"name":"{name}",{},"state":"{state}","target":{target}}}"#, actor(&ghost.actor))
}

fn actor(&Actor { at, dir, .. }: &Actor) -> String {
    let tile = maze::tile_of(at);
    format!(r#""x":{},"y":{},"tile":[{},{}],"dir":"{}""#, at.x, at.y, tile.x, tile.y, dir_name(dir))
}
