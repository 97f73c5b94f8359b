//! Natural loops: finding them, what each may write, and the passes that move work out of them.

pub mod hoist;
mod plan;
pub mod resume;
pub mod safepoints;
pub mod strength;
pub mod version;

use smallvec::SmallVec;
use whet_ir::*;

use crate::edit::{self, Definitions};

pub struct Loop {
    pub header: Block,
    /// In reverse postorder, with those of inner loops.
    pub blocks: Vec<Block>,
}

impl Loop {
    pub fn contains(&self, block: Block) -> bool {
        self.blocks.binary_search(&block).is_ok()
    }

    pub fn writes(&self, function: &Function) -> Writes {
        self.writes_where(function, |_| true)
    }

    /// What the loop may write if it runs only the blocks that `runs` accepts.
    fn writes_where(&self, function: &Function, runs: impl Fn(Block) -> bool) -> Writes {
        let mut writes = Writes::default();
        for data in self.blocks.iter().filter(|&&block| runs(block)).map(|&block| &function[block]) {
            // Whatever throws runs other code: constructors and filters.
            if let Terminator::Guard { thrown, .. } = &data.terminator {
                writes.everything |= self.contains(thrown.block);
            }
            data.insts.iter().for_each(|inst| writes.add(&inst.op));
        }
        writes
    }

    fn back_edges<'a>(&self, function: &'a Function) -> impl Iterator<Item = (Block, &'a Edge)> {
        let edges = |&block: &Block| function[block].terminator.edges().map(move |edge| (block, edge));
        self.blocks.iter().flat_map(edges).filter(|(_, edge)| edge.block == self.header)
    }

    /// The blocks that every completed turn runs, in order.
    pub fn spine(&self, function: &Function, dominators: &Dominators) -> Vec<Block> {
        let latches: Vec<Block> = self.back_edges(function).map(|(latch, _)| latch).collect();
        let always_runs = |&block: &Block| latches.iter().all(|&latch| dominators.dominates(block, latch));
        self.blocks.iter().copied().filter(always_runs).collect()
    }

    /// The constant that every turn adds to the header's parameter at `position`.
    fn step(&self, function: &Function, definitions: &Definitions, position: usize) -> Option<i64> {
        let counter = function[self.header].params[position];
        let mut steps = self.back_edges(function).map(|(_, edge)| match definitions.get(edge.arguments[position]) {
            Some(&Op::Binary { op: BinaryOp::Add, left, right }) if left == counter => function.as_bits(right),
            _ => None,
        });
        let first = steps.next()?;
        first.filter(|_| steps.all(|step| step == first))
    }

    /// The counter that `block` compares with a bound, leaving the loop once it has reached or passed it.
    pub fn counter_test(&self, function: &Function, definitions: &Definitions, block: Block) -> Option<CounterTest> {
        let Terminator::Branch { condition, then, otherwise } = &function[block].terminator else { return None };
        let &Op::Compare { op, left, right } = definitions.get(*condition)? else { return None };
        let op = match (self.contains(then.block), self.contains(otherwise.block)) {
            (true, false) => op,
            (false, true) => op.negated()?,
            _ => return None,
        };
        [(op, left, right), (op.swapped(), right, left)].into_iter().find_map(|(op, counter, bound)| {
            let step = match op {
                Comparison::SLt | Comparison::SLe => 1,
                Comparison::SGt | Comparison::SGe => -1,
                _ => return None,
            };
            let position = function[self.header].params.iter().position(|&param| param == counter)?;
            let steps = self.step(function, definitions, position) == Some(step);
            steps.then_some(CounterTest { counter, position, op, bound, step })
        })
    }
}

/// The loop goes on only while `counter op bound`. The counter is a parameter of the header, and steps by 1 or -1.
#[derive(Clone, Copy)]
pub struct CounterTest {
    pub counter: Value,
    position: usize,
    op: Comparison,
    bound: Value,
    pub step: i64,
}

impl CounterTest {
    fn is_strict(self) -> bool {
        matches!(self.op, Comparison::SLt | Comparison::SGt)
    }

