//! From a score to samples.

use super::RATE;
use std::f32::consts::TAU;

/// Seconds in which a note comes from silence and goes back to it, so that it never clicks.
const ATTACK: f32 = 0.008;
const RELEASE: f32 = 0.03;
const WARBLE_HARMONICS: [f32; 4] = [1.0, 0.3, 0.12, 0.0];
const SECOND: f32 = RATE as f32;

pub const REST: u8 = 0;

/// A pitch, and how many beats it lasts.
pub type Note = (u8, u8);

#[derive(Clone, Copy)]
pub struct Instrument {
    /// The strengths of the first four harmonics. With none above them, no sound is harsh.
    pub harmonics: [f32; 4],
    /// How quickly a note dies away, per second.
    pub decay: f32,
    /// Semitones that a note slides while it lasts.
    pub slide: f32,
    pub level: f32,
}

pub type Part = (Instrument, &'static [Note]);

/// One endless tone that swings `depth` hertz around `hertz`, once in `seconds`.
pub struct Warble {
    pub hertz: f32,
    pub depth: f32,
    pub seconds: f32,
    pub level: f32,
}

/// Parts that play together, with so many seconds in a beat, and raised by so many semitones.
pub fn shifted_tune(beat: f32, shift: u32, parts: &[Part]) -> Vec<f32> {
    let mut samples = Vec::new();
    for &(instrument, notes) in parts {
        let mut start = 0;
        for &(pitch, beats) in notes {
            let end = start + (beat * SECOND) as usize * usize::from(beats);
            samples.resize(end.max(samples.len()), 0.0);
            if pitch != REST {
                add_note(&mut samples[start..end], instrument, f32::from(pitch) + shift as f32);
            }
            start = end;
        }
    }
    samples
}

fn add_note(samples: &mut [f32], instrument: Instrument, pitch: f32) {
    let length = samples.len() as f32;
    let slide = (instrument.slide / 12.0 / length).exp2();
    let mut stride = 440.0 * ((pitch - 69.0) / 12.0).exp2() / SECOND;
    let (mut turn, mut level) = (0.0, instrument.level);
    for (index, sample) in samples.iter_mut().enumerate() {
        let (age, left) = (index as f32 / SECOND, (length - index as f32) / SECOND);
        *sample += level * ease(age / ATTACK) * ease(left / RELEASE) * wave(instrument.harmonics, turn);
        turn = (turn + stride).fract();
        stride *= slide;
        level *= 1.0 - instrument.decay / SECOND;
    }
}

/// One cycle of a warble. It holds a whole number of waves, so that it loops without a click.
pub fn warble(Warble { hertz, depth, seconds, level }: Warble) -> Vec<f32> {
    let (length, waves) = ((seconds * SECOND) as usize, (hertz * seconds).round());
    let sample = |index| {
        let share = index as f32 / length as f32;
        level * wave(WARBLE_HARMONICS, (waves * share - depth * seconds / TAU * sine_of(share)).fract())
    };
    (0..length).map(sample).collect()
}

fn ease(share: f32) -> f32 {
    if share < 1.0 { share * share * (3.0 - 2.0 * share) } else { 1.0 }
}

/// The wave's height after a share of one turn. Each harmonic follows from the two below it, which saves three sines.
fn wave(harmonics: [f32; 4], turn: f32) -> f32 {
    let (mut sine, cosine) = (sine_of(turn), sine_of(turn + 0.25));
    let (mut below, mut sum) = (0.0, 0.0);
    for strength in &harmonics {
        sum += strength * sine;
        (below, sine) = (sine, 2.0 * cosine * sine - below);
    }
    sum / (harmonics[0] + harmonics[1] + harmonics[2] + harmonics[3])
}

/// The sine of so many turns, to five decimals. A clip is made within a frame, and WebAssembly's own sine is slow.
fn sine_of(turns: f32) -> f32 {
    let part = turns - (turns + 0.5).floor();
    let angle = TAU * (0.25 - (part.abs() - 0.25).abs()).copysign(part);
    let square = angle * angle;
    angle * (1.0 + square * (-1.0 / 6.0 + square * (1.0 / 120.0 + square * (-1.0 / 5040.0 + square / 362_880.0))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_sine_is_the_sine() {
        for turns in (-2000..2000).map(|step| step as f32 / 997.0) {
            assert!((sine_of(turns) - (TAU * turns).sin()).abs() < 1e-5, "{turns}");
        }
    }
}
