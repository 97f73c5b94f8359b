//! How large the heap may grow, and whether it has room.

use crate::collector::Collection;
use crate::os;
use crate::process::Process;

/// The heap's share of a container's memory, as on .NET.
const CONTAINER_PERCENT: usize = 75;
const LEAST_LIMIT: usize = 20 << 20;
/// What a large object must leave free, so that the program can go on to throw and catch.
const SLACK: usize = 1 << 20;

pub fn heap_limit() -> usize {
    // SAFETY: `getenv` returns null or a C string, and the runtime never changes the environment.
    let chosen = unsafe {
        let text = libc::getenv(c"DOTNET_GCHeapHardLimit".as_ptr());
        if text.is_null() { 0 } else { libc::strtoull(text, core::ptr::null_mut(), 16) as usize }
    };
    let limit = if chosen > 0 { chosen } else { os::container_limit() / 100 * CONTAINER_PERCENT };
    limit.max(LEAST_LIMIT)
}

/// Whether an object of this size can be allocated, after a collection if need be. Allocation itself cannot throw, so
/// compiled code asks before it makes a large array or string.
#[unsafe(no_mangle)]
pub extern "C" fn whet_has_room(bytes: usize) -> bool {
    let mut process = Process::lock();
    process.heap().has_room(bytes + SLACK) || {
        process.collect(Collection::Full);
        process.heap().has_room(bytes + SLACK)
    }
}
