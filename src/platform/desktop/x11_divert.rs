//! Takes from miniquad's connection, before it sees them, the events that would go wrong there:
//! - The messages of a drop, which [`x11_drop`](super::x11_drop) answers instead.
//! - Presses of Ctrl. While macroquad knows it to be held, C or X empties the clipboard. Each other key still says
//!   whether Ctrl was held with it.

use super::x11_wait::XlibConnection;
use std::ffi::{c_int, c_void};
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, Sender, channel};
use x11rb::protocol::xproto::{
    Atom, CLIENT_MESSAGE_EVENT, ClientMessageEvent, ConnectionExt, KEY_PRESS_EVENT, KeyPressEvent, Keycode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::x11_utils::TryParse;

/// How Xlib makes an event of the server's 32 bytes. An answer of 0 discards it.
type Convert = unsafe extern "C" fn(display: *mut c_void, event: *mut c_void, wire: *const [u8; 32]) -> c_int;

struct Diversion {
    kinds: [Atom; 4],
    to: Sender<ClientMessageEvent>,
    ctrl_keys: Vec<Keycode>,
    usual_message: Convert,
    usual_key: Convert,
}

/// Xlib gives its callbacks no argument of ours.
static DIVERSION: OnceLock<Diversion> = OnceLock::new();

/// Returns the messages of those kinds, as they come.
pub fn start(
    connection: &XlibConnection,
    link: &RustConnection,
    kinds: [Atom; 4],
) -> Option<Receiver<ClientMessageEvent>> {
    // There are eight modifiers, and Ctrl is the third.
    let keys = link.get_modifier_mapping().ok()?.reply().ok()?.keycodes;
    let ctrl_keys = keys.chunks((keys.len() / 8).max(1)).nth(2).unwrap_or_default().to_vec();
    let (XlibConnection { xlib, display, .. }, (to, messages)) = (connection, channel());
    // SAFETY: this is the function's own signature. The display is open, and only this thread reads its events.
    let (usual_message, usual_key) = unsafe {
        let set = xlib.get::<unsafe extern "C" fn(*mut c_void, c_int, Convert) -> Convert>("XESetWireToEvent").ok()?;
        (set(*display, CLIENT_MESSAGE_EVENT.into(), on_message), set(*display, KEY_PRESS_EVENT.into(), on_key))
    };
    DIVERSION.set(Diversion { kinds, to, ctrl_keys, usual_message, usual_key }).ok()?;
    Some(messages)
}

unsafe extern "C" fn on_message(display: *mut c_void, event: *mut c_void, wire: *const [u8; 32]) -> c_int {
    let Some(Diversion { kinds, to, usual_message, .. }) = DIVERSION.get() else { return 0 };
    // SAFETY: Xlib passes a whole event, and its own function gets the arguments that were meant for it.
    unsafe {
        match ClientMessageEvent::try_parse(&*wire) {
            Ok((message, _)) if kinds.contains(&message.type_) => {
                to.send(message).ok();
                0
            }
            _ => usual_message(display, event, wire),
        }
    }
}

unsafe extern "C" fn on_key(display: *mut c_void, event: *mut c_void, wire: *const [u8; 32]) -> c_int {
    let Some(Diversion { ctrl_keys, usual_key, .. }) = DIVERSION.get() else { return 0 };
    // SAFETY: as for a message.
    unsafe {
        match KeyPressEvent::try_parse(&*wire) {
            Ok((press, _)) if ctrl_keys.contains(&press.detail) => 0,
            _ => usual_key(display, event, wire),
        }
    }
}
