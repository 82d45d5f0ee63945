//! Linux, macOS and Windows.

use super::storage::{self, Storage};
use super::{News, Order, Rest};
use etcetera::BaseStrategy;
use macroquad::miniquad::{conf, window};
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub const HAS_FILES: bool = true;
/// For this long after any input the loop does not nap, since more is likely to follow.
const ALERT: Duration = Duration::from_millis(500);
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
    window::dpi_scale()
}

pub fn touch_first() -> bool {
    false
}

pub fn configure(config: &mut macroquad::conf::Conf, size: Option<(u32, u32)>) {
    let (window, (width, height)) = (&mut config.miniquad_conf, size.unwrap_or((1280, 800)));
    (window.window_width, window.window_height) = (width as i32, height as i32);
    window.platform.linux_backend = conf::LinuxBackend::X11WithWaylandFallback;
    window.platform.linux_wm_class = "salagiochi";
}

pub struct Host {
    fullscreen: bool,
    last_input: Instant,
}

pub fn open_host() -> Host {
    macroquad::input::prevent_quit();
    Host { fullscreen: false, last_input: Instant::now() }
}

pub fn news(_: &mut Host) -> Vec<News> {
    Vec::new()
}

pub fn obey(host: &mut Host, order: Order) {
    if order == Order::ToggleFullscreen {
        host.fullscreen = !host.fullscreen;
        window::set_fullscreen(host.fullscreen);
    }
}

pub fn rest(host: &mut Host, rest: Rest) {
    if rest.eventful {
        host.last_input = Instant::now();
    }
    let nap = if host.last_input.elapsed() < ALERT { 0.0 } else { rest.wanted.min(LONGEST_NAP) };
    std::thread::sleep(Duration::from_secs_f32(nap.max(SHORTEST_FRAME - rest.spent).max(0.0)));
}

pub fn close(_: Host) {}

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
