//! Finds the value of a lane in the instructions that made its vector.

use whet_ir::*;

use super::Simplifier;

impl Simplifier<'_> {
    pub(super) fn known_lane(&mut self, mut vector: Value, lane: Type, index: u8) -> Option<Value> {
        while let Some(Op::Vector { op, lane: written, operands }) = self.definition(vector) {
            match *op {
                _ if *written != lane => return None,
                VectorOp::Splat => return Some(operands[0]),
                VectorOp::Insert(at) if at == index => return Some(operands[1]),
                VectorOp::Insert(_) => vector = operands[0],
                _ => return None,
            }
        }
        self.bits(vector).map(|zero| self.function.bits(lane, zero))
    }
}
