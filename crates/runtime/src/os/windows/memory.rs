//! Address space and pages.
//!
//! Windows charges for memory once it is committed, used or not. So reserved pages are committed as they are first
//! touched, by a handler of the fault. The kernel calls no such handler, which is why the heap has [`commit`].

use alloc::vec::Vec;
use core::ffi::c_void;
use core::ops::Range;
use core::ptr;

use windows_sys::Win32::Foundation::EXCEPTION_ACCESS_VIOLATION;
use windows_sys::Win32::System::Diagnostics::Debug::{
    AddVectoredExceptionHandler, EXCEPTION_CONTINUE_EXECUTION, EXCEPTION_CONTINUE_SEARCH, EXCEPTION_POINTERS,
};
use windows_sys::Win32::System::Memory::{
    MEM_COMMIT, MEM_DECOMMIT, MEM_RESERVE, PAGE_READWRITE, VirtualAlloc, VirtualFree,
};

use super::threads::Exclusive;
use crate::process::whet_out_of_memory;

const HEAP_STEP: usize = 1 << 20;
const FAULT_STEP: usize = 256 << 10;

static RESERVATIONS: Exclusive<Vec<Range<usize>>> = Exclusive::new(Vec::new());

pub fn reserve(bytes: usize) -> Option<usize> {
    let bytes = bytes.next_multiple_of(FAULT_STEP);
    // SAFETY: a new reservation disturbs nothing.
    let start =
        ptr::NonNull::new(unsafe { VirtualAlloc(ptr::null(), bytes, MEM_RESERVE, PAGE_READWRITE) })?.addr().get();
    RESERVATIONS.with(|all| {
        if all.is_empty() {
            // SAFETY: the handler's module is never unloaded.
            unsafe { AddVectoredExceptionHandler(1, Some(commit_on_touch)) };
        }
        all.push(start..start + bytes);
    });
    Some(start)
}

unsafe extern "system" fn commit_on_touch(fault: *mut EXCEPTION_POINTERS) -> i32 {
    // SAFETY: the system passes a record.
    let record = unsafe { &*(*fault).ExceptionRecord };
    if record.ExceptionCode != EXCEPTION_ACCESS_VIOLATION {
        return EXCEPTION_CONTINUE_SEARCH;
    }
    let [operation, address, ..] = record.ExceptionInformation;
    let is_read_or_write = operation < 2;
    let home = RESERVATIONS.with(|all| all.iter().find(|range| range.contains(&address)).map(|range| range.start));
    let Some(start) = home.filter(|_| is_read_or_write) else { return EXCEPTION_CONTINUE_SEARCH };
    if !commit_exactly(address - (address - start) % FAULT_STEP, FAULT_STEP) {
        whet_out_of_memory()
    }
    EXCEPTION_CONTINUE_EXECUTION
}

pub fn commit(range: Range<usize>) -> bool {
    let [start, end] = [range.start, range.end].map(|address| address.next_multiple_of(HEAP_STEP));
    start == end || commit_exactly(start, end - start)
}

fn commit_exactly(start: usize, bytes: usize) -> bool {
    // SAFETY: committing changes no contents.
    !unsafe { VirtualAlloc(start as *const c_void, bytes, MEM_COMMIT, PAGE_READWRITE) }.is_null()
}

pub fn address_space_limit() -> usize {
    usize::MAX
}

pub fn container_limit() -> usize {
    usize::MAX
}

pub unsafe fn release(start: usize, bytes: usize) -> bool {
    // SAFETY: as the caller promises.
    let is_released = unsafe { VirtualFree(start as *mut c_void, bytes, MEM_DECOMMIT) } != 0;
    if is_released && !commit_exactly(start, bytes) {
        whet_out_of_memory()
    }
    is_released
}

/// They need a privilege that programs seldom have.
pub fn prefer_huge_pages(_: usize, _: usize) {}

#[unsafe(no_mangle)]
pub extern "C" fn whet_aligned_allocate(bytes: usize, alignment: usize) -> *mut u8 {
    // SAFETY: no memory is involved yet.
    unsafe { libc::aligned_malloc(bytes, alignment).cast() }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_aligned_free(block: *mut u8) {
    // SAFETY: the caller's promise.
    unsafe { libc::aligned_free(block.cast()) }
}