    /// Whether the test is bound to stop the counter before it wraps.
    pub fn prevents_wrapping(self, function: &Function) -> bool {
        let beyond = function.as_bits(self.bound).and_then(|bound| bound.checked_add(self.step));
        self.is_strict() || beyond.is_some_and(|beyond| function.ty(self.bound).signed(beyond) == beyond)
    }
}

/// Inner loops come before the loops around them. A cycle with several entrances is no loop.
pub fn find(function: &Function, graph: &Graph, dominators: &Dominators) -> Vec<Loop> {
    let mut loops = Vec::new();
    let mut marks = vec![Function::ENTRY; function.blocks.len()];
    for header in function.block_ids().rev() {
        let sources = graph.predecessors(header).iter().copied();
        let mut pending: Vec<Block> = sources.filter(|&source| dominators.dominates(header, source)).collect();
        if pending.is_empty() {
            continue;
        }
        let mut blocks = vec![header];
        marks[header.index()] = header;
        while let Some(block) = pending.pop() {
            if std::mem::replace(&mut marks[block.index()], header) != header {
                blocks.push(block);
                pending.extend(graph.predecessors(block));
            }
        }
        blocks.sort_unstable();
        loops.push(Loop { header, blocks });
    }
    loops
}

/// Gives each loop one entering edge, from a block that only jumps.
fn add_preheaders(function: &mut Function) {
    let graph = Graph::new(function);
    let dominators = Dominators::new(&graph);
    for header in function.block_ids() {
        let sources = graph.predecessors(header);
        if !sources.iter().any(|&source| dominators.dominates(header, source)) {
            continue;
        }
        let preheader = function.add_block();
        for param in function[header].params.clone() {
            function.add_param(preheader, function.ty(param));
        }
        function[preheader].terminator = Terminator::Jump(Edge::new(header, &function[preheader].params));
        for &source in sources.iter().filter(|&&source| !dominators.dominates(header, source)) {
            let entering = function[source].terminator.edges_mut().filter(|edge| edge.block == header);
            entering.for_each(|edge| edge.block = preheader);
        }
    }
    edit::sort_blocks(function);
}

pub fn has_cycle(function: &Function) -> bool {
    function.block_ids().any(|block| function[block].terminator.edges().any(|edge| edge.block <= block))
}

/// For each block, the number of loops around it. A cycle with several entrances counts too.
pub fn depths(function: &Function) -> Vec<u32> {
    let mut depths = vec![0; function.blocks.len()];
    if !has_cycle(function) {
        return depths;
    }
    let graph = Graph::new(function);
    let mut marks = vec![Function::ENTRY; function.blocks.len()];
    for head in function.block_ids() {
        let mut pending = graph.predecessors(head).to_vec();
        while let Some(block) = pending.pop() {
            if block >= head && std::mem::replace(&mut marks[block.index()], head) != head {
                depths[block.index()] += 1;
                pending.extend(graph.predecessors(block));
            }
        }
    }
    depths
}

/// The classes of memory that some instructions may write.
#[derive(Default)]
pub struct Writes {
    everything: bool,
    classes: SmallVec<[Alias; 8]>,
}

impl Writes {
    fn add(&mut self, op: &Op) {
        let class = match op {
            Op::Store { access, .. } if !access.volatile => access.alias,
            Op::Copy { .. } | Op::Fill { .. } => Alias::Any,
            _ => return self.everything |= clobbers_everything(op),
        };
        if !self.everything && !self.classes.contains(&class) {
            self.classes.push(class);
        }
    }

    pub fn may_change(&self, alias: Alias) -> bool {
        self.everything || self.classes.iter().any(|&class| classes_overlap(class, alias))
    }
}

/// Whether `op` may write anywhere, or may show what other threads wrote.
pub fn clobbers_everything(op: &Op) -> bool {
    match op {
        Op::Load { access, .. } | Op::Store { access, .. } => access.volatile,
        _ => matches!(op, Op::Call { .. } | Op::Fence | Op::Atomic { .. } | Op::CompareExchange { .. }),
    }
}

pub fn classes_overlap(a: Alias, b: Alias) -> bool {
    match (a, b) {
        (Alias::Any, other) | (other, Alias::Any) => other != Alias::ThreadState,
        _ => a == b,
    }
}
