//! The chance of a mine under each hidden cell.

use super::position::Position;

/// Steps of work that fit in a few frames.
pub const WINDOW_BUDGET: u64 = 2_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// In reading order. It is exactly 0 or 1 only for a cell that is certain, and 0 for an open one.
    pub mine: Vec<f64>,
    /// False if the budget ran out, and the uncertain figures are estimates.
    pub exact: bool,
}

/// `None` if no layout fits the position.
pub fn of(_: &Position, _budget: u64) -> Option<Odds> {
    None
}
