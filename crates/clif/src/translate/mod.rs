//! Translates expanded IR to Cranelift's.
//!
//! Managed functions use the `tail` convention, which returns several values in registers. The thread's state stays in
//! the pinned register, which C code preserves. Statics have their addresses already, so those are plain numbers.

mod arithmetic;
mod memory;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::{self as clif, BlockArg, InstBuilder, types};
use cranelift_codegen::isa::{CallConv, TargetIsa};
use cranelift_frontend::{FunctionBuilderContext, Switch};
use smallvec::SmallVec;
use whet_abi::WORD;
use whet_ir::*;

use crate::jit::Jit;
use crate::link::Linker;
use crate::{answers, side_stack};

const POINTER: clif::Type = types::I64;
const MANAGED: CallConv = CallConv::Tail;
const C: CallConv = CallConv::SystemV;

/// The blocks of `source` are in reverse postorder.
pub fn function(
    target: &mut clif::Function,
    context: &mut FunctionBuilderContext,
    isa: &dyn TargetIsa,
    source: &Function,
    linker: &mut Linker,
) {
    let Signature { params, results } = &source.signature;
    target.signature = signature(MANAGED, params.iter().copied().map(scalar), results.iter().copied().map(scalar));
    let mut translator = Translator {
        builder: cranelift_frontend::FunctionBuilder::new(target, context),
        source,
        linker,
        values: vec![None; source.value_count()],
        side_stack_mark: None,
        cold: false,
    };
    translator.body();
    translator.builder.seal_all_blocks();
    translator.builder.finalize(isa.frontend_config());
}

/// The C function that pins the thread's state and calls the program's entry.
pub fn start(
    target: &mut clif::Function,
    context: &mut FunctionBuilderContext,
    isa: &dyn TargetIsa,
    entry: usize,
    thread: usize,
    argc: i32,
    argv: usize,
) {
    target.signature = signature(C, [], [types::I32]);
    let mut builder = cranelift_frontend::FunctionBuilder::new(target, context);
    let block = builder.create_block();
    builder.switch_to_block(block);
    let [entry, thread, argv] = [entry, thread, argv].map(|address| builder.ins().iconst(POINTER, address as i64));
    let argc = builder.ins().iconst(types::I32, i64::from(argc));
    let saved = builder.ins().get_pinned_reg(POINTER);
    builder.ins().set_pinned_reg(thread);
    let callee = builder.import_signature(signature(MANAGED, [types::I32, POINTER], [types::I32]));
    let call = builder.ins().call_indirect(callee, entry, &[argc, argv]);
    let status = builder.inst_results(call)[0];
    builder.ins().set_pinned_reg(saved);
    builder.ins().return_(&[status]);
    builder.seal_all_blocks();
    builder.finalize(isa.frontend_config());
}

fn signature(
    call_conv: CallConv,
    params: impl IntoIterator<Item = clif::Type>,
    results: impl IntoIterator<Item = clif::Type>,
) -> clif::Signature {
    let params = params.into_iter().map(clif::AbiParam::new).collect();
    clif::Signature { params, returns: results.into_iter().map(clif::AbiParam::new).collect(), call_conv }
}

fn scalar(ty: Type) -> clif::Type {
    match ty {
        Type::I8 => types::I8,
        Type::I16 => types::I16,
        Type::I32 => types::I32,
        Type::I64 | Type::Ptr => types::I64,
        Type::F32 => types::F32,
        Type::F64 => types::F64,
    }
}

/// Blocks and slots keep their numbers.
fn block(block: Block) -> clif::Block {
    clif::Block::from_u32(block.0)
}

struct Translator<'a, 'p> {
    builder: cranelift_frontend::FunctionBuilder<'a>,
    source: &'a Function,
    linker: &'a mut Linker<'p>,
    values: Vec<Option<clif::Value>>,
    side_stack_mark: Option<clif::Value>,
    cold: bool,
}

impl Translator<'_, '_> {
    fn body(&mut self) {
        let source = self.source;
        source.slots.iter().for_each(|slot| _ = self.slot(slot.size, slot.align));
        for (index, data) in source.blocks.iter().enumerate() {
            let block = self.new_block(data.cold && index > 0);
            for &param in &data.params {
                self.values[param.index()] = Some(self.builder.append_block_param(block, scalar(source.ty(param))));
            }
        }
        for id in source.block_ids() {
            self.builder.switch_to_block(block(id));
            self.cold = source[id].cold;
            if id == Function::ENTRY && source.insts().any(|inst| matches!(inst.op, Op::StackAlloc { .. })) {
                self.side_stack_mark = Some(self.call_host(side_stack::mark as *const (), &[]));
            }
            source[id].insts.iter().for_each(|inst| self.inst(inst));
            self.terminator(&source[id].terminator);
        }
    }

