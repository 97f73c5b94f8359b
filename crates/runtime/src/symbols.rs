//! Finds imported symbols by name for the JIT. Built programs leave this to the linker.

use alloc::ffi::CString;

use crate::threads::native;
use crate::traces::{self, rehearsal};
use crate::{memory, os, process, services, threads};

/// Defines `address`, which finds each of the listed functions by its name.
macro_rules! exports {
    ($($module:ident::{$($function:ident),* $(,)?}),* $(,)?) => {
        pub(crate) fn address(name: &str) -> Option<*const u8> {
            match name {
                $($(stringify!($function) => Some($module::$function as *const u8),)*)*
                _ => None,
            }
        }
    };
}

exports! {
    memory::{
        whet_allocate, whet_allocate_array, whet_allocated_bytes, whet_collect, whet_collection_count,
        whet_finalizer_next, whet_finalizer_register, whet_finalizer_suppress, whet_total_memory, whet_weak_free,
        whet_weak_get, whet_weak_new, whet_weak_set, whet_weak_dependent, whet_weak_set_dependent,
        whet_write_barrier_range, whet_has_room_to_throw, whet_allocate_or_abort, whet_allocate_array_or_abort,
    },
    process::{whet_add_roots, whet_argument, whet_argument_count, whet_main, whet_out_of_memory},
    native::{whet_enter_callback, whet_enter_native, whet_exit_callback, whet_exit_native, whet_is_attached},
    traces::{whet_locate_site, whet_trace},
    rehearsal::{whet_end_rehearsal, whet_rehearse, whet_rehearsed_frame},
    threads::{whet_safepoint, whet_stack_remaining, whet_start_thread, whet_wait, whet_wake},
}

/// The address of a function or variable of the runtime, or else of the C library.
pub fn resolve(name: &str) -> Option<*const u8> {
    if name == whet_abi::symbol::CARDS {
        return Some((&raw const process::CARDS).cast());
    }
    address(name)
        .or_else(|| services::address(name))
        .or_else(|| os::address(name))
        .or_else(|| os::c_symbol(&CString::new(name).ok()?))
}
