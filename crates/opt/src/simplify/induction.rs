//! Finds the counters of loops that never wrap, and so stay on one side of where they start.

use whet_base::FxHashMap;
use whet_ir::*;

use crate::edit::Definitions;
use crate::loops::Loop;

/// For each such parameter of a loop's header, how it compares with its first value.
///
/// A counter that steps by one cannot wrap if every turn first finds it short of some bound.
pub fn trends(function: &Function, loops: &[Loop], dominators: &Dominators) -> FxHashMap<Value, Comparison> {
    let mut trends = FxHashMap::default();
    if loops.is_empty() {
        return trends;
    }
    let definitions = Definitions::new(function);
    for each in loops {
        let edges =
            each.blocks.iter().flat_map(|&block| function[block].terminator.edges().map(move |edge| (block, edge)));
        let back_edges: Vec<_> = edges.filter(|(_, edge)| edge.block == each.header).collect();
        let every_turn = |block: &&Block| back_edges.iter().all(|&(latch, _)| dominators.dominates(**block, latch));
        let tests: Vec<_> = each
            .blocks
            .iter()
            .filter(every_turn)
            .filter_map(|&block| staying_test(function, &definitions, each, block))
            .collect();

        for (position, &counter) in function[each.header].params.iter().enumerate() {
            let steps_by = |wanted| {
                back_edges.iter().all(|(_, edge)| match definitions.get(edge.arguments[position]) {
                    Some(&Op::Binary { op: BinaryOp::Add, left, right }) => {
                        left == counter && function.as_bits(right) == Some(wanted)
                    }
                    _ => false,
                })
            };
            for &(op, left, right) in &tests {
                let (op, bound) = match counter {
                    _ if counter == left => (op, right),
                    _ if counter == right => (op.swapped(), left),
                    _ => continue,
                };
                let is_inside = |step: i64| {
                    function.as_bits(bound).is_some_and(|bound| {
                        bound.checked_add(step).is_some_and(|next| function.ty(counter).signed(next) == next)
                    })
                };
                if (op == Comparison::SLt || (op == Comparison::SLe && is_inside(1))) && steps_by(1) {
                    trends.insert(counter, Comparison::SGe);
                } else if (op == Comparison::SGt || (op == Comparison::SGe && is_inside(-1))) && steps_by(-1) {
                    trends.insert(counter, Comparison::SLe);
                }
            }
        }
    }
    trends
}

/// The comparison that must hold for control to stay in the loop after `block`.
fn staying_test(
    function: &Function,
    definitions: &Definitions,
    within: &Loop,
    block: Block,
) -> Option<(Comparison, Value, Value)> {
    let Terminator::Branch { condition, then, otherwise } = &function[block].terminator else { return None };
    let &Op::Compare { op, left, right } = definitions.get(*condition)? else { return None };
    match (within.contains(then.block), within.contains(otherwise.block)) {
        (true, false) => Some((op, left, right)),
        (false, true) => Some((op.negated()?, left, right)),
        _ => None,
    }
}