    fn slot(&mut self, size: u32, align: u32) -> clif::StackSlot {
        let data = clif::StackSlotData::new(clif::StackSlotKind::ExplicitSlot, size, align.max(1).ilog2() as u8);
        self.builder.create_sized_stack_slot(data)
    }

    fn new_block(&mut self, cold: bool) -> clif::Block {
        let block = self.builder.create_block();
        if cold {
            self.builder.set_cold_block(block);
        }
        block
    }

    fn value(&mut self, value: Value) -> clif::Value {
        match self.source.as_constant(value) {
            None => self.values[value.index()].expect("definitions come before uses"),
            Some(Constant::Bits(bits)) => self.bits(self.source.ty(value), bits),
            Some(Constant::Slot(slot)) => self.builder.ins().stack_addr(POINTER, clif::StackSlot::from_u32(slot.0), 0),
            Some(Constant::ThreadState) => self.builder.ins().get_pinned_reg(POINTER),
            Some(Constant::Address(symbol)) => {
                let address = self.linker.address(symbol);
                self.bits(Type::Ptr, address as i64)
            }
        }
    }

    fn values(&mut self, values: &[Value]) -> SmallVec<[clif::Value; 8]> {
        values.iter().map(|&value| self.value(value)).collect()
    }

    fn bits(&mut self, ty: Type, bits: i64) -> clif::Value {
        match ty {
            Type::F32 => self.builder.ins().f32const(Ieee32::with_bits(bits as u32)),
            Type::F64 => self.builder.ins().f64const(Ieee64::with_bits(bits as u64)),
            _ => self.builder.ins().iconst(scalar(ty), ty.unsigned(bits) as i64),
        }
    }

    fn inst(&mut self, inst: &Inst) {
        let ty = inst.results.first().map_or(Type::Ptr, |result| self.source.ty(result));
        let result = match inst.op {
            Op::Unary { op, value } => self.unary(op, value),
            Op::Binary { op, left, right } => self.binary(op, left, right),
            Op::Compare { op, left, right } => self.compare(op, left, right),
            Op::Overflows { op, left, right } => self.overflows(op, left, right),
            Op::Convert { op, value } => self.convert(op, value, scalar(ty)),
            Op::Select { condition, then, otherwise } => {
                let [condition, then, otherwise] = [condition, then, otherwise].map(|value| self.value(value));
                self.builder.ins().select(condition, then, otherwise)
            }
            Op::Fma { left, right, addend } => {
                let [left, right, addend] = [left, right, addend].map(|value| self.value(value));
                self.builder.ins().fma(left, right, addend)
            }
            Op::Offset { base, offset } => {
                let base = self.value(base);
                self.builder.ins().iadd_imm_s(base, i64::from(offset))
            }
            Op::Index { base, index, scale } => self.index(base, index, scale),
            Op::Load { address, offset, access } => self.load(address, offset, access, ty),
            Op::Store { address, offset, value, access } => return self.store(address, offset, value, access),
            Op::Copy { to, from, size } => return self.copy(to, from, size),
            Op::Fill { to, byte, size } => return self.fill(to, byte, size),
            Op::CompareExchange { address, expected, replacement } => {
                self.compare_exchange(address, expected, replacement)
            }
            Op::Atomic { op, address, value } => self.atomic(op, address, value),
            Op::Fence => return self.fence(),
            Op::KeepAlive { value } => return self.keep_alive(value),
            Op::StackAlloc { size } => {
                let size = self.value(size);
                self.call_host(side_stack::allocate as *const (), &[size])
            }
            Op::Lookup { descriptor, query } => self.lookup(descriptor, query, ty),
            Op::Call { callee, ref arguments, convention } => {
                return self.call(callee, arguments, convention, inst.results);
            }
            Op::CheckNull { .. }
            | Op::CheckBounds { .. }
            | Op::FailIf { .. }
            | Op::New { .. }
            | Op::NewArray { .. }
            | Op::WriteBarrier { .. } => unreachable!("the function has been expanded"),
        };
        inst.results.iter().for_each(|value| self.values[value.index()] = Some(result));
    }

    fn call(&mut self, callee: Value, arguments: &[Value], convention: Convention, results: Results) {
        let ty = |value| scalar(self.source.ty(value));
        let call_conv = if convention == Convention::Managed { MANAGED } else { C };
        let signature = self.builder.import_signature(signature(
            call_conv,
            arguments.iter().copied().map(ty),
            results.iter().map(ty),
        ));
        let arguments = self.values(arguments);
        let call = match self.source.as_func(callee).filter(|_| convention == Convention::Managed) {
            Some(func) => {
                let name = clif::ExternalName::user(
                    self.builder.func.declare_imported_user_function(clif::UserExternalName::new(0, func.0)),
                );
                let callee = self.builder.import_function(clif::ExtFuncData {
                    name,
                    signature,
                    colocated: true,
                    patchable: false,
                });
                self.builder.ins().call(callee, &arguments)
            }
            None => {
                let callee = self.value(callee);
                self.builder.ins().call_indirect(signature, callee, &arguments)
            }
        };
        for (value, &result) in results.iter().zip(self.builder.inst_results(call)) {
            self.values[value.index()] = Some(result);
        }
    }

