//! Marks everything reachable: conservatively from the roots, precisely through the heap.

use core::ops::Range;

use whet_abi::barrier::{self, CARD_COUNT, CARD_SHIFT};
use whet_abi::object::{LENGTH, MIN_SIZE};
use whet_abi::{Descriptor, WORD};

use super::Collection;
use super::crew::Crew;
use super::space::{BLOCK_SIZE, BlockId, Space};
use crate::os;

const CARD_SIZE: usize = 1 << CARD_SHIFT;
const CARDS_PER_BLOCK: usize = BLOCK_SIZE / CARD_SIZE;
/// How many objects wait for their cache lines at once.
const PREFETCH_DEPTH: usize = 8;
/// The bytes of an array that are scanned in one step, which keeps the stack shallow.
const SLICE: usize = 4 << 10;
/// Tags a stack entry that is the offset at which to resume the array beneath it.
const RESUME: usize = 1;
/// How many objects a collection scans before it wakes other threads to help: about half a millisecond's work.
const SOLO_OBJECTS: usize = 50_000;
/// The least depth of a stack that is worth halving.
const MIN_SHARED: usize = 16;

pub struct Marker {
    /// Room for every object that the heap can hold, so it cannot overflow.
    stack: &'static mut [usize],
    cards: *mut u8,
    crew: Option<&'static Crew>,
}

/// One thread's part in a collection's marking. The stack holds marked objects that are yet to be scanned.
struct Trace<'a> {
    space: &'a Space,
    stack: &'a mut [usize],
    depth: usize,
    /// Set once other threads may be marking too.
    crew: Option<&'a Crew>,
}

impl Marker {
    pub fn new(space: &Space, cards: *mut u8) -> Option<Self> {
        // SAFETY: zero is a `usize`.
        Some(Self { stack: unsafe { os::reserve_slice(space.capacity() / MIN_SIZE as usize)? }, cards, crew: None })
    }

    /// # Safety
    /// As for [`Heap::collect`](super::Heap::collect).
    pub unsafe fn mark(&mut self, space: &mut Space, kind: Collection, roots: impl Iterator<Item = Range<usize>>) {
        let mut trace = Trace { space, stack: self.stack, depth: 0, crew: None };
        // Roots are recognised by the old marks, so all of them are found before any mark changes.
        for slot in roots.flat_map(|range| range.step_by(WORD as usize)) {
            // SAFETY: the caller promises that the range is readable. A volatile read tolerates unset stack slots.
            if let Some(object) = trace.space.object_at(unsafe { (slot as *const usize).read_volatile() }) {
                trace.push(object);
            }
        }
        let root_count = trace.depth;
        if kind == Collection::Full {
            space.clear_marks();
        }
        let mut trace = Trace { space, stack: self.stack, depth: 0, crew: None };
        for index in 0..root_count {
            trace.visit(trace.stack[index]);
        }

        for block in trace.space.blocks() {
            let start = trace.space.address(block);
            // SAFETY: blocks are aligned to their size, so the cards of one are adjacent in the table.
            let cards = unsafe { &mut *self.cards.add(barrier::card(start)).cast::<[u8; CARDS_PER_BLOCK]>() };
            if *cards != [0; CARDS_PER_BLOCK] {
                if kind == Collection::Minor {
                    // SAFETY: marked cells hold objects, which the caller vouches for.
                    unsafe { trace.scan_cards(block, cards) };
                }
                // In a very large heap, several blocks share these cards. The last of them clears them.
                if !trace.space.contains(start + (CARD_COUNT << CARD_SHIFT)) {
                    cards.fill(0);
                }
            }
        }
        // SAFETY: the stack holds only objects.
        unsafe { trace.finish(&mut self.crew) }
    }

