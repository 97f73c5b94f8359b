//! The collector's entry points for compiled code and the class library.
//!
//! Every function here is unsafe for one reason: only managed code, running inside `whet_main`, may call it, with the
//! arguments that [`whet_abi::symbol`] describes.

use whet_abi::object::{LENGTH, MIN_SIZE};
use whet_abi::{Descriptor, ThreadState, WORD, barrier};

use crate::collector::Collection;
use crate::process::{CARDS, Process, out_of_memory};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_allocate(thread: *mut ThreadState, size: usize) -> *mut u8 {
    // SAFETY: the caller is managed code, and `thread` is its own.
    unsafe { Process::get().heap.bump(&mut *thread, size).unwrap_or_else(|| allocate_slowly(thread, size)) as *mut u8 }
}

#[inline(never)]
unsafe fn allocate_slowly(thread: *mut ThreadState, size: usize) -> usize {
    // SAFETY: as for `whet_allocate`. No reference to the thread's state lasts across a collection.
    unsafe {
        let process = Process::get();
        if let Some(kind) = process.heap.collection_due(size) {
            process.collect(kind);
        }
        process.heap.refill(&mut *thread, size).unwrap_or_else(|| {
            process.collect(Collection::Full);
            process.heap.refill(&mut *thread, size).unwrap_or_else(|| out_of_memory())
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_allocate_array(
    thread: *mut ThreadState,
    descriptor: *const Descriptor,
    length: i32,
) -> *mut u8 {
    // SAFETY: the caller is managed code, and the new cell has room for a header and a length.
    unsafe {
        let size = (*descriptor).base_size as usize + length as u32 as usize * (*descriptor).element_size as usize;
        let array = whet_allocate(thread, size.next_multiple_of(WORD as usize).max(MIN_SIZE as usize));
        array.cast::<*const Descriptor>().write(descriptor);
        array.add(LENGTH as usize).cast::<i32>().write(length);
        array
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_write_barrier_range(address: usize, bytes: usize) {
    if bytes == 0 {
        return;
    }
    for card in address >> barrier::CARD_SHIFT..((address + bytes - 1) >> barrier::CARD_SHIFT) + 1 {
        // SAFETY: the mask keeps the index inside the table.
        unsafe { (&raw mut CARDS).cast::<u8>().add(card & barrier::CARD_MASK).write(barrier::DIRTY) }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_collect() {
    // SAFETY: the caller is managed code.
    unsafe { Process::get() }.collect(Collection::Full);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_total_memory() -> i64 {
    // SAFETY: the caller is managed code, so the mutator's state is live.
    unsafe {
        let process = Process::get();
        process.heap.used_bytes(&*process.mutator.state) as i64
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_allocated_bytes() -> i64 {
    // SAFETY: the caller is managed code, so the mutator's state is live.
    unsafe {
        let process = Process::get();
        process.heap.allocated_bytes(&*process.mutator.state) as i64
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_collection_count() -> i32 {
    // SAFETY: the caller is managed code.
    unsafe { Process::get() }.heap.collections() as i32
}
