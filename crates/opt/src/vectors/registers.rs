//! Does an operation on a wide vector with the same one on its 128-bit parts.

use whet_ir::*;

use super::{Splitter, words};

const REGISTER: u32 = 16;

pub fn pieces(ty: Type) -> Vec<(u32, Type)> {
    (0..ty.bytes()).step_by(REGISTER as usize).map(|at| (at, ty.min(Type::V128))).collect()
}

/// The part that holds the lane at this offset, and the lane's index there.
fn locate(offset: u32, lane: Type) -> (usize, u8) {
    ((offset / REGISTER) as usize, (offset % REGISTER / lane.bytes()) as u8)
}

impl Splitter {
    /// The parts of the result, which has the type `ty`, if the back end can compute them.
    pub(super) fn in_registers(&mut self, op: VectorOp, lane: Type, operands: &[Value], ty: Type) -> Option<Values> {
        let part_type = ty.max(self.ir.ty(operands[0])).min(Type::V128);
        if !self.is_native?(op, lane, part_type) {
            return None;
        }
        let mut inputs: Vec<Values> = operands.iter().map(|&value| self.parts_of(value)).collect();
        let count = pieces(ty).len();
        Some(match op {
            VectorOp::Extract(index) | VectorOp::Insert(index) => {
                let (first, index) = locate(u32::from(index) * lane.bytes(), lane);
                let (mut parts, spanned) = (inputs.remove(0), first..first + pieces(lane).len());
                match (inputs.first(), lane >= Type::V128) {
                    (None, true) => parts = parts[spanned].into(),
                    (None, false) => {
                        parts = [self.ir.vector(VectorOp::Extract(index), lane, &[parts[first]])][..].into()
                    }
                    (Some(new), true) => parts[spanned].copy_from_slice(new),
                    (Some(new), false) => {
                        parts[first] = self.ir.vector(VectorOp::Insert(index), lane, &[parts[first], new[0]]);
                    }
                }
                parts
            }
            VectorOp::Splat => Values::from_elem(self.ir.splat(part_type, inputs[0][0]), count),
            VectorOp::Signs => [self.signs(lane, &inputs[0])][..].into(),
            VectorOp::Shuffle => inputs[1].iter().map(|&indices| self.shuffle(lane, &inputs[0], indices)).collect(),
            VectorOp::WidenLower(conversion) | VectorOp::WidenUpper(conversion) => {
                let halves = [VectorOp::WidenLower(conversion), VectorOp::WidenUpper(conversion)];
                let first = if op == halves[0] { 0 } else { count };
                (first..first + count).map(|n| self.ir.vector(halves[n % 2], lane, &[inputs[0][n / 2]])).collect()
            }
            VectorOp::Narrow => {
                let all: Values = inputs.into_iter().flatten().collect();
                all.chunks(2).map(|pair| self.ir.vector(op, lane, pair)).collect()
            }
            VectorOp::Unary(_) | VectorOp::Binary(_) | VectorOp::Compare(_) | VectorOp::Convert(_) | VectorOp::Fma => {
                // Every part has the same count for a shift.
                let nth = |n: usize| inputs.iter().map(|parts| parts[n % parts.len()]).collect::<Values>();
                (0..count).map(|n| self.ir.vector(op, lane, &nth(n))).collect()
            }
        })
    }

    fn signs(&mut self, lane: Type, parts: &[Value]) -> Value {
        let first = self.ir.vector(VectorOp::Signs, lane, &parts[..1]);
        (1..).zip(&parts[1..]).fold(first, |all, (n, &part)| {
            let signs = self.ir.vector(VectorOp::Signs, lane, &[part]);
            let shifted = self.ir.binary_with(BinaryOp::Shl, signs, n * i64::from(Type::V128.lanes(lane)));
            self.ir.binary(BinaryOp::Or, all, shifted)
        })
    }

    /// Each part gives the lanes that it has, and zero for the others.
    fn shuffle(&mut self, lane: Type, parts: &[Value], indices: Value) -> Value {
        let first = self.ir.vector(VectorOp::Shuffle, lane, &[parts[0], indices]);
        (1..).zip(&parts[1..]).fold(first, |all, (n, &part)| {
            let start = self.ir.int(lane, n * i64::from(Type::V128.lanes(lane)));
            let start = self.ir.splat(Type::V128, start);
            let own = self.ir.vector(VectorOp::Binary(BinaryOp::Sub), lane, &[indices, start]);
            let picked = self.ir.vector(VectorOp::Shuffle, lane, &[part, own]);
            self.ir.vector(VectorOp::Binary(BinaryOp::Or), lane, &[all, picked])
        })
    }

    /// What a call passes for the value.
    pub(super) fn words_of(&mut self, value: Value) -> Values {
        let (ty, parts) = (self.ir.ty(value), self.parts_of(value));
        if self.is_native.is_none() || !ty.is_vector() {
            return parts;
        }
        let extract = |(at, word)| {
            let (part, index) = locate(at, word);
            self.ir.vector(VectorOp::Extract(index), word, &[parts[part]])
        };
        words(ty).into_iter().map(extract).collect()
    }

    /// The parts of the value that a call passed as these words.
    pub(super) fn assemble(&mut self, ty: Type, passed: Values) -> Values {
        if self.is_native.is_none() || !ty.is_vector() {
            return passed;
        }
        let mut parts: Values = pieces(ty).into_iter().map(|(_, piece)| self.ir.zero(piece)).collect();
        for ((at, word), value) in words(ty).into_iter().zip(passed) {
            let (part, index) = locate(at, word);
            parts[part] = self.ir.vector(VectorOp::Insert(index), word, &[parts[part], value]);
        }
        parts
    }
}
