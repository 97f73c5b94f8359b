//! The order of text, which is Unicode's root collation with each language's own letters, and search under its
//! equality.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use icu_collator::CollatorBorrowed;
use icu_collator::options::{AlternateHandling, CaseLevel, CollatorOptions, MaxVariable, Strength};
use icu_properties::CodePointSetData;
use icu_properties::props::GraphemeExtend;

use super::cultures::alphabets::Speller;
use super::search::hash_bytes;
use super::span;

// The flags of `System.Globalization.CompareOptions`.
const IGNORE_CASE: i32 = 1;
const IGNORE_NON_SPACE: i32 = 2;
const IGNORE_SYMBOLS: i32 = 4;
const NUMERIC_ORDERING: i32 = 0x20;

fn collator(flags: i32) -> CollatorBorrowed<'static> {
    let mut options = CollatorOptions::default();
    if flags & IGNORE_NON_SPACE != 0 {
        options.strength = Some(Strength::Primary);
        options.case_level = (flags & IGNORE_CASE == 0).then_some(CaseLevel::On);
    } else if flags & IGNORE_CASE != 0 {
        options.strength = Some(Strength::Secondary);
    }
    if flags & IGNORE_SYMBOLS != 0 {
        options.alternate_handling = Some(AlternateHandling::Shifted);
        options.max_variable = Some(MaxVariable::Currency);
    }
    CollatorBorrowed::new_root(options)
}

/// Text that the root collation puts where the alphabet named in `flags` puts `text`.
fn respelled(text: &[u16], flags: i32) -> Cow<'_, [u16]> {
    let text = if flags & NUMERIC_ORDERING == 0 { Cow::from(text) } else { with_lengths_of_numbers(text).into() };
    Speller::selected_by(flags).map(|speller| speller.respell(&text).into()).unwrap_or(text)
}

/// Drops the leading zeros of each number and puts its length before it, so that numbers sort by value.
fn with_lengths_of_numbers(text: &[u16]) -> Vec<u16> {
    const ZERO: u16 = b'0' as u16;
    let is_digit = |unit: &u16| (ZERO..ZERO + 10).contains(unit);
    let mut result = Vec::new();
    for mut run in text.chunk_by(|left, right| is_digit(left) == is_digit(right)) {
        if is_digit(&run[0]) {
            run = &run[run.iter().take_while(|&&unit| unit == ZERO).count()..];
            result.extend([100, 10, 1].map(|place| ZERO + (run.len().min(999) / place % 10) as u16));
        }
        result.extend(run);
    }
    result
}

/// -1, 0 or 1, as `left` sorts before, with or after `right`.
///
/// # Safety
/// Both pointers form spans with their lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_collate(
    left: *const u16,
    left_length: i32,
    right: *const u16,
    right_length: i32,
    flags: i32,
) -> i32 {
    // SAFETY: the caller's promise.
    let (left, right) = unsafe { (span(left, left_length), span(right, right_length)) };
    collator(flags).compare_utf16(&respelled(left, flags), &respelled(right, flags)) as i32
}

/// A hash that is the same for texts that sort together.
///
/// # Safety
/// `text` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_collation_hash(text: *const u16, length: i32, flags: i32) -> i32 {
    let mut key = Vec::new();
    // SAFETY: the caller's promise.
    let Ok(()) = collator(flags).write_sort_key_utf16_to(&respelled(unsafe { span(text, length) }, flags), &mut key);
    hash_bytes(&key)
}

/// Where the shortest run of whole characters ends that begins at `start` and sorts with `part`, or -1.
///
/// # Safety
/// Both pointers form spans with their lengths, and `start` is within the text or at its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_collation_match(
    text: *const u16,
    length: i32,
    start: i32,
    part: *const u16,
    part_length: i32,
    flags: i32,
) -> i32 {
    // SAFETY: the caller's promise.
    let (text, part) = unsafe { (span(text, length), span(part, part_length)) };
    match_end(text, start as usize, part, flags).map_or(-1, |end| end as i32)
}

fn match_end(text: &[u16], start: usize, part: &[u16], flags: i32) -> Option<usize> {
    /// Sorts after every other character, so a run that is still too small with it can never grow into `part`.
    const GREATEST: u16 = 0xffff;

    let is_boundary = |index| {
        is_boundary(text, index)
            && !Speller::selected_by(flags).is_some_and(|speller| speller.splits_letter(text, index))
    };
    if !is_boundary(start) {
        return None;
    }
    let (exact, letters) = (collator(flags), collator(flags | IGNORE_CASE | IGNORE_NON_SPACE));
    let (part, mut bound) = (&respelled(part, flags), Vec::new());
    for end in (start..=text.len()).filter(|&end| is_boundary(end)) {
        let run = &respelled(&text[start..end], flags);
        if exact.compare_utf16(run, part).is_eq() {
            return Some(end);
        }
        bound.clear();
        bound.extend(run.iter().chain(&[GREATEST]));
        if letters.compare_utf16(run, part).is_gt() || letters.compare_utf16(&bound, part).is_lt() {
            break;
        }
    }
    None
}

/// False within a surrogate pair, and before a mark that combines with what precedes it.
fn is_boundary(text: &[u16], index: usize) -> bool {
    match char::decode_utf16(text[index..].iter().copied()).next() {
        Some(Ok(next)) if index > 0 => !CodePointSetData::new::<GraphemeExtend>().contains(next),
        Some(Err(_)) if index > 0 => !matches!(text[index - 1..], [0xd800..0xdc00, 0xdc00..0xe000, ..]),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matched(text: &str, start: usize, part: &str, flags: i32) -> Option<usize> {
        let units = |text: &str| text.encode_utf16().collect::<Vec<_>>();
        match_end(&units(text), start, &units(part), flags)
    }

    #[test]
    fn a_match_covers_whole_characters() {
        assert_eq!(matched("cafe\u{301}s", 2, "f\u{e9}", 0), Some(5));
        assert_eq!(matched("cafe\u{301}s", 2, "fe", 0), None);
        assert_eq!(matched("cafe\u{301}s", 2, "FE", IGNORE_CASE | IGNORE_NON_SPACE), Some(5));
    }
}
