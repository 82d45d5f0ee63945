//! Sound on Windows, macOS and Android, through macroquad's mixer.

use crate::sound::{self, Cue, RATE, Sound};
use hound::{SampleFormat, WavSpec, WavWriter};
use macroquad::audio::{self, PlaySoundParams};
use std::io::Cursor;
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
        speaker.clips.push((sound, load(&wav(&sound::render(sound)).ok()?)?));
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
fn wav(samples: &[f32]) -> hound::Result<Vec<u8>> {
    let spec = WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec)?;
    samples.iter().try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
    writer.finalize()?;
    Ok(file.into_inner())
}
