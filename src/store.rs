//! Saved data: one versioned JSON document a slot. What cannot be read is kept aside, never overwritten.

use crate::json;
use crate::platform::storage::{self, Storage};
use crate::words::{self, Lang};
use nanoserde::{DeJson, SerJson};
use std::collections::BTreeMap;

/// The most that a slot may hold.
pub const LARGEST: usize = 16 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub name: &'static str,
    /// The format that this release writes, and the newest that it reads.
    pub format: u32,
}

pub struct Store {
    storage: Storage,
    /// What each slot held when this program last read or wrote it. An unchanged game is never written again, so an
    /// idle window cannot undo the progress of another.
    known: BTreeMap<&'static str, String>,
    /// Slots whose file could neither be read nor moved aside. They are not written.
    locked: Vec<&'static str>,
    /// Once a write has failed, `known` is newer than the storage.
    failing: bool,
    notices: Vec<Notice>,
}

/// A key of `words`, the cause, and the name under which a file was kept.
type Notice = (&'static str, String, String);

#[derive(DeJson)]
struct Header {
    format: u32,
}

#[derive(DeJson)]
struct Document<T: DeJson> {
    data: T,
}

pub fn open(storage: Storage) -> Store {
    Store { storage, known: BTreeMap::new(), locked: Vec::new(), failing: false, notices: Vec::new() }
}

/// What a slot holds, once `revive` has accepted it.
pub fn load<T: DeJson, S>(store: &mut Store, slot: Slot, revive: impl Fn(&T) -> Result<S, String>) -> Option<S> {
    let bytes = fetch(store, slot)?;
    let damaged = |cause: String| ("store.damaged", cause);
    let read = || {
        if bytes.len() > LARGEST {
            return Err(damaged(format!("it is larger than {} MiB", LARGEST >> 20)));
        }
        let text = str::from_utf8(&bytes).map_err(|_| damaged("it is not text".into()))?.trim_start_matches('\u{feff}');
        if json::parse::<Header>(text).map_err(damaged)?.format > slot.format {
            return Err(("store.newer", String::new()));
        }
        Ok((revive(&json::parse::<Document<T>>(text).map_err(damaged)?.data).map_err(damaged)?, text))
    };
    match read() {
        Ok((state, text)) => {
            store.known.insert(slot.name, text.to_owned());
            Some(state)
        }
        Err((key, cause)) => {
            store.known.remove(slot.name);
            match storage::set_aside(&mut store.storage, slot.name) {
                Ok(name) => store.notices.push((key, cause, name)),
                Err(cause) => lock(store, slot, cause),
            }
            None
        }
    }
}

fn fetch(store: &mut Store, slot: Slot) -> Option<Vec<u8>> {
    storage::flush(&mut store.storage);
    note_failure(store);
    let locked = store.locked.contains(&slot.name);
    if locked || store.failing && store.known.contains_key(slot.name) {
        return store.known.get(slot.name).map(|text| text.clone().into_bytes());
    }
    storage::read(&store.storage, slot.name, LARGEST + 1).unwrap_or_else(|cause| {
        lock(store, slot, cause);
        None
    })
}

fn lock(store: &mut Store, slot: Slot, cause: String) {
    store.locked.push(slot.name);
    complain(store, cause);
}

/// Whether another window has written a slot since this one last read or wrote it.
pub fn changed_elsewhere(store: &mut Store, slot: Slot) -> bool {
    let stored = fetch(store, slot);
    stored.is_some_and(|bytes| store.known.get(slot.name).is_none_or(|known| !bytes.ends_with(known.as_bytes())))
}

pub fn save(store: &mut Store, slot: Slot, data: &impl SerJson) {
    let text = format!("{{\"format\":{},\"data\":{}}}\n", slot.format, data.serialize_json());
    if store.failing || store.known.get(slot.name) != Some(&text) {
        if !store.locked.contains(&slot.name) {
            storage::write(&mut store.storage, slot.name, &text);
        }
        store.known.insert(slot.name, text);
    }
}

/// Waits until everything is written.
pub fn flush(store: &mut Store) {
    storage::flush(&mut store.storage);
}

fn note_failure(store: &mut Store) {
    if let Some(cause) = storage::take_failure(&mut store.storage) {
        complain(store, cause);
    }
}

fn complain(store: &mut Store, cause: String) {
    if !std::mem::replace(&mut store.failing, true) {
        store.notices.push(("store.unwritable", cause, String::new()));
    }
}

/// What the player has not been told yet.
pub fn take_notices(store: &mut Store, lang: Lang) -> Vec<String> {
    note_failure(store);
    let sentence = |(key, cause, name): Notice| words::fill(lang, key, &[("cause", &cause), ("name", &name)]);
    store.notices.drain(..).map(sentence).collect()
}
