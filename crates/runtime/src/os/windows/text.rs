//! Converts between the runtime's UTF-8 and the system's UTF-16. What is malformed becomes U+FFFD.

use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char};
use core::ptr;

pub fn to_utf16(bytes: &[u8]) -> Vec<u16> {
    String::from_utf8_lossy(bytes).encode_utf16().collect()
}

/// The result ends in a zero too.
///
/// # Safety
/// `text` is NUL-terminated.
pub unsafe fn wide(text: *const c_char) -> Vec<u16> {
    // SAFETY: the caller's promise.
    to_utf16(unsafe { CStr::from_ptr(text) }.to_bytes_with_nul())
}

/// The units before the first zero.
///
/// # Safety
/// There is a zero, and the text outlives the result.
pub unsafe fn until_zero<'a>(text: *const u16) -> &'a [u16] {
    // SAFETY: the caller's promise.
    unsafe { core::slice::from_raw_parts(text, libc::wcslen(text)) }
}

/// The text in UTF-8, for the class library to free.
pub fn handed_over(text: &[u16]) -> *mut c_char {
    let text = String::from_utf16_lossy(text);
    // SAFETY: the block has room for the text and the zero.
    unsafe {
        let copy = libc::calloc(text.len() + 1, 1).cast::<u8>();
        if !copy.is_null() {
            copy.copy_from(text.as_ptr(), text.len());
        }
        copy.cast()
    }
}

/// Hands over what `ask(buffer, capacity)` stores. It gives the length, or at least the capacity if that is too little,
/// or zero if it fails.
pub fn asked_for(ask: impl Fn(*mut u16, u32) -> u32) -> *mut c_char {
    let mut buffer = alloc::vec![0; 256];
    loop {
        match ask(buffer.as_mut_ptr(), buffer.len() as u32) as usize {
            0 => return ptr::null_mut(),
            length if length < buffer.len() => return handed_over(&buffer[..length]),
            length => buffer.resize(2 * length, 0),
        }
    }
}
