//! The terminal's size, and single key presses.
//!
//! Once a key has been asked for, the terminal neither echoes nor waits for whole lines, so that what is typed between
//! two requests does not spoil the screen. It is put back to read a line, to start a child, and when the process ends.

use core::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use super::{signals, streams};
use crate::services::streams::whet_write_text;

/// The local modes that this process has switched off.
static SUSPENDED: AtomicU32 = AtomicU32::new(0);
static CONTROL_C_IS_INPUT: AtomicBool = AtomicBool::new(false);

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
    take_keys();
    // SAFETY: the spans are the caller's promise, and one valid entry is polled.
    unsafe {
        whet_write_text(libc::STDOUT_FILENO, question, question_length, 0);
        let mut input = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
        if milliseconds >= 0 && crate::blocking(|| libc::poll(&mut input, 1, milliseconds)) <= 0 {
            return 0;
        }
        streams::receive(libc::STDIN_FILENO, core::slice::from_raw_parts_mut(bytes, length as usize)).unwrap_or(0)
            as i32
    }
}

/// Says whether Control-C is a key like any other, or sends a signal.
#[unsafe(no_mangle)]
pub extern "C" fn whet_treat_control_c(as_input: i32) {
    CONTROL_C_IS_INPUT.store(as_input != 0, Ordering::Relaxed);
    restore();
    take_keys();
}

fn take_keys() {
    static IS_PROTECTED: AtomicBool = AtomicBool::new(false);

    if !IS_PROTECTED.swap(true, Ordering::Relaxed) {
        signals::protect_terminal();
        // SAFETY: the function lasts as long as the process.
        unsafe { libc::atexit(restore) };
    }
    let signals = if CONTROL_C_IS_INPUT.load(Ordering::Relaxed) { libc::ISIG } else { 0 };
    let unwanted = libc::ICANON | libc::ECHO | signals;
    change_modes(|modes| {
        SUSPENDED.fetch_or(modes & unwanted, Ordering::Relaxed);
        modes & !unwanted
    });
}

/// A signal handler may call it.
pub(super) extern "C" fn restore() {
    let suspended = SUSPENDED.swap(0, Ordering::Relaxed);
    if suspended != 0 {
        change_modes(|modes| modes | suspended);
    }
}

fn change_modes(change: impl FnOnce(libc::tcflag_t) -> libc::tcflag_t) {
    // SAFETY: all zeros are a valid `termios`.
    unsafe {
        let mut settings: libc::termios = core::mem::zeroed();
        if libc::tcgetattr(libc::STDIN_FILENO, &mut settings) == 0 {
            settings.c_lflag = change(settings.c_lflag);
            (settings.c_cc[libc::VMIN], settings.c_cc[libc::VTIME]) = (1, 0);
            libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &settings);
        }
    }
}
