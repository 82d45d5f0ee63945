//! Saved data: one versioned JSON document a slot. What cannot be read is kept aside, never overwritten.

use super::history::History;
use crate::codec::json;
use crate::codec::text::{Fault, fault};
use crate::platform::storage::{self, Storage};
use crate::words::{self, Lang};
use nanoserde::{DeJson, SerJson};
use std::collections::HashMap;

/// The most that a slot may hold.
pub const LARGEST: usize = 16 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub name: &'static str,
    /// The newest format that this release reads.
    pub format: u32,
}

pub struct Store {
    storage: Storage,
    /// What each slot held when this program last read or wrote it. An unchanged game is never written again, so an
    /// idle window cannot undo the progress of another.
    known: HashMap<&'static str, String>,
    /// The histories that those texts hold, since ten years of results take a frame to read.
    pub(super) histories: HashMap<&'static str, History>,
    /// Slots whose file could neither be read nor moved aside. They are not written.
    locked: Vec<&'static str>,
    /// Once a write has failed, `known` is newer than the storage.
    failing: bool,
    /// The cause of the latest failure, until it is taken.
    failure: Option<Fault>,
    notices: Vec<Notice>,
}

/// What the player must be told. A file that was set aside comes with its new name.
enum Notice {
    Damaged(Fault, String),
    Newer(String),
    Unwritable(Fault),
}

#[derive(DeJson)]
struct Header {
    format: u32,
}

#[derive(DeJson)]
struct Document<T: DeJson> {
    data: T,
}

pub fn open(storage: Storage) -> Store {
    Store {
        storage,
        known: HashMap::new(),
        histories: HashMap::new(),
        locked: Vec::new(),
        failing: false,
        failure: None,
        notices: Vec::new(),
    }
}

/// What a slot holds, once `revive` has accepted it.
#[inline(never)]
pub fn load<T: DeJson, S>(store: &mut Store, slot: Slot, revive: impl Fn(&T) -> Result<S, Fault>) -> Option<S> {
    let bytes = fetch(store, slot)?;
    let text = checked_text(&bytes, slot).map_err(|damage| set_aside(store, slot, damage)).ok()?;
    match json::parse::<Document<T>>(text).and_then(|document| revive(&document.data)) {
        Ok(state) => {
            store.known.insert(slot.name, text.into());
            Some(state)
        }
        Err(cause) => {
            set_aside(store, slot, Some(cause));
            None
        }
    }
}

/// Fails with the damage, or with `None` if the text is of a newer format.
fn checked_text(bytes: &[u8], slot: Slot) -> Result<&str, Option<Fault>> {
    if bytes.len() > LARGEST {
        return Err(Some(fault("damage.large", [])));
    }
    let text = str::from_utf8(bytes).map_err(|_| fault("damage.binary", []))?.trim_start_matches('\u{feff}');
    // What this release wrote need not be parsed a second time for its format.
    if !text.starts_with(&opening(1)) && json::parse::<Header>(text)?.format > slot.format {
        return Err(None);
    }
    Ok(text)
}

fn set_aside(store: &mut Store, slot: Slot, damage: Option<Fault>) {
    store.known.remove(slot.name);
    match storage::set_aside(&mut store.storage, slot.name) {
        Ok(name) => store.notices.push(match damage {
            Some(cause) => Notice::Damaged(cause, name),
            None => Notice::Newer(name),
        }),
        Err(cause) => lock(store, slot, cause),
    }
}

fn opening(format: u32) -> String {
    format!("{{\"format\":{format},\"data\":")
}

/// Data is written as format 1, which an earlier release can read, unless its own last field is a `format`.
pub fn format_of(slot: Slot, data: &str) -> u32 {
    (2..=slot.format).find(|format| data.ends_with(&format!(",\"format\":{format}}}"))).unwrap_or(1)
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

fn lock(store: &mut Store, slot: Slot, cause: Fault) {
    store.locked.push(slot.name);
    complain(store, cause);
}

/// Whether another window has written a slot since this one last read or wrote it.
pub fn changed_elsewhere(store: &mut Store, slot: Slot) -> bool {
    let stored = fetch(store, slot);
    stored.is_some_and(|bytes| store.known.get(slot.name).is_none_or(|known| !bytes.ends_with(known.as_bytes())))
}

pub fn save(store: &mut Store, slot: Slot, data: &impl SerJson) {
    save_json(store, slot, &data.serialize_json());
}

pub fn save_json(store: &mut Store, slot: Slot, data: &str) {
    let text = opening(format_of(slot, data)) + data + "}\n";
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

fn complain(store: &mut Store, cause: Fault) {
    store.failure = Some(cause.clone());
    if !std::mem::replace(&mut store.failing, true) {
        store.notices.push(Notice::Unwritable(cause));
    }
}

/// Waits for the writes since the last call, and says why any failed. It is then for the caller to tell the player.
pub fn take_failure(store: &mut Store) -> Option<Fault> {
    flush(store);
    note_failure(store);
    store.notices.retain(|notice| !matches!(notice, Notice::Unwritable(_)));
    store.failure.take()
}

/// What the player has not been told yet.
pub fn take_notices(store: &mut Store, lang: Lang) -> Vec<String> {
    note_failure(store);
    let sentence = |notice| match notice {
        Notice::Damaged(cause, name) => {
            words::fill(lang, "store.damaged", &[("cause", &words::fault(lang, &cause)), ("name", &name)])
        }
        Notice::Newer(name) => words::fill(lang, "store.newer", &[("name", &name)]),
        Notice::Unwritable(cause) => words::fill(lang, "store.unwritable", &[("cause", &words::fault(lang, &cause))]),
    };
    store.notices.drain(..).map(sentence).collect()
}
