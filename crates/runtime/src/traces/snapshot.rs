//! Lets a call return a second time, with the stack and the registers as they were.

/// Pushes the registers that a call preserves, has `copy` take the stack from the given address up, and gives null.
///
/// # Safety
/// No frame in the copy may own what it would release twice.
#[unsafe(naked)]
pub unsafe extern "C" fn take(copy: unsafe extern "C" fn(stack_top: usize)) -> *mut u8 {
    cfg_select! {
        all(target_arch = "x86_64", windows) => core::arch::naked_asm!(
            "push rbx; push rbp; push r12; push r13; push r14; push r15; push rsi; push rdi; sub rsp, 200",
            ".irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15; movups [rsp + 16 * \\n - 64], xmm\\n; .endr",
            "mov rax, rcx; mov rcx, rsp; call rax; xor eax, eax; jmp {}",
            sym finish,
        ),
        target_arch = "x86_64" => core::arch::naked_asm!(
            "push rbx; push rbp; push r12; push r13; push r14; push r15; push rax",
            "mov rax, rdi; mov rdi, rsp; call rax; xor eax, eax; jmp {}",
            sym finish,
        ),
        target_arch = "aarch64" => core::arch::naked_asm!(
            "stp x29, x30, [sp, -160]!; stp x19, x20, [sp, 16]; stp x21, x22, [sp, 32]; stp x23, x24, [sp, 48]",
            "stp x25, x26, [sp, 64]; stp x27, x28, [sp, 80]",
            "stp d8, d9, [sp, 96]; stp d10, d11, [sp, 112]; stp d12, d13, [sp, 128]; stp d14, d15, [sp, 144]",
            "mov x9, x0; mov x0, sp; blr x9; mov x0, 0; b {}",
            sym finish,
        ),
    }
}

/// Puts the copy back, and makes [`take`] give `result`. The stack pointer moves first, so that a signal's frame lands
/// below the copy.
///
/// # Safety
/// The copy must have been taken on this thread, and no frame above it may have ended since.
#[unsafe(naked)]
pub unsafe extern "C" fn restore(stack_top: usize, copy: *const u8, size: usize, result: *mut u8) -> ! {
    cfg_select! {
        all(target_arch = "x86_64", windows) => core::arch::naked_asm!(
            "mov rsp, rcx; mov rdi, rcx; mov rsi, rdx; mov rcx, r8; mov rax, r9; rep movsb; jmp {}",
            sym finish,
        ),
        target_arch = "x86_64" => core::arch::naked_asm!(
            "mov rsp, rdi; mov rax, rcx; mov rcx, rdx; rep movsb; jmp {}",
            sym finish,
        ),
        target_arch = "aarch64" => core::arch::naked_asm!(
            "mov sp, x0",
            "2: ldr x9, [x1], 8; str x9, [x0], 8; subs x2, x2, 8; b.hi 2b",
            "mov x0, x3; b {}",
            sym finish,
        ),
    }
}

/// The end of [`take`].
#[unsafe(naked)]
unsafe extern "C" fn finish() {
    cfg_select! {
        all(target_arch = "x86_64", windows) => core::arch::naked_asm!(
            ".irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15; movups xmm\\n, [rsp + 16 * \\n - 64]; .endr",
            "add rsp, 200; pop rdi; pop rsi; pop r15; pop r14; pop r13; pop r12; pop rbp; pop rbx; ret",
        ),
        target_arch = "x86_64" => core::arch::naked_asm!(
            "pop rcx; pop r15; pop r14; pop r13; pop r12; pop rbp; pop rbx; ret",
        ),
        target_arch = "aarch64" => core::arch::naked_asm!(
            "ldp d8, d9, [sp, 96]; ldp d10, d11, [sp, 112]; ldp d12, d13, [sp, 128]; ldp d14, d15, [sp, 144]",
            "ldp x19, x20, [sp, 16]; ldp x21, x22, [sp, 32]; ldp x23, x24, [sp, 48]; ldp x25, x26, [sp, 64]",
            "ldp x27, x28, [sp, 80]; ldp x29, x30, [sp], 160; ret",
        ),
    }
}
