//! whet's own code generator, for the first two tiers, where Cranelift would take longer than the code runs.
//!
//! [`lifetimes`] and [`homes`] settle where each value lives. One pass then emits a fixed pattern for each instruction.
//! The bits of a register beyond its value's type are undefined. The code holds only absolute addresses, so it can be
//! placed anywhere.

mod arithmetic;
pub mod assembler;
mod calls;
mod control;
mod helpers;
mod homes;
mod lifetimes;
mod memory;
mod moves;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;
use whet_opt::Frame;

use self::assembler::*;
use self::control::{Detour, ExitKey};
use self::homes::Homes;
use self::lifetimes::{Lifetimes, Position};
use self::moves::Source;
use crate::jit::Jit;
use crate::tiers::Counter;

/// Holds the thread's state, as it does in Cranelift's code.
const PINNED: Register = R15;
/// Usually enough for an instruction of the IR, with its share of the detours.
const BYTES_PER_INST: usize = 16;

pub struct Request<'a> {
    /// Its blocks are sorted.
    pub function: &'a Function,
    pub convention: Convention,
    /// Whether a local keeps its object alive until the function returns.
    pub keeps_objects: bool,
    /// Gives any counter for the entry block, or for the head of a loop.
    pub counter: &'a mut dyn FnMut(Block) -> Option<&'static Counter>,
}

/// Gives the code and, if it has a loop, what a continuation must know of its frame.
pub fn compile(jit: &Jit, request: Request) -> (Vec<u8>, Option<Frame>) {
    let Request { function: original, convention, keeps_objects, counter } = request;
    let mut function = Cow::Borrowed(original);
    if function.has_vectors() {
        whet_opt::split_vectors(function.to_mut(), None);
    }
    let function = &*function;
    let lifetimes = Lifetimes::new(function, keeps_objects);
    let mut generator = Generator {
        asm: Assembler::new(function.blocks.len(), function.value_count() * BYTES_PER_INST),
        homes: Homes::new(function, &lifetimes),
        lifetimes: &lifetimes,
        linkage: calls::Linkage::new(convention),
        exits: FxHashMap::default(),
        detours: Vec::new(),
        trampoline: None,
        transfer: None,
        flags: None,
        looked_up: FxHashSet::default(),
        jit,
        function,
    };
    generator.function(counter);
    let frame = lifetimes.has_loops().then(|| {
        let mut frame = generator.homes.frame(&lifetimes);
        // A continuation is made from the function with its vectors, which has no scratch slot.
        frame.slots.truncate(original.slots.len());
        frame
    });
    (generator.asm.finish(), frame)
}

struct Generator<'a> {
    jit: &'a Jit,
    function: &'a Function,
    lifetimes: &'a Lifetimes,
    homes: Homes,
    /// Blocks and their labels have the same numbers.
    asm: Assembler,
    linkage: calls::Linkage,
    exits: FxHashMap<ExitKey, Label>,
    detours: Vec<(Label, Detour)>,
    /// Where the address of [`helpers`]' trampoline lies.
    trampoline: Option<Label>,
    /// The way into a continuation.
    transfer: Option<Label>,
    /// The latest result, which only the next instruction needs and only the flags hold.
    flags: Option<Condition>,
    /// The functions that lookups found, whose calls have been counted there.
    looked_up: FxHashSet<Value>,
}

/// An instruction, and what it needs to know of its surroundings.
#[derive(Clone, Copy)]
struct Context<'a> {
    inst: &'a Inst,
    position: Position,
    handler: Option<&'a Edge>,
    /// What the next instruction or the terminator tests.
    next_condition: Option<Value>,
    is_cold: bool,
}

impl<'a> Generator<'a> {
    fn function(&mut self, counter: &mut dyn FnMut(Block) -> Option<&'static Counter>) {
        let mut order: Vec<Block> = self.function.block_ids().collect();
        order[1..].sort_by_key(|&block| lifetimes::is_cold(&self.function[block]));
        let frame_size = self.enter();
        counter(Function::ENTRY).into_iter().for_each(|counter| self.count_call(counter));
        for (index, &block) in order.iter().enumerate() {
            self.asm.bind(Label(block.index()));
            if let Some(counter) = self.lifetimes.is_head(block).then(|| counter(block)).flatten() {
                self.count_turn(counter);
            }
            self.block(block, order.get(index + 1).copied());
        }
        self.detours();
        self.finish_helpers();
        self.asm.patch(frame_size, self.homes.size() as i32);
    }

    fn block(&mut self, block: Block, next: Option<Block>) {
        let BlockData { insts, terminator, cold, .. } = &self.function[block];
        for (index, inst) in insts.iter().enumerate() {
            let (next_condition, handler) = match (insts.get(index + 1).map(|next| &next.op), terminator) {
                (Some(Op::FailIf { condition, .. } | Op::Select { condition, .. }), _)
                | (None, Terminator::Branch { condition, .. }) => (Some(*condition), None),
                (None, Terminator::Guard { thrown, .. }) => (None, Some(thrown)),
                _ => (None, None),
            };
            let position = self.lifetimes.position(block, index);
            self.inst(Context { inst, position, handler, next_condition, is_cold: *cold });
        }
        self.terminator(terminator, next);
    }

