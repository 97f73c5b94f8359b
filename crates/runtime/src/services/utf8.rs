//! Conversion between UTF-8 and UTF-16. What is ill-formed becomes U+FFFD, once for each maximal subpart.

use super::{span, span_mut};

/// ASCII is converted this many units at a time, which vectorises. Other text is, before ASCII is looked for again.
const BLOCK: usize = 16;

/// Decodes as much as fits in `target`, and returns the length of the whole result.
///
/// # Safety
/// Both pointers form spans with their lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_utf8_decode(bytes: *const u8, length: i32, target: *mut u16, capacity: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (mut rest, target) = unsafe { (span(bytes, length), span_mut(target, capacity)) };
    let mut count = 0;
    while !rest.is_empty() {
        rest = &rest[copy_ascii(rest, target, &mut count)..];
        let later = rest.len().saturating_sub(BLOCK);
        while rest.len() > later {
            let low = |byte: u8| u16::from(byte & 0x3f);
            let (unit, size) = match *rest {
                [a @ ..0x80, ..] => (a.into(), 1),
                [a @ 0xc2..=0xdf, b @ 0x80..0xc0, ..] => (low(a) << 6 | low(b), 2),
                [a @ (0xe1..=0xec | 0xee | 0xef), b @ 0x80..0xc0, c @ 0x80..0xc0, ..] => {
                    (low(a) << 12 | low(b) << 6 | low(c), 3)
                }
                _ => {
                    let ((scalar, size), mut units) = (first_character(rest), [0; 2]);
                    if scalar.encode_utf16(&mut units).len() == 2 {
                        put(target, &mut count, units[0]);
                    }
                    (units[scalar.len_utf16() - 1], size)
                }
            };
            put(target, &mut count, unit);
            rest = &rest[size..];
        }
    }
    count as i32
}

/// What the bytes start with, and how many of them that takes.
fn first_character(bytes: &[u8]) -> (char, usize) {
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next().expect("there are bytes");
    let invalid = (char::REPLACEMENT_CHARACTER, chunk.invalid().len());
    chunk.valid().chars().next().map_or(invalid, |scalar| (scalar, scalar.len_utf8()))
}

/// Encodes as much as fits in `target`, and returns the length of the whole result.
///
/// # Safety
/// Both pointers form spans with their lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_utf8_encode(text: *const u16, length: i32, target: *mut u8, capacity: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (text, target) = unsafe { (span(text, length), span_mut(target, capacity)) };
    encode(text, target).min(i32::MAX as usize) as i32
}

/// The offset of the first ill-formed sequence, whose length goes to `bad_length`, or -1.
///
/// # Safety
/// `bytes` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_utf8_validate(bytes: *const u8, length: i32, bad_length: &mut i32) -> i32 {
    // SAFETY: the caller's promise.
    let Err(error) = str::from_utf8(unsafe { span(bytes, length) }) else {
        *bad_length = 0;
        return -1;
    };
    let offset = error.valid_up_to() as i32;
    *bad_length = error.error_len().map_or(length - offset, |bad| bad as i32);
    offset
}

pub(super) fn encode(mut text: &[u16], target: &mut [u8]) -> usize {
    let mut count = 0;
    while !text.is_empty() {
        text = &text[copy_ascii(text, target, &mut count)..];
        let (some, later) = split_between_characters(text, BLOCK);
        for scalar in char::decode_utf16(some.iter().copied()) {
            let code = u32::from(scalar.unwrap_or(char::REPLACEMENT_CHARACTER));
            let more = |shift: u32| 0x80 | (code >> shift) as u8 & 0x3f;
            let mut put_all = |bytes: &[u8]| bytes.iter().for_each(|&byte| put(target, &mut count, byte));
            match code {
                ..0x80 => put_all(&[code as u8]),
                0x80..0x800 => put_all(&[0xc0 | (code >> 6) as u8, more(0)]),
                0x800..0x1_0000 => put_all(&[0xe0 | (code >> 12) as u8, more(6), more(0)]),
                _ => put_all(&[0xf0 | (code >> 18) as u8, more(12), more(6), more(0)]),
            }
        }
        text = later;
    }
    count
}

/// Splits after at most `most` units, which is more than one, and never within a surrogate pair.
pub(super) fn split_between_characters(text: &[u16], most: usize) -> (&[u16], &[u16]) {
    match text.get(most) {
        None => (text, &[]),
        Some(0xdc00..0xe000) if matches!(text[most - 1], 0xd800..0xdc00) => text.split_at(most - 1),
        Some(_) => text.split_at(most),
    }
}

/// Converts the whole blocks of ASCII that start the source, and returns their length.
#[inline(always)]
fn copy_ascii<Source: Copy + Into<u16>, To: From<u8>>(
    source: &[Source],
    target: &mut [To],
    count: &mut usize,
) -> usize {
    let is_ascii = |block: &&[Source; BLOCK]| block.iter().fold(0, |all, &unit| all | unit.into()) < 0x80;
    let length = source.as_chunks().0.iter().take_while(is_ascii).count() * BLOCK;
    let room = target.get_mut(*count..).unwrap_or_default();
    room.iter_mut().zip(&source[..length]).for_each(|(slot, &unit)| *slot = To::from(unit.into() as u8));
    *count += length;
    length
}

#[inline(always)]
fn put<T>(target: &mut [T], count: &mut usize, unit: T) {
    if let Some(slot) = target.get_mut(*count) {
        *slot = unit;
    }
    *count += 1;
}
