//! Tells whether an input has changed on disk.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

/// The time and size of a file or folder, if it exists.
#[derive(PartialEq, Eq)]
pub struct Stamp {
    pub path: PathBuf,
    found: Option<(SystemTime, u64)>,
}

impl Stamp {
    pub fn of(path: PathBuf) -> Stamp {
        let found = fs::metadata(&path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
        Stamp { path, found }
    }

    pub fn is_current(&self) -> bool {
        *self == Stamp::of(self.path.clone())
    }
}
