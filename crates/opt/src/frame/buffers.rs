//! Turns a `stack_alloc` of constant size that runs at most once into a stack slot.

use whet_ir::*;

use crate::edit::{self, Substitution, effect};
use crate::loops;

/// The largest buffer that moves, in bytes. A slot takes its room even in the calls that do not use it.
const SIZE_LIMIT: i64 = 2048;
const ALIGN: u32 = 16;

pub fn fix_buffers(function: &mut Function) -> bool {
    if !function.insts().any(|inst| matches!(inst.op, Op::StackAlloc { .. })) {
        return false;
    }
    let depths = loops::depths(function);
    let mut slots = Substitution::default();
    let mut changed = false;
    for block in function.block_ids().filter(|block| depths[block.index()] == 0) {
        let mut insts = std::mem::take(&mut function[block].insts);
        for inst in &mut insts {
            if let (&Op::StackAlloc { size }, Some(buffer)) = (&inst.op, inst.results.first())
                && let Some(bytes @ 0..=SIZE_LIMIT) = function.as_bits(size)
            {
                let to = edit::new_slot(function, bytes.max(1) as u32, ALIGN);
                slots.insert(buffer, to);
                *inst = effect(Op::Fill { to, byte: function.bits(Type::I8, 0), size }, inst.span);
                changed = true;
            }
        }
        function[block].insts = insts;
    }
    slots.apply(function);
    changed
}
