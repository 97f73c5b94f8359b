//! Shows the collector what a thread holds in registers.

use core::ops::Range;

/// Calls `action` with the place on the stack where the callee-saved registers were copied. Whatever callers held in
/// those registers is either there or in a frame above.
#[inline(never)]
pub fn with_registers_saved<T>(action: impl FnOnce(Range<usize>) -> T) -> T {
    #[inline(never)]
    fn call<T>(action: impl FnOnce(Range<usize>) -> T, saved: &[usize]) -> T {
        action(saved.as_ptr() as usize..saved.as_ptr_range().end as usize)
    }

    let mut saved = [0usize; 12];
    // SAFETY: the instructions only store registers inside `saved`.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        core::arch::asm!(
            "mov [rax], rbx; mov [rax + 8], rbp; mov [rax + 16], r12",
            "mov [rax + 24], r13; mov [rax + 32], r14; mov [rax + 40], r15",
            in("rax") saved.as_mut_ptr(),
            options(nostack, preserves_flags),
        );
        #[cfg(target_arch = "aarch64")]
        core::arch::asm!(
            "stp x19, x20, [x0]; stp x21, x22, [x0, 16]; stp x23, x24, [x0, 32]",
            "stp x25, x26, [x0, 48]; stp x27, x28, [x0, 64]; str x29, [x0, 80]",
            in("x0") saved.as_mut_ptr(),
            options(nostack, preserves_flags),
        );
    }
    call(action, &saved)
}
