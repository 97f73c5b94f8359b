//! `std` takes random bytes from `bcryptprimitives.dll`, which Wine 8 lacks. A program that names that file cannot
//! start there, so the import is met here, with the function that ring already uses.

use std::ffi::c_void;

const SYSTEM_PREFERRED_RNG: u32 = 2;

unsafe extern "system" {
    fn BCryptGenRandom(algorithm: *mut c_void, bytes: *mut u8, length: u32, flags: u32) -> i32;
}

#[unsafe(export_name = "__imp_ProcessPrng")]
static PROCESS_PRNG: unsafe extern "system" fn(*mut u8, usize) -> i32 = process_prng;

/// Its callers take it that it cannot fail.
unsafe extern "system" fn process_prng(bytes: *mut u8, length: usize) -> i32 {
    let length = length.try_into().expect("`std` asks for a few bytes");
    // SAFETY: the caller gives room for that many bytes, and with this flag no algorithm is needed.
    let status = unsafe { BCryptGenRandom(std::ptr::null_mut(), bytes, length, SYSTEM_PREFERRED_RNG) };
    assert!(status >= 0, "Windows gave no random bytes");
    1
}
