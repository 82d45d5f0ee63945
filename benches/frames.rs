//! To be measured.

pub fn run() {}
