//! The collector and operating-system layer under programs compiled by whet.
//!
//! Invariant: nothing here needs `std`, and nothing runs before `whet_start`. A built program therefore holds only the
//! functions that it reaches, and starts at once.
//!
//! - `memory` is the way into the `collector`; `threads` and `traces` serve compiled code too, and `process` holds
//!   their state.
//! - `services` and `os` are what the class library imports. Only `os` differs between systems.
//! - `symbols` is for the JIT alone; `standalone` and `processor` are for built programs.
#![no_std]
// On a system that has no port, this crate is empty, so that the rest of whet can still be compiled there.
#![cfg(any(target_os = "linux", windows))]

extern crate alloc;

#[macro_use]
mod symbols;

mod collector;
mod memory;
mod os;
mod process;
#[cfg(target_arch = "x86_64")]
mod processor;
mod services;
#[cfg(feature = "standalone")]
mod standalone;
mod threads;
mod traces;

pub use process::{whet_add_roots, whet_main};
pub use symbols::resolve;
pub use threads::{blocking, enlarge_stacks, whet_enable_threads, whet_stack_remaining};
pub use traces::whet_trace;
