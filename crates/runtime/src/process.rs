//! The state of the running program: its arguments, its roots, its threads and its heap.
//!
//! Invariant: what threads share is reached only through [`Process::lock`]. Whoever collects holds that lock.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::{c_char, c_int};
use core::ops::Range;

use whet_abi::barrier::CARD_COUNT;
use whet_abi::{ThreadState, WORD};

use crate::collector::{Collection, Heap};
use crate::os;
use crate::threads::{self, Guard, Lock, Mutator};

/// The card table, which compiled code marks directly.
#[unsafe(export_name = "whet_cards")]
pub static mut CARDS: Cards = Cards([0; CARD_COUNT]);
static PROCESS: Lock<Process> =
    Lock::new(Process { heap: None, mutators: Vec::new(), static_roots: Vec::new(), reports_faults: false });
/// Written once, before any managed code runs.
static mut ARGUMENTS: &[*const c_char] = &[];

#[repr(C, align(64))]
pub struct Cards([u8; CARD_COUNT]);

pub struct Process {
    /// Boxed, so that an executable need not hold its initial bytes.
    heap: Option<Box<Heap>>,
    pub mutators: Vec<*const Mutator>,
    static_roots: Vec<Range<usize>>,
    pub reports_faults: bool,
}

// SAFETY: the pointers are to memory that any thread may use while it holds the lock.
unsafe impl Send for Process {}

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
    os::report_faults();
    Process::lock().reports_faults = true;
    let mutator = Mutator::new(0);
    // SAFETY: as the caller promises.
    unsafe {
        whet_start(argc, argv);
        Process::lock().mutators.push(&mutator);
        mutator.run(thread, || entry())
    }
}

/// Starts the runtime of a library, in place of [`whet_main`]. Threads join as they call in, and faults are left to the
/// program that loaded it.
///
/// # Safety
/// Call this once, before any thread calls in. The `argc` C strings in `argv` must last as long as the process.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_start(argc: c_int, argv: *const *const c_char) {
    // SAFETY: no other thread uses the statics yet, and the caller vouches for the rest.
    unsafe {
        Mutator::prepare();
        ARGUMENTS = os::arguments(|| if argc > 0 { core::slice::from_raw_parts(argv, argc as usize) } else { &[] });
        Process::lock().heap =
            Heap::new((&raw mut CARDS).cast(), os::environment_number(c"WHET_GC_STRESS")).map(Box::new);
    }
}

/// Adds static memory that may hold references.
///
/// # Safety
/// The memory must be word-aligned and outlive the program.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_add_roots(start: *const u8, bytes: usize) {
    let roots = &mut Process::lock().static_roots;
    let range = start as usize..start as usize + bytes / WORD as usize * WORD as usize;
    match roots.last_mut() {
        Some(last) if last.end == range.start => last.end = range.end,
        _ => roots.push(range),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_argument_count() -> i32 {
    arguments().len() as i32
}

/// An argument as a C string, or null if there is none. Argument 0 names the program.
#[unsafe(no_mangle)]
pub extern "C" fn whet_argument(index: i32) -> *const c_char {
    arguments().get(index as usize).copied().unwrap_or(core::ptr::null())
}

fn arguments() -> &'static [*const c_char] {
    // SAFETY: only `whet_start` writes it, before anything can read it.
    unsafe { ARGUMENTS }
}

impl Process {
    /// Another thread may collect while this waits.
    pub fn lock() -> Guard<'static, Self> {
        PROCESS.lock()
    }

    pub fn heap(&mut self) -> &mut Heap {
        self.heap.as_deref_mut().unwrap_or_else(|| whet_out_of_memory())
    }

    pub fn collect(&mut self, kind: Collection) {
        let (Some(heap), mutators) = (&mut self.heap, &self.mutators) else { return };
        // SAFETY: a mutator stays alive until it has left the list.
        let mutators = mutators.iter().map(|&mutator| unsafe { &*mutator });
        // SAFETY: every mutator is stopped, so their cursors are idle, and their roots and the statics are all there
        // are.
        threads::stop_the_world(mutators.clone(), || unsafe {
            mutators.clone().filter_map(|mutator| mutator.cursors()).for_each(|cursors| heap.retire(&mut *cursors));
            heap.collect(kind, self.static_roots.iter().cloned().chain(mutators.clone().flat_map(|it| it.roots())));
        });
    }
}

#[cold]
#[unsafe(no_mangle)]
pub extern "C" fn whet_out_of_memory() -> ! {
    os::fail("Out of memory.\n")
}
