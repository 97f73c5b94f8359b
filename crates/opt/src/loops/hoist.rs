//! Loop-invariant code motion.
//!
//! Arithmetic that cannot trap moves from anywhere in a loop. A load or a check moves only from the start of the
//! header, where it would have run anyway, and only past instructions that have no effect; so nothing is thrown that
//! was not thrown before, and in no other order. A static field can be read anywhere.

use whet_ir::*;

use crate::edit;
use crate::loops::{self, Loop};

pub fn run(function: &mut Function) -> bool {
    if !loops::has_cycle(function) {
        return false;
    }
    loops::add_preheaders(function);
    let graph = Graph::new(function);
    let dominators = Dominators::new(&graph);
    let mut homes = edit::homes(function);
    for each in loops::find(function, &graph, &dominators) {
        hoist(function, &each, dominators.parent(each.header), &mut homes);
    }
    true
}

fn hoist(function: &mut Function, within: &Loop, preheader: Block, homes: &mut [Block]) {
    let writes = within.writes(function);
    let mut moved = Vec::new();
    for &block in &within.blocks {
        if function[block].cold {
            continue;
        }
        let guarded = matches!(function[block].terminator, Terminator::Guard { .. });
        let mut insts = std::mem::take(&mut function[block].insts);
        let last = if guarded { insts.pop() } else { None };
        let mut certain = block == within.header;
        moved.extend(insts.extract_if(.., |inst| {
            let mut invariant = true;
            inst.op.for_each_operand(|value| invariant &= !within.contains(homes[value.index()]));
            let movable = invariant
                && match inst.op {
                    Op::Load { address, access, .. } => {
                        let is_static =
                            function.as_symbol(address).is_some() && matches!(access.alias, Alias::Field(_));
                        let unchanged = inst.op.is_pure() || !(access.volatile || writes.may_change(access.alias));
                        unchanged && (certain || is_static)
                    }
                    Op::Binary { op, .. } if op.is_division() => certain,
                    Op::Lookup { .. } => certain,
                    // A comparison is cheaper beside its branch than in a register, and so is an offset.
                    Op::Compare { .. } | Op::Overflows { .. } | Op::Offset { .. } => false,
                    _ => inst.op.is_pure() || (certain && inst.op.fault().is_some()),
                };
            if movable {
                inst.results.iter().for_each(|value| homes[value.index()] = preheader);
            }
            certain &= movable || inst.op.is_removable();
            movable
        }));
        insts.extend(last);
        function[block].insts = insts;
    }
    function[preheader].insts.extend(moved);
}
