//! The stub that is a function's address for the whole run, whatever code stands behind it.
//!
//! ```text
//! stub:     jmp [target]        first to `resolve`, then to `count`, at last to the optimised code
//! count:    dec [countdown]
//!           jle resolve
//!           jmp [baseline]
//! resolve:  lea r11, [entrance]
//!           jmp [resolver]      saves the arguments, asks the JIT, and jumps to the code
//! ```

use std::mem::offset_of;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicUsize};

use whet_abi::ThreadState;
use whet_ir::FuncId;

use crate::jit::{Draft, Jit};
use crate::memory::CodeArena;
use crate::tiers;

const STUB_SIZE: usize = 32;
const COUNT: usize = 6;
const RESOLVE: usize = 21;
/// The countdown of a function that waits to be optimised, which never runs out.
const WAITING: i64 = 1 << 48;

/// The writable part of a stub.
#[repr(C)]
pub struct Entrance {
    target: AtomicUsize,
    baseline: AtomicUsize,
    countdown: AtomicI64,
    pub func: FuncId,
    resolver: usize,
    jit: usize,
    pub stub: usize,
    pub draft: OnceLock<Draft>,
    /// The fewest calls by which code that has run is known to reach it.
    distance: AtomicUsize,
    is_hot: AtomicBool,
}

impl Entrance {
    /// `jit` is the address of the [`Jit`].
    pub fn new(arena: &mut CodeArena, jit: usize, func: FuncId) -> Option<&'static Entrance> {
        let (stub, bytes) = arena.code(STUB_SIZE, STUB_SIZE)?;
        let entrance = arena.cell()?.write(Entrance {
            target: AtomicUsize::new(stub + RESOLVE),
            baseline: AtomicUsize::new(0),
            countdown: AtomicI64::new(tiers::hot_calls()),
            func,
            resolver: resolver as *const () as usize,
            jit,
            stub,
            draft: OnceLock::new(),
            distance: AtomicUsize::new(usize::MAX),
            is_hot: AtomicBool::new(false),
        });
        let base = std::ptr::from_ref(entrance) as usize;
        let mut length = 0;
        for (opcode, field) in [
            (&[0xff, 0x25][..], offset_of!(Entrance, target)),
            (&[0x48, 0xff, 0x0d], offset_of!(Entrance, countdown)),
            (&[0x7e, 0x06, 0xff, 0x25], offset_of!(Entrance, baseline)),
            (&[0x4c, 0x8d, 0x1d], 0),
        ] {
            bytes[length..][..opcode.len()].copy_from_slice(opcode);
            length += opcode.len() + size_of::<i32>();
            let displacement = (base + field - (stub + length)) as i32;
            bytes[length - size_of::<i32>()..length].copy_from_slice(&displacement.to_le_bytes());
        }
        bytes[length..][..4].copy_from_slice(&[0x41, 0xff, 0x63, offset_of!(Entrance, resolver) as u8]);
        Some(entrance)
    }

    pub fn jit(&self) -> &'static Jit<'static> {
        // SAFETY: the JIT is leaked, and reaches what it borrows only under locks that it keeps once the loan ends.
        unsafe { &*(self.jit as *const Jit) }
    }

    pub fn optimized(&self) -> Option<usize> {
        Some(self.target.load(Acquire)).filter(|target| !(self.stub..self.stub + STUB_SIZE).contains(target))
    }

    /// Says whether it is now nearer than it was.
    pub fn approach(&self, distance: usize) -> bool {
        self.distance.fetch_min(distance, Relaxed) > distance
    }

    /// Says whether this is the first call.
    pub fn start_counting(&self, baseline: usize) -> bool {
        self.baseline.store(baseline, Release);
        self.approach(0);
        self.target.compare_exchange(self.stub + RESOLVE, self.stub + COUNT, Release, Relaxed).is_ok()
    }

    /// Says whether that is news. Its calls are still counted.
    pub fn become_hot(&self) -> bool {
        if self.countdown.load(Relaxed) < WAITING / 2 {
            self.countdown.store(WAITING, Relaxed);
        }
        !self.is_hot.swap(true, Relaxed)
    }

    /// The call that made it hot is one.
    pub fn calls_while_hot(&self) -> u64 {
        // Threads count without a lock, so one may have put back an old count.
        let left = self.countdown.load(Relaxed);
        if left < WAITING / 2 { 1 } else { (WAITING - left + 1) as u64 }
    }

    pub fn finish(&self, optimized: usize) {
        self.target.store(optimized, Release);
    }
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
