//! Sleeps until the X server has something for miniquad. Its own blocking loop holds a click back until the next event,
//! and no timer can wake it, so we wait on its connection ourselves.

use libloading::Library;
use std::ffi::{c_int, c_void};
use std::time::Duration;

type Display = *mut c_void;

pub struct Line {
    display: Display,
    socket: c_int,
    pending: unsafe extern "C" fn(Display) -> c_int,
    /// Keeps `pending` loaded.
    _xlib: Library,
}

/// miniquad's connection, which it does not tell but GLX does. There is none under EGL or Wayland.
pub fn find() -> Option<Line> {
    // SAFETY: these are the functions' own signatures, and the display is one that GLX says is open on this thread.
    unsafe {
        let (gl, xlib) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
        let display = gl.get::<unsafe extern "C" fn() -> Display>("glXGetCurrentDisplay").ok()?();
        if display.is_null() {
            return None;
        }
        let socket = xlib.get::<unsafe extern "C" fn(Display) -> c_int>("XConnectionNumber").ok()?(display);
        Some(Line { display, socket, pending: *xlib.get("XPending").ok()?, _xlib: xlib })
    }
}

/// Whether an event came within that time.
pub fn wait(line: &Line, longest: Duration) -> bool {
    let mut watched = libc::pollfd { fd: line.socket, events: libc::POLLIN, revents: 0 };
    // SAFETY: the display stays open until the loop has ended, and only this thread uses it. `poll` gets one valid entry.
    unsafe {
        // Xlib may have read events already, and then the socket says nothing.
        (line.pending)(line.display) > 0
            || libc::poll(&mut watched, 1, longest.as_millis() as c_int + 1) > 0 && (line.pending)(line.display) > 0
    }
}
