//! Pac-Man.

mod ghosts;
mod levels;
mod maze;
mod rules;
mod save;
#[cfg(test)]
mod tests;
