//! Signals that the program handles. The handler only notes them, for a thread of the class library's to take.
//!
//! A signal is a `PosixSignal`: negative if .NET has a name for it, and otherwise the system's own number.

use core::ffi::c_int;
use core::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use core::{mem, ptr};

use super::{errno, terminal, threads};

/// In the order of `PosixSignal`, from -1 downwards.
const NAMED: [c_int; 10] = [
    libc::SIGHUP,
    libc::SIGINT,
    libc::SIGQUIT,
    libc::SIGTERM,
    libc::SIGCHLD,
    libc::SIGCONT,
    libc::SIGWINCH,
    libc::SIGTTIN,
    libc::SIGTTOU,
    libc::SIGTSTP,
];

/// Bit N - 1 says that signal N has come and not been taken.
static PENDING: AtomicU64 = AtomicU64::new(0);
static ARRIVALS: AtomicU32 = AtomicU32::new(0);

/// The system's number for a signal, or 0 if it has none.
#[unsafe(no_mangle)]
pub extern "C" fn whet_signal_number(signal: i32) -> i32 {
    if signal < 0 { NAMED.get(!signal as usize).copied().unwrap_or(0) } else { signal }
}

/// From now on, `whet_signal_next` gets this signal, unless the parent had it ignored. Returns 0 or an `errno`.
#[unsafe(no_mangle)]
pub extern "C" fn whet_signal_watch(number: i32) -> i32 {
    if disposition(number) == libc::SIG_IGN || set_disposition(number, note as *const () as usize) {
        0
    } else {
        errno()
    }
}

/// Waits for a watched signal, and gives its number. Only one thread may call it.
#[unsafe(no_mangle)]
pub extern "C" fn whet_signal_next() -> i32 {
    loop {
        let arrivals = ARRIVALS.load(Ordering::SeqCst);
        let pending = PENDING.load(Ordering::SeqCst);
        if pending != 0 {
            PENDING.fetch_and(!(1 << pending.trailing_zeros()), Ordering::SeqCst);
            return pending.trailing_zeros() as i32 + 1;
        }
        crate::blocking(|| threads::wait(&ARRIVALS, arrivals, None));
    }
}

/// Does what the signal would have done if nothing handled it. A signal handler may call it.
#[unsafe(no_mangle)]
pub extern "C" fn whet_signal_default(number: i32) {
    if matches!(number, libc::SIGCHLD | libc::SIGCONT | libc::SIGWINCH | libc::SIGURG) {
        return;
    }
    terminal::restore();
    let handler = disposition(number);
    set_disposition(number, libc::SIG_DFL);
    // SAFETY: no memory is involved.
    unsafe { libc::raise(number) };
    set_disposition(number, handler);
}

/// Has the signals that end or stop a program put the terminal back first.
pub(super) fn protect_terminal() {
    for number in [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, libc::SIGTSTP, libc::SIGABRT] {
        if disposition(number) == libc::SIG_DFL {
            set_disposition(number, whet_signal_default as *const () as usize);
        }
    }
}

extern "C" fn note(number: c_int) {
    PENDING.fetch_or(1 << (number - 1), Ordering::SeqCst);
    ARRIVALS.fetch_add(1, Ordering::SeqCst);
    threads::wake(&ARRIVALS, 1);
}

fn disposition(number: c_int) -> libc::sighandler_t {
    // SAFETY: all zeros are a valid `sigaction`, which this only fills.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(number, ptr::null(), &mut action);
        action.sa_sigaction
    }
}

/// The signal is not held back during its handler, so that the handler can raise it again.
fn set_disposition(number: c_int, handler: libc::sighandler_t) -> bool {
    // SAFETY: the structure is plain data, and this module's handlers call only what a handler may.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (handler, libc::SA_RESTART | libc::SA_NODEFER);
        libc::sigaction(number, &action, ptr::null_mut()) == 0
    }
}
