//! The machine code for each instruction. A result is computed in `rax`.

use whet_abi::{barrier, object};
use whet_ir::*;
use whet_loader::{Operator, side_stack};
use whet_opt::{CallSite, dispatch};

use super::assembler::*;
use super::{Generator, PINNED};
use crate::jit::Jit;
use crate::profile::Tally;

impl Generator<'_, '_> {
    pub(super) fn inst(&mut self, inst: &Inst, handler: Option<&Edge>) {
        let ty = inst.results.first().map_or(Type::Ptr, |result| self.function.ty(result));
        match inst.op {
            Op::Binary { op, left, right } if self.binary(op, left, right, ty) => {}
            Op::Compare { op, left, right } if let Some(condition) = condition(op) => {
                self.combine(CMP, left, right);
                self.asm.set(condition, RAX);
                self.asm.load_unsigned(Type::I8, RAX, RAX);
            }
            Op::Convert { op: Conversion::SignExtend | Conversion::Truncate | Conversion::Bitcast, value } => {
                let source = self.operand(RAX, value);
                self.asm.load(ty, RAX, source);
            }
            Op::Convert { op: Conversion::ZeroExtend, value } => {
                let source = self.operand(RAX, value);
                self.asm.load_unsigned(self.function.ty(value), RAX, source);
            }
            Op::Unary { .. }
            | Op::Binary { .. }
            | Op::Compare { .. }
            | Op::Overflows { .. }
            | Op::Convert { .. }
            | Op::Select { .. }
            | Op::Fma { .. }
            | Op::Atomic { .. }
            | Op::CompareExchange { .. } => {
                let (operator, mut operands) =
                    (Operator::of(self.function, inst).expect("it has an operator"), Values::new());
                inst.op.for_each_operand(|value| operands.push(value));
                self.call_host(Operator::apply as *const () as usize, &[operator.0.into()], &operands);
            }
            Op::Vector { .. } => unreachable!("vectors have been split"),
            Op::Offset { base, offset } => {
                let address = self.memory(base, offset);
                self.asm.op(LEA, RAX, address);
            }
            Op::Index { base, index, scale } => {
                self.asm.constant(RAX, scale.into());
                for (opcode, value) in [(IMUL, index), (ADD, base)] {
                    let operand = self.operand(RCX, value);
                    self.asm.op(opcode, RAX, operand);
                }
            }
            // On this processor every load acquires and every store releases.
            Op::Load { address, offset, .. } => {
                let address = self.memory(address, offset);
                self.asm.load(ty, RAX, address);
            }
            Op::Store { address, offset, value, .. } => {
                self.fetch(RAX, value);
                let address = self.memory(address, offset);
                self.asm.store(self.function.ty(value), address, RAX);
            }
            Op::Copy { to, from, size } => self.call_host(libc::memmove as *const () as usize, &[], &[to, from, size]),
            Op::Fill { to, byte, size } => self.call_host(libc::memset as *const () as usize, &[], &[to, byte, size]),
            Op::Fence => self.asm.fence(),
            Op::StackAlloc { size } => self.call_host(side_stack::allocate as *const () as usize, &[], &[size]),
            // The value has kept its word in the frame until here.
            Op::KeepAlive { .. } => {}
            Op::CheckNull { value } => self.fail_on(value, Condition::Equal, Fault::NullReference, handler),
            Op::FailIf { condition, fault } => self.fail_on(condition, Condition::NotEqual, fault, handler),
            Op::CheckBounds { index, length } => {
                self.combine(CMP, index, length);
                let exit = self.exit(Some(Fault::IndexOutOfRange), handler);
                self.asm.jump_if(Condition::AboveOrEqual, exit);
            }
            Op::New { descriptor, size } => {
                self.fetch(RSI, size);
                self.asm.op(MOV, RDI, PINNED);
                self.asm.constant(RDX, self.linker.address(RuntimeSymbol::Allocate.into()) as i64);
                self.call_address(allocate as *const () as usize);
                self.fetch(RCX, descriptor);
                self.asm.store(Type::Ptr, Operand::Memory(RAX, object::HEADER as i32), RCX);
            }
            Op::NewArray { descriptor, length, .. } => {
                self.asm.op(MOV, RDI, PINNED);
                self.fetch(RSI, descriptor);
                self.fetch(RDX, length);
                let allocate = self.linker.address(RuntimeSymbol::AllocateArray.into());
                self.call_address(allocate);
            }
            Op::WriteBarrier { address, size } => self.write_barrier(address, size),
            Op::Lookup { descriptor, query } => {
                if self.program.query(query).yields == Yields::Function {
                    self.count(CallSite::Virtual(inst.span, query), descriptor);
                    self.looked_up = inst.results.first();
                }
                let numbers =
                    [self.linker.stubs.owner as i64, query.0.into(), self.linker.statics.answers.column(query).into()];
                self.call_host(Jit::look_up as *const () as usize, &numbers, &[descriptor]);
            }
            Op::Call { callee, ref arguments, convention } => {
                if dispatch::indirect_call(self.function, inst).is_some() && self.looked_up != Some(callee) {
                    let signature = self.function.call_signature(arguments, inst.results);
                    self.count(CallSite::Pointer(inst.span, signature), callee);
                }
                self.call(callee, arguments, convention, inst.results);
                if convention == Convention::Managed {
                    self.asm.op(MOV, RAX, Operand::Memory(PINNED, whet_abi::ThreadState::PENDING_EXCEPTION as i32));
                    self.asm.op(TEST, RAX, RAX);
                    let exit = self.exit(None, handler);
                    self.asm.jump_if(Condition::NotEqual, exit);
                }
                return;
            }
        }
        inst.results.iter().for_each(|result| self.define(result, RAX));
    }

