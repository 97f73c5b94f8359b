//! Finds one range of positions for each value, outside which it is dead.
//!
//! A **variable** is a stack slot that is only ever read and written whole. It counts as a value that has several
//! definitions, under the name of its address. What is read from one is the variable itself while that stays unchanged,
//! and so is what is stored to one as soon as it is computed.

use whet_ir::*;

/// Each instruction, terminator and start of a block has two: it reads at the even one, and writes at the odd one.
pub type Position = u32;

/// How much likelier code is to run for not being cold, and for each loop around it.
pub const WARMTH: f32 = 6.0;
const MAX_DEPTH: i32 = 6;

#[derive(Clone, Copy)]
pub struct Lifetime {
    pub start: Position,
    pub end: Position,
    /// How often it is likely to be read or written.
    pub weight: f32,
    pub uses: u32,
    pub is_float: bool,
    /// A value whose register would spare a move.
    pub like: Option<Value>,
    /// The variable that it is.
    pub variable: Option<Value>,
}

pub struct Lifetimes {
    /// By value. Constants have no weight, nor has what is unused or is a variable's.
    pub values: Vec<Lifetime>,
    /// By slot: its address, if it is a variable.
    pub variables: Vec<Option<Value>>,
    /// In order, with their weights.
    pub calls: Vec<(Position, f32)>,
    /// That of each block, and then the end of the function.
    starts: Vec<Position>,
    /// In the order of their heads, from each to the last edge that leads back to it.
    loops: Vec<(Position, Position)>,
}

impl Lifetimes {
    /// The blocks are sorted. With `keeps_objects`, a variable or parameter holds its pointer until the function returns.
    pub fn new(function: &Function, keeps_objects: bool) -> Lifetimes {
        let mut starts = Vec::with_capacity(function.blocks.len() + 1);
        starts.push(0);
        for block in &function.blocks {
            starts.push(starts[starts.len() - 1] + 2 * (block.insts.len() as Position + 2));
        }
        let unused =
            Lifetime { start: Position::MAX, end: 0, weight: 0., uses: 0, is_float: false, like: None, variable: None };
        let (values, loops) = (vec![unused; function.value_count()], loops(function, &starts));
        let variables = variables(function);
        let addresses = variables.iter().map(|variable| variable.map(|(address, _)| address)).collect();
        let mut lifetimes = Lifetimes { values, variables: addresses, calls: Vec::new(), starts, loops };

        let mut next_stores = vec![Position::MAX; function.slots.len()];
        for (block, weight) in function.block_ids().rev().zip(lifetimes.weights(function).into_iter().rev()) {
            Walk { function, lifetimes: &mut lifetimes, next_stores: &mut next_stores, weight }.block(block);
        }
        lifetimes.calls.reverse();
        lifetimes.settle_variables(variables.iter().flatten().copied());
        if keeps_objects {
            let locals = function.params().iter().map(|&param| (param, function.ty(param)));
            let pointers = locals.chain(variables.into_iter().flatten()).filter(|local| local.1 == Type::Ptr);
            pointers.for_each(|local| lifetimes.values[local.0.index()].end = lifetimes.starts[function.blocks.len()]);
        }
        if lifetimes.has_loops() {
            lifetimes.stretch_over_loops();
        }
        lifetimes
    }

    /// Where an instruction reads. The terminator follows the last.
    pub fn position(&self, block: Block, index: usize) -> Position {
        self.starts[block.index()] + 2 * (index as Position + 1)
    }

    pub fn has_loops(&self) -> bool {
        !self.loops.is_empty()
    }

    pub fn is_head(&self, block: Block) -> bool {
        self.loops.binary_search_by_key(&self.starts[block.index()], |each| each.0).is_ok()
    }

    fn weights(&self, function: &Function) -> Vec<f32> {
        let (mut loops, mut open) = (self.loops.iter().peekable(), Vec::new());
        let weight = |(block, &start): (&BlockData, &Position)| {
            open.retain(|&end| end > start);
            open.extend(loops.next_if(|each| each.0 == start).map(|each| each.1));
            if is_cold(block) { 1.0 } else { WARMTH.powi(1 + MAX_DEPTH.min(open.len() as i32)) }
        };
        function.blocks.iter().zip(&self.starts).map(weight).collect()
    }

    /// A variable may carry its value into the next turn of a loop, unless one block writes it and then has done.
    fn settle_variables(&mut self, variables: impl Iterator<Item = (Value, Type)>) {
        let mut nests = self.loops.clone();
        nests.dedup_by(|inner, outer| {
            let overlaps = inner.0 < outer.1;
            outer.1 = if overlaps { outer.1.max(inner.1) } else { outer.1 };
            overlaps
        });
        for (address, ty) in variables {
            let life = &mut self.values[address.index()];
            life.is_float = ty.is_float();
            if nests.is_empty() {
                continue;
            }
            let block_end = self.starts[self.starts.partition_point(|&start| start <= life.start)];
            let nest = nests.get(nests.partition_point(|nest| nest.1 < life.start));
            if let Some(nest) = nest.filter(|_| life.start.is_multiple_of(2) || life.end >= block_end) {
                life.start = life.start.min(nest.0 - 1);
            }
        }
    }

    /// What is live at the head of a loop is live until the last edge back to it.
    fn stretch_over_loops(&mut self) {
        for life in self.values.iter_mut().filter(|life| life.weight > 0.0) {
            for &(head, end) in &self.loops[self.loops.partition_point(|each| each.0 <= life.start)..] {
                if head > life.end {
                    break;
                }
                life.end = life.end.max(end);
            }
        }
    }
}

pub fn is_cold(block: &BlockData) -> bool {
    block.cold || matches!(block.terminator, Terminator::Unreachable | Terminator::Unwind)
}

