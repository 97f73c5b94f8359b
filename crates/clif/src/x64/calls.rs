//! Calls, and the entry and exits of a function, in the conventions that Cranelift calls `tail` and `system_v`.
//!
//! They pass arguments and preserve registers alike. But a managed callee pops the arguments on the stack, and has more
//! registers for results.

use smallvec::SmallVec;
use whet_abi::{ThreadState, WORD};
use whet_ir::{Convention, Op, Type, Value};
use whet_loader::side_stack;
use whet_opt::{CallSite, dispatch};

use super::assembler::*;
use super::helpers::Helper;
use super::moves::{Move, Moves};
use super::{Context, Generator, PINNED};

const ARGUMENTS: [Register; 6] = [RDI, RSI, RDX, RCX, R8, R9];
const XMM_COUNT: u8 = 8;
/// It carries no argument.
const CALLEE: Register = R10;
const STACK_ALIGN: i32 = 16;
const PAGE: i32 = 4096;
/// From the frame pointer: past the saved one and the return address.
const STACK_ARGUMENTS: i32 = 16;

/// Hands out the places of a call's arguments or results, in order.
struct Carriers {
    integers: std::slice::Iter<'static, Register>,
    floats: std::ops::Range<u8>,
    /// Where the words on the stack start, and their bytes so far.
    stack: (Register, i32),
    stack_bytes: i32,
}

impl Carriers {
    fn arguments(stack: (Register, i32)) -> Carriers {
        Carriers { integers: ARGUMENTS.iter(), floats: 0..XMM_COUNT, stack, stack_bytes: 0 }
    }

    fn results(convention: Convention) -> Carriers {
        let integers: &[Register] =
            if convention == Convention::C { &[RAX, RDX] } else { &[RAX, RCX, RDX, RSI, RDI, R8, R9, R10] };
        Carriers { integers: integers.iter(), ..Carriers::arguments((RSP, 0)) }
    }

    fn next(&mut self, ty: Type) -> Operand {
        let register = if ty.is_float() { self.floats.next().map(xmm) } else { self.integers.next().copied() };
        register.map(Operand::Register).unwrap_or_else(|| {
            self.stack_bytes += WORD as i32;
            Operand::Memory(self.stack.0, self.stack.1 + self.stack_bytes - WORD as i32)
        })
    }

    fn aligned_stack_bytes(&self) -> i32 {
        (self.stack_bytes + STACK_ALIGN - 1) / STACK_ALIGN * STACK_ALIGN
    }
}

/// What a function must undo when it returns.
pub struct Linkage {
    convention: Convention,
    popped_bytes: u16,
    /// The caller's registers, and where they are kept.
    borrowed: SmallVec<[(Register, Operand); 5]>,
    side_stack_mark: Option<Operand>,
}

impl Linkage {
    pub fn new(convention: Convention) -> Linkage {
        Linkage { convention, popped_bytes: 0, borrowed: SmallVec::new(), side_stack_mark: None }
    }
}

