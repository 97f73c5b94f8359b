//! Everything that the runtime and the class library ask of the operating system. A port is one folder here.
//!
//! Invariant: nothing outside this module, and nothing in the class library, calls the system or more of C than the ISO
//! standard has. Every port defines the names below, with the meaning and the rules of safety that `linux` documents.
//!
//! Text is UTF-8 that ends in a zero. A service that returns text gives null or memory that the caller must `free`.

cfg_select! {
    target_os = "linux" => {
        mod linux;
        use linux as port;
    }
    windows => {
        mod windows;
        use windows as port;
    }
}

#[cfg(target_os = "linux")]
use port::network::{hosts, options, poller, sockets};
use port::{children, clocks, faults, files, libraries, memory, process, streams, terminal, threads};
#[cfg(target_os = "linux")]
use port::{processes, signals};

pub use self::clocks::whet_wall_time;
pub use self::faults::{FaultStack, complain, report_faults};
pub use self::libraries::c_symbol;
pub use self::memory::{address_space_limit, commit, container_limit, prefer_huge_pages, release, reserve};
#[cfg(feature = "standalone")]
pub use self::memory::{whet_aligned_allocate, whet_aligned_free};
pub use self::process::{arguments, fill_randomly, whet_processor_count};
pub use self::streams::{LINE_END, is_closed_pipe, read, write};
pub use self::threads::{ThreadLocal, spawn, stack_bounds, wait, wake};

const STACK_OVERFLOW: &str = "Stack overflow.\n";
const BAD_ACCESS: &str = "Fatal error. The program read or wrote memory that it does not own.\n";

#[cfg(target_os = "linux")]
exports! {
    children::{whet_child_spawn, whet_child_wait, whet_child_kill},
    clocks::{whet_monotonic_time, whet_wall_time, whet_local_time_offset},
    faults::{whet_abort, whet_error_address, whet_error_text},
    files::{
        whet_file_open, whet_file_seek, whet_file_control, whet_file_status, whet_path_change,
        whet_directory_open, whet_directory_next, whet_directory_close, whet_current_directory, whet_link_target,
    },
    hosts::{whet_host_addresses, whet_host_name, whet_interface_index},
    libraries::{whet_library_open, whet_library_find, whet_library_close},
    memory::{whet_aligned_allocate, whet_aligned_free},
    options::{whet_socket_option_named, whet_socket_set_option, whet_socket_get_option, whet_socket_take_error},
    poller::{whet_socket_poll, whet_poller_open, whet_poller_add, whet_poller_wait},
    process::{
        whet_environment, whet_processor_count, whet_process_id, whet_process_path, whet_is_privileged, whet_user_name,
        whet_machine_name, whet_system_release, whet_page_size,
    },
    sockets::{
        whet_socket_error_code, whet_socket_open, whet_socket_close, whet_socket_bind, whet_socket_connect,
        whet_socket_listen, whet_socket_accept, whet_socket_shutdown, whet_socket_local_address, whet_socket_available,
        whet_socket_send, whet_socket_receive,
    },
    processes::{whet_process_status, whet_process_list},
    signals::{whet_signal_number, whet_signal_watch, whet_signal_next, whet_signal_default},
    terminal::{whet_is_terminal, whet_terminal_size, whet_read_key, whet_treat_control_c},
    threads::{whet_yield},
}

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
    faults::whet_abort()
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

#[cfg(windows)]
pub fn address(_: &str) -> Option<*const u8> {
    None
}
