//! Marks as cold the code that fills a static on its first use, as in `field ??= new()`.
//!
//! It is for the class library, where that code is brief. A user's may compute a large table.

use whet_ir::*;

use crate::edit::Definitions;

/// Says whether it found any.
pub fn run(function: &mut Function) -> bool {
    let definitions = Definitions::new(function);
    let tests: Vec<_> = function.blocks.iter().filter_map(|block| if_unset(function, &definitions, block)).collect();
    if tests.is_empty() {
        return false;
    }
    let graph = Graph::new(function);
    let dominators = Dominators::new(&graph);
    let fills = |&(place, unset): &(Place, Block)| {
        let stores = |inst: &Inst| matches!(inst.op, Op::Store { address, offset, .. } if (address, offset) == place);
        let mut onward = function.block_ids().filter(|&block| dominators.dominates(unset, block));
        graph.predecessors(unset).len() == 1 && onward.any(|block| function[block].insts.iter().any(stores))
    };
    let fillers: Vec<Block> = tests.into_iter().filter(fills).map(|(_, unset)| unset).collect();
    fillers.iter().for_each(|&block| function[block].cold = true);
    !fillers.is_empty()
}

/// An address and an offset.
type Place = (Value, i32);

/// The static that a block tests, and where it goes if that is null.
fn if_unset(function: &Function, definitions: &Definitions, block: &BlockData) -> Option<(Place, Block)> {
    let Terminator::Branch { condition, then, otherwise } = &block.terminator else { return None };
    let &Op::Compare { op, left, right } = definitions.get(*condition)? else { return None };
    let &Op::Load { address, offset, .. } = definitions.get(left)? else { return None };
    let unset = match op {
        Comparison::Eq => then.block,
        Comparison::Ne => otherwise.block,
        _ => return None,
    };
    let is_null = function.ty(right) == Type::Ptr && function.as_bits(right) == Some(0);
    (is_null && function.as_symbol(address).is_some()).then_some(((address, offset), unset))
}
