//! A call of the safepoint preserves every register. An ordinary call would keep a loop's floats and vectors in
//! memory on every turn, since C preserves none of their registers.

use cranelift_codegen::ir::InstBuilder;
use cranelift_codegen::isa::CallConv;
use whet_ir::Type;

use super::{Translator, signature};

impl Translator<'_, '_> {
    pub(super) fn safepoint(&mut self) {
        let host = host!(stop);
        self.notes.iter_mut().for_each(|notes| notes.hosts.push(host));
        let signature = self.builder.import_signature(signature(CallConv::PreserveAll, [], []));
        let callee = self.bits(Type::Ptr, host.0 as i64);
        self.builder.ins().call_indirect(signature, callee, &[]);
    }
}

/// The collector finds the references that were in registers on the stack.
// SAFETY: it restores all the registers that `wait` may change, and keeps the stack aligned.
#[unsafe(naked)]
unsafe extern "C" fn stop() {
    std::arch::naked_asm!(
        ".irp register, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11",
        "push \\register",
        ".endr",
        "sub rsp, 256",
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15",
        "movups [rsp + 16 * \\n], xmm\\n",
        ".endr",
        "call {wait}",
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15",
        "movups xmm\\n, [rsp + 16 * \\n]",
        ".endr",
        "add rsp, 256",
        ".irp register, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax",
        "pop \\register",
        ".endr",
        "ret",
        wait = sym wait,
    )
}

extern "C" fn wait() {
    whet_runtime::blocking(|| ());
}
