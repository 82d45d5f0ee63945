//! The size that the player last gave the window.

use super::open_storage;
use crate::codec::text::fault;
use crate::storage::store::{self, Slot, Store};
use nanoserde::{DeJson, SerJson};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

pub const SLOT: Slot = Slot { name: "window", format: 1 };
const FIRST: (u32, u32) = (1280, 800);
/// A minimised window reports a size below these.
pub const SIDES: RangeInclusive<u32> = 160..=16_384;
/// A size is kept once it has lasted this long, so that a drag is one write.
const SETTLED: Duration = Duration::from_millis(400);

/// Pixels, or points on macOS and Wayland.
#[derive(SerJson, DeJson)]
struct Saved {
    width: u32,
    height: u32,
}

pub struct Watch {
    /// Its own, since the size is needed before the app has one. The app's reports a disk that cannot be written.
    store: Store,
    size: (u32, u32),
    /// When the size last changed, until it is kept.
    changed: Option<Instant>,
}

fn usable((width, height): (u32, u32)) -> bool {
    SIDES.contains(&width) && SIDES.contains(&height)
}

pub fn load(store: &mut Store) -> Option<(u32, u32)> {
    store::load(store, SLOT, |&Saved { width, height }| {
        if usable((width, height)) { Ok((width, height)) } else { Err(fault("damage.content", [])) }
    })
}

pub fn remembered() -> (u32, u32) {
    load(&mut store::open(open_storage())).unwrap_or(FIRST)
}

pub fn watch(size: (u32, u32)) -> Watch {
    let mut store = store::open(open_storage());
    // Loading first moves a newer release's file out of the way.
    load(&mut store);
    Watch { store, size, changed: None }
}

/// `floats` says that the window is its own size, and not the screen's.
pub fn follow(watch: &mut Watch, size: (u32, u32), floats: impl Fn() -> bool) {
    if size != watch.size {
        (watch.size, watch.changed) = (size, Some(Instant::now()));
    } else if watch.changed.is_some_and(|changed| changed.elapsed() >= SETTLED) {
        keep(watch, floats);
    }
}

/// Seconds until a size may have settled.
pub fn next_look(watch: &Watch) -> f32 {
    watch.changed.map_or(f32::INFINITY, |changed| SETTLED.saturating_sub(changed.elapsed()).as_secs_f32())
}

fn keep(watch: &mut Watch, floats: impl Fn() -> bool) {
    if watch.changed.take().is_some() && usable(watch.size) && floats() {
        store::save(&mut watch.store, SLOT, &Saved { width: watch.size.0, height: watch.size.1 });
    }
}

pub fn close(watch: &mut Watch, floats: impl Fn() -> bool) {
    keep(watch, floats);
    store::flush(&mut watch.store);
}