fn loops(function: &Function, starts: &[Position]) -> Vec<(Position, Position)> {
    let mut loops = Vec::new();
    for block in function.block_ids().rev() {
        let heads = function[block].terminator.edges().filter(|edge| edge.block <= block);
        loops.extend(heads.map(|edge| (starts[edge.block.index()], starts[block.index() + 1] - 1)));
    }
    loops.sort_by_key(|each| each.0);
    loops.dedup_by_key(|each| each.0);
    loops
}

/// The slot that an instruction reads or writes from its start, and the value that it gives or stores.
fn slot_access(function: &Function, inst: &Inst) -> Option<(Slot, Value, Value)> {
    let (address, value) = match inst.op {
        Op::Load { address, offset: 0, .. } => (address, inst.results.first()?),
        Op::Store { address, offset: 0, value, .. } => (address, value),
        _ => return None,
    };
    if let Constant::Slot(slot) = function.as_constant(address)? { Some((slot, address, value)) } else { None }
}

/// By slot: its address and type, if it is a variable.
fn variables(function: &Function) -> Vec<Option<(Value, Type)>> {
    let (mut variables, mut in_memory) = (vec![None; function.slots.len()], vec![false; function.slots.len()]);
    if variables.is_empty() {
        return variables;
    }
    let expose = |in_memory: &mut [bool], value| {
        if let Some(Constant::Slot(slot)) = function.as_constant(value) {
            in_memory[slot.index()] = true;
        }
    };
    for block in &function.blocks {
        for inst in &block.insts {
            if let Some((slot, address, value)) = slot_access(function, inst) {
                let (ty, slot) = (function.ty(value), slot.index());
                let is_whole = ty.bytes() == function.slots[slot].size;
                in_memory[slot] |= !is_whole || variables[slot].get_or_insert((address, ty)).1 != ty;
                expose(&mut in_memory, value);
            } else {
                inst.op.for_each_operand(|value| expose(&mut in_memory, value));
            }
        }
        block.terminator.for_each_operand(|value| expose(&mut in_memory, value));
    }
    variables.into_iter().zip(in_memory).map(|(variable, in_memory)| variable.filter(|_| !in_memory)).collect()
}

/// Goes backwards, so that it has met all the uses of a value when it comes to the definition.
struct Walk<'a> {
    function: &'a Function,
    lifetimes: &'a mut Lifetimes,
    /// By slot.
    next_stores: &'a mut [Position],
    weight: f32,
}

impl Walk<'_> {
    fn block(&mut self, block: Block) {
        let BlockData { params, insts, terminator, .. } = &self.function[block];
        let last = self.lifetimes.position(block, insts.len());
        terminator.for_each_operand(|value| self.read(value, last));
        for edge in terminator.edges() {
            for (&param, &argument) in self.function[edge.block].params.iter().zip(&edge.arguments) {
                self.mention(param, last + 1).like = Some(argument);
            }
        }
        // What the next instruction stores, and to which variable.
        let mut stored = None;
        for (index, inst) in insts.iter().enumerate().rev() {
            stored = self.inst(inst, self.lifetimes.position(block, index), last, stored);
        }
        params.iter().for_each(|&param| self.write(param, self.lifetimes.starts[block.index()] + 1, None));
    }

    fn inst(&mut self, inst: &Inst, at: Position, last: Position, stored: Stored) -> Stored {
        let access = slot_access(self.function, inst).filter(|it| self.lifetimes.variables[it.0.index()].is_some());
        match (access, inst.results.first()) {
            (Some((slot, variable, value)), None) => {
                self.next_stores[slot.index()] = at;
                self.mention(variable, at + 1).like = Some(value);
                self.read(value, at);
                return Some((value, variable));
            }
            (Some((slot, variable, result)), Some(_)) => {
                if self.lifetimes.values[result.index()].end <= last.min(self.next_stores[slot.index()]) {
                    self.join(result, variable, at);
                } else {
                    self.mention(variable, at);
                    self.write(result, at + 1, None);
                }
            }
            (None, _) => {
                let mut first = None;
                inst.op.for_each_operand(|value| {
                    first.get_or_insert(value);
                    self.read(value, at);
                });
                for result in inst.results.iter() {
                    match stored.filter(|it| it.0 == result && self.lifetimes.values[result.index()].uses == 1) {
                        Some((_, variable)) => self.join(result, variable, at + 1),
                        None => self.write(result, at + 1, first),
                    }
                }
                if let Op::Call { .. } = inst.op {
                    self.lifetimes.calls.push((at, self.weight));
                }
            }
        }
        None
    }

    fn mention(&mut self, value: Value, at: Position) -> &mut Lifetime {
        let life = &mut self.lifetimes.values[value.index()];
        (life.start, life.end) = (life.start.min(at), life.end.max(at));
        life.weight += self.weight;
        life
    }

    fn read(&mut self, value: Value, at: Position) {
        if self.function.as_constant(value).is_none() {
            self.mention(value, at).uses += 1;
        }
    }

    fn write(&mut self, value: Value, at: Position, like: Option<Value>) {
        if self.lifetimes.values[value.index()].weight > 0.0 {
            let is_float = self.function.ty(value).is_float();
            let life = self.mention(value, at);
            (life.is_float, life.like) = (is_float, like.or(life.like));
        }
    }

    fn join(&mut self, value: Value, variable: Value, at: Position) {
        let life = &mut self.lifetimes.values[value.index()];
        life.variable = Some(variable);
        let (end, weight) = (life.end, std::mem::take(&mut life.weight) - self.weight);
        let life = self.mention(variable, at);
        life.end = life.end.max(end);
        life.weight += weight.max(0.0);
    }
}

type Stored = Option<(Value, Value)>;