    /// Calls a C function of whet's own. The result means something only if the function gives a word.
    fn call_host(&mut self, function: *const (), arguments: &[clif::Value]) -> clif::Value {
        let params = arguments.iter().map(|&argument| self.builder.func.dfg.value_type(argument));
        let signature = signature(C, params, [POINTER]);
        let (signature, callee) = (self.builder.import_signature(signature), self.bits(Type::Ptr, function as i64));
        let call = self.builder.ins().call_indirect(signature, callee, arguments);
        self.builder.inst_results(call)[0]
    }

    /// Reads the descriptor's table, as [`answers`] describes.
    fn lookup(&mut self, descriptor: Value, query: QueryId, ty: Type) -> clif::Value {
        let (descriptor, column) = (self.value(descriptor), self.linker.answers.column(query));
        let [read, ask, done] = [self.cold, true, self.cold].map(|cold| self.new_block(cold));
        let result = self.builder.append_block_param(done, POINTER);
        let table = self.builder.ins().load(POINTER, memory::FLAGS, descriptor, answers::TABLE as i32);
        let length = self.builder.ins().load(POINTER, memory::FLAGS, table, 0);
        let is_inside = self.builder.ins().icmp_imm_s(IntCC::UnsignedGreaterThan, length, i64::from(column));
        self.builder.ins().brif(is_inside, read, &[], ask, &[]);

        self.builder.switch_to_block(read);
        let answer = self.builder.ins().load(POINTER, memory::FLAGS, table, (column * WORD) as i32);
        let is_known = self.builder.ins().icmp_imm_s(IntCC::NotEqual, answer, answers::UNKNOWN);
        self.builder.ins().brif(is_known, done, &[answer.into()], ask, &[]);

        self.builder.switch_to_block(ask);
        let (jit, query) = (self.bits(Type::Ptr, self.linker.owner as i64), self.bits(Type::I32, query.0.into()));
        let answer = self.call_host(Jit::answer as *const (), &[jit, descriptor, query]);
        self.builder.ins().jump(done, &[answer.into()]);

        self.builder.switch_to_block(done);
        if scalar(ty) == POINTER { result } else { self.builder.ins().ireduce(scalar(ty), result) }
    }

    fn terminator(&mut self, terminator: &Terminator) {
        match terminator {
            Terminator::Jump(edge) => self.jump(edge),
            Terminator::Branch { condition, then, otherwise } => {
                let condition = self.value(*condition);
                let [then_arguments, otherwise_arguments] = [then, otherwise].map(|edge| self.arguments(edge));
                self.builder.ins().brif(
                    condition,
                    block(then.block),
                    &then_arguments,
                    block(otherwise.block),
                    &otherwise_arguments,
                );
            }
            Terminator::Switch { value, cases, default } => self.switch(*value, cases, default),
            Terminator::Return(values) => {
                let values = self.values(values);
                self.leave(&values);
            }
            Terminator::Unwind => {
                let zeros: Vec<_> = self.source.signature.results.iter().map(|&ty| self.bits(ty, 0)).collect();
                self.leave(&zeros);
            }
            Terminator::Unreachable => _ = self.builder.ins().trap(clif::TrapCode::unwrap_user(1)),
            Terminator::Guard { .. } => unreachable!("the function has been expanded"),
        }
    }

    fn arguments(&mut self, edge: &Edge) -> SmallVec<[BlockArg; 8]> {
        edge.arguments.iter().map(|&value| self.value(value).into()).collect()
    }

    fn jump(&mut self, edge: &Edge) {
        let arguments = self.arguments(edge);
        self.builder.ins().jump(block(edge.block), &arguments);
    }

    fn switch(&mut self, value: Value, cases: &[(i64, Edge)], default: &Edge) {
        let (ty, value) = (self.source.ty(value), self.value(value));
        // An edge with arguments goes through a block of its own.
        let mut detours = Vec::new();
        let mut target = |edge| match edge {
            &Edge { block: target, ref arguments } if arguments.is_empty() => block(target),
            _ => detours.push_mut((self.new_block(self.cold), edge)).0,
        };
        let mut switch = Switch::new();
        cases.iter().for_each(|(case, edge)| switch.set_entry(ty.unsigned(*case).into(), target(edge)));
        let default = target(default);
        switch.emit(&mut self.builder, value, default);
        for (detour, edge) in detours {
            self.builder.switch_to_block(detour);
            self.jump(edge);
        }
    }

    fn leave(&mut self, results: &[clif::Value]) {
        if let Some(mark) = self.side_stack_mark {
            self.call_host(side_stack::release as *const (), &[mark]);
        }
        self.builder.ins().return_(results);
    }
}
