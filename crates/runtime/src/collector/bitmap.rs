//! Bit sets in reserved memory, which cost only the pages that they use.

use core::ops::Range;
use core::sync::atomic::AtomicU64;
use core::sync::atomic::Ordering::Relaxed;

use crate::os;

const BITS: usize = u64::BITS as usize;

pub struct Bitmap {
    words: &'static mut [AtomicU64],
}

impl Bitmap {
    pub fn reserve(bits: usize) -> Option<Self> {
        // SAFETY: zero is an `AtomicU64`.
        Some(Self { words: unsafe { os::reserve_slice(bits.div_ceil(BITS))? } })
    }

    #[inline]
    pub fn get(&self, bit: usize) -> bool {
        self.words[bit / BITS].load(Relaxed) >> (bit % BITS) & 1 != 0
    }

    /// Sets a bit, and says whether it was clear. If other threads are setting bits too, it `is_shared`.
    #[inline(always)]
    pub fn insert(&self, bit: usize, is_shared: bool) -> bool {
        let (word, mask) = (&self.words[bit / BITS], 1 << (bit % BITS));
        let before = word.load(Relaxed);
        if is_shared {
            return before & mask == 0 && word.fetch_or(mask, Relaxed) & mask == 0;
        }
        word.store(before | mask, Relaxed);
        before & mask == 0
    }

    pub fn remove(&mut self, bit: usize) {
        *self.words[bit / BITS].get_mut() &= !(1 << (bit % BITS));
    }

    /// The first bit in `range` that equals `value`, or else the end of the range.
    #[inline]
    pub fn find(&self, value: bool, range: Range<usize>) -> usize {
        let invert = if value { 0 } else { u64::MAX };
        let mut bit = range.start;
        while bit < range.end {
            let ahead = (self.words[bit / BITS].load(Relaxed) ^ invert) >> (bit % BITS);
            if ahead != 0 {
                return range.end.min(bit + ahead.trailing_zeros() as usize);
            }
            bit = (bit / BITS + 1) * BITS;
        }
        range.end
    }

    /// Counts the set bits in a range of whole words.
    pub fn count(&mut self, range: Range<usize>) -> usize {
        self.words[range.start / BITS..range.end / BITS]
            .iter_mut()
            .map(|word| word.get_mut().count_ones() as usize)
            .sum()
    }

    /// Clears a range of whole words.
    pub fn clear(&mut self, range: Range<usize>) {
        self.words[range.start / BITS..range.end / BITS].fill_with(AtomicU64::default);
    }
}
