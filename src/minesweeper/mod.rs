//! Minesweeper.
