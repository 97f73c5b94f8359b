//! A non-moving collector, generational through sticky marks.
//!
//! An object is *old* once its mark is set. A minor collection leaves marks as they are, so it traces only young
//! objects, from the roots and from old objects under dirty cards. A full collection clears the marks first. Nothing
//! is swept: the allocator hands out the gaps between marks.
//!
//! Invariant: an unmarked cell holds an object only if it lies below its span's frontier and its header is not zero.
//! Words from stacks are believed only if they point into such a cell or a marked one.

mod allocator;
mod bitmap;
mod budget;
mod crew;
mod limit;
mod marker;
mod size_class;
mod space;
#[cfg(test)]
mod tests;
mod weak;

use core::ops::Range;

use whet_abi::{Cursor, ThreadState};

pub use self::budget::Collection;
pub use self::limit::RESERVE;

use self::budget::Budget;
use self::marker::Marker;
use self::size_class::SizeClass;
use self::space::{BlockId, Space, SpanList};
use self::weak::{Finalizers, WeakHandles};

/// What fills dead cells under stress. As an address it is not canonical, so any use of it faults.
const POISON: u8 = 0xDB;

/// The cursors of one thread.
pub type Cursors = [Cursor; ThreadState::CURSOR_COUNT];

pub struct Heap {
    space: Space,
    marker: Marker,
    pub weak_handles: WeakHandles,
    pub finalizers: Finalizers,
    budget: Budget,
    classes: [ClassState; SizeClass::COUNT],
    /// The spans that may hold young objects.
    young: SpanList,
    /// The bytes in marked cells.
    old_bytes: usize,
    /// The bytes given to cursors and large objects since the last collection.
    young_bytes: usize,
    /// The bytes allocated before the last collection.
    earlier_bytes: u64,
    collections: u32,
}

#[derive(Clone, Copy)]
struct ClassState {
    /// The span whose gaps are being handed out.
    current: Option<BlockId>,
    /// Spans with old objects and room for more.
    recyclable: SpanList,
    /// Used for cells too large for a thread's own cursors.
    cursor: Cursor,
}

impl ClassState {
    const EMPTY: Self = Self { current: None, recyclable: SpanList::EMPTY, cursor: Cursor::EMPTY };
}

impl Heap {
    /// A heap whose write barrier marks `cards`. Under `stress`, it collects after that many allocations.
    ///
    /// # Safety
    /// `cards` must be a card table that outlives the heap.
    pub unsafe fn new(cards: *mut u8, stress: Option<usize>) -> Option<Self> {
        let space = Space::reserve()?;
        Some(Self {
            marker: Marker::new(&space, cards)?,
            space,
            weak_handles: WeakHandles::default(),
            finalizers: Finalizers::default(),
            budget: Budget::new(stress),
            classes: [ClassState::EMPTY; SizeClass::COUNT],
            young: SpanList::EMPTY,
            old_bytes: 0,
            young_bytes: 0,
            earlier_bytes: 0,
            collections: 0,
        })
    }

    /// Takes back what is left of a thread's cursors. Every thread must be retired before a collection.
    pub fn retire(&mut self, thread: &mut Cursors) {
        self.young_bytes -= unused_bytes(&*thread);
        thread.fill(Cursor::EMPTY);
    }

    /// Says whether an object's finalizer is to run once it is dead. `None` means that there is no memory.
    pub fn set_finalizable(&mut self, object: usize, finalizable: bool) -> Option<()> {
        self.finalizers.set_wanted(&self.space, object, finalizable)
    }

    /// Frees what the words in `roots` do not reach.
    ///
    /// # Safety
    /// The ranges must be readable and word-aligned, and every object must agree with its descriptor.
    pub unsafe fn collect(&mut self, kind: Collection, roots: impl Iterator<Item = Range<usize>>) {
        let mut root_bytes = 0;
        let roots = roots.chain([self.finalizers.roots()]).inspect(|range| root_bytes += range.len());
        // SAFETY: as the caller promises.
        unsafe { self.marker.mark(&mut self.space, kind, roots) };
        // SAFETY: a dependent has lived as long as its target.
        self.weak_handles.clear_dead(&mut self.space, |space, object| unsafe { self.marker.revive(space, &[object]) });
        let dead = self.finalizers.queue_dead(&self.space, kind);
        // SAFETY: nothing has been freed yet, so these are still objects.
        unsafe { self.marker.revive(&mut self.space, dead) };

        let old_before = self.old_bytes;
        for class in &mut self.classes {
            let recyclable = if kind == Collection::Minor { class.recyclable } else { SpanList::EMPTY };
            self.young_bytes -= class.cursor.limit - class.cursor.next;
            *class = ClassState { recyclable, ..ClassState::EMPTY };
        }
        let mut young = core::mem::replace(&mut self.young, SpanList::EMPTY);
        match kind {
            Collection::Minor => {
                while let Some(span) = young.pop(&self.space) {
                    self.classify(span);
                }
            }
            // Downwards, so that the lowest spans are recycled first and the highest can drain.
            Collection::Full => {
                for block in self.space.blocks().rev() {
                    if self.space.span_of(block) == Some(block) {
                        self.classify(block);
                    }
                }
            }
        }

        self.budget.record(kind, self.young_bytes, old_before, self.old_bytes, root_bytes);
        if kind == Collection::Full {
            self.space.release_beyond(self.budget.headroom(self.old_bytes));
        }
        self.earlier_bytes += core::mem::take(&mut self.young_bytes) as u64;
        self.collections += 1;
    }

    /// Counts what survived in a span, and frees it or offers it for recycling.
    fn classify(&mut self, id: BlockId) {
        let live_bytes = self.space.count_marks(id) * self.space[id].cell_size;
        let span = &mut self.space[id];
        self.old_bytes = self.old_bytes + live_bytes - span.old_bytes;
        span.old_bytes = live_bytes;
        span.frontier = span.cells.start;
        let (cells, class) = (span.cells.clone(), SizeClass::of(span.cell_size));

        let mut from = cells.start;
        while self.budget.is_stressed()
            && let Some(gap) = self.space.next_gap(id, from)
        {
            from = gap.end;
            // SAFETY: a gap holds no live object.
            unsafe { core::ptr::write_bytes(gap.start as *mut u8, POISON, gap.len()) }
        }

        if live_bytes == 0 {
            self.space.free(id);
        } else if let Some(class) = class
            // The last few cells of a span cost more to find than they are worth.
            && cells.len() - live_bytes >= cells.len() / 8
        {
            self.classes[class.index()].recyclable.push(&mut self.space, id);
        }
    }

    /// The bytes in objects that have not been found dead.
    pub fn used_bytes(&self, thread: &Cursors) -> u64 {
        (self.old_bytes + self.allocated_since_collection(thread)) as u64
    }

    /// The bytes in all objects ever allocated.
    pub fn allocated_bytes(&self, thread: &Cursors) -> u64 {
        self.earlier_bytes + self.allocated_since_collection(thread) as u64
    }

    pub fn collections(&self) -> u32 {
        self.collections
    }

    fn allocated_since_collection(&self, thread: &Cursors) -> usize {
        self.young_bytes - unused_bytes(thread.iter().chain(self.classes.iter().map(|class| &class.cursor)))
    }
}

fn unused_bytes<'a>(cursors: impl IntoIterator<Item = &'a Cursor>) -> usize {
    cursors.into_iter().map(|cursor| cursor.limit - cursor.next).sum()
}
