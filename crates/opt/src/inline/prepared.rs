//! What the inliner needs to know of a callee.

use std::sync::OnceLock;

use whet_ir::*;

use super::locals::{Locals, Scope};

/// The bytes of stack slots that a callee may bring. A recursive caller pays for them at every level.
const FRAME_LIMIT: u32 = 1024;
/// Through how many calls a local is followed, to see whether inlining could free it from memory.
pub(super) const EXPOSURE_DEPTH: usize = 4;

/// A body simplified by itself.
pub struct Prepared {
    pub function: Function,
    pub(super) size: u32,
    pub(super) returns: bool,
    pub(super) returns_new_object: bool,
    pub(super) calls_indirectly: bool,
    pub(super) inlinable: bool,
    /// For each parameter, its [`Self::ransom`] at each depth.
    ransoms: Vec<[OnceLock<Option<u32>>; EXPOSURE_DEPTH + 1]>,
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
            ransoms: function.params().iter().map(|_| Default::default()).collect(),
            function,
        }
    }

    /// How much code must be inlined for a local that is passed at `position` to leave memory, unless it is sure to
    /// stay there. `of_callee` says the same of its callees, given how many calls deeper to look.
    pub(super) fn ransom(
        &self,
        position: usize,
        depth: usize,
        of_callee: &dyn Fn(FuncId, usize, usize) -> Option<u32>,
    ) -> Option<u32> {
        *self.ransoms[position][depth].get_or_init(|| {
            let (param, mut total) = (self.function.params()[position], self.size);
            let mut may_inline = |callee, position| {
                depth == 0 || of_callee(callee, position, depth - 1).inspect(|ransom| total += ransom).is_some()
            };
            Locals::find(&self.function, Scope::Callee(param), &mut may_inline).may_leave_memory(param).then_some(total)
        })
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
