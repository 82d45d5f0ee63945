//! Fetches what another program offers under X11, as a paste or a drop. miniquad and arboard would take all of it,
//! however much that is; this stops just past [`LARGEST_IMPORT`].

use crate::platform::LARGEST_IMPORT;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, CreateWindowAux, EventMask, GetPropertyReply, Property, Timestamp, Window,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;

/// The names that programs give to text, the best first.
pub const TEXT: [&str; 4] = ["UTF8_STRING", "text/plain;charset=utf-8", "text/plain", "STRING"];
/// The other program may be slow or stopped.
const PATIENCE: Duration = Duration::from_secs(5);

/// A hidden window, and the property of it that the other program writes to.
struct Inbox {
    link: RustConnection,
    window: Window,
    property: Atom,
    deadline: Instant,
}

pub fn atom(link: &RustConnection, name: &str) -> Option<Atom> {
    Some(link.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
}

/// The selection, in the first of those formats that its owner has. It waits for the owner, so it needs a thread.
pub fn fetch(selection: &str, formats: &[&str], time: Timestamp) -> Option<Vec<u8>> {
    let inbox = open_inbox()?;
    let selection = atom(&inbox.link, selection)?;
    formats.iter().find(|format| ask(&inbox, selection, format, time) == Some(true))?;
    let first = take(&inbox, LARGEST_IMPORT)?;
    if first.type_ != atom(&inbox.link, "INCR")? {
        return Some(first.value);
    }
    let mut bytes = Vec::new();
    while bytes.len() <= LARGEST_IMPORT {
        match next_piece(&inbox, LARGEST_IMPORT - bytes.len())? {
            piece if piece.is_empty() => return Some(bytes),
            piece => bytes.extend(piece),
        }
    }
    // Some owners serve nobody else until their last piece has been taken.
    std::thread::spawn(move || while next_piece(&inbox, 0).is_some_and(|piece| !piece.is_empty()) {});
    Some(bytes)
}

/// Each request has its own connection, so that a late answer cannot reach the next request.
fn open_inbox() -> Option<Inbox> {
    let (link, screen) = x11rb::connect(None).ok()?;
    let (window, root) = (link.generate_id().ok()?, link.setup().roots[screen].root);
    let watched = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
    link.create_window(0, window, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &watched).ok()?;
    Some(Inbox { property: atom(&link, "SALAGIOCHI")?, link, window, deadline: Instant::now() + PATIENCE })
}

/// Whether the owner has written that format.
fn ask(inbox: &Inbox, selection: Atom, format: &str, time: Timestamp) -> Option<bool> {
    let Inbox { link, window, property, .. } = inbox;
    link.convert_selection(*window, selection, atom(link, format)?, *property, time).ok()?;
    wait_for(inbox, |event| match event {
        Event::SelectionNotify(answer) => Some(answer.property != x11rb::NONE),
        _ => None,
    })
}

/// Long texts come in pieces, and an empty one ends them.
fn next_piece(inbox: &Inbox, room: usize) -> Option<Vec<u8>> {
    wait_for(inbox, |event| match event {
        Event::PropertyNotify(change) if change.atom == inbox.property && change.state == Property::NEW_VALUE => {
            Some(())
        }
        _ => None,
    })?;
    Some(take(inbox, room)?.value)
}

/// Reads a little more than `room` bytes at most. Deleting the property asks for the next piece.
fn take(inbox: &Inbox, room: usize) -> Option<GetPropertyReply> {
    let (Inbox { link, window, property, .. }, words) = (inbox, (room / 4 + 1) as u32);
    let read = link.get_property(false, *window, *property, AtomEnum::ANY, 0, words).ok()?.reply().ok()?;
    link.delete_property(*window, *property).ok()?.check().ok()?;
    Some(read)
}

fn wait_for<T>(inbox: &Inbox, wanted: impl Fn(Event) -> Option<T>) -> Option<T> {
    inbox.link.flush().ok()?;
    while Instant::now() < inbox.deadline {
        match inbox.link.poll_for_event().ok()?.map(&wanted) {
            Some(Some(found)) => return Some(found),
            Some(None) => {}
            None => std::thread::sleep(Duration::from_millis(1)),
        }
    }
    None
}
