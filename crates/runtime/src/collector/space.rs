//! The heap's address space: one reservation divided into blocks, with their metadata and marks on the side.
//!
//! The lowest free blocks are always taken first, which keeps the memory in use compact and warm.

use core::ops::{Index, IndexMut, Range};

use whet_abi::WORD;

use super::bitmap::Bitmap;
use super::size_class::SizeClass;
use crate::os;

pub const BLOCK_SIZE: usize = 16 << 10;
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
    pub contents: Contents,
    /// The bytes that were marked after the last collection.
    pub old_bytes: usize,
    /// Gaps below this offset have been handed out since the last collection.
    pub frontier: u32,
    next: BlockList,
    /// Whether free memory here may be other than zero.
    stale: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Contents {
    Free = 0,
    Cells(SizeClass),
    /// The start of one object.
    Large {
        blocks: u32,
    },
    LargeTail {
        first: BlockId,
    },
}

/// A stack of blocks, linked through their metadata. A block is on one list at most.
#[derive(Clone, Copy)]
pub struct BlockList {
    top_plus_one: u32,
}

pub struct Space {
    base: usize,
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

    /// Takes the lowest run of `count` free blocks.
    pub fn take(&mut self, count: u32, contents: Contents) -> Option<BlockId> {
        let (count, capacity) = (count as usize, self.blocks.len());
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

        let id = BlockId(first as u32);
        for index in first..first + count {
            self.taken.insert(index);
            self.blocks[index].contents = if index == first { contents } else { Contents::LargeTail { first: id } };
        }
        self.top = self.top.max(first + count);
        Some(id)
    }

    /// Gives back a run of blocks that has no marks.
    pub fn free(&mut self, first: BlockId, count: u32) {
        let first = first.0 as usize;
        for index in first..first + count as usize {
            self.taken.remove(index);
            self.blocks[index].contents = Contents::Free;
            self.blocks[index].stale = true;
        }
        self.lowest_free = self.lowest_free.min(first);
        self.last_search = (0, 0);
    }

    /// Returns free blocks to the system, but for the lowest `keep` bytes of them.
    pub fn release_beyond(&mut self, keep: usize) {
        let is_spare = |block: &Block| block.contents == Contents::Free && block.stale;
        let used = &mut self.blocks[..self.top];
        let mut spare = used.iter().enumerate().filter(|(_, block)| is_spare(block)).skip(keep / BLOCK_SIZE);
        let Some((start, _)) = spare.next() else { return };
        if spare.count() * BLOCK_SIZE < MIN_RELEASE {
            return;
        }
        let mut address = self.base + start * BLOCK_SIZE;
        for run in used[start..].chunk_by_mut(|left, right| is_spare(left) == is_spare(right)) {
            if is_spare(&run[0]) {
                // SAFETY: these blocks are free, and a block is whole pages.
                let released = unsafe { os::release(address, run.len() * BLOCK_SIZE) };
                run.iter_mut().for_each(|block| block.stale = !released);
            }
            address += run.len() * BLOCK_SIZE;
        }
    }

    /// Makes sure that free memory in a block is zero.
    pub fn zero(&mut self, block: BlockId, free: Range<usize>) {
        if self[block].stale || self[block].old_bytes != 0 {
            // SAFETY: the range is inside the block, and holds no object.
            unsafe { core::ptr::write_bytes(free.start as *mut u8, 0, free.len()) }
        }
    }

    /// The first run of unmarked cells in a block, at or after the cell at offset `from`.
    pub fn next_gap(&self, block: BlockId, class: SizeClass, from: usize) -> Option<Range<usize>> {
        let end = self.address(block) + class.cells() * class.size();
        let mut start = self.address(block) + from;
        while start < end && self.is_marked(start) {
            start += class.size();
        }
        (start < end).then(|| start..self.next_marked(start..end))
    }

    /// The start of the cell that `address` points into, and its block.
    pub fn cell_at(&self, address: usize) -> Option<(usize, &Block)> {
        if !self.contains(address) {
            return None;
        }
        let id = BlockId(((address - self.base) / BLOCK_SIZE) as u32);
        match self[id].contents {
            Contents::Free => None,
            Contents::Cells(class) => {
                Some((address - ((address % BLOCK_SIZE) as u32 % class.size() as u32) as usize, &self[id]))
            }
            Contents::Large { .. } => Some((self.address(id), &self[id])),
            Contents::LargeTail { first } => Some((self.address(first), &self[first])),
        }
    }

    /// The object that an arbitrary word points into, if there is one. Meaningless once marks have been cleared.
    pub fn object_at(&self, address: usize) -> Option<usize> {
        let (cell, block) = self.cell_at(address)?;
        let handed_out = !matches!(block.contents, Contents::Cells(_)) || cell % BLOCK_SIZE < block.frontier as usize;
        // SAFETY: a cell that has been handed out is mapped and aligned.
        (self.is_marked(cell) || handed_out && unsafe { *(cell as *const usize) } != 0).then_some(cell)
    }

    #[inline]
    pub fn is_marked(&self, object: usize) -> bool {
        self.marks.get(self.word_index(object))
    }

    /// Marks an object, and says whether it was unmarked.
    #[inline]
    pub fn mark(&mut self, object: usize) -> bool {
        self.marks.insert(self.word_index(object))
    }

    /// The first marked object that starts in `range`, or else the end of the range.
    #[inline]
    pub fn next_marked(&self, range: Range<usize>) -> usize {
        self.base + self.marks.find(true, self.word_index(range.start)..self.word_index(range.end)) * WORD as usize
    }

    pub fn count_marks(&self, block: BlockId) -> usize {
        let first = block.0 as usize * MARKS_PER_BLOCK;
        self.marks.count(first..first + MARKS_PER_BLOCK)
    }

    pub fn clear_marks(&mut self) {
        // Only these have marks, and leaving the rest alone leaves the pages under large arrays untouched.
        for index in (0..self.top).filter(|&index| self.blocks[index].old_bytes != 0) {
            self.marks.clear(index * MARKS_PER_BLOCK..(index + 1) * MARKS_PER_BLOCK);
        }
    }

    #[inline]
    pub fn word_index(&self, address: usize) -> usize {
        (address - self.base) / WORD as usize
    }
}

impl Index<BlockId> for Space {
    type Output = Block;

    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id.0 as usize]
    }
}

impl IndexMut<BlockId> for Space {
    fn index_mut(&mut self, id: BlockId) -> &mut Block {
        &mut self.blocks[id.0 as usize]
    }
}

impl BlockList {
    pub const EMPTY: Self = Self { top_plus_one: 0 };

    pub fn push(&mut self, space: &mut Space, block: BlockId) {
        space[block].next = core::mem::replace(self, Self { top_plus_one: block.0 + 1 });
    }

    pub fn pop(&mut self, space: &Space) -> Option<BlockId> {
        let top = BlockId(self.top_plus_one.checked_sub(1)?);
        *self = space[top].next;
        Some(top)
    }
}
