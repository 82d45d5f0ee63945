//! Takes what is dropped on the window under X11, by the XDND protocol. miniquad would refuse the `file://` addresses
//! that file managers offer, and read a file of any size.

use super::x11_selection::{self, TEXT, atom};
use super::x11_wait::XlibConnection;
use super::{News, offered, x11_divert};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use x11rb::protocol::xproto::{Atom, ClientMessageEvent, ConnectionExt, EventMask};
use x11rb::rust_connection::RustConnection;

pub fn accept(connection: &XlibConnection, link: Arc<RustConnection>, report: Sender<News>) -> Option<()> {
    let [enter, position, leave, drop] =
        ["XdndEnter", "XdndPosition", "XdndLeave", "XdndDrop"].map(|name| atom(&link, name));
    let messages = x11_divert::start(connection, &link, [enter?, position?, leave?, drop?])?;
    std::thread::spawn(move || {
        for message in messages {
            if Some(message.type_) == position {
                answer(&link, &message, "XdndStatus", |copy| [1, 0, 0, copy]);
            } else if Some(message.type_) == drop {
                let formats = [&["text/uri-list"], &TEXT[..]].concat();
                let dropped = x11_selection::fetch("XdndSelection", &formats, message.data.as_data32()[2]);
                answer(&link, &message, "XdndFinished", |copy| [1, copy, 0, 0]);
                let news = dropped.and_then(offered::open);
                report.send(news.unwrap_or(News::Notice("port.not-dropped", String::new()))).ok();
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
