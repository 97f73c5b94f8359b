//! The standard streams, and other open files. Nothing is buffered between calls, so a crash loses no output.

use core::sync::atomic::{AtomicU16, Ordering};

use super::{span, span_mut, utf8};
use crate::os;

/// Writes the text as UTF-8 to standard output (1) or error (2), and then a line end if `end_line`. The result
/// is that of [`whet_write_bytes`].
///
/// # Safety
/// `text` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_write_text(stream: i32, text: *const u16, length: i32, end_line: i32) -> i32 {
    /// For each stream, the high surrogate that ended the last write and awaits its other half.
    static HELD: [AtomicU16; 2] = [const { AtomicU16::new(0) }; 2];

    // SAFETY: the caller's promise.
    let (text, held) = match unsafe { span(text, length) } {
        [] if end_line == 0 => return 0,
        [text @ .., high @ 0xd800..0xdc00] if end_line == 0 => (text, *high),
        text => (text, 0),
    };
    let earlier = HELD[usize::from(stream == 2)].swap(held, Ordering::Relaxed);

    let mut buffer = [0; 4096];
    let (first, mut rest) = text.split_at(usize::from(earlier != 0 && matches!(text, [0xdc00..0xe000, ..])));
    let opening = [earlier, first.first().copied().unwrap_or(0)];
    let mut filled = utf8::encode(&opening[..usize::from(earlier != 0) + first.len()], &mut buffer);
    loop {
        // A unit takes at most three bytes, and the opening and the line end six.
        let (some, later) = utf8::split_between_characters(rest, (buffer.len() - 6) / 3);
        filled += utf8::encode(some, &mut buffer[filled..]);
        if later.is_empty() && end_line != 0 {
            buffer[filled..][..os::LINE_END.len()].copy_from_slice(os::LINE_END);
            filled += os::LINE_END.len();
        }
        // SAFETY: that many bytes are in the buffer.
        let error = unsafe { whet_write_bytes(stream, buffer.as_ptr(), filled as i32) };
        if later.is_empty() || error != 0 {
            return error;
        }
        (rest, filled) = (later, 0);
    }
}

/// Writes all the bytes, and returns 0 or a `Whet.Errno`. As on .NET, output to a pipe that has closed is dropped.
///
/// # Safety
/// `bytes` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_write_bytes(stream: i32, bytes: *const u8, length: i32) -> i32 {
    // SAFETY: the caller's promise.
    let mut rest = unsafe { span(bytes, length) };
    while !rest.is_empty() {
        match os::write(stream, rest) {
            Ok(written) => rest = rest.get(written..).unwrap_or_default(),
            Err(error) => return if os::is_closed_pipe(error) { 0 } else { -error },
        }
    }
    0
}

/// Waits for input, and returns how many bytes were read: 0 at the end.
///
/// # Safety
/// `bytes` and `length` are a writable span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_read_bytes(stream: i32, bytes: *mut u8, length: i32) -> i32 {
    // SAFETY: the caller's promise.
    os::read(stream, unsafe { span_mut(bytes, length) }).unwrap_or(0) as i32
}

/// Reads or writes a file once, at its own position. Returns the count of bytes, or a `Whet.Errno`.
///
/// # Safety
/// `bytes` and `length` are a span, which is writable unless `write`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_file_transfer(file: i32, bytes: *mut u8, length: i32, write: i32) -> i32 {
    // SAFETY: the caller's promise.
    let result = unsafe {
        if write != 0 { os::write(file, span(bytes, length)) } else { os::read(file, span_mut(bytes, length)) }
    };
    result.map_or_else(|error| -error, |count| count as i32)
}