    /// Marks these objects too, and all that they reach.
    ///
    /// # Safety
    /// They must have been alive before this collection.
    pub unsafe fn revive(&mut self, space: &mut Space, objects: &[usize]) {
        let mut trace = Trace { space, stack: self.stack, depth: 0, crew: None };
        objects.iter().for_each(|&object| trace.visit(object));
        // SAFETY: the stack holds only objects.
        unsafe { trace.finish(&mut self.crew) }
    }
}

/// Marks all that the first `depth` entries of the stack reach, or hands it on.
///
/// # Safety
/// They must be a parcel of this crew's.
pub unsafe fn help(space: &Space, stack: &mut [usize], depth: usize, crew: &Crew) {
    // SAFETY: a parcel is part of a stack.
    unsafe { Trace { space, stack, depth, crew: Some(crew) }.drain(usize::MAX) }
}

impl Trace<'_> {
    #[inline(always)]
    fn push(&mut self, entry: usize) {
        self.stack[self.depth] = entry;
        self.depth += 1;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        self.depth = self.depth.checked_sub(1)?;
        Some(self.stack[self.depth])
    }

    /// Follows a reference, which may be null or point outside the heap.
    #[inline(always)]
    fn visit(&mut self, reference: usize) {
        if self.space.contains(reference) && self.space.mark(reference, self.crew.is_some()) {
            self.push(reference);
        }
    }

    /// Scans objects until none is left, with help if they are many.
    unsafe fn finish(&mut self, crew: &mut Option<&'static Crew>) {
        // SAFETY: the stack holds only objects, as the caller promises.
        unsafe { self.drain(SOLO_OBJECTS) };
        if self.depth == 0 {
            return;
        }
        let crew = *crew.get_or_insert_with(|| Crew::hire(self.stack.len()));
        crew.begin(self.space);
        let mut depth = Some(self.depth);
        while let Some(filled) = depth {
            // SAFETY: as above, and likewise for the stacks that parcels come from.
            unsafe { help(self.space, self.stack, filled, crew) };
            depth = crew.take(self.stack);
        }
    }

    /// Gives away the lower half of the stack, which is likely to lead furthest.
    #[cold]
    fn share(&mut self, crew: &Crew) {
        // An offset goes with the array beneath it.
        let given = self.depth / 2 + (self.stack[self.depth / 2] & RESUME);
        crew.give(&self.stack[..given]);
        self.stack.copy_within(given..self.depth, 0);
        self.depth -= given;
    }

    /// Scans objects until none is left, or `limit` have been. Each passes through a queue while the processor fetches
    /// it.
    unsafe fn drain(&mut self, limit: usize) {
        let mut queue = [0; PREFETCH_DEPTH];
        let (mut head, mut tail) = (0usize, 0usize);
        loop {
            if let Some(crew) = self.crew.filter(|crew| crew.is_hungry() && self.depth >= MIN_SHARED) {
                self.share(crew);
            }
            while tail - head < PREFETCH_DEPTH
                && tail < limit
                && let Some(entry) = self.pop()
            {
                if entry & RESUME != 0 {
                    let array = self.pop().expect("an array lies beneath its offset");
                    // SAFETY: `scan_slice` pushed this array.
                    unsafe { self.scan_slice(array, entry - RESUME) };
                } else {
                    prefetch(entry);
                    queue[tail % PREFETCH_DEPTH] = entry;
                    tail += 1;
                }
            }
            if head == tail {
                return;
            }
            // SAFETY: only objects are queued.
            unsafe { self.scan(queue[head % PREFETCH_DEPTH]) };
            head += 1;
        }
    }

    #[inline(always)]
    unsafe fn scan(&mut self, object: usize) {
        // SAFETY: an object starts with its descriptor, whose map names words inside the object.
        unsafe {
            let descriptor = &*descriptor_of(object);
            if descriptor.flags != 0 {
                return self.scan_slice(object, 0);
            }
            let mut references = descriptor.references;
            while references != 0 {
                self.visit(*(object as *const usize).add(references.trailing_zeros() as usize));
                references &= references - 1;
            }
        }
    }

    /// Scans the part of an object that starts at `offset`, and leaves the rest for later.
    #[inline(never)]
    unsafe fn scan_slice(&mut self, object: usize, offset: usize) {
        // SAFETY: the caller passes an object.
        unsafe {
            if offset + SLICE < scanned_size(object) {
                self.push(object);
                self.push(offset + SLICE + RESUME);
            }
            self.scan_range(object, object + offset..object + offset + SLICE);
        }
    }

    /// Follows at least those references of an object whose slots are in `range`.
    #[inline]
    unsafe fn scan_range(&mut self, object: usize, range: Range<usize>) {
        // SAFETY: the maps name words inside the object, and elements are bounded by its length.
        unsafe {
            let descriptor = descriptor_of(object);
            let Descriptor { base_size, element_size, elements_offset, flags, .. } = *descriptor;
            let [fields, element] = Descriptor::reference_maps(descriptor);
            let interior = flags & Descriptor::INTERIOR_REFERENCES != 0;
            if range.start < object + base_size as usize {
                fields.for_each(|offset| self.visit_slot(object + offset, interior));
            }
            if flags & Descriptor::HAS_ELEMENT_REFERENCES == 0 {
                return;
            }
            let (first, stride) = (object + usize::from(elements_offset), element_size as usize);
            let end = range.end.min(object + scanned_size(object));
            if stride == WORD as usize {
                for slot in (range.start.max(first)..end).step_by(WORD as usize) {
                    self.visit_slot(slot, interior);
                }
            } else {
                for start in (first + range.start.saturating_sub(first) / stride * stride..end).step_by(stride) {
                    element.for_each(|offset| self.visit_slot(start + offset, interior));
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn visit_slot(&mut self, slot: usize, interior: bool) {
        // SAFETY: the caller passes the address of a reference.
        let reference = unsafe { *(slot as *const usize) };
        if !interior {
            self.visit(reference);
        } else if let Some((object, _)) = self.space.cell_at(reference) {
            self.visit(object);
        }
    }

    /// Follows the references that old objects in a block may have gained.
    unsafe fn scan_cards(&mut self, block: BlockId, cards: &[u8; CARDS_PER_BLOCK]) {
        if self.space.span_of(block).is_none_or(|span| self.space[span].old_bytes == 0) {
            return;
        }
        let mut end = self.space.address(block);
        for run in cards.chunk_by(PartialEq::eq) {
            let range = end..end + run.len() * CARD_SIZE;
            end = range.end;
            if run[0] == 0 {
                continue;
            }
            let mut object = match self.space.cell_at(range.start) {
                Some((cell, _)) if self.space.is_marked(cell) => cell,
                _ => self.space.next_marked(range.clone()),
            };
            while object < end {
                // SAFETY: marked cells hold objects.
                unsafe { self.scan_range(object, range.clone()) };
                object = self.space.next_marked((object + WORD as usize).max(range.start)..end);
            }
        }
    }
}

#[inline(always)]
unsafe fn descriptor_of(object: usize) -> *const Descriptor {
    // SAFETY: the caller passes an object.
    unsafe { *(object as *const *const Descriptor) }
}

/// The offset at which an object's elements end, or zero if they hold no references.
#[inline(always)]
unsafe fn scanned_size(object: usize) -> usize {
    // SAFETY: the caller passes an object, and one with elements has a length.
    unsafe {
        let descriptor = &*descriptor_of(object);
        if descriptor.flags & Descriptor::HAS_ELEMENT_REFERENCES == 0 {
            return 0;
        }
        let length = *((object + LENGTH as usize) as *const u32);
        usize::from(descriptor.elements_offset) + length as usize * descriptor.element_size as usize
    }
}

#[inline(always)]
fn prefetch(address: usize) {
    // SAFETY: a prefetch never faults.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        core::arch::asm!("prefetcht0 [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
        #[cfg(target_arch = "aarch64")]
        core::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
}
