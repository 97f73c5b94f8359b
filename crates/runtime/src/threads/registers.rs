//! Shows the collector what a thread holds in registers.

use core::ops::Range;

use whet_abi::{Platform, WORD};

/// Room for the registers that a call preserves. Vector registers count, since code may move references through them.
pub type Registers = [usize; (Platform::HOST.preserved_register_bytes() / WORD) as usize];

/// Calls `action` with the place on the stack where the preserved registers were copied. Whatever callers held in those
/// registers is either there or in a frame above.
#[inline(never)]
pub fn with_registers_saved<T>(action: impl FnOnce(Range<usize>) -> T) -> T {
    #[inline(never)]
    fn call<T>(action: impl FnOnce(Range<usize>) -> T, saved: &Registers) -> T {
        action(saved.as_ptr() as usize..saved.as_ptr_range().end as usize)
    }

    let mut saved = Registers::default();
    save_registers(&mut saved);
    let result = call(action, &saved);
    // The copy must outlast the action, though nothing seems to read it.
    core::hint::black_box(&saved);
    result
}

/// It changes no register.
// SAFETY: the instructions only store inside `saved`, and return.
#[unsafe(naked)]
pub extern "C" fn save_registers(saved: &mut Registers) {
    #[cfg(all(target_arch = "x86_64", windows))]
    core::arch::naked_asm!(
        "mov [rcx], rbx; mov [rcx + 8], rbp; mov [rcx + 16], rsi; mov [rcx + 24], rdi",
        "mov [rcx + 32], r12; mov [rcx + 40], r13; mov [rcx + 48], r14; mov [rcx + 56], r15",
        r".irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15; movups [rcx + 16 * \n - 32], xmm\n; .endr",
        "ret",
    );
    #[cfg(all(target_arch = "x86_64", unix))]
    core::arch::naked_asm!(
        "mov [rdi], rbx; mov [rdi + 8], rbp; mov [rdi + 16], r12",
        "mov [rdi + 24], r13; mov [rdi + 32], r14; mov [rdi + 40], r15",
        "ret",
    );
    #[cfg(target_arch = "aarch64")]
    core::arch::naked_asm!(
        "stp x19, x20, [x0]; stp x21, x22, [x0, 16]; stp x23, x24, [x0, 32]",
        "stp x25, x26, [x0, 48]; stp x27, x28, [x0, 64]; str x29, [x0, 80]",
        "stp d8, d9, [x0, 88]; stp d10, d11, [x0, 104]; stp d12, d13, [x0, 120]; stp d14, d15, [x0, 136]",
        "ret",
    );
}
