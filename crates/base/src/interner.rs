//! Numbers values densely, for many threads at once.
//!
//! Invariant: finding a value that is there takes no lock and writes nothing, so threads do not fight over cache lines.
//! The phases look up a type or a name some thirty times for each that they add.

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, OnceLock, PoisonError};

use rustc_hash::FxBuildHasher;

/// Each table is four times as long as the one before, which stays for those who are still reading it.
const FIRST_TABLE_BITS: usize = 8;
const TABLES: usize = 13;

/// A place is empty, or has 32 bits of a value's hash above one more than its number. Collisions take the next place.
type Table = Box<[AtomicU64]>;

pub struct Interner<T> {
    values: boxcar::Vec<T>,
    tables: [OnceLock<Table>; TABLES],
    latest: AtomicUsize,
    adding: Mutex<()>,
}

impl<T> Interner<T> {
    pub const fn new() -> Self {
        let tables = [const { OnceLock::new() }; TABLES];
        Interner { values: boxcar::Vec::new(), tables, latest: AtomicUsize::new(0), adding: Mutex::new(()) }
    }

    /// The number of the value that has this key. `make` gives it if there is none, and must add no other.
    #[inline]
    pub fn intern<K: Hash + ?Sized>(&self, key: &K, has_key: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> u32 {
        let hash = FxBuildHasher.hash_one(key) as u32;
        self.find(hash, &has_key).unwrap_or_else(|| self.add(hash, &has_key, make))
    }

    fn table(&self, level: usize) -> &Table {
        self.tables[level].get_or_init(|| (0..1 << (FIRST_TABLE_BITS + 2 * level)).map(|_| 0.into()).collect())
    }

    #[inline]
    fn find(&self, hash: u32, has_key: &impl Fn(&T) -> bool) -> Option<u32> {
        let entries = places(self.table(self.latest.load(Acquire)), hash).map(|place| place.load(Acquire));
        let similar = entries.take_while(|&entry| entry != 0).filter(|entry| (entry >> 32) as u32 == hash);
        similar.map(|entry| entry as u32 - 1).find(|&number| has_key(&self[number]))
    }

    #[cold]
    fn add(&self, hash: u32, has_key: &impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> u32 {
        let _adding = self.adding.lock().unwrap_or_else(PoisonError::into_inner);
        self.find(hash, has_key).unwrap_or_else(|| {
            let number = self.values.push(make());
            self.enter(u64::from(hash) << 32 | (number as u64 + 1), number);
            number as u32
        })
    }

    /// Keeps the latest table less than half full.
    fn enter(&self, entry: u64, earlier: usize) {
        let level = self.latest.load(Acquire);
        let table = self.table(level);
        insert(table, entry);
        if 2 * earlier >= table.len() {
            let (entries, longer) = (table.iter().map(|place| place.load(Acquire)), self.table(level + 1));
            entries.filter(|&entry| entry != 0).for_each(|entry| insert(longer, entry));
            self.latest.store(level + 1, Release);
        }
    }
}

#[inline]
fn places(table: &Table, hash: u32) -> impl Iterator<Item = &AtomicU64> {
    (hash as usize..).map(|at| &table[at & (table.len() - 1)])
}

fn insert(table: &Table, entry: u64) {
    let empty = places(table, (entry >> 32) as u32).find(|place| place.load(Acquire) == 0);
    empty.expect("the table has room").store(entry, Release);
}

impl<T> std::ops::Index<u32> for Interner<T> {
    type Output = T;

    #[inline]
    fn index(&self, number: u32) -> &T {
        &self.values[number as usize]
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Interner::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_agree_on_dense_numbers_while_the_tables_grow() {
        const COUNT: u32 = 20_000;
        let interner = Interner::new();
        let intern = |key: u32| interner.intern(&key, |&value| value == key, || key);
        let [upward, downward] = std::thread::scope(|scope| {
            let keys =
                [false, true].map(|is_reversed| (0..COUNT).map(move |n| if is_reversed { COUNT - 1 - n } else { n }));
            keys.map(|keys| scope.spawn(|| keys.map(intern).collect::<Vec<_>>())).map(|thread| thread.join().unwrap())
        });
        assert!(upward.iter().eq(downward.iter().rev()));
        assert!((0..COUNT).all(|key| upward[key as usize] < COUNT && interner[upward[key as usize]] == key));
    }

    #[test]
    fn values_with_one_hash_stay_apart() {
        let interner = Interner::new();
        let intern = |text: &'static str| interner.intern(&(), |&value| value == text, || text);
        assert_eq!(["a", "b", "a", "c", "b"].map(intern), [0, 1, 0, 2, 1]);
    }
}
