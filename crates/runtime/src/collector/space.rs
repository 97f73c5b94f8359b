//! The heap's address space: one reservation divided into blocks, with their metadata and marks on the side.
//!
//! A *span* is a run of blocks that holds cells of one size, and is named by its first block. A large object is the
//! only cell of its span. The lowest free blocks are taken first, which keeps the memory in use compact and warm.

use core::ops::{Index, IndexMut, Range};

use whet_abi::WORD;

use super::bitmap::Bitmap;
use super::limit::Limit;
use crate::os;

pub const BLOCK_SIZE: usize = 16 << 10;
pub const CACHE_LINE: usize = 64;
const MAX_CAPACITY: usize = 256 << 30;
const MIN_CAPACITY: usize = 16 << 20;
const HUGE_PAGE: usize = 2 << 20;
/// The start of the heap has ordinary pages, so that a small program never pays for clearing a huge one.
const SMALL_PAGE_PREFIX: usize = 1 << 20;
/// Less spare memory than this is not worth the page faults of getting it back.
const MIN_RELEASE: usize = 32 << 20;
const MARKS_PER_BLOCK: usize = BLOCK_SIZE / WORD as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BlockId(pub u32);

/// All zeros is a free block that has never been used.
pub struct Block {
    /// The first block of the span that this one is part of, unless it is free.
    first: BlockId,
    /// Whether free memory here may be other than zero.
    stale: bool,
    /// Meaningful in the first block of a span.
    span: Span,
}

pub struct Span {
    pub cells: Range<usize>,
    pub cell_size: usize,
    /// The bytes that were marked after the last collection.
    pub old_bytes: usize,
    /// Gaps below this address have been handed out since the last collection.
    pub frontier: usize,
    blocks: u32,
    next: SpanList,
}

/// A stack of spans, linked through their metadata. A span is on one list at most.
#[derive(Clone, Copy)]
pub struct SpanList {
    top_plus_one: u32,
}

pub struct Space {
    base: usize,
    limit: Limit,
    blocks: &'static mut [Block],
    /// No block from this one up has ever been used.
    top: usize,
    taken: Bitmap,
    /// One bit for each word, set at the start of each marked object.
    marks: Bitmap,
    /// No block below this one is free.
    lowest_free: usize,
    /// No run of `.0` free blocks starts below block `.1`.
    last_search: (usize, usize),
}

impl Space {
    /// Reserves as much address space as the process is allowed, within reason.
    pub fn reserve() -> Option<Self> {
        let mut capacity = MAX_CAPACITY.min(os::address_space_limit() / 4) / HUGE_PAGE * HUGE_PAGE;
        let start = loop {
            match os::reserve(capacity + 2 * HUGE_PAGE) {
                Some(start) => break start,
                None if capacity > MIN_CAPACITY => capacity /= 2,
                None => return None,
            }
        };
        let huge_start = (start + SMALL_PAGE_PREFIX).next_multiple_of(HUGE_PAGE);
        os::prefer_huge_pages(huge_start, capacity - SMALL_PAGE_PREFIX);
        let count = capacity / BLOCK_SIZE;
        Some(Self {
            base: huge_start - SMALL_PAGE_PREFIX,
            limit: Limit::new(capacity),
            // SAFETY: all zeros is a `Block`.
            blocks: unsafe { os::reserve_slice(count)? },
            top: 0,
            taken: Bitmap::reserve(count)?,
            marks: Bitmap::reserve(count * MARKS_PER_BLOCK)?,
            lowest_free: 0,
            last_search: (0, 0),
        })
    }

    pub fn capacity(&self) -> usize {
        self.blocks.len() * BLOCK_SIZE
    }

