//! Replaces direct calls with the prepared bodies of their callees.
//!
//! One round inlines the calls that are there when it starts, deepest loops first, and any tiny calls that those bring.

use std::cmp::Reverse;
use std::sync::Arc;

use whet_base::FxHashSet;
use whet_ir::*;

use crate::edit::{self, Definitions};
use crate::pipeline::{Level, Optimizer};
use crate::{diverge, loops};

/// How deep one round follows tiny calls.
const TINY_DEPTH: u32 = 4;
/// The size of a caller beyond which nothing is inlined.
const SIZE_LIMIT: u32 = 30_000;
/// The bytes of stack slots that a callee may bring. A recursive caller pays for them at every level.
const FRAME_LIMIT: u32 = 1024;
/// A generous rate of source bytes to one unit of size, for judging a callee before its body is made.
const SOURCE_BYTES_PER_UNIT: u32 = 20;

/// The sizes of the callees that are worth inlining, by kind of call.
pub struct Policy {
    pub rounds: u32,
    /// About the size of the call itself.
    tiny: u32,
    in_cold_blocks: bool,
    plain: u32,
    in_loop: u32,
    /// For a callee that asks for it.
    hinted: u32,
    /// For a call that passes or returns a local object or struct, which may then leave memory.
    revealing: u32,
    /// The size of the caller at which plain calls stay, and at which all but tiny ones do.
    budgets: (u32, u32),
}

const QUICK: Policy = Policy {
    rounds: 2,
    tiny: 8,
    in_cold_blocks: false,
    plain: 0,
    in_loop: 0,
    hinted: 0,
    revealing: 0,
    budgets: (0, 0),
};

impl Policy {
    pub fn of(level: Level) -> &'static Policy {
        match level {
            Level::Local => const { &Policy { rounds: 0, ..QUICK } },
            Level::Quick => &QUICK,
            Level::Full => &Policy {
                rounds: 24,
                tiny: 10,
                in_cold_blocks: true,
                plain: 40,
                in_loop: 120,
                hinted: 400,
                revealing: 160,
                budgets: (400, 2000),
            },
        }
    }
}

/// A body simplified by itself, and what the inliner needs to know of it.
pub struct Prepared {
    pub function: Function,
    size: u32,
    returns: bool,
    returns_new_object: bool,
    inlinable: bool,
}

impl Prepared {
    pub fn new(func: FuncId, function: Function) -> Prepared {
        let forbids = |inst: &Inst| match inst.op {
            Op::Call { callee, .. } => function.as_func(callee) == Some(func),
            _ => matches!(inst.op, Op::StackAlloc { .. }),
        };
        let frame = function.slots.iter().fold(0, |sum: u32, slot| sum.saturating_add(slot.size));
        let is_return = |block: &&BlockData| matches!(block.terminator, Terminator::Return(_));
        let returned = || function.blocks.iter().filter(is_return).map(|block| block.terminator.operands());
        let mut objects =
            function.insts().filter(|inst| matches!(inst.op, Op::New { .. })).flat_map(|inst| inst.results.iter());
        let returns_new_object = objects.any(|object| returned().any(|values| values.contains(&object)));
        drop(objects);
        Prepared {
            size: size(&function),
            returns: returned().count() > 0,
            returns_new_object,
            inlinable: frame <= FRAME_LIMIT && !function.insts().any(forbids),
            function,
        }
    }
}

