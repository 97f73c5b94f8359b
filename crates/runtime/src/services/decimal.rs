//! Arithmetic on `System.Decimal`: a 96-bit integer, a sign, and a power of ten to divide by.
//!
//! Each operation finds the exact result, and rounds it half to even only if it does not fit. Those that can overflow
//! return 0 when they do. The class library handles small operands itself, and division by zero.

use core::cmp::Ordering;

const MAX_SCALE: u32 = 28;
const LIMIT: u128 = 1 << 96;

const POWERS_OF_TEN: [u128; MAX_SCALE as usize + 1] = {
    let (mut powers, mut exponent) = ([1; MAX_SCALE as usize + 1], 1);
    while exponent < powers.len() {
        powers[exponent] = powers[exponent - 1] * 10;
        exponent += 1;
    }
    powers
};

/// The layout of `System.Decimal`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Decimal {
    flags: u32,
    high: u32,
    low: u64,
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_decimal_add(left: &Decimal, right: &Decimal, result: &mut Decimal) -> i32 {
    let (a, b, scale) = align(left, right);
    let (magnitude, negative) = if left.is_negative() == right.is_negative() {
        (a.plus(b), left.is_negative())
    } else if a >= b {
        (a.minus(b), left.is_negative())
    } else {
        (b.minus(a), right.is_negative())
    };
    deliver(fit(magnitude, scale, negative, false), result)
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_decimal_multiply(left: &Decimal, right: &Decimal, result: &mut Decimal) -> i32 {
    let (a, b, scale) = (left.magnitude(), right.magnitude(), left.scale() + right.scale());
    // A zero product keeps its scale only where .NET multiplies in a single word.
    let vanishes = if (a | b) >> 32 == 0 { scale > MAX_SCALE + 19 } else { a == 0 || b == 0 };
    let negative = left.is_negative() != right.is_negative();
    deliver(if vanishes { Some(Decimal::default()) } else { fit(Wide::product(a, b), scale, negative, false) }, result)
}

/// Long division, by as many digits at a time as 128 bits hold. `right` is not zero.
#[unsafe(no_mangle)]
pub extern "C" fn whet_decimal_divide(left: &Decimal, right: &Decimal, result: &mut Decimal) -> i32 {
    let divisor = right.magnitude().max(1);
    let (mut quotient, mut rest) = (left.magnitude() / divisor, left.magnitude() % divisor);
    let mut scale = left.scale() as i32 - right.scale() as i32;
    let extended = rest != 0;
    while (rest != 0 || scale < 0) && quotient < LIMIT && scale <= MAX_SCALE as i32 {
        let most = if (quotient | divisor) >> 64 == 0 { 19 } else { 9 };
        let step = if rest == 0 { scale.unsigned_abs().min(most) } else { most };
        rest *= ten_to(step);
        quotient = quotient * ten_to(step) + rest / divisor;
        rest %= divisor;
        scale += step as i32;
    }
    let negative = left.is_negative() != right.is_negative();
    let fitted = u32::try_from(scale).ok().and_then(|scale| fit(Wide::from(quotient), scale, negative, rest != 0));
    deliver(fitted.map(|fitted| if extended { fitted.trimmed() } else { fitted }), result)
}

/// `right` is not zero.
#[unsafe(no_mangle)]
pub extern "C" fn whet_decimal_remainder(left: &Decimal, right: &Decimal, result: &mut Decimal) {
    let (a, b, scale) = align(left, right);
    *result = if a < b {
        *left
    } else {
        // Only one operand was scaled, and the divisor is the smaller, so it has at most 96 bits.
        let rest = (left.scale()..scale).fold(left.magnitude() % b.low.max(1), |rest, _| rest * 10 % b.low.max(1));
        Decimal::new(rest, scale, left.is_negative())
    };
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_decimal_compare(left: &Decimal, right: &Decimal) -> i32 {
    let (a, b, _) = align(left, right);
    let order = left.sign().cmp(&right.sign()).then(if left.is_negative() { b.cmp(&a) } else { a.cmp(&b) });
    order as i32
}

/// Rounds to `decimals` places under a `MidpointRounding`.
#[unsafe(no_mangle)]
pub extern "C" fn whet_decimal_round(value: &Decimal, decimals: u32, mode: i32, result: &mut Decimal) {
    let unit = ten_to(value.scale().saturating_sub(decimals));
    let (kept, rest) = (value.magnitude() / unit, value.magnitude() % unit);
    let away = match mode {
        0 => rounds_up(kept, rest, unit, false),
        1 => rest * 2 >= unit,
        2 => false,
        3 => rest != 0 && value.is_negative(),
        _ => rest != 0 && !value.is_negative(),
    };
    *result = Decimal::new(kept + u128::from(away), value.scale().min(decimals), value.is_negative());
}

/// The same number with no zeros at the end of its fraction.
#[unsafe(no_mangle)]
pub extern "C" fn whet_decimal_trim(value: &Decimal, result: &mut Decimal) {
    *result = value.trimmed();
}

/// The decimal nearest to 0.DIGITS × 10^point, where the digits are ASCII. Trailing zeros are kept while they fit.
///
/// # Safety
/// `digits` and `count` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_decimal_from_digits(
    digits: *const u8,
    count: i32,
    point: i32,
    result: &mut Decimal,
) -> i32 {
    // SAFETY: the caller's promise.
    let digits = unsafe { super::span(digits, count) };
    // Two more digits than can be kept are enough to round by, with a note of whether any other is nonzero.
    let room = (point + MAX_SCALE as i32 + 2).clamp(0, 31) as usize;
    let (read, rest) = digits.split_at(digits.len().min(room));
    let magnitude = read.iter().fold(0, |sum, digit| sum * 10 + u128::from(digit - b'0'));
    let scale = read.len() as i32 - point;
    let fitted = match u32::try_from(-scale) {
        Ok(zeros) if magnitude != 0 && zeros > MAX_SCALE => None,
        Ok(zeros) => fit(Wide::product(magnitude, ten_to(zeros)), 0, false, false),
        Err(_) => fit(Wide::from(magnitude), scale.min(30) as u32, false, rest.iter().any(|&digit| digit != b'0')),
    };
    deliver(fitted, result)
}

/// Splits the magnitude into its last 19 digits, which are returned, and those before them.
#[unsafe(no_mangle)]
pub extern "C" fn whet_decimal_split(value: &Decimal, leading: &mut u64) -> u64 {
    *leading = (value.magnitude() / ten_to(19)) as u64;
    (value.magnitude() % ten_to(19)) as u64
}

impl Decimal {
    fn new(magnitude: u128, scale: u32, negative: bool) -> Self {
        Self { flags: u32::from(negative) << 31 | scale << 16, high: (magnitude >> 64) as u32, low: magnitude as u64 }
    }

    fn magnitude(&self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }

    fn scale(&self) -> u32 {
        self.flags >> 16 & 0xff
    }

    fn is_negative(&self) -> bool {
        self.flags >> 31 != 0
    }

    fn sign(&self) -> i32 {
        i32::from(self.magnitude() != 0) * if self.is_negative() { -1 } else { 1 }
    }

    fn trimmed(&self) -> Self {
        let (mut magnitude, mut scale) = (self.magnitude(), self.scale());
        for zeros in [16, 8, 4, 2, 1] {
            // A multiple of 10^n is a multiple of 2^n, which is far cheaper to rule out.
            if scale >= zeros && magnitude.trailing_zeros() >= zeros && magnitude % ten_to(zeros) == 0 {
                magnitude /= ten_to(zeros);
                scale -= zeros;
            }
        }
        Self::new(magnitude, scale, self.is_negative())
    }
}

fn ten_to(exponent: u32) -> u128 {
    POWERS_OF_TEN[exponent.min(MAX_SCALE) as usize]
}

fn deliver(value: Option<Decimal>, result: &mut Decimal) -> i32 {
    *result = value.unwrap_or_default();
    value.is_some().into()
}

/// Both magnitudes at the greater of the two scales.
fn align(left: &Decimal, right: &Decimal) -> (Wide, Wide, u32) {
    let scale = left.scale().max(right.scale());
    let scaled = |value: &Decimal| Wide::product(value.magnitude(), ten_to(scale - value.scale()));
    (scaled(left), scaled(right), scale)
}

/// Drops as few digits as it must. `inexact` says that the true value is a little more than `magnitude`.
fn fit(mut magnitude: Wide, mut scale: u32, negative: bool, mut inexact: bool) -> Option<Decimal> {
    let (mut rest, mut unit) = (0, 1);
    loop {
        let excess_bits = magnitude.bits().saturating_sub(96);
        // 77/256 is just under log10(2), so this never drops a digit that would have fitted.
        let for_size = if excess_bits == 0 { 0 } else { (excess_bits - 1) * 77 / 256 + 1 };
        let dropped = for_size.max(scale.saturating_sub(MAX_SCALE)).min(19);
        if dropped == 0 {
            let rounded = magnitude.low + u128::from(rounds_up(magnitude.low, rest, unit, inexact));
            if rounded < LIMIT {
                return Some(Decimal::new(rounded, scale, negative));
            }
            magnitude = Wide::from(rounded);
        } else {
            scale = scale.checked_sub(dropped)?;
            inexact |= rest != 0;
            unit = ten_to(dropped);
            (magnitude, rest) = magnitude.divided(unit);
        }
    }
}

fn rounds_up(kept: u128, rest: u128, unit: u128, inexact: bool) -> bool {
    match (rest * 2).cmp(&unit) {
        Ordering::Less => false,
        Ordering::Equal => inexact || kept & 1 == 1,
        Ordering::Greater => true,
    }
}

/// A 256-bit integer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wide {
    high: u128,
    low: u128,
}

