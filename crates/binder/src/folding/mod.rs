//! Evaluates predefined operators and conversions on constants (§12.23).
//!
//! Invariant: this is arithmetic alone. It reads no symbols and reports nothing; an enum arrives as its underlying
//! type.

mod decimal;

use std::cmp::Ordering;

use whet_bound::{BinaryOp, UnaryOp};
use whet_symbols::{Constant, Special};

/// Why constant operands give no constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Overflow,
    /// Unlike that of an integer, it is an error in an unchecked context too.
    DecimalOverflow,
    DivisionByZero,
    /// The value is left to run time, as is a native integer that needs more than 32 bits.
    NotConstant,
}

pub(crate) type Folded = Result<Constant, Fault>;

pub(crate) fn unary(op: UnaryOp, ty: Special, checked: bool, operand: &Constant) -> Folded {
    match (op, operand) {
        (UnaryOp::Plus, _) => Ok(operand.clone()),
        (UnaryOp::Not, Constant::Bool(value)) => Ok(Constant::Bool(!value)),
        (UnaryOp::Negate, Constant::Int(value)) => integer(-value, ty, checked),
        (UnaryOp::Negate, Constant::Float(value)) => Ok(Constant::Float(-value)),
        (UnaryOp::Negate, Constant::Double(value)) => Ok(Constant::Double(-value)),
        (UnaryOp::Negate, Constant::Decimal(value)) => Ok(Constant::Decimal(decimal::negate(*value))),
        (UnaryOp::Complement, Constant::Int(value)) => integer(!value, ty, false),
        _ => Err(Fault::NotConstant),
    }
}

/// `ty` is the type of the left operand.
pub(crate) fn binary(op: BinaryOp, ty: Special, checked: bool, left: &Constant, right: &Constant) -> Folded {
    if let Some(holds) = comparison(op) {
        return Ok(Constant::Bool(holds(order(left, right))));
    }
    match (left, right) {
        (&Constant::Int(a), &Constant::Int(b)) => integer_binary(op, ty, checked, a, b),
        (&Constant::Float(a), &Constant::Float(b)) => floating_binary(op, a, b).map(Constant::Float),
        (&Constant::Double(a), &Constant::Double(b)) => floating_binary(op, a, b).map(Constant::Double),
        (&Constant::Decimal(a), &Constant::Decimal(b)) => decimal::binary(op, a, b).map(Constant::Decimal),
        (&Constant::Bool(a), &Constant::Bool(b)) => match op {
            BinaryOp::And | BinaryOp::ConditionalAnd => Ok(Constant::Bool(a & b)),
            BinaryOp::Or | BinaryOp::ConditionalOr => Ok(Constant::Bool(a | b)),
            BinaryOp::Xor => Ok(Constant::Bool(a ^ b)),
            _ => Err(Fault::NotConstant),
        },
        _ => Err(Fault::NotConstant),
    }
}

/// Joins strings, taking null as empty.
pub(crate) fn concatenate<'a>(parts: impl IntoIterator<Item = &'a Constant>) -> Option<Constant> {
    let mut text = Vec::new();
    for part in parts {
        match part {
            Constant::Null => {}
            Constant::String(units) => text.extend_from_slice(units),
            _ => return None,
        }
    }
    Some(Constant::String(text.into()))
}

/// A numeric conversion (§10.3.2).
pub(crate) fn convert(value: &Constant, to: Special, checked: bool) -> Folded {
    match (value, to) {
        (&Constant::Float(value), Special::Decimal) => decimal::from_floating(value.into(), 7).map(Constant::Decimal),
        (&Constant::Double(value), Special::Decimal) => decimal::from_floating(value, 15).map(Constant::Decimal),
        (&Constant::Float(value), _) => convert_floating(value.into(), to, checked),
        (&Constant::Double(value), _) => convert_floating(value, to, checked),
        (Constant::Decimal(_), Special::Decimal) => Ok(value.clone()),
        (&Constant::Decimal(value), Special::Float | Special::Double) => {
            convert_floating(decimal::to_double(value), to, checked)
        }
        (&Constant::Decimal(value), _) => match integer(decimal::truncate(value), to, true) {
            Err(Fault::Overflow) => Err(Fault::DecimalOverflow),
            other => other,
        },
        _ => {
            let value = value.as_integer().ok_or(Fault::NotConstant)?;
            match to {
                Special::Float => Ok(Constant::Float(value as f32)),
                Special::Double => Ok(Constant::Double(value as f64)),
                Special::Decimal => Ok(Constant::Decimal(decimal::from_integer(value))),
                _ => integer(value, to, checked),
            }
        }
    }
}

fn convert_floating(value: f64, to: Special, checked: bool) -> Folded {
    match to {
        Special::Float => Ok(Constant::Float(value as f32)),
        Special::Double => Ok(Constant::Double(value)),
        _ => match if value.is_nan() { Err(Fault::Overflow) } else { integer(value as i128, to, true) } {
            // The standard leaves the value unspecified; programs built for .NET get zero.
            Err(Fault::Overflow) if !checked => integer(0, to, true),
            other => other,
        },
    }
}

