//! Jump threading: an edge whose arguments decide the branch at its target skips that branch, through a copy.
//!
//! This is what joins `&&`, `||` and an inlined `MoveNext` or `TryGetValue` to the test of their result, and what turns
//! an inlined iterator's dispatch on its state back into the loop that was written.

use smallvec::SmallVec;
use whet_ir::*;

use crate::duplicate::{self, Renaming};
use crate::edit::{self, Definitions};

/// The most instructions that a block may have and still be copied.
const COPY_LIMIT: usize = 6;

pub fn run(function: &mut Function) -> bool {
    if !function.blocks[1..].iter().any(may_be_decided) {
        return false;
    }
    let (graph, definitions) = (Graph::new(function), Definitions::new(function));
    let mut threads = Vec::new();
    let mut regions = vec![None; function.blocks.len()];
    for block in function.block_ids().filter(|&block| may_be_decided(&function[block])) {
        let mut incoming = Vec::new();
        for sources in graph.predecessors(block).chunk_by(|a, b| a == b) {
            let edges = function[sources[0]].terminator.edges().enumerate().filter(|(_, edge)| edge.block == block);
            incoming.extend(edges.map(|(position, edge)| (sources[0], position, edge)));
        }
        let is_head = incoming.iter().any(|&(source, ..)| source >= block);
        if is_head && !is_state_dispatch(&function[block], &definitions, incoming.iter().map(|each| each.2)) {
            continue;
        }
        for (source, position, edge) in incoming {
            if let Some(exit) = decide(function, &definitions, edge) {
                threads.push(Thread { block, exit, source, position });
                regions[block.index()] = Some(block.0);
            }
        }
    }
    if threads.is_empty() {
        return false;
    }

    duplicate::isolate(function, &regions);
    threads.sort_by_key(|thread| (thread.block, thread.exit));
    for alike in threads.chunk_by(|a, b| (a.block, a.exit) == (b.block, b.exit)) {
        let original = &function[alike[0].block];
        let exit = original.terminator.edges().nth(alike[0].exit).expect("`decide` names an edge").clone();
        let copy = BlockData { terminator: Terminator::Jump(exit), ..original.clone() };
        let copy = Renaming::default().add_block(function, copy);
        for thread in alike {
            function[thread.source].terminator.edges_mut().nth(thread.position).expect("the edge was seen").block =
                copy;
        }
    }
    edit::sort_blocks(function);
    true
}

/// Control that enters `block` by the edge of `source` at `position` leaves it by its edge at `exit`.
struct Thread {
    block: Block,
    exit: usize,
    source: Block,
    position: usize,
}

fn may_be_decided(block: &BlockData) -> bool {
    !block.params.is_empty()
        && block.insts.len() <= COPY_LIMIT
        && matches!(block.terminator, Terminator::Branch { .. } | Terminator::Switch { .. })
}

/// The operands of the test that ends a block: one value, or the two of a comparison.
fn tested(block: &BlockData, definitions: &Definitions) -> SmallVec<[Value; 2]> {
    let value = block.terminator.operands()[0];
    match definitions.get(value) {
        Some(&Op::Compare { left, right, .. }) => [left, right].into(),
        _ => [value][..].into(),
    }
}

/// Whether the head of a loop tests a parameter that is only ever assigned, never computed. Threading any other head
/// would merely rotate its loop, and hide its counter.
fn is_state_dispatch<'a>(
    head: &BlockData,
    definitions: &Definitions,
    mut incoming: impl Iterator<Item = &'a Edge>,
) -> bool {
    let state = tested(head, definitions)[0];
    let position = head.params.iter().position(|&param| param == state);
    position.is_some_and(|position| incoming.all(|edge| definitions.get(edge.arguments[position]).is_none()))
}

/// The position of the edge by which control leaves the target of `edge`, if the arguments fix it.
fn decide(function: &Function, definitions: &Definitions, edge: &Edge) -> Option<usize> {
    let BlockData { params, terminator, .. } = &function[edge.block];
    let passed = |value| params.iter().position(|&param| param == value).map_or(value, |at| edge.arguments[at]);
    let value = terminator.operands()[0];
    let bits = match definitions.get(value) {
        None => function.as_bits(passed(value))?,
        Some(&Op::Compare { op, left, right }) => {
            let (left, right_bits) = (passed(left), function.as_bits(passed(right))?);
            let is_address = function.as_symbol(left).is_some()
                || matches!(definitions.get(left), Some(Op::New { .. } | Op::NewArray { .. }));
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
