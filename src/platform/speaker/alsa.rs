//! Sound on Linux: a thread that mixes for ALSA. The library is loaded at run time, so building needs no package.

#[path = "mixer.rs"]
mod mixer;

use crate::sound::{Cue, RATE};
use libloading::Library;
use mixer::Mixer;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

const PLAYBACK: c_int = 0;
const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 40_000;
const BLOCK: usize = RATE as usize / 100;
/// The device runs on for so many silent blocks, so that it does not stop and start between two close sounds.
const LINGER: u32 = 30;
/// Some devices, such as a file, take all they are given at once. The thread keeps no further ahead of the clock.
const LONGEST_LEAD: Duration = Duration::from_millis(150);
/// A block's time, less a thousandth in case the device's clock runs fast.
const BLOCK_TIME: Duration = Duration::from_micros(9_990);
/// The least time between two tries to open the device.
const RETRY: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Speaker {
    thread: Option<Sender<Cue>>,
}

type Pcm = *mut c_void;

struct Device {
    pcm: Pcm,
    prepare: unsafe extern "C" fn(Pcm) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    drain: unsafe extern "C" fn(Pcm) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

pub fn tell(speaker: &mut Speaker, cue: Cue) {
    let thread = speaker.thread.get_or_insert_with(|| {
        let (sender, cues) = channel();
        std::thread::Builder::new().name("sound".into()).spawn(move || run(&cues)).ok();
        sender
    });
    // Without the library the thread has ended, and the game is silent.
    thread.send(cue).ok();
}

fn run(cues: &Receiver<Cue>) -> Option<()> {
    // SAFETY: loading ALSA runs nothing that needs care. It is never unloaded, so its functions stay valid.
    let alsa = Box::leak(Box::new(unsafe { Library::new("libasound.so.2") }.ok()?));
    serve(cues, RETRY, || open(alsa));
    Some(())
}

/// A handle is dead for good once its card is unplugged or its sound server restarts, so a later sound opens another.
fn serve(cues: &Receiver<Cue>, retry: Duration, mut open: impl FnMut() -> Option<Device>) {
    let (mut device, mut mixer, mut next_try) = (None, Mixer::default(), Instant::now());
    for cue in cues {
        mixer::take(&mut mixer, cue);
        if !mixer::sounding(&mixer) {
            continue;
        }
        if device.is_none() && Instant::now() >= next_try {
            (device, next_try) = (open(), Instant::now() + retry);
        }
        if let Some(dead) = device.take_if(|device| play_until_silent(device, &mut mixer, cues).is_none()) {
            // SAFETY: the handle is open, and is not used again.
            unsafe { (dead.close)(dead.pcm) };
        }
        mixer::pass_over(&mut mixer);
    }
}

fn play_until_silent(device: &Device, mixer: &mut Mixer, cues: &Receiver<Cue>) -> Option<()> {
    // SAFETY: the handle is open, and only this thread has it.
    unsafe { (device.prepare)(device.pcm) };
    let (mut silent, mut written_until) = (0, Instant::now());
    while silent < LINGER {
        cues.try_iter().for_each(|cue| mixer::take(mixer, cue));
        silent = if mixer::sounding(mixer) { 0 } else { silent + 1 };
        write(device, &std::array::from_fn::<_, BLOCK, _>(|_| mixer::next_sample(mixer)))?;
        written_until = written_until.max(Instant::now()) + BLOCK_TIME;
        std::thread::sleep(written_until.saturating_duration_since(Instant::now() + LONGEST_LEAD));
    }
    // SAFETY: as above.
    unsafe { (device.drain)(device.pcm) };
    Some(())
}

fn write(device: &Device, mut samples: &[i16]) -> Option<()> {
    const QUIETLY: c_int = 1;
    while !samples.is_empty() {
        // SAFETY: the handle is open for one channel of `i16`, so the slice holds as many frames as are announced.
        let written = unsafe { (device.write)(device.pcm, samples.as_ptr(), samples.len() as c_ulong) };
        // SAFETY: the handle is open.
        if written < 0 && unsafe { (device.recover)(device.pcm, written as c_int, QUIETLY) } < 0 {
            return None;
        }
        samples = samples.get(written.max(0) as usize..)?;
    }
    Some(())
}

fn open(alsa: &'static Library) -> Option<Device> {
    extern "C" fn say_nothing() {}
    type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
    type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
    // SAFETY: these are ALSA's own signatures, and a C caller clears away the arguments that the handler ignores.
    unsafe {
        alsa.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>("snd_lib_error_set_handler").ok()?(say_nothing);
        let (open, set) = (alsa.get::<Open>("snd_pcm_open").ok()?, alsa.get::<SetParams>("snd_pcm_set_params").ok()?);
        let mut device = Device {
            pcm: std::ptr::null_mut(),
            prepare: *alsa.get("snd_pcm_prepare").ok()?,
            write: *alsa.get("snd_pcm_writei").ok()?,
            recover: *alsa.get("snd_pcm_recover").ok()?,
            drain: *alsa.get("snd_pcm_drain").ok()?,
            close: *alsa.get("snd_pcm_close").ok()?,
        };
        let (channels, resample) = (1, 1);
        if open(&mut device.pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
            return None;
        }
        if set(device.pcm, SIGNED_16_BITS, INTERLEAVED, channels, RATE, resample, LATENCY_MICROSECONDS) < 0 {
            (device.close)(device.pcm);
            return None;
        }
        Some(device)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Sound;
    use std::cell::RefCell;

    /// A card that fails its first writes, and then takes at most 100 frames at a time.
    #[derive(Default)]
    struct Card {
        failures: Vec<c_int>,
        heard: Vec<i16>,
        closed: u32,
        /// Where the next sound is asked for, once the card has been closed.
        player: Option<Sender<Cue>>,
    }

    thread_local!(static CARD: RefCell<Card> = RefCell::default());

    fn device() -> Device {
        extern "C" fn succeed(_: Pcm) -> c_int {
            0
        }
        unsafe extern "C" fn write(_: Pcm, samples: *const i16, frames: c_ulong) -> c_long {
            // SAFETY: the caller has that many frames there.
            let taken = unsafe { std::slice::from_raw_parts(samples, frames.min(100) as usize) };
            CARD.with_borrow_mut(|card| match card.failures.pop() {
                Some(error) => (-error).into(),
                None => {
                    card.heard.extend(taken);
                    taken.len() as c_long
                }
            })
        }
        extern "C" fn recover(_: Pcm, error: c_int, _: c_int) -> c_int {
            if [libc::EINTR, libc::EPIPE, libc::ESTRPIPE].contains(&-error) { 0 } else { error }
        }
        extern "C" fn close(_: Pcm) -> c_int {
            CARD.with_borrow_mut(|card| {
                card.closed += 1;
                card.player.take().map(|player| player.send(Cue::Play(Sound::Mark)))
            });
            0
        }
        Device { pcm: std::ptr::null_mut(), prepare: succeed, write, recover, drain: succeed, close }
    }

    #[test]
    fn short_writes_underruns_and_a_suspend_lose_no_sample() {
        CARD.set(Card { failures: vec![libc::EPIPE, libc::ESTRPIPE, libc::EINTR], ..Card::default() });
        let samples: Vec<i16> = (0..441).collect();
        assert_eq!(write(&device(), &samples), Some(()));
        assert_eq!(CARD.take().heard, samples);
    }

    #[test]
    fn after_unplugging_the_next_sound_plays_alone_on_a_new_handle() {
        let (player, cues) = channel();
        for cue in [Cue::Gain(1.0), Cue::Play(Sound::Blast)] {
            player.send(cue).unwrap();
        }
        CARD.set(Card { failures: vec![libc::ENODEV], player: Some(player), ..Card::default() });
        let mut opened = 0;
        serve(&cues, Duration::ZERO, || {
            opened += 1;
            Some(device())
        });
        let (card, mut alone) = (CARD.take(), Mixer::default());
        [Cue::Gain(1.0), Cue::Play(Sound::Mark)].into_iter().for_each(|cue| mixer::take(&mut alone, cue));
        assert_eq!((opened, card.closed), (2, 1));
        assert!(card.heard.iter().any(|&sample| sample != 0));
        assert!(card.heard.iter().all(|&sample| sample == mixer::next_sample(&mut alone)));
    }
}
