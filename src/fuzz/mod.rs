//! Empty in every build but the tests' and the fuzzer's.

#[cfg(any(test, fuzzing))]
pub mod readers;
