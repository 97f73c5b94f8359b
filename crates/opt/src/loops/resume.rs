//! Lets a running loop move to better code.
//!
//! A *continuation* is the rest of a function from the head of a loop. It takes the address of the frame in which
//! unoptimised code has run so far, and its results are the function's. That frame stays, so a slot whose address may
//! have been kept is used where it is; everything else is copied out, and can then be promoted.

use whet_abi::WORD;
use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;

use super::Loop;
use crate::duplicate::{self, Renaming};
use crate::edit::{self, Substitution};
use crate::pipeline::Optimizer;

/// Through how many calls the address of a slot is followed.
const CAPTURE_DEPTH: u32 = 5;

/// Where unoptimised code keeps things, as offsets from the address of its frame.
pub struct Frame {
    pub slots: Vec<i32>,
    /// Needed for block parameters, and for the values that other blocks use.
    pub values: Vec<i32>,
    /// All that may hold values, live or dead.
    pub words: Vec<i32>,
}

/// The blocks of `function` are sorted, and so are those of the continuation.
pub fn continuation(mut function: Function, head: Block, frame: &Frame, optimizer: &Optimizer) -> Function {
    let regions = split_guarded_results(&mut function);
    let graph = Graph::new(&function);
    let mut enclosing = super::find(&function, &graph, &Dominators::new(&graph));
    enclosing.retain(|each| each.header != head && each.contains(head));
    enclosing.sort_by_key(|each| each.blocks.len());
    let spilled = duplicate::isolate(&mut function, &regions);
    let captured = Captures { optimizer, known: FxHashMap::default() }.roots(
        &function,
        &earlier_blocks(&graph, head),
        CAPTURE_DEPTH,
    );

    let params = function[head].params.clone();
    let start = peel(&mut function, head, &enclosing, &regions);
    function[Function::ENTRY] = BlockData::default();
    function.signature.params = vec![Type::Ptr];
    let base = function.add_param(Function::ENTRY, Type::Ptr);
    let mut builder = FunctionBuilder::resume(function);
    let (mut in_place, mut abandoned) = (Substitution::default(), Vec::new());
    for (index, &offset) in frame.slots.iter().enumerate() {
        let slot = builder.function.constant(Type::Ptr, Constant::Slot(Slot::new(index)));
        let old = builder.offset(base, offset);
        if captured.contains(&slot) {
            in_place.insert(slot, old);
        } else {
            let size = builder.function.slots[index].size;
            builder.copy_bytes(slot, old, size);
            abandoned.push((old, size));
        }
    }
    let read = |builder: &mut FunctionBuilder, value| {
        builder.load(builder.ty(value), base, frame.values[value.index()], Alias::Any)
    };
    for (value, slot) in spilled {
        let old = read(&mut builder, value);
        builder.store(slot, 0, old, Alias::Any);
    }
    let arguments = params.into_iter().map(|param| read(&mut builder, param)).collect();
    // What stayed behind would keep objects alive until the function returns.
    let null = builder.null();
    frame.words.iter().for_each(|&offset| builder.store(base, offset, null, Alias::Any));
    abandoned.into_iter().filter(|it| it.1 >= WORD).for_each(|(old, size)| builder.zero_bytes(old, size));
    builder.jump(Edge { block: start, arguments });

    let mut function = builder.finish();
    edit::sort_blocks(&mut function);
    in_place.apply(&mut function);
    function
}

/// Gives each guarded instruction with results a block of its own on the normal edge. Each other block is a region.
fn split_guarded_results(function: &mut Function) -> Vec<Option<u32>> {
    let mut regions: Vec<_> = function.block_ids().map(|block| Some(block.0)).collect();
    for block in function.block_ids() {
        let next = Block::new(function.blocks.len());
        let BlockData { insts, terminator, cold, .. } = &mut function[block];
        if let Terminator::Guard { normal, .. } = terminator
            && insts.last().is_some_and(|inst| !inst.results.is_empty())
        {
            let (terminator, cold) = (Terminator::Jump(std::mem::replace(normal, next.into())), *cold);
            function.blocks.push(BlockData { terminator, cold, ..BlockData::default() });
            regions.push(Some(block.0));
        }
    }
    regions
}

