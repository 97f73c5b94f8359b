//! Character categories, simple case mappings, normalisation and grapheme clusters.

use alloc::string::String;

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;
use unicode_segmentation::UnicodeSegmentation;

use super::{fill, span, span_mut};

/// The general categories, in the order of `System.Globalization.UnicodeCategory`.
const CATEGORIES: [GeneralCategory; 30] = {
    use GeneralCategory::*;
    [
        UppercaseLetter,
        LowercaseLetter,
        TitlecaseLetter,
        ModifierLetter,
        OtherLetter,
        NonspacingMark,
        SpacingMark,
        EnclosingMark,
        DecimalNumber,
        LetterNumber,
        OtherNumber,
        SpaceSeparator,
        LineSeparator,
        ParagraphSeparator,
        Control,
        Format,
        Surrogate,
        PrivateUse,
        ConnectorPunctuation,
        DashPunctuation,
        OpenPunctuation,
        ClosePunctuation,
        InitialPunctuation,
        FinalPunctuation,
        OtherPunctuation,
        MathSymbol,
        CurrencySymbol,
        ModifierSymbol,
        OtherSymbol,
        Unassigned,
    ]
};

/// The `UnicodeCategory` of a code point.
#[unsafe(no_mangle)]
pub extern "C" fn whet_unicode_category(code: u32) -> i32 {
    const NUMBERS: [u8; 30] = {
        let (mut numbers, mut number) = ([0; 30], 0);
        while number < CATEGORIES.len() {
            numbers[CATEGORIES[number] as usize] = number as u8;
            number += 1;
        }
        numbers
    };
    NUMBERS[CodePointMapData::<GeneralCategory>::new().get32(code) as usize].into()
}

/// The simple uppercase mapping. The invariant culture leaves the Turkish dotless i alone.
#[unsafe(no_mangle)]
pub extern "C" fn whet_to_upper(code: u32) -> u32 {
    match code {
        0x131 => code,
        // Greek with iota below: the only letters that have a simple mapping beside a longer full one.
        0x1f80..=0x1faf => code | 8,
        0x1fb3 | 0x1fc3 | 0x1ff3 => code + 9,
        _ => map_one_to_one(code, char::to_uppercase),
    }
}

/// The simple lowercase mapping. The invariant culture leaves the Turkish dotted I alone.
#[unsafe(no_mangle)]
pub extern "C" fn whet_to_lower(code: u32) -> u32 {
    map_one_to_one(code, char::to_lowercase)
}

fn map_one_to_one<Full: ExactSizeIterator<Item = char>>(code: u32, full_mapping: impl Fn(char) -> Full) -> u32 {
    let single = char::from_u32(code).map(full_mapping).filter(|full| full.len() == 1);
    single.and_then(|mut full| full.next()).map_or(code, u32::from)
}

/// Writes as much as fits of the text in this `NormalizationForm`, and returns the length of the whole result.
///
/// # Safety
/// Both pointers form spans with their lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_normalize(
    form: i32,
    text: *const u16,
    length: i32,
    target: *mut u16,
    capacity: i32,
) -> i32 {
    // SAFETY: the caller's promise.
    let (text, target) = unsafe { (span(text, length), span_mut(target, capacity)) };
    let normal = match form {
        1 => ComposingNormalizerBorrowed::new_nfc().normalize_utf16(text),
        2 => DecomposingNormalizerBorrowed::new_nfd().normalize_utf16(text),
        5 => ComposingNormalizerBorrowed::new_nfkc().normalize_utf16(text),
        _ => DecomposingNormalizerBorrowed::new_nfkd().normalize_utf16(text),
    };
    fill(target, normal.iter().copied())
}

/// The length of the extended grapheme cluster that starts the text.
///
/// # Safety
/// `text` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_grapheme_length(text: *const u16, length: i32) -> i32 {
    // SAFETY: the caller's promise.
    let text = unsafe { span(text, length) };
    let mut window = 16;
    loop {
        let start = String::from_utf16_lossy(&text[..window.min(text.len())]);
        let cluster = start.graphemes(true).next().map_or(0, |cluster| cluster.encode_utf16().count());
        // The window may have cut the cluster short, or split the pair that would have extended it.
        if cluster + 2 < window {
            return cluster as i32;
        }
        window *= 2;
    }
}
