//! Windows 10 and later, with the Universal C Runtime.

mod children;
pub mod clocks;
mod console;
pub mod faults;
mod files;
pub mod libraries;
#[cfg(feature = "standalone")]
mod mathematics;
pub mod memory;
mod network;
mod paths;
pub mod process;
mod processes;
mod signals;
pub mod streams;
mod terminal;
mod text;
pub mod threads;
mod window;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::Console::{GetStdHandle, STD_INPUT_HANDLE};

/// Only the JIT and the VM look for a service by its name, and they do not run here.
pub fn address(_: &str) -> Option<*const u8> {
    None
}

/// The handle of a file, which the class library knows by its low 32 bits. Those are all that matter, and are a
/// multiple of four, which leaves 0, 1 and 2 for the standard streams.
fn handle(file: i32) -> HANDLE {
    match file {
        // SAFETY: no memory is involved.
        0..3 => unsafe { GetStdHandle(STD_INPUT_HANDLE - file as u32) },
        _ => file as HANDLE,
    }
}
