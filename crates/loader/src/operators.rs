//! The rarer instructions of the IR, for a back end that would sooner call a function than implement each.
//!
//! Operands and results are bits extended with their sign. Only the low half of an `f32`'s bits means anything.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicI8, AtomicI16, AtomicI32, AtomicI64};

use whet_ir::*;

/// An instruction without its operands: its kind, its operator, and the types of its first operand and its result.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Operator(pub u32);

const UNARY: u8 = 0;
const BINARY: u8 = 1;
const COMPARE: u8 = 2;
const OVERFLOWS: u8 = 3;
const CONVERT: u8 = 4;
const SELECT: u8 = 5;
const FMA: u8 = 6;
const ATOMIC: u8 = 7;
const COMPARE_EXCHANGE: u8 = 8;

impl Operator {
    /// For any instruction that only computes, and for the atomic ones.
    pub fn of(function: &Function, inst: &Inst) -> Option<Operator> {
        let (kind, index, first) = match inst.op {
            Op::Unary { op, value } => (UNARY, op as u8, value),
            Op::Binary { op, left, .. } => (BINARY, op as u8, left),
            Op::Compare { op, left, .. } => (COMPARE, op as u8, left),
            Op::Overflows { op, left, .. } => (OVERFLOWS, op as u8, left),
            Op::Convert { op, value } => (CONVERT, op as u8, value),
            Op::Select { condition, .. } => (SELECT, 0, condition),
            Op::Fma { left, .. } => (FMA, 0, left),
            Op::Atomic { op, address, .. } => (ATOMIC, op as u8, address),
            Op::CompareExchange { address, .. } => (COMPARE_EXCHANGE, 0, address),
            _ => return None,
        };
        Some(Operator(u32::from_le_bytes([
            kind,
            index,
            function.ty(first) as u8,
            function.ty(inst.results.first()?) as u8,
        ])))
    }

    /// Operands that the instruction does not have are ignored.
    ///
    /// # Safety
    /// The first operand of an atomic instruction must be the address of an integer of its type.
    pub unsafe extern "C" fn apply(self, a: i64, b: i64, c: i64) -> i64 {
        let [kind, index, from, to] = self.0.to_le_bytes();
        let (index, from, to) = (usize::from(index), Type::ALL[usize::from(from)], Type::ALL[usize::from(to)]);
        let (single, double) = (|bits| f32::from_bits(bits as u32), |bits| f64::from_bits(bits as u64));
        let result = match kind {
            UNARY => evaluate::unary(UnaryOp::ALL[index], from, a),
            BINARY => evaluate::binary(BinaryOp::ALL[index], from, a, b),
            COMPARE => Some(evaluate::compare(Comparison::ALL[index], from, a, b).into()),
            OVERFLOWS => Some(evaluate::overflows(OverflowOp::ALL[index], from, a, b).into()),
            CONVERT => evaluate::convert(Conversion::ALL[index], from, to, a),
            SELECT => Some(if a != 0 { b } else { c }),
            FMA if to == Type::F32 => Some(single(a).mul_add(single(b), single(c)).to_bits().into()),
            FMA => Some(double(a).mul_add(double(b), double(c)).to_bits() as i64),
            // SAFETY: the caller vouches for the address.
            _ => Some(unsafe { atomic((kind == ATOMIC).then(|| AtomicOp::ALL[index]), to, a, b, c) }),
        };
        // The evaluator declines only to choose a NaN. This is the one that .NET names.
        to.signed(result.unwrap_or(if to == Type::F32 {
            (-f32::NAN).to_bits().into()
        } else {
            (-f64::NAN).to_bits() as i64
        }))
    }
}

/// Without an operator, it compares and exchanges.
unsafe fn atomic(op: Option<AtomicOp>, ty: Type, address: i64, value: i64, replacement: i64) -> i64 {
    macro_rules! on {
        ($atomic:ty) => {{
            // SAFETY: the caller vouches for the address.
            let cell = unsafe { &*(address as *const $atomic) };
            i64::from(match op {
                Some(AtomicOp::Exchange) => cell.swap(value as _, SeqCst),
                Some(AtomicOp::Add) => cell.fetch_add(value as _, SeqCst),
                Some(AtomicOp::And) => cell.fetch_and(value as _, SeqCst),
                Some(AtomicOp::Or) => cell.fetch_or(value as _, SeqCst),
                None => cell.compare_exchange(value as _, replacement as _, SeqCst, SeqCst).unwrap_or_else(|old| old),
            })
        }};
    }
    match ty.bytes() {
        1 => on!(AtomicI8),
        2 => on!(AtomicI16),
        4 => on!(AtomicI32),
        _ => on!(AtomicI64),
    }
}
