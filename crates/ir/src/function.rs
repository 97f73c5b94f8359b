//! Functions, their blocks and the edges between them.

use std::ops::{Index, IndexMut};

use smallvec::SmallVec;
use whet_base::FxHashMap;

use crate::{Constant, FuncId, Inst, Op, Results, Symbol, Type, Value, Values};

whet_base::index_type! {
    pub struct Block;
    /// A piece of the frame. It starts with undefined contents.
    pub struct Slot;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signature {
    pub params: Vec<Type>,
    pub results: Vec<Type>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub signature: Signature,
    pub slots: Vec<SlotData>,
    /// The first is the entry. Its parameters are the function's, and no edge leads to it.
    pub blocks: Vec<BlockData>,
    values: Vec<(Type, Option<Constant>)>,
    constants: FxHashMap<(Type, Constant), Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlotData {
    pub size: u32,
    pub align: u32,
}

#[derive(Clone, Debug, Default)]
pub struct BlockData {
    pub params: Values,
    pub insts: Vec<Inst>,
    pub terminator: Terminator,
    /// Seldom run: laid out last, and not worth inlining into.
    pub cold: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    pub block: Block,
    pub arguments: Values,
}

impl From<Block> for Edge {
    fn from(block: Block) -> Edge {
        Edge { block, arguments: Values::new() }
    }
}

impl Edge {
    pub fn new(block: Block, arguments: &[Value]) -> Edge {
        Edge { block, arguments: arguments.into() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Terminator {
    Jump(Edge),
    Branch { condition: Value, then: Edge, otherwise: Edge },
    /// The cases of an integer. They are distinct, and extended with their sign.
    Switch { value: Value, cases: Vec<(i64, Edge)>, default: Edge },
    Return(Values),
    /// Takes `thrown` if the block's last instruction threw. Its results exist only on the `normal` edge.
    Guard { normal: Edge, thrown: Edge },
    /// Returns with the exception pending, and with undefined results.
    Unwind,
    #[default]
    Unreachable,
}

/// An iterator over the edges of `$terminator`, shared or mutable as it is.
macro_rules! edges {
    ($terminator:expr) => {{
        let (cases, first, second) = match $terminator {
            Terminator::Jump(edge) => (None, Some(edge), None),
            Terminator::Branch { then: a, otherwise: b, .. } | Terminator::Guard { normal: a, thrown: b } => {
                (None, Some(a), Some(b))
            }
            Terminator::Switch { cases, default, .. } => (Some(cases), Some(default), None),
            Terminator::Return(_) | Terminator::Unwind | Terminator::Unreachable => (None, None, None),
        };
        cases.into_iter().flatten().map(|(_, edge)| edge).chain(first).chain(second)
    }};
}

impl Terminator {
    #[inline]
    pub fn edges(&self) -> impl DoubleEndedIterator<Item = &Edge> {
        edges!(self)
    }

    #[inline]
    pub fn edges_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Edge> {
        edges!(self)
    }

    pub fn successors(&self) -> SmallVec<[Block; 2]> {
        self.edges().map(|edge| edge.block).collect()
    }

    /// The values that it reads itself, without the arguments of its edges.
    pub fn operands(&self) -> &[Value] {
        match self {
            Terminator::Branch { condition: value, .. } | Terminator::Switch { value, .. } => {
                std::slice::from_ref(value)
            }
            Terminator::Return(values) => values,
            Terminator::Jump(_) | Terminator::Guard { .. } | Terminator::Unwind | Terminator::Unreachable => &[],
        }
    }

    /// Visits its own operands, then the arguments of its edges.
    pub fn for_each_operand(&self, mut visit: impl FnMut(Value)) {
        self.operands().iter().for_each(|&value| visit(value));
        self.edges().for_each(|edge| edge.arguments.iter().for_each(|&value| visit(value)));
    }

    pub fn map_operands(&mut self, mut map: impl FnMut(Value) -> Value) {
        match self {
            Terminator::Branch { condition: value, .. } | Terminator::Switch { value, .. } => *value = map(*value),
            Terminator::Return(values) => values.iter_mut().for_each(|value| *value = map(*value)),
            Terminator::Jump(_) | Terminator::Guard { .. } | Terminator::Unwind | Terminator::Unreachable => {}
        }
        self.edges_mut().for_each(|edge| edge.arguments.iter_mut().for_each(|value| *value = map(*value)));
    }
}

impl Function {
    pub const ENTRY: Block = Block(0);

    /// A function with only an empty entry block.
    pub fn new(signature: Signature) -> Function {
        let mut function = Function {
            signature: Signature::default(),
            slots: Vec::new(),
            blocks: vec![BlockData::default()],
            values: Vec::new(),
            constants: FxHashMap::default(),
        };
        for &ty in &signature.params {
            function.add_param(Function::ENTRY, ty);
        }
        Function { signature, ..function }
    }

    pub fn params(&self) -> &[Value] {
        &self[Function::ENTRY].params
    }

    pub fn block_ids(&self) -> impl DoubleEndedIterator<Item = Block> + use<> {
        (0..self.blocks.len()).map(Block::new)
    }

    pub fn insts(&self) -> impl Iterator<Item = &Inst> {
        self.blocks.iter().flat_map(|block| &block.insts)
    }

    /// The number of its instructions and terminators.
    pub fn size(&self) -> usize {
        self.blocks.iter().map(|block| block.insts.len() + 1).sum()
    }

    /// A bound on the indices of values, for side tables. Not every one below it is in use.
    pub fn value_count(&self) -> usize {
        self.values.len()
    }

    /// Whether any value is a vector, or once was.
    pub fn has_vectors(&self) -> bool {
        self.values.iter().map(|value| &value.0).chain(&self.signature.results).any(|ty| ty.is_vector())
    }

    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.values[value.index()].0
    }

    #[inline]
    pub fn as_constant(&self, value: Value) -> Option<Constant> {
        self.values[value.index()].1
    }

    #[inline]
    pub fn as_bits(&self, value: Value) -> Option<i64> {
        match self.as_constant(value) {
            Some(Constant::Bits(bits)) => Some(bits),
            _ => None,
        }
    }

    pub fn as_symbol(&self, value: Value) -> Option<Symbol> {
        match self.as_constant(value) {
            Some(Constant::Address(symbol)) => Some(symbol),
            _ => None,
        }
    }

    pub fn as_func(&self, value: Value) -> Option<FuncId> {
        match self.as_symbol(value) {
            Some(Symbol::Func(func)) => Some(func),
            _ => None,
        }
    }

    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BlockData::default());
        Block::new(self.blocks.len() - 1)
    }

    pub fn add_param(&mut self, block: Block, ty: Type) -> Value {
        let value = self.add_value(ty);
        self[block].params.push(value);
        value
    }

    pub fn add_slot(&mut self, size: u32, align: u32) -> Slot {
        self.slots.push(SlotData { size, align });
        Slot::new(self.slots.len() - 1)
    }

    /// A value that the caller goes on to define.
    #[inline]
    pub fn add_value(&mut self, ty: Type) -> Value {
        self.values.push((ty, None));
        Value::new(self.values.len() - 1)
    }

    pub fn add_results(&mut self, types: impl IntoIterator<Item = Type>) -> Results {
        let first = self.values.len();
        self.values.extend(types.into_iter().map(|ty| (ty, None)));
        Results { first: first as u32, count: (self.values.len() - first) as u32 }
    }

    /// Equal constants are one value.
    pub fn constant(&mut self, ty: Type, constant: Constant) -> Value {
        let constant = match constant {
            Constant::Bits(bits) => Constant::Bits(ty.signed(bits)),
            other => other,
        };
        *self.constants.entry((ty, constant)).or_insert_with(|| {
            self.values.push((ty, Some(constant)));
            Value::new(self.values.len() - 1)
        })
    }

    /// The constant of any type that has these low bits.
    pub fn bits(&mut self, ty: Type, bits: i64) -> Value {
        self.constant(ty, Constant::Bits(bits))
    }

    pub fn address(&mut self, symbol: impl Into<Symbol>) -> Value {
        self.constant(Type::Ptr, Constant::Address(symbol.into()))
    }

    /// Numbers the values that are in use densely, in the same order, so that side tables are small again.
    pub fn forget_unused_values(&mut self) {
        let mut is_used = vec![false; self.values.len()];
        self.for_each_operand(|value| is_used[value.index()] = true);
        let results = self.insts().flat_map(|inst| inst.results.iter());
        let params = self.blocks.iter().flat_map(|block| block.params.iter().copied());
        results.chain(params).for_each(|value| is_used[value.index()] = true);

        self.constants.clear();
        let kept = std::mem::take(&mut self.values).into_iter().zip(is_used);
        let renumber = |((ty, constant), is_used)| match (constant, is_used) {
            (_, false) => Value(u32::MAX),
            (Some(constant), true) => self.constant(ty, constant),
            (None, true) => self.add_value(ty),
        };
        let numbers: Vec<Value> = kept.map(renumber).collect();
        self.map_operands(|value| numbers[value.index()]);
        for block in &mut self.blocks {
            block.params.iter_mut().for_each(|param| *param = numbers[param.index()]);
            for results in block.insts.iter_mut().map(|inst| &mut inst.results).filter(|it| !it.is_empty()) {
                results.first = numbers[results.first as usize].0;
            }
        }
    }

    /// Gives back the memory that passes have left spare, for a function that is to be kept.
    pub fn shrink_to_fit(&mut self) {
        self.blocks.iter_mut().for_each(|block| block.insts.shrink_to_fit());
        self.blocks.shrink_to_fit();
        self.values.shrink_to_fit();
        self.constants.shrink_to_fit();
    }

    /// Visits each use of a value.
    pub fn for_each_operand(&self, mut visit: impl FnMut(Value)) {
        for block in &self.blocks {
            block.insts.iter().for_each(|inst| inst.op.for_each_operand(&mut visit));
            block.terminator.for_each_operand(&mut visit);
        }
    }

    pub fn for_each_operand_but_callees(&self, mut visit: impl FnMut(Value)) {
        for block in &self.blocks {
            for inst in &block.insts {
                match &inst.op {
                    Op::Call { arguments, .. } => arguments.iter().copied().for_each(&mut visit),
                    op => op.for_each_operand(&mut visit),
                }
            }
            block.terminator.for_each_operand(&mut visit);
        }
    }

    pub fn map_operands(&mut self, mut map: impl FnMut(Value) -> Value) {
        for block in &mut self.blocks {
            block.insts.iter_mut().for_each(|inst| inst.op.map_operands(&mut map));
            block.terminator.map_operands(&mut map);
        }
    }
}

impl Index<Block> for Function {
    type Output = BlockData;

    #[inline]
    fn index(&self, block: Block) -> &BlockData {
        &self.blocks[block.index()]
    }
}

impl IndexMut<Block> for Function {
    #[inline]
    fn index_mut(&mut self, block: Block) -> &mut BlockData {
        &mut self.blocks[block.index()]
    }
}
