//! The terminal's size, and single key presses.

use crate::services::streams::{whet_read_bytes, whet_write_text};

/// Whether a standard stream is a terminal, which then understands ANSI sequences.
#[unsafe(no_mangle)]
pub extern "C" fn whet_is_terminal(stream: i32) -> i32 {
    // SAFETY: no memory is involved.
    unsafe { libc::isatty(stream) }
}

/// The rows in the high half and the columns in the low half; 0 without a terminal.
#[unsafe(no_mangle)]
pub extern "C" fn whet_terminal_size() -> i32 {
    let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: this request fills a `winsize`, or fails and leaves it alone.
    unsafe { libc::ioctl(libc::STDOUT_FILENO, libc::TIOCGWINSZ, &mut size) };
    i32::from(size.ws_row) << 16 | i32::from(size.ws_col)
}

/// Writes `question`, then reads what the terminal sends, without echo and without waiting for the line to end. Returns
/// the count of bytes: 0 if none came within the milliseconds, which are unlimited if negative.
///
/// # Safety
/// Both pointers form spans with their lengths, and `bytes` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_read_key(
    question: *const u16,
    question_length: i32,
    bytes: *mut u8,
    length: i32,
    milliseconds: i32,
) -> i32 {
    // SAFETY: all zeros are a valid `termios`, and the span is the caller's promise.
    unsafe {
        let mut saved: libc::termios = core::mem::zeroed();
        libc::tcgetattr(libc::STDIN_FILENO, &mut saved);
        let mut raw = saved;
        raw.c_lflag &= !(libc::ICANON | libc::ECHO);
        raw.c_cc[libc::VMIN] = 1;
        raw.c_cc[libc::VTIME] = 0;
        libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &raw);
        whet_write_text(libc::STDOUT_FILENO, question, question_length, 0);
        let mut input = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
        let ready = milliseconds < 0 || crate::blocking(|| libc::poll(&mut input, 1, milliseconds)) > 0;
        let count = if ready { whet_read_bytes(libc::STDIN_FILENO, bytes, length) } else { 0 };
        libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &saved);
        count
    }
}
