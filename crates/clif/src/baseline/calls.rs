//! Calls, and the entry and exits of a function, in the conventions that Cranelift calls `tail` and `system_v`.
//!
//! They pass arguments alike. But a managed callee pops those on the stack, and has more registers for results.

use whet_ir::{Convention, Results, Type, Value};
use whet_loader::side_stack;

use super::assembler::*;
use super::{Generator, PINNED};

const ARGUMENTS: [Register; 6] = [RDI, RSI, RDX, RCX, R8, R9];
const XMM_COUNT: u8 = 8;
const STACK_ALIGN: i32 = 16;
const PAGE: i32 = 4096;
/// From the frame pointer: past the saved one and the return address.
const STACK_ARGUMENTS: i32 = 16;

#[derive(Clone, Copy)]
enum Carrier {
    Integer(Register),
    Float(Register),
    Stack(i32),
}

/// Hands out the carriers of a call's arguments or results, in order.
struct Carriers {
    integers: std::slice::Iter<'static, Register>,
    floats: std::ops::Range<u8>,
    stack: i32,
}

impl Carriers {
    fn arguments() -> Carriers {
        Carriers { integers: ARGUMENTS.iter(), floats: 0..XMM_COUNT, stack: 0 }
    }

    fn results(convention: Convention) -> Carriers {
        let integers: &[Register] =
            if convention == Convention::C { &[RAX, RDX] } else { &[RAX, RCX, RDX, RSI, RDI, R8, R9, R10] };
        Carriers { integers: integers.iter(), ..Carriers::arguments() }
    }

    fn next(&mut self, ty: Type) -> Carrier {
        let register = match ty.is_float() {
            true => self.floats.next().map(|number| Carrier::Float(Register(number))),
            false => self.integers.next().copied().map(Carrier::Integer),
        };
        register.unwrap_or_else(|| {
            self.stack += 8;
            Carrier::Stack(self.stack - 8)
        })
    }

    fn stack_bytes(&self) -> i32 {
        (self.stack + STACK_ALIGN - 1) / STACK_ALIGN * STACK_ALIGN
    }
}

impl Generator<'_, '_> {
    /// Gives the position after the frame's size, which is patched in at the end.
    pub(super) fn enter(&mut self) -> usize {
        let (probe, done) = (self.asm.label(), self.asm.label());
        self.asm.unary(false, PUSH, RBP);
        self.asm.op(MOV, RBP, RSP);
        self.asm.op(LEA, R11, Operand::Memory(RBP, 0));
        let size = self.asm.position();
        // A big frame touches each of its pages in turn, so that it cannot step over the guard page.
        self.asm.bind(probe);
        self.asm.op(LEA, RAX, Operand::Memory(RSP, -PAGE));
        self.asm.op(CMP, RAX, R11);
        self.asm.jump_if(Condition::Below, done);
        self.asm.op(MOV, RSP, RAX);
        self.asm.op(TEST, RAX, Operand::Memory(RSP, 0));
        self.asm.jump(probe);
        self.asm.bind(done);
        self.asm.op(MOV, RSP, R11);

        let mut carriers = Carriers::arguments();
        for &param in self.function.params() {
            self.receive(param, carriers.next(self.function.ty(param)));
        }
        if self.convention == Convention::Managed {
            self.popped_bytes = carriers.stack_bytes() as u16;
        } else {
            let saved = self.homes.reserve_word();
            self.callers_pin = Some(saved);
            self.asm.store(Type::Ptr, saved, PINNED);
            self.call_address(whet_loader::current_thread as *const () as usize);
            self.asm.op(MOV, PINNED, RAX);
        }
        if self.function.insts().any(|inst| matches!(inst.op, whet_ir::Op::StackAlloc { .. })) {
            let mark = self.homes.reserve_word();
            self.side_stack_mark = Some(mark);
            self.call_address(side_stack::mark as *const () as usize);
            self.asm.store(Type::Ptr, mark, RAX);
        }
        size
    }

    pub(super) fn leave(&mut self, results: &[Value]) {
        self.release_side_stack();
        let mut carriers = Carriers::results(self.convention);
        results.iter().for_each(|&value| self.send(value, carriers.next(self.function.ty(value))));
        self.return_to_caller();
    }

