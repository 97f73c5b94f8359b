//! What the class library asks of native code: text, numbers and streams, alike on every system.
//!
//! Invariant: no service throws or touches the collected heap, and none refers to another's data. An executable
//! therefore carries only the services that its program reaches.

mod big;
mod ciphers;
mod collation;
mod cultures;
mod decimal;
mod deflate;
mod digests;
mod domains;
mod entropy;
mod floats;
mod integers;
mod lanes;
mod limbs;
mod scan;
mod search;
pub mod streams;
mod unicode;
mod utf8;
mod zones;

exports! {
    big::{
        whet_big_compare, whet_big_add, whet_big_multiply, whet_big_divide, whet_big_shift, whet_big_apply,
        whet_big_power, whet_big_digits, whet_big_parse,
    },
    ciphers::{whet_aes_blocks, whet_aes_gcm},
    collation::{whet_collate, whet_collation_hash, whet_collation_match},
    cultures::{
        whet_culture_numbers, whet_culture_money, whet_culture_dates, whet_culture_months, whet_culture_names,
        whet_culture_regions, whet_culture_traits, whet_environment_traits, whet_environment_culture,
        whet_zone_names, whet_windows_zones,
    },
    decimal::{
        whet_decimal_add, whet_decimal_multiply, whet_decimal_divide, whet_decimal_remainder, whet_decimal_compare,
        whet_decimal_round, whet_decimal_trim, whet_decimal_from_digits, whet_decimal_split,
    },
    deflate::{whet_deflate_start, whet_deflate_step, whet_deflate_end, whet_crc32},
    digests::{whet_md5, whet_sha1, whet_sha256, whet_sha384, whet_sha512},
    domains::{whet_host_to_ascii},
    entropy::{whet_random_bits, whet_secure_bytes},
    floats::{whet_float_shortest, whet_float_rounded, whet_float_parse},
    integers::{whet_divide_128},
    scan::{whet_scan, whet_scan_back, whet_scan_among, whet_scan_range},
    search::{
        whet_find_char, whet_count_char, whet_find_text, whet_find_folded, whet_common_prefix,
        whet_common_prefix_folded, whet_hash_text, whet_hash_folded,
    },
    streams::{whet_write_text, whet_write_bytes, whet_read_bytes, whet_file_transfer},
    unicode::{whet_unicode_category, whet_to_upper, whet_to_lower, whet_normalize, whet_grapheme_length},
    utf8::{whet_utf8_decode, whet_utf8_encode, whet_utf8_validate},
    zones::{whet_zone_load, whet_zone_offset},
}

/// A C# span, passed as its first element and its length.
///
/// # Safety
/// Unless `length` is zero, `first` points to that many elements, which stay alive and unchanged.
pub unsafe fn span<'a, T>(first: *const T, length: i32) -> &'a [T] {
    if length == 0 {
        return &[];
    }
    // SAFETY: the caller's promise.
    unsafe { core::slice::from_raw_parts(first, length as usize) }
}

/// A C# span that the service fills.
///
/// # Safety
/// Unless `length` is zero, `first` points to that many elements, which nothing else uses meanwhile.
pub unsafe fn span_mut<'a, T>(first: *mut T, length: i32) -> &'a mut [T] {
    if length == 0 {
        return &mut [];
    }
    // SAFETY: the caller's promise.
    unsafe { core::slice::from_raw_parts_mut(first, length as usize) }
}

/// Stores as many items as fit, and returns how many there were.
pub fn fill<T>(target: &mut [T], items: impl Iterator<Item = T>) -> i32 {
    let mut count = 0;
    for item in items {
        if let Some(slot) = target.get_mut(count) {
            *slot = item;
        }
        count += 1;
    }
    count as i32
}
