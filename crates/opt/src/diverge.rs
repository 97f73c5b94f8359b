//! Cuts off what follows a call that never returns.

use whet_ir::*;

/// Says whether it cut anything. The caller sorts the blocks.
pub fn run(function: &mut Function, never_returns: impl Fn(FuncId) -> bool) -> bool {
    let mut changed = false;
    for block in function.block_ids() {
        let diverges = |inst: &Inst| match inst.op {
            Op::Call { callee, .. } => function.as_func(callee).is_some_and(&never_returns),
            _ => false,
        };
        let Some(index) = function[block].insts.iter().position(diverges) else { continue };
        let is_last = index + 1 == function[block].insts.len();
        function[block].insts.truncate(index + 1);
        function[block].terminator = match function[block].terminator.clone() {
            Terminator::Unreachable if is_last => continue,
            Terminator::Guard { normal, .. } if is_last && is_dead_end(&function[normal.block]) => continue,
            Terminator::Guard { thrown, .. } if is_last => {
                Terminator::Guard { normal: function.add_block().into(), thrown }
            }
            _ => Terminator::Unreachable,
        };
        changed = true;
    }
    changed
}

pub fn is_dead_end(block: &BlockData) -> bool {
    block.insts.is_empty() && block.terminator == Terminator::Unreachable
}
