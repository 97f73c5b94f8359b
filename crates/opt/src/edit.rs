//! Small tools that several passes change functions with.

use whet_base::Span;
use whet_ir::*;

/// Drops unreachable blocks, and numbers the others in reverse postorder.
pub fn sort_blocks(function: &mut Function) {
    let order = reverse_postorder(function);
    if order.iter().copied().eq(function.block_ids()) {
        return;
    }
    let mut renamed = vec![Function::ENTRY; function.blocks.len()];
    for (index, block) in order.iter().enumerate() {
        renamed[block.index()] = Block::new(index);
    }
    function.blocks = order.iter().map(|&block| std::mem::take(&mut function[block])).collect();
    for block in &mut function.blocks {
        block.terminator.edges_mut().for_each(|edge| edge.block = renamed[edge.block.index()]);
    }
}

/// Readies a block for the loss of its last instruction. Says whether that takes away the edge to a handler.
pub fn drop_guard(block: &mut BlockData) -> bool {
    let Terminator::Guard { normal, .. } = &block.terminator else { return false };
    block.terminator = Terminator::Jump(normal.clone());
    true
}

/// Values that are to stand for others.
#[derive(Default)]
pub struct Substitution(Vec<Option<Value>>);

impl Substitution {
    pub fn insert(&mut self, old: Value, new: Value) {
        if self.0.len() <= old.index() {
            self.0.resize((old.index() + 1).max(self.0.len() * 2), None);
        }
        self.0[old.index()] = Some(new);
    }

    #[inline]
    pub fn get(&self, value: Value) -> Option<Value> {
        self.0.get(value.index()).copied().flatten()
    }

    #[inline]
    pub fn resolve(&self, mut value: Value) -> Value {
        while let Some(next) = self.get(value) {
            value = next;
        }
        value
    }

    pub fn apply(&self, function: &mut Function) {
        if !self.0.is_empty() {
            function.map_operands(|value| self.resolve(value));
        }
    }
}

pub fn effect(op: Op, span: Span) -> Inst {
    Inst { op, results: Results::NONE, span, site: SiteId::NONE }
}

pub fn defining(value: Value, op: Op, span: Span) -> Inst {
    Inst { op, results: Results::one(value), span, site: SiteId::NONE }
}

pub fn new_slot(function: &mut Function, size: u32, align: u32) -> Value {
    let slot = function.add_slot(size, align);
    function.constant(Type::Ptr, Constant::Slot(slot))
}

/// Moves all but the parameters of `block` to a new block, which it gives.
pub fn split_off_body(function: &mut Function, block: Block) -> Block {
    let body = function.add_block();
    let data = &mut function[block];
    let (insts, terminator) = (std::mem::take(&mut data.insts), std::mem::take(&mut data.terminator));
    function[body] = BlockData { params: Values::new(), insts, terminator, cold: data.cold };
    body
}

/// How often each value is used.
pub fn count_uses(function: &Function) -> Vec<u32> {
    let mut uses = vec![0; function.value_count()];
    function.for_each_operand(|value| uses[value.index()] += 1);
    uses
}

/// The instruction that defines each value.
pub struct Definitions<'a>(Vec<Option<&'a Op>>);

impl<'a> Definitions<'a> {
    pub fn new(function: &'a Function) -> Self {
        let mut ops = vec![None; function.value_count()];
        for inst in function.insts() {
            inst.results.iter().for_each(|value| ops[value.index()] = Some(&inst.op));
        }
        Definitions(ops)
    }

    pub fn get(&self, value: Value) -> Option<&'a Op> {
        self.0[value.index()]
    }
}

/// The block that defines each value. Constants belong to the entry.
pub fn homes(function: &Function) -> Vec<Block> {
    let mut homes = vec![Function::ENTRY; function.value_count()];
    for (block, data) in function.block_ids().zip(&function.blocks) {
        let results = data.insts.iter().flat_map(|inst| inst.results.iter());
        data.params.iter().copied().chain(results).for_each(|value| homes[value.index()] = block);
    }
    homes
}

/// For each key below some bound, a list that can grow. All share one allocation, and read newest first.
pub struct Lists<T> {
    heads: Vec<u32>,
    cells: Vec<(T, u32)>,
}

impl<T: Copy> Lists<T> {
    const END: u32 = u32::MAX;

    pub fn new(keys: usize) -> Self {
        Lists { heads: vec![Self::END; keys], cells: Vec::new() }
    }

    pub fn push(&mut self, key: usize, item: T) {
        self.cells.push((item, self.heads[key]));
        self.heads[key] = self.cells.len() as u32 - 1;
    }

    pub fn pop(&mut self, key: usize) {
        self.heads[key] = self.cells[self.heads[key] as usize].1;
    }

    pub fn get(&self, key: usize) -> impl Iterator<Item = T> {
        let first = self.heads.get(key).and_then(|&head| self.cells.get(head as usize));
        std::iter::successors(first, |cell| self.cells.get(cell.1 as usize)).map(|cell| cell.0)
    }

    /// Makes room for keys below `keys`.
    pub fn grow(&mut self, keys: usize) {
        if self.heads.len() < keys {
            self.heads.resize(keys, Self::END);
        }
    }
}