    fn count(&mut self, site: CallSite, key: Value) {
        let tally = std::ptr::from_ref(self.linker.tally(site));
        self.call_host(Tally::count as *const () as usize, &[tally as i64], &[key]);
    }

    /// `rax = left; rax op= right`
    fn combine(&mut self, opcode: &[u8], left: Value, right: Value) {
        self.fetch(RAX, left);
        let right = self.operand(RCX, right);
        self.asm.op(opcode, RAX, right);
    }

    /// Says whether the operator has code of its own.
    fn binary(&mut self, op: BinaryOp, left: Value, right: Value, ty: Type) -> bool {
        use BinaryOp::*;
        let wide = ty == Type::I64;
        match op {
            Add => self.combine(ADD, left, right),
            Sub => self.combine(SUB, left, right),
            Mul => self.combine(IMUL, left, right),
            And => self.combine(AND, left, right),
            Or => self.combine(OR, left, right),
            Xor => self.combine(XOR, left, right),
            _ if ty.bytes() < 4 => return false,
            Shl | SShr | UShr => {
                self.combine_in_registers(left, right);
                self.asm.unary(
                    wide,
                    if op == Shl {
                        SHL_CL
                    } else if op == SShr {
                        SAR_CL
                    } else {
                        SHR_CL
                    },
                    RAX,
                );
            }
            SDiv | SRem | UDiv | URem => {
                self.combine_in_registers(left, right);
                let is_signed = matches!(op, SDiv | SRem);
                if is_signed {
                    self.asm.spread_sign(wide)
                } else {
                    self.asm.op(XOR, RDX, RDX)
                }
                self.asm.unary(wide, if is_signed { IDIV } else { DIV }, RCX);
                self.asm.op(MOV, RAX, if matches!(op, SRem | URem) { RDX } else { RAX });
            }
            FAdd => self.float(ty, FLOAT_ADD, left, right),
            FSub => self.float(ty, FLOAT_SUB, left, right),
            FMul => self.float(ty, FLOAT_MUL, left, right),
            FDiv => self.float(ty, FLOAT_DIV, left, right),
            RotateLeft | RotateRight | SMulHigh | UMulHigh => return false,
        }
        if ty.bytes() < 8 {
            self.asm.load(ty, RAX, RAX);
        }
        true
    }

    fn combine_in_registers(&mut self, left: Value, right: Value) {
        self.fetch(RAX, left);
        self.fetch(RCX, right);
    }

    fn float(&mut self, ty: Type, opcode: u8, left: Value, right: Value) {
        let [first, second] = [Register(0), Register(1)];
        for (xmm, value) in [(first, left), (second, right)] {
            let operand = self.operand(RAX, value);
            self.asm.move_to_xmm(xmm, operand);
        }
        self.asm.float(ty, opcode, first, second);
        self.asm.move_from_xmm(RAX, first);
    }

    /// Throws if `value` compares so with zero.
    fn fail_on(&mut self, value: Value, condition: Condition, fault: Fault, handler: Option<&Edge>) {
        self.fetch(RAX, value);
        self.asm.op(TEST, RAX, RAX);
        let exit = self.exit(Some(fault), handler);
        self.asm.jump_if(condition, exit);
    }

    fn write_barrier(&mut self, address: Value, size: Value) {
        if self.function.as_bits(size) != Some(Type::Ptr.bytes().into()) {
            let mark = self.linker.address(RuntimeSymbol::WriteBarrierRange.into());
            return self.call_host(mark, &[], &[address, size]);
        }
        self.fetch(RAX, address);
        self.asm.constant(RCX, barrier::CARD_SHIFT.into());
        self.asm.unary(true, SHR_CL, RAX);
        self.asm.constant(RCX, barrier::CARD_MASK as i64);
        self.asm.op(AND, RAX, RCX);
        self.asm.constant(RCX, self.linker.address(RuntimeSymbol::Cards.into()) as i64);
        self.asm.op(ADD, RAX, RCX);
        self.asm.constant(RCX, barrier::DIRTY.into());
        self.asm.store(Type::I8, Operand::Memory(RAX, 0), RCX);
    }
}

/// Rounds an object's size to a cell's on the way to the runtime.
extern "C" fn allocate(thread: usize, size: u32, runtime: extern "C" fn(usize, usize) -> usize) -> usize {
    runtime(thread, object::cell_size(size) as usize)
}

/// Extending with the sign keeps both orders, so integers compare as whole words.
fn condition(op: Comparison) -> Option<Condition> {
    Some(match op {
        Comparison::Eq => Condition::Equal,
        Comparison::Ne => Condition::NotEqual,
        Comparison::SLt => Condition::Less,
        Comparison::SLe => Condition::LessOrEqual,
        Comparison::SGt => Condition::Greater,
        Comparison::SGe => Condition::GreaterOrEqual,
        Comparison::ULt => Condition::Below,
        Comparison::ULe => Condition::BelowOrEqual,
        Comparison::UGt => Condition::Above,
        Comparison::UGe => Condition::AboveOrEqual,
        Comparison::FEq | Comparison::FNe | Comparison::FLt | Comparison::FLe | Comparison::FGt | Comparison::FGe => {
            return None;
        }
    })
}
