//! Hands out memory that is never freed.

use std::alloc::Layout;

const CHUNK_SIZE: usize = 64 << 10;

/// A range of addresses that is handed out from its start.
#[derive(Default)]
pub struct Bump {
    next: usize,
    end: usize,
}

impl Bump {
    pub fn new(start: usize, size: usize) -> Bump {
        Bump { next: start, end: start + size }
    }

    pub fn remaining(&self) -> usize {
        self.end - self.next
    }

    pub fn take(&mut self, size: usize, align: usize) -> Option<usize> {
        let address = self.next.next_multiple_of(align);
        self.next = Some(address + size).filter(|&end| end <= self.end)?;
        Some(address)
    }

    /// Whole zeroed words, at least one, from this range or else from a new one.
    pub(crate) fn zeroed(&mut self, size: usize, align: usize) -> &'static mut [u8] {
        let word = whet_abi::WORD as usize;
        let (size, align) = (size.max(1).next_multiple_of(word), align.max(word));
        let address = self.take(size, align).unwrap_or_else(|| {
            let layout = Layout::from_size_align(size.max(CHUNK_SIZE), align).expect("alignments are powers of two");
            // SAFETY: the size is not zero.
            let start = unsafe { std::alloc::alloc_zeroed(layout) } as usize;
            if start == 0 {
                std::alloc::handle_alloc_error(layout);
            }
            *self = Bump { next: start + size, end: start + layout.size() };
            start
        });
        // SAFETY: the chunk is never freed, and this part of it is handed out once.
        unsafe { std::slice::from_raw_parts_mut(address as *mut u8, size) }
    }
}
