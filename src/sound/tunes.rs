//! The scores. A pitch is a MIDI number: 60 is middle C, and 12 more is an octave up.

use super::Sound;
use super::synth::{Instrument, Part, REST, Warble, shifted_tune, warble};

const BELL: Instrument = Instrument { harmonics: [1.0, 0.25, 0.0, 0.12], decay: 6.0, slide: 0.0, level: 0.28 };
const REED: Instrument = Instrument { harmonics: [1.0, 0.15, 0.3, 0.05], decay: 3.0, slide: 0.0, level: 0.28 };
const BASS: Instrument = Instrument { harmonics: [1.0, 0.5, 0.2, 0.0], decay: 4.0, slide: 0.0, level: 0.2 };
const BITE: Instrument = Instrument { harmonics: [1.0, 0.5, 0.25, 0.1], decay: 10.0, slide: 0.0, level: 0.26 };
/// The puzzles are played in quiet, so their instruments are a third as loud as Pac-Man's.
const DROP: Instrument = Instrument { harmonics: [1.0, 0.1, 0.0, 0.0], decay: 28.0, slide: 0.0, level: 0.1 };
const CHIME: Instrument = Instrument { level: 0.1, ..BELL };

const GHOST: Part = (Instrument { slide: 1.0, ..BELL }, &[(69, 1), (76, 1), (73, 1), (81, 4)]);
const WIN: [Part; 2] = [
    (Instrument { level: 0.17, ..BELL }, &[(72, 1), (76, 1), (79, 1), (84, 2), (81, 1), (84, 1), (88, 7)]),
    (Instrument { level: 0.12, ..BASS }, &[(48, 3), (53, 4), (60, 7)]),
];
const START: [Part; 2] = [
    (REED, &[(69, 2), (74, 1), (76, 1), (78, 2), (76, 1), (81, 2), (86, 4)]),
    (BASS, &[(50, 4), (55, 3), (57, 2), (50, 4)]),
];
const DEATH: [Part; 2] = [
    (Instrument { slide: -0.6, ..REED }, &[(77, 2), (76, 1), (69, 3), (70, 2), (64, 2), (62, 6)]),
    (BASS, &[(50, 6), (43, 2), (45, 2), (38, 6)]),
];
const LEVEL_CLEAR: [Part; 2] = [
    (BELL, &[(74, 1), (78, 1), (81, 2), (76, 1), (79, 1), (83, 2), (81, 1), (85, 1), (88, 2), (86, 6)]),
    (BASS, &[(50, 4), (52, 4), (57, 4), (62, 6)]),
];
/// A tarantella of eight bars, as long as an intermission.
#[rustfmt::skip]
const INTERMISSION: [Part; 2] = [
    (Instrument { level: 0.22, ..REED }, &[
        (74, 2), (77, 1), (81, 2), (77, 1),   (79, 1), (81, 1), (79, 1), (76, 2), (REST, 1),
        (72, 2), (76, 1), (79, 2), (76, 1),   (77, 1), (79, 1), (77, 1), (74, 2), (REST, 1),
        (82, 2), (81, 1), (79, 2), (86, 1),   (81, 2), (79, 1), (77, 2), (74, 1),
        (76, 1), (79, 1), (77, 1), (76, 1), (69, 1), (73, 1),   (74, 4), (REST, 2),
    ]),
    (BASS, &[
        (50, 3), (57, 3), (48, 3), (55, 3), (48, 3), (52, 3), (50, 3), (57, 3),
        (43, 3), (55, 3), (50, 3), (53, 3), (45, 3), (52, 3), (50, 4), (REST, 2),
    ]),
];

/// Samples between -1 and 1.
pub fn render(sound: Sound) -> Vec<f32> {
    let tune = |beat, parts: &[Part]| shifted_tune(beat, 0, parts);
    match sound {
        Sound::Sample => tune(0.12, &[(BELL, &[(74, 1)])]),
        Sound::Start => tune(0.085, &START),
        Sound::ChompDown => tune(0.085, &[(Instrument { slide: -5.0, ..BITE }, &[(67, 1)])]),
        Sound::ChompUp => tune(0.085, &[(Instrument { slide: 5.0, ..BITE }, &[(57, 1)])]),
        Sound::Pellet => tune(0.07, &[(Instrument { slide: 7.0, ..REED }, &[(50, 1), (57, 1), (62, 3)])]),
        Sound::Ghost(link) => shifted_tune(0.06, 2 * link, &[GHOST]),
        Sound::Fruit => tune(0.055, &[(BELL, &[(83, 1), (78, 1), (86, 1), (90, 4)])]),
        Sound::ExtraLife => tune(0.09, &[(BELL, &[(86, 1), (81, 1), (88, 2), (86, 1), (81, 1), (90, 5)])]),
        Sound::Death => tune(0.1, &DEATH),
        Sound::LevelClear => tune(0.09, &LEVEL_CLEAR),
        Sound::Open => tune(0.07, &[(Instrument { slide: 2.0, ..DROP }, &[(74, 1)])]),
        Sound::Clearing => tune(0.045, &[(DROP, &[(74, 1), (79, 1), (83, 1), (86, 3)])]),
        Sound::Mark => tune(0.06, &[(Instrument { slide: 4.0, ..DROP }, &[(81, 1)])]),
        Sound::Unmark => tune(0.07, &[(Instrument { slide: -4.0, ..DROP }, &[(72, 1)])]),
        Sound::Place => tune(0.1, &[(DROP, &[(76, 1)])]),
        Sound::Unit => tune(0.07, &[(CHIME, &[(76, 1), (79, 1), (84, 4)])]),
        Sound::Wrong => tune(0.07, &[(Instrument { level: 0.1, decay: 14.0, ..BASS }, &[(53, 1), (52, 2)])]),
        Sound::Blast => tune(0.5, &[(Instrument { slide: -14.0, decay: 7.0, ..BASS }, &[(52, 1)])]),
        Sound::Win => tune(0.085, &WIN),
        Sound::Intermission => tune(5.0 / 48.0, &INTERMISSION),
        Sound::Siren(step) => {
            let step = step as f32;
            let (hertz, depth, seconds) = (294.0 + 44.0 * step, 36.0 + 6.0 * step, 0.9 - 0.09 * step);
            warble(Warble { hertz, depth, seconds, level: 0.06 })
        }
        Sound::Fright => warble(Warble { hertz: 196.0, depth: 45.0, seconds: 0.18, level: 0.1 }),
        Sound::Eyes => warble(Warble { hertz: 880.0, depth: 170.0, seconds: 0.22, level: 0.045 }),
    }
}
