//! Does an operation on vectors one lane at a time, by way of memory. This defines what each operation means.

use whet_ir::*;

use super::Splitter;

/// The scratch slot has room for three operands and a result. Each operand follows the last without a gap.
const ROOM: u32 = 4 * 64;
const ANYWHERE: Access = Access { alias: Alias::Any, volatile: false, ordered: false };

/// An operation whose vector operands are in the scratch slot.
struct Spilled {
    op: VectorOp,
    lane: Type,
    /// The lanes in each operand.
    count: u32,
    slot: Value,
    /// The operand that is no vector, or else the last.
    scalar: Value,
}

impl Splitter {
    /// The parts of the result, which has the type `ty`.
    pub(super) fn by_lanes(&mut self, op: VectorOp, lane: Type, operands: &[Value], ty: Type) -> Values {
        let slot = *self.scratch.get_or_insert_with(|| self.ir.slot(ROOM, whet_abi::WORD));
        let (vector, last) = (ty.max(self.ir.ty(operands[0])), operands[operands.len() - 1]);
        for (n, &operand) in (0..).zip(operands) {
            self.store(slot, n * vector.bytes() as i32, operand, ANYWHERE);
        }
        let spilled = Spilled { op, lane, count: vector.lanes(lane), slot, scalar: self.parts_of(last)[0] };
        let offset = match op {
            VectorOp::Signs => return [self.signs_by_lanes(&spilled)][..].into(),
            VectorOp::Extract(index) => u32::from(index) * lane.bytes(),
            VectorOp::Insert(index) => {
                self.store(slot, (u32::from(index) * lane.bytes()) as i32, last, ANYWHERE);
                0
            }
            _ => {
                let (result, to) = (ROOM - ty.bytes(), op.result_lane(lane).expect("the IR is well typed"));
                for index in 0..ty.lanes(to) {
                    let value = self.result_lane(&spilled, index, to);
                    self.ir.store(slot, (result + index * to.bytes()) as i32, value, ANYWHERE);
                }
                result
            }
        };
        self.load(ty, slot, offset as i32, ANYWHERE)
    }

    fn result_lane(&mut self, spilled: &Spilled, index: u32, to: Type) -> Value {
        let &Spilled { op, lane, count, slot, scalar } = spilled;
        let skipped = if let VectorOp::WidenUpper(_) = op { count / 2 } else { 0 };
        let mut operand = |n| self.lane(spilled, n * count + skipped + index);
        match op {
            VectorOp::Splat => scalar,
            VectorOp::Unary(op) => {
                let value = operand(0);
                self.ir.unary(op, value)
            }
            VectorOp::Binary(op) => {
                let (left, right) = (operand(0), if op.is_shift() { scalar } else { operand(1) });
                self.ir.binary(op, left, right)
            }
            VectorOp::Compare(op) => {
                let [left, right] = [0, 1].map(operand);
                let holds = self.ir.compare(op, left, right);
                let one = self.ir.resize(holds, to, false);
                self.ir.unary(UnaryOp::Neg, one)
            }
            VectorOp::Fma => {
                let [left, right, addend] = [0, 1, 2].map(operand);
                self.ir.fma(left, right, addend)
            }
            VectorOp::Convert(op) | VectorOp::WidenLower(op) | VectorOp::WidenUpper(op) => {
                let value = operand(0);
                self.ir.convert(op, value, to)
            }
            VectorOp::Narrow => {
                let value = operand(0);
                self.ir.convert(if to.is_float() { Conversion::FloatToFloat } else { Conversion::Truncate }, value, to)
            }
            VectorOp::Shuffle => {
                let (wanted, first, zero) = (operand(1), self.ir.i64(0), self.ir.zero(lane));
                let wanted = self.ir.resize(wanted, Type::I64, false);
                let is_inside = self.ir.compare_with(Comparison::ULt, wanted, count.into());
                let position = self.ir.select(is_inside, wanted, first);
                let address = self.ir.index(slot, position, lane.bytes());
                let picked = self.ir.load(lane, address, 0, ANYWHERE);
                self.ir.select(is_inside, picked, zero)
            }
            VectorOp::Extract(_) | VectorOp::Insert(_) | VectorOp::Signs => unreachable!("{op} has its own code"),
        }
    }

    fn signs_by_lanes(&mut self, spilled: &Spilled) -> Value {
        (0..spilled.count).fold(self.ir.i64(0), |all, index| {
            let value = self.lane(spilled, index);
            let sign = self.ir.compare_with(Comparison::SLt, value, 0);
            let sign = self.ir.resize(sign, Type::I64, false);
            let bit = self.ir.binary_with(BinaryOp::Shl, sign, index.into());
            self.ir.binary(BinaryOp::Or, all, bit)
        })
    }

    /// The lanes are numbered through all the operands.
    fn lane(&mut self, &Spilled { lane, slot, .. }: &Spilled, index: u32) -> Value {
        self.ir.load(lane, slot, (index * lane.bytes()) as i32, ANYWHERE)
    }
}
