//! The advice on a position, its sentences, the verdicts on a past game, and the practice positions.

pub mod advice;
pub mod course;
pub mod review;
pub mod sentences;