impl From<u128> for Wide {
    fn from(low: u128) -> Self {
        Self { high: 0, low }
    }
}

impl Wide {
    fn product(a: u128, b: u128) -> Self {
        let (low, high) = a.carrying_mul(b, 0);
        Self { high, low }
    }

    fn plus(self, other: Self) -> Self {
        let (low, carry) = self.low.overflowing_add(other.low);
        Self { high: self.high + other.high + u128::from(carry), low }
    }

    fn minus(self, other: Self) -> Self {
        let (low, borrow) = self.low.overflowing_sub(other.low);
        Self { high: self.high - other.high - u128::from(borrow), low }
    }

    fn bits(self) -> u32 {
        if self.high == 0 { 128 - self.low.leading_zeros() } else { 256 - self.high.leading_zeros() }
    }

    /// The quotient and remainder, for a divisor of at most 64 bits.
    fn divided(self, divisor: u128) -> (Self, u128) {
        if self.high == 0 {
            return (Self::from(self.low / divisor), self.low % divisor);
        }
        let upper = (self.high % divisor) << 64 | self.low >> 64;
        let lower = (upper % divisor) << 64 | self.low & u128::from(u64::MAX);
        (Self { high: self.high / divisor, low: ((upper / divisor) << 64) | (lower / divisor) }, lower % divisor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Operation = extern "C" fn(&Decimal, &Decimal, &mut Decimal) -> i32;

    fn apply(operation: Operation, left: (u128, u32), right: (u128, u32)) -> Option<(u128, u32)> {
        let mut result = Decimal::default();
        let fits = operation(&Decimal::new(left.0, left.1, false), &Decimal::new(right.0, right.1, false), &mut result);
        (fits != 0).then(|| (result.magnitude(), result.scale()))
    }

    #[test]
    fn a_quotient_is_as_long_as_it_must_be() {
        assert_eq!(apply(whet_decimal_divide, (100, 2), (4, 0)), Some((25, 2)));
        assert_eq!(apply(whet_decimal_divide, (1, 0), (8, 0)), Some((125, 3)));
        assert_eq!(apply(whet_decimal_divide, (2, 0), (3, 0)), Some((6_666_666_666_666_666_666_666_666_667, 28)));
    }

    #[test]
    fn rounding_up_can_overflow() {
        assert_eq!(apply(whet_decimal_add, (LIMIT - 1, 0), (4, 1)), Some((LIMIT - 1, 0)));
        assert_eq!(apply(whet_decimal_add, (LIMIT - 1, 0), (5, 1)), None);
    }
}
