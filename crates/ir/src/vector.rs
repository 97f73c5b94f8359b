//! The operations on vectors. A vector is only bits: each instruction says what its lanes are.

use std::fmt;

use crate::{BinaryOp, Comparison, Conversion, FunctionBuilder, Op, Type, UnaryOp, Value};

/// Unless it says otherwise, an operation takes and gives vectors of one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VectorOp {
    /// Those that count or swap bits are left out.
    Unary(UnaryOp),
    /// A shift has one `i32` count for all lanes. Integer division, rotations and high products are left out.
    Binary(BinaryOp),
    /// Sets all the bits of each lane where it holds.
    Compare(Comparison),
    /// Between integers and floats of one size.
    Convert(Conversion),
    Fma,
    /// Takes a scalar, and repeats it.
    Splat,
    /// Gives one lane. Here and in `Insert`, a lane may be a smaller vector.
    Extract(u8),
    /// Takes a vector, and the new value of one lane.
    Insert(u8),
    /// Picks integer lanes of the first operand by those of the second. An index that is out of range gives zero.
    Shuffle,
    /// Converts the lower half of the lanes to twice their size.
    WidenLower(Conversion),
    WidenUpper(Conversion),
    /// Converts the lanes of two vectors to half their size.
    Narrow,
    /// Gives an `i64` that has a bit for each integer lane: its sign.
    Signs,
}

impl VectorOp {
    pub fn operand_count(self) -> usize {
        use VectorOp::*;
        match self {
            Unary(_) | Convert(_) | Splat | Extract(_) | WidenLower(_) | WidenUpper(_) | Signs => 1,
            Binary(_) | Compare(_) | Insert(_) | Shuffle | Narrow => 2,
            Fma => 3,
        }
    }

    /// The lanes of the result, given those of the operands.
    pub fn result_lane(self, lane: Type) -> Option<Type> {
        let (bytes, is_float) = match self {
            VectorOp::Compare(_) => (lane.bytes(), false),
            VectorOp::Convert(_) => (lane.bytes(), !lane.is_float()),
            VectorOp::WidenLower(_) | VectorOp::WidenUpper(_) => (lane.bytes() * 2, lane.is_float()),
            VectorOp::Narrow => (lane.bytes() / 2, lane.is_float()),
            _ => return Some(lane),
        };
        Type::ALL.into_iter().find(|ty| (ty.bytes(), ty.is_float()) == (bytes, is_float))
    }

    pub(crate) fn is_well_typed(self, lane: Type, operands: &[Type], result: Type) -> bool {
        use VectorOp::*;
        let vector = operands.first().copied().filter(|_| self != Splat).unwrap_or(result);
        let is = |expected: &[Type], gives| operands == expected && result == gives;
        let is_uniform = operands.len() == self.operand_count() && operands.iter().all(|&ty| ty == result);
        let suits = match self {
            Extract(index) => u32::from(index) < vector.lanes(lane) && is(&[vector], lane),
            Insert(index) => u32::from(index) < vector.lanes(lane) && is(&[vector, lane], vector),
            _ if lane.is_vector() => false,
            Splat => is(&[lane], vector),
            Signs => lane.is_integer() && is(&[vector], Type::I64),
            Binary(op) if op.is_shift() => lane.is_integer() && is(&[vector, Type::I32], vector),
            Binary(op) => is_uniform && op.is_float() == lane.is_float(),
            Unary(op) => is_uniform && op.is_float() == lane.is_float(),
            Compare(op) => is_uniform && op.is_float() == lane.is_float(),
            Fma => is_uniform && lane.is_float(),
            Shuffle => is_uniform && lane.is_integer(),
            Convert(_) | WidenLower(_) | WidenUpper(_) | Narrow => is_uniform && self.result_lane(lane).is_some(),
        };
        suits && vector.is_vector() && lane != Type::Ptr
    }

    /// The inverse of `Display`.
    pub(crate) fn parse(text: &str) -> Option<VectorOp> {
        use VectorOp::*;
        Some(match text.split_once('.').unwrap_or((text, "")) {
            _ if let Some(op) = UnaryOp::from_mnemonic(text) => Unary(op),
            _ if let Some(op) = BinaryOp::from_mnemonic(text) => Binary(op),
            _ if let Some(op) = Comparison::from_mnemonic(text) => Compare(op),
            _ if let Some(op) = Conversion::from_mnemonic(text) => Convert(op),
            ("extract", index) => Extract(index.parse().ok()?),
            ("insert", index) => Insert(index.parse().ok()?),
            ("lower", op) => WidenLower(Conversion::from_mnemonic(op)?),
            ("upper", op) => WidenUpper(Conversion::from_mnemonic(op)?),
            _ => [Fma, Splat, Shuffle, Narrow, Signs].into_iter().find(|op| op.to_string() == text)?,
        })
    }
}

impl fmt::Display for VectorOp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            VectorOp::Unary(op) => op.mnemonic(),
            VectorOp::Binary(op) => op.mnemonic(),
            VectorOp::Compare(op) => op.mnemonic(),
            VectorOp::Convert(op) => op.mnemonic(),
            VectorOp::Fma => "fma",
            VectorOp::Splat => "splat",
            VectorOp::Shuffle => "shuffle",
            VectorOp::Narrow => "narrow",
            VectorOp::Signs => "signs",
            VectorOp::Extract(index) => return write!(f, "extract.{index}"),
            VectorOp::Insert(index) => return write!(f, "insert.{index}"),
            VectorOp::WidenLower(op) => return write!(f, "lower.{}", op.mnemonic()),
            VectorOp::WidenUpper(op) => return write!(f, "upper.{}", op.mnemonic()),
        })
    }
}

impl FunctionBuilder {
    /// Any operation but `Splat`, whose operand does not say what it gives.
    pub fn vector(&mut self, op: VectorOp, lane: Type, operands: &[Value]) -> Value {
        let ty = match op {
            VectorOp::Extract(_) => lane,
            VectorOp::Signs => Type::I64,
            _ => self.ty(operands[0]),
        };
        self.value(ty, Op::Vector { op, lane, operands: operands.into() })
    }

    pub fn splat(&mut self, ty: Type, value: Value) -> Value {
        self.value(ty, Op::Vector { op: VectorOp::Splat, lane: self.ty(value), operands: [value][..].into() })
    }

    /// The vector whose first lanes are these. Any others are zero.
    pub fn vector_of(&mut self, ty: Type, lanes: &[Value]) -> Value {
        (0..).zip(lanes).fold(self.zero(ty), |vector, (index, &value)| {
            self.vector(VectorOp::Insert(index), self.ty(value), &[vector, value])
        })
    }
}
