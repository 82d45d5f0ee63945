//! Feeds libFuzzer's input to the reader that `READER` names. `fuzz/run` builds and starts it.
#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("READER names a reader"));

libfuzzer_sys::fuzz_target!(init: salagiochi::fuzz::write_seeds(&READER), |bytes: &[u8]| {
    salagiochi::fuzz::feed(&READER, bytes);
});