    /// The blocks that have ever been used.
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        (0..self.top as u32).map(BlockId)
    }

    #[inline]
    pub fn address(&self, block: BlockId) -> usize {
        self.base + block.0 as usize * BLOCK_SIZE
    }

    #[inline]
    pub fn contains(&self, address: usize) -> bool {
        address.wrapping_sub(self.base) < self.top * BLOCK_SIZE
    }

    /// The span that a block is part of.
    #[inline]
    pub fn span_of(&self, block: BlockId) -> Option<BlockId> {
        self.taken.get(block.0 as usize).then(|| self.blocks[block.0 as usize].first)
    }

    /// Makes a span of `cells` cells.
    pub fn take(&mut self, cell_size: usize, cells: usize, uses_reserve: bool) -> Option<BlockId> {
        let (bytes, count) = (cell_size * cells, (cell_size * cells).div_ceil(BLOCK_SIZE));
        let first = self.find_room(count, uses_reserve)?;
        let id = BlockId(first as u32);
        for index in first..first + count {
            self.taken.insert(index, false);
            self.blocks[index].first = id;
        }
        self.top = self.top.max(first + count);

        // What the cells leave over staggers them, so that those of different spans fall in different cache sets.
        let colours = (count * BLOCK_SIZE - bytes) / CACHE_LINE + 1;
        let start = self.address(id) + (id.0.wrapping_mul(0x9E37_79B9) >> 16) as usize % colours * CACHE_LINE;
        let (cells, blocks) = (start..start + bytes, count as u32);
        self[id] = Span { cells, cell_size, old_bytes: 0, frontier: start, blocks, next: SpanList::EMPTY };
        Some(id)
    }

    /// The lowest run of `count` free blocks, if both the limit and the system allow its use.
    pub fn find_room(&mut self, count: usize, uses_reserve: bool) -> Option<usize> {
        let first = self.find_free(count)?;
        let (top, end) = (self.top * BLOCK_SIZE, (first + count) * BLOCK_SIZE);
        (self.limit.allows(end, uses_reserve) && (end <= top || os::commit(self.base + top..self.base + end)))
            .then_some(first)
    }

    fn find_free(&mut self, count: usize) -> Option<usize> {
        let capacity = self.blocks.len();
        self.lowest_free = self.taken.find(false, self.lowest_free..capacity);
        let mut first = self.lowest_free;
        if count >= self.last_search.0 {
            first = first.max(self.last_search.1);
        }
        loop {
            first = self.taken.find(false, first..capacity);
            if first + count > capacity {
                return None;
            }
            match self.taken.find(true, first..first + count) {
                end if end == first + count => break,
                obstacle => first = obstacle,
            }
        }
        if count > 1 {
            self.last_search = (count, first);
        }
        Some(first)
    }

    /// Gives back a span that has no marks.
    pub fn free(&mut self, span: BlockId) {
        for index in self.indices(span) {
            self.taken.remove(index);
            self.blocks[index].stale = true;
        }
        self.lowest_free = self.lowest_free.min(span.0 as usize);
        self.last_search = (0, 0);
    }

    /// Returns free blocks to the system, but for the lowest `keep` bytes of them.
    pub fn release_beyond(&mut self, keep: usize) {
        let is_spare = |&index: &usize| self.blocks[index].stale && !self.taken.get(index);
        let mut spare = (0..self.top).filter(is_spare).skip(keep / BLOCK_SIZE);
        let Some(mut start) = spare.next() else { return };
        if spare.count() * BLOCK_SIZE < MIN_RELEASE {
            return;
        }
        while start < self.top {
            let end = self.taken.find(true, start..self.top);
            // SAFETY: these blocks are free, and a block is whole pages.
            if unsafe { os::release(self.base + start * BLOCK_SIZE, (end - start) * BLOCK_SIZE) } {
                self.blocks[start..end].iter_mut().for_each(|block| block.stale = false);
            }
            start = self.taken.find(false, end..self.top);
        }
    }

    /// Makes sure that free cells of a span are zero.
    pub fn zero(&mut self, span: BlockId, mut free: Range<usize>) {
        while !free.is_empty() {
            let end = free.end.min((free.start + 1).next_multiple_of(BLOCK_SIZE));
            if self[span].old_bytes != 0 || self.blocks[(free.start - self.base) / BLOCK_SIZE].stale {
                // SAFETY: the range is inside the span, and holds no object.
                unsafe { core::ptr::write_bytes(free.start as *mut u8, 0, end - free.start) }
            }
            free.start = end;
        }
    }

    /// The first run of unmarked cells in a span, at or after the cell `from`.
    pub fn next_gap(&self, span: BlockId, mut from: usize) -> Option<Range<usize>> {
        let Span { ref cells, cell_size, old_bytes, .. } = self[span];
        while from < cells.end && self.is_marked(from) {
            from += cell_size;
        }
        (from < cells.end).then(|| from..if old_bytes == 0 { cells.end } else { self.next_marked(from..cells.end) })
    }

    /// The start of the cell that `address` points into, and its span.
    pub fn cell_at(&self, address: usize) -> Option<(usize, &Span)> {
        if !self.contains(address) {
            return None;
        }
        let span = &self[self.span_of(BlockId(((address - self.base) / BLOCK_SIZE) as u32))?];
        span.cells.contains(&address).then(|| (address - (address - span.cells.start) % span.cell_size, span))
    }

    /// The object that an arbitrary word points into, if there is one. Meaningless once marks have been cleared.
    pub fn object_at(&self, address: usize) -> Option<usize> {
        let (cell, span) = self.cell_at(address)?;
        // SAFETY: a cell is mapped and aligned.
        (self.is_marked(cell) || cell < span.frontier && unsafe { *(cell as *const usize) } != 0).then_some(cell)
    }

    #[inline]
    pub fn is_marked(&self, object: usize) -> bool {
        self.marks.get(self.word_index(object))
    }

    /// Marks an object, and says whether it was unmarked.
    #[inline(always)]
    pub fn mark(&self, object: usize, is_shared: bool) -> bool {
        self.marks.insert(self.word_index(object), is_shared)
    }

    /// The first marked object that starts in `range`, or else the end of the range.
    #[inline]
    pub fn next_marked(&self, range: Range<usize>) -> usize {
        self.base + self.marks.find(true, self.word_index(range.start)..self.word_index(range.end)) * WORD as usize
    }

    pub fn count_marks(&mut self, span: BlockId) -> usize {
        self.marks.count(self.mark_range(span))
    }

    pub fn clear_marks(&mut self) {
        for block in self.blocks() {
            if self.span_of(block) == Some(block) && self[block].old_bytes != 0 {
                self.marks.clear(self.mark_range(block));
            }
        }
    }

    /// Whole words of marks, up to that of the last cell. The marks under the rest of a large array stay untouched.
    fn mark_range(&self, span: BlockId) -> Range<usize> {
        let last = self.word_index(self[span].cells.end - self[span].cell_size);
        span.0 as usize * MARKS_PER_BLOCK..(last + 1).next_multiple_of(u64::BITS as usize)
    }

    fn indices(&self, span: BlockId) -> Range<usize> {
        span.0 as usize..(span.0 + self[span].blocks) as usize
    }

    #[inline]
    pub fn word_index(&self, address: usize) -> usize {
        (address - self.base) / WORD as usize
    }
}

impl Index<BlockId> for Space {
    type Output = Span;

    fn index(&self, id: BlockId) -> &Span {
        &self.blocks[id.0 as usize].span
    }
}

impl IndexMut<BlockId> for Space {
    fn index_mut(&mut self, id: BlockId) -> &mut Span {
        &mut self.blocks[id.0 as usize].span
    }
}

impl SpanList {
    pub const EMPTY: Self = Self { top_plus_one: 0 };

    pub fn push(&mut self, space: &mut Space, span: BlockId) {
        space[span].next = core::mem::replace(self, Self { top_plus_one: span.0 + 1 });
    }

    pub fn pop(&mut self, space: &Space) -> Option<BlockId> {
        let top = BlockId(self.top_plus_one.checked_sub(1)?);
        *self = space[top].next;
        Some(top)
    }
}