/// An exact result as a value of an integral type.
fn integer(value: i128, ty: Special, checked: bool) -> Folded {
    let portable = match ty {
        Special::NInt => Special::Int,
        Special::NUInt => Special::UInt,
        _ => ty,
    };
    let range = portable.range().ok_or(Fault::NotConstant)?;
    let value = if range.contains(&value) {
        value
    } else if portable != ty {
        return Err(Fault::NotConstant);
    } else if checked {
        return Err(Fault::Overflow);
    } else {
        (value.wrapping_sub(*range.start()) & (range.end() - range.start())) + range.start()
    };
    Ok(if ty == Special::Char { Constant::Char(value as u16) } else { Constant::Int(value) })
}

fn integer_binary(op: BinaryOp, ty: Special, checked: bool, a: i128, b: i128) -> Folded {
    let bits = ty.size().ok_or(Fault::NotConstant)? * 8;
    let count = b as u32 & (bits.max(32) - 1);
    match op {
        BinaryOp::Add => integer(a + b, ty, checked),
        BinaryOp::Subtract => integer(a - b, ty, checked),
        // The product of two `ulong`s may wrap to a negative number here, which is out of range all the same.
        BinaryOp::Multiply => integer(a.wrapping_mul(b), ty, checked),
        BinaryOp::Divide => integer(a.checked_div(b).ok_or(Fault::DivisionByZero)?, ty, checked),
        BinaryOp::Remainder => integer(a.checked_rem(b).ok_or(Fault::DivisionByZero)?, ty, checked),
        BinaryOp::And => integer(a & b, ty, false),
        BinaryOp::Or => integer(a | b, ty, false),
        BinaryOp::Xor => integer(a ^ b, ty, false),
        BinaryOp::ShiftLeft => integer(a << count, ty, false),
        BinaryOp::ShiftRight => integer(a >> count, ty, false),
        BinaryOp::UnsignedShiftRight => integer((a & ((1 << bits) - 1)) >> count, ty, false),
        _ => Err(Fault::NotConstant),
    }
}

fn floating_binary<F>(op: BinaryOp, a: F, b: F) -> Result<F, Fault>
where
    F: std::ops::Add<Output = F> + std::ops::Sub<Output = F>,
    F: std::ops::Mul<Output = F> + std::ops::Div<Output = F> + std::ops::Rem<Output = F>,
{
    match op {
        BinaryOp::Add => Ok(a + b),
        BinaryOp::Subtract => Ok(a - b),
        BinaryOp::Multiply => Ok(a * b),
        BinaryOp::Divide => Ok(a / b),
        BinaryOp::Remainder => Ok(a % b),
        _ => Err(Fault::NotConstant),
    }
}

/// The orders for which a comparison holds.
fn comparison(op: BinaryOp) -> Option<fn(Option<Ordering>) -> bool> {
    Some(match op {
        BinaryOp::Equal => |order| order.is_some_and(Ordering::is_eq),
        BinaryOp::NotEqual => |order| !order.is_some_and(Ordering::is_eq),
        BinaryOp::Less => |order| order.is_some_and(Ordering::is_lt),
        BinaryOp::LessOrEqual => |order| order.is_some_and(Ordering::is_le),
        BinaryOp::Greater => |order| order.is_some_and(Ordering::is_gt),
        BinaryOp::GreaterOrEqual => |order| order.is_some_and(Ordering::is_ge),
        _ => return None,
    })
}

fn order(left: &Constant, right: &Constant) -> Option<Ordering> {
    match (left, right) {
        (Constant::Int(a), Constant::Int(b)) => Some(a.cmp(b)),
        (Constant::Float(a), Constant::Float(b)) => a.partial_cmp(b),
        (Constant::Double(a), Constant::Double(b)) => a.partial_cmp(b),
        (Constant::Decimal(a), Constant::Decimal(b)) => Some(decimal::compare(*a, *b)),
        _ => (left == right).then_some(Ordering::Equal),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn products_wrap_or_overflow_as_the_machine_does(a: u64, b: u64, c: i32, d: i32) {
            let int = |value: i128| Constant::Int(value);
            let product = |ty, checked, a, b| binary(BinaryOp::Multiply, ty, checked, &int(a), &int(b)).ok();
            let unsigned = |checked| product(Special::ULong, checked, a.into(), b.into());
            let signed = |checked| product(Special::Int, checked, c.into(), d.into());
            prop_assert_eq!(unsigned(false), Some(int(a.wrapping_mul(b).into())));
            prop_assert_eq!(unsigned(true), a.checked_mul(b).map(|it| int(it.into())));
            prop_assert_eq!(signed(false), Some(int(c.wrapping_mul(d).into())));
            prop_assert_eq!(signed(true), c.checked_mul(d).map(|it| int(it.into())));
        }

        #[test]
        fn shifts_mask_their_counts(value: i32, count: i32) {
            let shift = |op| binary(op, Special::Int, true, &Constant::Int(value.into()), &Constant::Int(count.into()));
            let expected = |value: i32| Ok(Constant::Int(value.into()));
            prop_assert_eq!(shift(BinaryOp::ShiftLeft), expected(value.wrapping_shl(count as u32)));
            prop_assert_eq!(shift(BinaryOp::ShiftRight), expected(value.wrapping_shr(count as u32)));
            prop_assert_eq!(
                shift(BinaryOp::UnsignedShiftRight),
                expected((value as u32).wrapping_shr(count as u32) as i32)
            );
        }
    }
}
