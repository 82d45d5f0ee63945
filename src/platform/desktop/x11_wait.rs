//! Sleeps until the X server has something for miniquad. Its own blocking loop holds a click back until the next event,
//! and no timer can wake it, so we wait on its connection ourselves.

use libloading::Library;
use std::ffi::{c_int, c_ulong, c_void};
use std::time::Duration;

type Display = *mut c_void;

pub struct XlibConnection {
    pub display: Display,
    socket: c_int,
    pending: unsafe extern "C" fn(Display) -> c_int,
    /// Keeps `pending` loaded.
    pub xlib: Library,
}

/// Asks GLX for miniquad's connection, since miniquad does not give it out. There is none under EGL or Wayland.
pub fn find() -> Option<XlibConnection> {
    // SAFETY: these are the functions' own signatures, and the display is one that GLX says is open on this thread.
    unsafe {
        let (gl, xlib) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
        let display = gl.get::<unsafe extern "C" fn() -> Display>("glXGetCurrentDisplay").ok()?();
        if display.is_null() {
            return None;
        }
        let socket = xlib.get::<unsafe extern "C" fn(Display) -> c_int>("XConnectionNumber").ok()?(display);
        ignore_raw_motion(&xlib, display);
        Some(XlibConnection { display, socket, pending: *xlib.get("XPending").ok()?, xlib })
    }
}

/// miniquad asks for every movement of the mouse, over any window, and each would end a sleep and cost two frames.
///
/// # Safety
/// The display must be open, and used by this thread alone.
unsafe fn ignore_raw_motion(xlib: &Library, display: Display) -> Option<()> {
    #[repr(C)]
    struct Selection {
        device: c_int,
        length: c_int,
        bits: *const u8,
    }
    const ALL_DEVICES: c_int = 0;
    type Select = unsafe extern "C" fn(Display, c_ulong, *const Selection, c_int) -> c_int;
    // SAFETY: these are the functions' own signatures, and the bits have that length. miniquad keeps libXi loaded.
    unsafe {
        let root = xlib.get::<unsafe extern "C" fn(Display) -> c_ulong>("XDefaultRootWindow").ok()?(display);
        let (xi, bits) = (Library::new("libXi.so.6").ok()?, [0; 4]);
        let nothing = Selection { device: ALL_DEVICES, length: bits.len() as c_int, bits: bits.as_ptr() };
        xi.get::<Select>("XISelectEvents").ok()?(display, root, &nothing, 1);
    }
    Some(())
}

/// Whether an event came within that time.
pub fn wait(connection: &XlibConnection, longest: Duration) -> bool {
    let mut watched = libc::pollfd { fd: connection.socket, events: libc::POLLIN, revents: 0 };
    // SAFETY: the display stays open until the loop has ended, and only this thread uses it. `poll` gets one valid entry.
    unsafe {
        // Xlib may have read events already, and then the socket says nothing.
        (connection.pending)(connection.display) > 0
            || libc::poll(&mut watched, 1, longest.as_millis() as c_int + 1) > 0
                && (connection.pending)(connection.display) > 0
    }
}
