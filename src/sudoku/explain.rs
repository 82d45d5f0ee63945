//! Finding the next human step.

use super::candidates::Candidates;
use super::step::Step;

pub struct Job;

/// `unique` says that the position has exactly one solution, which some techniques need.
pub fn start(_: &Candidates, _unique: bool) -> Job {
    Job
}

/// Does a frame's share of the search. At its end, the uses of the easiest technique that applies, the simplest first;
/// none if there is none.
pub fn advance(_: &mut Job) -> Option<Vec<Step>> {
    Some(Vec::new())
}
