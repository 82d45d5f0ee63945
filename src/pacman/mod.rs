//! Pacman.
