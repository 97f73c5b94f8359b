//! Starts the runtime and the program's threads, and ends a program that cannot go on.

use std::cell::UnsafeCell;
use std::ffi::{CString, OsString, c_char};
use std::sync::OnceLock;

use parking_lot::{Mutex, MutexGuard};
use whet_abi::ThreadState;
use whet_base::{COMPILER_STACK, Diagnostic, Name, Span};

/// Calls the managed function at `code` with two words, of which it may ignore any, and gives any `i32` that it gives.
pub type Enter = unsafe extern "C" fn(thread: *mut ThreadState, code: usize, first: usize, second: usize) -> i32;

/// Shows an error to the user.
pub type Report = &'static (dyn Fn(Diagnostic) + Sync);

struct Launch {
    enter: Enter,
    entry: usize,
    argc: usize,
    argv: usize,
}

static LAUNCH: OnceLock<Launch> = OnceLock::new();

thread_local! {
    /// It has no destructor, so it outlasts the runtime's own, which detaches a thread that native code started.
    static THREAD: UnsafeCell<ThreadState> = const { UnsafeCell::new(ThreadState::new()) };
}

/// Runs the program and gives its exit status. As in C, `args[0]` names it.
///
/// # Safety
/// `entry` must be the address of the program's entry, and `enter` must be able to call every managed function.
pub unsafe fn launch(enter: Enter, entry: usize, args: &[OsString]) -> i32 {
    let strings =
        args.iter().map(|arg| CString::new(arg.as_encoded_bytes()).unwrap_or_default().into_raw().cast_const());
    let argv = strings.chain([std::ptr::null()]).collect::<Vec<*const c_char>>().leak().as_ptr();
    let is_first = LAUNCH.set(Launch { enter, entry, argc: args.len(), argv: argv as usize }).is_ok();
    assert!(is_first, "a process runs one program");
    // SAFETY: this is the only call, the state lasts as long as the thread, and the arguments have been leaked.
    unsafe {
        crate::runtime::enlarge_stacks(COMPILER_STACK);
        crate::runtime::whet_enable_threads(current_thread, enter_thread);
        crate::runtime::whet_main(current_thread(), args.len() as i32, argv, enter_program)
    }
}

unsafe extern "C" fn enter_program() -> i32 {
    let launch = LAUNCH.wait();
    // SAFETY: the caller of `launch` vouches for both functions.
    unsafe { (launch.enter)(current_thread(), launch.entry, launch.argc, launch.argv) }
}

unsafe extern "C" fn enter_thread(thread: *mut ThreadState, code: *const u8, argument: *mut u8) {
    // SAFETY: the runtime passes on a managed function that the program named.
    unsafe { (LAUNCH.wait().enter)(thread, code as usize, argument as usize, 0) };
}

pub extern "C" fn current_thread() -> *mut ThreadState {
    THREAD.with(UnsafeCell::get)
}

/// Takes a lock from managed code. Other threads may collect while this one waits.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.try_lock().unwrap_or_else(|| crate::runtime::blocking(|| mutex.lock()))
}

/// Managed frames cannot be unwound from inside the compiler, so the process ends.
pub fn fail(report: Report, diagnostic: Diagnostic) -> ! {
    report(diagnostic);
    std::process::exit(1)
}

pub fn missing_import(name: Name) -> Diagnostic {
    Diagnostic::unsupported(Span::NONE, format_args!("calling `{name}`, which the system does not have"))
}
