//! Lets collections go ahead while a thread is in native code, and lets that code call back.
//!
//! ```text
//! whet_enter_native(&frame)         top = whet_enter_callback()
//! result = native(…)                result = managed(…)
//! whet_exit_native()                whet_exit_callback(top)
//! ```

use super::mutator::Mutator;
use super::registers::{Registers, save_registers};
use crate::os;

/// Stops this thread's mutator.
///
/// # Safety
/// Only managed code may call this. `frame` must be in the caller's stack frame, and stay until `whet_exit_native`.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C" fn whet_enter_native(frame: *mut Registers) {
    // Only code without a prologue sees the caller's registers as they are. It passes on the caller's stack pointer.
    #[cfg(target_arch = "x86_64")]
    core::arch::naked_asm!("call {}", "mov rdi, rsp", "jmp {}", sym save_registers, sym whet_exit_callback);
    #[cfg(target_arch = "aarch64")]
    core::arch::naked_asm!(
        "mov x9, x30", "bl {}", "mov x30, x9", "mov x0, sp", "b {}", sym save_registers, sym whet_exit_callback
    );
}

/// Waits for any collection to end.
#[unsafe(no_mangle)]
pub extern "C" fn whet_exit_native() {
    whet_enter_callback();
}

/// Waits for any collection to end, and gives what [`whet_exit_callback`] needs.
#[unsafe(no_mangle)]
pub extern "C" fn whet_enter_callback() -> usize {
    let mutator = own_mutator();
    if mutator.is_running() { 0 } else { mutator.resume() }
}

/// Zero means that the native code was called without stopping the mutator.
#[unsafe(no_mangle)]
pub extern "C" fn whet_exit_callback(stack_top: usize) {
    if stack_top != 0 {
        own_mutator().stop(stack_top);
    }
}

fn own_mutator() -> &'static Mutator {
    Mutator::of_this_thread().unwrap_or_else(|| {
        os::fail("Fatal error. Native code called back on a thread of its own, which whet does not support.\n")
    })
}
