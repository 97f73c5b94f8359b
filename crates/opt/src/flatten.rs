//! Turns a branch that only chooses between a few integers into selects, for a back end that cannot.
//!
//! ```text
//! branch c, b1, b2(x)               y = add x, 1
//! b1: y = add x, 1; jump b2(y)  →   jump b2(select c, y, x)
//! ```
//!
//! Such choices, as in `Math.Min`, mostly depend on data, where the processor's guesses are poor.

use whet_ir::*;

use crate::{edit, flow};

/// The most that may be computed in vain on each side.
const MAX_ARM: usize = 2;
const MAX_SELECTS: usize = 3;
/// How deeply choices may nest.
const ROUNDS: usize = 3;

pub fn flatten(function: &mut Function) {
    for _ in 0..ROUNDS {
        let graph = Graph::new(function);
        if function.block_ids().filter(|&block| flatten_branch(function, &graph, block)).count() == 0 {
            return;
        }
        edit::sort_blocks(function);
        flow::tidy(function);
    }
}

fn flatten_branch(function: &mut Function, graph: &Graph, block: Block) -> bool {
    let Terminator::Branch { condition, ref then, ref otherwise } = function[block].terminator else { return false };
    let [(then_insts, then), (other_insts, otherwise)] = [then, otherwise].map(|edge| arm(function, graph, edge));
    let differing = || std::iter::zip(&then.arguments, &otherwise.arguments).filter(|(a, b)| a != b);
    let fits = differing().count() <= MAX_SELECTS && differing().all(|(&value, _)| is_word(function.ty(value)));
    if then.block != otherwise.block || !fits {
        return false;
    }

    let (mut insts, mut joined, otherwise) = ([then_insts, other_insts].concat(), then.clone(), otherwise.clone());
    let span = function[block].insts.last().map_or(whet_base::Span::NONE, |inst| inst.span);
    for (then, otherwise) in joined.arguments.iter_mut().zip(otherwise.arguments).filter(|(a, b)| **a != *b) {
        let chosen = function.add_value(function.ty(*then));
        insts.push(edit::defining(chosen, Op::Select { condition, then: *then, otherwise }, span));
        *then = chosen;
    }
    function[block].insts.extend(insts);
    function[block].terminator = Terminator::Jump(joined);
    true
}

/// What an edge computes on its way to a join, if that is cheap and harmless, and the edge that arrives there.
fn arm<'a>(function: &'a Function, graph: &Graph, edge: &'a Edge) -> (&'a [Inst], &'a Edge) {
    let is_cheap = |inst: &Inst| match inst.op {
        Op::Binary { op, left, .. } => !op.is_division() && is_word(function.ty(left)),
        Op::Unary { value, .. } | Op::Convert { value, .. } => is_word(function.ty(value)),
        Op::Compare { .. } | Op::Select { .. } => true,
        _ => false,
    };
    match &function[edge.block] {
        BlockData { params, insts, terminator: Terminator::Jump(onward), cold: false }
            if params.is_empty()
                && graph.predecessors(edge.block).len() == 1
                && insts.len() <= MAX_ARM
                && insts.iter().all(is_cheap) =>
        {
            (insts, onward)
        }
        _ => (&[], edge),
    }
}

fn is_word(ty: Type) -> bool {
    !ty.is_float() && !ty.is_vector()
}
