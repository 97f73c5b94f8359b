//! Errors, fatal and not.

use core::ffi::{c_char, c_int, c_void};
use core::{mem, ptr};

use super::handed_over;
use crate::os::{BAD_ACCESS, STACK_OVERFLOW, fail, reserve};

/// Where this thread keeps the code of its last error.
#[unsafe(no_mangle)]
pub extern "C" fn whet_error_address() -> *mut i32 {
    // SAFETY: libc keeps one for each thread.
    unsafe { libc::__errno_location() }
}

/// The system's description of such a code.
#[unsafe(no_mangle)]
pub extern "C" fn whet_error_text(code: i32) -> *mut c_char {
    // SAFETY: `strerror` gives a C string, which lasts until this thread calls it again.
    unsafe { handed_over(libc::strerror(code)) }
}

/// Ends the process at once, with what a shell reports as status 134.
#[unsafe(no_mangle)]
pub extern "C" fn whet_abort() -> ! {
    // SAFETY: this may be called from anywhere, even a signal handler.
    unsafe { libc::abort() }
}

/// Writes to standard error. A signal handler may call it.
pub fn complain(message: &str) {
    // SAFETY: the buffer is valid for its length.
    unsafe { libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len()) };
}

/// Makes a write to a closed pipe fail quietly, and a fault say what it is.
pub fn report_faults() {
    // SAFETY: the structure is plain data, and the handler only writes and aborts.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = report_fault as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        libc::sigaction(libc::SIGSEGV, &action, ptr::null_mut());
    }
}

/// Where this thread reports a fault, since its own stack may be full.
pub struct FaultStack(usize);

impl FaultStack {
    const SIZE: usize = 64 << 10;

    pub fn install() -> Option<Self> {
        let start = reserve(Self::SIZE)?;
        let stack = libc::stack_t { ss_sp: start as *mut c_void, ss_flags: 0, ss_size: Self::SIZE };
        // SAFETY: the memory stays mapped until `drop` has withdrawn it.
        unsafe { libc::sigaltstack(&stack, ptr::null_mut()) };
        Some(Self(start))
    }
}

impl Drop for FaultStack {
    fn drop(&mut self) {
        let none = libc::stack_t { ss_sp: ptr::null_mut(), ss_flags: libc::SS_DISABLE, ss_size: 0 };
        // SAFETY: no handler is running on the stack, since handlers never return.
        unsafe {
            libc::sigaltstack(&none, ptr::null_mut());
            libc::munmap(self.0 as *mut c_void, Self::SIZE);
        }
    }
}

extern "C" fn report_fault(_: c_int, signal: *mut libc::siginfo_t, context: *mut c_void) {
    /// How far from the stack pointer the first touch of a new page may be.
    const REACH: usize = 64 << 10;
    // SAFETY: under `SA_SIGINFO` the kernel passes these two structures.
    let (address, machine) =
        unsafe { ((*signal).si_addr() as usize, &(*context.cast::<libc::ucontext_t>()).uc_mcontext) };
    #[cfg(target_arch = "x86_64")]
    let stack_pointer = machine.gregs[libc::REG_RSP as usize] as usize;
    #[cfg(target_arch = "aarch64")]
    let stack_pointer = machine.sp as usize;

    if address.abs_diff(stack_pointer) < REACH {
        fail(STACK_OVERFLOW)
    }
    fail(BAD_ACCESS)
}
