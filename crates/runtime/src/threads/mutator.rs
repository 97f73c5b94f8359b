//! Threads as the collector sees them, and how it stops them.
//!
//! A mutator is *running* or *stopped*. A stopped one has recorded how much of its stack is in use, and writes no
//! reference until it runs again. It stops at a safepoint, while it waits for a lock, and around a blocking call.

use alloc::boxed::Box;
use core::ops::Range;
use core::ptr;
use core::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicPtr, AtomicU32, AtomicUsize};

use whet_abi::{ThreadState, WORD};

use super::registers::with_registers_saved;
use crate::collector::Cursors;
use crate::os::{self, AtExit, FaultStack, ThreadLocal};
use crate::process::{Process, whet_out_of_memory};

/// The number of running mutators, plus `STOPPING` while a thread is waiting for none or is collecting.
static RUNNING: AtomicU32 = AtomicU32::new(0);
const STOPPING: u32 = 1 << 31;
/// This thread's mutator. The key is written before there is any.
static mut CURRENT: Option<ThreadLocal> = None;

#[derive(Default)]
pub struct Mutator {
    /// An object to keep alive while the thread starts.
    argument: usize,
    /// Whether native code started the thread.
    pub is_attached: bool,
    /// That of an attached thread, unless faults are left to the program that loaded this library.
    _fault_stack: Option<FaultStack>,
    /// Null until the thread runs.
    state: AtomicPtr<ThreadState>,
    /// Zero while it is running.
    stack_top: AtomicUsize,
    stack_base: AtomicUsize,
    /// Zero until it is asked for.
    stack_limit: AtomicUsize,
}

/// Runs `action`, which must not write references or call managed code, and lets collections go ahead meanwhile.
/// Memory that the caller has pointers to stays alive and in place.
pub fn blocking<T>(action: impl FnOnce() -> T) -> T {
    let Some(mutator) = Mutator::current() else { return action() };
    with_registers_saved(|saved| {
        mutator.stop(saved.start);
        let result = action();
        mutator.resume();
        result
    })
}

/// Runs `action` once all the mutators have stopped. The caller must hold the process's lock.
pub fn stop_the_world<'a>(mutators: impl Iterator<Item = &'a Mutator> + Clone, action: impl FnOnce()) {
    let request = |requested| mutators.clone().for_each(|mutator| mutator.request_stop(requested));
    blocking(|| {
        let mut running = RUNNING.fetch_or(STOPPING, AcqRel) | STOPPING;
        request(true);
        while running != STOPPING {
            os::wait(&RUNNING, running, None);
            running = RUNNING.load(Acquire);
        }
        action();
        request(false);
        RUNNING.store(0, Release);
        if mutators.clone().nth(1).is_some() {
            os::wake(&RUNNING, i32::MAX);
        }
    });
}

/// Keeps whatever `managed` holds below the base of the stack.
#[inline(never)]
fn out_of_line<T>(managed: impl FnOnce() -> T) -> T {
    managed()
}

fn set_current(mutator: *const Mutator) {
    // SAFETY: the key is written before there is a mutator.
    unsafe { CURRENT }.unwrap_or_else(|| whet_out_of_memory()).set(mutator.cast());
}

impl AtExit for Mutator {
    unsafe fn at_exit(mutator: *mut Self) {
        set_current(ptr::null());
        // SAFETY: the thread is in native code, so the mutator is stopped. Only the list shared the box from `attach`.
        unsafe {
            (*mutator).leave(&mut Process::lock());
            if (*mutator).is_attached {
                drop(Box::from_raw(mutator));
            }
        }
    }
}

impl Mutator {
    /// # Safety
    /// Call this once, before there is a mutator.
    pub unsafe fn prepare() {
        // SAFETY: as the caller promises, nothing reads the key yet.
        unsafe { CURRENT = ThreadLocal::new::<Self>() }
    }

    /// A stopped mutator with an empty stack.
    pub fn new(argument: usize) -> Self {
        Self { argument, ..Self::default() }
    }

