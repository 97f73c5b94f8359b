//! Removes the instructions, block parameters and stack slots that no effect depends on.

use whet_ir::*;

use crate::edit::{self, Lists};

pub fn run(function: &mut Function) {
    let live = live_values(function);
    for block in function.block_ids() {
        let mut terminator = std::mem::take(&mut function[block].terminator);
        for edge in terminator.edges_mut() {
            let mut params = function[edge.block].params.iter();
            edge.arguments.retain(|_| params.next().is_some_and(|param| live[param.index()]));
        }
        function[block].terminator = terminator;
    }
    let is_dead = |inst: &Inst| inst.op.is_removable() && !inst.results.iter().any(|value| live[value.index()]);
    let mut lost_edge = false;
    for block in &mut function.blocks {
        lost_edge |= block.insts.last().is_some_and(is_dead) && edit::drop_guard(block);
        block.params.retain(|param| live[param.index()]);
        block.insts.retain(|inst| !is_dead(inst));
    }
    remove_slots(function, &live);
    if lost_edge {
        edit::sort_blocks(function);
    }
}

fn live_values(function: &Function) -> Vec<bool> {
    let mut needs = Lists::new(function.value_count());
    let mut pending = function.params().to_vec();
    for block in &function.blocks {
        for inst in &block.insts {
            match inst.results.first().filter(|_| inst.op.is_removable()) {
                Some(result) => inst.op.for_each_operand(|operand| needs.push(result.index(), operand)),
                None => inst.op.for_each_operand(|operand| pending.push(operand)),
            }
        }
        pending.extend(block.terminator.operands());
        for edge in block.terminator.edges() {
            for (param, &argument) in function[edge.block].params.iter().zip(&edge.arguments) {
                needs.push(param.index(), argument);
            }
        }
    }
    let mut live = vec![false; function.value_count()];
    while let Some(value) = pending.pop() {
        if !std::mem::replace(&mut live[value.index()], true) {
            pending.extend(needs.get(value.index()));
        }
    }
    live
}

fn remove_slots(function: &mut Function, live: &[bool]) {
    let slots = std::mem::take(&mut function.slots);
    let mut renamed = Vec::new();
    for (index, slot) in slots.into_iter().enumerate() {
        let old = function.constant(Type::Ptr, Constant::Slot(Slot::new(index)));
        if live.get(old.index()) == Some(&true) {
            let new = edit::new_slot(function, slot.size, slot.align);
            if new != old {
                renamed.resize(live.len(), None);
                renamed[old.index()] = Some(new);
            }
        }
    }
    if !renamed.is_empty() {
        function.map_operands(|value| renamed[value.index()].unwrap_or(value));
    }
}
