//! The tables of cultures, and the culture that the environment names.
//!
//! The tables hold data of Unicode's CLDR (© Unicode, Inc., under the Unicode License v3), and are written by
//! `tools/cultures`, which describes their lines. Each has its own function, so a program links only those it reads.

pub(super) mod alphabets;

use core::ffi::CStr;

use super::{fill, span, span_mut};

// The flags of `Whet.CultureTraits`.
const KNOWN: i32 = 1;
const INVARIANT_FORMATS: i32 = 2;
const HYPHEN_MINUS: i32 = 4;
const PLAIN_NUMBERS: i32 = 8;
const NAMED: i32 = 16;
const DOTTED_I: i32 = 32;
const ORDINAL: i32 = 0x4000_0000;

const INVARIANT: i32 = KNOWN | INVARIANT_FORMATS | HYPHEN_MINUS | PLAIN_NUMBERS;
const LONGEST_NAME: usize = 16;

macro_rules! tables {
    ($($function:ident: $file:literal,)*) => {$(
        /// The fields that the table has for a culture. They end with a line feed, and the table with a NUL.
        ///
        /// # Safety
        /// `name` and `length` are a span.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $function(name: *const u16, length: i32) -> *const u8 {
            const TEXT: &[u8] = concat!(include_str!($file), "\0").as_bytes();
            // A static has a section of its own, which the linker can drop; string literals share one.
            static TABLE: [u8; TEXT.len()] = *TEXT.first_chunk().unwrap();
            // SAFETY: the caller's promise.
            fields(&TABLE, unsafe { span(name, length) }).as_ptr()
        }
    )*};
}

tables! {
    whet_culture_numbers: "numbers.txt",
    whet_culture_money: "money.txt",
    whet_culture_dates: "dates.txt",
    whet_culture_months: "months.txt",
    whet_culture_names: "names.txt",
    whet_culture_regions: "regions.txt",
    whet_zone_names: "zones.txt",
    whet_windows_zones: "windows_zones.txt",
}

/// The rest of the table after the names on the culture's line, or else its language's, or else the first.
#[inline(never)]
fn fields(table: &'static [u8], name: &[u16]) -> &'static [u8] {
    let (mut found, mut rest) = (None, table);
    while let Some(bar) = rest.iter().position(|&byte| byte == b'|') {
        let (names, fields) = (rest[..bar].split(|&byte| byte == b' '), &rest[bar + 1..]);
        for listed in names {
            if is_named(name, listed) {
                return fields;
            }
            if found.is_none() || is_named(language(name), listed) {
                found = Some(fields);
            }
        }
        rest = fields.splitn(2, |&byte| byte == b'\n').nth(1).unwrap_or_default();
    }
    found.unwrap_or_default()
}

fn language(name: &[u16]) -> &[u16] {
    name.split(|&unit| unit == b'-'.into()).next().unwrap_or_default()
}

fn is_named(name: &[u16], listed: &[u8]) -> bool {
    let same = |(&unit, byte): (&u16, &u8)| u8::try_from(unit).is_ok_and(|unit| unit.eq_ignore_ascii_case(byte));
    name.len() == listed.len() && name.iter().zip(listed).all(same)
}

/// The `CultureTraits` of the culture of this name.
///
/// # Safety
/// `name` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_culture_traits(name: *const u16, length: i32) -> i32 {
    const PLAIN: &[u8] = b"-|.|,|3|1|";
    if length == 0 {
        return INVARIANT;
    }
    // SAFETY: the caller's promise. Every line of the table of numbers is longer than `PLAIN`.
    let (name, numbers) = unsafe { (span(name, length), span(whet_culture_numbers(name, length), PLAIN.len() as i32)) };
    let flag = |holds: bool, flag: i32| if holds { flag } else { 0 };
    KNOWN
        | NAMED
        | flag(numbers.starts_with(b"-|"), HYPHEN_MINUS)
        | flag(numbers == PLAIN, PLAIN_NUMBERS)
        | flag(is_named(language(name), b"tr"), DOTTED_I)
        | alphabets::flags(|listed| is_named(language(name), listed))
}

/// The `CultureTraits` of the environment's culture. `invariant_only` is the program's own setting, which
/// `DOTNET_SYSTEM_GLOBALIZATION_INVARIANT` overrides.
#[unsafe(no_mangle)]
pub extern "C" fn whet_environment_traits(invariant_only: i32) -> i32 {
    let invariant_only = match variable(c"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT") {
        Some(value) if value == b"1" || value.eq_ignore_ascii_case(b"true") => true,
        Some(value) if value == b"0" || value.eq_ignore_ascii_case(b"false") => false,
        _ => invariant_only != 0,
    };
    if invariant_only {
        return INVARIANT | ORDINAL;
    }
    let mut name = [0; LONGEST_NAME];
    // SAFETY: the array is a span, and the name is no longer than it.
    unsafe { whet_culture_traits(name.as_ptr(), whet_environment_culture(name.as_mut_ptr(), LONGEST_NAME as i32)) }
}

/// Stores the name of the culture of the locale for messages, and returns its length: 0 for the invariant culture.
///
/// # Safety
/// `target` and `capacity` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_environment_culture(target: *mut u16, capacity: i32) -> i32 {
    let locale = [c"LC_ALL", c"LC_MESSAGES", c"LANG"].into_iter().find_map(variable).unwrap_or_default();
    // SAFETY: the caller's promise.
    fill(unsafe { span_mut(target, capacity) }, culture_name(locale).map(u16::from)).min(capacity)
}

/// `de_DE.UTF-8@euro` is `de-DE`. `C` and `POSIX` are no languages.
fn culture_name(locale: &[u8]) -> impl Iterator<Item = u8> {
    let language = locale.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let is_part = move |byte: &&u8| matches!(language, 2 | 3) && (byte.is_ascii_alphanumeric() || b"_-".contains(byte));
    locale.iter().take_while(is_part).enumerate().map(move |(index, &byte)| match byte {
        b'_' => b'-',
        _ if index < language => byte.to_ascii_lowercase(),
        _ => byte.to_ascii_uppercase(),
    })
}

#[inline(never)]
fn variable(name: &CStr) -> Option<&'static [u8]> {
    // SAFETY: `getenv` returns null or a C string, and the runtime never changes the environment.
    unsafe { libc::getenv(name.as_ptr()).as_ref().map(|value| CStr::from_ptr(value).to_bytes()) }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn a_locale_names_a_culture() {
        let name = |locale: &str| culture_name(locale.as_bytes()).collect::<Vec<_>>();
        assert_eq!(name("de_DE.UTF-8@euro"), b"de-DE");
        assert_eq!(name("FIL_ph"), b"fil-PH");
        assert_eq!([name("C.UTF-8"), name("POSIX"), name("")], [b""; 3]);
    }

    #[test]
    fn a_culture_falls_back_to_its_language_and_then_to_the_first_line() {
        let first = |name: &str| fields(b"|0\nde-CH|1\nda de|2\n\0", &name.encode_utf16().collect::<Vec<_>>())[0];
        assert_eq!(["", "de-ch", "de-LI", "xx-YY"].map(first), *b"0120");
    }
}
