//! Numbers keys densely, and keeps a value for each that is computed on demand.

use std::hash::Hash;
use std::sync::OnceLock;

use dashmap::DashMap;
use whet_base::FxBuildHasher;

pub struct Table<K, V = ()> {
    indices: DashMap<K, u32, FxBuildHasher>,
    entries: boxcar::Vec<(K, OnceLock<V>)>,
}

impl<K: Clone + Eq + Hash, V> Table<K, V> {
    pub fn intern(&self, key: K) -> u32 {
        if let Some(index) = self.indices.get(&key) {
            return *index;
        }
        *self.indices.entry(key.clone()).or_insert_with(|| self.entries.push((key, OnceLock::new())) as u32)
    }

    pub fn key(&self, index: u32) -> &K {
        &self.entries[index as usize].0
    }

    /// `compute` runs under no lock, since it may need other entries or the symbols' own lock.
    pub fn value(&self, index: u32, compute: impl FnOnce(&K) -> V) -> &V {
        let (key, cell) = &self.entries[index as usize];
        cell.get().unwrap_or_else(|| {
            let value = compute(key);
            cell.get_or_init(|| value)
        })
    }
}

impl<K: Eq + Hash, V> Default for Table<K, V> {
    fn default() -> Self {
        Table { indices: DashMap::default(), entries: boxcar::Vec::new() }
    }
}
