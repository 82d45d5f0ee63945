//! Adds up what is playing. A loop's start and end and a change of volume are all faded, so that none clicks.

use crate::sound::{self, Cue, RATE, Sound};

/// The most that a level changes in one sample: a whole fade takes 20 ms.
const FADE: f32 = 50.0 / RATE as f32;

#[derive(Default)]
pub struct Mixer {
    clips: Vec<(Sound, Vec<f32>)>,
    voices: Vec<Voice>,
    gain: f32,
    wanted_gain: f32,
}

struct Voice {
    clip: usize,
    at: usize,
    looped: bool,
    level: f32,
    wanted_level: f32,
}

pub fn take(mixer: &mut Mixer, cue: Cue) {
    if !sounding(mixer) {
        mixer.gain = mixer.wanted_gain;
    }
    match cue {
        Cue::Play(sound) => start(mixer, sound, false),
        Cue::Loop(sound) => {
            mixer.voices.iter_mut().filter(|voice| voice.looped).for_each(|voice| voice.wanted_level = 0.0);
            sound.into_iter().for_each(|sound| start(mixer, sound, true));
        }
        Cue::Gain(gain) => mixer.wanted_gain = gain,
    }
}

fn start(mixer: &mut Mixer, sound: Sound, looped: bool) {
    let clip = mixer.clips.iter().position(|(made, _)| *made == sound).unwrap_or_else(|| {
        mixer.clips.push((sound, sound::render(sound)));
        mixer.clips.len() - 1
    });
    // A sound takes over from itself, so that no run of cues can pile up.
    mixer.voices.iter_mut().filter(|voice| voice.clip == clip).for_each(|voice| voice.wanted_level = 0.0);
    mixer.voices.retain(|voice| voice.clip != clip || voice.at > 0);
    mixer.voices.push(Voice { clip, at: 0, looped, level: if looped { 0.0 } else { 1.0 }, wanted_level: 1.0 });
}

/// Forgets what would have ended unheard. The loop stays, for when there is a device again.
pub fn pass_over(mixer: &mut Mixer) {
    mixer.voices.retain(|voice| voice.looped && voice.wanted_level > 0.0);
}

pub fn sounding(mixer: &Mixer) -> bool {
    !mixer.voices.is_empty()
}

pub fn next_sample(mixer: &mut Mixer) -> i16 {
    let mut sum = 0.0;
    mixer.voices.retain_mut(|voice| {
        let clip = &mixer.clips[voice.clip].1;
        voice.level += (voice.wanted_level - voice.level).clamp(-FADE, FADE);
        sum += voice.level * clip[voice.at];
        voice.at = (voice.at + 1) % clip.len();
        voice.level > 0.0 && (voice.looped || voice.at > 0)
    });
    mixer.gain += (mixer.wanted_gain - mixer.gain).clamp(-FADE, FADE);
    (sum * mixer.gain * f32::from(i16::MAX)) as i16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loops_start_change_and_stop_without_a_click_and_leave_the_mixer_idle() {
        let (mut mixer, mut heard) = (Mixer::default(), Vec::new());
        let [siren, fright, none] = [Some(Sound::Siren(0)), Some(Sound::Fright), None].map(Cue::Loop);
        for cue in [Cue::Gain(1.0), siren, Cue::Gain(0.3), Cue::Gain(1.0), fright, siren, none] {
            take(&mut mixer, cue);
            heard.extend((0..10_007).map(|_| i32::from(next_sample(&mut mixer))));
        }
        assert!(heard.iter().any(|&sample| sample > 2000));
        assert!(heard.windows(3).all(|three| (three[0] - 2 * three[1] + three[2]).abs() < 30));
        assert!(!sounding(&mixer));
    }
}
