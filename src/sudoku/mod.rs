//! Sudoku.

mod candidates;
mod formats;
mod generate;
mod grade;
mod grid;
mod rules;
mod save;
mod solver;
mod techniques;
#[cfg(test)]
mod tests;
