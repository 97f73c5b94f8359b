//! The slow path of allocation: finds zeroed memory, and never collects.

use core::ops::Range;

use whet_abi::{Cursor, WORD};

use super::size_class::SizeClass;
use super::space::{BLOCK_SIZE, BlockId, Contents};
use super::{Collection, Cursors, Heap};

impl Heap {
    /// A zeroed cell of `size` bytes from the cursor for that size, unless it is spent.
    #[inline]
    pub fn bump(&mut self, thread: &mut Cursors, size: usize) -> Option<usize> {
        let class = SizeClass::of(size)?;
        self.cursor(thread, class).bump(class.size())
    }

    /// The collection that should precede a [`refill`](Self::refill) for `size` bytes, if any.
    pub fn collection_due(&mut self, size: usize) -> Option<Collection> {
        self.budget.due(self.young_bytes, size)
    }

    /// A zeroed cell of `size` bytes, after [`bump`](Self::bump) has failed. `None` means that the heap is full.
    pub fn refill(&mut self, thread: &mut Cursors, size: usize) -> Option<usize> {
        let Some(class) = SizeClass::of(size) else { return self.allocate_large(size) };
        let run = self.next_run(class)?;
        self.young_bytes += run.len();
        *self.cursor(thread, class) = Cursor { next: run.start + class.size(), limit: run.end };
        Some(run.start)
    }

    #[inline]
    fn cursor<'a>(&'a mut self, thread: &'a mut Cursors, class: SizeClass) -> &'a mut Cursor {
        thread.get_mut(class.size() / WORD as usize).unwrap_or(&mut self.classes[class.index()].cursor)
    }

    /// The next run of free cells, zeroed.
    fn next_run(&mut self, class: SizeClass) -> Option<Range<usize>> {
        loop {
            if let Some(id) = self.classes[class.index()].current
                && let Some(mut run) = self.space.next_gap(id, class, self.space[id].frontier as usize)
            {
                if self.budget.is_stressed() {
                    run.end = run.start + class.size();
                }
                self.space[id].frontier = (run.end - self.space.address(id)) as u32;
                self.space.zero(id, run.clone());
                return Some(run);
            }
            let id = match self.classes[class.index()].recyclable.pop(&self.space) {
                Some(id) => id,
                None => self.space.take(1, Contents::Cells(class))?,
            };
            self.young.push(&mut self.space, id);
            self.classes[class.index()].current = Some(id);
        }
    }

    fn allocate_large(&mut self, size: usize) -> Option<usize> {
        let blocks = u32::try_from(size.div_ceil(BLOCK_SIZE)).ok()?;
        let first = self.space.take(blocks, Contents::Large { blocks })?;
        let start = self.space.address(first);
        for id in (first.0..first.0 + blocks).map(BlockId) {
            let address = self.space.address(id);
            self.space.zero(id, address..(address + BLOCK_SIZE).min(start + size));
        }
        self.young.push(&mut self.space, first);
        self.young_bytes += blocks as usize * BLOCK_SIZE;
        Some(start)
    }
}
