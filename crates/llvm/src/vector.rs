//! The operations on vectors, as LLVM's generic ones, which suit every processor.
//!
//! Between instructions every vector has lanes of `float`. LLVM removes the casts to and from that type.

use std::fmt::{self, Display};

use whet_ir::*;

use crate::function::FunctionWriter;
use crate::instruction::{comparison, opcode, unary_intrinsic};
use crate::syntax::{self, list};

#[derive(Clone, Copy)]
struct Shape {
    count: u32,
    lane: Type,
}

/// A vector with its type.
#[derive(Clone)]
struct Lanes {
    shape: Shape,
    name: String,
}

impl FunctionWriter<'_> {
    /// The instruction that gives the result, which has the type `ty`.
    pub fn vector(&mut self, op: VectorOp, lane: Type, operands: &[Value], ty: Type) -> String {
        let whole = ty.max(self.body.ty(operands[0]));
        if let (VectorOp::Extract(index) | VectorOp::Insert(index), true) = (op, lane.is_vector()) {
            return self.subvector(operands, lane, index.into());
        }
        let shape = Shape { count: whole.lanes(lane), lane };
        let vectors = operands.iter().filter(|&&value| self.body.ty(value).is_vector());
        let inputs: Vec<Lanes> = vectors.map(|&value| self.view(value, lane)).collect();
        let scalar = self.operand(operands[operands.len() - 1]).typed().to_string();
        let to = op.result_lane(lane).expect("the IR is well typed");
        let result = Shape { count: whole.lanes(to), lane: to };
        let instruction = match op {
            VectorOp::Extract(index) => return format!("extractelement {}, i32 {index}", inputs[0]),
            VectorOp::Signs => return self.signs(&inputs[0]),
            VectorOp::Insert(index) => format!("insertelement {}, {scalar}, i32 {index}", inputs[0]),
            VectorOp::Splat => self.splat(shape, &scalar),
            VectorOp::Unary(UnaryOp::Neg) => format!("sub {shape} zeroinitializer, {}", inputs[0].name),
            VectorOp::Unary(UnaryOp::Not) => format!("xor {}, {}", inputs[0], shape.filled(-1).name),
            VectorOp::Unary(UnaryOp::FNeg) => format!("fneg {}", inputs[0]),
            VectorOp::Unary(op) => self.vector_intrinsic(unary_intrinsic(op), &inputs),
            VectorOp::Fma => self.vector_intrinsic("fma", &inputs),
            VectorOp::Binary(op) if op.is_shift() => {
                let count = format!("{} {}", syntax::ty(lane), self.shift_count(operands[1], lane));
                let counts = self.splat(shape, &count);
                format!("{} {}, {}", opcode(op), inputs[0], self.temporary(counts))
            }
            VectorOp::Binary(op) => format!("{} {}, {}", opcode(op), inputs[0], inputs[1].name),
            VectorOp::Compare(op) => format!("sext {} to {result}", self.test(comparison(op), &inputs[0], &inputs[1])),
            VectorOp::Convert(Conversion::SignedToFloat) => format!("sitofp {} to {result}", inputs[0]),
            VectorOp::Convert(Conversion::UnsignedToFloat) => format!("uitofp {} to {result}", inputs[0]),
            VectorOp::Convert(op) => self.saturate(&inputs[0], result, op == Conversion::FloatToSigned),
            VectorOp::Shuffle => self.shuffle(&inputs[0], &inputs[1]),
            VectorOp::WidenLower(conversion) | VectorOp::WidenUpper(conversion) => {
                let first = if op == VectorOp::WidenLower(conversion) { 0 } else { result.count };
                let half = self.pick(&inputs[0], &inputs[0], first..first + result.count);
                format!("{} {half} to {result}", if lane.is_float() { "fpext" } else { conversion.mnemonic() })
            }
            VectorOp::Narrow => {
                let both = self.pick(&inputs[0], &inputs[1], 0..result.count);
                format!("{} {both} to {result}", if lane.is_float() { "fptrunc" } else { "trunc" })
            }
        };
        format!("bitcast {} to {}", self.lanes(result, instruction), syntax::ty(ty))
    }

    fn lanes(&mut self, shape: Shape, instruction: impl Display) -> Lanes {
        Lanes { shape, name: self.temporary(instruction).to_string() }
    }

    fn view(&mut self, vector: Value, lane: Type) -> Lanes {
        let (shape, vector) = (Shape { count: self.body.ty(vector).lanes(lane), lane }, self.operand(vector).typed());
        self.lanes(shape, format_args!("bitcast {vector} to {shape}"))
    }

    /// The lanes are numbered through both vectors.
    fn pick(&mut self, first: &Lanes, second: &Lanes, indices: impl ExactSizeIterator<Item = u32>) -> Lanes {
        let (count, indices) = (indices.len() as u32, list(indices.map(|index| format!("i32 {index}"))));
        let shape = Shape { count, ..first.shape };
        self.lanes(shape, format_args!("shufflevector {first}, {second}, <{count} x i32> <{indices}>"))
    }

    /// Takes a smaller vector out of the first operand, or else puts the second in.
    fn subvector(&mut self, operands: &[Value], part: Type, index: u32) -> String {
        let (whole, length) = (self.view(operands[0], Type::F32), part.lanes(Type::F32));
        let (count, place) = (whole.shape.count, index * length..(index + 1) * length);
        let result = match operands.get(1).map(|&new| self.view(new, Type::F32)) {
            None => self.pick(&whole, &whole, place),
            Some(new) => {
                let padded = self.pick(&new, &new, (0..count).map(|at| at % length));
                let source = |at| if place.contains(&at) { count + at - place.start } else { at };
                self.pick(&whole, &padded, (0..count).map(source))
            }
        };
        format!("bitcast {result} to {}", result.shape)
    }

    fn splat(&mut self, shape: Shape, scalar: &str) -> String {
        let first = self.lanes(shape, format_args!("insertelement {shape} poison, {scalar}, i32 0"));
        format!("shufflevector {first}, {shape} poison, <{} x i32> zeroinitializer", shape.count)
    }

    /// A vector of `i1`, with its type.
    fn test(&mut self, comparison: &str, left: &Lanes, right: &Lanes) -> String {
        format!("<{} x i1> {}", left.shape.count, self.temporary(format_args!("{comparison} {left}, {}", right.name)))
    }

    fn signs(&mut self, vector: &Lanes) -> String {
        let (count, negative) = (vector.shape.count, self.test("icmp slt", vector, &vector.shape.filled(0)));
        let bits = self.temporary(format_args!("bitcast {negative} to i{count}"));
        format!("{} i{count} {bits} to i64", if count == 64 { "bitcast" } else { "zext" })
    }

    /// LLVM has no shuffle by variable indices, but it recognises this way of spelling one.
    fn shuffle(&mut self, vector: &Lanes, indices: &Lanes) -> String {
        let (shape, lane) = (vector.shape, syntax::ty(vector.shape.lane));
        let mut picked = shape.filled(0);
        for at in 0..shape.count {
            let index = self.temporary(format_args!("extractelement {indices}, i32 {at}"));
            let value = self.temporary(format_args!("extractelement {vector}, {lane} {index}"));
            picked = self.lanes(shape, format_args!("insertelement {picked}, {lane} {value}, i32 {at}"));
        }
        let is_inside = self.test("icmp ult", indices, &shape.filled(shape.count.into()));
        format!("select {is_inside}, {picked}, {}", shape.filled(0))
    }

    /// LLVM's own saturating conversions go lane by lane on x86.
    fn saturate(&mut self, floats: &Lanes, to: Shape, signed: bool) -> String {
        let magnitude = to.lane.bits() - u32::from(signed);
        let (least, most) = (if signed { -1 << magnitude } else { 0 }, (1i128 << magnitude) - 1);
        let bound = |number: i128| {
            floats.shape.filled(match floats.shape.lane {
                Type::F32 => Type::I32.signed((number as f32).to_bits().into()),
                _ => (number as f64).to_bits() as i64,
            })
        };
        let mut instruction = format!("{} {floats} to {to}", if signed { "fptosi" } else { "fptoui" });
        for (comparison, limit) in [("fcmp ole", least), ("fcmp oge", most), ("fcmp uno", 0)] {
            let (inside, is_outside) = (self.lanes(to, instruction), self.test(comparison, floats, &bound(limit)));
            instruction = format!("select {is_outside}, {}, {inside}", to.filled(to.lane.signed(limit as i64)));
        }
        instruction
    }

    fn vector_intrinsic(&mut self, name: &str, arguments: &[Lanes]) -> String {
        let shape = arguments[0].shape;
        let callee = format!("{shape} @llvm.{name}.v{}{}", shape.count, syntax::suffix(shape.lane));
        self.intrinsics.insert(format!("{callee}({})", list(arguments.iter().map(|argument| argument.shape))));
        format!("call {callee}({})", list(arguments))
    }
}

impl Shape {
    /// The constant that has these bits in every lane.
    fn filled(self, bits: i64) -> Lanes {
        let lane = format!("{} {}", syntax::ty(self.lane), syntax::bits(self.lane, bits));
        Lanes { shape: self, name: format!("<{}>", list((0..self.count).map(|_| &lane))) }
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "<{} x {}>", self.count, syntax::ty(self.lane))
    }
}

impl Display for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.shape, self.name)
    }
}
