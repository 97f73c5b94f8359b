//! Arithmetic for `System.Numerics.BigInteger`.
//!
//! A number is its limbs, least significant first, and a size: the count of limbs, negated for a negative number. Each
//! service fills a result that its caller has made large enough, and returns the result's size. What is linear is done
//! in place; the rest goes through `num-bigint`, at the cost of copies.

use core::cmp::Ordering;

use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;

use super::{fill, span, span_mut};

/// The layout of `Whet.Limbs`. Its size may stand for the capacity of a result.
#[repr(C)]
pub struct Limbs {
    first: *mut u64,
    size: i32,
}

/// The order of `Whet.BigOperation`.
#[repr(i32)]
#[derive(Clone, Copy)]
#[expect(dead_code, reason = "the class library makes these")]
pub enum Operation {
    And,
    Or,
    Xor,
    GreatestCommonDivisor,
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_big_compare(left: &Limbs, right: &Limbs) -> i32 {
    let magnitudes = compare(left.get(), right.get());
    left.size.cmp(&right.size).then(if left.size < 0 { magnitudes.reverse() } else { magnitudes }) as i32
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_big_add(left: &Limbs, right: &Limbs, result: &mut Limbs) -> i32 {
    let (large, small) = if compare(left.get(), right.get()).is_ge() { (left, right) } else { (right, left) };
    if (left.size < 0) == (right.size < 0) {
        combine(large.get(), small.get(), result.get_mut(), u64::carrying_add);
    } else {
        combine(large.get(), small.get(), result.get_mut(), u64::borrowing_sub);
    }
    result.finish(large.size < 0)
}

/// The result starts as zero.
#[unsafe(no_mangle)]
pub extern "C" fn whet_big_multiply(left: &Limbs, right: &Limbs, result: &mut Limbs) -> i32 {
    /// Beyond this many limbs in both factors, Karatsuba's method pays for the copies.
    const LONG_MULTIPLICATION: usize = 40;

    let (short, long) = if left.get().len() < right.get().len() { (left, right) } else { (right, left) };
    if short.get().len() > LONG_MULTIPLICATION {
        return result.store(&(left.load() * right.load()));
    }
    for (row, &factor) in short.get().iter().enumerate() {
        let (sums, above) = result.get_mut()[row..].split_at_mut(long.get().len());
        let mut carry = 0;
        for (sum, &limb) in sums.iter_mut().zip(long.get()) {
            (*sum, carry) = limb.carrying_mul_add(factor, *sum, carry);
        }
        above[0] = carry;
    }
    result.finish((left.size < 0) != (right.size < 0))
}

/// Divides towards zero, and leaves the remainder's size in it. `right` is not zero.
#[unsafe(no_mangle)]
pub extern "C" fn whet_big_divide(left: &Limbs, right: &Limbs, quotient: &mut Limbs, remainder: &mut Limbs) -> i32 {
    if let &[divisor] = right.get() {
        let mut rest = 0;
        for (digit, &limb) in quotient.get_mut().iter_mut().zip(left.get()).rev() {
            *digit = ((u128::from(rest) << 64 | u128::from(limb)) / u128::from(divisor)) as u64;
            rest = limb.wrapping_sub(digit.wrapping_mul(divisor));
        }
        remainder.get_mut().fill(rest);
        remainder.size = remainder.finish(left.size < 0);
        return quotient.finish((left.size < 0) != (right.size < 0));
    }
    let (whole, rest) = left.load().div_rem(&right.load());
    remainder.size = remainder.store(&rest);
    quotient.store(&whole)
}

/// Shifts left, or with a negative count to the right and towards minus infinity.
#[unsafe(no_mangle)]
pub extern "C" fn whet_big_shift(value: &Limbs, count: i64, result: &mut Limbs) -> i32 {
    if count < 0 && value.size < 0 {
        return result.store(&(value.load() >> count.unsigned_abs()));
    }
    let limb = |index: i64| {
        usize::try_from(index).ok().and_then(|index| value.get().get(index)).map_or(0, |&limb| u128::from(limb))
    };
    for (source, slot) in (-count.div_euclid(64)..).zip(result.get_mut()) {
        *slot = ((limb(source) << 64 | limb(source - 1)) << count.rem_euclid(64) >> 64) as u64;
    }
    result.finish(value.size < 0)
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_big_apply(operation: Operation, left: &Limbs, right: &Limbs, result: &mut Limbs) -> i32 {
    let (left, right) = (left.load(), right.load());
    result.store(&match operation {
        Operation::And => left & right,
        Operation::Or => left | right,
        Operation::Xor => left ^ right,
        Operation::GreatestCommonDivisor => euclid(left.into_parts().1, right.into_parts().1).into(),
    })
}

/// The power of the magnitudes, modulo a `modulus` that is not zero.
#[unsafe(no_mangle)]
pub extern "C" fn whet_big_power(value: &Limbs, exponent: &Limbs, modulus: &Limbs, result: &mut Limbs) -> i32 {
    result.store(&value.load().magnitude().modpow(exponent.load().magnitude(), modulus.load().magnitude()).into())
}

/// Writes the magnitude's decimal digits in ASCII, and returns their count.
///
/// # Safety
/// `digits` and `capacity` are a writable span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_big_digits(value: &Limbs, digits: *mut u8, capacity: i32) -> i32 {
    // SAFETY: the caller's promise.
    fill(unsafe { span_mut(digits, capacity) }, value.load().magnitude().to_str_radix(10).bytes())
}

/// Reads ASCII digits, all of which are below the radix.
///
/// # Safety
/// `digits` and `count` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_big_parse(digits: *const u8, count: i32, radix: u32, result: &mut Limbs) -> i32 {
    // SAFETY: the caller's promise.
    result.store(&BigInt::parse_bytes(unsafe { span(digits, count) }, radix).unwrap_or_default())
}

impl Limbs {
    fn get(&self) -> &[u64] {
        // SAFETY: the class library makes each of these from an array or a local that outlives the call.
        unsafe { span(self.first, self.size.abs()) }
    }

