//! Time zones, from the files of the system's IANA database.

use alloc::boxed::Box;

use tz::TimeZone;

use super::span;

/// Parses a TZif file to a zone that lasts as long as the process, or returns null.
///
/// # Safety
/// `bytes` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_zone_load(bytes: *const u8, length: i32) -> Option<&'static TimeZone> {
    // SAFETY: the caller's promise.
    TimeZone::from_tz_data(unsafe { span(bytes, length) }).ok().map(|zone| &*Box::leak(Box::new(zone)))
}

/// The seconds by which the zone is ahead of UTC at this many seconds since 1970, and whether that is summer time.
#[unsafe(no_mangle)]
pub extern "C" fn whet_zone_offset(zone: &TimeZone, seconds: i64, is_summer: &mut i32) -> i32 {
    let found = zone.find_local_time_type(seconds).ok();
    *is_summer = found.is_some_and(|time| time.is_dst()).into();
    found.map_or(0, |time| time.ut_offset())
}