    fn release_side_stack(&mut self) {
        if let Some(mark) = self.side_stack_mark {
            self.asm.op(MOV, RDI, mark);
            self.call_address(side_stack::release as *const () as usize);
        }
    }

    fn return_to_caller(&mut self) {
        if let Some(saved) = self.callers_pin {
            self.asm.op(MOV, PINNED, saved);
        }
        self.asm.leave(self.popped_bytes);
    }

    /// Calls the continuation in `r11`, and returns what it does.
    pub(super) fn transfer(&mut self) {
        self.asm.op(MOV, RDI, RBP);
        self.asm.unary(false, CALL, R11);
        let types = &self.function.signature.results;
        let (mut from, mut to) = (Carriers::results(Convention::Managed), Carriers::results(self.convention));
        let saved: Vec<Operand> = types.iter().map(|&ty| self.save(ty, from.next(ty))).collect();
        self.release_side_stack();
        types.iter().zip(saved).for_each(|(&ty, home)| self.put(home, to.next(ty)));
        self.return_to_caller();
    }

    pub(super) fn call(&mut self, callee: Value, arguments: &[Value], convention: Convention, results: Results) {
        let mut measured = Carriers::arguments();
        arguments.iter().for_each(|&value| _ = measured.next(self.function.ty(value)));
        let stack_bytes = measured.stack_bytes();
        if stack_bytes > 0 {
            self.asm.op(LEA, RSP, Operand::Memory(RSP, -stack_bytes));
        }
        let mut carriers = Carriers::arguments();
        arguments.iter().for_each(|&value| self.send(value, carriers.next(self.function.ty(value))));
        self.fetch(R11, callee);
        self.asm.unary(false, CALL, R11);
        if stack_bytes > 0 && convention == Convention::C {
            self.asm.op(LEA, RSP, Operand::Memory(RSP, stack_bytes));
        }
        let mut carriers = Carriers::results(convention);
        results.iter().for_each(|value| self.receive(value, carriers.next(self.function.ty(value))));
    }

    /// Calls a C function of words: first `numbers`, then `values`.
    pub(super) fn call_host(&mut self, address: usize, numbers: &[i64], values: &[Value]) {
        numbers.iter().zip(ARGUMENTS).for_each(|(&number, register)| self.asm.constant(register, number));
        values.iter().zip(&ARGUMENTS[numbers.len()..]).for_each(|(&value, &register)| self.fetch(register, value));
        self.call_address(address);
    }

    pub(super) fn call_address(&mut self, address: usize) {
        self.asm.constant(R11, address as i64);
        self.asm.unary(false, CALL, R11);
    }

    fn send(&mut self, value: Value, carrier: Carrier) {
        let source = self.operand(R11, value);
        self.put(source, carrier);
    }

    fn put(&mut self, source: Operand, carrier: Carrier) {
        match carrier {
            Carrier::Integer(register) => self.asm.op(MOV, register, source),
            Carrier::Float(xmm) => self.asm.move_to_xmm(xmm, source),
            Carrier::Stack(offset) => {
                self.asm.op(MOV, R11, source);
                self.asm.store(Type::I64, Operand::Memory(RSP, offset), R11);
            }
        }
    }

    fn receive(&mut self, value: Value, carrier: Carrier) {
        self.take(self.function.ty(value), carrier);
        self.define(value, R11);
    }

    fn save(&mut self, ty: Type, carrier: Carrier) -> Operand {
        let home = self.homes.reserve_word();
        self.take(ty, carrier);
        self.asm.store(Type::I64, home, R11);
        home
    }

    /// Moves a scalar to `r11`. Other code leaves the high bits of a narrow one undefined.
    fn take(&mut self, ty: Type, carrier: Carrier) {
        match carrier {
            Carrier::Integer(register) => self.asm.load(ty, R11, register),
            Carrier::Float(xmm) => self.asm.move_from_xmm(R11, xmm),
            Carrier::Stack(offset) => self.asm.load(ty, R11, Operand::Memory(RBP, STACK_ARGUMENTS + offset)),
        }
    }
}
