//! Ordinal search, comparison and hashing of UTF-16 text. The folded forms ignore the case of ASCII letters.

use core::sync::atomic::{AtomicU64, Ordering};

use super::entropy::whet_random_bits;
use super::scan::index;
use super::{lanes, span};

/// The index of the first `unit` in the text, or -1.
///
/// # Safety
/// `text` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_find_char(text: *const u16, length: i32, unit: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (text, unit) = (unsafe { span(text, length) }, unit as u16);
    index(lanes::first(text, move |other| other == unit))
}

/// How often `unit` occurs in the text.
///
/// # Safety
/// `text` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_count_char(text: *const u16, length: i32, unit: i32) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { span(text, length) }.iter().map(|&other| i32::from(other == unit as u16)).sum()
}

/// The index of the first occurrence of `part` in the text, or -1.
///
/// # Safety
/// Both pointers form spans with their lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_find_text(text: *const u16, length: i32, part: *const u16, part_length: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (text, part) = unsafe { (span(text, length), span(part, part_length)) };
    index(find(text, part, |unit| unit))
}

/// # Safety
/// As for [`whet_find_text`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_find_folded(text: *const u16, length: i32, part: *const u16, part_length: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (text, part) = unsafe { (span(text, length), span(part, part_length)) };
    index(find(text, part, fold))
}

/// Compares in full only where the first and the last unit of `part` both match.
#[inline(always)]
fn find(text: &[u16], part: &[u16], map: impl Fn(u16) -> u16 + Copy) -> Option<usize> {
    let (Some(&first), Some(&last)) = (part.first(), part.last()) else { return Some(0) };
    let (first, last, tails) = (map(first), map(last), text.get(part.len() - 1..)?);
    let (heads, mut start) = (&text[..tails.len()], 0);
    loop {
        let ends_match = move |head, tail| (map(head) == first) & (map(tail) == last);
        start += lanes::first_pair(&heads[start..], &tails[start..], ends_match)?;
        if common_prefix(part, &text[start..], map) == part.len() {
            return Some(start);
        }
        start += 1;
    }
}

#[inline(always)]
fn fold(unit: u16) -> u16 {
    unit | u16::from(unit.wrapping_sub(b'A'.into()) < 26) << 5
}

/// How many units two texts of this length have in common at their start.
///
/// # Safety
/// Both pointers form spans with `length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_common_prefix(left: *const u16, right: *const u16, length: i32) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { common_prefix(span(left, length), span(right, length), |unit| unit) as i32 }
}

/// # Safety
/// As for [`whet_common_prefix`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_common_prefix_folded(left: *const u16, right: *const u16, length: i32) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { common_prefix(span(left, length), span(right, length), fold) as i32 }
}

#[inline(always)]
fn common_prefix(left: &[u16], right: &[u16], map: impl Fn(u16) -> u16 + Copy) -> usize {
    lanes::first_pair(left, right, move |a, b| map(a) != map(b)).unwrap_or(left.len())
}

/// A hash of the text that differs from one process to the next.
///
/// # Safety
/// `text` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_hash_text(text: *const u16, length: i32) -> i32 {
    // SAFETY: the caller's promise; any two bytes of a unit are bytes.
    hash_bytes(unsafe { span(text.cast::<u8>(), length * 2) })
}

/// The hash in the low half, or -1 if the text is not all ASCII.
///
/// # Safety
/// `text` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_hash_folded(text: *const u16, length: i32) -> i64 {
    const EACH: u64 = 0x0001_0001_0001_0001;
    let mut all = 0;
    // SAFETY: the caller's promise; any two bytes of a unit are bytes.
    let hash = hash_words(unsafe { span(text.cast::<u8>(), length * 2) }, |units| {
        all |= units;
        let reaches = |letter: u8| units.wrapping_add(EACH * u64::from(0x80 - letter));
        units | (reaches(b'A') & !reaches(b'Z' + 1) & (EACH * 0x80)) >> 2
    });
    if all & (EACH * 0xff80) == 0 { (hash as u32).into() } else { -1 }
}

#[inline(always)]
pub(super) fn hash_bytes(bytes: &[u8]) -> i32 {
    hash_words(bytes, |word| word)
}

/// Mixes sixteen bytes at a time through a wide multiplication. Short input is read as two overlapping words.
#[inline(always)]
fn hash_words(bytes: &[u8], mut map: impl FnMut(u64) -> u64) -> i32 {
    let seed = seed();
    let mut mix = |state: u64, low: u64, high: u64| {
        let product = u128::from(map(low) ^ state) * u128::from(map(high) ^ seed.rotate_left(29));
        product as u64 ^ (product >> 64) as u64
    };
    let mut state = seed.wrapping_add((bytes.len() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mut rest = bytes;
    while rest.len() > 16
        && let Some((block, later)) = rest.split_first_chunk::<16>()
    {
        let block = u128::from_le_bytes(*block);
        state = mix(state, block as u64, (block >> 64) as u64);
        rest = later;
    }
    let (low, high) = if let (Some(first), Some(last)) = (rest.first_chunk(), rest.last_chunk()) {
        (u64::from_le_bytes(*first), u64::from_le_bytes(*last))
    } else if let (Some(first), Some(last)) = (rest.first_chunk(), rest.last_chunk()) {
        (u32::from_le_bytes(*first).into(), u32::from_le_bytes(*last).into())
    } else {
        (rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)), 0)
    };
    let hash = mix(state, low, high);
    (hash ^ hash >> 32) as i32
}

#[inline(always)]
fn seed() -> u64 {
    static SEED: AtomicU64 = AtomicU64::new(0);

    #[cold]
    fn choose() -> u64 {
        let fresh = whet_random_bits() | 1;
        SEED.compare_exchange(0, fresh, Ordering::Relaxed, Ordering::Relaxed).err().unwrap_or(fresh)
    }

    match SEED.load(Ordering::Relaxed) {
        0 => choose(),
        seed => seed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn find_agrees_with_the_plain_search_at_every_offset() {
        let text: [u16; 40] = core::array::from_fn(|index| (index * index / 7 % 3) as u16);
        for start in 0..text.len() {
            for end in start + 1..=text.len() {
                for haystack in [&text[..], &text[..17], &text[3..9]] {
                    let part = &text[start..end];
                    let plain = haystack.windows(part.len()).position(|window| window == part);
                    assert_eq!(find(haystack, part, |unit| unit), plain);
                }
            }
        }
    }

    #[test]
    fn every_byte_reaches_the_hash() {
        for length in 1..40 {
            for changed in 0..length {
                let mut bytes = [0; 40];
                bytes[changed] = 1;
                assert_ne!(hash_bytes(&bytes[..length]), hash_bytes(&[0; 40][..length]));
            }
        }
    }
}