    fn get_mut(&mut self) -> &mut [u64] {
        // SAFETY: as for `get`; a result is a new array, which nothing else refers to.
        unsafe { span_mut(self.first, self.size.abs()) }
    }

    fn load(&self) -> BigInt {
        // SAFETY: on a little-endian machine, each limb is two halves with the less significant first.
        let halves = unsafe { span(self.first.cast::<u32>(), 2 * self.size.abs()) };
        BigInt::from_slice(if self.size < 0 { Sign::Minus } else { Sign::Plus }, halves)
    }

    fn store(&mut self, value: &BigInt) -> i32 {
        let count = fill(self.get_mut(), value.iter_u64_digits()).min(self.size);
        if value.sign() == Sign::Minus { -count } else { count }
    }

    /// The size without the zeros at the top.
    fn finish(&self, negative: bool) -> i32 {
        let count = self.get().iter().rposition(|&limb| limb != 0).map_or(0, |top| top as i32 + 1);
        if negative { -count } else { count }
    }
}

fn compare(left: &[u64], right: &[u64]) -> Ordering {
    left.len().cmp(&right.len()).then_with(|| left.iter().rev().cmp(right.iter().rev()))
}

/// Adds or subtracts limb by limb. The result has one limb more than `large`.
#[inline(always)]
fn combine(large: &[u64], small: &[u64], result: &mut [u64], step: impl Fn(u64, u64, bool) -> (u64, bool)) {
    let mut carry = false;
    for ((slot, &a), &b) in result.iter_mut().zip(large).zip(small) {
        (*slot, carry) = step(a, b, carry);
    }
    for (slot, &a) in result.iter_mut().zip(large).skip(small.len()) {
        (*slot, carry) = step(a, 0, carry);
    }
    result[large.len()] = carry.into();
}

/// The crate's own method removes a bit at a time, which is far slower when one number is much the longer.
fn euclid(mut a: BigUint, mut b: BigUint) -> BigUint {
    while b.bits() > 0 {
        a %= &b;
        core::mem::swap(&mut a, &mut b);
    }
    a
}