/// Roughly the number of machine instructions. Cold ones count for less.
fn size(function: &Function) -> u32 {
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

#[derive(Clone, Copy)]
struct Site {
    block: Block,
    index: usize,
    callee: FuncId,
    loop_depth: u32,
    cold: bool,
    passes_object: bool,
    passes_slot: bool,
}

pub fn run(function: &mut Function, caller: FuncId, optimizer: &Optimizer, policy: &Policy, round: u32) -> bool {
    let mut sites = sites(function);
    if sites.is_empty() {
        return false;
    }
    let mut inliner =
        Inliner { optimizer, policy, caller, round, size: size(function), diverging: FxHashSet::default() };
    sites.sort_by_key(|site| Reverse(site.loop_depth));
    let mut changed = false;
    for depth in 0..=TINY_DEPTH {
        let mut chosen: Vec<_> =
            sites.drain(..).filter_map(|site| Some((site, inliner.choose(site, depth > 0)?))).collect();
        // Splitting a block moves only the calls that come later in it.
        chosen.sort_by_key(|(site, _)| Reverse((site.block, site.index)));
        for (site, callee) in chosen {
            let first = function.blocks.len();
            splice(function, site, &callee.function);
            let brought = direct_calls(function, first + 1).map(|inner| Site { loop_depth: site.loop_depth, ..inner });
            sites.extend(brought);
            changed = true;
        }
    }
    changed |= !inliner.diverging.is_empty() && diverge::run(function, |callee| inliner.diverging.contains(&callee));
    edit::sort_blocks(function);
    changed
}

/// The direct managed calls in the blocks from `first` on.
fn direct_calls(function: &Function, first: usize) -> impl Iterator<Item = Site> {
    (first..function.blocks.len()).map(Block::new).flat_map(move |block| {
        function[block].insts.iter().enumerate().filter_map(move |(index, inst)| {
            let Op::Call { callee, convention: Convention::Managed, .. } = inst.op else { return None };
            let (callee, cold) = (function.as_func(callee)?, function[block].cold);
            Some(Site { block, index, callee, cold, loop_depth: 0, passes_object: false, passes_slot: false })
        })
    })
}

fn sites(function: &Function) -> Vec<Site> {
    let mut sites: Vec<Site> = direct_calls(function, 0).collect();
    if sites.is_empty() {
        return sites;
    }
    let (depths, definitions) = (loops::depths(function), Definitions::new(function));
    for site in &mut sites {
        site.loop_depth = depths[site.block.index()];
        function[site.block].insts[site.index].op.for_each_operand(|value| {
            let base = if let Some(&Op::Offset { base, .. }) = definitions.get(value) { base } else { value };
            site.passes_object |= matches!(definitions.get(base), Some(Op::New { .. }));
            site.passes_slot |= matches!(function.as_constant(base), Some(Constant::Slot(_)));
        });
    }
    sites
}

struct Inliner<'a> {
    optimizer: &'a Optimizer<'a>,
    policy: &'a Policy,
    caller: FuncId,
    round: u32,
    size: u32,
    /// The callees that turned out never to return.
    diverging: FxHashSet<FuncId>,
}

impl Inliner<'_> {
    fn choose(&mut self, site: Site, only_tiny: bool) -> Option<Arc<Prepared>> {
        let declaration = self.optimizer.program().declaration(site.callee);
        let hint = declaration.inline;
        if hint == Inline::Never || declaration.never_returns || site.callee == self.caller || self.size > SIZE_LIMIT {
            return None;
        }
        if site.cold && !self.policy.in_cold_blocks {
            return None;
        }
        let limit = |inliner: &Self, returns_new_object| match only_tiny {
            true => inliner.policy.tiny,
            false => inliner.limit(site, hint, returns_new_object),
        };
        if hint != Inline::Always && declaration.source_size > limit(self, true) * SOURCE_BYTES_PER_UNIT {
            return None;
        }
        // A body that fails is reported when it is compiled for itself.
        let callee = self.optimizer.prepared(site.callee).ok()?;
        if !callee.returns {
            self.diverging.insert(site.callee);
            return None;
        }
        if !callee.inlinable || callee.size > limit(self, callee.returns_new_object) {
            return None;
        }
        self.size += callee.size;
        Some(callee)
    }

    /// The size of the largest callee that is worth inlining here.
    fn limit(&self, site: Site, hint: Inline, returns_new_object: bool) -> u32 {
        let Policy { tiny, plain, in_loop, hinted, revealing, budgets, .. } = *self.policy;
        if self.size > budgets.1 {
            return tiny;
        }
        // One call, however seldom made, keeps an object in the heap.
        if site.cold {
            return if site.passes_object { plain.max(tiny) } else { tiny };
        }
        let repeats = site.loop_depth > 0;
        let limits = [
            // Each round is a level further from what the programmer wrote here.
            (self.size <= budgets.0, plain.saturating_sub(self.round * plain / 8)),
            (repeats, in_loop),
            (hint == Inline::Always, hinted),
            (site.passes_object || site.passes_slot, if repeats { revealing * 2 } else { revealing }),
            (returns_new_object, revealing / 2),
        ];
        limits.into_iter().filter(|limit| limit.0).map(|limit| limit.1).fold(tiny, u32::max)
    }
}

