//! Clocks, and the time zones of the registry.

use alloc::boxed::Box;
use core::ffi::c_char;
use core::{mem, ptr};

use windows_sys::Win32::Foundation::{ERROR_SUCCESS, FILETIME};
use windows_sys::Win32::System::Performance::{QueryPerformanceCounter, QueryPerformanceFrequency};
use windows_sys::Win32::System::SystemInformation::GetSystemTimePreciseAsFileTime;
use windows_sys::Win32::System::Time::{
    DYNAMIC_TIME_ZONE_INFORMATION as Zone, EnumDynamicTimeZoneInformation, FileTimeToSystemTime,
    GetDynamicTimeZoneInformation, GetTimeZoneInformationForYear, SystemTimeToFileTime,
    SystemTimeToTzSpecificLocalTime,
};

use super::text;

const NANOSECONDS_PER_TICK: i64 = 100;
const TICKS_PER_SECOND: i64 = 10_000_000;
/// A file time counts ticks from 1601.
const TICKS_TO_1970: i64 = 11_644_473_600 * TICKS_PER_SECOND;

fn ticks(time: FILETIME) -> i64 {
    i64::from(time.dwHighDateTime) << 32 | i64::from(time.dwLowDateTime)
}

fn ticks_since_1970(time: FILETIME) -> i64 {
    ticks(time).wrapping_sub(TICKS_TO_1970)
}

/// A length of time, in nanoseconds.
pub fn duration(time: FILETIME) -> i64 {
    ticks(time) * NANOSECONDS_PER_TICK
}

fn from_ticks_since_1970(ticks: i64) -> FILETIME {
    let ticks = ticks + TICKS_TO_1970;
    FILETIME { dwLowDateTime: ticks as u32, dwHighDateTime: (ticks >> 32) as u32 }
}

pub fn to_nanoseconds(time: FILETIME) -> i64 {
    ticks_since_1970(time).saturating_mul(NANOSECONDS_PER_TICK)
}

pub fn from_nanoseconds(nanoseconds: i64) -> FILETIME {
    from_ticks_since_1970(nanoseconds / NANOSECONDS_PER_TICK)
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_monotonic_time() -> i64 {
    const SECOND: i64 = TICKS_PER_SECOND * NANOSECONDS_PER_TICK;
    let (mut count, mut frequency) = (0, 1);
    // SAFETY: the calls only fill in the two.
    unsafe { (QueryPerformanceCounter(&mut count), QueryPerformanceFrequency(&mut frequency)) };
    count / frequency * SECOND + count % frequency * SECOND / frequency
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_wall_time() -> i64 {
    let mut time = FILETIME::default();
    // SAFETY: `time` is writable.
    unsafe { GetSystemTimePreciseAsFileTime(&mut time) };
    to_nanoseconds(time)
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_local_time_offset(seconds: i64) -> i64 {
    whet_registry_zone_offset(None, seconds, &mut 0).into()
}

/// The local zone's name in the registry, such as `GMT Standard Time`.
#[unsafe(no_mangle)]
pub extern "C" fn whet_registry_local_zone() -> *mut c_char {
    let mut zone = Zone::default();
    // SAFETY: the call fills in the zone, whose name ends in a zero.
    text::handed_over(unsafe {
        GetDynamicTimeZoneInformation(&mut zone);
        text::until_zero(zone.TimeZoneKeyName.as_ptr())
    })
}

/// The zone with this name in any letter case, which lasts as long as the process; or null.
///
/// # Safety
/// `name` is NUL-terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_registry_zone(name: *const c_char) -> Option<&'static Zone> {
    let folded = |&unit: &u16| u8::try_from(unit).map_or(unit, |byte| byte.to_ascii_lowercase().into());
    // SAFETY: the caller's promise; each call fills in the zone, whose name ends in a zero.
    unsafe {
        let (name, mut zone) = (text::wide(name), Zone::default());
        let name = text::until_zero(name.as_ptr()).iter().map(folded);
        for index in 0.. {
            if EnumDynamicTimeZoneInformation(index, &mut zone) != ERROR_SUCCESS {
                break;
            }
            if text::until_zero(zone.TimeZoneKeyName.as_ptr()).iter().map(folded).eq(name.clone()) {
                return Some(Box::leak(Box::new(zone)));
            }
        }
    }
    None
}

/// As `whet_zone_offset`. Without a zone, it is about the local one.
#[unsafe(no_mangle)]
pub extern "C" fn whet_registry_zone_offset(zone: Option<&Zone>, seconds: i64, is_summer: &mut i32) -> i32 {
    const YEAR_1602: i64 = -11_612_937_600;
    let ticks = seconds.max(YEAR_1602) * TICKS_PER_SECOND;
    // SAFETY: all are plain data, which each call reads or fills in.
    let (local, rules) = unsafe {
        let (mut utc, mut rules, mut local, mut local_file_time) = mem::zeroed();
        let is_known = FileTimeToSystemTime(&from_ticks_since_1970(ticks), &mut utc) != 0
            && GetTimeZoneInformationForYear(utc.wYear, zone.map_or(ptr::null(), ptr::from_ref), &mut rules) != 0
            && SystemTimeToTzSpecificLocalTime(&rules, &utc, &mut local) != 0
            && SystemTimeToFileTime(&local, &mut local_file_time) != 0;
        (if is_known { ticks_since_1970(local_file_time) } else { ticks }, rules)
    };
    let offset = ((local - ticks) / TICKS_PER_SECOND) as i32;
    *is_summer = (offset != -60 * (rules.Bias + rules.StandardBias)).into();
    offset
}
