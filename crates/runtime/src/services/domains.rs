//! International domain names.

use idna::AsciiDenyList;

use super::{fill, span};

/// Stores the ASCII form (UTS 46) of an international name, and returns its length, or -1 if it has none.
///
/// # Safety
/// `utf8` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_host_to_ascii(utf8: *const u8, length: i32, ascii: &mut [u8; 1025]) -> i32 {
    // SAFETY: the caller's promise.
    let name = idna::domain_to_ascii_cow(unsafe { span(utf8, length) }, AsciiDenyList::URL).ok();
    name.filter(|name| name.len() < ascii.len()).map_or(-1, |name| fill(ascii, name.bytes()))
}
