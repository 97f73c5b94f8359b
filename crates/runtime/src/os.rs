//! Everything that the collector and start-up ask of the operating system.

use core::ffi::{CStr, c_int, c_void};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use core::{mem, ptr};

/// Ends the process as .NET does on a fatal error: with a message and `SIGABRT`.
#[cold]
pub fn fail(message: &str) -> ! {
    // SAFETY: the buffer is valid for its length, and both calls may be made from a signal handler.
    unsafe {
        libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len());
        libc::abort()
    }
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

/// The highest address of the stack that [`handle_signals`] watches.
static STACK_BASE: AtomicUsize = AtomicUsize::new(0);

/// Makes a write to a closed pipe fail quietly, and an overflow of this thread's stack say what it is.
pub fn handle_signals(stack_base: usize) {
    const SIGNAL_STACK_SIZE: usize = 64 << 10;
    STACK_BASE.store(stack_base, Relaxed);
    // SAFETY: the structures are plain data, the stack is ours for good, and the handler only writes and aborts.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        let Some(stack) = reserve(SIGNAL_STACK_SIZE) else { return };
        let stack = libc::stack_t { ss_sp: stack as *mut c_void, ss_flags: 0, ss_size: SIGNAL_STACK_SIZE };
        libc::sigaltstack(&stack, ptr::null_mut());
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = report_fault as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        libc::sigaction(libc::SIGSEGV, &action, ptr::null_mut());
    }
}

extern "C" fn report_fault(_: c_int, signal: *mut libc::siginfo_t, context: *mut c_void) {
    /// How far below the stack pointer a probe or a push may reach.
    const REACH: usize = 64 << 10;
    // SAFETY: under `SA_SIGINFO` the kernel passes these two structures.
    let (address, machine) =
        unsafe { ((*signal).si_addr() as usize, &(*context.cast::<libc::ucontext_t>()).uc_mcontext) };
    #[cfg(target_arch = "x86_64")]
    let stack_pointer = machine.gregs[libc::REG_RSP as usize] as usize;
    #[cfg(target_arch = "aarch64")]
    let stack_pointer = machine.sp as usize;

    if (stack_pointer.saturating_sub(REACH)..STACK_BASE.load(Relaxed)).contains(&address) {
        fail("Stack overflow.\n")
    }
    fail("Fatal error. The program read or wrote memory that it does not own.\n")
}
