//! Android. The Java half is in `android/java`, and `docs/android.md` says how the two fit.

mod activity;

pub use activity::{pad_changes, preferences, utc_offset};

use super::storage::{self, Storage};
use super::{LARGEST_IMPORT, News, Order, Rest, imported, too_large};
use crate::ui::Port;
use macroquad::conf::{Conf, UpdateTrigger};

/// The notices, in the order in which `Ports.java` numbers them. The number after the last is an opened file.
const NOTICES: [&str; 7] =
    ["port.copied", "port.blocked", "port.saved", "port.unreadable", "port.unwritable", "port.no-dialog", "port.large"];
/// At this density one of Android's logical pixels is one real pixel.
const PLAIN_DOTS_PER_INCH: f32 = 160.0;

pub fn open_storage() -> Storage {
    storage::open(activity::data_folder().into())
}

pub fn system_language() -> Option<String> {
    Some(activity::language())
}

/// Asked each time, since it changes with the display and with the system's zoom.
pub fn pixel_density() -> f32 {
    activity::dots_per_inch() as f32 / PLAIN_DOTS_PER_INCH
}

pub fn touch_first() -> bool {
    true
}

pub fn configure(config: &mut Conf, _: Option<(u32, u32)>) {
    // Full screen is the default here, but the clock and the battery should stay in sight.
    config.miniquad_conf.fullscreen = false;
    config.miniquad_conf.platform.blocking_event_loop = true;
    // No trigger is on: each would queue a frame for every event, ahead of later input. `Pacer.java` asks instead.
    config.update_on = Some(UpdateTrigger::default());
}

pub struct Host {
    news: Vec<News>,
}

pub fn open_host() -> Host {
    activity::limit_imports(LARGEST_IMPORT as i32);
    Host { news: Vec::new() }
}

pub fn news(host: &mut Host) -> Vec<News> {
    host.news.extend(std::iter::from_fn(|| news_of(&activity::next_news())));
    std::mem::take(&mut host.news)
}

fn news_of(report: &[u8]) -> Option<News> {
    let (&kind, body) = report.split_first()?;
    Some(match NOTICES.get(usize::from(kind)) {
        Some(&"port.large") => too_large(),
        Some(&key @ ("port.unreadable" | "port.unwritable")) => News::Failure(key, super::reported_fault(body)),
        Some(key) => News::Notice(key, String::from_utf8_lossy(body).into_owned()),
        None => News::Imported(body.to_vec()),
    })
}

pub fn obey(host: &mut Host, order: Order) {
    match order {
        Order::Export(Port::Clipboard, parcel) => {
            let key = if activity::copy(&parcel.bytes) { "port.copied" } else { "port.blocked" };
            host.news.push(News::Notice(key, String::new()));
        }
        Order::Export(Port::File, parcel) => {
            if !activity::save_file(parcel.name, &parcel.bytes) {
                host.news.push(News::Notice("port.unwritable", parcel.name.into()));
            }
        }
        Order::Share(text) => {
            if !activity::share(&text) {
                host.news.push(News::Notice("port.blocked", String::new()));
            }
        }
        Order::Import(Port::Clipboard) => host.news.push(pasted(activity::paste())),
        Order::Import(Port::File) => activity::open_file(),
        Order::Back => activity::leave(),
        Order::Place(_) | Order::ToggleFullscreen | Order::Say(_) | Order::Language(_) => {}
    }
}

fn pasted(text: Vec<u8>) -> News {
    if text.is_empty() { News::Notice("port.empty", String::new()) } else { imported(text) }
}

/// A frame comes only when it was asked for, so there is nothing to wait out.
pub fn idle(_: &mut Host, _: f32) {}

pub fn rest(host: &mut Host, rest: Rest) {
    let wanted = if host.news.is_empty() { rest.wanted.min(super::seconds_to_midnight()) } else { 0.0 };
    activity::frame_done((wanted.max(0.0) * 1000.0).ceil() as i32);
}

pub fn close(_: Host) {}
