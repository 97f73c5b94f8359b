//! What the inliner needs to know of a callee.

use std::sync::OnceLock;

use whet_ir::*;

use super::locals::{Locals, Scope};

/// The bytes of stack slots that a callee may bring. A recursive caller pays for them at every level.
const FRAME_LIMIT: u32 = 1024;

/// A body simplified by itself.
pub struct Prepared {
    pub function: Function,
    pub(super) size: u32,
    pub(super) returns: bool,
    pub(super) returns_new_object: bool,
    pub(super) calls_indirectly: bool,
    pub(super) inlinable: bool,
    exposed_params: OnceLock<Vec<bool>>,
}

impl Prepared {
    pub fn new(func: FuncId, function: Function) -> Prepared {
        let callees = || {
            function.insts().filter_map(|inst| {
                if let Op::Call { callee, .. } = inst.op { Some(function.as_func(callee)) } else { None }
            })
        };
        let frame = function.slots.iter().fold(0, |sum: u32, slot| sum.saturating_add(slot.size));
        let is_return = |block: &&BlockData| matches!(block.terminator, Terminator::Return(_));
        let returned = || function.blocks.iter().filter(is_return).map(|block| block.terminator.operands());
        let is_returned = |object| returned().any(|values| values.contains(&object));
        let [calls_indirectly, recurses] = [None, Some(func)].map(|wanted| callees().any(|callee| callee == wanted));
        let grows_frame = function.insts().any(|inst| matches!(inst.op, Op::StackAlloc { .. }));
        let returns_new_object =
            function.insts().any(|inst| matches!(inst.op, Op::New { .. }) && inst.results.iter().any(is_returned));
        Prepared {
            size: size(&function),
            returns: returned().count() > 0,
            returns_new_object,
            calls_indirectly,
            inlinable: frame <= FRAME_LIMIT && !recurses && !grows_frame,
            exposed_params: OnceLock::new(),
            function,
        }
    }

    /// Whether what is passed at `position` is sure to stay in memory, even if this body is inlined.
    pub(super) fn exposes(&self, position: usize, program: &dyn Program) -> bool {
        self.exposed_params.get_or_init(|| {
            let may_inline = |callee, _| program.declaration(callee).inline != Inline::Never;
            let locals = Locals::find(&self.function, Scope::Callee, &may_inline);
            self.function.params().iter().map(|&param| !locals.may_leave_memory(param)).collect()
        })[position]
    }
}

/// Roughly the number of machine instructions. Cold ones count for less.
pub fn size(function: &Function) -> u32 {
    let of_inst = |inst: &Inst| match &inst.op {
        Op::Offset { .. } | Op::Index { .. } | Op::Convert { .. } | Op::Compare { .. } | Op::KeepAlive { .. } => 0,
        Op::Call { arguments, .. } => 3 + arguments.len() / 2,
        Op::New { .. } | Op::NewArray { .. } => 4,
        _ => 1,
    };
    let of_block = |block: &BlockData| {
        let size = block.insts.iter().map(of_inst).sum::<usize>() + block.terminator.edges().count().saturating_sub(1);
        if block.cold { size.div_ceil(3) } else { size }
    };
    function.blocks.iter().map(of_block).sum::<usize>() as u32
}
