//! The predefined operators and numeric conversions, with the checks that C# asks for.

use whet_ir::{self as ir, Comparison, Conversion, Fault, OverflowOp, Type as Scalar, Value};
use whet_lowered::{BinaryOp, Expr, UnaryOp};
use whet_symbols::{Special, TypeId};

use super::Emitter;
use crate::layout::scalar_of;

impl Emitter<'_> {
    pub(super) fn unary(&mut self, op: UnaryOp, operand: &Expr, checked: bool) -> Value {
        let value = self.scalar(operand);
        let scalar = self.ir.ty(value);
        match op {
            UnaryOp::Not => self.not(value),
            UnaryOp::Complement => self.ir.unary(ir::UnaryOp::Not, value),
            UnaryOp::Negate if scalar.is_float() => self.ir.unary(ir::UnaryOp::FNeg, value),
            UnaryOp::Negate => {
                let zero = self.ir.zero(scalar);
                self.arithmetic(BinaryOp::Subtract, zero, value, self.type_of(operand), checked)
            }
        }
    }

    pub(super) fn not(&mut self, condition: Value) -> Value {
        let zero = self.ir.zero(self.ir.ty(condition));
        self.equals(true, condition, zero)
    }

    /// Decides constants at once, so that code for other type arguments is never written.
    pub(super) fn equals(&mut self, wanted: bool, left: Value, right: Value) -> Value {
        if self.ir.function.as_constant(left).is_some() && self.ir.function.as_constant(right).is_some() {
            return self.ir.bool((left == right) == wanted);
        }
        self.ir.compare(if wanted { Comparison::Eq } else { Comparison::Ne }, left, right)
    }

    pub(super) fn binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr, checked: bool) -> Value {
        let ty = self.type_of(left);
        let (left, right) = (self.scalar(left), self.scalar(right));
        let by_kind = |float, signed, unsigned| match () {
            _ if self.ir.ty(left).is_float() => float,
            _ if self.program.is_signed(ty) => signed,
            _ => unsigned,
        };
        let comparison = match op {
            BinaryOp::Equal | BinaryOp::NotEqual if !self.ir.ty(left).is_float() => {
                return self.equals(op == BinaryOp::Equal, left, right);
            }
            BinaryOp::Equal => Comparison::FEq,
            BinaryOp::NotEqual => Comparison::FNe,
            BinaryOp::Less => by_kind(Comparison::FLt, Comparison::SLt, Comparison::ULt),
            BinaryOp::LessOrEqual => by_kind(Comparison::FLe, Comparison::SLe, Comparison::ULe),
            BinaryOp::Greater => by_kind(Comparison::FGt, Comparison::SGt, Comparison::UGt),
            BinaryOp::GreaterOrEqual => by_kind(Comparison::FGe, Comparison::SGe, Comparison::UGe),
            _ if self.ir.ty(left).is_float() => return self.float_arithmetic(op, left, right),
            _ => return self.arithmetic(op, left, right, ty, checked),
        };
        self.ir.compare(comparison, left, right)
    }

    fn float_arithmetic(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        let op = match op {
            BinaryOp::Add => ir::BinaryOp::FAdd,
            BinaryOp::Subtract => ir::BinaryOp::FSub,
            BinaryOp::Multiply => ir::BinaryOp::FMul,
            BinaryOp::Divide => ir::BinaryOp::FDiv,
            _ => {
                let name = if self.ir.ty(left) == Scalar::F32 { "OfSingles" } else { "OfDoubles" };
                return self.call_helper("Remainder", name, &[left, right]).scalar();
            }
        };
        self.ir.binary(op, left, right)
    }

    fn arithmetic(&mut self, op: BinaryOp, left: Value, right: Value, ty: TypeId, checked: bool) -> Value {
        // Pointers, and narrow types whose overflow the IR cannot see, are computed in a type that it can.
        let scalar = self.ir.ty(left);
        let is_additive = matches!(op, BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply);
        if scalar == Scalar::Ptr || checked && is_additive && scalar.bytes() < 4 {
            let wide = if scalar == Scalar::Ptr { TypeId::ULONG } else { TypeId::LONG };
            let [left, right] = [left, right].map(|value| self.convert_number(value, ty, wide, false));
            let result = self.arithmetic(op, left, right, wide, checked);
            return self.convert_number(result, wide, ty, checked);
        }
        let signed = self.program.is_signed(ty);
        let overflow = |when_signed, when_unsigned| if signed { when_signed } else { when_unsigned };
        let op = match op {
            BinaryOp::Add if checked => {
                return self.ir.checked(overflow(OverflowOp::SAdd, OverflowOp::UAdd), left, right);
            }
            BinaryOp::Subtract if checked => {
                return self.ir.checked(overflow(OverflowOp::SSub, OverflowOp::USub), left, right);
            }
            BinaryOp::Multiply if checked => {
                return self.ir.checked(overflow(OverflowOp::SMul, OverflowOp::UMul), left, right);
            }
            BinaryOp::Add => ir::BinaryOp::Add,
            BinaryOp::Subtract => ir::BinaryOp::Sub,
            BinaryOp::Multiply => ir::BinaryOp::Mul,
            BinaryOp::Divide if signed => ir::BinaryOp::SDiv,
            BinaryOp::Divide => ir::BinaryOp::UDiv,
            BinaryOp::Remainder if signed => ir::BinaryOp::SRem,
            BinaryOp::Remainder => ir::BinaryOp::URem,
            BinaryOp::And => ir::BinaryOp::And,
            BinaryOp::Or => ir::BinaryOp::Or,
            BinaryOp::Xor => ir::BinaryOp::Xor,
            BinaryOp::ShiftLeft => ir::BinaryOp::Shl,
            BinaryOp::ShiftRight if signed => ir::BinaryOp::SShr,
            BinaryOp::ShiftRight | BinaryOp::UnsignedShiftRight => ir::BinaryOp::UShr,
            BinaryOp::Equal
            | BinaryOp::NotEqual
            | BinaryOp::Less
            | BinaryOp::LessOrEqual
            | BinaryOp::Greater
            | BinaryOp::GreaterOrEqual => unreachable!("comparisons are not arithmetic"),
        };
        if op.is_division() {
            self.check_division(left, right, signed);
        }
        self.ir.binary(op, left, right)
    }

    fn check_division(&mut self, dividend: Value, divisor: Value, signed: bool) {
        if self.ir.function.as_bits(divisor).is_some_and(|divisor| divisor > 0) {
            return;
        }
        let by_zero = self.ir.is_zero(divisor);
        self.ir.fail_if(by_zero, Fault::DivideByZero);
        if signed {
            let is_least = self.ir.compare_with(Comparison::Eq, dividend, 1 << (self.ir.ty(dividend).bits() - 1));
            let by_minus_one = self.ir.compare_with(Comparison::Eq, divisor, -1);
            let overflows = self.ir.binary(ir::BinaryOp::And, is_least, by_minus_one);
            self.ir.fail_if(overflows, Fault::Overflow);
        }
    }

    pub(super) fn convert_number(&mut self, value: Value, from: TypeId, to: TypeId, checked: bool) -> Value {
        let [source, target] = [from, to].map(|ty| self.program.primitive(ty).unwrap_or(Special::NUInt));
        let scalar = if self.symbols.is_pointer(to) { Scalar::Ptr } else { scalar_of(target) };
        let signed = source.is_signed_integer();
        match (source.is_floating(), target.is_floating()) {
            (true, true) => self.ir.convert(Conversion::FloatToFloat, value, scalar),
            (true, false) => self.truncate_float(value, target, checked),
            (false, true) if signed || self.ir.ty(value).bytes() < 8 => {
                let wide =
                    self.ir.resize(value, if source == Special::Int { Scalar::I32 } else { Scalar::I64 }, signed);
                self.ir.convert(Conversion::SignedToFloat, wide, scalar)
            }
            (false, true) => self.ir.convert(Conversion::UnsignedToFloat, value, scalar),
            (false, false) => {
                if checked {
                    self.check_integer_range(value, source, target);
                }
                self.ir.resize(value, scalar, signed)
            }
        }
    }

    fn check_integer_range(&mut self, value: Value, source: Special, target: Special) {
        let (Some(from), Some(to)) = (source.range(), target.range()) else { return };
        if to.start() > from.start() {
            let below = self.ir.compare_with(Comparison::SLt, value, *to.start() as i64);
            self.ir.fail_if(below, Fault::Overflow);
        }
        if to.end() < from.end() {
            let greater = if source.is_signed_integer() { Comparison::SGt } else { Comparison::UGt };
            let above = self.ir.compare_with(greater, value, *to.end() as i64);
            self.ir.fail_if(above, Fault::Overflow);
        }
    }

    /// Unchecked, this saturates; but .NET reaches a type narrower than `int` by way of `int`.
    fn truncate_float(&mut self, value: Value, target: Special, checked: bool) -> Value {
        if let Some(range) = target.range().filter(|_| checked) {
            let wide = self.ir.convert(Conversion::FloatToFloat, value, Scalar::F64);
            let whole = self.ir.unary(ir::UnaryOp::Trunc, wide);
            let (least, limit) = (self.ir.f64(*range.start() as f64), self.ir.f64((*range.end() + 1) as f64));
            let high_enough = self.ir.compare(Comparison::FGe, whole, least);
            let low_enough = self.ir.compare(Comparison::FLt, whole, limit);
            let fits = self.ir.binary(ir::BinaryOp::And, high_enough, low_enough);
            let overflows = self.ir.is_zero(fits);
            self.ir.fail_if(overflows, Fault::Overflow);
        }
        let scalar = scalar_of(target);
        if scalar.bytes() < 4 {
            let int = self.ir.convert(Conversion::FloatToSigned, value, Scalar::I32);
            return self.ir.resize(int, scalar, true);
        }
        let op = if target.is_signed_integer() { Conversion::FloatToSigned } else { Conversion::FloatToUnsigned };
        self.ir.convert(op, value, scalar)
    }
}
