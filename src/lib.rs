//! Minesweeper, Pac-Man and Sudoku that can explain themselves.

mod minesweeper;
mod pacman;
mod random;
mod sudoku;