impl Generator<'_> {
    /// Gives the position after the frame's size, which is patched in at the end.
    pub(super) fn enter(&mut self) -> usize {
        self.asm.unary(false, PUSH, RBP);
        self.asm.copy(Type::Ptr, RBP, RSP);
        // The frame will grow by far less than half a page.
        if self.homes.size() as i32 > PAGE / 2 {
            self.probe(self.homes.size() as i32 + PAGE / 2);
        }
        self.asm.arithmetic_with(true, Arithmetic::Sub, RSP, i32::MAX);
        let size = self.asm.position();

        let is_called_by_c = self.linkage.convention == Convention::C;
        for register in self.homes.borrowed().chain(is_called_by_c.then_some(PINNED)) {
            let word = self.homes.reserve_word();
            self.linkage.borrowed.push((register, word));
            self.asm.copy(Type::I64, word, register);
        }
        let mut carriers = Carriers::arguments((RBP, STACK_ARGUMENTS));
        let moves = self.arrivals(self.function.params().iter().copied(), &mut carriers);
        self.asm.shuffle(moves);
        if is_called_by_c {
            self.call_helper(Helper::at(whet_loader::current_thread as *const () as usize));
            self.asm.copy(Type::Ptr, PINNED, RAX);
        } else {
            self.linkage.popped_bytes = carriers.aligned_stack_bytes() as u16;
        }
        if self.function.insts().any(|inst| matches!(inst.op, Op::StackAlloc { .. })) {
            let mark = *self.linkage.side_stack_mark.insert(self.homes.reserve_word());
            self.call_helper(Helper::at(side_stack::mark as *const () as usize));
            self.asm.copy(Type::Ptr, mark, RAX);
        }
        size
    }

    /// Touches each page of a big frame in turn, so that it cannot step over the guard page.
    fn probe(&mut self, bytes: i32) {
        let again = self.asm.label();
        self.asm.op(true, LEA, R11, Operand::Memory(RBP, PAGE - bytes));
        self.asm.bind(again);
        self.asm.arithmetic_with(true, Arithmetic::Sub, RSP, PAGE);
        self.asm.op(true, TEST, RAX, Operand::Memory(RSP, 0));
        self.asm.arithmetic(true, Arithmetic::Compare, RSP, R11);
        self.asm.jump_if(Condition::ABOVE, again);
        self.asm.copy(Type::Ptr, RSP, RBP);
    }

    pub(super) fn leave(&mut self, results: &[Value]) {
        self.release_side_stack();
        let moves = self.departures(results, &mut Carriers::results(self.linkage.convention));
        self.asm.shuffle(moves);
        self.return_to_caller();
    }

    fn release_side_stack(&mut self) {
        if let Some(mark) = self.linkage.side_stack_mark {
            self.call_helper(Helper::at(side_stack::release as *const () as usize).with((Type::Ptr, mark.into())));
        }
    }

    fn return_to_caller(&mut self) {
        self.linkage.borrowed.iter().for_each(|&(register, word)| self.asm.copy(Type::I64, register, word));
        self.asm.leave(self.linkage.popped_bytes);
    }

    /// Calls the continuation in `rax`, and returns what it does.
    pub(super) fn transfer(&mut self) {
        self.homes.used.for_each(|register| self.asm.copy(Type::I64, self.homes.spare(register), register));
        // The continuation would save these, and so keep their objects alive.
        self.homes.borrowed().for_each(|register| self.asm.constant(register, 0));
        self.asm.copy(Type::Ptr, RDI, RBP);
        self.asm.unary(false, CALL, RAX);
        let results: Vec<_> =
            self.function.signature.results.iter().map(|&ty| (ty, self.homes.reserve_word())).collect();
        let (mut from, mut to) = (Carriers::results(Convention::Managed), Carriers::results(self.linkage.convention));
        results.iter().for_each(|&(ty, word)| self.asm.copy(ty, word, from.next(ty)));
        self.release_side_stack();
        results.iter().for_each(|&(ty, word)| self.asm.copy(ty, to.next(ty), word));
        self.return_to_caller();
    }

    pub(super) fn call(&mut self, callee: Value, arguments: &[Value], convention: Convention, context: Context) {
        let (inst, is_managed) = (context.inst, convention == Convention::Managed);
        if dispatch::indirect_call(self.function, inst).is_some() && !self.looked_up.contains(&callee) {
            let signature = self.function.call_signature(arguments, inst.results);
            self.tally(CallSite::Pointer(inst.span, signature), callee, context);
        }
        let mut afterwards = self.arrivals(inst.results.iter(), &mut Carriers::results(convention));
        for register in self.homes.across_call(context.position) {
            // A variable that takes a result needs no saving.
            if afterwards.iter().all(|each| each.to != register.into()) {
                let spare = self.homes.spare(register);
                self.asm.copy(Type::I64, spare, register);
                afterwards.push(Move { ty: Type::I64, to: register.into(), from: spare.into() });
            }
        }

        let mut carriers = Carriers::arguments((RSP, 0));
        let mut moves = self.departures(arguments, &mut carriers);
        let stack_bytes = carriers.aligned_stack_bytes();
        if stack_bytes > 0 {
            self.asm.arithmetic_with(true, Arithmetic::Sub, RSP, stack_bytes);
        }
        if let Some(func) = self.function.as_func(callee).filter(|_| is_managed) {
            self.asm.shuffle(moves);
            whet_loader::lock(&self.jit.linker).stubs.entrance(func).pass_through(&mut self.asm, CALL);
        } else {
            moves.push(Move { ty: Type::Ptr, to: CALLEE.into(), from: self.source(callee) });
            self.asm.shuffle(moves);
            self.asm.unary(false, CALL, CALLEE);
        }
        if stack_bytes > 0 && !is_managed {
            self.asm.arithmetic_with(true, Arithmetic::Add, RSP, stack_bytes);
        }

        self.asm.shuffle(afterwards);
        if is_managed {
            let pending = Operand::Memory(PINNED, ThreadState::PENDING_EXCEPTION as i32);
            self.asm.arithmetic_with(true, Arithmetic::Compare, pending, 0);
            self.leave_if(!Condition::EQUAL, context);
        }
    }

    fn departures(&self, values: &[Value], carriers: &mut Carriers) -> Moves {
        let depart = |&value: &Value| {
            let ty = self.function.ty(value);
            Move { ty, to: carriers.next(ty), from: self.source(value) }
        };
        values.iter().map(depart).collect()
    }

    fn arrivals(&self, values: impl Iterator<Item = Value>, carriers: &mut Carriers) -> Moves {
        let arrive = |value: Value| {
            let ty = self.function.ty(value);
            let from = carriers.next(ty).into();
            Some(Move { ty, to: self.homes.of(value)?, from })
        };
        values.filter_map(arrive).collect()
    }
}
