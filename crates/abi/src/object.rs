//! Where things are inside an object, in bytes from its start.
//!
//! ```text
//! class, box         | descriptor | fields…
//! string             | descriptor | length | chars… NUL
//! array              | descriptor | length, padding | elements…
//! rectangular array  | descriptor | length, padding | (length, lower bound)… | elements…
//! ```

use crate::WORD;

/// The address of the object's [`Descriptor`](crate::Descriptor).
pub const HEADER: u32 = 0;
/// The first field of a class, or the value in a box.
pub const FIELDS: u32 = 8;
/// The `i32` count of a string's characters, or of all an array's elements.
pub const LENGTH: u32 = 8;
/// The first character of a string.
pub const STRING_CHARS: u32 = 12;
/// The size of the empty string, which ends in a NUL as every string does.
pub const STRING_BASE_SIZE: u32 = STRING_CHARS + 2;
/// The first element of a one-dimensional array.
pub const ARRAY_ELEMENTS: u32 = 16;

/// The smallest cell in the heap.
pub const MIN_SIZE: u32 = 16;
/// The largest cell that compiled code can allocate from a [`Cursor`](crate::Cursor).
pub const MAX_INLINE_SIZE: u32 = 256;

/// The `i32` length of one dimension of a rectangular array.
pub const fn dimension_length(dimension: u32) -> u32 {
    ARRAY_ELEMENTS + dimension * 8
}

/// The `i32` lower bound of one dimension of a rectangular array.
pub const fn dimension_lower_bound(dimension: u32) -> u32 {
    dimension_length(dimension) + 4
}

/// The first element of a rectangular array.
pub const fn rectangular_elements(rank: u32) -> u32 {
    dimension_length(rank)
}

/// The bytes that the allocator must be asked for to hold an object of `size` bytes.
pub const fn cell_size(size: u32) -> u32 {
    if size < MIN_SIZE { MIN_SIZE } else { size.next_multiple_of(WORD) }
}
