//! Makes the abstract instructions plain for back ends.
//!
//! Afterwards there are no checks, allocations, barriers or guards, and no call leaves the function by itself: each
//! that may throw is followed by a test of the pending exception, and `unwind` is a return with undefined results.

use whet_abi::{Cursor, ThreadState, WORD, barrier, object};
use whet_ir::*;

use crate::diverge::is_dead_end;
use crate::edit;
use crate::exits::Exits;
use crate::frame::known_size;

/// One that gives null when the heap is full, and one that ends the process. A path here that did so would not return,
/// and LLVM would then no longer let a function's early exits skip its prologue.
type Allocators = [RuntimeSymbol; 2];
const OF_CELLS: Allocators = [RuntimeSymbol::Allocate, RuntimeSymbol::AllocateOrAbort];
const OF_ARRAYS: Allocators = [RuntimeSymbol::AllocateArray, RuntimeSymbol::AllocateArrayOrAbort];

/// What may leave the function by throwing, besides checks.
#[derive(Clone, Copy)]
pub struct Leaving {
    /// False, if each call that needs a test has one already.
    pub calls: bool,
    /// False, if no handler waits outside. An unguarded allocation that fails then ends the process.
    pub allocations: bool,
}

impl Leaving {
    pub const ALL: Leaving = Leaving { calls: true, allocations: true };
}

pub fn expand(function: &mut Function, program: &dyn Program, leaving: Leaving) {
    let dead_ends: Vec<bool> = function.blocks.iter().map(is_dead_end).collect();
    let builder = FunctionBuilder::resume(std::mem::replace(function, Function::new(Signature::default())));
    let mut expander = Expander { builder, program, leaving, exits: Exits::default(), cold: false };
    for index in 0..dead_ends.len() {
        expander.block(Block::new(index), &dead_ends);
    }
    *function = expander.builder.finish();
    edit::sort_blocks(function);
    debug_assert_eq!(verify(function), Ok(()), "after the pass `expand`");
}

struct Expander<'a> {
    builder: FunctionBuilder,
    program: &'a dyn Program,
    leaving: Leaving,
    exits: Exits,
    cold: bool,
}

