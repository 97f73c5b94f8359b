//! Rewrites pure instructions to constants, to their operands, or to cheaper instructions. Floats are only evaluated.

use whet_abi::object;
use whet_ir::*;

use super::Simplifier;
use super::facts::Relation;

impl Simplifier<'_> {
    /// Puts a constant on the right, where that keeps the meaning.
    pub(super) fn order_operands(&self, op: &mut Op) {
        use BinaryOp::{Add, And, Mul, Or, Xor};
        let misplaced =
            |left, right| self.function.as_constant(left).is_some() && self.function.as_constant(right).is_none();
        match op {
            Op::Binary { op: Add | Mul | And | Or | Xor, left, right } if misplaced(*left, *right) => {
                std::mem::swap(left, right)
            }
            Op::Compare { op, left, right } if misplaced(*left, *right) => {
                std::mem::swap(left, right);
                *op = op.swapped();
            }
            _ => {}
        }
    }

    pub(super) fn rewrite(&mut self, op: &Op, ty: Type) -> Option<Value> {
        match *op {
            Op::Unary { op, value } => self.constant(ty, evaluate::unary(op, ty, self.bits(value)?)?),
            Op::Binary { op, left, right } => self.binary(op, left, right, ty),
            Op::Compare { op, left, right } => self.compare(op, left, right),
            Op::Overflows { op, left, right } => self.overflows(op, left, right),
            Op::Select { then, otherwise, .. } if then == otherwise => Some(then),
            Op::Select { condition, then, otherwise } => {
                let relation = self.outcome(condition, true);
                Some(if self.decide(relation)? { then } else { otherwise })
            }
            Op::Convert { op, value } => self.convert(op, value, ty),
            Op::Vector { op: VectorOp::Extract(index), lane, ref operands } => {
                self.known_lane(operands[0], lane, index)
            }
            Op::Offset { base, offset: 0 } => Some(base),
            Op::Offset { base, offset } => {
                let &Op::Offset { base, offset: inner } = self.definition(base)? else { return None };
                Some(self.emit(Op::Offset { base, offset: offset.checked_add(inner)? }, ty))
            }
            Op::Index { base, index, scale } => self.index(base, index, scale),
            Op::Load { address, offset, .. } => self.static_load(address, offset, ty, true),
            Op::Lookup { descriptor, query } => self.static_answer(descriptor, query, ty),
            _ => None,
        }
    }

    fn constant(&mut self, ty: Type, bits: i64) -> Option<Value> {
        Some(self.function.bits(ty, bits))
    }

    fn binary_with(&mut self, op: BinaryOp, left: Value, bits: i64) -> Option<Value> {
        let ty = self.function.ty(left);
        let right = self.function.bits(if op.is_shift() { Type::I32 } else { ty }, bits);
        Some(self.emit(Op::Binary { op, left, right }, ty))
    }

    fn binary(&mut self, op: BinaryOp, left: Value, right: Value, ty: Type) -> Option<Value> {
        use BinaryOp::*;
        match (op, self.bits(left), self.bits(right)) {
            (_, Some(left), Some(right)) => self.constant(ty, evaluate::binary(op, ty, left, right)?),
            _ if op.is_float() => None,
            (SDiv | SRem, ..) if self.range(left).0 >= 0 && self.range(right).0 >= 0 => {
                Some(self.emit(Op::Binary { op: if op == SDiv { UDiv } else { URem }, left, right }, ty))
            }
            (_, _, Some(bits)) => self.binary_with_constant(op, left, bits, ty),
            (Sub | Xor, ..) if left == right => self.constant(ty, 0),
            (And | Or, ..) if left == right => Some(left),
            _ => None,
        }
    }

    fn binary_with_constant(&mut self, op: BinaryOp, left: Value, bits: i64, ty: Type) -> Option<Value> {
        use BinaryOp::*;
        let power = Some(ty.unsigned(bits)).filter(|value| value.is_power_of_two()).map(|value| value.ilog2().into());
        match (op, bits, power) {
            (Add | Or | Xor, 0, _) | (Mul | SDiv | UDiv, 1, _) | (And, -1, _) => Some(left),
            _ if op.is_shift() && bits % i64::from(ty.bits()) == 0 => Some(left),
            (Mul | And, 0, _) | (SRem | URem, 1, _) => self.constant(ty, 0),
            (Or, -1, _) => self.constant(ty, -1),
            (Sub, ..) => self.binary_with(Add, left, bits.wrapping_neg()),
            (Mul, _, Some(power)) => self.binary_with(Shl, left, power),
            (UDiv, _, Some(power)) => self.binary_with(UShr, left, power),
            (URem, _, Some(_)) => self.binary_with(And, left, bits.wrapping_sub(1)),
            (Xor, 1, _) if let Some(negation) = self.negation(left) => Some(negation),
            (And, 1, _) if matches!(self.range(left), (0.., ..=1)) => Some(left),
            (Add | Mul | And | Or | Xor, ..) => {
                let &Op::Binary { op: inner, left, right } = self.definition(left)? else { return None };
                let combined = evaluate::binary(op, ty, self.bits(right).filter(|_| inner == op)?, bits)?;
                self.binary_with(op, left, combined)
            }
            _ => None,
        }
    }

    /// The opposite of a comparison.
    fn negation(&mut self, condition: Value) -> Option<Value> {
        let &Op::Compare { op, left, right } = self.definition(condition)? else { return None };
        Some(self.emit(Op::Compare { op: op.negated()?, left, right }, Type::I8))
    }

    fn compare(&mut self, op: Comparison, left: Value, right: Value) -> Option<Value> {
        if let Some(answer) = self.decide(Relation { op, left, right }) {
            return self.constant(Type::I8, answer.into());
        }
        let bits = self.bits(right)?;
        match (op, bits, self.definition(left)?) {
            (Comparison::Ne, 0, Op::Compare { .. }) | (Comparison::Eq, 1, Op::Compare { .. }) => Some(left),
            (Comparison::Eq, 0, Op::Compare { .. }) | (Comparison::Ne, 1, Op::Compare { .. }) => self.negation(left),
            (Comparison::Eq | Comparison::Ne, _, &Op::Convert { op: conversion, value }) => {
                let ty = self.function.ty(value);
                let fits = match conversion {
                    Conversion::ZeroExtend => ty.unsigned(bits) as i64 == bits,
                    Conversion::SignExtend => ty.signed(bits) == bits,
                    Conversion::Bitcast => ty == Type::Ptr,
                    _ => false,
                };
                let right = self.function.bits(ty, bits);
                fits.then(|| self.emit(Op::Compare { op, left: value, right }, Type::I8))
            }
            _ => None,
        }
    }

    fn overflows(&mut self, op: OverflowOp, left: Value, right: Value) -> Option<Value> {
        let ty = self.function.ty(left);
        if let (Some(left), Some(right)) = (self.bits(left), self.bits(right)) {
            return self.constant(Type::I8, evaluate::overflows(op, ty, left, right).into());
        }
        let ((a, b), (c, d)) = (self.range(left), self.range(right));
        let is_signed = matches!(op, OverflowOp::SAdd | OverflowOp::SSub | OverflowOp::SMul);
        // Each operator has its extremes at the corners.
        let corners = [(a, c), (a, d), (b, c), (b, d)];
        let is_safe =
            (is_signed || (a >= 0 && c >= 0)) && !corners.iter().any(|&(x, y)| evaluate::overflows(op, ty, x, y));
        is_safe.then(|| self.function.bits(Type::I8, 0))
    }

    fn convert(&mut self, op: Conversion, value: Value, to: Type) -> Option<Value> {
        use Conversion::*;
        if let Some(bits) = self.bits(value) {
            return self.constant(to, evaluate::convert(op, self.function.ty(value), to, bits)?);
        }
        let &Op::Convert { op: inner, value } = self.definition(value)? else { return None };
        let from = self.function.ty(value);
        let combined = match (inner, op) {
            (Bitcast, Bitcast) | (SignExtend | ZeroExtend, Truncate) if from == to => return Some(value),
            (SignExtend | ZeroExtend, Truncate) if from > to => Truncate,
            (SignExtend | ZeroExtend, Truncate) | (ZeroExtend, SignExtend) => inner,
            (Bitcast, Bitcast) | (SignExtend, SignExtend) | (ZeroExtend, ZeroExtend) | (Truncate, Truncate) => inner,
            _ => return None,
        };
        Some(self.emit(Op::Convert { op: combined, value }, to))
    }

    fn index(&mut self, base: Value, index: Value, scale: u32) -> Option<Value> {
        let (base, offset) = match (self.bits(index), self.definition(base)) {
            (Some(index), _) => (base, i32::try_from(index.checked_mul(scale.into())?).ok()?),
            // The offset of the first element moves outwards, where a load or store absorbs it.
            (None, Some(&Op::Offset { base, offset })) if (0..=object::ARRAY_ELEMENTS as i32).contains(&offset) => {
                (self.emit(Op::Index { base, index, scale }, Type::Ptr), offset)
            }
            _ => return None,
        };
        Some(self.emit(Op::Offset { base, offset }, Type::Ptr))
    }
}
