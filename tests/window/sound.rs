//! What the program plays, recorded by ALSA's file plugin.

use super::desk::*;
use super::{wait_until, wait_until_not};
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

const RATE: usize = 44_100;

fn samples(tape: &Path) -> Vec<i32> {
    let bytes = std::fs::read(tape).unwrap_or_default();
    bytes.chunks_exact(2).map(|pair| i16::from_ne_bytes([pair[0], pair[1]]).into()).collect()
}

fn wait_for_silence(tape: &Path) -> Vec<i32> {
    let ends_silent = |heard: &Vec<i32>| heard.iter().rev().take_while(|&&sample| sample == 0).count() > RATE / 4;
    wait_for("silence", || Some(samples(tape)).filter(ends_silent))
}

#[test]
#[ignore = "needs Xvfb"]
fn pac_man_sounds_cleanly_and_falls_silent_when_muted_or_paused() {
    let mut desk = desk();
    let tape = slot(&desk, "tape").with_extension("raw");
    let device = format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file {tape:?}; format raw }}");
    std::fs::write(alsa_config(&desk), device).unwrap();
    launch(&mut desk, "pacman --seed 1 --window 640x480");
    assert!(!tape.exists(), "the device is opened by the first sound");

    keys(&desk, "Left");
    wait_for("the siren", || (samples(&tape).len() > 2 * RATE).then_some(()));
    keys(&desk, "m");
    wait_until(&desk, "settings", "muted", "true");
    let until_muted = wait_for_silence(&tape).len();
    keys(&desk, "m");
    wait_for("sound again", || samples(&tape)[until_muted..].iter().any(|&sample| sample > 500).then_some(()));
    keys(&desk, "p");

    let heard = wait_for_silence(&tape);
    let peak = heard.iter().map(|sample| sample.abs()).max().unwrap();
    assert!((4000..24_000).contains(&peak), "{peak}");
    let sharpest_bend = heard.windows(3).map(|three| (three[0] - 2 * three[1] + three[2]).abs()).max().unwrap();
    assert!(sharpest_bend < 700, "a click of {sharpest_bend}");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_sound_device_the_game_goes_on_and_says_nothing() {
    let mut desk = desk();
    launch_with(&mut desk, "pacman --seed 1 --window 640x480", Stdio::piped());
    keys(&desk, "Left");
    wait_until_not(&desk, "pacman", "score", "0");
    let mut errors = desk.program.take().unwrap().0.stderr.take().unwrap();
    let mut said = String::new();
    errors.read_to_string(&mut said).unwrap();
    assert!(!said.contains("ALSA") && !said.contains("panicked"), "{said}");
}
