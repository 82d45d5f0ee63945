//! File dialogs by rfd: Windows' own, and on Linux the desktop portal's or else zenity's.

use super::files::Choice;
use std::time::{Duration, Instant};

/// rfd answers alike when the player cancels and when there is no dialog, but no player is this quick.
const AT_ONCE: Duration = Duration::from_millis(400);

/// Asks where to save a file of this name, or with no name which file to open.
pub fn choose_file(name: Option<&str>) -> Choice {
    let (dialog, asked) = (rfd::FileDialog::new().set_title("Salagiochi: file"), Instant::now());
    let path = match name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    };
    match path {
        Some(path) => Choice::File(path),
        None if asked.elapsed() < AT_ONCE => Choice::NoDialog,
        None => Choice::Cancelled,
    }
}
