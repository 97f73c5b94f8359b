//! Clocks, and the local time zone.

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
