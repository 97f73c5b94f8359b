//! What only Windows lets a program do with its console. A result is zero, or the system's code for an error.

use core::ffi::c_char;

use windows_sys::Win32::Foundation::GetLastError;
use windows_sys::Win32::System::Console::{
    CONSOLE_CURSOR_INFO, CONSOLE_SCREEN_BUFFER_INFO, COORD, GetConsoleCursorInfo, GetConsoleScreenBufferInfo,
    GetConsoleTitleW, GetLargestConsoleWindowSize, SMALL_RECT, SetConsoleCursorInfo, SetConsoleScreenBufferSize,
    SetConsoleWindowInfo,
};
use windows_sys::Win32::System::Diagnostics::Debug::Beep;

use super::{handle, text};

/// The layout of `Whet.ConsoleWindow`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Window {
    corner: [i16; 2],
    size: [i16; 2],
    buffer_size: [i16; 2],
    largest_size: [i16; 2],
    cursor: [i16; 2],
}

fn outcome(succeeded: bool) -> i32 {
    // SAFETY: no memory is involved.
    if succeeded { 0 } else { unsafe { GetLastError() as i32 } }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_window_read(window: &mut Window) -> i32 {
    let (output, mut screen, mut cursor) =
        (handle(1), CONSOLE_SCREEN_BUFFER_INFO::default(), CONSOLE_CURSOR_INFO::default());
    // SAFETY: the calls only fill in the two.
    let (largest, is_read) = unsafe {
        let largest = GetLargestConsoleWindowSize(output);
        (
            largest,
            GetConsoleScreenBufferInfo(output, &mut screen) != 0 && GetConsoleCursorInfo(output, &mut cursor) != 0,
        )
    };
    let frame = screen.srWindow;
    *window = Window {
        corner: [frame.Left, frame.Top],
        size: [frame.Right - frame.Left + 1, frame.Bottom - frame.Top + 1],
        buffer_size: [screen.dwSize.X, screen.dwSize.Y],
        largest_size: [largest.X, largest.Y],
        cursor: [cursor.dwSize as i16, cursor.bVisible as i16],
    };
    outcome(is_read)
}

/// The buffer grows if the window would not fit in it.
#[unsafe(no_mangle)]
pub extern "C" fn whet_window_change(old: &Window, new: &Window) -> i32 {
    let [right, bottom] = [0, 1].map(|axis| new.corner[axis].saturating_add(new.size[axis]));
    let frame = SMALL_RECT { Left: new.corner[0], Top: new.corner[1], Right: right - 1, Bottom: bottom - 1 };
    let buffer = COORD { X: new.buffer_size[0].max(right), Y: new.buffer_size[1].max(bottom) };
    let cursor = CONSOLE_CURSOR_INFO { dwSize: new.cursor[0] as u32, bVisible: new.cursor[1].into() };
    // SAFETY: the calls only read what they are given.
    outcome(unsafe {
        ([buffer.X, buffer.Y] == old.buffer_size || SetConsoleScreenBufferSize(handle(1), buffer) != 0)
            && ((new.corner, new.size) == (old.corner, old.size) || SetConsoleWindowInfo(handle(1), 1, &frame) != 0)
            && (new.cursor == old.cursor || SetConsoleCursorInfo(handle(1), &cursor) != 0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_window_title() -> *mut c_char {
    let mut title = alloc::vec![0; 1 << 15];
    // SAFETY: the last unit is left zero.
    text::handed_over(unsafe {
        GetConsoleTitleW(title.as_mut_ptr(), title.len() as u32 - 1);
        text::until_zero(title.as_ptr())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_beep(hertz: u32, milliseconds: u32) {
    // SAFETY: no memory is involved.
    crate::blocking(|| unsafe { Beep(hertz, milliseconds) });
}
