//! Paths as the system wants them, and as it resolves them.

use alloc::vec::Vec;
use core::ffi::{CStr, c_char};
use core::ptr;

use windows_sys::Win32::Storage::FileSystem::GetFullPathNameW;

use super::text;

/// A full path in UTF-16. One that is too long for the ordinary form gets the prefix that lifts the limit.
///
/// # Safety
/// `path` is NUL-terminated.
pub unsafe fn system_path(path: *const c_char) -> Vec<u16> {
    /// That of a directory, which must leave room for a short name.
    const LONGEST: usize = 247;
    // SAFETY: the caller's promise.
    let path = unsafe { CStr::from_ptr(path) }.to_bytes_with_nul();
    let (prefix, rest): (&[u8], _) = match path {
        _ if path.len() <= LONGEST => (b"", path),
        [b'\\', b'\\', b'?' | b'.', b'\\', ..] => (b"", path),
        [b'\\', b'\\', share @ ..] => (br"\\?\UNC\", share),
        _ => (br"\\?\", path),
    };
    text::to_utf16(&[prefix, rest].concat())
}

/// Resolves a path against the current directory of its drive, and tidies it.
///
/// # Safety
/// `path` is NUL-terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_full_path(path: *const c_char) -> *mut c_char {
    // SAFETY: the caller's promise, and the buffer has that capacity.
    unsafe {
        let path = text::wide(path);
        text::asked_for(|buffer, capacity| GetFullPathNameW(path.as_ptr(), capacity, buffer, ptr::null_mut()))
    }
}
