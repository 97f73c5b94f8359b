//! The object layout that whet's compiler and runtime agree on.
//!
//! Invariant: every offset, size and symbol name that both sides need is defined here, once. Nothing here allocates.
#![no_std]

pub mod barrier;
mod descriptor;
pub mod object;
mod platform;
pub mod site;
pub mod symbol;
mod thread;

pub use descriptor::{Descriptor, Layout, ReferenceMap};
pub use platform::Platform;
pub use thread::{Cursor, ThreadState};

/// The size of an address, in bytes. Objects and references are aligned to it.
pub const WORD: u32 = 8;
