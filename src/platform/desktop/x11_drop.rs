//! Takes what is dropped on the window under X11, by the XDND protocol. miniquad would refuse the `file://` addresses
//! that file managers offer, and read a file of any size, so the protocol's messages are taken before it sees them.

use super::x11_selection::{self, TEXT, atom};
use super::x11_wait::Line;
use super::{News, files, imported};
use percent_encoding::percent_decode;
use std::ffi::{OsString, c_int, c_void};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::mpsc::{Sender, channel};
use x11rb::protocol::xproto::{Atom, CLIENT_MESSAGE_EVENT, ClientMessageEvent, ConnectionExt, EventMask};
use x11rb::rust_connection::RustConnection;
use x11rb::x11_utils::TryParse;

/// How Xlib makes an event of the server's 32 bytes. An answer of 0 discards it.
type Convert = unsafe extern "C" fn(display: *mut c_void, event: *mut c_void, wire: *const [u8; 32]) -> c_int;

struct Diversion {
    kinds: [Atom; 4],
    to: Sender<ClientMessageEvent>,
    usual: Convert,
}

/// Xlib gives its callback no argument of ours.
static DIVERSION: OnceLock<Diversion> = OnceLock::new();

pub fn accept(line: &Line, report: Sender<News>) -> Option<()> {
    let (link, _) = x11rb::connect(None).ok()?;
    let [enter, position, leave, drop] =
        ["XdndEnter", "XdndPosition", "XdndLeave", "XdndDrop"].map(|name| atom(&link, name));
    let (kinds, (to, messages)) = ([enter?, position?, leave?, drop?], channel());
    let Line { xlib, display, .. } = line;
    // SAFETY: this is the function's own signature. The display is open, and only this thread reads its events.
    let usual = unsafe {
        let set = xlib.get::<unsafe extern "C" fn(*mut c_void, c_int, Convert) -> Convert>("XESetWireToEvent").ok()?;
        set(*display, CLIENT_MESSAGE_EVENT.into(), divert)
    };
    DIVERSION.set(Diversion { kinds, to, usual }).ok()?;
    std::thread::spawn(move || {
        for message in messages {
            if Some(message.type_) == position {
                answer(&link, &message, "XdndStatus", |copy| [1, 0, 0, copy]);
            } else if Some(message.type_) == drop {
                let formats = [&["text/uri-list"], &TEXT[..]].concat();
                let dropped = x11_selection::fetch("XdndSelection", &formats, message.data.as_data32()[2]);
                answer(&link, &message, "XdndFinished", |copy| [1, copy, 0, 0]);
                report.send(open(dropped.unwrap_or_default())).ok();
            }
        }
    });
    Some(())
}

unsafe extern "C" fn divert(display: *mut c_void, event: *mut c_void, wire: *const [u8; 32]) -> c_int {
    let Some(Diversion { kinds, to, usual }) = DIVERSION.get() else { return 0 };
    // SAFETY: Xlib passes a whole event, and its own function gets the arguments that were meant for it.
    unsafe {
        match ClientMessageEvent::try_parse(&*wire) {
            Ok((message, _)) if kinds.contains(&message.type_) => {
                to.send(message).ok();
                0
            }
            _ => usual(display, event, wire),
        }
    }
}

/// Every drop is welcome, and always as a copy, so that the other program never deletes its file.
fn answer(link: &RustConnection, to: &ClientMessageEvent, kind: &str, fields: fn(Atom) -> [u32; 4]) -> Option<()> {
    let (source, [a, b, c, d]) = (to.data.as_data32()[0], fields(atom(link, "XdndActionCopy")?));
    let message = ClientMessageEvent::new(32, source, atom(link, kind)?, [to.window, a, b, c, d]);
    link.send_event(false, source, EventMask::NO_EVENT, message).ok()?.check().ok()
}

/// The first file that is named, or else the text or link itself.
fn open(dropped: Vec<u8>) -> News {
    match first_file(&dropped) {
        Some(path) => files::open(&path),
        None if dropped.trim_ascii().is_empty() => News::Notice("port.not-dropped", String::new()),
        None => imported(dropped),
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

#[cfg(test)]
mod tests {
    use super::*;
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
            assert_eq!(open(list.clone().into()), News::Imported(b"puzzle".into()), "{list}");
        }
        assert_eq!(open(format!("file://{folder}").into()), News::Notice("port.unreadable", "system.folder".into()));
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
            assert_eq!(open(text.into()), News::Imported(text.into()));
        }
        assert_eq!(open(b" \r\n".into()), News::Notice("port.not-dropped", String::new()));
    }
}
