//! The write barrier: an unconditional card mark.
//!
//! After storing a reference at `slot`, and before the next call, compiled code does
//!
//! ```text
//! whet_cards[(slot >> CARD_SHIFT) & CARD_MASK] = DIRTY
//! ```
//!
//! The slot may be anywhere: the mask folds every address into the table, and a card marked in vain is harmless. No
//! mark is needed for a stack slot or a static, for a value that is null or outside the heap, or for an object
//! allocated since the last instruction that may collect.

/// Each card stands for `1 << CARD_SHIFT` bytes.
pub const CARD_SHIFT: u32 = 9;
/// The bytes in the card table. The card of an address depends on its low 32 bits alone.
pub const CARD_COUNT: usize = 1 << (32 - CARD_SHIFT);
pub const CARD_MASK: usize = CARD_COUNT - 1;
pub const DIRTY: u8 = 1;

/// The index of the card that stands for `address`.
pub const fn card(address: usize) -> usize {
    (address >> CARD_SHIFT) & CARD_MASK
}
