//! `decimal` arithmetic (§8.3.8): each result is computed exactly, then rounded once to fit.

use std::cmp::Ordering;

use num_bigint::{BigInt, BigUint, Sign};
use whet_bound::BinaryOp;
use whet_symbols::Decimal;

use super::Fault;

const MAX_SCALE: u32 = 28;
const MANTISSA_BITS: u64 = 96;

pub(super) fn binary(op: BinaryOp, a: Decimal, b: Decimal) -> Result<Decimal, Fault> {
    let scale = u32::from(a.scale.max(b.scale));
    let signed = |value: BigInt| {
        let negative = if value.sign() == Sign::NoSign { a.negative } else { value.sign() == Sign::Minus };
        round(negative, value.magnitude(), &power(scale), scale)
    };
    match op {
        BinaryOp::Divide | BinaryOp::Remainder if b.mantissa == 0 => Err(Fault::DivisionByZero),
        BinaryOp::Add => signed(scaled(a, scale) + scaled(b, scale)),
        BinaryOp::Subtract => signed(scaled(a, scale) - scaled(b, scale)),
        BinaryOp::Remainder if scaled(a, scale).magnitude() < scaled(b, scale).magnitude() => Ok(a),
        BinaryOp::Remainder => signed(scaled(a, scale) % scaled(b, scale)),
        BinaryOp::Multiply => {
            let scale = u32::from(a.scale + b.scale);
            round(a.negative != b.negative, &(BigUint::from(a.mantissa) * b.mantissa), &power(scale), scale)
        }
        BinaryOp::Divide => {
            let (dividend, divisor) = (scaled(a, scale), scaled(b, scale));
            let quotient = round(a.negative != b.negative, dividend.magnitude(), divisor.magnitude(), MAX_SCALE)?;
            Ok(trim(quotient, a.scale.saturating_sub(b.scale)))
        }
        _ => Err(Fault::NotConstant),
    }
}

pub(super) fn negate(value: Decimal) -> Decimal {
    Decimal { negative: !value.negative, ..value }
}

pub(super) fn compare(a: Decimal, b: Decimal) -> Ordering {
    scaled(a, MAX_SCALE).cmp(&scaled(b, MAX_SCALE))
}

pub(super) fn from_integer(value: i128) -> Decimal {
    Decimal { negative: value < 0, mantissa: value.unsigned_abs(), scale: 0 }
}

/// Keeps as many significant digits as the source type is sure to hold.
pub(super) fn from_floating(value: f64, digits: usize) -> Result<Decimal, Fault> {
    let text = format!("{:.*e}", digits - 1, value.abs()).replace('.', "");
    let parsed = text.split_once('e').and_then(|(mantissa, exponent)| mantissa.parse().ok().zip(exponent.parse().ok()));
    let (mantissa, exponent): (u64, i32) = parsed.ok_or(Fault::DecimalOverflow)?;
    let shift = exponent + 1 - digits as i32;
    let numerator = power(shift.max(0).unsigned_abs()) * mantissa;
    Ok(trim(round(value < 0.0, &numerator, &power(shift.min(0).unsigned_abs()), MAX_SCALE)?, 0))
}

pub(super) fn to_double(value: Decimal) -> f64 {
    let magnitude = value.mantissa as f64 / 10u128.pow(value.scale.into()) as f64;
    if value.negative { -magnitude } else { magnitude }
}

pub(super) fn truncate(value: Decimal) -> i128 {
    let magnitude = (value.mantissa / 10u128.pow(value.scale.into())) as i128;
    if value.negative { -magnitude } else { magnitude }
}

fn power(exponent: u32) -> BigUint {
    BigUint::from(10u8).pow(exponent)
}

/// The value times `10^scale`.
fn scaled(value: Decimal, scale: u32) -> BigInt {
    let sign = if value.negative { Sign::Minus } else { Sign::Plus };
    BigInt::from_biguint(sign, power(scale - u32::from(value.scale)) * value.mantissa)
}

/// The fraction at the largest scale that fits, up to `scale`. Halves round to even.
fn round(negative: bool, numerator: &BigUint, denominator: &BigUint, scale: u32) -> Result<Decimal, Fault> {
    let at_scale = |scale: u32| {
        let numerator = numerator * power(scale);
        let mut mantissa = &numerator / denominator;
        let excess = (numerator % denominator * 2u8).cmp(denominator);
        if excess.is_gt() || excess.is_eq() && mantissa.bit(0) {
            mantissa += 1u8;
        }
        let mantissa = u128::try_from(mantissa).ok().filter(|mantissa| mantissa >> MANTISSA_BITS == 0)?;
        Some(Decimal { negative, mantissa, scale: scale as u8 })
    };
    (0..=scale.min(MAX_SCALE)).rev().find_map(at_scale).ok_or(Fault::DecimalOverflow)
}

/// Drops trailing zeros, down to `scale`.
fn trim(mut value: Decimal, scale: u8) -> Decimal {
    while value.scale > scale && value.mantissa.is_multiple_of(10) {
        value.mantissa /= 10;
        value.scale -= 1;
    }
    value
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Decimal {
        let scale = text.split_once('.').map_or(0, |(_, fraction)| fraction.len() as u8);
        Decimal { scale, ..from_integer(text.replace('.', "").parse().unwrap()) }
    }

    fn check(a: &str, op: BinaryOp, b: &str) -> String {
        binary(op, parse(a), parse(b)).map_or_else(|fault| format!("{fault:?}"), |value| value.to_string())
    }

    #[test]
    fn results_keep_their_scale_and_round_once() {
        assert_eq!(check("1", BinaryOp::Add, "0.00"), "1.00");
        assert_eq!(check("1.10", BinaryOp::Multiply, "-2.5"), "-2.750");
        assert_eq!(check("10.00", BinaryOp::Divide, "4"), "2.50");
        assert_eq!(check("2", BinaryOp::Divide, "3"), "0.6666666666666666666666666667");
        assert_eq!(check("-7.5", BinaryOp::Remainder, "2"), "-1.5");
        assert_eq!(check("79228162514264337593543950335", BinaryOp::Add, "0.5"), "DecimalOverflow");
    }
}
