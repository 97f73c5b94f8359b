//! Random bits from the operating system.

use super::span_mut;
use crate::os;

/// A seed for a generator, which is from the clock if the system has nothing better.
#[unsafe(no_mangle)]
pub extern "C" fn whet_random_bits() -> u64 {
    let mut bytes = (os::whet_wall_time() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).to_ne_bytes();
    os::fill_randomly(&mut bytes);
    u64::from_ne_bytes(bytes)
}

/// Fills the bytes from the operating system's secure generator, and returns 0 if it has none.
///
/// # Safety
/// `bytes` and `length` are a writable span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_secure_bytes(bytes: *mut u8, length: i32) -> i32 {
    // SAFETY: the caller's promise.
    os::fill_randomly(unsafe { span_mut(bytes, length) }).into()
}
