//! The sizes of cell that a block can be divided into.

use whet_abi::WORD;
use whet_abi::object::MAX_INLINE_SIZE;

use super::space::BLOCK_SIZE;

/// The largest cell. Anything larger takes whole blocks.
const MAX_SIZE: usize = BLOCK_SIZE / 2;
/// Every size that compiled code allocates inline is a class of its own, numbered by its words.
const EXACT_CLASSES: usize = (MAX_INLINE_SIZE / WORD) as usize + 1;
/// The larger classes, each by its cells to a block, so that no block has a useless remainder.
const CELLS: [usize; 21] = [56, 48, 42, 36, 32, 28, 24, 21, 18, 16, 14, 12, 10, 9, 8, 7, 6, 5, 4, 3, 2];

static SIZES: [u16; SizeClass::COUNT] = {
    let mut sizes = [0; SizeClass::COUNT];
    let mut class = 0;
    while class < SizeClass::COUNT {
        let words =
            if class < EXACT_CLASSES { class } else { BLOCK_SIZE / WORD as usize / CELLS[class - EXACT_CLASSES] };
        sizes[class] = words as u16 * WORD as u16;
        class += 1;
    }
    sizes
};

static CLASS_BY_WORDS: [u8; MAX_SIZE / WORD as usize + 1] = {
    let mut classes = [0; MAX_SIZE / WORD as usize + 1];
    let (mut words, mut class) = (0, 0);
    while words < classes.len() {
        if words * WORD as usize > SIZES[class] as usize {
            class += 1;
        }
        classes[words] = class as u8;
        words += 1;
    }
    classes
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SizeClass(u8);

impl SizeClass {
    pub const COUNT: usize = EXACT_CLASSES + CELLS.len();

    /// The smallest class that holds `size` bytes, a multiple of the word size.
    #[inline]
    pub fn of(size: usize) -> Option<Self> {
        CLASS_BY_WORDS.get(size / WORD as usize).map(|&class| Self(class))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn size(self) -> usize {
        SIZES[self.index()].into()
    }

    pub fn cells(self) -> usize {
        (BLOCK_SIZE as u32 / self.size() as u32) as usize
    }
}