/// Appends the block that continues after the call, and then the callee's blocks.
fn splice(function: &mut Function, site: Site, callee: &Function) {
    let continuation = function.add_block();
    let data = &mut function[site.block];
    let insts = data.insts.split_off(site.index + 1);
    let call = data.insts.pop().expect("the site is an instruction");
    let Op::Call { arguments, .. } = call.op else { unreachable!("the site is a call") };
    let entry = Edge { block: Block(continuation.0 + 1), arguments };
    let (terminator, handler) = match std::mem::replace(&mut data.terminator, Terminator::Jump(entry)) {
        Terminator::Guard { normal, thrown } if insts.is_empty() => (Terminator::Jump(normal), Some(thrown)),
        other => (other, None),
    };
    function[continuation] = BlockData { params: call.results.iter().collect(), insts, terminator, cold: site.cold };

    let first_block = function.blocks.len();
    let mut copier = Copier { callee, first_slot: function.slots.len(), values: vec![None; callee.value_count()] };
    function.slots.extend(&callee.slots);
    for original in &callee.blocks {
        let mut block = copier.block(function, original);
        block.cold |= site.cold;
        block.terminator.edges_mut().for_each(|edge| edge.block = Block::new(first_block + edge.block.index()));
        block.terminator = match (block.terminator, &handler) {
            (Terminator::Return(arguments), _) => Terminator::Jump(Edge { block: continuation, arguments }),
            (Terminator::Unwind, Some(handler)) => Terminator::Jump(handler.clone()),
            (other, _) => other,
        };
        function.blocks.push(block);
    }
    if let Some(handler) = handler {
        (first_block..function.blocks.len()).for_each(|block| guard_all(function, Block::new(block), &handler));
    }
}

/// Sends whatever would throw out of the function from `block` to `handler`.
fn guard_all(function: &mut Function, block: Block, handler: &Edge) {
    let guarded = matches!(function[block].terminator, Terminator::Guard { .. });
    for index in (0..function[block].insts.len() - usize::from(guarded)).rev() {
        if function[block].insts[index].op.may_throw() {
            let rest = function.add_block();
            let data = &mut function[block];
            let guard = Terminator::Guard { normal: rest.into(), thrown: handler.clone() };
            let (insts, terminator) = (data.insts.split_off(index + 1), std::mem::replace(&mut data.terminator, guard));
            function[rest] = BlockData { params: Values::new(), insts, terminator, cold: data.cold };
        }
    }
}

/// Gives the callee's values new numbers in the caller.
struct Copier<'a> {
    callee: &'a Function,
    first_slot: usize,
    values: Vec<Option<Value>>,
}

impl Copier<'_> {
    fn block(&mut self, function: &mut Function, original: &BlockData) -> BlockData {
        let mut block = original.clone();
        block.params.iter_mut().for_each(|param| *param = self.value(function, *param));
        for inst in &mut block.insts {
            inst.op.map_operands(|value| self.value(function, value));
            let results = function.add_results(inst.results.iter().map(|value| self.callee.ty(value)));
            inst.results.iter().zip(results.iter()).for_each(|(old, new)| self.values[old.index()] = Some(new));
            inst.results = results;
        }
        block.terminator.map_operands(|value| self.value(function, value));
        block
    }

    fn value(&mut self, function: &mut Function, value: Value) -> Value {
        let ty = self.callee.ty(value);
        *self.values[value.index()].get_or_insert_with(|| match self.callee.as_constant(value) {
            Some(Constant::Slot(slot)) => {
                function.constant(ty, Constant::Slot(Slot::new(self.first_slot + slot.index())))
            }
            Some(constant) => function.constant(ty, constant),
            None => function.add_value(ty),
        })
    }
}
