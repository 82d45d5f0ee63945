//! Linux, macOS and Windows.

use super::storage::{self, Storage};
use etcetera::BaseStrategy;
use std::path::PathBuf;
use std::time::Duration;

pub const TOUCH_FIRST: bool = false;
/// The longest nap between two looks at the input. Nothing can wake the event loop, so it polls.
const LONGEST_NAP: f32 = 0.03;
/// Without vertical sync, frames still come no faster than this.
const SHORTEST_FRAME: f32 = 0.004;

pub fn open_storage() -> Storage {
    let chosen = std::env::var_os("SALAGIOCHI_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let usual = || etcetera::base_strategy::choose_native_strategy().map(|base| base.data_dir().join("salagiochi"));
    storage::open(chosen.or_else(|| usual().ok()).unwrap_or_else(|| ".salagiochi".into()))
}

pub fn system_language() -> Option<String> {
    sys_locale::get_locale()
}

pub fn pixel_density() -> f32 {
    macroquad::miniquad::window::dpi_scale()
}

/// Ends a frame that took `spent` seconds, when the next is needed in `wanted`.
pub fn rest(wanted: f32, spent: f32) {
    std::thread::sleep(Duration::from_secs_f32(wanted.min(LONGEST_NAP).max(SHORTEST_FRAME - spent).max(0.0)));
}

/// Says why no window can open, where miniquad would panic.
#[cfg(target_os = "linux")]
pub fn check_display() -> Result<(), String> {
    use std::ffi::{c_char, c_void};
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    if variable("WAYLAND_DISPLAY").is_some() {
        return Ok(());
    }
    let name = variable("DISPLAY").ok_or("there is no display (DISPLAY is not set)")?;
    // SAFETY: this is Xlib's own signature for XOpenDisplay, and a null name means DISPLAY.
    let reached = unsafe {
        let xlib = libloading::Library::new("libX11.so.6").map_err(|_| "there is no display (libX11 is missing)")?;
        let open = xlib.get::<unsafe extern "C" fn(*const c_char) -> *mut c_void>("XOpenDisplay");
        let reached = open.is_ok_and(|open| !open(std::ptr::null()).is_null());
        // The connection stays open: an X server resets when its last client leaves, and would refuse the next.
        std::mem::forget(xlib);
        reached
    };
    if reached { Ok(()) } else { Err(format!("the display {name:?} cannot be reached")) }
}

#[cfg(not(target_os = "linux"))]
pub fn check_display() -> Result<(), String> {
    Ok(())
}
