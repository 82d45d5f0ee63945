//! What the coach says of each ghost, and the exercises of the lesson.

pub mod course;
pub mod sentences;
