//! Linux with the GNU C library.

pub mod children;
pub mod clocks;
pub mod faults;
pub mod files;
pub mod libraries;
pub mod memory;
pub mod network;
pub mod process;
pub mod processes;
pub mod signals;
pub mod streams;
pub mod terminal;
pub mod threads;

use core::ffi::c_char;

pub fn errno() -> i32 {
    // SAFETY: libc keeps one for each thread.
    unsafe { *libc::__errno_location() }
}

/// A copy of the text, for the class library to free.
///
/// # Safety
/// `text` is null or NUL-terminated.
unsafe fn handed_over(text: *const c_char) -> *mut c_char {
    // SAFETY: the caller's promise.
    if text.is_null() { core::ptr::null_mut() } else { unsafe { libc::strdup(text) } }
}
