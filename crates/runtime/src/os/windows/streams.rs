//! Reading and writing open files. An error is as [`last_error`] gives it.

use core::ptr;

use windows_sys::Win32::Foundation::{ERROR_BROKEN_PIPE, ERROR_NO_DATA, GetLastError};
use windows_sys::Win32::Storage::FileSystem::{ReadFile, WriteFile};

use super::files::last_error;
use super::{console, handle};

pub const LINE_END: &[u8] = b"\r\n";

pub fn read(file: i32, bytes: &mut [u8]) -> Result<usize, i32> {
    crate::blocking(|| {
        if file == 0 && console::mode(file).is_some() {
            return console::read(bytes);
        }
        let mut count = 0;
        // SAFETY: the bytes are writable.
        let is_read = unsafe {
            ReadFile(handle(file), bytes.as_mut_ptr(), bytes.len() as u32, &mut count, ptr::null_mut()) != 0
                || GetLastError() == ERROR_BROKEN_PIPE
        };
        if is_read { Ok(count as usize) } else { Err(last_error()) }
    })
}

pub fn write(file: i32, bytes: &[u8]) -> Result<usize, i32> {
    crate::blocking(|| {
        if matches!(file, 1 | 2) && console::mode(file).is_some() {
            return console::write(file, bytes);
        }
        let mut count = 0;
        // SAFETY: the bytes are readable.
        let is_written =
            unsafe { WriteFile(handle(file), bytes.as_ptr(), bytes.len() as u32, &mut count, ptr::null_mut()) != 0 };
        if is_written { Ok(count as usize) } else { Err(last_error()) }
    })
}

pub fn is_closed_pipe(error: i32) -> bool {
    matches!(error as u32 ^ 0x10000, ERROR_BROKEN_PIPE | ERROR_NO_DATA)
}
