//! The order, predecessors and dominators of a function's reachable blocks.
//!
//! Invariant: a `Graph` describes the edges as they were when it was made.

use crate::{Block, Function, Value};

const UNREACHED: u32 = u32::MAX;

pub struct Graph {
    /// Reverse postorder, in which a block follows its dominators.
    pub order: Vec<Block>,
    rank: Vec<u32>,
    predecessor_starts: Vec<u32>,
    predecessors: Vec<Block>,
}

impl Graph {
    pub fn new(function: &Function) -> Graph {
        let order = reverse_postorder(function);
        let mut rank = vec![UNREACHED; function.blocks.len()];
        let mut starts = vec![0u32; function.blocks.len() + 1];
        for (position, &block) in order.iter().enumerate() {
            rank[block.index()] = position as u32;
            function[block].terminator.edges().for_each(|edge| starts[edge.block.index()] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut predecessors = vec![Function::ENTRY; total as usize];
        for &block in order.iter().rev() {
            for edge in function[block].terminator.edges() {
                let start = &mut starts[edge.block.index()];
                *start -= 1;
                predecessors[*start as usize] = block;
            }
        }
        Graph { order, rank, predecessor_starts: starts, predecessors }
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        self.rank[block.index()] != UNREACHED
    }

    /// The block's position in [`order`](Self::order).
    pub fn rank(&self, block: Block) -> u32 {
        self.rank[block.index()]
    }

    /// One entry for each edge from a reachable block, sorted by rank.
    pub fn predecessors(&self, block: Block) -> &[Block] {
        let [start, end] = [0, 1].map(|next| self.predecessor_starts[block.index() + next] as usize);
        &self.predecessors[start..end]
    }

    /// For each block, the values that are live on entry to it. Each of `uses` is followed up to its value's `home`.
    pub fn live_in(&self, mut uses: Vec<(Value, Block)>, home: &dyn Fn(Value) -> Block) -> Vec<Vec<Value>> {
        // The uses of one value are together, so a block that already has the value has it last.
        uses.sort_unstable_by(|a, b| b.cmp(a));
        let mut live_in = vec![Vec::new(); self.rank.len()];
        while let Some((value, block)) = uses.pop() {
            if block != home(value) && live_in[block.index()].last() != Some(&value) {
                live_in[block.index()].push(value);
                uses.extend(self.predecessors(block).iter().map(|&source| (value, source)));
            }
        }
        live_in
    }
}

/// Where it can, this puts the first successor of a block straight after it.
pub fn reverse_postorder(function: &Function) -> Vec<Block> {
    let mut order = Vec::with_capacity(function.blocks.len());
    let mut seen = vec![false; function.blocks.len()];
    let mut stack = vec![(Function::ENTRY, false)];
    while let Some((block, finished)) = stack.pop() {
        if finished {
            order.push(block);
        } else if !std::mem::replace(&mut seen[block.index()], true) {
            stack.push((block, true));
            let unseen = function[block].terminator.edges().filter(|edge| !seen[edge.block.index()]);
            stack.extend(unseen.map(|edge| (edge.block, false)));
        }
    }
    order.reverse();
    order
}

/// The dominator tree, by the iteration of Cooper, Harvey and Kennedy.
pub struct Dominators {
    parent: Vec<Block>,
    /// For each block, the range of preorder numbers that its subtree covers.
    subtree: Vec<(u32, u32)>,
}

impl Dominators {
    pub fn new(graph: &Graph) -> Dominators {
        let mut parent = vec![Block(UNREACHED); graph.rank.len()];
        parent[0] = Function::ENTRY;
        // The latest search that passed each block. All that it passed lie below its answer so far, so a block with
        // very many predecessors, such as a handler, takes linear time.
        let (mut passed, mut search) = (vec![0u64; parent.len()], 0);
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &block in &graph.order[1..] {
                search += 1;
                let known = graph.predecessors(block).iter().copied();
                let common =
                    known.filter(|from| parent[from.index()].0 != UNREACHED).reduce(|mut common, mut other| {
                        while other != common && passed[other.index()] != search {
                            let later = if graph.rank(common) > graph.rank(other) { &mut common } else { &mut other };
                            passed[later.index()] = search;
                            *later = parent[later.index()];
                        }
                        common
                    });
                let common = common.expect("a predecessor comes earlier in reverse postorder");
                changed |= std::mem::replace(&mut parent[block.index()], common) != common;
            }
        }

        let mut sizes = vec![1u32; parent.len()];
        for &block in graph.order[1..].iter().rev() {
            sizes[parent[block.index()].index()] += sizes[block.index()];
        }
        // The end of each range grows as its children take their share.
        let mut subtree = vec![(UNREACHED, 0); parent.len()];
        subtree[0] = (0, 1);
        for &block in &graph.order[1..] {
            let next = &mut subtree[parent[block.index()].index()].1;
            let start = *next;
            *next += sizes[block.index()];
            subtree[block.index()] = (start, start + 1);
        }
        Dominators { parent, subtree }
    }

    /// The immediate dominator of a reachable block. The entry is its own.
    pub fn parent(&self, block: Block) -> Block {
        self.parent[block.index()]
    }

    /// The reachable blocks, each followed by all that it dominates. An edge leads backwards only to close a cycle.
    pub fn preorder(&self) -> Vec<Block> {
        let mut order = vec![Function::ENTRY; self.subtree[0].1 as usize];
        for (index, &(start, _)) in self.subtree.iter().enumerate().filter(|(_, range)| range.0 != UNREACHED) {
            order[start as usize] = Block::new(index);
        }
        order
    }

    /// Every reachable block dominates itself.
    #[inline]
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let (start, end) = self.subtree[above.index()];
        (start..end).contains(&self.subtree[below.index()].0)
    }
}
