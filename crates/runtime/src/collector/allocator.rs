//! The slow path of allocation: finds zeroed memory, and never collects.

use core::ops::Range;

use whet_abi::{Cursor, WORD};

use super::size_class::SizeClass;
use super::space::{BLOCK_SIZE, BlockId};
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

    pub fn has_room(&mut self, size: usize, uses_reserve: bool) -> bool {
        self.space.find_room(size.div_ceil(BLOCK_SIZE), uses_reserve).is_some()
    }

    /// A zeroed cell of `size` bytes, after [`bump`](Self::bump) has failed. `None` means that the heap is full.
    pub fn refill(&mut self, thread: &mut Cursors, size: usize, uses_reserve: bool) -> Option<usize> {
        let Some(class) = SizeClass::of(size) else { return self.allocate_large(size, uses_reserve) };
        let run = self.next_run(class, uses_reserve)?;
        *self.cursor(thread, class) = Cursor { next: run.start + class.size(), limit: run.end };
        Some(run.start)
    }

    #[inline]
    fn cursor<'a>(&'a mut self, thread: &'a mut Cursors, class: SizeClass) -> &'a mut Cursor {
        thread.get_mut(class.size() / WORD as usize).unwrap_or(&mut self.classes[class.index()].cursor)
    }

    /// The next run of free cells, zeroed.
    fn next_run(&mut self, class: SizeClass, uses_reserve: bool) -> Option<Range<usize>> {
        loop {
            if let Some(span) = self.classes[class.index()].current
                && let Some(gap) = self.space.next_gap(span, self.space[span].frontier)
            {
                // About a block at a time, so that the memory is still in the cache when it is used.
                let cells = if self.budget.is_stressed() { 1 } else { (BLOCK_SIZE / class.size()).max(1) };
                return Some(self.hand_out(span, gap.start..gap.end.min(gap.start + cells * class.size())));
            }
            let span = match self.classes[class.index()].recyclable.pop(&self.space) {
                Some(span) => span,
                None => self.space.take(class.size(), class.cells(), uses_reserve)?,
            };
            self.young.push(&mut self.space, span);
            self.classes[class.index()].current = Some(span);
        }
    }

    fn allocate_large(&mut self, size: usize, uses_reserve: bool) -> Option<usize> {
        let span = self.space.take(size, 1, uses_reserve)?;
        self.young.push(&mut self.space, span);
        Some(self.hand_out(span, self.space[span].cells.clone()).start)
    }

    fn hand_out(&mut self, span: BlockId, cells: Range<usize>) -> Range<usize> {
        self.space[span].frontier = cells.end;
        self.space.zero(span, cells.clone());
        self.young_bytes += cells.len();
        cells
    }
}
