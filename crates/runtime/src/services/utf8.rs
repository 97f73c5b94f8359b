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
    let (bytes, target) = unsafe { (span(bytes, length), span_mut(target, capacity)) };
    let mut count = 0;
    for chunk in bytes.utf8_chunks() {
        let mut rest = chunk.valid();
        while !rest.is_empty() {
            let ascii = copy_ascii(rest.as_bytes(), target, &mut count);
            let (some, later) = rest[ascii..].split_at(rest[ascii..].ceil_char_boundary(BLOCK));
            some.encode_utf16().for_each(|unit| put(target, &mut count, unit));
            rest = later;
        }
        if !chunk.invalid().is_empty() {
            put(target, &mut count, char::REPLACEMENT_CHARACTER as u16);
        }
    }
    count as i32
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
    match unsafe { span(bytes, length) }.utf8_chunks().next() {
        Some(chunk) if !chunk.invalid().is_empty() => {
            *bad_length = chunk.invalid().len() as i32;
            chunk.valid().len() as i32
        }
        _ => {
            *bad_length = 0;
            -1
        }
    }
}

pub(super) fn encode(mut text: &[u16], target: &mut [u8]) -> usize {
    let mut count = 0;
    while !text.is_empty() {
        text = &text[copy_ascii(text, target, &mut count)..];
        let (some, later) = split_between_characters(text, BLOCK);
        for scalar in char::decode_utf16(some.iter().copied()) {
            let scalar = scalar.unwrap_or(char::REPLACEMENT_CHARACTER);
            scalar.encode_utf8(&mut [0; 4]).bytes().for_each(|byte| put(target, &mut count, byte));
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

fn put<T>(target: &mut [T], count: &mut usize, unit: T) {
    if let Some(slot) = target.get_mut(*count) {
        *slot = unit;
    }
    *count += 1;
}
