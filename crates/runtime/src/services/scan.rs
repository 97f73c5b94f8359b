//! Searches spans of integers of any width. Each gives an index, or -1.
//!
//! The functions are unsafe for one reason: `first` and `length` must be a span of elements of `width` bytes.

use super::lanes::{self, Unit};
use super::span;

/// Evaluates a search with `$units` as a slice of the right type.
macro_rules! at_width {
    ($width:expr, $first:expr, $length:expr, $units:ident => $search:expr) => {
        at_width!($width, $first, $length, $units => $search; 1 => u8, 2 => u16, 4 => u32, _ => u64)
    };
    ($width:expr, $first:expr, $length:expr, $units:ident => $search:expr; $($bytes:pat => $unit:ty),*) => {
        index(match $width {$(
            $bytes => {
                // SAFETY: the promise of the service's caller.
                let $units = unsafe { span($first.cast::<$unit>(), $length) };
                $search
            }
        )*})
    };
}

pub(super) fn index(found: Option<usize>) -> i32 {
    found.map_or(-1, |index| index as i32)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_scan(first: *const u8, length: i32, width: i32, value: u64) -> i32 {
    at_width!(width, first, length, units => lanes::first(units, equals(value)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_scan_back(first: *const u8, length: i32, width: i32, value: u64) -> i32 {
    at_width!(width, first, length, units => lanes::last(units, equals(value)))
}

/// Finds one of four bytes or characters, each in 16 bits of `values`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_scan_among(first: *const u8, length: i32, width: i32, values: u64) -> i32 {
    at_width!(width, first, length, units => lanes::first(units, among(values)); 1 => u8, _ => u16)
}

/// Finds an element that is at most `spread` above `low`. The range may wrap round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_scan_range(first: *const u8, length: i32, width: i32, low: u64, spread: u64) -> i32 {
    at_width!(width, first, length, units => lanes::first(units, within(low, spread)))
}

#[inline(always)]
fn equals<T: Unit>(value: u64) -> impl Fn(T) -> bool + Copy {
    let value = T::from_bits(value);
    move |unit| unit == value
}

#[inline(always)]
fn among<T: Unit>(values: u64) -> impl Fn(T) -> bool + Copy {
    let [a, b, c, d] = [0, 16, 32, 48].map(|shift| T::from_bits(values >> shift));
    move |unit| (unit == a) | (unit == b) | (unit == c) | (unit == d)
}

#[inline(always)]
fn within<T: Unit>(low: u64, spread: u64) -> impl Fn(T) -> bool + Copy {
    let (low, spread) = (T::from_bits(low), T::from_bits(spread));
    move |unit| unit.minus(low) <= spread
}
