//! How far the heap may grow.

use crate::os;

/// The end of the heap, which is kept for threads that have found the rest full, so that they can throw and catch.
pub const RESERVE: usize = 1 << 20;
const LEAST_LIMIT: usize = 20 << 20;
/// The heap's share of a container's memory, as on .NET.
const CONTAINER_PERCENT: usize = 75;

pub struct Limit {
    capacity: usize,
    /// Finding this reads files, so a program that stays under the least limit never asks.
    imposed: Option<usize>,
}

impl Limit {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, imposed: None }
    }

    /// Whether the first `bytes` of the heap's address space may be used.
    pub fn allows(&mut self, bytes: usize, uses_reserve: bool) -> bool {
        let needed = if uses_reserve { bytes } else { bytes + RESERVE };
        needed <= self.capacity && (needed <= LEAST_LIMIT || needed <= *self.imposed.get_or_insert_with(imposed))
    }
}

#[cold]
fn imposed() -> usize {
    // SAFETY: `getenv` returns null or a C string, and the runtime never changes the environment.
    let chosen = unsafe {
        let text = libc::getenv(c"DOTNET_GCHeapHardLimit".as_ptr());
        if text.is_null() { 0 } else { libc::strtoull(text, core::ptr::null_mut(), 16) as usize }
    };
    if chosen > 0 { chosen } else { os::container_limit() / 100 * CONTAINER_PERCENT }
}
