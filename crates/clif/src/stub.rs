//! The stub that is a function's address for the whole run, whatever code stands behind it.
//!
//! ```text
//! mov r11, entrance
//! jmp [r11]           to the resolver at first, and then to the best code so far
//! ```

use std::mem::offset_of;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};

use whet_abi::ThreadState;
use whet_ir::FuncId;

use crate::foresight::Chance;
use crate::jit::{Draft, Jit};
use crate::memory::CodeArena;
use crate::x64::assembler::{Assembler, JUMP, Operand, R11, Unary};

const STUB_SIZE: usize = 16;

/// The writable part of a stub.
#[repr(C)]
pub struct Entrance {
    target: AtomicUsize,
    pub func: FuncId,
    jit: usize,
    pub stub: usize,
    pub draft: OnceLock<Draft>,
    /// The best that it has been thought to have of being called.
    chance: AtomicU8,
    is_final: AtomicBool,
}

impl Entrance {
    /// `jit` is the address of the [`Jit`].
    pub fn new(arena: &mut CodeArena, jit: usize, func: FuncId) -> Option<&'static Entrance> {
        let (stub, bytes) = arena.code(STUB_SIZE, STUB_SIZE)?;
        let (target, (draft, chance, is_final)) = (AtomicUsize::new(unresolved()), Default::default());
        let entrance = &*Box::leak(Box::new(Entrance { target, func, jit, stub, draft, chance, is_final }));
        let mut asm = Assembler::new(0, STUB_SIZE);
        entrance.pass_through(&mut asm, JUMP);
        let code = asm.finish();
        bytes[..code.len()].copy_from_slice(&code);
        Some(entrance)
    }

    /// Emits a jump or a call to the function's best code.
    pub fn pass_through(&'static self, asm: &mut Assembler, instruction: Unary) {
        asm.constant(R11, std::ptr::from_ref(self) as i64);
        asm.unary(false, instruction, Operand::Memory(R11, offset_of!(Entrance, target) as i32));
    }

    pub fn jit(&self) -> &'static Jit {
        // SAFETY: the JIT is leaked.
        unsafe { &*(self.jit as *const Jit) }
    }

    /// Code that nothing will replace.
    pub fn final_code(&self) -> Option<usize> {
        self.is_final.load(Acquire).then(|| self.target.load(Acquire))
    }

    pub fn has_run(&self) -> bool {
        self.target.load(Relaxed) != unresolved()
    }

    /// Says whether that is news.
    pub fn foresee(&self, chance: Chance) -> bool {
        self.chance.fetch_max(chance.0, Relaxed) < chance.0
    }

    /// Says whether this is the first call.
    pub fn open(&self, code: usize) -> bool {
        self.foresee(Chance::CERTAIN);
        self.target.compare_exchange(unresolved(), code, Release, Relaxed).is_ok()
    }

    pub fn replace(&self, code: usize, is_final: bool) {
        self.target.store(code, Release);
        self.is_final.store(is_final, Release);
    }
}

fn unresolved() -> usize {
    resolver as *const () as usize
}

/// Entered by a jump, with a call's arguments in place and its [`Entrance`] in `r11`.
// SAFETY: it restores the stack and every register that can carry an argument; `Jit::resolve` keeps the others.
#[unsafe(naked)]
unsafe extern "C" fn resolver() {
    std::arch::naked_asm!(
        ".irp register, rax, rdi, rsi, rdx, rcx, r8, r9",
        "push \\register",
        ".endr",
        "sub rsp, 64",
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
        "movsd [rsp + 8 * \\n], xmm\\n",
        ".endr",
        "mov rdi, [r11 + {jit}]",
        "mov rsi, r11",
        "call {resolve}",
        "mov r11, rax",
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
        "movsd xmm\\n, [rsp + 8 * \\n]",
        ".endr",
        "add rsp, 64",
        ".irp register, r9, r8, rcx, rdx, rsi, rdi, rax",
        "pop \\register",
        ".endr",
        "jmp r11",
        jit = const offset_of!(Entrance, jit),
        resolve = sym Jit::resolve,
    )
}

/// Calls managed code from C, with the thread's state in the pinned register: a [`whet_loader::Enter`].
// SAFETY: managed code preserves the registers that C does, but for the pinned one, which this saves.
#[unsafe(naked)]
pub unsafe extern "C" fn enter(thread: *mut ThreadState, code: usize, first: usize, second: usize) -> i32 {
    std::arch::naked_asm!(
        "push r15",
        "mov r15, rdi",
        "mov rax, rsi",
        "mov rdi, rdx",
        "mov rsi, rcx",
        "call rax",
        "pop r15",
        "ret"
    )
}
