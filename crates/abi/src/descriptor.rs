//! Type descriptors: how the compiler writes them and how the collector reads them.
//!
//! ```text
//! | fixed part | words for the back end… | the rest of any long reference maps… |
//! ```

use core::mem::offset_of;

use crate::WORD;

/// The bytes that one word of a reference map describes.
const MAP_WORD_SPAN: u32 = u64::BITS * WORD;

/// The facts about a type that its descriptor records.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout<'a> {
    /// The size of an instance without elements, header included. It need not be rounded.
    pub base_size: u32,
    /// Zero, unless the type is an array or a string.
    pub element_size: u32,
    /// The offset of the first element.
    pub elements_offset: u32,
    /// The offsets of the reference fields, from the start of the object.
    pub references: &'a [u32],
    /// The offsets of the references in an element, from the start of the element.
    pub element_references: &'a [u32],
    /// Whether the references may point into the middle of an object, or to memory that is no object.
    pub interior_references: bool,
}

/// The fixed part of a descriptor. A descriptor is a static object, the `System.Type` of the type that it describes.
#[repr(C)]
#[derive(Debug)]
pub struct Descriptor {
    pub header: usize,
    pub base_size: u32,
    pub element_size: u32,
    /// Bit `n` is set if word `n` of the object is a reference.
    pub references: u64,
    /// Bit `n` is set if word `n` of each element is a reference.
    pub element_references: u64,
    pub elements_offset: u16,
    pub flags: u16,
    /// A number of the back end's choosing.
    pub type_number: u32,
}

/// Which words are references: bit `n` of `first`, then of each word of `rest`, stands for one word.
#[derive(Clone, Copy)]
pub struct ReferenceMap<'a> {
    pub first: u64,
    pub rest: &'a [u64],
}

impl Layout<'_> {
    /// The words of this type's descriptor, with `reserved` zero words at [`Descriptor::SIZE`] for the back end to
    /// fill. The first word, the header, is zero too: the back end stores the address of a descriptor there.
    pub fn encode(&self, type_number: u32, reserved: u32) -> impl Iterator<Item = u64> {
        let long = self.references.iter().chain(self.element_references).any(|&offset| offset >= MAP_WORD_SPAN);
        let flag = |flag: u16, set: bool| if set { flag } else { 0 };
        let flags = flag(Descriptor::INTERIOR_REFERENCES, self.interior_references)
            | flag(Descriptor::LONG_MAPS, long)
            | flag(Descriptor::HAS_ELEMENT_REFERENCES, !self.element_references.is_empty());
        let rest = |offsets, size| (1..=if long { rest_length(size) } else { 0 }).map(move |n| map_word(offsets, n));

        // Long maps give up the word of `references` to say where they are, and keep that word at their start.
        let first = map_word(self.references, 0);
        let fixed = [
            0,
            u64::from(self.base_size) | u64::from(self.element_size) << 32,
            if long { u64::from(Descriptor::SIZE + reserved * WORD) } else { first },
            map_word(self.element_references, 0),
            u64::from(self.elements_offset) | u64::from(flags) << 16 | u64::from(type_number) << 32,
        ];
        fixed
            .into_iter()
            .chain((0..reserved).map(|_| 0))
            .chain(long.then_some(first))
            .chain(rest(self.references, self.base_size))
            .chain(rest(self.element_references, self.element_size))
    }
}

fn map_word(offsets: &[u32], index: u32) -> u64 {
    let in_word = offsets.iter().filter(|&&offset| offset / MAP_WORD_SPAN == index);
    in_word.fold(0, |word, offset| word | 1 << (offset % MAP_WORD_SPAN / WORD))
}

/// How many words follow the first in the long map of something of `size` bytes.
fn rest_length(size: u32) -> u32 {
    size.saturating_sub(1) / MAP_WORD_SPAN
}

impl Descriptor {
    /// The size of the fixed part, which is where the back end's words start.
    pub const SIZE: u32 = size_of::<Self>() as u32;
    pub const BASE_SIZE: u32 = offset_of!(Self, base_size) as u32;
    pub const ELEMENT_SIZE: u32 = offset_of!(Self, element_size) as u32;
    /// A `u16`.
    pub const ELEMENTS_OFFSET: u32 = offset_of!(Self, elements_offset) as u32;
    pub const TYPE_NUMBER: u32 = offset_of!(Self, type_number) as u32;

    /// References may point into the middle of an object, or to memory that is no object.
    pub const INTERIOR_REFERENCES: u16 = 1;
    /// A map needs more than one word. `references` is then the offset from the descriptor to the maps.
    pub const LONG_MAPS: u16 = 2;
    pub const HAS_ELEMENT_REFERENCES: u16 = 4;

    /// The reference maps of the object's fields and of each of its elements.
    ///
    /// # Safety
    /// `this` must point to all the words that [`Layout::encode`] gave, and they must outlive `'a`.
    pub unsafe fn reference_maps<'a>(this: *const Self) -> [ReferenceMap<'a>; 2] {
        // SAFETY: the slices are the ones that `encode` appended, by the same arithmetic.
        unsafe {
            let Self { base_size, element_size, references, element_references, flags, .. } = *this;
            if flags & Self::LONG_MAPS == 0 {
                return [references, element_references].map(|first| ReferenceMap { first, rest: &[] });
            }
            let maps = this.byte_add(references as usize).cast::<u64>();
            let fields = core::slice::from_raw_parts(maps.add(1), rest_length(base_size) as usize);
            let elements = core::slice::from_raw_parts(fields.as_ptr_range().end, rest_length(element_size) as usize);
            [ReferenceMap { first: *maps, rest: fields }, ReferenceMap { first: element_references, rest: elements }]
        }
    }
}

impl ReferenceMap<'_> {
    /// Calls `visit` with the offset of each reference, in bytes.
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in core::iter::once(self.first).chain(self.rest.iter().copied()).enumerate() {
            while word != 0 {
                visit(index * MAP_WORD_SPAN as usize + (word.trailing_zeros() * WORD) as usize);
                word &= word - 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::vec::Vec;

    use super::*;

    fn check(layout: Layout) {
        let words: Vec<u64> = layout.encode(77, 3).collect();
        let address = words.as_ptr().cast::<Descriptor>();
        // SAFETY: `words` is a whole descriptor.
        let (descriptor, maps) = unsafe { (&*address, Descriptor::reference_maps(address)) };
        assert_eq!((descriptor.base_size, descriptor.element_size), (layout.base_size, layout.element_size));
        assert_eq!((descriptor.elements_offset.into(), descriptor.type_number), (layout.elements_offset, 77));
        assert_eq!(words[(Descriptor::SIZE / WORD) as usize..][..3], [0; 3]);
        for (map, expected) in maps.into_iter().zip([layout.references, layout.element_references]) {
            let mut offsets = Vec::new();
            map.for_each(|offset| offsets.push(offset as u32));
            assert_eq!(offsets, expected);
        }
    }

    #[test]
    fn short_maps_read_back() {
        check(Layout { base_size: 512, references: &[8, 24, 504], ..Layout::default() });
    }

    #[test]
    fn long_maps_read_back() {
        check(Layout { base_size: 1032, references: &[8, 512, 1024], ..Layout::default() });
        let array = Layout { base_size: 16, elements_offset: 16, ..Layout::default() };
        check(Layout { element_size: 2000, element_references: &[0, 1992], ..array });
    }
}
