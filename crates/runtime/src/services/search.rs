//! Ordinal search, comparison and hashing of UTF-16 text, eight units at a time.

use core::sync::atomic::{AtomicU64, Ordering};

use super::entropy::whet_random_bits;
use super::span;

const LANES: usize = 8;
type Chunk = [u16; LANES];

/// The index of the first `unit` in the text, or -1.
///
/// # Safety
/// `text` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_find_char(text: *const u16, length: i32, unit: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (text, unit) = (unsafe { span(text, length) }, unit as u16);
    let (chunks, rest) = text.as_chunks::<LANES>();
    for (index, chunk) in chunks.iter().enumerate() {
        let found = equal_lanes(chunk, &[unit; LANES]);
        if found != 0 {
            return (index * LANES) as i32 + found.trailing_zeros() as i32;
        }
    }
    rest.iter().position(|&other| other == unit).map_or(-1, |index| (chunks.len() * LANES + index) as i32)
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
    find(text, part).map_or(-1, |index| index as i32)
}

/// Compares in full only where the first and the last unit of `part` both match.
fn find(text: &[u16], part: &[u16]) -> Option<usize> {
    let (Some(&first), Some(&last)) = (part.first(), part.last()) else { return Some(0) };
    let matches = |start: usize| text.get(start..start + part.len()) == Some(part);
    let (tails, _) = text.get(part.len() - 1..)?.as_chunks::<LANES>();
    for (index, (head, tail)) in text.as_chunks::<LANES>().0.iter().zip(tails).enumerate() {
        let mut candidates = equal_lanes(head, &[first; LANES]) & equal_lanes(tail, &[last; LANES]);
        while candidates != 0 {
            let start = index * LANES + candidates.trailing_zeros() as usize;
            if matches(start) {
                return Some(start);
            }
            candidates &= candidates - 1;
        }
    }
    (tails.len() * LANES..text.len()).find(|&start| text.get(start) == Some(&first) && matches(start))
}

/// How many units two texts of this length have in common at their start.
///
/// # Safety
/// Both pointers form spans with `length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_common_prefix(left: *const u16, right: *const u16, length: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (left, right) = unsafe { (span(left, length), span(right, length)) };
    let ((left, left_rest), (right, right_rest)) = (left.as_chunks::<LANES>(), right.as_chunks::<LANES>());
    for (index, (a, b)) in left.iter().zip(right).enumerate() {
        let same = equal_lanes(a, b).trailing_ones() as usize;
        if same < LANES {
            return (index * LANES + same) as i32;
        }
    }
    (left.len() * LANES + left_rest.iter().zip(right_rest).take_while(|(a, b)| a == b).count()) as i32
}

/// One bit for each lane in which the chunks agree.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn equal_lanes(left: &Chunk, right: &Chunk) -> u32 {
    use core::arch::x86_64::{_mm_cmpeq_epi16, _mm_loadu_si128, _mm_movemask_epi8, _mm_packs_epi16, _mm_setzero_si128};
    // SAFETY: every x86-64 has SSE2, and a chunk is the 16 bytes that an unaligned load reads.
    unsafe {
        let equal = _mm_cmpeq_epi16(_mm_loadu_si128(left.as_ptr().cast()), _mm_loadu_si128(right.as_ptr().cast()));
        _mm_movemask_epi8(_mm_packs_epi16(equal, _mm_setzero_si128())) as u32
    }
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn equal_lanes(left: &Chunk, right: &Chunk) -> u32 {
    (0..LANES).map(|lane| u32::from(left[lane] == right[lane]) << lane).sum()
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

/// Folds sixteen bytes at a time through a wide multiplication. Short input is read as two overlapping words.
#[inline(always)]
pub(super) fn hash_bytes(bytes: &[u8]) -> i32 {
    let seed = seed();
    let fold = |state: u64, low: u64, high: u64| {
        let product = u128::from(low ^ state) * u128::from(high ^ seed.rotate_left(29));
        product as u64 ^ (product >> 64) as u64
    };
    let mut state = seed.wrapping_add((bytes.len() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mut rest = bytes;
    while rest.len() > 16
        && let Some((block, later)) = rest.split_first_chunk::<16>()
    {
        let block = u128::from_le_bytes(*block);
        state = fold(state, block as u64, (block >> 64) as u64);
        rest = later;
    }
    let (low, high) = if let (Some(first), Some(last)) = (rest.first_chunk(), rest.last_chunk()) {
        (u64::from_le_bytes(*first), u64::from_le_bytes(*last))
    } else if let (Some(first), Some(last)) = (rest.first_chunk(), rest.last_chunk()) {
        (u32::from_le_bytes(*first).into(), u32::from_le_bytes(*last).into())
    } else {
        (rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)), 0)
    };
    let hash = fold(state, low, high);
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
                    assert_eq!(find(haystack, part), haystack.windows(part.len()).position(|window| window == part));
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
