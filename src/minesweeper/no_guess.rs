//! Deals that logic alone clears.

use super::rules::{Board, Cell, Size};

/// Steps of work that fit in a frame.
pub const FRAME_STEPS: u32 = 1000;

pub struct Job;

/// No such board was found within the limit of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

pub fn start(_: Size, _first: Cell, _seed: u64) -> Job {
    Job
}

/// `None` while there is more to do.
pub fn advance(_: &mut Job, _steps: u32) -> Option<Result<Board, Impossible>> {
    Some(Err(Impossible))
}

/// From 0 to 1.
pub fn progress(_: &Job) -> f32 {
    0.0
}
