//! Stack traces. An exception gains a site from each frame of the user's code that it passes through.

pub mod rehearsal;
mod snapshot;

use core::ptr::NonNull;

use whet_abi::object::{ARRAY_ELEMENTS, FIELDS, HEADER, LENGTH};
use whet_abi::site::{Location, Record};
use whet_abi::{Descriptor, ThreadState, WORD};

use crate::memory::{whet_allocate_array, whet_write_barrier_range};
use crate::threads::Mutator;

/// Adds a site to the trace of the pending exception. That is its first field: an `int[]` of a count, then the sites.
///
/// # Safety
/// Only managed code may call this, while an exception is pending.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_trace(site: u32) {
    let Some(thread) = Mutator::of_this_thread().map(Mutator::state) else { return };
    // SAFETY: the state is this thread's, and the class library gives each exception a trace before it throws it.
    // Other threads may be throwing the same object, so the array and its count are read once.
    unsafe {
        if (*thread).rehearsal != 0 {
            return rehearsal::note(thread, site);
        }
        let field = ((*thread).pending_exception as *mut u8).add(FIELDS as usize).cast::<*mut u8>();
        let mut trace = field.read_volatile();
        let count = elements(trace).read_volatile() as usize + 1;
        if count == length(trace) {
            // In a full heap, the trace stays as it is.
            let Some(longer) = doubled(thread, trace) else { return };
            trace = longer;
            field.write(trace);
            whet_write_barrier_range(field as usize, WORD as usize);
        }
        elements(trace).add(count).write_volatile(site);
        elements(trace).write_volatile(count as u32);
    }
}

fn elements(array: *mut u8) -> *mut u32 {
    array.wrapping_add(ARRAY_ELEMENTS as usize).cast()
}

unsafe fn length(array: *mut u8) -> usize {
    // SAFETY: the caller passes an array.
    unsafe { array.add(LENGTH as usize).cast::<u32>().read() as usize }
}

#[cold]
unsafe fn doubled(thread: *mut ThreadState, array: *mut u8) -> Option<*mut u8> {
    // SAFETY: the caller passes an `int[]`, which its own frame keeps alive.
    unsafe {
        let descriptor = array.add(HEADER as usize).cast::<*const Descriptor>().read();
        let copy = NonNull::new(whet_allocate_array(thread, descriptor, 2 * length(array) as i32))?.as_ptr();
        elements(copy).copy_from_nonoverlapping(elements(array), length(array));
        Some(copy)
    }
}

/// # Safety
/// `table` must be a built program's [table of sites](whet_abi::site).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_locate_site(table: *const u8, site: u32, location: &mut Location) {
    // SAFETY: the table is aligned, and its offsets lie within it.
    unsafe {
        let count = table.cast::<u32>();
        let records = core::slice::from_raw_parts(count.add(1).cast::<Record>(), *count as usize);
        let Ok(index) = records.binary_search_by_key(&site, |record| record.number) else { return };
        let Record { caller, line, method, .. } = records[index];
        let method = table.add(method as usize);
        let file = table.add(method.cast::<u32>().read_unaligned() as usize);
        let is_async = method.add(size_of::<u32>());
        *location = Location { method: is_async.add(1), file, line, caller, is_async: *is_async != 0 };
    }
}