impl Expander<'_> {
    fn block(&mut self, block: Block, dead_ends: &[bool]) {
        let data = &mut self.builder.function[block];
        self.cold = data.cold;
        let mut insts = std::mem::take(&mut data.insts);
        let (terminator, handler) = match std::mem::take(&mut data.terminator) {
            Terminator::Guard { normal, thrown } if dead_ends[normal.block.index()] => {
                (Terminator::Unreachable, Some(thrown))
            }
            Terminator::Guard { normal, thrown } => (Terminator::Jump(normal), Some(thrown)),
            other => (other, None),
        };
        let last = insts.pop();
        self.builder.switch_to(block);
        insts.into_iter().for_each(|inst| self.inst(inst, None));
        match (last, &terminator) {
            // No test is needed where both outcomes leave in the same way, or where only one is possible.
            (Some(call), Terminator::Return(_) | Terminator::Unwind)
                if self.is_throwing_call(&call.op) && call.site.is_none() =>
            {
                self.keep(call)
            }
            (Some(call), Terminator::Unreachable) if self.is_throwing_call(&call.op) => {
                let is_plain = call.site.is_none() && handler.is_none();
                self.keep(call);
                let onward = if is_plain { Terminator::Unwind } else { Terminator::Jump(self.exit(None, handler)) };
                self.builder.terminate(onward);
            }
            (Some(inst), _) => self.inst(inst, handler),
            (None, _) => {}
        }
        self.builder.terminate(terminator);
    }

    fn inst(&mut self, inst: Inst, handler: Option<Edge>) {
        (self.builder.span, self.builder.site) = (inst.span, inst.site);
        let failed = match inst.op {
            Op::CheckNull { value } => self.builder.is_zero(value),
            Op::CheckBounds { index, length } => self.builder.compare(Comparison::UGe, index, length),
            Op::FailIf { condition, .. } => condition,
            Op::Call { .. } if self.is_throwing_call(&inst.op) => {
                self.keep(inst);
                let thread = self.builder.thread_state();
                let pending =
                    self.builder.load(Type::Ptr, thread, ThreadState::PENDING_EXCEPTION as i32, Alias::ThreadState);
                let threw = self.builder.is_nonzero(pending);
                return self.leave_if(threw, None, handler);
            }
            Op::New { .. } | Op::NewArray { .. } => return self.allocation(&inst, handler),
            Op::WriteBarrier { address, size } => return self.write_barrier(address, size),
            _ => return self.keep(inst),
        };
        self.leave_if(failed, inst.op.fault(), handler);
    }

    fn keep(&mut self, inst: Inst) {
        (self.builder.span, self.builder.site) = (inst.span, inst.site);
        self.builder.define(inst.op, inst.results);
    }

    fn is_throwing_call(&self, op: &Op) -> bool {
        self.leaving.calls && matches!(op, Op::Call { convention: Convention::Managed, .. })
    }

    fn new_block(&mut self) -> Block {
        if self.cold { self.builder.cold_block() } else { self.builder.block() }
    }

    fn leave_if(&mut self, condition: Value, fault: Option<Fault>, handler: Option<Edge>) {
        let (exit, next, here) = (self.exit(fault, handler), self.builder.block(), self.builder.current());
        self.builder.function[next].cold = self.builder.function[here].cold;
        self.builder.branch(condition, exit, next);
        self.builder.switch_to(next);
    }

    /// The way out for the latest instruction.
    fn exit(&mut self, fault: Option<Fault>, handler: Option<Edge>) -> Edge {
        self.exits.edge(&mut self.builder.function, self.program, (fault, self.builder.site), handler)
    }

    fn allocation(&mut self, inst: &Inst, handler: Option<Edge>) {
        let object = inst.results.first().expect("an allocation has a result");
        let (thread, size) = (self.builder.thread_state(), known_size(&self.builder.function, self.program, &inst.op));
        // A branch in a prologue would have a debugger stop before the closure of the parameters is made.
        let is_hot = !self.cold && self.program.debug_info().is_none();
        let may_bump = is_hot && size.is_none_or(|size| size <= object::MAX_INLINE_SIZE);
        match inst.op {
            _ if may_bump && let Some(size) = size => {
                let size = self.builder.i64(object::cell_size(size).into());
                self.bump(object, size, handler);
            }
            Op::NewArray { descriptor, length, .. } => match self.builder.function.as_symbol(descriptor) {
                Some(Symbol::Descriptor(descriptor)) if may_bump => {
                    let size = self.array_size(descriptor, length);
                    self.bump(object, size, handler);
                }
                _ => return self.allocate(object, OF_ARRAYS, &[thread, descriptor, length], handler),
            },
            Op::New { size, .. } => {
                let size = self.cell_size(size);
                self.allocate(object, OF_CELLS, &[thread, size], handler);
            }
            _ => unreachable!("the instruction allocates"),
        }
        if let Op::New { descriptor, .. } | Op::NewArray { descriptor, .. } = inst.op {
            self.builder.store(object, object::HEADER as i32, descriptor, Alias::Immutable);
        }
        if let Op::NewArray { length, .. } = inst.op {
            self.builder.store(object, object::LENGTH as i32, length, Alias::Immutable);
        }
    }

    /// Has the runtime allocate `object`. Only this way can fail, so the bump of a cursor needs no test.
    fn allocate(&mut self, object: Value, symbols: Allocators, arguments: &[Value], handler: Option<Edge>) {
        let [giving_null, aborting] = symbols;
        if handler.is_none() && !self.leaving.allocations {
            return self.call(aborting, arguments, Results::one(object));
        }
        self.call(giving_null, arguments, Results::one(object));
        let failed = self.builder.is_zero(object);
        self.leave_if(failed, Some(Fault::OutOfMemory), handler);
    }

    fn cell_size(&mut self, size: Value) -> Value {
        let builder = &mut self.builder;
        if let Some(size) = builder.function.as_bits(size).and_then(|size| u32::try_from(size).ok()) {
            return builder.i64(object::cell_size(size).into());
        }
        let padded = builder.binary_with(BinaryOp::Add, size, i64::from(WORD) - 1);
        let rounded = builder.binary_with(BinaryOp::And, padded, -i64::from(WORD));
        let least = builder.i64(object::MIN_SIZE.into());
        let is_small = builder.compare(Comparison::ULt, rounded, least);
        builder.select(is_small, least, rounded)
    }

    /// The size of the cell. No array or string, even an empty one, rounds to less than the smallest.
    fn array_size(&mut self, descriptor: DescId, length: Value) -> Value {
        let (Descriptor { base_size, element_size, .. }, builder) =
            (self.program.descriptor(descriptor), &mut self.builder);
        let length = builder.resize(length, Type::I64, false);
        let elements = builder.binary_with(BinaryOp::Mul, length, element_size.into());
        let padded = builder.binary_with(BinaryOp::Add, elements, (base_size + WORD - 1).into());
        builder.binary_with(BinaryOp::And, padded, -i64::from(WORD))
    }

    /// Defines `object` as the next cell of its size, as [`Cursor`] describes. A constant size has a cursor.
    fn bump(&mut self, object: Value, size: Value, handler: Option<Edge>) {
        let (fast, slow, done) = (self.new_block(), self.builder.cold_block(), self.new_block());
        let (thread, constant) = (self.builder.thread_state(), self.builder.function.as_bits(size));
        let (base, cursor) = match constant.and_then(|size| ThreadState::cursor(size as u32)) {
            Some(cursor) => (thread, cursor),
            None => {
                let (small, most) = (self.new_block(), self.builder.i64(object::MAX_INLINE_SIZE.into()));
                let is_large = self.builder.compare(Comparison::UGt, size, most);
                self.builder.branch(is_large, slow, small);
                self.builder.switch_to(small);
                (self.builder.index(thread, size, Cursor::SIZE / WORD), ThreadState::CURSORS)
            }
        };
        let [next, limit] = [Cursor::NEXT, Cursor::LIMIT].map(|field| (cursor + field) as i32);
        let builder = &mut self.builder;
        let cell = builder.load(Type::Ptr, base, next, Alias::ThreadState);
        let end = match constant {
            Some(size) => builder.offset(cell, size as i32),
            None => builder.index(cell, size, 1),
        };
        let limit = builder.load(Type::Ptr, base, limit, Alias::ThreadState);
        let is_full = builder.compare(Comparison::UGt, end, limit);
        builder.branch(is_full, slow, fast);

        builder.switch_to(fast);
        builder.store(base, next, end, Alias::ThreadState);
        builder.jump(Edge::new(done, &[cell]));

        builder.switch_to(slow);
        let refilled = builder.function.add_value(Type::Ptr);
        self.allocate(refilled, OF_CELLS, &[thread, size], handler);
        self.builder.jump(Edge::new(done, &[refilled]));

        self.builder.function[done].params.push(object);
        self.builder.switch_to(done);
    }

    fn write_barrier(&mut self, address: Value, size: Value) {
        let word = i64::from(WORD);
        match self.builder.function.as_bits(size) {
            Some(size) if size <= word => self.mark_card(address),
            Some(size) if size <= 1 << barrier::CARD_SHIFT => {
                self.mark_card(address);
                let last = self.builder.offset(address, (size - word) as i32);
                self.mark_card(last);
            }
            _ => self.call(RuntimeSymbol::WriteBarrierRange, &[address, size], Results::NONE),
        }
    }

    fn mark_card(&mut self, address: Value) {
        const { assert!(barrier::CARD_COUNT << barrier::CARD_SHIFT == 1 << 32) };
        let builder = &mut self.builder;
        let low = builder.resize(address, Type::I32, false);
        let card = builder.binary_with(BinaryOp::UShr, low, barrier::CARD_SHIFT.into());
        let (cards, card) = (builder.address(RuntimeSymbol::Cards), builder.resize(card, Type::I64, false));
        let (entry, dirty) = (builder.index(cards, card, 1), builder.int(Type::I8, barrier::DIRTY.into()));
        // Like the thread's state, the table is out of the program's reach.
        builder.store(entry, 0, dirty, Alias::ThreadState);
    }

    fn call(&mut self, symbol: RuntimeSymbol, arguments: &[Value], results: Results) {
        let callee = self.builder.address(symbol);
        self.builder.define(Op::Call { callee, arguments: arguments.into(), convention: Convention::C }, results);
    }
}