/// The blocks that may have run, in order.
fn earlier_blocks(graph: &Graph, head: Block) -> Vec<Block> {
    let (mut seen, mut pending) = (FxHashSet::default(), vec![head]);
    while let Some(block) = pending.pop() {
        pending.extend(graph.predecessors(block).iter().filter(|&&source| seen.insert(source)));
    }
    graph.order.iter().copied().filter(|block| seen.contains(block)).collect()
}

/// Copies what is left of the current turn of each enclosing loop, so that every loop is entered by its header and
/// keeps its shape. Gives the block to start in.
fn peel(function: &mut Function, head: Block, enclosing: &[Loop], regions: &[Option<u32>]) -> Block {
    let first_copy = Block::new(function.blocks.len());
    let mut start = head;
    for each in enclosing {
        let (mut rest, mut pending) = (FxHashSet::default(), vec![start]);
        // The block that takes a guarded result is copied with its region, even if it leads out of the loop.
        let is_inside =
            |block: Block| block >= first_copy || regions[block.index()].is_some_and(|it| each.contains(Block(it)));
        while let Some(block) = pending.pop() {
            if is_inside(block) && block != each.header && rest.insert(block) {
                pending.extend(function[block].terminator.successors());
            }
        }
        let mut originals: Vec<Block> = rest.into_iter().filter(|&block| block < first_copy).collect();
        originals.sort_unstable();
        let (mut renaming, first) = (Renaming::default(), function.blocks.len());
        originals.iter().for_each(|&block| _ = renaming.add_block(function, function[block].clone()));
        let copy_of = |block| originals.binary_search(&block).map_or(block, |at| Block::new(first + at));
        let edges = function.blocks[first_copy.index()..].iter_mut().flat_map(|block| block.terminator.edges_mut());
        edges.for_each(|edge| edge.block = copy_of(edge.block));
        start = copy_of(start);
    }
    start
}

/// Finds the pointers that may be kept beyond the instruction that uses them.
struct Captures<'a> {
    optimizer: &'a Optimizer<'a>,
    /// For each callee, the parameters that it may keep.
    known: FxHashMap<FuncId, Vec<bool>>,
}

impl Captures<'_> {
    /// The values that some captured pointer is derived from.
    fn roots(&mut self, function: &Function, blocks: &[Block], depth: u32) -> FxHashSet<Value> {
        let is_tracked = |&value: &Value| {
            matches!(function.as_constant(value), Some(Constant::Slot(_))) || function.params().contains(&value)
        };
        let (mut derived, mut captured) = (FxHashMap::default(), FxHashSet::default());
        for &block in blocks {
            for inst in &function[block].insts {
                let root = |value| derived.get(&value).copied().or(Some(value).filter(is_tracked));
                match inst.op {
                    Op::Offset { base, .. } | Op::Index { base, .. } => {
                        derived.extend(inst.results.first().zip(root(base)))
                    }
                    Op::Store { value, .. } => captured.extend(root(value)),
                    Op::Load { .. }
                    | Op::Copy { .. }
                    | Op::Fill { .. }
                    | Op::CheckNull { .. }
                    | Op::WriteBarrier { .. } => {}
                    Op::Call { callee, ref arguments, convention: Convention::Managed }
                        if let Some(func) = function.as_func(callee) =>
                    {
                        for (position, &value) in
                            arguments.iter().enumerate().filter(|&(_, &value)| function.ty(value) == Type::Ptr)
                        {
                            captured.extend(root(value).filter(|_| self.keeps(func, position, depth)));
                        }
                    }
                    ref op => op.for_each_operand(|value| captured.extend(root(value))),
                }
            }
            function[block]
                .terminator
                .for_each_operand(|value| _ = captured.insert(derived.get(&value).copied().unwrap_or(value)));
        }
        captured
    }

    fn keeps(&mut self, callee: FuncId, position: usize, depth: u32) -> bool {
        if !self.known.contains_key(&callee) {
            let Some(Ok(prepared)) = (depth > 0).then(|| self.optimizer.prepared(callee)) else { return true };
            let function = &prepared.function;
            let captured = self.roots(function, &function.block_ids().collect::<Vec<_>>(), depth - 1);
            self.known.insert(callee, function.params().iter().map(|param| captured.contains(param)).collect());
        }
        self.known[&callee][position]
    }
}
