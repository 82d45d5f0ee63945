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
}

pub fn tell(speaker: &mut Speaker, cue: Cue) {
    let thread = speaker.thread.get_or_insert_with(|| {
        let (sender, cues) = channel();
        std::thread::Builder::new().name("sound".into()).spawn(move || serve(&cues)).ok();
        sender
    });
    // Without a device the thread has ended, and the game is silent.
    thread.send(cue).ok();
}

fn serve(cues: &Receiver<Cue>) -> Option<()> {
    let (device, mut mixer) = (open()?, Mixer::default());
    loop {
        mixer::take(&mut mixer, cues.recv().ok()?);
        if mixer::sounding(&mixer) {
            play_until_silent(&device, &mut mixer, cues)?;
        }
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

fn open() -> Option<Device> {
    extern "C" fn say_nothing() {}
    type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
    type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
    // SAFETY: these are ALSA's own signatures, and a C caller clears away the arguments that the handler ignores. The
    // library is never unloaded, so its functions stay valid.
    unsafe {
        let alsa = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
        alsa.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>("snd_lib_error_set_handler").ok()?(say_nothing);
        let (open, set) = (alsa.get::<Open>("snd_pcm_open").ok()?, alsa.get::<SetParams>("snd_pcm_set_params").ok()?);
        let (mut pcm, channels, resample) = (std::ptr::null_mut(), 1, 1);
        if open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0
            || set(pcm, SIGNED_16_BITS, INTERLEAVED, channels, RATE, resample, LATENCY_MICROSECONDS) < 0
        {
            return None;
        }
        Some(Device {
            pcm,
            prepare: *alsa.get("snd_pcm_prepare").ok()?,
            write: *alsa.get("snd_pcm_writei").ok()?,
            recover: *alsa.get("snd_pcm_recover").ok()?,
            drain: *alsa.get("snd_pcm_drain").ok()?,
        })
    }
}