    fn inst(&mut self, context: Context<'a>) {
        let inst = context.inst;
        let result = || inst.results.first().expect("the instruction has a result");
        match inst.op {
            Op::Unary { op, value } => self.unary(inst, op, value, result()),
            Op::Binary { op, left, right } => self.binary(inst, op, [left, right], result()),
            Op::Convert { op, value } => self.convert(inst, op, value, result()),
            Op::Compare { op, left, right } => {
                let condition = self.compare(op, left, right);
                self.define_condition(result(), condition, context.next_condition);
            }
            Op::Overflows { op, left, right } => {
                let condition = self.overflows(op, left, right);
                self.define_condition(result(), condition, context.next_condition);
            }
            Op::Select { condition, then, otherwise } => self.select(condition, then, otherwise, result()),
            Op::Fma { left, right, addend } => self.fma([left, right, addend], result()),
            Op::Vector { .. } => unreachable!("vectors have been split"),
            Op::Offset { base, offset } => self.offset(base, offset, result()),
            Op::Index { base, index, scale } => self.index(base, index, scale, result()),
            // On this processor every load acquires and every store releases.
            Op::Load { address, offset, .. } => self.load(address, offset, result()),
            Op::Store { address, offset, value, .. } => self.store(address, offset, value),
            Op::Copy { to, from, size } => self.copy(to, from, size),
            Op::Fill { to, byte, size } => self.fill(to, byte, size),
            Op::CompareExchange { address, expected, replacement } => {
                self.compare_exchange(address, expected, replacement, result())
            }
            Op::Atomic { .. } => self.apply_operator(inst, result()),
            Op::Fence => self.asm.fence(),
            Op::StackAlloc { size } => self.stack_alloc(size, result()),
            // The value has kept its home until here.
            Op::KeepAlive { .. } => {}
            Op::CheckNull { value } => {
                let operand = self.operand(RAX, value);
                self.asm.arithmetic_with(true, Arithmetic::Compare, operand, 0);
                self.leave_if(Condition::EQUAL, context);
            }
            Op::CheckBounds { index, length } => {
                let condition = self.compare(Comparison::UGe, index, length);
                self.leave_if(condition, context);
            }
            Op::FailIf { condition, .. } => {
                let condition = self.test(condition);
                self.leave_if(condition, context);
            }
            Op::New { descriptor, size } => self.new_object(descriptor, size, result(), context),
            Op::NewArray { descriptor, length, .. } => self.new_array(descriptor, length, result(), context),
            Op::WriteBarrier { address, size } => self.write_barrier(address, size),
            Op::Lookup { descriptor, query } => self.lookup(descriptor, query, result(), context),
            Op::Call { callee, ref arguments, convention } => self.call(callee, arguments, convention, context),
        }
    }

    fn address(&self, symbol: impl Into<Symbol>) -> usize {
        whet_loader::lock(&self.jit.linker).address(symbol.into())
    }

    #[inline]
    fn source(&self, value: Value) -> Source {
        self.homes.of(value).map_or_else(|| self.constant(value), Source::Place)
    }

    fn constant(&self, value: Value) -> Source {
        match self.function.as_constant(value).expect("a value that is used has a home") {
            Constant::ThreadState => PINNED.into(),
            Constant::Bits(bits) => Source::Number(bits),
            Constant::Address(symbol) => Source::Number(self.address(symbol) as i64),
            Constant::Slot(slot) => Source::InFrame(self.homes.offset(slot)),
        }
    }

    fn fetch(&mut self, register: Register, value: Value) {
        self.asm.copy(self.function.ty(value), register, self.source(value));
    }

    /// Where a value is: its home, or `scratch` if it has to be computed.
    fn operand(&mut self, scratch: Register, value: Value) -> Operand {
        match self.source(value) {
            Source::Place(place) => place,
            constant => {
                self.asm.copy(self.function.ty(value), scratch, constant);
                scratch.into()
            }
        }
    }

    fn register(&mut self, scratch: Register, value: Value) -> Register {
        match self.operand(scratch, value) {
            Operand::Register(register) => register,
            memory => {
                self.asm.copy(self.function.ty(value), scratch, memory);
                scratch
            }
        }
    }

    fn scratch(&self, value: Value) -> Register {
        if self.function.ty(value).is_float() { xmm(0) } else { RAX }
    }

    /// Where to compute a result. It may be where an operand is.
    fn target(&self, result: Value) -> Register {
        if let Some(Operand::Register(register)) = self.homes.of(result) { register } else { self.scratch(result) }
    }

    fn define(&mut self, result: Value, source: impl Into<Source>) {
        if let Some(home) = self.homes.of(result) {
            self.asm.copy(self.function.ty(result), home, source);
        }
    }
}
