//! Sound in a browser. `web/sound.js` keeps the clips and mixes them.

use super::web::page;
use crate::sound::{self, Cue, Sound};

#[derive(Default)]
pub struct Speaker {
    /// The page knows each clip by its place here.
    sent: Vec<Sound>,
}

pub fn tell(speaker: &mut Speaker, cue: Cue) {
    let (verb, name) = match cue {
        Cue::Play(sound) => ("playClip", clip(speaker, sound)),
        Cue::Loop(sound) => ("loopClip", sound.map(|sound| clip(speaker, sound)).unwrap_or_default()),
        Cue::Gain(gain) => return drop(page::ask("setGain", "", &gain.to_le_bytes())),
    };
    page::ask(verb, &name, &[]);
}

fn clip(speaker: &mut Speaker, sound: Sound) -> String {
    let place = speaker.sent.iter().position(|sent| *sent == sound);
    let name = place.unwrap_or(speaker.sent.len()).to_string();
    if place.is_none() {
        speaker.sent.push(sound);
        let samples: Vec<[u8; 4]> = sound::render(sound).into_iter().map(f32::to_le_bytes).collect();
        page::ask("keepClip", &name, samples.as_flattened());
    }
    name
}
