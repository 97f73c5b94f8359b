//! Clocks, entropy and the environment of the process.

use core::ffi::c_char;

const NANOSECONDS_PER_SECOND: i64 = 1_000_000_000;

/// Nanoseconds on a clock that never goes back.
#[unsafe(no_mangle)]
pub extern "C" fn whet_monotonic_time() -> i64 {
    read_clock(libc::CLOCK_MONOTONIC)
}

/// Nanoseconds since the start of 1970, in UTC.
#[unsafe(no_mangle)]
pub extern "C" fn whet_wall_time() -> i64 {
    read_clock(libc::CLOCK_REALTIME)
}

fn read_clock(clock: libc::clockid_t) -> i64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is writable.
    unsafe { libc::clock_gettime(clock, &mut time) };
    time.tv_sec * NANOSECONDS_PER_SECOND + time.tv_nsec
}

/// How many seconds local time is ahead of UTC, at this many seconds since 1970.
#[unsafe(no_mangle)]
pub extern "C" fn whet_local_time_offset(seconds: i64) -> i64 {
    // SAFETY: all zeros are a valid `tm`, which `localtime_r` fills or leaves alone.
    unsafe {
        let mut local: libc::tm = core::mem::zeroed();
        libc::localtime_r(&seconds, &mut local);
        local.tm_gmtoff
    }
}

/// Random bits from the operating system, or from the clock if it has none to give.
#[unsafe(no_mangle)]
pub extern "C" fn whet_random_bits() -> u64 {
    let mut bits = (whet_wall_time() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    // SAFETY: `bits` is eight writable bytes.
    unsafe { libc::getrandom((&raw mut bits).cast(), 8, libc::GRND_NONBLOCK) };
    bits
}

/// The `NAME=value` strings of the environment, ended by null.
#[unsafe(no_mangle)]
pub extern "C" fn whet_environment() -> *const *const c_char {
    unsafe extern "C" {
        static environ: *const *const c_char;
    }
    // SAFETY: libc sets it before `main`, and neither the runtime nor the class library changes it.
    unsafe { environ }
}

/// How many processors this process may run on.
#[unsafe(no_mangle)]
pub extern "C" fn whet_processor_count() -> i32 {
    // SAFETY: all zeros are the empty set, and its true size is passed.
    unsafe {
        let mut allowed: libc::cpu_set_t = core::mem::zeroed();
        libc::sched_getaffinity(0, size_of_val(&allowed), &mut allowed);
        libc::CPU_COUNT(&allowed).max(1)
    }
}
