//! Finds natural loops, and what each may write.

use smallvec::SmallVec;
use whet_ir::*;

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
        let mut writes = Writes::default();
        for data in self.blocks.iter().map(|&block| &function[block]) {
            // Whatever throws runs other code: constructors and filters.
            writes.everything |=
                matches!(&data.terminator, Terminator::Guard { thrown, .. } if self.contains(thrown.block));
            data.insts.iter().for_each(|inst| writes.add(&inst.op));
        }
        writes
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
