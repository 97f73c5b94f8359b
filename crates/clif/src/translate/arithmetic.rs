//! Operators, comparisons and conversions, on scalars and on vectors alike.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::{self as clif, InstBuilder, MemFlagsData, types};
use whet_ir::*;

use super::Translator;

impl Translator<'_, '_> {
    pub(super) fn unary(&mut self, op: UnaryOp, value: clif::Value) -> clif::Value {
        let ty = self.builder.func.dfg.value_type(value);
        let ins = self.builder.ins();
        match op {
            UnaryOp::Neg => ins.ineg(value),
            UnaryOp::Not => ins.bnot(value),
            UnaryOp::PopCount => ins.popcnt(value),
            UnaryOp::LeadingZeros => ins.clz(value),
            UnaryOp::TrailingZeros => ins.ctz(value),
            UnaryOp::ByteSwap if ty == types::I8 => value,
            UnaryOp::ByteSwap => ins.bswap(value),
            UnaryOp::FNeg => ins.fneg(value),
            UnaryOp::FAbs => ins.fabs(value),
            UnaryOp::Sqrt => ins.sqrt(value),
            UnaryOp::Floor => ins.floor(value),
            UnaryOp::Ceil => ins.ceil(value),
            UnaryOp::Trunc => ins.trunc(value),
            UnaryOp::Nearest => ins.nearest(value),
        }
    }

    pub(super) fn binary(&mut self, op: BinaryOp, left: clif::Value, right: clif::Value) -> clif::Value {
        let ins = self.builder.ins();
        match op {
            BinaryOp::Add => ins.iadd(left, right),
            BinaryOp::Sub => ins.isub(left, right),
            BinaryOp::Mul => ins.imul(left, right),
            BinaryOp::SDiv => ins.sdiv(left, right),
            BinaryOp::UDiv => ins.udiv(left, right),
            BinaryOp::SRem => ins.srem(left, right),
            BinaryOp::URem => ins.urem(left, right),
            BinaryOp::And => ins.band(left, right),
            BinaryOp::Or => ins.bor(left, right),
            BinaryOp::Xor => ins.bxor(left, right),
            BinaryOp::Shl => ins.ishl(left, right),
            BinaryOp::SShr => ins.sshr(left, right),
            BinaryOp::UShr => ins.ushr(left, right),
            BinaryOp::RotateLeft => ins.rotl(left, right),
            BinaryOp::RotateRight => ins.rotr(left, right),
            BinaryOp::SMulHigh => ins.smulhi(left, right),
            BinaryOp::UMulHigh => ins.umulhi(left, right),
            BinaryOp::FAdd => ins.fadd(left, right),
            BinaryOp::FSub => ins.fsub(left, right),
            BinaryOp::FMul => ins.fmul(left, right),
            BinaryOp::FDiv => ins.fdiv(left, right),
        }
    }

    pub(super) fn compare(&mut self, op: Comparison, left: clif::Value, right: clif::Value) -> clif::Value {
        let ins = self.builder.ins();
        match op {
            Comparison::Eq => ins.icmp(IntCC::Equal, left, right),
            Comparison::Ne => ins.icmp(IntCC::NotEqual, left, right),
            Comparison::SLt => ins.icmp(IntCC::SignedLessThan, left, right),
            Comparison::SLe => ins.icmp(IntCC::SignedLessThanOrEqual, left, right),
            Comparison::SGt => ins.icmp(IntCC::SignedGreaterThan, left, right),
            Comparison::SGe => ins.icmp(IntCC::SignedGreaterThanOrEqual, left, right),
            Comparison::ULt => ins.icmp(IntCC::UnsignedLessThan, left, right),
            Comparison::ULe => ins.icmp(IntCC::UnsignedLessThanOrEqual, left, right),
            Comparison::UGt => ins.icmp(IntCC::UnsignedGreaterThan, left, right),
            Comparison::UGe => ins.icmp(IntCC::UnsignedGreaterThanOrEqual, left, right),
            Comparison::FEq => ins.fcmp(FloatCC::Equal, left, right),
            Comparison::FNe => ins.fcmp(FloatCC::NotEqual, left, right),
            Comparison::FLt => ins.fcmp(FloatCC::LessThan, left, right),
            Comparison::FLe => ins.fcmp(FloatCC::LessThanOrEqual, left, right),
            Comparison::FGt => ins.fcmp(FloatCC::GreaterThan, left, right),
            Comparison::FGe => ins.fcmp(FloatCC::GreaterThanOrEqual, left, right),
        }
    }

    pub(super) fn overflows(&mut self, op: OverflowOp, left: Value, right: Value) -> clif::Value {
        let (left, right) = (self.value(left), self.value(right));
        let ins = self.builder.ins();
        let (_, overflowed) = match op {
            OverflowOp::SAdd => ins.sadd_overflow(left, right),
            OverflowOp::UAdd => ins.uadd_overflow(left, right),
            OverflowOp::SSub => ins.ssub_overflow(left, right),
            OverflowOp::USub => ins.usub_overflow(left, right),
            OverflowOp::SMul => ins.smul_overflow(left, right),
            OverflowOp::UMul => ins.umul_overflow(left, right),
        };
        overflowed
    }

    pub(super) fn convert(&mut self, op: Conversion, value: clif::Value, to: clif::Type) -> clif::Value {
        let ins = self.builder.ins();
        match op {
            Conversion::SignExtend => ins.sextend(to, value),
            Conversion::ZeroExtend => ins.uextend(to, value),
            Conversion::Truncate => ins.ireduce(to, value),
            Conversion::SignedToFloat => ins.fcvt_from_sint(to, value),
            Conversion::UnsignedToFloat => ins.fcvt_from_uint(to, value),
            Conversion::FloatToSigned => ins.fcvt_to_sint_sat(to, value),
            Conversion::FloatToUnsigned => ins.fcvt_to_uint_sat(to, value),
            Conversion::FloatToFloat if to == types::F64 => ins.fpromote(to, value),
            Conversion::FloatToFloat => ins.fdemote(to, value),
            Conversion::Bitcast => self.bitcast(value, to),
        }
    }

    pub(super) fn bitcast(&mut self, value: clif::Value, to: clif::Type) -> clif::Value {
        if self.builder.func.dfg.value_type(value) == to {
            value
        } else {
            self.builder.ins().bitcast(to, MemFlagsData::new(), value)
        }
    }
}
