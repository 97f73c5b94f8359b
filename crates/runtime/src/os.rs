//! Everything that the collector and start-up ask of the operating system.

use core::ffi::{CStr, c_int, c_void};
use core::sync::atomic::AtomicU32;
use core::time::Duration;
use core::{mem, ptr};

/// Ends the process as .NET does on a fatal error: with a message and `SIGABRT`.
#[cold]
pub fn fail(message: &str) -> ! {
    complain(message);
    // SAFETY: this may be called from anywhere, even a signal handler.
    unsafe { libc::abort() }
}

/// Writes to standard error. A signal handler may call it.
pub fn complain(message: &str) {
    // SAFETY: the buffer is valid for its length.
    unsafe { libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len()) };
}

/// Maps zeroed address space, which costs memory only where it is touched.
pub fn reserve(bytes: usize) -> Option<usize> {
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
    // SAFETY: a new anonymous mapping disturbs nothing.
    let address = unsafe { libc::mmap(ptr::null_mut(), bytes, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0) };
    (address != libc::MAP_FAILED).then_some(address as usize)
}

/// Reserves a table that lasts as long as the process.
///
/// # Safety
/// All zeros must be a valid `T`.
pub unsafe fn reserve_slice<T>(length: usize) -> Option<&'static mut [T]> {
    // SAFETY: the mapping is new, page-aligned, large enough and never unmapped.
    Some(unsafe { core::slice::from_raw_parts_mut(reserve(length * size_of::<T>())? as *mut T, length) })
}

/// The most address space that the process may map.
pub fn address_space_limit() -> usize {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the call only fills in `limit`.
    unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
    limit.rlim_cur as usize
}

/// Gives pages back to the system, and says whether it took them. They stay mapped, and then read as zeros.
///
/// # Safety
/// The range must be whole pages from [`reserve`] whose contents are no longer needed.
pub unsafe fn release(start: usize, bytes: usize) -> bool {
    // SAFETY: as the caller promises.
    unsafe { libc::madvise(start as *mut c_void, bytes, libc::MADV_DONTNEED) == 0 }
}

/// Asks that a reserved range be backed by huge pages, where the system has them.
pub fn prefer_huge_pages(start: usize, bytes: usize) {
    // SAFETY: this advice changes no contents.
    unsafe { libc::madvise(start as *mut c_void, bytes, libc::MADV_HUGEPAGE) };
}

/// The value of an environment variable that holds a positive number.
pub fn environment_number(name: &CStr) -> Option<usize> {
    // SAFETY: `getenv` returns null or a C string, and the runtime never changes the environment.
    let number = unsafe { libc::atol(libc::getenv(name.as_ptr()).as_ref()?) };
    usize::try_from(number).ok().filter(|&number| number > 0)
}

/// The address of a symbol in the C library or its mathematical part.
pub fn c_symbol(name: &CStr) -> Option<*const u8> {
    // SAFETY: the names are C strings, and a null handle from `dlopen` is `RTLD_DEFAULT`.
    let find = |library| ptr::NonNull::new(unsafe { libc::dlsym(library, name.as_ptr()) });
    // SAFETY: loading the system's own library runs no foreign code.
    let mathematics = || unsafe { libc::dlopen(c"libm.so.6".as_ptr(), libc::RTLD_LAZY) };
    find(libc::RTLD_DEFAULT).or_else(|| find(mathematics())).map(|address| address.as_ptr().cast_const().cast())
}

/// Sleeps while `word` holds `expected`, and may wake for no reason. Says whether it woke before the timeout.
pub fn wait(word: &AtomicU32, expected: u32, timeout: Option<Duration>) -> bool {
    let timeout = timeout.map(|it| libc::timespec { tv_sec: it.as_secs() as _, tv_nsec: it.subsec_nanos().into() });
    let timeout = timeout.as_ref().map_or(ptr::null(), ptr::from_ref);
    let operation = libc::FUTEX_WAIT | libc::FUTEX_PRIVATE_FLAG;
    // SAFETY: both pointers are valid for the call.
    unsafe {
        libc::syscall(libc::SYS_futex, word.as_ptr(), operation, expected, timeout) == 0
            || *libc::__errno_location() != libc::ETIMEDOUT
    }
}

