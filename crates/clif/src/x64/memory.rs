//! The instructions that reach memory: addresses, accesses, allocation, the write barrier and lookups.

use smallvec::SmallVec;
use whet_abi::{Cursor, ThreadState, WORD, barrier, object};
use whet_ir::*;
use whet_loader::{answers, side_stack};
use whet_opt::CallSite;

use super::assembler::*;
use super::control::Detour;
use super::helpers::Helper;
use super::moves::Source;
use super::{Context, Generator, PINNED};
use crate::jit::Jit;
use crate::profile::Tally;

/// A copy reads all its pieces before it writes any, each into a register that holds no value.
const MAX_COPIED_PIECES: usize = 8;
const MAX_FILLED_PIECES: usize = 16;

impl Generator<'_> {
    /// The memory at `address + offset`. It may use `rcx`.
    fn memory(&mut self, address: Value, offset: i32) -> Operand {
        match self.function.as_constant(address) {
            Some(Constant::Slot(slot)) => Operand::Memory(RBP, self.homes.offset(slot) + offset),
            _ => Operand::Memory(self.register(RCX, address), offset),
        }
    }

    /// The home of the variable that has this address, if one has.
    fn variable(&self, address: Value) -> Option<Operand> {
        self.function.as_constant(address).and(self.homes.of(address))
    }

    pub(super) fn offset(&mut self, base: Value, offset: i32, result: Value) {
        let (address, target) = (self.memory(base, offset), self.target(result));
        self.asm.op(true, LEA, target, address);
        self.define(result, target);
    }

    pub(super) fn index(&mut self, base: Value, index: Value, scale: u32, result: Value) {
        let (base, target) = (self.register(RCX, base), self.target(result));
        if matches!(scale, 1 | 2 | 4 | 8) {
            let index = self.register(RDX, index);
            self.asm.scaled_sum(target, base, index, scale);
        } else {
            let index = self.operand(RDX, index);
            self.asm.multiply_with(true, RDX, index, scale as i32);
            self.asm.scaled_sum(target, base, RDX, 1);
        }
        self.define(result, target);
    }

    pub(super) fn load(&mut self, address: Value, offset: i32, result: Value) {
        if let Some(variable) = self.variable(address) {
            return self.define(result, variable);
        }
        let (memory, target) = (self.memory(address, offset), self.target(result));
        self.asm.load(self.function.ty(result), target, memory);
        self.define(result, target);
    }

    pub(super) fn store(&mut self, address: Value, offset: i32, value: Value) {
        if let Some(variable) = self.variable(address) {
            return self.asm.copy(self.function.ty(value), variable, self.source(value));
        }
        let memory = self.memory(address, offset);
        self.write(memory, value);
    }

    /// It may use `rdx`.
    fn write(&mut self, memory: Operand, value: Value) {
        let ty = self.function.ty(value);
        match self.function.as_bits(value).and_then(|bits| bits.try_into().ok()) {
            Some(number) => self.asm.store_number(ty, memory, number),
            None => {
                let register = self.register(RDX, value);
                self.asm.store(ty, memory, register);
            }
        }
    }

    /// The offsets and types of the pieces of a constant size. None overlaps another, which would stall a later load.
    fn pieces(&self, size: Value, most: usize) -> Option<SmallVec<[(i32, Type); MAX_COPIED_PIECES]>> {
        let size = i32::try_from(self.function.as_bits(size)?).ok().filter(|size| size % 4 == 0)?;
        let offsets = (0..size).step_by(WORD as usize);
        let piece = |offset| (offset, if size - offset < WORD as i32 { Type::I32 } else { Type::I64 });
        (offsets.len() <= most).then(|| offsets.map(piece).collect())
    }

    pub(super) fn copy(&mut self, to: Value, from: Value, size: Value) {
        let Some(pieces) = self.pieces(size, MAX_COPIED_PIECES) else {
            return self.call_with_values(libc::memmove as *const () as usize, &[to, from, size]);
        };
        let from = self.memory(from, 0);
        (0..).zip(&pieces).for_each(|(number, &(offset, ty))| self.asm.load(ty, xmm(number), beyond(from, offset)));
        let to = self.memory(to, 0);
        (0..).zip(pieces).for_each(|(number, (offset, ty))| self.asm.store(ty, beyond(to, offset), xmm(number)));
    }

    pub(super) fn fill(&mut self, to: Value, byte: Value, size: Value) {
        let Some(pieces) = self.pieces(size, MAX_FILLED_PIECES).filter(|_| self.function.as_bits(byte) == Some(0))
        else {
            return self.call_with_values(libc::memset as *const () as usize, &[to, byte, size]);
        };
        let to = self.memory(to, 0);
        pieces.into_iter().for_each(|(offset, ty)| self.asm.store_number(ty, beyond(to, offset), 0));
    }

    fn call_with_values(&mut self, address: usize, values: &[Value]) {
        self.call_helper(values.iter().fold(Helper::at(address), |helper, &value| helper.with(self.argument(value))));
    }

    pub(super) fn compare_exchange(&mut self, address: Value, expected: Value, replacement: Value, result: Value) {
        let (memory, replacement) = (self.memory(address, 0), self.register(RDX, replacement));
        self.fetch(RAX, expected);
        self.asm.compare_exchange(self.function.ty(result), memory, replacement);
        self.define(result, RAX);
    }

    pub(super) fn stack_alloc(&mut self, size: Value, result: Value) {
        self.call_with_values(side_stack::allocate as *const () as usize, &[size]);
        self.define(result, RAX);
    }

    fn allocator(&self, address: usize) -> Helper {
        Helper::at(address).with((Type::Ptr, PINNED.into()))
    }

    pub(super) fn new_object(&mut self, descriptor: Value, size: Value, result: Value, context: Context) {
        let runtime = self.address(RuntimeSymbol::Allocate);
        let cell_size = self.function.as_bits(size).map(|size| object::cell_size(size as u32));
        if let Some((size, cursor)) = cell_size.and_then(|size| Some((size, ThreadState::cursor(size)?))) {
            let [next, limit] = [Cursor::NEXT, Cursor::LIMIT].map(|at| Operand::Memory(PINNED, (cursor + at) as i32));
            let done = self.asm.label();
            let refill = self.detour(Detour::Helper(self.allocator(runtime).number(size.into()), done));
            self.asm.load(Type::Ptr, RAX, next);
            self.asm.op(true, LEA, RCX, Operand::Memory(RAX, size as i32));
            self.asm.arithmetic(true, Arithmetic::Compare, RCX, limit);
            self.asm.jump_if(Condition::ABOVE, refill);
            self.asm.store(Type::Ptr, next, RCX);
            self.asm.bind(done);
        } else {
            let helper = self.allocator(allocate_cell as *const () as usize);
            self.call_helper(helper.with(self.argument(size)).number(runtime as i64));
        }
        self.leave_if_null(context);
        self.write(Operand::Memory(RAX, object::HEADER as i32), descriptor);
        self.define(result, RAX);
    }

    pub(super) fn new_array(&mut self, descriptor: Value, length: Value, result: Value, context: Context) {
        let helper = self.allocator(self.address(RuntimeSymbol::AllocateArray));
        self.call_helper(helper.with(self.argument(descriptor)).with(self.argument(length)));
        self.leave_if_null(context);
        self.define(result, RAX);
    }

    /// The runtime gives null when the heap is full.
    fn leave_if_null(&mut self, context: Context) {
        self.asm.op(true, TEST, RAX, RAX);
        self.leave_if(Condition::EQUAL, context);
    }

    pub(super) fn write_barrier(&mut self, address: Value, size: Value) {
        let Some(size) = self.function.as_bits(size).filter(|&size| size <= 1 << barrier::CARD_SHIFT) else {
            return self.call_with_values(self.address(RuntimeSymbol::WriteBarrierRange), &[address, size]);
        };
        let first = self.memory(address, 0);
        self.asm.copy(Type::Ptr, RDX, Source::Number(self.address(RuntimeSymbol::Cards) as i64));
        for offset in [0].into_iter().chain(Some(size as i32 - WORD as i32).filter(|&last| last > 0)) {
            // The table has a card for each part of the low 32 bits.
            self.asm.op(false, LEA, RAX, beyond(first, offset));
            self.asm.shift(false, Shift::UnsignedRight, RAX, Some(barrier::CARD_SHIFT as u8));
            self.asm.arithmetic(true, Arithmetic::Add, RAX, RDX);
            self.asm.store_number(Type::I8, Operand::Memory(RAX, 0), barrier::DIRTY.into());
        }
    }

    pub(super) fn lookup(&mut self, descriptor: Value, query: QueryId, result: Value, context: Context) {
        if self.jit.program.query(query).yields == Yields::Function {
            self.tally(CallSite::Virtual(context.inst.span, query), descriptor, context);
            self.looked_up.insert(result);
        }
        let column = whet_loader::lock(&self.jit.linker).statics.answers.column(query) as i32;
        let helper = Helper::at(Jit::answer as *const () as usize).pointer(self.jit).with(self.argument(descriptor));
        let done = self.asm.label();
        let ask = self.detour(Detour::Helper(helper.number(query.0.into()), done));
        let table = self.memory(descriptor, answers::TABLE as i32);
        self.asm.load(Type::Ptr, RAX, table);
        self.asm.arithmetic_with(true, Arithmetic::Compare, Operand::Memory(RAX, 0), column);
        self.asm.jump_if(!Condition::ABOVE, ask);
        self.asm.load(Type::I64, RAX, Operand::Memory(RAX, column * WORD as i32));
        self.asm.arithmetic_with(true, Arithmetic::Compare, RAX, answers::UNKNOWN as i32);
        self.asm.jump_if(Condition::EQUAL, ask);
        self.asm.bind(done);
        self.define(result, RAX);
    }

    /// Now and then, notes what chose the target of an indirect call.
    pub(super) fn tally(&mut self, site: CallSite, key: Value, context: Context) {
        if !context.is_cold {
            let tally = whet_loader::lock(&self.jit.linker).tally(site);
            let is_due = self.count_down(tally);
            let helper = Helper::at(Tally::sample as *const () as usize).pointer(tally).with(self.argument(key));
            self.call_helper_if(is_due, helper);
        }
    }
}

fn beyond(memory: Operand, offset: i32) -> Operand {
    let Operand::Memory(base, displacement) = memory else { unreachable!("the operand is in memory") };
    Operand::Memory(base, displacement + offset)
}

/// Rounds an object's size to a cell's on the way to the runtime.
extern "C" fn allocate_cell(thread: usize, size: u32, runtime: extern "C" fn(usize, usize) -> usize) -> usize {
    runtime(thread, object::cell_size(size) as usize)
}
