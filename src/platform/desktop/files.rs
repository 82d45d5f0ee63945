//! Opening and saving a file that the player picks.

use crate::platform::storage::{cause, replace};
use crate::platform::{LARGEST_IMPORT, News, imported, notice, too_large};
use crate::ui::Parcel;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub enum Choice {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

/// Asks where to save a file of this name, or with no name which file to open. The dialog is Windows' own, and on Linux
/// the desktop portal's or else zenity's.
#[cfg(not(target_os = "macos"))]
pub fn choose_file(name: Option<&str>) -> Choice {
    use std::time::{Duration, Instant};
    /// rfd answers alike when the player cancels and when there is no dialog, but no player is this quick.
    const AT_ONCE: Duration = Duration::from_millis(400);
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

/// Saves the parcel, or with no parcel opens the file, as the player chose in the dialog.
pub fn transfer(choice: Choice, parcel: Option<Parcel>) -> Option<News> {
    match (choice, parcel) {
        (Choice::File(path), Some(parcel)) => Some(save(&path, &parcel.bytes)),
        (Choice::File(path), None) => Some(open(&path)),
        (Choice::Cancelled, _) => None,
        (Choice::NoDialog, _) => Some(notice("port.no-dialog")),
    }
}

pub fn open(path: &Path) -> News {
    let read = || {
        let facts = fs::metadata(path)?;
        if facts.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        } else if !facts.is_file() {
            // Reading a pipe or a device might never end.
            return Err(io::Error::other("it is not a file"));
        } else if facts.len() > LARGEST_IMPORT as u64 {
            return Ok(too_large());
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_IMPORT as u64 + 1).read_to_end(&mut bytes)?;
        Ok(imported(bytes))
    };
    read().unwrap_or_else(|error| News::Failure("port.unreadable", cause(&error)))
}

fn save(path: &Path, bytes: &[u8]) -> News {
    // A link is followed, not replaced.
    match replace(fs::canonicalize(path).as_deref().unwrap_or(path), bytes) {
        Ok(()) => News::Notice("port.saved", path.file_name().unwrap_or_default().to_string_lossy().into_owned()),
        Err(error) => News::Failure("port.unwritable", cause(&error)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec::text::fault;

    #[test]
    fn a_saved_file_opens_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("città 1.txt");
        assert_eq!(save(&path, b"\0\xff1"), News::Notice("port.saved", "città 1.txt".into()));
        assert_eq!(open(&path), News::Imported(b"\0\xff1".to_vec()));
    }

    #[test]
    fn what_cannot_be_opened_or_saved_is_reported() {
        let folder = tempfile::tempdir().unwrap();
        let (huge, nowhere) = (folder.path().join("huge"), folder.path().join("missing/file"));
        File::create(&huge).unwrap().set_len(LARGEST_IMPORT as u64 + 1).unwrap();
        assert_eq!(open(&huge), too_large());
        assert_eq!(open(folder.path()), News::Failure("port.unreadable", fault("system.folder", [])));
        assert_eq!(open(&nowhere), News::Failure("port.unreadable", fault("system.missing", [])));
        assert_eq!(save(&nowhere, b"1"), News::Failure("port.unwritable", fault("system.missing", [])));
    }
}
