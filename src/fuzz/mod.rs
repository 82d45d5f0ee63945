//! Empty in every build but the tests' and the fuzzer's.

// `fuzz/instrument` sets `fuzzing`, which Cargo does not know of.
#![allow(unexpected_cfgs)]

#[cfg(any(test, fuzzing))]
pub mod readers;
