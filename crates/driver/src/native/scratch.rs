//! Folders for work in progress. What an interrupted run leaves behind, a later one removes.
//!
//! Invariant: whoever has a folder shares a lock. So while one run holds that lock alone, every folder is abandoned.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

pub struct Scratch {
    folder: TempDir,
    _lock: Option<File>,
}

impl Scratch {
    /// A new folder in `parent`, which holds nothing but such folders.
    pub fn among(parent: &Path) -> io::Result<Scratch> {
        let lock = File::create(parent.with_extension("lock"))?;
        if lock.try_lock().is_ok() {
            // What cannot be removed now may be next time.
            let _ = fs::remove_dir_all(parent);
            lock.unlock()?;
        }
        // Where the file system has no locks, nobody removes another's folder.
        let lock = lock.lock_shared().is_ok().then_some(lock);
        fs::create_dir_all(parent)?;
        Ok(Scratch { folder: tempfile::tempdir_in(parent)?, _lock: lock })
    }

    /// One among the system's temporary files, which the system clears.
    pub fn temporary() -> io::Result<Scratch> {
        Ok(Scratch { folder: tempfile::tempdir()?, _lock: None })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}
