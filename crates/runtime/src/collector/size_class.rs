//! The sizes of cell that a span of blocks can be divided into.

use whet_abi::WORD;
use whet_abi::object::{ARRAY_ELEMENTS, MAX_INLINE_SIZE};

use super::space::{BLOCK_SIZE, CACHE_LINE};

/// Every size that compiled code allocates inline is a class of its own, numbered by its words.
const EXACT_CLASSES: usize = (MAX_INLINE_SIZE / WORD) as usize + 1;
/// Above those, this many classes share each doubling of size.
const STEPS: usize = 4;
const DOUBLINGS: usize = 7;
/// A span has room for at least this many cells, which bounds the share of it that is left over.
const MIN_CELLS: usize = 8;

/// Each larger class fits an array whose elements take a round number of bytes. That also keeps it from being a round
/// number itself, which would put the rows of a matrix in the same few cache sets.
static SIZES: [u16; SizeClass::COUNT] = {
    let mut sizes = [0; SizeClass::COUNT];
    let mut class = 0;
    while class < SizeClass::COUNT {
        sizes[class] = match class.checked_sub(EXACT_CLASSES) {
            None => class * WORD as usize,
            Some(step) => {
                let round = ((MAX_INLINE_SIZE as usize / STEPS) << (step / STEPS)) * (STEPS + step % STEPS);
                round + if round < 16 * CACHE_LINE { ARRAY_ELEMENTS as usize } else { CACHE_LINE }
            }
        } as u16;
        class += 1;
    }
    sizes
};

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct SizeClass(u8);

impl SizeClass {
    pub const COUNT: usize = EXACT_CLASSES + STEPS * DOUBLINGS + 1;

    /// The smallest class that holds `size` bytes, a multiple of the word size. A larger object takes a span to itself.
    #[inline]
    pub fn of(size: usize) -> Option<Self> {
        let class = match size / WORD as usize {
            words @ ..EXACT_CLASSES => words,
            _ => SIZES.partition_point(|&class| usize::from(class) < size),
        };
        (class < Self::COUNT).then_some(Self(class as u8))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn size(self) -> usize {
        SIZES[self.index()].into()
    }

    /// How many cells one span has.
    pub fn cells(self) -> usize {
        (self.size() * MIN_CELLS).next_multiple_of(BLOCK_SIZE) / self.size()
    }
}
