//! Slots in localStorage, where a write is whole and at once.

use super::web::page;
use crate::codec::text::Fault;

#[derive(Default)]
pub struct Storage {
    failure: Option<Fault>,
}

/// Up to `limit` bytes of a slot, or `None` if it was never written.
pub fn read(_: &Storage, name: &str, limit: usize) -> Result<Option<Vec<u8>>, Fault> {
    let mut found = page::call("read", name, &[])?;
    if let Some(bytes) = &mut found {
        bytes.truncate(limit);
    }
    Ok(found)
}

/// If the write fails, [`take_failure`] says why.
pub fn write(storage: &mut Storage, name: &str, text: &str) {
    if let Err(cause) = page::call("write", name, text.as_bytes()) {
        storage.failure = Some(cause);
    }
}

pub fn flush(_: &mut Storage) {}

pub fn take_failure(storage: &mut Storage) -> Option<Fault> {
    storage.failure.take()
}

/// Moves a slot to a name that is not taken, and returns that name.
pub fn set_aside(_: &mut Storage, name: &str) -> Result<String, Fault> {
    Ok(page::text(&page::call("setAside", name, &[])?.unwrap_or_default()))
}
