//! What is kept between runs and carried between devices: slots, results, the export and share codes.

pub mod games;
pub mod history;
pub mod share;
pub mod store;
