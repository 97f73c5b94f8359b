//! Schoolbook arithmetic on magnitudes, whose least significant limb comes first.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// The count of limbs without the zeros at the top.
pub fn length(limbs: &[u64]) -> usize {
    limbs.iter().rposition(|&limb| limb != 0).map_or(0, |top| top + 1)
}

pub fn compare(left: &[u64], right: &[u64]) -> Ordering {
    left.len().cmp(&right.len()).then_with(|| left.iter().rev().cmp(right.iter().rev()))
}

/// Adds or subtracts limb by limb. The result has one limb more than `large`.
#[inline(always)]
pub fn combine(large: &[u64], small: &[u64], result: &mut [u64], step: impl Fn(u64, u64, bool) -> (u64, bool)) {
    let mut carry = false;
    for ((slot, &a), &b) in result.iter_mut().zip(large).zip(small) {
        (*slot, carry) = step(a, b, carry);
    }
    for (slot, &a) in result.iter_mut().zip(large).skip(small.len()) {
        (*slot, carry) = step(a, 0, carry);
    }
    result[large.len()] = carry.into();
}

/// Leaves the quotient, and gives the remainder.
pub fn divide_by_limb(limbs: &mut [u64], divisor: u64) -> u64 {
    limbs.iter_mut().rfold(0, |rest, limb| {
        let digit = (join(rest, *limb) / u128::from(divisor)) as u64;
        core::mem::replace(limb, digit).wrapping_sub(digit.wrapping_mul(divisor))
    })
}

/// Knuth's algorithm D, which here normalises only the limbs that it estimates from. `rest` is the dividend with a zero
/// on top, and becomes the remainder. The digits of the quotient are stored as far as there is room.
pub fn divide(rest: &mut [u64], divisor: &[u64], quotient: &mut [u64]) {
    let (top, shift) = (divisor.len() - 1, divisor[divisor.len() - 1].leading_zeros());
    let [first, second] = [0, 1].map(|down| shifted(divisor, top.wrapping_sub(down), shift));
    for place in (0..rest.len().saturating_sub(divisor.len())).rev() {
        let window = &mut rest[place..=place + divisor.len()];
        let [high, middle, low] = [0, 1, 2].map(|down| shifted(window, (top + 1).wrapping_sub(down), shift));
        let mut digit = (join(high, middle) / u128::from(first)).min(u64::MAX.into()) as u64;
        while let Ok(spare) = u64::try_from(join(high, middle) - u128::from(digit) * u128::from(first))
            && u128::from(digit) * u128::from(second) > join(spare, low)
        {
            digit -= 1;
        }

        let mut borrow = 0;
        for (limb, &factor) in window.iter_mut().zip(divisor) {
            let (product, carry) = digit.carrying_mul(factor, borrow);
            let (difference, wrapped) = limb.overflowing_sub(product);
            (*limb, borrow) = (difference, carry + u64::from(wrapped));
        }
        if core::mem::take(&mut window[top + 1]) < borrow {
            digit -= 1;
            window.iter_mut().zip(divisor).fold(false, |mut carry, (limb, &other)| {
                (*limb, carry) = limb.carrying_add(other, carry);
                carry
            });
        }
        quotient.iter_mut().skip(place).take(1).for_each(|slot| *slot = digit);
    }
}

/// Lehmer's method: it runs Euclid's on the leading bits for as long as they decide the quotients, and then applies
/// all those steps to the whole numbers at once.
pub fn greatest_common_divisor(left: &[u64], right: &[u64]) -> Vec<u64> {
    let (mut a, mut b) = (left.to_vec(), right.to_vec());
    loop {
        a.truncate(length(&a));
        b.truncate(length(&b));
        if compare(&a, &b).is_lt() {
            core::mem::swap(&mut a, &mut b);
        }
        if b.is_empty() {
            return a;
        }
        let (top, shift) = (a.len() - 1, a[a.len() - 1].leading_zeros());
        let [mut x, mut y] = [&a, &b].map(|limbs| (shifted(limbs, top, shift) >> 2) as i64);
        let (mut p, mut q, mut r, mut s) = (1, 0, 0, 1);
        while y + r > 0
            && y + s > 0
            && let times = (x + p) / (y + r)
            && times == (x + q) / (y + s)
        {
            (p, q, r, s, x, y) = (r, s, p - times * r, q - times * s, y, x - times * y);
        }
        if q == 0 {
            a.push(0);
            divide(&mut a, &b, &mut []);
            continue;
        }
        b.resize(a.len(), 0);
        a.iter_mut().zip(&mut b).fold([0; 2], |carries, (a, b)| {
            let mix = |of_a: i64, of_b: i64| i128::from(of_a) * i128::from(*a) + i128::from(of_b) * i128::from(*b);
            let sums = [mix(p, q) + carries[0], mix(r, s) + carries[1]];
            [*a, *b] = sums.map(|sum| sum as u64);
            sums.map(|sum| sum >> 64)
        });
    }
}

/// Writes decimal digits in ASCII, and gives their count. It uses up the limbs, which are not all zero.
pub fn write_digits(mut limbs: &mut [u64], digits: &mut [u8]) -> usize {
    const GROUP: u32 = 19;
    let mut count = 0;
    while !limbs.is_empty() {
        let mut group = divide_by_limb(limbs, 10u64.pow(GROUP));
        let left = length(limbs);
        limbs = &mut limbs[..left];
        for _ in 0..if left == 0 { group.ilog10() + 1 } else { GROUP } {
            digits[count] = b'0' + (group % 10) as u8;
            (group, count) = (group / 10, count + 1);
        }
    }
    digits[..count].reverse();
    count
}

fn join(high: u64, low: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

/// One limb of the number as it would be if shifted left. Those outside it are zero.
fn shifted(limbs: &[u64], index: usize, shift: u32) -> u64 {
    let limb = |index: usize| limbs.get(index).copied().unwrap_or(0);
    (join(limb(index), limb(index.wrapping_sub(1))) << shift >> 64) as u64
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;
    use num_integer::Integer;

    use super::*;

    fn whole(limbs: &[u64]) -> BigUint {
        limbs.iter().rfold(BigUint::ZERO, |sum, &limb| (sum << 64) + limb)
    }

    /// Limbs near zero and near the top are what make an estimate wrong.
    fn draw(state: &mut u64) -> Vec<u64> {
        let mut next = || {
            *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            state.rotate_left(29)
        };
        let mut limbs: Vec<u64> =
            (0..=next() % 6).map(|_| [0, 1, u64::MAX, 1 << 63, next(), next() >> 40][next() as usize % 6]).collect();
        limbs[0] |= u64::from(length(&limbs) == 0);
        limbs[..length(&limbs)].into()
    }

    #[test]
    fn all_agree_with_another_implementation() {
        let mut state = 1;
        for _ in 0..20_000 {
            let (a, b, common) = (draw(&mut state), draw(&mut state), whole(&draw(&mut state)));
            let (mut rest, mut quotient) = ([&a[..], &[0]].concat(), [0; 8]);
            divide(&mut rest, &b, &mut quotient);
            assert_eq!((whole(&quotient), whole(&rest)), whole(&a).div_rem(&whole(&b)));

            let [x, y] = [&a, &b].map(|limbs| whole(limbs) * &common);
            assert_eq!(whole(&greatest_common_divisor(&x.to_u64_digits(), &y.to_u64_digits())), x.gcd(&y));

            let mut digits = [0; 128];
            let count = write_digits(&mut a.clone(), &mut digits);
            assert_eq!(&digits[..count], whole(&a).to_str_radix(10).as_bytes());
        }
    }
}
