//! Makes the console, which deals in UTF-16, look like a stream of UTF-8 whatever its code page is.

use alloc::string::String;
use alloc::vec::Vec;
use core::ptr;

use windows_sys::Win32::System::Console::{CONSOLE_MODE, GetConsoleMode, ReadConsoleW, WriteConsoleW};

use super::files::last_error;
use super::threads::Exclusive;
use super::{handle, text};

const CONTROL_Z: u16 = 0x1A;

/// `None` if the standard stream is not a console.
pub fn mode(stream: i32) -> Option<CONSOLE_MODE> {
    let mut mode = 0;
    // SAFETY: the call only fills in `mode`.
    (unsafe { GetConsoleMode(handle(stream), &mut mode) } != 0).then_some(mode)
}

pub fn read(bytes: &mut [u8]) -> Result<usize, i32> {
    static TYPED: Exclusive<Vec<u8>> = Exclusive::new(Vec::new());
    TYPED.with(|typed| {
        if typed.is_empty() {
            // The console's lines are no longer than this.
            let (mut line, mut count) = (alloc::vec![0u16; 8192], 0);
            // SAFETY: the line has room for that many units.
            if unsafe { ReadConsoleW(handle(0), line.as_mut_ptr().cast(), line.len() as u32, &mut count, ptr::null()) }
                == 0
            {
                return Err(last_error());
            }
            if line[0] != CONTROL_Z {
                *typed = String::from_utf16_lossy(&line[..count as usize]).into_bytes();
            }
        }
        let count = bytes.len().min(typed.len());
        bytes[..count].copy_from_slice(typed.drain(..count).as_slice());
        Ok(count)
    })
}

pub fn write(stream: i32, bytes: &[u8]) -> Result<usize, i32> {
    /// The start of a character that ended the last write.
    static UNFINISHED: Exclusive<Vec<u8>> = Exclusive::new(Vec::new());
    let bytes = &bytes[..bytes.len().min(8192)];
    UNFINISHED.with(|pending| {
        pending.extend_from_slice(bytes);
        let tail = pending.utf8_chunks().last().map_or(&[][..], |chunk| chunk.invalid());
        let is_unfinished = str::from_utf8(tail).is_err_and(|error| error.error_len().is_none());
        let whole = pending.len() - if is_unfinished { tail.len() } else { 0 };
        let units = text::to_utf16(pending.drain(..whole).as_slice());
        // SAFETY: the units are readable.
        let is_written =
            unsafe { WriteConsoleW(handle(stream), units.as_ptr(), units.len() as u32, &mut 0, ptr::null()) };
        if is_written != 0 { Ok(bytes.len()) } else { Err(last_error()) }
    })
}
