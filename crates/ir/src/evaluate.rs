//! The IR's operators on constants. Operands are bits extended with their sign; results need only their low bits.

use crate::*;

fn float(ty: Type, bits: i64) -> f64 {
    if ty == Type::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) }
}

/// An `f64` has so many more digits that rounding an arithmetic result twice gives the right `f32`. The bits of a NaN
/// are the machine's to choose.
fn float_bits(ty: Type, value: f64) -> Option<i64> {
    (!value.is_nan()).then(|| if ty == Type::F32 { (value as f32).to_bits().into() } else { value.to_bits() as i64 })
}

pub fn unary(op: UnaryOp, ty: Type, bits: i64) -> Option<i64> {
    let (unsigned, spare, sign) = (ty.unsigned(bits), 64 - ty.bits(), 1 << (ty.bits() - 1));
    let rounded = |round: fn(f64) -> f64| float_bits(ty, round(float(ty, bits)));
    Some(match op {
        UnaryOp::Neg => bits.wrapping_neg(),
        UnaryOp::Not => !bits,
        UnaryOp::PopCount => unsigned.count_ones().into(),
        UnaryOp::LeadingZeros => (unsigned.leading_zeros() - spare).into(),
        UnaryOp::TrailingZeros => unsigned.trailing_zeros().min(ty.bits()).into(),
        UnaryOp::ByteSwap => bits.swap_bytes() >> spare,
        UnaryOp::FNeg => bits ^ sign,
        UnaryOp::FAbs => bits & !sign,
        UnaryOp::Sqrt => rounded(f64::sqrt)?,
        UnaryOp::Floor => rounded(f64::floor)?,
        UnaryOp::Ceil => rounded(f64::ceil)?,
        UnaryOp::Trunc => rounded(f64::trunc)?,
        UnaryOp::Nearest => rounded(f64::round_ties_even)?,
    })
}

pub fn binary(op: BinaryOp, ty: Type, left: i64, right: i64) -> Option<i64> {
    let (unsigned_left, unsigned_right) = (ty.unsigned(left), ty.unsigned(right));
    let count = right as u32 % ty.bits();
    let rotated = |count: u32| (unsigned_left << count | unsigned_left >> ((ty.bits() - count) % ty.bits())) as i64;
    let (x, y) = (float(ty, left), float(ty, right));
    Some(match op {
        BinaryOp::Add => left.wrapping_add(right),
        BinaryOp::Sub => left.wrapping_sub(right),
        BinaryOp::Mul => left.wrapping_mul(right),
        BinaryOp::SDiv => left.checked_div(right)?,
        BinaryOp::UDiv => unsigned_left.checked_div(unsigned_right)? as i64,
        BinaryOp::SRem => left.checked_rem(right)?,
        BinaryOp::URem => unsigned_left.checked_rem(unsigned_right)? as i64,
        BinaryOp::And => left & right,
        BinaryOp::Or => left | right,
        BinaryOp::Xor => left ^ right,
        BinaryOp::Shl => left << count,
        BinaryOp::SShr => left >> count,
        BinaryOp::UShr => (unsigned_left >> count) as i64,
        BinaryOp::RotateLeft => rotated(count),
        BinaryOp::RotateRight => rotated((ty.bits() - count) % ty.bits()),
        BinaryOp::SMulHigh => ((i128::from(left) * i128::from(right)) >> ty.bits()) as i64,
        BinaryOp::UMulHigh => ((u128::from(unsigned_left) * u128::from(unsigned_right)) >> ty.bits()) as i64,
        BinaryOp::FAdd => float_bits(ty, x + y)?,
        BinaryOp::FSub => float_bits(ty, x - y)?,
        BinaryOp::FMul => float_bits(ty, x * y)?,
        BinaryOp::FDiv => float_bits(ty, x / y)?,
    })
}

pub fn compare(op: Comparison, ty: Type, left: i64, right: i64) -> bool {
    let (unsigned_left, unsigned_right) = (ty.unsigned(left), ty.unsigned(right));
    let (x, y) = (float(ty, left), float(ty, right));
    match op {
        Comparison::Eq => left == right,
        Comparison::Ne => left != right,
        Comparison::SLt => left < right,
        Comparison::SLe => left <= right,
        Comparison::SGt => left > right,
        Comparison::SGe => left >= right,
        Comparison::ULt => unsigned_left < unsigned_right,
        Comparison::ULe => unsigned_left <= unsigned_right,
        Comparison::UGt => unsigned_left > unsigned_right,
        Comparison::UGe => unsigned_left >= unsigned_right,
        Comparison::FEq => x == y,
        Comparison::FNe => x != y,
        Comparison::FLt => x < y,
        Comparison::FLe => x <= y,
        Comparison::FGt => x > y,
        Comparison::FGe => x >= y,
    }
}

pub fn overflows(op: OverflowOp, ty: Type, left: i64, right: i64) -> bool {
    let signed = |exact: Option<i64>| exact.is_none_or(|exact| ty.signed(exact) != exact);
    let unsigned = |exact: Option<u64>| exact.is_none_or(|exact| ty.unsigned(exact as i64) != exact);
    match op {
        OverflowOp::SAdd => signed(left.checked_add(right)),
        OverflowOp::SSub => signed(left.checked_sub(right)),
        OverflowOp::SMul => signed(left.checked_mul(right)),
        OverflowOp::UAdd => unsigned(ty.unsigned(left).checked_add(ty.unsigned(right))),
        OverflowOp::USub => unsigned(ty.unsigned(left).checked_sub(ty.unsigned(right))),
        OverflowOp::UMul => unsigned(ty.unsigned(left).checked_mul(ty.unsigned(right))),
    }
}

pub fn convert(op: Conversion, from: Type, to: Type, bits: i64) -> Option<i64> {
    let (unsigned, real) = (from.unsigned(bits), float(from, bits));
    Some(match (op, to) {
        (Conversion::SignExtend | Conversion::Truncate | Conversion::Bitcast, _) => bits,
        (Conversion::ZeroExtend, _) => unsigned as i64,
        (Conversion::SignedToFloat, Type::F32) => (bits as f32).to_bits().into(),
        (Conversion::SignedToFloat, _) => (bits as f64).to_bits() as i64,
        (Conversion::UnsignedToFloat, Type::F32) => (unsigned as f32).to_bits().into(),
        (Conversion::UnsignedToFloat, _) => (unsigned as f64).to_bits() as i64,
        (Conversion::FloatToSigned, Type::I32) => (real as i32).into(),
        (Conversion::FloatToSigned, _) => real as i64,
        (Conversion::FloatToUnsigned, Type::I32) => (real as u32).into(),
        (Conversion::FloatToUnsigned, _) => real as u64 as i64,
        (Conversion::FloatToFloat, _) => float_bits(to, real)?,
    })
}
