//! What to do about functions that call themselves. LLVM never inlines those, but may turn them into loops.

use whet_ir::*;

/// The most instructions that unrolling may add to a function.
const MAX_GROWTH: usize = 200;

/// Whether to inline a function into itself once. In a walk over a tree, that saves the calls that find a leaf.
pub fn is_worth_unrolling(func: FuncId, body: &Function) -> bool {
    let warm = || body.blocks.iter().filter(|block| !block.cold).flat_map(|block| &block.insts);
    let calls = warm().filter(|inst| calls(func, body, inst)).count();
    let has_frame = !body.slots.is_empty() || body.insts().any(|inst| matches!(inst.op, Op::StackAlloc { .. }));
    calls >= 2 && calls * warm().count() <= MAX_GROWTH && !has_frame
}

/// Whether every path to a return calls the function itself.
pub fn is_endless(func: FuncId, body: &Function) -> bool {
    let recurses = |inst: &Inst| calls(func, body, inst);
    let mut seen = vec![false; body.blocks.len()];
    let mut pending = vec![Function::ENTRY];
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut seen[block.index()], true) && !body[block].insts.iter().any(recurses) {
            if let Terminator::Return(_) = body[block].terminator {
                return false;
            }
            pending.extend(body[block].terminator.successors());
        }
    }
    body.insts().any(recurses)
}

fn calls(func: FuncId, body: &Function, inst: &Inst) -> bool {
    matches!(inst.op, Op::Call { callee, .. } if body.as_func(callee) == Some(func))
}
