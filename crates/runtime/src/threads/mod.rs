//! Managed threads: starting them, and making them wait. Locks, monitors and pools are the class library's.

mod lock;
mod mutator;
pub mod native;
mod registers;

use alloc::boxed::Box;
use core::ffi::c_void;
use core::ptr;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicU32, AtomicUsize};
use core::time::Duration;

use whet_abi::ThreadState;

pub use self::lock::{Guard, Lock};
pub use self::mutator::{Mutator, blocking, stop_the_world};
use crate::os;
use crate::process::Process;

/// What .NET gives a thread on Linux.
const DEFAULT_STACK: usize = 8 << 20;
const MIN_STACK: usize = 256 << 10;

static BACK_END: Lock<Option<BackEnd>> = Lock::new(None);
static SPARE_STACK: AtomicUsize = AtomicUsize::new(0);

type State = unsafe extern "C" fn() -> *mut ThreadState;
type Invoke = unsafe extern "C" fn(thread: *mut ThreadState, code: *const u8, argument: *mut u8);

#[derive(Clone, Copy)]
struct BackEnd {
    state: State,
    invoke: Invoke,
}

struct Start {
    mutator: Mutator,
    back_end: BackEnd,
    code: *const u8,
}

/// Says how a new thread enters managed code.
///
/// # Safety
/// The functions must do what [`whet_abi::symbol::ENABLE_THREADS`] describes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_enable_threads(state: State, invoke: Invoke) {
    *BACK_END.lock() = Some(BackEnd { state, invoke });
}

/// Makes the usual stack this large, and any other larger by as much, where there is address space for that. What is
/// spare is room to compile what the thread calls.
pub fn enlarge_stacks(bytes: usize) {
    SPARE_STACK.store(bytes - DEFAULT_STACK, Relaxed);
}

/// Runs `code(argument)` on a new thread. A `stack_bytes` of zero asks for the usual size. Gives zero, unless
/// it fails.
///
/// # Safety
/// Only managed code may call this. `code` must be a managed function of one reference, which does not throw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_start_thread(code: *const u8, argument: *mut u8, stack_bytes: usize) -> i32 {
    let Some(back_end) = *BACK_END.lock() else { return 1 };
    let mut process = Process::lock();
    let start = Box::into_raw(Box::new(Start { mutator: Mutator::new(argument as usize), back_end, code }));
    let stack_bytes = if stack_bytes == 0 { DEFAULT_STACK } else { stack_bytes.max(MIN_STACK) };
    // SAFETY: the box is the new thread's, which cannot get far without the lock; or else it is still ours.
    unsafe {
        let sizes = [stack_bytes + SPARE_STACK.load(Relaxed), stack_bytes];
        if !sizes.into_iter().any(|size| os::spawn(size, run_thread, start.cast())) {
            drop(Box::from_raw(start));
            return 1;
        }
        process.mutators.push(&raw const (*start).mutator);
    }
    0
}

extern "C" fn run_thread(start: *mut c_void) -> *mut c_void {
    // SAFETY: `whet_start_thread` made the box, and lists its mutator before `run` can take the lock.
    unsafe {
        let Start { mutator, back_end, code } = &*start.cast::<Start>();
        let state = (back_end.state)();
        mutator.run(state, || (back_end.invoke)(state, *code, mutator.argument() as *mut u8));
        drop(Box::from_raw(start.cast::<Start>()));
    }
    ptr::null_mut()
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_safepoint() {
    blocking(|| ());
}

/// Sleeps while `word` holds `expected`, for ever if `milliseconds` is negative. It may wake for no reason. Gives zero
/// if the time ran out.
#[unsafe(no_mangle)]
pub extern "C" fn whet_wait(word: &AtomicU32, expected: u32, milliseconds: i32) -> i32 {
    let timeout = u64::try_from(milliseconds).ok().map(Duration::from_millis);
    blocking(|| os::wait(word, expected, timeout)).into()
}

/// Wakes up to `count` of the threads that wait on `word`.
#[unsafe(no_mangle)]
pub extern "C" fn whet_wake(word: &AtomicU32, count: i32) {
    os::wake(word, count);
}

/// The bytes by which this thread's stack can still grow, apart from any that are spare.
#[unsafe(no_mangle)]
pub extern "C" fn whet_stack_remaining() -> usize {
    let here = 0u8;
    let limit = |mutator: &Mutator| {
        let above_spare = mutator.stack_limit() + SPARE_STACK.load(Relaxed);
        if above_spare < mutator.stack_base() { above_spare } else { mutator.stack_limit() }
    };
    (&raw const here as usize).saturating_sub(Mutator::current().map_or(0, limit))
}
