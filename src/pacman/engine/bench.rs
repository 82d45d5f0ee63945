//! The work that `cargo bench` times. The clock is the benchmark's own.

use super::autopilot::{self, Pilot};
use crate::pacman::maze::Dir;
use crate::pacman::rules::{self, Phase};
use std::hint::black_box;

/// A game that the autopilot played from level 1 to game over.
pub struct Flight {
    seed: u64,
    /// One for each tick.
    presses: Vec<Option<Dir>>,
    pub ticks: u32,
    pub level: u32,
    /// Whether the game ended only because the autopilot gave up.
    pub retired: bool,
}

/// Plays until game over or the start of `last_level`, and calls `each_tick` after every tick.
pub fn fly(seed: u64, last_level: u32, mut each_tick: impl FnMut()) -> Flight {
    let (mut game, mut pilot, mut presses) = (rules::new_game(1, seed), Pilot::default(), Vec::new());
    while game.phase != Phase::GameOver && game.level < last_level {
        let press = autopilot::steer(&mut pilot, &game);
        rules::tick(&mut game, press);
        presses.push(press);
        each_tick();
    }
    Flight { seed, presses, ticks: game.ticks, level: game.level, retired: game.ticks > autopilot::RETIREMENT }
}

/// Plays a flight's presses through the rules alone. Returns the ticks of play, since a pause costs next to nothing.
pub fn replay(flight: &Flight) -> u32 {
    let (mut game, mut ticks) = (rules::new_game(1, flight.seed), 0);
    for &press in &flight.presses {
        ticks += u32::from(game.phase == Phase::Play);
        black_box(rules::tick(black_box(&mut game), press));
    }
    assert_eq!((game.ticks, game.level), (flight.ticks, flight.level));
    ticks
}
