//! The state of the running program: its arguments, its roots, its thread and its heap.
//!
//! Invariant: managed code runs on one thread. All shared state is reached through [`Process::get`], and a collection
//! sees a thread only as a [`Mutator`], so more threads need a lock there and a safepoint for each mutator.

use alloc::vec::Vec;
use core::ffi::{c_char, c_int};
use core::mem::MaybeUninit;
use core::ops::Range;

use whet_abi::barrier::CARD_COUNT;
use whet_abi::{ThreadState, WORD};

use crate::collector::{Collection, Heap};
use crate::os;

/// The card table, which compiled code marks directly.
#[unsafe(export_name = "whet_cards")]
pub static mut CARDS: Cards = Cards([0; CARD_COUNT]);
static mut PROCESS: MaybeUninit<Process> = MaybeUninit::uninit();
static mut STATIC_ROOTS: Vec<Range<usize>> = Vec::new();

#[repr(C, align(64))]
pub struct Cards([u8; CARD_COUNT]);

pub struct Process {
    pub heap: Heap,
    pub mutator: Mutator,
    arguments: &'static [*const c_char],
}

/// A thread that runs managed code.
pub struct Mutator {
    pub state: *mut ThreadState,
    /// No managed frame lies above this address.
    stack_base: usize,
}

/// Starts the runtime on this thread, and runs `entry`.
///
/// # Safety
/// Call this once. `thread` must be zeroed, and both it and the `argc` C strings in `argv` must outlive the program.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_main(
    thread: *mut ThreadState,
    argc: c_int,
    argv: *const *const c_char,
    entry: unsafe extern "C" fn() -> i32,
) -> i32 {
    let stack_base = with_registers_saved(|top| top.end);
    os::handle_signals(stack_base);
    // SAFETY: nothing else uses the statics yet, and the caller vouches for the rest.
    unsafe {
        let heap = Heap::new((&raw mut CARDS).cast(), os::environment_number(c"WHET_GC_STRESS"));
        (&raw mut PROCESS).write(MaybeUninit::new(Process {
            heap: heap.unwrap_or_else(|| out_of_memory()),
            mutator: Mutator { state: thread, stack_base },
            arguments: if argc > 0 { core::slice::from_raw_parts(argv, argc as usize) } else { &[] },
        }));
        // A tail call would let `entry` reuse the stack above `stack_base`.
        core::hint::black_box(entry())
    }
}

/// Adds static memory that may hold references.
///
/// # Safety
/// The memory must be word-aligned and outlive the program.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_add_roots(start: *const u8, bytes: usize) {
    // SAFETY: only the managed thread comes here.
    let roots = unsafe { &mut *static_roots() };
    let range = start as usize..start as usize + bytes / WORD as usize * WORD as usize;
    match roots.last_mut() {
        Some(last) if last.end == range.start => last.end = range.end,
        _ => roots.push(range),
    }
}

/// # Safety
/// Only managed code may call this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_argument_count() -> i32 {
    // SAFETY: managed code runs inside `whet_main`.
    unsafe { Process::get() }.arguments.len() as i32
}

/// An argument as a C string, or null if there is none. Argument 0 names the program.
///
/// # Safety
/// Only managed code may call this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_argument(index: i32) -> *const c_char {
    // SAFETY: managed code runs inside `whet_main`.
    unsafe { Process::get() }.arguments.get(index as usize).copied().unwrap_or(core::ptr::null())
}

impl Process {
    /// # Safety
    /// The caller must be inside `whet_main`, on its thread, and must not let managed code run while it has the result.
    #[inline]
    pub unsafe fn get() -> &'static mut Self {
        // SAFETY: `whet_main` wrote it, and the caller has the only reference.
        unsafe { &mut *(&raw mut PROCESS).cast() }
    }

    pub fn collect(&mut self, kind: Collection) {
        let Mutator { state, stack_base } = self.mutator;
        let thread_roots = state as usize..state as usize + ThreadState::CURSORS as usize;
        // SAFETY: the mutator is stopped here, so its stack, its state and the statics are all the roots there are.
        with_registers_saved(|saved| unsafe {
            self.heap.retire(&mut *state);
            let statics = (*static_roots()).iter().cloned();
            self.heap.collect(kind, &mut statics.chain([thread_roots, saved.start..stack_base]));
        });
    }
}

fn static_roots() -> *mut Vec<Range<usize>> {
    &raw mut STATIC_ROOTS
}

#[cold]
pub fn out_of_memory() -> ! {
    os::fail("Out of memory.\n")
}

/// Calls `action` with the place on the stack where the callee-saved registers were copied. Whatever callers held in
/// those registers is either there or in a frame above.
#[inline(never)]
fn with_registers_saved<T>(action: impl FnOnce(Range<usize>) -> T) -> T {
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
