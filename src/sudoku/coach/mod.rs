//! The advice on a position, its sentences, the verdicts on a past game, and the course.

pub mod advice;
pub mod course;
pub mod judge;
pub mod lists;
pub mod marks;
pub mod names;
pub mod parts;
pub mod review;
pub mod search;
pub mod sentences;
pub mod summary;
pub mod tally;
