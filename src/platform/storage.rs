//! Slots as files in one folder. A thread does the writing, so that a slow disk never holds up a frame.

use crate::codec::text::{Fault, fault};
use atomic_write_file::AtomicWriteFile;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};

pub struct Storage {
    folder: PathBuf,
    jobs: Sender<Job>,
    failures: Receiver<Fault>,
}

enum Job {
    Write(PathBuf, String),
    /// Answered, by hanging up, once all earlier jobs are done.
    Flush(Sender<()>),
}

pub fn open(folder: PathBuf) -> Storage {
    let ((jobs, queue), (report, failures)) = (channel(), channel());
    let kept = folder.clone();
    std::thread::spawn(move || {
        sweep(&kept);
        work(&kept, &queue, &report);
    });
    Storage { folder, jobs, failures }
}

/// Removes the half-written files that kills left behind, once no other window can still be writing them.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_scratch = name.starts_with('.') && name.rsplit_once(".json.").is_some_and(|(_, tail)| tail.len() == 6);
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_scratch && age().is_some_and(|age| age.as_secs() > 10) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn work(folder: &Path, queue: &Receiver<Job>, report: &Sender<Fault>) {
    while let Ok(first) = queue.recv() {
        let (mut newest, mut waiting) = (BTreeMap::new(), Vec::new());
        for job in [first].into_iter().chain(queue.try_iter()) {
            match job {
                Job::Write(path, text) => drop(newest.insert(path, text)),
                Job::Flush(done) => waiting.push(done),
            }
        }
        for (path, text) in newest {
            if let Err(error) = fs::create_dir_all(folder).and_then(|()| replace(&path, text.as_bytes())) {
                // Nobody listens once the program is ending.
                report.send(cause(&error)).ok();
            }
        }
    }
}

/// The file holds either the old bytes or the new, whenever the power fails.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The common kinds of error can be translated. Any other keeps the system's own sentence.
pub(super) fn cause(error: &io::Error) -> Fault {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => fault("system.full", []),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => fault("system.denied", []),
        ErrorKind::NotFound | ErrorKind::NotADirectory => fault("system.missing", []),
        ErrorKind::IsADirectory => fault("system.folder", []),
        _ => {
            let text = error.to_string().to_lowercase();
            fault("system.other", [("text", text.split(" (os error").next().unwrap_or_default().to_owned())])
        }
    }
}

fn path(storage: &Storage, name: &str) -> PathBuf {
    storage.folder.join(format!("{name}.json"))
}

/// Up to `limit` bytes of a slot, or `None` if it was never written.
pub fn read(storage: &Storage, name: &str, limit: usize) -> Result<Option<Vec<u8>>, Fault> {
    let mut bytes = Vec::new();
    match File::open(path(storage, name)).and_then(|file| file.take(limit as u64).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(cause(&error)),
    }
}

/// Starts a write. If it fails, [`take_failure`] says why.
pub fn write(storage: &mut Storage, name: &str, text: &str) {
    storage.jobs.send(Job::Write(path(storage, name), text.to_owned())).ok();
}

pub fn flush(storage: &mut Storage) {
    let (done, wait) = channel();
    storage.jobs.send(Job::Flush(done)).ok();
    wait.recv().ok();
}

pub fn take_failure(storage: &mut Storage) -> Option<Fault> {
    storage.failures.try_iter().last()
}

/// Moves a slot's file to a name that is not taken, and returns that name.
pub fn set_aside(storage: &mut Storage, name: &str) -> Result<String, Fault> {
    let mut names = (1_u32..).map(|number| format!("{name}.kept-{number}"));
    let kept = names.find(|kept| !path(storage, kept).exists()).unwrap_or_default();
    fs::rename(path(storage, name), path(storage, &kept)).map_err(|error| cause(&error))?;
    Ok(format!("{kept}.json"))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::words::{self, Lang};

    #[test]
    fn the_systems_common_errors_are_told_in_the_players_language() {
        let told = |number| words::fault(Lang::Italian, &cause(&io::Error::from_raw_os_error(number)));
        for (numbers, key) in [
            (&[libc::ENOSPC, libc::EDQUOT][..], "system.full"),
            (&[libc::EACCES, libc::EPERM, libc::EROFS], "system.denied"),
            (&[libc::ENOENT, libc::ENOTDIR], "system.missing"),
            (&[libc::EISDIR], "system.folder"),
        ] {
            numbers.iter().for_each(|&number| assert_eq!(told(number), words::say(Lang::Italian, key)));
        }
        assert_eq!(told(libc::EPIPE), "broken pipe");
    }
}
