//! The browser. The other half of this platform is the JavaScript in `web/`.

pub(super) mod page;

use super::storage::Storage;
use super::{LARGEST_IMPORT, News, Order, Rest};
use crate::ui::Port;

pub const HAS_FILES: bool = true;
const NOTICES: [&str; 5] = ["port.copied", "port.saved", "port.empty", "port.blocked", "port.unreadable"];

pub fn open_storage() -> Storage {
    Storage::default()
}

pub fn system_language() -> Option<String> {
    page::ask("language", "", &[]).map(|tag| page::text(&tag))
}

/// miniquad reads the density once, but it changes with the zoom and the monitor.
pub fn pixel_density() -> f32 {
    page::page_density()
}

pub fn touch_first() -> bool {
    page::ask("touchFirst", "", &[]).is_some()
}

/// The page asks for a frame after each event itself, so macroquad's triggers stay off.
pub fn configure(config: &mut macroquad::conf::Conf, _: Option<(u32, u32)>) {
    config.miniquad_conf.platform.blocking_event_loop = true;
}

pub struct Host {
    /// Only a frame's last place goes into the history: a link to a game passes through the menu.
    place: Option<&'static str>,
}

pub fn open_host() -> Host {
    page::ask("limitImports", &LARGEST_IMPORT.to_string(), &[]);
    Host { place: None }
}

pub fn news(_: &mut Host) -> Vec<News> {
    let next = || Some((page::text(&page::ask("nextNews", "", &[])?), page::ask("takeNews", "", &[])?));
    std::iter::from_fn(next).filter_map(|(kind, body)| news_of(&kind, body)).collect()
}

fn news_of(kind: &str, body: Vec<u8>) -> Option<News> {
    match kind {
        "imported" => Some(News::Imported(body)),
        "place" => Some(News::Place(page::text(&body))),
        "port.large" => Some(News::Notice("port.large", format!("{} MiB", LARGEST_IMPORT >> 20))),
        _ => NOTICES.into_iter().find(|key| *key == kind).map(|key| News::Notice(key, page::text(&body))),
    }
}

pub fn obey(host: &mut Host, order: Order) {
    match order {
        Order::Export(Port::Clipboard, parcel) => drop(page::ask("copy", "", &parcel.bytes)),
        Order::Export(Port::File, parcel) => drop(page::ask("download", parcel.name, &parcel.bytes)),
        Order::Import(Port::Clipboard) => drop(page::ask("paste", "", &[])),
        Order::Import(Port::File) => drop(page::ask("pickFile", "", &[])),
        Order::Place(name) => host.place = Some(name),
        // Leaving the site and F11 are the browser's own.
        Order::Back | Order::ToggleFullscreen | Order::Say(_) | Order::Language(_) | Order::Share(_) => {}
    }
}

pub fn rest(host: &mut Host, rest: Rest) {
    if let Some(name) = host.place.take() {
        page::ask("place", name, &[]);
    }
    // What an event changed may only show what it needs next a frame later.
    page::page_wake(if rest.eventful { 0.0 } else { rest.wanted - rest.spent });
}

pub fn close(_: Host) {}
