//! The console's control events, as signals. A signal's number is its event's plus one.

use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::SeqCst;

use windows_sys::Win32::Foundation::{GetLastError, STATUS_CONTROL_C_EXIT};
use windows_sys::Win32::System::Console::{
    CTRL_BREAK_EVENT, CTRL_C_EVENT, CTRL_CLOSE_EVENT, CTRL_SHUTDOWN_EVENT, SetConsoleCtrlHandler,
};
use windows_sys::Win32::System::Threading::{ExitProcess, INFINITE, Sleep};
use windows_sys::core::BOOL;

use super::threads;

/// For `SIGHUP`, `SIGINT`, `SIGQUIT` and `SIGTERM`.
const EVENTS: [u32; 4] = [CTRL_CLOSE_EVENT, CTRL_C_EVENT, CTRL_BREAK_EVENT, CTRL_SHUTDOWN_EVENT];

/// These have a bit for each event.
static WATCHED: AtomicU32 = AtomicU32::new(0);
static PENDING: AtomicU32 = AtomicU32::new(0);

#[unsafe(no_mangle)]
pub extern "C" fn whet_signal_number(signal: i32) -> i32 {
    EVENTS.get(!signal as usize).map_or(0, |&event| event as i32 + 1)
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_signal_watch(number: i32) -> i32 {
    let is_first = WATCHED.fetch_or(1 << (number - 1), SeqCst) == 0;
    // SAFETY: the handler's module is never unloaded.
    unsafe { if is_first && SetConsoleCtrlHandler(Some(note), 1) == 0 { GetLastError() as i32 } else { 0 } }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_signal_next() -> i32 {
    while PENDING.load(SeqCst) == 0 {
        crate::blocking(|| threads::wait(&PENDING, 0, None));
    }
    let event = PENDING.load(SeqCst).trailing_zeros();
    PENDING.fetch_and(!(1 << event), SeqCst);
    event as i32 + 1
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_signal_default(_: i32) {
    // SAFETY: no memory is involved.
    unsafe { ExitProcess(STATUS_CONTROL_C_EXIT as u32) }
}

/// It runs on a thread of its own.
extern "system" fn note(event: u32) -> BOOL {
    let bit = WATCHED.load(SeqCst) & 1 << event;
    if bit != 0 {
        PENDING.fetch_or(bit, SeqCst);
        threads::wake(&PENDING, 1);
        if event >= CTRL_CLOSE_EVENT {
            // SAFETY: no memory is involved. The system ends the process once this returns, or has taken too long.
            unsafe { Sleep(INFINITE) };
        }
    }
    (bit != 0).into()
}