/// Wakes up to `count` of the threads that [`wait`] on `word`.
pub fn wake(word: &AtomicU32, count: i32) {
    // SAFETY: the call only uses the address as a key.
    unsafe { libc::syscall(libc::SYS_futex, word.as_ptr(), libc::FUTEX_WAKE | libc::FUTEX_PRIVATE_FLAG, count) };
}

/// Runs `run(context)` on a new thread that nobody joins. The error is an `errno`.
pub fn spawn(
    stack_bytes: usize,
    run: extern "C" fn(*mut c_void) -> *mut c_void,
    context: *mut c_void,
) -> Result<(), i32> {
    // SAFETY: the attributes are initialised before use and destroyed after it.
    let error = unsafe {
        let (mut attributes, mut thread) = (mem::zeroed(), mem::zeroed());
        libc::pthread_attr_init(&mut attributes);
        libc::pthread_attr_setdetachstate(&mut attributes, libc::PTHREAD_CREATE_DETACHED);
        libc::pthread_attr_setstacksize(&mut attributes, stack_bytes);
        let error = libc::pthread_create(&mut thread, &attributes, run, context);
        libc::pthread_attr_destroy(&mut attributes);
        error
    };
    if error == 0 { Ok(()) } else { Err(error) }
}

/// The lowest address of this thread's stack. This is slow on the main thread.
pub fn stack_limit() -> usize {
    let (mut start, mut size) = (ptr::null_mut(), 0);
    // SAFETY: the attributes are read and destroyed only if they were filled in.
    unsafe {
        let mut attributes = mem::zeroed();
        if libc::pthread_getattr_np(libc::pthread_self(), &mut attributes) == 0 {
            libc::pthread_attr_getstack(&attributes, &mut start, &mut size);
            libc::pthread_attr_destroy(&mut attributes);
        }
    }
    start as usize
}

/// A pointer that each thread has its own copy of. It starts as null.
#[derive(Clone, Copy)]
pub struct ThreadLocal(libc::pthread_key_t);

impl ThreadLocal {
    pub fn new() -> Option<Self> {
        let mut key = 0;
        // SAFETY: the call only fills in `key`.
        (unsafe { libc::pthread_key_create(&mut key, None) } == 0).then_some(Self(key))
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

/// Makes a write to a closed pipe fail quietly, and a fault say what it is.
pub fn handle_signals() {
    // SAFETY: the structure is plain data, and the handler only writes and aborts.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = report_fault as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        libc::sigaction(libc::SIGSEGV, &action, ptr::null_mut());
    }
}

/// Where this thread reports a fault, since its own stack may be full.
pub struct SignalStack(usize);

impl SignalStack {
    const SIZE: usize = 64 << 10;

    pub fn install() -> Option<Self> {
        let start = reserve(Self::SIZE)?;
        let stack = libc::stack_t { ss_sp: start as *mut c_void, ss_flags: 0, ss_size: Self::SIZE };
        // SAFETY: the memory stays mapped until `drop` has withdrawn it.
        unsafe { libc::sigaltstack(&stack, ptr::null_mut()) };
        Some(Self(start))
    }
}

impl Drop for SignalStack {
    fn drop(&mut self) {
        let none = libc::stack_t { ss_sp: ptr::null_mut(), ss_flags: libc::SS_DISABLE, ss_size: 0 };
        // SAFETY: no handler is running on the stack, since handlers never return.
        unsafe {
            libc::sigaltstack(&none, ptr::null_mut());
            libc::munmap(self.0 as *mut c_void, Self::SIZE);
        }
    }
}

extern "C" fn report_fault(_: c_int, signal: *mut libc::siginfo_t, context: *mut c_void) {
    /// How far from the stack pointer the first touch of a new page may be.
    const REACH: usize = 64 << 10;
    // SAFETY: under `SA_SIGINFO` the kernel passes these two structures.
    let (address, machine) =
        unsafe { ((*signal).si_addr() as usize, &(*context.cast::<libc::ucontext_t>()).uc_mcontext) };
    #[cfg(target_arch = "x86_64")]
    let stack_pointer = machine.gregs[libc::REG_RSP as usize] as usize;
    #[cfg(target_arch = "aarch64")]
    let stack_pointer = machine.sp as usize;

    if address.abs_diff(stack_pointer) < REACH {
        fail("Stack overflow.\n")
    }
    fail("Fatal error. The program read or wrote memory that it does not own.\n")
}
