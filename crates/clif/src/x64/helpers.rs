//! Calls of the functions that do the rare or long part of an instruction. They leave every value in its home.

use smallvec::SmallVec;
use whet_ir::{Type, Value};

use super::Generator;
use super::assembler::*;
use super::control::Detour;
use super::moves::Source;

/// Where the trampoline takes its arguments.
const ARGUMENTS: [Register; 3] = [RAX, RCX, RDX];

/// A call of a function of words, whose result comes back in `rax`.
pub struct Helper {
    address: usize,
    pub arguments: SmallVec<[(Type, Source); ARGUMENTS.len()]>,
}

impl Helper {
    pub fn at(address: usize) -> Helper {
        Helper { address, arguments: SmallVec::new() }
    }

    pub fn with(mut self, argument: (Type, Source)) -> Helper {
        self.arguments.push(argument);
        self
    }

    pub fn number(self, number: i64) -> Helper {
        self.with((Type::I64, Source::Number(number)))
    }

    pub fn pointer<T>(self, target: &T) -> Helper {
        self.number(std::ptr::from_ref(target) as i64)
    }
}

impl Generator<'_> {
    pub(super) fn argument(&self, value: Value) -> (Type, Source) {
        (self.function.ty(value), self.source(value))
    }

    pub(super) fn call_helper(&mut self, helper: Helper) {
        for (&(ty, source), register) in helper.arguments.iter().zip(ARGUMENTS) {
            self.extend(register, ty, source);
        }
        self.asm.constant(R11, helper.address as i64);
        let trampoline = *self.trampoline.get_or_insert_with(|| self.asm.label());
        self.asm.call_through(trampoline);
    }

    /// The call is out of line.
    pub(super) fn call_helper_if(&mut self, condition: Condition, helper: Helper) {
        let resumed = self.asm.label();
        let detour = self.detour(Detour::Helper(helper, resumed));
        self.asm.jump_if(condition, detour);
        self.asm.bind(resumed);
    }

    pub(super) fn finish_helpers(&mut self) {
        if let Some(label) = self.trampoline {
            self.asm.bind(label);
            self.asm.word(trampoline as *const () as usize);
        }
    }
}

/// Calls `r11`. The collector finds the references that were in registers on the stack.
// SAFETY: it restores the homes that neither convention preserves, and keeps the stack aligned.
#[unsafe(naked)]
unsafe extern "C" fn trampoline() {
    std::arch::naked_asm!(
        ".irp register, rdi, rsi, r8, r9, r10",
        "push \\register",
        ".endr",
        "sub rsp, 64",
        ".irp n, 8, 9, 10, 11, 12, 13, 14",
        "movsd [rsp + 8 * (\\n - 8)], xmm\\n",
        ".endr",
        "mov rdi, rax",
        "mov rsi, rcx",
        "call r11",
        ".irp n, 8, 9, 10, 11, 12, 13, 14",
        "movsd xmm\\n, [rsp + 8 * (\\n - 8)]",
        ".endr",
        "add rsp, 64",
        ".irp register, r10, r9, r8, rsi, rdi",
        "pop \\register",
        ".endr",
        "ret",
    )
}
