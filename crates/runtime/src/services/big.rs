//! Arithmetic for `System.Numerics.BigInteger`.
//!
//! A number is its limbs, least significant first, and a size: the count of limbs, negated for a negative number. Each
//! service fills a result that its caller has made large enough, and returns the result's size. The schoolbook
//! methods work in place; long operands go through `num-bigint`, whose better methods then pay for the copies.

use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use super::limbs::{self, combine, compare};
use super::{fill, span, span_mut};

/// Up to this many limbs in the shorter operand, the schoolbook methods are the faster.
const SHORT: usize = 40;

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
    let (short, long) = if left.get().len() < right.get().len() { (left, right) } else { (right, left) };
    if short.get().len() > SHORT {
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
        quotient.get_mut()[..left.get().len()].copy_from_slice(left.get());
        remainder.get_mut().fill(limbs::divide_by_limb(quotient.get_mut(), divisor));
    } else if quotient.get().len().min(right.get().len()) <= SHORT {
        let mut rest = [left.get(), &[0]].concat();
        limbs::divide(&mut rest, right.get(), quotient.get_mut());
        fill(remainder.get_mut(), rest.into_iter().take(right.get().len()));
    } else {
        let (whole, rest) = left.load().div_rem(&right.load());
        remainder.size = remainder.store(&rest);
        return quotient.store(&whole);
    }
    remainder.size = remainder.finish(left.size < 0);
    quotient.finish((left.size < 0) != (right.size < 0))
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
    match operation {
        Operation::And => result.store(&(left.load() & right.load())),
        Operation::Or => result.store(&(left.load() | right.load())),
        Operation::Xor => result.store(&(left.load() ^ right.load())),
        Operation::GreatestCommonDivisor => {
            fill(result.get_mut(), limbs::greatest_common_divisor(left.get(), right.get()).into_iter())
        }
    }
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
    let digits = unsafe { span_mut(digits, capacity) };
    match [0; SHORT].get_mut(..value.get().len()) {
        Some(copy) => {
            copy.copy_from_slice(value.get());
            limbs::write_digits(copy, digits) as i32
        }
        None => fill(digits, value.load().magnitude().to_str_radix(10).bytes()),
    }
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
        let count = limbs::length(self.get()) as i32;
        if negative { -count } else { count }
    }
}
