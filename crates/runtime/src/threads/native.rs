//! Lets collections go ahead while a thread is in native code, and lets that code call back.
//!
//! ```text
//! whet_enter_native(&frame)         top = whet_enter_callback(thread)
//! result = native(…)                result = managed(…)
//! whet_exit_native()                whet_exit_callback(top)
//! ```

use whet_abi::ThreadState;

use super::mutator::Mutator;
use super::registers::{Registers, save_registers};

/// Stops this thread's mutator.
///
/// # Safety
/// Only managed code may call this. `frame` must be in the caller's stack frame, and stay until `whet_exit_native`.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C" fn whet_enter_native(frame: *mut Registers) {
    // Only code without a prologue sees the caller's registers as they are. It passes on the caller's stack pointer.
    #[cfg(all(target_arch = "x86_64", windows))]
    core::arch::naked_asm!("call {}", "mov rcx, rsp", "jmp {}", sym save_registers, sym whet_exit_callback);
    #[cfg(all(target_arch = "x86_64", unix))]
    core::arch::naked_asm!("call {}", "mov rdi, rsp", "jmp {}", sym save_registers, sym whet_exit_callback);
    #[cfg(target_arch = "aarch64")]
    core::arch::naked_asm!(
        "mov x9, x30", "bl {}", "mov x30, x9", "mov x0, sp", "b {}", sym save_registers, sym whet_exit_callback
    );
}

/// Waits for any collection to end.
#[unsafe(no_mangle)]
pub extern "C" fn whet_exit_native() {
    if let Some(mutator) = Mutator::of_this_thread() {
        mutator.resume();
    }
}

/// Waits for any collection to end, and gives what [`whet_exit_callback`] needs. A thread that native code started
/// joins the program at its first call.
///
/// # Safety
/// `thread` must be this thread's state, which starts zeroed and lasts until the thread ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_enter_callback(thread: *mut ThreadState) -> usize {
    // SAFETY: as the caller promises.
    let mutator = Mutator::of_this_thread().unwrap_or_else(|| unsafe { Mutator::attach(thread) });
    if mutator.is_running() { 0 } else { mutator.resume() }
}

/// Zero means that the native code was called without stopping the mutator.
#[unsafe(no_mangle)]
pub extern "C" fn whet_exit_callback(stack_top: usize) {
    if let Some(mutator) = Mutator::of_this_thread().filter(|_| stack_top != 0) {
        mutator.stop(stack_top);
    }
}

/// Whether native code started this thread.
#[unsafe(no_mangle)]
pub extern "C" fn whet_is_attached() -> i32 {
    Mutator::of_this_thread().is_some_and(|mutator| mutator.is_attached).into()
}
