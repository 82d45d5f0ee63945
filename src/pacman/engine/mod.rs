//! The computer player, and seeking to any moment of a game.

pub mod autopilot;
pub mod bench;
pub mod seek;