    pub fn of_this_thread() -> Option<&'static Self> {
        // SAFETY: the key is written before there is a mutator, and each is withdrawn before it ends.
        unsafe { CURRENT?.get().cast::<Self>().as_ref() }
    }

    /// This thread's mutator, if it is running.
    pub fn current() -> Option<&'static Self> {
        Self::of_this_thread().filter(|mutator| mutator.is_running())
    }

    pub fn is_running(&self) -> bool {
        self.stack_top.load(Relaxed) == 0
    }

    /// Runs managed code on this thread, and then takes the mutator off the process's list.
    ///
    /// # Safety
    /// The mutator must be on that list, and `state` must be zeroed and outlive the call.
    pub unsafe fn run<T>(&self, state: *mut ThreadState, managed: impl FnOnce() -> T) -> T {
        let _fault_stack = FaultStack::install();
        with_registers_saved(|frame| {
            // Under the lock no collection is under way, so none can miss this thread or find it half made.
            let process = Process::lock();
            self.state.store(state, Relaxed);
            self.stack_base.store(frame.end, Relaxed);
            set_current(self);
            self.resume();
            drop(process);

            let result = out_of_line(managed);
            // SAFETY: the registers were saved in a frame above this one, and nothing has happened here since.
            unsafe { crate::traces::rehearsal::whet_end_rehearsal(frame.end) };

            let mut process = Process::lock();
            self.leave(&mut process);
            self.stop(frame.end);
            set_current(ptr::null());
            result
        })
    }

    /// Gives a thread that native code started a stopped mutator, which it keeps until it ends.
    ///
    /// # Safety
    /// `state` must be zeroed, and last until then.
    #[cold]
    pub unsafe fn attach(state: *mut ThreadState) -> &'static Self {
        let (stack, reports_faults) = (os::stack_bounds(), Process::lock().reports_faults);
        let mutator = &*Box::leak(Box::new(Self {
            argument: 0,
            is_attached: true,
            _fault_stack: reports_faults.then(FaultStack::install).flatten(),
            state: state.into(),
            stack_top: stack.end.into(),
            stack_base: stack.end.into(),
            stack_limit: stack.start.into(),
        }));
        Process::lock().mutators.push(mutator);
        set_current(mutator);
        mutator
    }

    /// Takes this thread's mutator off the list, and leaves its state as new.
    fn leave(&self, process: &mut Process) {
        // SAFETY: the state is this thread's, which allocates no more. Under the lock, no collection reads it.
        let state = unsafe { &mut *self.state.load(Relaxed) };
        process.heap().retire(&mut state.cursors);
        *state = ThreadState::new();
        process.mutators.retain(|&other| !ptr::eq(other, self));
    }

    /// The collector may then scan the stack from `stack_top` up.
    pub fn stop(&self, stack_top: usize) {
        self.stack_top.store(stack_top, Relaxed);
        if RUNNING.fetch_sub(1, AcqRel) == STOPPING + 1 {
            os::wake(&RUNNING, i32::MAX);
        }
    }

    /// Waits for any collection to end, and gives the top of the stack as it was while stopped.
    pub fn resume(&self) -> usize {
        while let Err(stopping) = RUNNING.try_update(AcqRel, Acquire, |count| (count < STOPPING).then_some(count + 1)) {
            os::wait(&RUNNING, stopping, None);
        }
        let stack_top = self.stack_top.load(Relaxed);
        self.stack_top.store(0, Relaxed);
        stack_top
    }

    fn request_stop(&self, requested: bool) {
        let state = self.state.load(Relaxed);
        if !state.is_null() {
            // SAFETY: the state outlives the mutator's time on the list, and the field is atomic.
            unsafe { (*state).stop_requested.store(requested.into(), Relaxed) }
        }
    }

    /// The lowest address that this thread's stack can grow to.
    pub fn stack_limit(&self) -> usize {
        if self.stack_limit.load(Relaxed) == 0 {
            self.stack_limit.store(os::stack_bounds().start, Relaxed);
        }
        self.stack_limit.load(Relaxed)
    }

    pub fn stack_base(&self) -> usize {
        self.stack_base.load(Relaxed)
    }

    pub fn state(&self) -> *mut ThreadState {
        self.state.load(Relaxed)
    }

    pub fn argument(&self) -> usize {
        self.argument
    }

    pub fn cursors(&self) -> Option<*mut Cursors> {
        let state = self.state.load(Relaxed);
        // SAFETY: this only computes the address of a field.
        (!state.is_null()).then(|| unsafe { &raw mut (*state).cursors })
    }

    /// The memory in which a stopped mutator may hold references.
    pub fn roots(&self) -> [Range<usize>; 3] {
        let (argument, state) = (&raw const self.argument as usize, self.state.load(Relaxed) as usize);
        let library_words = if state == 0 { 0 } else { ThreadState::STOP_REQUESTED as usize };
        let stack = self.stack_top.load(Relaxed)..self.stack_base.load(Relaxed);
        [argument..argument + WORD as usize, state..state + library_words, stack]
    }
}
