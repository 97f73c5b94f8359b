//! Linux with the GNU C library.

pub mod children;
pub mod clocks;
mod containers;
pub mod faults;
pub mod files;
pub mod libraries;
pub mod memory;
pub mod network;
pub mod process;
pub mod processes;
pub mod signals;
pub mod streams;
pub mod terminal;
pub mod threads;

use core::ffi::c_char;

use self::network::{hosts, options, poller, sockets};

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

pub fn errno() -> i32 {
    // SAFETY: libc keeps one for each thread.
    unsafe { *libc::__errno_location() }
}

/// A copy of the text, for the class library to free.
///
/// # Safety
/// `text` is null or NUL-terminated.
unsafe fn handed_over(text: *const c_char) -> *mut c_char {
    // SAFETY: the caller's promise.
    if text.is_null() { core::ptr::null_mut() } else { unsafe { libc::strdup(text) } }
}
