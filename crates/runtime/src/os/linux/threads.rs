//! Threads, their stacks, and sleeping on a word.

use core::ffi::c_void;
use core::ops::Range;
use core::sync::atomic::AtomicU32;
use core::time::Duration;
use core::{mem, ptr};

use super::errno;
use crate::os::AtExit;

/// Sleeps while `word` holds `expected`, and may wake for no reason. Says whether it woke before the timeout.
pub fn wait(word: &AtomicU32, expected: u32, timeout: Option<Duration>) -> bool {
    let timeout = timeout.map(|it| libc::timespec { tv_sec: it.as_secs() as _, tv_nsec: it.subsec_nanos().into() });
    let timeout = timeout.as_ref().map_or(ptr::null(), ptr::from_ref);
    let operation = libc::FUTEX_WAIT | libc::FUTEX_PRIVATE_FLAG;
    // SAFETY: both pointers are valid for the call.
    unsafe {
        libc::syscall(libc::SYS_futex, word.as_ptr(), operation, expected, timeout) == 0 || errno() != libc::ETIMEDOUT
    }
}

/// Wakes up to `count` of the threads that [`wait`] on `word`.
pub fn wake(word: &AtomicU32, count: i32) {
    // SAFETY: the call only uses the address as a key.
    unsafe { libc::syscall(libc::SYS_futex, word.as_ptr(), libc::FUTEX_WAKE | libc::FUTEX_PRIVATE_FLAG, count) };
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_yield() {
    // SAFETY: no memory is involved.
    unsafe { libc::sched_yield() };
}

/// Runs `run(context)` on a new thread that nobody joins, and says whether it could.
pub fn spawn(stack_bytes: usize, run: extern "C" fn(*mut c_void) -> *mut c_void, context: *mut c_void) -> bool {
    // SAFETY: the attributes are initialised before use and destroyed after it.
    unsafe {
        let (mut attributes, mut thread) = (mem::zeroed(), mem::zeroed());
        libc::pthread_attr_init(&mut attributes);
        libc::pthread_attr_setdetachstate(&mut attributes, libc::PTHREAD_CREATE_DETACHED);
        libc::pthread_attr_setstacksize(&mut attributes, stack_bytes);
        let error = libc::pthread_create(&mut thread, &attributes, run, context);
        libc::pthread_attr_destroy(&mut attributes);
        error == 0
    }
}

/// The addresses that this thread's stack can cover. This is slow on the main thread.
pub fn stack_bounds() -> Range<usize> {
    let (mut start, mut size) = (ptr::null_mut(), 0);
    // SAFETY: the attributes are read and destroyed only if they were filled in.
    unsafe {
        let mut attributes = mem::zeroed();
        if libc::pthread_getattr_np(libc::pthread_self(), &mut attributes) == 0 {
            libc::pthread_attr_getstack(&attributes, &mut start, &mut size);
            libc::pthread_attr_destroy(&mut attributes);
        }
    }
    start as usize..start as usize + size
}

/// A pointer that each thread has its own copy of. It starts as null.
#[derive(Clone, Copy)]
pub struct ThreadLocal(libc::pthread_key_t);

impl ThreadLocal {
    pub fn new<Value: AtExit>() -> Option<Self> {
        unsafe extern "C" fn at_exit<Value: AtExit>(value: *mut c_void) {
            // SAFETY: the thread set it, and is ending.
            unsafe { Value::at_exit(value.cast()) }
        }

        let mut key = 0;
        // SAFETY: the call only fills in `key`.
        (unsafe { libc::pthread_key_create(&mut key, Some(at_exit::<Value>)) } == 0).then_some(Self(key))
    }

    pub fn get(self) -> *mut c_void {
        // SAFETY: the key was created and is never deleted.
        unsafe { libc::pthread_getspecific(self.0) }
    }

    pub fn set(self, value: *const c_void) {
        // SAFETY: as for `get`.
        unsafe { libc::pthread_setspecific(self.0, value) };
    }
}
