//! Jump threading: an edge whose arguments decide the branch at its target skips that branch.
//!
//! This is what joins `&&`, `||` and an inlined `MoveNext` or `TryGetValue` to the test of their result. The target is
//! copied for those edges. Its values that are used elsewhere go through stack slots, which promotion then removes.

use smallvec::SmallVec;
use whet_base::Span;
use whet_ir::*;

use crate::edit::{self, defining, effect};
use crate::simplify::evaluate;

/// The most instructions that a block may have and still be copied.
const COPY_LIMIT: usize = 6;

pub fn run(function: &mut Function) -> bool {
    if !function.blocks[1..].iter().any(may_be_decided) {
        return false;
    }
    let graph = Graph::new(function);
    let mut allocated = vec![false; function.value_count()];
    for inst in function.insts().filter(|inst| matches!(inst.op, Op::New { .. } | Op::NewArray { .. })) {
        inst.results.iter().for_each(|value| allocated[value.index()] = true);
    }
    let is_candidate = |block: Block| {
        let sources = graph.predecessors(block);
        let mut edges = sources.iter().flat_map(|&source| function[source].terminator.edges());
        // Copying the head of a loop would give the loop a second entrance.
        may_be_decided(&function[block])
            && sources.iter().all(|&source| source < block)
            && edges.any(|edge| edge.block == block && decide(function, edge, &allocated).is_some())
    };
    let candidates: Vec<bool> = function.block_ids().map(is_candidate).collect();
    if !candidates.contains(&true) {
        return false;
    }
    demote(function, &candidates);
    for block in function.block_ids().filter(|block| candidates[block.index()]) {
        let mut copies = SmallVec::<[(usize, Block); 2]>::new();
        for &source in graph.predecessors(block) {
            let mut terminator = std::mem::take(&mut function[source].terminator);
            for edge in terminator.edges_mut().filter(|edge| edge.block == block) {
                let Some(exit) = decide(function, edge, &allocated) else { continue };
                edge.block = copies.iter().find(|copy| copy.0 == exit).map(|copy| copy.1).unwrap_or_else(|| {
                    let copy = copy_block(function, block, exit);
                    copies.push((exit, copy));
                    copy
                });
            }
            function[source].terminator = terminator;
        }
    }
    edit::sort_blocks(function);
    true
}

fn may_be_decided(block: &BlockData) -> bool {
    !block.params.is_empty()
        && block.insts.len() <= COPY_LIMIT
        && matches!(block.terminator, Terminator::Branch { .. } | Terminator::Switch { .. })
}

/// The position of the edge by which control leaves the target of `edge`, if the arguments fix it.
fn decide(function: &Function, edge: &Edge, allocated: &[bool]) -> Option<usize> {
    let BlockData { params, insts, terminator, .. } = &function[edge.block];
    let passed = |value| params.iter().position(|&param| param == value).map_or(value, |at| edge.arguments[at]);
    let tested = *terminator.operands().first()?;
    let bits = match insts.iter().find(|inst| inst.results == Results::one(tested)) {
        None => function.as_bits(passed(tested))?,
        Some(&Inst { op: Op::Compare { op, left, right }, .. }) => {
            let (left, right) = (passed(left), passed(right));
            let is_address = function.as_symbol(left).is_some() || allocated.get(left.index()) == Some(&true);
            let right_bits = function.as_bits(right)?;
            let left_bits = if is_address && right_bits == 0 { 1 } else { function.as_bits(left)? };
            evaluate::compare(op, function.ty(left), left_bits, right_bits).into()
        }
        Some(_) => return None,
    };
    Some(match terminator {
        Terminator::Switch { cases, .. } => cases.iter().position(|case| case.0 == bits).unwrap_or(cases.len()),
        _ => usize::from(bits == 0),
    })
}

/// Passes the values of the marked blocks to other blocks through stack slots.
fn demote(function: &mut Function, marked: &[bool]) {
    let homes = edit::homes(function);
    let mut slots = vec![None; homes.len()];
    let mut stores = Vec::new();
    let access = Alias::Any.into();
    for block in function.block_ids() {
        let mut data = std::mem::take(&mut function[block]);
        let mut loads = Vec::new();
        let mut reload = |value: Value| {
            let home = homes[value.index()];
            if home == block || !marked[home.index()] {
                return value;
            }
            let ty = function.ty(value);
            let address = *slots[value.index()].get_or_insert_with(|| {
                let address = edit::new_slot(function, ty.bytes(), ty.bytes());
                stores.push((home, Op::Store { address, offset: 0, value, access }));
                address
            });
            let loaded = function.add_value(ty);
            loads.push(defining(loaded, Op::Load { address, offset: 0, access }, Span::NONE));
            loaded
        };
        data.insts.iter_mut().for_each(|inst| inst.op.map_operands(&mut reload));
        data.terminator.map_operands(&mut reload);
        data.insts.splice(0..0, loads);
        function[block] = data;
    }
    for (home, store) in stores {
        function[home].insts.push(effect(store, Span::NONE));
    }
}

/// A copy of `block` that jumps along the edge at position `exit`.
fn copy_block(function: &mut Function, block: Block, exit: usize) -> Block {
    let mut data = function[block].clone();
    let edge = function[block].terminator.edges().nth(exit).expect("`decide` names an edge");
    data.terminator = Terminator::Jump(edge.clone());
    let mut renamed = SmallVec::<[(Value, Value); 16]>::new();
    for param in &mut data.params {
        let copy = function.add_value(function.ty(*param));
        renamed.push((std::mem::replace(param, copy), copy));
    }
    for inst in &mut data.insts {
        let types: SmallVec<[Type; 4]> = inst.results.iter().map(|value| function.ty(value)).collect();
        let copies = function.add_results(types);
        renamed.extend(std::mem::replace(&mut inst.results, copies).iter().zip(copies.iter()));
    }
    let rename = |value| renamed.iter().find(|pair| pair.0 == value).map_or(value, |pair| pair.1);
    data.insts.iter_mut().for_each(|inst| inst.op.map_operands(rename));
    data.terminator.map_operands(rename);
    let copy = function.add_block();
    function[copy] = data;
    copy
}
