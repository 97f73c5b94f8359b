//! The extern methods of `Lanes<V, T>`, which become operations on vectors. `cs/Whet/Lanes.cs` says what each means.

use whet_ir::{BinaryOp, Comparison, Conversion, Type as Scalar, UnaryOp, Value, VectorOp};
use whet_symbols::{Special, TypeId};

use super::{Emitter, Operand};
use crate::layout::scalar_of;

/// What the type arguments say.
#[derive(Clone, Copy)]
struct Shape {
    vector: Scalar,
    lane: Scalar,
    signed: bool,
}

impl Emitter<'_> {
    pub(super) fn vector_intrinsic(
        &mut self,
        name: &str,
        types: &[TypeId],
        operands: &[Operand],
        result: TypeId,
    ) -> Operand {
        let is_number = |special: &Special| special.is_primitive() && !matches!(special, Special::Bool | Special::Char);
        let lane = types[1].special().filter(is_number).map(scalar_of);
        let value = match (name, lane) {
            ("IsSupported", _) => Some(self.ir.bool(lane.is_some())),
            (_, Some(lane)) => {
                let vector = Scalar::vector(self.program.layout(types[0]).size).expect("`V` is a vector");
                let shape = Shape { vector, lane, signed: self.program.is_signed(types[1]) };
                self.on_lanes(name, shape, &operands.iter().map(Operand::scalar).collect::<Vec<_>>())
            }
            (_, None) => {
                self.call_helper("Lanes", "Unsupported", &[]);
                None
            }
        };
        value.map_or_else(|| self.impossible(result), Operand::from)
    }

    fn on_lanes(&mut self, name: &str, shape: Shape, values: &[Value]) -> Option<Value> {
        let Shape { vector, lane, .. } = shape;
        if let Some((op, lane)) = shape.instruction(name) {
            return Some(self.ir.vector(op, lane, values));
        }
        let count = vector.lanes(lane);
        Some(match name {
            "Count" => self.ir.i32(count as i32),
            "IsFloat" => self.ir.bool(lane.is_float()),
            "Splat" => self.ir.splat(vector, values[0]),
            "SplatBits" => {
                let bits = self.ir.resize(values[0], shape.bits(), false);
                self.ir.splat(vector, bits)
            }
            "Indices" | "Positions" => {
                let lane = if name == "Indices" { lane } else { shape.bits() };
                let number = |index: u32| match lane {
                    Scalar::F32 => self.ir.f32(index as f32),
                    Scalar::F64 => self.ir.f64(index.into()),
                    _ => self.ir.int(lane, index.into()),
                };
                let lanes: Vec<_> = (0..count).map(number).collect();
                self.ir.vector_of(vector, &lanes)
            }
            "Swizzle" => {
                let indices = self.ir.vector_of(vector, &values[1..=count as usize]);
                self.ir.vector(VectorOp::Shuffle, Scalar::I32, &[values[0], indices])
            }
            "Select" => {
                let others = self.ir.vector(VectorOp::Unary(UnaryOp::Not), shape.bits(), &values[..1]);
                let mut combine = |op, left, right| self.ir.vector(VectorOp::Binary(op), shape.bits(), &[left, right]);
                let kept = [(values[0], values[1]), (others, values[2])].map(|(a, b)| combine(BinaryOp::And, a, b));
                combine(BinaryOp::Or, kept[0], kept[1])
            }
            "Sum" => self.sum(values[0], lane, 0, count as u8),
            _ => return None,
        })
    }

    /// Adds neighbours, then neighbouring pairs, and so on.
    fn sum(&mut self, vector: Value, lane: Scalar, first: u8, count: u8) -> Value {
        if count == 1 {
            return self.ir.vector(VectorOp::Extract(first), lane, &[vector]);
        }
        let half = count.div_ceil(2);
        let (lower, upper) = (self.sum(vector, lane, first, half), self.sum(vector, lane, first + half, count - half));
        self.ir.binary(if lane.is_float() { BinaryOp::FAdd } else { BinaryOp::Add }, lower, upper)
    }
}

impl Shape {
    /// The integer that is as wide as a lane.
    fn bits(self) -> Scalar {
        Scalar::integer(self.lane.bytes()).expect("a lane is a number")
    }

    fn by_kind<T>(self, float: T, signed: T, unsigned: T) -> T {
        match (self.lane.is_float(), self.signed) {
            (true, _) => float,
            (false, true) => signed,
            (false, false) => unsigned,
        }
    }

    /// The one operation that a method stands for, and its lanes.
    fn instruction(self, name: &str) -> Option<(VectorOp, Scalar)> {
        use {BinaryOp::*, Comparison::*, Conversion::*, UnaryOp::*, VectorOp::*};
        let on_bits = |op| Some((op, self.bits()));
        let op = match name {
            "Not" => return on_bits(Unary(Not)),
            "AddBits" => return on_bits(Binary(Add)),
            "And" => return on_bits(Binary(And)),
            "Or" => return on_bits(Binary(Or)),
            "Xor" => return on_bits(Binary(Xor)),
            "ShiftLeft" => return on_bits(Binary(Shl)),
            "ShiftRight" => return on_bits(Binary(self.by_kind(SShr, SShr, UShr))),
            "ShiftRightLogical" => return on_bits(Binary(UShr)),
            "Shuffle" => return on_bits(Shuffle),
            "Signs" => return on_bits(Signs),
            "EqualBits" => return on_bits(Compare(Eq)),
            "LessBits" => return on_bits(Compare(SLt)),
            "Negate" => Unary(self.by_kind(FNeg, Neg, Neg)),
            "Add" => Binary(self.by_kind(FAdd, Add, Add)),
            "Subtract" => Binary(self.by_kind(FSub, Sub, Sub)),
            "Multiply" => Binary(self.by_kind(FMul, Mul, Mul)),
            "Equal" => Compare(self.by_kind(FEq, Eq, Eq)),
            "NotEqual" => Compare(self.by_kind(FNe, Ne, Ne)),
            "Less" => Compare(self.by_kind(FLt, SLt, ULt)),
            "LessOrEqual" => Compare(self.by_kind(FLe, SLe, ULe)),
            "WidenLower" => WidenLower(self.by_kind(FloatToFloat, SignExtend, ZeroExtend)),
            "WidenUpper" => WidenUpper(self.by_kind(FloatToFloat, SignExtend, ZeroExtend)),
            "Narrow" => Narrow,
            "ToFloat" => Convert(if self.signed { SignedToFloat } else { UnsignedToFloat }),
            _ if !self.lane.is_float() => return None,
            "DivideFloats" => Binary(FDiv),
            "AbsFloats" => Unary(FAbs),
            "SqrtFloats" => Unary(Sqrt),
            "Floor" => Unary(Floor),
            "Ceiling" => Unary(Ceil),
            "Truncate" => Unary(Trunc),
            "RoundToEven" => Unary(Nearest),
            "FusedMultiplyAdd" => Fma,
            "ToSigned" => Convert(FloatToSigned),
            "ToUnsigned" => Convert(FloatToUnsigned),
            _ => return None,
        };
        op.result_lane(self.lane).map(|_| (op, self.lane))
    }
}
