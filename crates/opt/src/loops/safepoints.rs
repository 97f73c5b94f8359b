//! Makes loops and recursion stop when another thread wants to collect. This comes after every other pass but expansion.

use whet_abi::ThreadState;
use whet_ir::*;

use super::{CounterTest, Loop};
use crate::edit::{self, Definitions};

/// The blocks that must poll at their start. The blocks must be sorted.
///
/// One is the head of every cycle, but for innermost loops that call nothing and count within 32 bits. Those end soon
/// enough, and are where a poll would cost most. Another comes before any other calls, if there are two: recursion that
/// forks takes as long as a loop does.
pub fn safepoints(function: &Function) -> Vec<Block> {
    let back_edges =
        |block: Block| function[block].terminator.edges().map(|edge| edge.block).filter(move |&to| to <= block);
    let mut heads: Vec<Block> = function.block_ids().flat_map(back_edges).collect();
    let calls = warm_calls(function);
    if heads.is_empty() && calls.len() < 2 {
        return heads;
    }
    heads.sort_unstable();
    heads.dedup();
    let graph = Graph::new(function);
    let (dominators, definitions) = (Dominators::new(&graph), Definitions::new(function));
    let loops = super::find(function, &graph, &dominators);
    let is_brief = |each: &&Loop| {
        let tests = |&block: &Block| each.counter_test(function, &definitions, block);
        let mut sources = graph.predecessors(each.header).iter();
        each.blocks[1..].iter().all(|block| heads.binary_search(block).is_err())
            && each.blocks.iter().all(|block| calls.binary_search(block).is_err())
            && sources.all(|&source| source < each.header || each.contains(source))
            && each
                .spine(function, &dominators)
                .iter()
                .filter_map(tests)
                .any(|test| counts_within_32_bits(function, &graph, &definitions, each, test))
    };
    let brief: Vec<Block> = loops.iter().rev().filter(is_brief).map(|each| each.header).collect();
    heads.retain(|head| brief.binary_search(head).is_err());
    heads.extend(start_of_unpolled_calls(function, &dominators, &heads, calls));
    heads
}

/// The block of each managed call that is not cold.
fn warm_calls(function: &Function) -> Vec<Block> {
    let is_call = |inst: &&Inst| matches!(inst.op, Op::Call { convention: Convention::Managed, .. });
    let warm = function.block_ids().filter(|&block| !function[block].cold);
    warm.flat_map(|block| function[block].insts.iter().filter(is_call).map(move |_| block)).collect()
}

/// The latest block that comes before all the calls that no poll does, if those are several. The leaves of a recursion
/// return before it.
fn start_of_unpolled_calls(
    function: &Function,
    dominators: &Dominators,
    polls: &[Block],
    mut calls: Vec<Block>,
) -> Option<Block> {
    let mut is_polled = vec![false; function.blocks.len()];
    polls.iter().for_each(|poll| is_polled[poll.index()] = true);
    for block in dominators.preorder().into_iter().skip(1) {
        is_polled[block.index()] |= is_polled[dominators.parent(block).index()];
    }
    calls.retain(|call| !is_polled[call.index()]);
    let [mut start, _, ..] = calls[..] else { return None };
    for call in calls {
        while !dominators.dominates(start, call) {
            start = dominators.parent(start);
        }
    }
    Some(start)
}

/// A wider counter does too, if it starts and ends at numbers that were widened, such as the length of an array.
fn counts_within_32_bits(
    function: &Function,
    graph: &Graph,
    definitions: &Definitions,
    each: &Loop,
    test: CounterTest,
) -> bool {
    let is_narrow = |value| match (function.as_bits(value), definitions.get(value)) {
        (Some(bits), _) => i32::try_from(bits).is_ok(),
        (_, Some(Op::Convert { op: Conversion::SignExtend | Conversion::ZeroExtend, .. })) => true,
        _ => false,
    };
    let outside = graph.predecessors(each.header).iter().filter(|&&source| source < each.header);
    let mut starts = outside.flat_map(|&it| function[it].terminator.edges()).filter(|edge| edge.block == each.header);
    function.ty(test.counter) == Type::I32
        || is_narrow(test.bound) && starts.all(|edge| is_narrow(edge.arguments[test.position]))
}

/// The blocks need not be sorted.
pub fn insert_safepoints(function: &mut Function) {
    edit::sort_blocks(function);
    let heads = safepoints(function);
    if heads.is_empty() {
        return;
    }
    let mut builder = FunctionBuilder::resume(std::mem::replace(function, Function::new(Signature::default())));
    for head in heads {
        let (body, wait) = (edit::split_off_body(&mut builder.function, head), builder.cold_block());
        builder.switch_to(head);
        let (thread, access) = (builder.thread_state(), Access { volatile: true, ..Alias::ThreadState.into() });
        let request = builder.load(Type::I64, thread, ThreadState::STOP_REQUESTED as i32, access);
        let is_requested = builder.is_nonzero(request);
        builder.branch(is_requested, wait, body);
        builder.switch_to(wait);
        let safepoint = builder.address(RuntimeSymbol::Safepoint);
        builder.call_indirect(safepoint, Convention::C, &[], &[]);
        builder.jump(body);
    }
    *function = builder.finish();
    edit::sort_blocks(function);
}
