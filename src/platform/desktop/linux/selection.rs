//! What another program offers under X11, as a paste or a drop. miniquad and arboard would take all of it, however much
//! that is; this stops just past [`LARGEST_IMPORT`].

use super::xlib;
use crate::platform::desktop::files;
use crate::platform::{LARGEST_IMPORT, News, imported, notice};
use percent_encoding::percent_decode;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, GetPropertyReply, Property,
    PropertyNotifyEvent, Timestamp, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;

/// The names that programs give to text, the best first.
const TEXT: [&str; 4] = ["UTF8_STRING", "text/plain;charset=utf-8", "text/plain", "STRING"];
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

/// The text comes from another program, which may be slow or stopped, so a thread waits for it.
pub fn paste(report: Sender<News>) {
    std::thread::spawn(move || {
        let pasted = fetch("CLIPBOARD", &[&TEXT[..], &["text/uri-list"]].concat(), x11rb::CURRENT_TIME);
        report.send(pasted.and_then(open).unwrap_or(notice("port.empty"))).ok();
    });
}

/// Answers the XDND protocol. miniquad would refuse the `file://` addresses that file managers offer.
pub fn accept_drops(connection: &xlib::Connection, link: Arc<RustConnection>, report: Sender<News>) -> Option<()> {
    let [enter, position, leave, drop] =
        ["XdndEnter", "XdndPosition", "XdndLeave", "XdndDrop"].map(|name| atom(&link, name));
    let messages = xlib::divert(connection, &link, [enter?, position?, leave?, drop?])?;
    std::thread::spawn(move || {
        for message in messages {
            if Some(message.type_) == position {
                answer(&link, &message, "XdndStatus", |copy| [1, 0, 0, copy]);
            } else if Some(message.type_) == drop {
                let formats = [&["text/uri-list"], &TEXT[..]].concat();
                let dropped = fetch("XdndSelection", &formats, message.data.as_data32()[2]);
                answer(&link, &message, "XdndFinished", |copy| [1, copy, 0, 0]);
                report.send(dropped.and_then(open).unwrap_or(notice("port.not-dropped"))).ok();
            }
        }
    });
    Some(())
}

/// Every drop is accepted, and always as a copy, so that the other program never deletes its file.
fn answer(link: &RustConnection, to: &ClientMessageEvent, kind: &str, fields: fn(Atom) -> [u32; 4]) -> Option<()> {
    let (source, [a, b, c, d]) = (to.data.as_data32()[0], fields(atom(link, "XdndActionCopy")?));
    let message = ClientMessageEvent::new(32, source, atom(link, kind)?, [to.window, a, b, c, d]);
    link.send_event(false, source, EventMask::NO_EVENT, message).ok()?.check().ok()
}

/// The first file that is named, or else the text or link itself, unless it is blank. A file manager offers a
/// file's address as text.
fn open(offered: Vec<u8>) -> Option<News> {
    match first_file(&offered) {
        Some(path) => Some(files::open(&path)),
        None if offered.trim_ascii().is_empty() => None,
        None => Some(imported(offered)),
    }
}

fn first_file(list: &[u8]) -> Option<PathBuf> {
    let path_of = |bytes: Vec<u8>| PathBuf::from(OsString::from_vec(bytes));
    let line = list.split(|byte| b"\r\n\0".contains(byte)).find(|line| !line.is_empty() && !line.starts_with(b"#"))?;
    let Some(address) = line.strip_prefix(b"file:") else {
        return Some(path_of(line.to_vec())).filter(|path| path.is_absolute() && path.is_file());
    };
    let path = match address.strip_prefix(b"//") {
        Some(with_host) => &with_host[with_host.iter().position(|&byte| byte == b'/')?..],
        None => address,
    };
    Some(path_of(percent_decode(path).collect()))
}

/// The selection, in the first of those formats that its owner has. It waits for the owner, so it needs a thread.
fn fetch(selection: &str, formats: &[&str], time: Timestamp) -> Option<Vec<u8>> {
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
    events(inbox).find_map(|event| match event {
        Event::SelectionNotify(answer) => Some(answer.property != x11rb::NONE),
        _ => None,
    })
}

/// Long texts come in pieces, and an empty one ends them.
fn next_piece(inbox: &Inbox, room: usize) -> Option<Vec<u8>> {
    let is_new = |change: &PropertyNotifyEvent| change.atom == inbox.property && change.state == Property::NEW_VALUE;
    events(inbox).find(|event| matches!(event, Event::PropertyNotify(change) if is_new(change)))?;
    Some(take(inbox, room)?.value)
}

/// Reads a little more than `room` bytes at most. Deleting the property asks for the next piece.
fn take(inbox: &Inbox, room: usize) -> Option<GetPropertyReply> {
    let (Inbox { link, window, property, .. }, words) = (inbox, (room / 4 + 1) as u32);
    let read = link.get_property(false, *window, *property, AtomEnum::ANY, 0, words).ok()?.reply().ok()?;
    link.delete_property(*window, *property).ok()?.check().ok()?;
    Some(read)
}

/// The events that come before the deadline.
fn events(inbox: &Inbox) -> impl Iterator<Item = Event> {
    std::iter::from_fn(|| {
        inbox.link.flush().ok()?;
        while Instant::now() < inbox.deadline {
            match inbox.link.poll_for_event().ok()? {
                Some(event) => return Some(event),
                None => std::thread::sleep(Duration::from_millis(1)),
            }
        }
        None
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec::text::fault;
    use crate::random;
    use percent_encoding::{NON_ALPHANUMERIC, percent_encode};

    #[test]
    fn a_file_opens_however_it_is_named() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("città #1.txt"), "puzzle").unwrap();
        let (folder, name) = (folder.path().display(), "citt%C3%A0%20%231.txt");
        for list in [
            format!("file://{folder}/{name}\r\n"),
            format!("# two files\r\nfile://localhost{folder}/{name}\r\nfile:///other\r\n"),
            format!("file:{folder}/{name}\0"),
            format!("{folder}/città #1.txt\n"),
        ] {
            assert_eq!(open(list.clone().into()), Some(News::Imported(b"puzzle".into())), "{list}");
        }
        let refusal = News::Failure("port.unreadable", fault("system.folder", []));
        assert_eq!(open(format!("file://{folder}").into()), Some(refusal));
    }

    #[test]
    fn an_address_gives_back_any_path_and_may_be_cut_anywhere() {
        let chance = random::stream(9, 0);
        for length in 0..100 {
            let name = (0..length).map(|_| random::below(&chance, 256) as u8);
            let path: Vec<u8> = std::iter::once(b'/').chain(name).collect();
            let list = format!("file://host/{}\r\n", percent_encode(&path[1..], NON_ALPHANUMERIC));
            let read = |end: usize| first_file(&list.as_bytes()[..end]).map(|path| path.into_os_string().into_vec());
            assert_eq!(read(list.len()).as_ref(), Some(&path));
            for end in "file://host/".len()..list.len() {
                // Half an escape stays as it is written, in two bytes at most.
                let cut = read(end).unwrap();
                assert!(path.starts_with(&cut[..cut.len().saturating_sub(2)]), "{}", &list[..end]);
            }
        }
    }

    #[test]
    fn anything_else_is_read_as_text() {
        for text in ["https://example.org/#code\r\n", "// a title\n1.3", "/", "# a title\n", "file://"] {
            assert_eq!(open(text.into()), Some(News::Imported(text.into())));
        }
        assert_eq!(open(b" \r\n".into()), None);
    }
}
