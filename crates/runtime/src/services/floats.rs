//! Exact conversions between binary floating point and decimal digits.
//!
//! Digits are ASCII, without leading or trailing zeros. With their `point`, they stand for 0.DIGITS × 10^point.

use core::fmt::{self, Write};

use super::{span, span_mut};

/// No `f64` has more significant digits than this. The class library's buffers are at least as large.
const MOST_DIGITS: i32 = 767;
/// Any `f64` reads back from this many digits.
const MOST_SHORTEST_DIGITS: i32 = 17;
/// No `f64` has a nonzero digit further after the point than this.
const MOST_DECIMALS: i32 = 1074;

/// Writes the fewest digits that read back as the finite `value`, which is an `f32` if `single`. Returns their count.
///
/// # Safety
/// `digits` has room for [`MOST_SHORTEST_DIGITS`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_float_shortest(value: f64, single: i32, digits: *mut u8, point: &mut i32) -> i32 {
    let mut buffer = zmij::Buffer::new();
    let text = if single != 0 { buffer.format_finite(value as f32) } else { buffer.format_finite(value) };
    // SAFETY: the caller's promise.
    let mut reader = DigitReader::new(unsafe { span_mut(digits, MOST_SHORTEST_DIGITS) });
    reader.read(text);
    reader.finish(point)
}

/// Writes the digits of the finite `value`, rounded half to even: to `precision` places after the point if
/// `after_point`, or else to that many significant digits. Returns their count.
///
/// # Safety
/// `digits` has room for [`MOST_DIGITS`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_float_rounded(
    value: f64,
    precision: i32,
    after_point: i32,
    digits: *mut u8,
    point: &mut i32,
) -> i32 {
    // SAFETY: the caller's promise.
    let mut reader = DigitReader::new(unsafe { span_mut(digits, MOST_DIGITS) });
    // The reader accepts all text, so these cannot fail.
    let _ = if after_point != 0 {
        write!(reader, "{value:.*}", precision.clamp(0, MOST_DECIMALS) as usize)
    } else {
        write!(reader, "{value:.*e}", precision.clamp(1, MOST_DIGITS) as usize - 1)
    };
    reader.finish(point)
}

/// The number nearest to `text`, which is ASCII of the form `DIGITSe-12`, among the `f32`s if `single`.
///
/// # Safety
/// `text` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_float_parse(text: *const u8, length: i32, single: i32) -> f64 {
    // SAFETY: the caller's promise.
    let text = core::str::from_utf8(unsafe { span(text, length) }).unwrap_or_default();
    if single != 0 { text.parse::<f32>().map_or(f64::NAN, f64::from) } else { text.parse().unwrap_or(f64::NAN) }
}

/// Picks the digits and the point out of text such as `-0.0120` or `1.2e-7`.
struct DigitReader<'a> {
    digits: &'a mut [u8],
    /// Digits seen since the first that is not zero.
    seen: usize,
    /// Digits up to the last that is not zero.
    significant: usize,
    point: i32,
    exponent: i32,
    part: Part,
}

#[derive(Clone, Copy)]
enum Part {
    Whole,
    Fraction,
    Exponent { sign: i32 },
}

impl<'a> DigitReader<'a> {
    fn new(digits: &'a mut [u8]) -> Self {
        Self { digits, seen: 0, significant: 0, point: 0, exponent: 0, part: Part::Whole }
    }

    fn read(&mut self, text: &str) {
        for byte in text.bytes() {
            match (byte, self.part) {
                (b'.', _) => self.part = Part::Fraction,
                (b'e', _) => self.part = Part::Exponent { sign: 1 },
                (b'-', Part::Exponent { .. }) => self.part = Part::Exponent { sign: -1 },
                (b'-' | b'+', _) => {}
                (_, Part::Exponent { sign }) => self.exponent = self.exponent * 10 + sign * i32::from(byte - b'0'),
                (b'0', Part::Whole) if self.seen == 0 => {}
                (b'0', Part::Fraction) if self.seen == 0 => self.point -= 1,
                (_, Part::Whole) => {
                    self.point += 1;
                    self.push(byte);
                }
                (_, Part::Fraction) => self.push(byte),
            }
        }
    }

    fn push(&mut self, digit: u8) {
        if let Some(slot) = self.digits.get_mut(self.seen) {
            *slot = digit;
            self.seen += 1;
            if digit != b'0' {
                self.significant = self.seen;
            }
        }
    }

    fn finish(self, point: &mut i32) -> i32 {
        *point = if self.significant == 0 { 0 } else { self.point + self.exponent };
        self.significant as i32
    }
}

impl Write for DigitReader<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.read(text);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(convert: impl Fn(*mut u8, &mut i32) -> i32, expected: &str, expected_point: i32) {
        let (mut digits, mut point) = ([0; MOST_DIGITS as usize], 0);
        let count = convert(digits.as_mut_ptr(), &mut point) as usize;
        assert_eq!((&digits[..count], point), (expected.as_bytes(), expected_point));
    }

    #[test]
    fn shortest_digits_drop_the_zeros_at_both_ends() {
        for (value, digits, point) in [(0.0, "", 0), (1200.0, "12", 4), (-0.012, "12", -1), (5e-324, "5", -323)] {
            // SAFETY: `check` passes a large enough buffer.
            check(|buffer, point| unsafe { whet_float_shortest(value, 0, buffer, point) }, digits, point);
        }
    }

    #[test]
    fn rounding_is_exact_and_ties_go_to_even() {
        for (value, digits, point) in [(0.125, "12", 0), (2.675, "267", 1), (99.999, "1", 3), (0.001, "", 0)] {
            // SAFETY: `check` passes a large enough buffer.
            check(|buffer, point| unsafe { whet_float_rounded(value, 2, 1, buffer, point) }, digits, point);
        }
    }
}
