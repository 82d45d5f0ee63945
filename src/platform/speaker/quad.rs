//! Sound on Windows, macOS and Android, through macroquad's mixer.

use crate::sound::{self, Cue, RATE, Sound};
use macroquad::audio::{self, PlaySoundParams};
use std::task::{Context, Poll, Waker};

#[derive(Default)]
pub struct Speaker {
    clips: Vec<(Sound, audio::Sound)>,
    looping: Option<audio::Sound>,
    gain: f32,
}

pub fn tell(speaker: &mut Speaker, cue: Cue) {
    match cue {
        Cue::Play(sound) => drop(start(speaker, sound, false)),
        Cue::Loop(sound) => {
            speaker.looping.iter().for_each(audio::stop_sound);
            speaker.looping = sound.and_then(|sound| start(speaker, sound, true));
        }
        Cue::Gain(gain) => {
            speaker.gain = gain;
            speaker.clips.iter().for_each(|(_, clip)| audio::set_sound_volume(clip, gain));
        }
    }
}

fn start(speaker: &mut Speaker, sound: Sound, looped: bool) -> Option<audio::Sound> {
    if speaker.clips.iter().all(|(made, _)| *made != sound) {
        speaker.clips.push((sound, load(&wav(&sound::render(sound)))?));
    }
    let (_, clip) = speaker.clips.iter().find(|(made, _)| *made == sound)?;
    audio::play_sound(clip, PlaySoundParams { looped, volume: speaker.gain });
    Some(clip.clone())
}

/// Loading only ever waits in a browser, so one poll finishes it.
fn load(wav: &[u8]) -> Option<audio::Sound> {
    match std::pin::pin!(audio::load_sound_from_bytes(wav)).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(clip) => clip.ok(),
        Poll::Pending => None,
    }
}

/// A WAV file of one channel of 16-bit samples.
fn wav(samples: &[f32]) -> Vec<u8> {
    let size = 2 * samples.len() as u32;
    let (format_size, pcm, channels, frame_bytes, bits) = (16_u32, 1_u16, 1_u16, 2_u16, 16_u16);
    let header: [&[u8]; 12] = [
        b"RIFF",
        &(36 + size).to_le_bytes(),
        b"WAVEfmt ",
        &format_size.to_le_bytes(),
        &pcm.to_le_bytes(),
        &channels.to_le_bytes(),
        &RATE.to_le_bytes(),
        &(2 * RATE).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &size.to_le_bytes(),
    ];
    let data = samples.iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
    header.concat().into_iter().chain(data).collect()
}
