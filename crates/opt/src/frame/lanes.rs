//! Turns an access to a part of a vector in a private slot into one to the whole, which can then be promoted.
//!
//! ```text
//! x = load s0, 4      →   v = load s0, 0;  x = extract.1 v
//! store s0, 4, x      →   v = load s0, 0;  w = insert.1 v, x;  store s0, 0, w
//! ```

use std::cmp::Reverse;

use whet_ir::*;

use super::areas::{Areas, Range, scalar_type};

pub fn run(function: &mut Function, areas: &Areas) -> bool {
    let vectors = if function.has_vectors() { outermost_vectors(function, areas) } else { Vec::new() };
    if vectors.is_empty() {
        return false;
    }
    let mut ir = FunctionBuilder::resume(std::mem::replace(function, Function::new(Signature::default())));
    let mut changed = false;
    for block in ir.function.block_ids() {
        ir.switch_to(block);
        for inst in std::mem::take(&mut ir.function[block].insts) {
            match access(&ir.function, areas, &inst).and_then(|part| enclosing(&vectors, part)) {
                Some((vector, offset)) => {
                    widen(&mut ir, inst, vector, offset);
                    changed = true;
                }
                None => ir.function[block].insts.push(inst),
            }
        }
    }
    *function = ir.finish();
    changed
}

fn access(function: &Function, areas: &Areas, inst: &Inst) -> Option<(Range, Type)> {
    scalar_type(function, inst).and_then(|ty| Some((areas.private_ranges(function, inst)[0]?, ty)))
}

/// They are sorted, and do not overlap.
fn outermost_vectors(function: &Function, areas: &Areas) -> Vec<(Range, Type)> {
    let accesses = function.insts().filter_map(|inst| access(function, areas, inst));
    let mut vectors: Vec<_> = accesses.filter(|(_, ty)| ty.is_vector()).collect();
    vectors.sort_unstable_by_key(|&(range, ty)| (range.area, range.start, Reverse(ty)));
    vectors.dedup_by(|(next, _), (kept, _)| next.area == kept.area && next.start < kept.end);
    vectors
}

/// The type of the vector that has this lane, and the lane's offset in it.
fn enclosing(vectors: &[(Range, Type)], (part, lane): (Range, Type)) -> Option<(Type, u32)> {
    let earlier = vectors.partition_point(|(range, _)| (range.area, range.start) <= (part.area, part.start));
    let &(whole, vector) = vectors[..earlier].last().filter(|(range, _)| range.area == part.area)?;
    let offset = u32::try_from(part.start - whole.start).ok()?;
    let divides =
        offset.is_multiple_of(lane.bytes()) && (lane.is_vector() || vector.bytes().is_multiple_of(lane.bytes()));
    (part.end <= whole.end && lane != vector && divides).then_some((vector, offset))
}

fn widen(ir: &mut FunctionBuilder, inst: Inst, vector: Type, at: u32) {
    let (Op::Load { address, offset, access } | Op::Store { address, offset, access, .. }) = inst.op else { return };
    let ty = scalar_type(&ir.function, &inst).expect("it is a load or a store");
    // A copy may move part of a vector as a word that is no reference.
    let lane = if ty == Type::Ptr { Type::I64 } else { ty };
    let (start, index) = (offset - at as i32, (at / lane.bytes()) as u8);
    ir.span = inst.span;
    let whole = ir.load(vector, address, start, access);
    if let Op::Store { value, .. } = inst.op {
        let value = ir.bitcast(value, lane);
        let changed = ir.vector(VectorOp::Insert(index), lane, &[whole, value]);
        ir.store(address, start, changed, access);
    } else if ty == lane {
        ir.define(Op::Vector { op: VectorOp::Extract(index), lane, operands: [whole][..].into() }, inst.results);
    } else {
        let value = ir.vector(VectorOp::Extract(index), lane, &[whole]);
        ir.define(Op::Convert { op: Conversion::Bitcast, value }, inst.results);
    }
}
