//! Conversion between UTF-8 and UTF-16. What is ill-formed becomes U+FFFD, once for each maximal subpart.

use super::{fill, span, span_mut};

/// Decodes as much as fits in `target`, and returns the length of the whole result.
///
/// # Safety
/// Both pointers form spans with their lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_utf8_decode(bytes: *const u8, length: i32, target: *mut u16, capacity: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (bytes, target) = unsafe { (span(bytes, length), span_mut(target, capacity)) };
    if bytes.is_ascii() {
        target.iter_mut().zip(bytes).for_each(|(unit, &byte)| *unit = byte.into());
        return length;
    }
    let units = bytes.utf8_chunks().flat_map(|chunk| {
        let replacement = (!chunk.invalid().is_empty()).then_some(char::REPLACEMENT_CHARACTER as u16);
        chunk.valid().encode_utf16().chain(replacement)
    });
    fill(target, units)
}

/// Encodes as much as fits in `target`, and returns the length of the whole result.
///
/// # Safety
/// Both pointers form spans with their lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_utf8_encode(text: *const u16, length: i32, target: *mut u8, capacity: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (text, target) = unsafe { (span(text, length), span_mut(target, capacity)) };
    if text.iter().fold(0, |all, unit| all | unit) < 0x80 {
        target.iter_mut().zip(text).for_each(|(byte, &unit)| *byte = unit as u8);
        return length;
    }
    fill(target, encode(text.iter().copied()))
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

pub(super) fn encode(units: impl Iterator<Item = u16>) -> impl Iterator<Item = u8> {
    char::decode_utf16(units).flat_map(|scalar| {
        let mut bytes = [0; 4];
        let length = scalar.unwrap_or(char::REPLACEMENT_CHARACTER).encode_utf8(&mut bytes).len();
        bytes.into_iter().take(length)
    })
}
