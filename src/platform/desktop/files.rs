//! Opening and saving a file that the player picks.

use crate::platform::storage::cause;
use crate::platform::{LARGEST_IMPORT, News, imported, too_large};
use crate::ui::Parcel;
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub enum Choice {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

/// Saves the parcel, or with no parcel opens the file, as the player chose in the dialog.
pub fn transfer(choice: Choice, parcel: Option<Parcel>) -> Option<News> {
    match (choice, parcel) {
        (Choice::File(path), Some(parcel)) => Some(save(&path, &parcel.bytes)),
        (Choice::File(path), None) => Some(open(&path)),
        (Choice::Cancelled, _) => None,
        (Choice::NoDialog, _) => Some(News::Notice("port.no-dialog", String::new())),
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
    let write = || {
        // A link is followed, not replaced.
        let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
        file.write_all(bytes)?;
        file.commit()
    };
    match write() {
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
