//! The console's size, and single key presses. It is made to send and understand what a Unix terminal does.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use windows_sys::Win32::Foundation::WAIT_OBJECT_0;
use windows_sys::Win32::System::Console::{
    ENABLE_ECHO_INPUT, ENABLE_LINE_INPUT, ENABLE_PROCESSED_INPUT, ENABLE_VIRTUAL_TERMINAL_INPUT,
    ENABLE_VIRTUAL_TERMINAL_PROCESSING, GetConsoleScreenBufferInfo, INPUT_RECORD, KEY_EVENT, ReadConsoleInputW,
    SetConsoleMode,
};
use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};

use super::{console, handle};
use crate::services::streams::whet_write_text;
use crate::services::{fill, span_mut};

#[unsafe(no_mangle)]
pub extern "C" fn whet_is_terminal(stream: i32) -> i32 {
    let mode = console::mode(stream);
    if let Some(mode) = mode.filter(|_| stream != 0) {
        // SAFETY: no memory is involved.
        unsafe { SetConsoleMode(handle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) };
    }
    mode.is_some().into()
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_terminal_size() -> i32 {
    let mut screen = Default::default();
    // SAFETY: the call only fills in `screen`.
    if unsafe { GetConsoleScreenBufferInfo(handle(1), &mut screen) } == 0 {
        return 0;
    }
    let window = screen.srWindow;
    i32::from(window.Bottom - window.Top + 1) << 16 | i32::from(window.Right - window.Left + 1)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_read_key(
    question: *const u16,
    question_length: i32,
    bytes: *mut u8,
    length: i32,
    milliseconds: i32,
) -> i32 {
    let Some(saved) = console::mode(0) else { return 0 };
    // SAFETY: the spans are the caller's promise.
    unsafe {
        SetConsoleMode(handle(0), saved & !(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT) | ENABLE_VIRTUAL_TERMINAL_INPUT);
        whet_write_text(1, question, question_length, 0);
        let typed = crate::blocking(|| characters(length as usize / 3, milliseconds.try_into().unwrap_or(INFINITE)));
        SetConsoleMode(handle(0), saved);
        fill(span_mut(bytes, length), String::from_utf16_lossy(&typed).bytes())
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_treat_control_c(as_input: i32) {
    if let Some(mode) = console::mode(0) {
        // SAFETY: no memory is involved.
        unsafe {
            SetConsoleMode(
                handle(0),
                if as_input != 0 { mode & !ENABLE_PROCESSED_INPUT } else { mode | ENABLE_PROCESSED_INPUT },
            )
        };
    }
}

/// Waits for a character, and takes those that came with it. Other events, such as the release of a key, are dropped.
fn characters(most: usize, milliseconds: u32) -> Vec<u16> {
    let mut typed = Vec::new();
    // SAFETY: all zeros are a valid record, the call fills in one, and its type says which member it has.
    unsafe {
        let (mut record, mut patience): (INPUT_RECORD, _) = (mem::zeroed(), milliseconds);
        while typed.len() < most
            && WaitForSingleObject(handle(0), patience) == WAIT_OBJECT_0
            && ReadConsoleInputW(handle(0), &mut record, 1, &mut 0) != 0
        {
            let key = record.Event.KeyEvent;
            if u32::from(record.EventType) == KEY_EVENT && key.bKeyDown != 0 && key.uChar.UnicodeChar != 0 {
                typed.push(key.uChar.UnicodeChar);
                patience = 0;
            }
        }
    }
    typed
}
