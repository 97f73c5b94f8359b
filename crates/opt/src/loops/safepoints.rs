//! Makes loops and recursion stop when another thread wants to collect. This comes after every other pass but expansion.

use whet_abi::ThreadState;
use whet_ir::*;

use super::{CounterTest, Loop};
use crate::edit::{self, Definitions};

/// The instructions that a poll must precede, as a block and an index, in order. The blocks must be sorted.
///
/// They are the heads of loops, and the second call on any path that has not polled: recursion that forks takes as long
/// as a loop does. Nowhere else would do, since write barriers are left out where no collection was expected.
pub fn safepoints(function: &Function) -> Vec<(Block, usize)> {
    let (heads, mut polls) = (polling_heads(function), Vec::new());
    let mut paths = vec![Path::HasPolled; function.blocks.len()];
    paths[Function::ENTRY.index()] = Path::IsNew;
    for block in function.block_ids() {
        let mut path = paths[block.index()];
        if heads.binary_search(&block).is_ok() {
            polls.push((block, 0));
            path = Path::HasPolled;
        }
        for index in warm_calls(&function[block]) {
            polls.extend((path == Path::HasCalled).then_some((block, index)));
            path = if path == Path::IsNew { Path::HasCalled } else { Path::HasPolled };
        }
        for next in function[block].terminator.successors() {
            paths[next.index()] = path.max(paths[next.index()]);
        }
    }
    polls
}

/// What has happened since the function was entered. Where paths join, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Path {
    HasPolled,
    IsNew,
    HasCalled,
}

fn warm_calls(block: &BlockData) -> impl Iterator<Item = usize> {
    let is_call = |inst: &Inst| !block.cold && matches!(inst.op, Op::Call { convention: Convention::Managed, .. });
    block.insts.iter().enumerate().filter(move |(_, inst)| is_call(inst)).map(|(index, _)| index)
}

/// The head of every cycle, but for innermost loops that call nothing and count within 32 bits. Those end soon enough,
/// and are where a poll would cost most.
fn polling_heads(function: &Function) -> Vec<Block> {
    let back_edges =
        |block: Block| function[block].terminator.edges().map(|edge| edge.block).filter(move |&to| to <= block);
    let mut heads: Vec<Block> = function.block_ids().flat_map(back_edges).collect();
    if heads.is_empty() {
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
            && each.blocks.iter().all(|&block| warm_calls(&function[block]).next().is_none())
            && sources.all(|&source| source < each.header || each.contains(source))
            && each
                .spine(function, &dominators)
                .iter()
                .filter_map(tests)
                .any(|test| counts_within_32_bits(function, &graph, &definitions, each, test))
    };
    let brief: Vec<Block> = loops.iter().rev().filter(is_brief).map(|each| each.header).collect();
    heads.retain(|head| brief.binary_search(head).is_err());
    heads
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
    let polls = safepoints(function);
    if polls.is_empty() {
        return;
    }
    let mut builder = FunctionBuilder::resume(std::mem::replace(function, Function::new(Signature::default())));
    for (head, index) in polls {
        let (body, wait) = (edit::split_off_body(&mut builder.function, head), builder.cold_block());
        builder.function[head].insts = builder.function[body].insts.drain(..index).collect();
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
