//! Everything that the runtime and the class library ask of the operating system. A port is one folder here.
//!
//! Invariant: nothing outside this module, and nothing in the class library, calls the system or more of C than the ISO
//! standard has. Every port defines the names below and the services that `linux` lists, with the meaning and the rules
//! of safety that `linux` documents. A program that reaches a service that its port lacks is not built.
//!
//! Text is UTF-8 that ends in a zero. A service that returns text gives null or memory that the caller must `free`.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod port;

pub(crate) use self::port::address;
pub use self::port::clocks::whet_wall_time;
pub use self::port::faults::{FaultStack, complain, report_faults};
pub use self::port::libraries::c_symbol;
pub use self::port::memory::{address_space_limit, commit, container_limit, prefer_huge_pages, release, reserve};
#[cfg(feature = "standalone")]
pub use self::port::memory::{whet_aligned_allocate, whet_aligned_free};
pub use self::port::process::{arguments, fill_randomly, whet_processor_count};
pub use self::port::streams::{LINE_END, is_closed_pipe, read, write};
pub use self::port::threads::{ThreadLocal, spawn, stack_bounds, wait, wake};

const STACK_OVERFLOW: &str = "Stack overflow.\n";
const BAD_ACCESS: &str = "Fatal error. The program read or wrote memory that it does not own.\n";

/// The layout of `Whet.FileStatus`. The mode is as on Unix. Times are nanoseconds since 1970, and on Windows the last
/// is that of creation.
#[repr(C)]
pub struct FileStatus {
    mode: u32,
    /// Those of Windows.
    attributes: u32,
    size: i64,
    accessed: i64,
    modified: i64,
    changed: i64,
}

/// The value of a [`ThreadLocal`].
pub trait AtExit {
    /// # Safety
    /// Only a thread that is ending calls this, with the pointer that it set, if that is not null.
    unsafe fn at_exit(value: *mut Self);
}

/// The layout of `Whet.ProcessStatus`. Times are in nanoseconds, and sizes in bytes.
#[repr(C)]
pub struct ProcessStatus {
    user_time: i64,
    system_time: i64,
    age: i64,
    parent: i64,
    resident: i64,
    peak_resident: i64,
    mapped: i64,
    peak_mapped: i64,
    private: i64,
}

/// Ends the process as .NET does on a fatal error.
#[cold]
pub fn fail(message: &str) -> ! {
    complain(message);
    port::faults::whet_abort()
}

/// Reserves a table that lasts as long as the process.
///
/// # Safety
/// All zeros must be a valid `T`.
pub unsafe fn reserve_slice<T>(length: usize) -> Option<&'static mut [T]> {
    // SAFETY: the mapping is new, page-aligned, large enough and never unmapped.
    Some(unsafe { core::slice::from_raw_parts_mut(reserve(length * size_of::<T>())? as *mut T, length) })
}

/// The value of an environment variable that holds a positive number.
pub fn environment_number(name: &core::ffi::CStr) -> Option<usize> {
    // SAFETY: `getenv` returns null or a C string, and the runtime never changes the environment.
    let number = unsafe { libc::atol(libc::getenv(name.as_ptr()).as_ref()?) };
    usize::try_from(number).ok().filter(|&number| number > 0)
}
