//! Keeps compiled files between runs, named by a hash of all that they were made from.
//!
//! Invariants: an entry appears by a rename, so concurrent runs see it whole or not at all. It ends with the hash of
//! its own contents, which linkers and loaders ignore, so a damaged one is noticed and made again.

use std::fs::{self, File, Metadata};
use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{cmp, env};

use sha2::{Digest, Sha256};

use super::path_variable;
use super::scratch::Scratch;

/// Beyond this, the entries that were used longest ago are removed.
const MAX_BYTES: u64 = 512 << 20;

pub struct Cache {
    folder: PathBuf,
}

/// What an entry is made from.
#[derive(Clone, Default)]
pub struct Key(Sha256);

impl Key {
    pub fn with(mut self, part: impl AsRef<[u8]>) -> Key {
        self.0.update(part.as_ref().len().to_le_bytes());
        self.0.update(part);
        self
    }

    pub fn with_value(mut self, value: &impl Hash) -> Key {
        value.hash(&mut self);
        self
    }

    pub fn name(&self) -> String {
        self.0.clone().finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// Adds the identity of a program, which changes whenever it is installed again.
    pub fn with_tool(self, path: &Path) -> io::Result<Key> {
        let file = fs::metadata(path)?;
        Ok(self.with(format!("{} {} {:?}", path.display(), file.len(), file.modified()?)))
    }
}

impl Hasher for Key {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.clone().finalize().iter().take(8).fold(0, |hash, &byte| hash << 8 | u64::from(byte))
    }
}

impl Cache {
    /// `$WHET_CACHE`, or else `whet` in the user's cache folder.
    pub fn root() -> io::Result<PathBuf> {
        let users = || path_variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
        std::path::absolute(
            path_variable("WHET_CACHE").or_else(|| Some(users()?.join("whet"))).ok_or(io::ErrorKind::NotFound)?,
        )
    }

    pub fn open() -> io::Result<Cache> {
        // A folder of its own, so that trimming never removes a file that whet did not write.
        let folder = Cache::root()?.join("compiled");
        fs::create_dir_all(&folder)?;
        Ok(Cache { folder })
    }

    /// A new folder from which files can be [`insert`](Self::insert)ed.
    pub fn scratch(&self) -> io::Result<Scratch> {
        Scratch::among(&self.folder.with_file_name("unfinished"))
    }

    /// Waits until no other run holds a lock of this name, where the file system has locks.
    pub fn lock(&self, name: &str) -> Option<File> {
        File::create(self.folder.with_file_name(format!("{name}.lock"))).ok().filter(|file| file.lock().is_ok())
    }

    /// The entry, if it is there and whole.
    pub fn find(&self, key: &Key) -> Option<PathBuf> {
        self.read(key).map(|_| self.path(key))
    }

    /// Its contents, without the hash.
    pub fn read(&self, key: &Key) -> Option<Vec<u8>> {
        let path = self.path(key);
        let mut bytes = fs::read(&path).ok()?;
        let seal = bytes.split_off(bytes.len().checked_sub(Sha256::output_size())?);
        Cache::note_use(&path);
        (Sha256::digest(&bytes)[..] == seal).then_some(bytes)
    }

    pub fn write(&self, key: &Key, contents: &[u8]) -> io::Result<()> {
        let scratch = self.scratch()?;
        let file = scratch.path().join("entry");
        fs::write(&file, contents)?;
        self.trim();
        self.insert(key, &file).map(drop)
    }

    /// Moves a file into the cache.
    pub fn insert(&self, key: &Key, file: &Path) -> io::Result<PathBuf> {
        File::options().append(true).open(file)?.write_all(&Sha256::digest(fs::read(file)?))?;
        let path = self.path(key);
        fs::rename(file, &path)?;
        Ok(path)
    }

    /// Makes room.
    pub fn trim(&self) {
        Cache::evict(&self.folder, MAX_BYTES, Metadata::len);
    }

    pub fn note_use(entry: &Path) {
        // A cache that cannot be written to still serves.
        let _ = File::open(entry).and_then(|file| file.set_modified(SystemTime::now()));
    }

    /// Keeps the entries of a folder that were used last, up to a total weight. Another run may be doing the same, so
    /// failures are ignored.
    pub fn evict(folder: &Path, most: u64, weight: fn(&Metadata) -> u64) {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let mut entries: Vec<_> = entries.filter_map(|entry| Some((entry.metadata().ok()?, entry.path()))).collect();
        entries.sort_by_key(|(entry, _)| cmp::Reverse(entry.modified().ok()));
        let mut total = 0;
        for (entry, path) in entries {
            total += weight(&entry);
            if total > most {
                let _ = if entry.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
            }
        }
    }

    fn path(&self, key: &Key) -> PathBuf {
        self.folder.join(key.name())
    }
}
