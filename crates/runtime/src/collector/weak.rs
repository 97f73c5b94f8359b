//! References that do not keep objects alive: weak handles, and the list of objects that have finalizers.

use alloc::vec::Vec;
use core::ops::Range;

use whet_abi::WORD;

use super::Collection;
use super::bitmap::Bitmap;
use super::space::Space;

/// Tags an entry that is free, and holds the next free handle.
const FREE: usize = 1;

/// A handle is an index plus one, so that zero is none.
#[derive(Default)]
pub struct WeakHandles {
    entries: Vec<usize>,
    first_free: usize,
    /// For each entry, zero or an object that lives as long as the entry's target. It ends after the last one set.
    dependents: Vec<usize>,
}

#[derive(Default)]
pub struct Finalizers {
    /// The objects to finalize once they are dead, if they are still `wanted`.
    watched: Vec<usize>,
    /// How many of those are old.
    old: usize,
    /// One bit for each word of the heap.
    wanted: Option<Bitmap>,
    /// The dead objects that wait for their finalizers. These are roots.
    queue: Vec<usize>,
}

impl WeakHandles {
    pub fn insert(&mut self, target: usize) -> usize {
        if self.first_free == 0 {
            self.entries.push(target);
            return self.entries.len();
        }
        let handle = self.first_free;
        self.first_free = core::mem::replace(self.target(handle), target) >> 1;
        handle
    }

    pub fn target(&mut self, handle: usize) -> &mut usize {
        &mut self.entries[handle - 1]
    }

    pub fn dependent(&mut self, handle: usize) -> &mut usize {
        self.dependents.resize(self.dependents.len().max(handle), 0);
        &mut self.dependents[handle - 1]
    }

    pub fn remove(&mut self, handle: usize) {
        if let Some(dependent) = self.dependents.get_mut(handle - 1) {
            *dependent = 0;
        }
        *self.target(handle) = core::mem::replace(&mut self.first_free, handle) << 1 | FREE;
    }

    /// Has `revive` mark the dependents of live targets, which may bring further targets to life. Then forgets the
    /// rest.
    pub(super) fn clear_dead(&mut self, space: &mut Space, mut revive: impl FnMut(&mut Space, usize)) {
        let is_dead =
            |space: &Space, entry: usize| entry & FREE == 0 && space.contains(entry) && !space.is_marked(entry);
        let mut has_revived = true;
        while core::mem::take(&mut has_revived) {
            for (&target, &dependent) in self.entries.iter().zip(&self.dependents) {
                if is_dead(space, dependent) && target != 0 && !is_dead(space, target) {
                    revive(space, dependent);
                    has_revived = true;
                }
            }
        }
        self.entries.iter_mut().filter(|entry| is_dead(space, **entry)).for_each(|entry| *entry = 0);
        self.entries.iter().zip(&mut self.dependents).filter(|pair| *pair.0 == 0).for_each(|pair| *pair.1 = 0);
    }
}

impl Finalizers {
    /// `None` means that there is no memory.
    pub(super) fn set_wanted(&mut self, space: &Space, object: usize, wanted: bool) -> Option<()> {
        if !space.contains(object) || !wanted && self.wanted.is_none() {
            return Some(());
        }
        let bits = match &mut self.wanted {
            Some(bits) => bits,
            None => self.wanted.insert(Bitmap::reserve(space.capacity() / WORD as usize)?),
        };
        if !wanted {
            bits.remove(space.word_index(object));
        } else if bits.insert(space.word_index(object), false) {
            self.watched.push(object);
        }
        Some(())
    }

    /// Takes an object whose finalizer is due.
    pub fn next_due(&mut self) -> Option<usize> {
        self.queue.pop()
    }

    pub(super) fn roots(&self) -> Range<usize> {
        self.queue.as_ptr() as usize..self.queue.as_ptr_range().end as usize
    }

    /// Queues the objects that marking did not reach, and returns them, for they must live a while longer.
    pub(super) fn queue_dead(&mut self, space: &Space, kind: Collection) -> &[usize] {
        let Some(wanted) = &mut self.wanted else { return &[] };
        let (queued, mut kept) = (self.queue.len(), if kind == Collection::Minor { self.old } else { 0 });
        let unchecked = kept..self.watched.len();
        for index in unchecked {
            let object = self.watched[index];
            if !wanted.get(space.word_index(object)) {
                continue;
            }
            if space.is_marked(object) {
                self.watched[kept] = object;
                kept += 1;
            } else {
                wanted.remove(space.word_index(object));
                self.queue.push(object);
            }
        }
        self.watched.truncate(kept);
        self.old = kept;
        &self.queue[queued..]
    }
}
