//! Solving, the human techniques, grading and dealing.

pub mod candidates;
pub mod chains;
pub mod deal;
pub mod disguise;
pub mod explain;
pub mod grade;
pub mod jigsaw;
pub mod killer;
pub mod ladder;
pub mod marking;
pub mod proofread;
pub mod solver;
pub mod step;
pub mod techniques;
