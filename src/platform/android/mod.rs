//! Android. The Java half is in `android/java`, and `docs/android.md` says how the two fit.

mod activity;

use super::storage::{self, Storage};
use super::{LARGEST_IMPORT, News, Order, Rest};
use macroquad::conf::{Conf, UpdateTrigger};

pub const HAS_FILES: bool = false;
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
    // It is on by default here, but the clock and the battery should stay in sight.
    config.miniquad_conf.fullscreen = false;
    config.miniquad_conf.platform.blocking_event_loop = true;
    // No trigger is on: each would queue a frame for every event, ahead of later input. `Pacer.java` asks instead.
    config.update_on = Some(UpdateTrigger::default());
}

pub struct Host {
    news: Vec<News>,
}

pub fn open_host() -> Host {
    Host { news: Vec::new() }
}

pub fn news(host: &mut Host) -> Vec<News> {
    std::mem::take(&mut host.news)
}

pub fn obey(host: &mut Host, order: Order) {
    match order {
        Order::Export(_, parcel) => {
            let key = if activity::copy(&parcel.bytes) { "port.copied" } else { "port.blocked" };
            host.news.push(News::Notice(key, String::new()));
        }
        Order::Import(_) => host.news.push(pasted(activity::paste())),
        Order::Back => activity::leave(),
        Order::Place(_) | Order::ToggleFullscreen | Order::Say(_) | Order::Language(_) | Order::Share(_) => {}
    }
}

fn pasted(text: Vec<u8>) -> News {
    match text.len() {
        0 => News::Notice("port.empty", String::new()),
        1..=LARGEST_IMPORT => News::Imported(text),
        _ => News::Notice("port.large", format!("{} MB", LARGEST_IMPORT >> 20)),
    }
}

pub fn rest(host: &mut Host, rest: Rest) {
    let wanted = if host.news.is_empty() { rest.wanted } else { 0.0 };
    // The cast saturates, so that "never" becomes `Pacer.NEVER`.
    activity::frame_done((wanted.max(0.0) * 1000.0).ceil() as i32);
}

pub fn close(_: Host) {}
