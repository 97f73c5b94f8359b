//! The collector's entry points for compiled code and the class library.
//!
//! The unsafe functions here are so for one reason: only managed code, running inside `whet_main`, may call them, with
//! the arguments that [`whet_abi::symbol`] describes.

use whet_abi::object::{LENGTH, MIN_SIZE};
use whet_abi::{Descriptor, ThreadState, WORD, barrier};

use crate::collector::{Collection, Cursors, Heap, RESERVE};
use crate::process::{CARDS, Process, whet_out_of_memory};
use crate::threads::Mutator;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_allocate(thread: *mut ThreadState, size: usize) -> *mut u8 {
    // SAFETY: the caller is managed code, and `thread` is its own.
    unsafe {
        let cell = (*thread).cursors.get_mut(size / WORD as usize).and_then(|cursor| cursor.bump(size));
        cell.unwrap_or_else(|| allocate_slowly(thread, size)) as *mut u8
    }
}

#[inline(never)]
unsafe fn allocate_slowly(thread: *mut ThreadState, size: usize) -> usize {
    let mut process = Process::lock();
    // SAFETY: the state is this thread's, and no reference to its cursors lasts across a collection.
    unsafe {
        let (cursors, uses_reserve) = (&raw mut (*thread).cursors, &mut (*thread).uses_reserve);
        if let Some(cell) = process.heap().bump(&mut *cursors, size) {
            return cell;
        }
        if let Some(kind) = process.heap().collection_due(size) {
            process.collect(kind);
        }
        *uses_reserve = *uses_reserve && !process.heap().has_room(RESERVE, false);
        let cell = process.heap().refill(&mut *cursors, size, *uses_reserve).or_else(|| {
            process.collect(Collection::Full);
            process.heap().refill(&mut *cursors, size, *uses_reserve)
        });
        *uses_reserve |= cell.is_none();
        cell.unwrap_or(0)
    }
}

/// Whether a thread that has found the heap full can still make an exception.
#[unsafe(no_mangle)]
pub extern "C" fn whet_has_room_to_throw() -> bool {
    Process::lock().heap().has_room(RESERVE / 16, true)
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
        if !array.is_null() {
            array.cast::<*const Descriptor>().write(descriptor);
            array.add(LENGTH as usize).cast::<i32>().write(length);
        }
        array
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_allocate_or_abort(thread: *mut ThreadState, size: usize) -> *mut u8 {
    // SAFETY: the caller is managed code.
    granted(unsafe { whet_allocate(thread, size) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_allocate_array_or_abort(
    thread: *mut ThreadState,
    descriptor: *const Descriptor,
    length: i32,
) -> *mut u8 {
    // SAFETY: the caller is managed code.
    granted(unsafe { whet_allocate_array(thread, descriptor, length) })
}

fn granted(object: *mut u8) -> *mut u8 {
    if object.is_null() { whet_out_of_memory() } else { object }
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
pub extern "C" fn whet_collect() {
    Process::lock().collect(Collection::Full);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_total_memory() -> i64 {
    // SAFETY: the caller is managed code.
    unsafe { measure(Heap::used_bytes) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_allocated_bytes() -> i64 {
    // SAFETY: the caller is managed code.
    unsafe { measure(Heap::allocated_bytes) }
}

/// Exact for this thread. What other threads have reserved counts as used.
unsafe fn measure(bytes: fn(&Heap, &Cursors) -> u64) -> i64 {
    let mut process = Process::lock();
    // SAFETY: a running mutator's cursors are its own.
    Mutator::current()
        .and_then(Mutator::cursors)
        .map_or(0, |cursors| bytes(process.heap(), unsafe { &*cursors }) as i64)
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_collection_count() -> i32 {
    Process::lock().heap().collections() as i32
}

/// A handle to an object that does not keep it alive. It is never zero.
#[unsafe(no_mangle)]
pub extern "C" fn whet_weak_new(target: usize) -> usize {
    Process::lock().heap().weak_handles.insert(target)
}

/// The target, or null once it has been found dead, even if a finalizer then revives it.
#[unsafe(no_mangle)]
pub extern "C" fn whet_weak_get(handle: usize) -> usize {
    *Process::lock().heap().weak_handles.target(handle)
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_weak_set(handle: usize, target: usize) {
    *Process::lock().heap().weak_handles.target(handle) = target;
}

/// The object that is kept alive for as long as the handle's target is, or null.
#[unsafe(no_mangle)]
pub extern "C" fn whet_weak_dependent(handle: usize) -> usize {
    *Process::lock().heap().weak_handles.dependent(handle)
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_weak_set_dependent(handle: usize, dependent: usize) {
    *Process::lock().heap().weak_handles.dependent(handle) = dependent;
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_weak_free(handle: usize) {
    Process::lock().heap().weak_handles.remove(handle);
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_finalizer_register(object: usize) {
    Process::lock().heap().set_finalizable(object, true).unwrap_or_else(|| whet_out_of_memory());
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_finalizer_suppress(object: usize) {
    Process::lock().heap().set_finalizable(object, false).unwrap_or_else(|| whet_out_of_memory());
}

/// A registered object that was found dead, or null. It and all that it reaches have been kept until now.
#[unsafe(no_mangle)]
pub extern "C" fn whet_finalizer_next() -> usize {
    Process::lock().heap().finalizers.next_due().unwrap_or(0)
}
