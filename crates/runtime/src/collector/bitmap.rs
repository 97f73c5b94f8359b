//! Bit sets in reserved memory, which cost only the pages that they use.

use core::ops::Range;

use crate::os;

const BITS: usize = u64::BITS as usize;

pub struct Bitmap {
    words: &'static mut [u64],
}

impl Bitmap {
    pub fn reserve(bits: usize) -> Option<Self> {
        // SAFETY: zero is a `u64`.
        Some(Self { words: unsafe { os::reserve_slice(bits.div_ceil(BITS))? } })
    }

    #[inline]
    pub fn get(&self, bit: usize) -> bool {
        self.words[bit / BITS] >> (bit % BITS) & 1 != 0
    }

    /// Sets a bit, and says whether it was clear.
    #[inline]
    pub fn insert(&mut self, bit: usize) -> bool {
        let (word, mask) = (&mut self.words[bit / BITS], 1 << (bit % BITS));
        let was_clear = *word & mask == 0;
        *word |= mask;
        was_clear
    }

    pub fn remove(&mut self, bit: usize) {
        self.words[bit / BITS] &= !(1 << (bit % BITS));
    }

    /// The first bit in `range` that equals `value`, or else the end of the range.
    #[inline]
    pub fn find(&self, value: bool, range: Range<usize>) -> usize {
        let invert = if value { 0 } else { u64::MAX };
        let mut bit = range.start;
        while bit < range.end {
            let ahead = (self.words[bit / BITS] ^ invert) >> (bit % BITS);
            if ahead != 0 {
                return range.end.min(bit + ahead.trailing_zeros() as usize);
            }
            bit = (bit / BITS + 1) * BITS;
        }
        range.end
    }

    /// Counts the set bits in a range of whole words.
    pub fn count(&self, range: Range<usize>) -> usize {
        self.words[range.start / BITS..range.end / BITS].iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Clears a range of whole words.
    pub fn clear(&mut self, range: Range<usize>) {
        self.words[range.start / BITS..range.end / BITS].fill(0);
    }
}
