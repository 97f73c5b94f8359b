//! Numbers keys densely, and keeps a value for each that is computed on demand.

use std::hash::Hash;
use std::sync::OnceLock;

use whet_base::Interner;

pub struct Table<K, V = ()> {
    entries: Interner<(K, OnceLock<V>)>,
}

impl<K: Clone + Eq + Hash, V> Table<K, V> {
    pub fn intern(&self, key: K) -> u32 {
        self.entries.intern(&key, |entry| entry.0 == key, || (key.clone(), OnceLock::new()))
    }

    pub fn key(&self, index: u32) -> &K {
        &self.entries[index].0
    }

    /// `compute` runs under no lock, since it may need other entries or the symbols' own lock.
    pub fn value(&self, index: u32, compute: impl FnOnce(&K) -> V) -> &V {
        let (key, cell) = &self.entries[index];
        cell.get().unwrap_or_else(|| {
            let value = compute(key);
            cell.get_or_init(|| value)
        })
    }
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Table { entries: Interner::new() }
    }
}
