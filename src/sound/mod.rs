//! Every sound, made from numbers when it is first needed. Playing them is the job of `platform::speaker`.

mod synth;
#[cfg(test)]
mod tests;
mod tunes;

pub use tunes::render;

/// Samples a second. There is one channel.
pub const RATE: u32 = 44_100;
pub const SIREN_STEPS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Lets the player hear the volume.
    Sample,
    Start,
    ChompDown,
    ChompUp,
    Pellet,
    /// Higher for each ghost of a chain, counted from 0.
    Ghost(u32),
    Fruit,
    ExtraLife,
    Death,
    LevelClear,
    /// The puzzles' quiet sounds: one cell opened, an area opened, a flag or a note set, anything taken back.
    Open,
    Clearing,
    Mark,
    Unmark,
    /// A digit written, and a row, column or box finished.
    Place,
    Unit,
    /// A move that is refused, or clashes.
    Wrong,
    Blast,
    Win,
    /// This and those below are made to loop. The siren rises from 0 to just under [`SIREN_STEPS`].
    Siren(u32),
    Fright,
    Eyes,
    Intermission,
}

/// What a speaker is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Play(Sound),
    /// Replaces the loop that is playing.
    Loop(Option<Sound>),
    /// From 0 to 1, for all that sounds now or later.
    Gain(f32),
}

/// What the speaker was last told.
#[derive(Default)]
pub struct Told {
    gain: f32,
    ambience: Option<Sound>,
}

/// One frame's cues. There are none before the first audible sound, so a quiet game never opens a device.
pub fn cues(told: &mut Told, shots: &[Sound], ambience: Option<Sound>, gain: f32) -> Vec<Cue> {
    let (shots, ambience) = if gain > 0.0 { (shots, ambience) } else { (&[][..], None) };
    let mut cues = Vec::new();
    if gain < told.gain || gain > told.gain && (ambience.is_some() || !shots.is_empty()) {
        told.gain = gain;
        cues.push(Cue::Gain(gain));
    }
    if std::mem::replace(&mut told.ambience, ambience) != ambience {
        cues.push(Cue::Loop(ambience));
    }
    for &sound in shots {
        // A sound that is asked for twice in a frame is played once.
        if !cues.contains(&Cue::Play(sound)) {
            cues.push(Cue::Play(sound));
        }
    }
    cues
}
