//! The desktop's theme, contrast and motion. Asking may start another program, so no frame waits for the answer.

use super::{system, zone};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

static KNOWN: AtomicU32 = AtomicU32::new(0);
static ASKING: AtomicBool = AtomicBool::new(false);

pub fn preferences() -> u32 {
    KNOWN.load(Ordering::Relaxed)
}

pub fn read_preferences() {
    if !ASKING.swap(true, Ordering::Acquire) {
        std::thread::spawn(|| {
            zone::reload();
            if let Some(answer) = system::preferences() {
                KNOWN.store(answer, Ordering::Relaxed);
            }
            ASKING.store(false, Ordering::Release);
        });
    }
}
