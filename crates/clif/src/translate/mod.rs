//! Translates expanded IR to Cranelift's.
//!
//! Managed functions use the `tail` convention, which returns several values in registers. The thread's state stays in
//! the pinned register, which C code preserves. Statics have their addresses already, so those are plain numbers.

/// The address and name of a C function in whet's own process.
macro_rules! host {
    ($function:path) => {
        ($function as *const () as usize, stringify!($function))
    };
}

mod arithmetic;
mod memory;
mod safepoint;
mod vector;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::{self as clif, BlockArg, InstBuilder, types};
use cranelift_codegen::isa::{CallConv, TargetIsa};
use cranelift_frontend::Switch;
use smallvec::SmallVec;
use whet_abi::WORD;
use whet_base::Span;
use whet_ir::*;
use whet_loader::{answers, side_stack};

pub use self::vector::is_native;
use crate::jit::Jit;
use crate::link::Linker;

const POINTER: clif::Type = types::I64;
/// Among fewer cases than this, a search is faster than an indirect jump, which processors predict less well.
const MIN_JUMP_TABLE: usize = 32;
/// The most cases that a search tests one after another.
const MAX_CHAIN: usize = 5;

/// What a listing needs to explain machine code.
#[derive(Default)]
pub struct Notes {
    /// Indexed by Cranelift's source locations.
    pub spans: Vec<Span>,
    /// The addresses of whet's own functions that the code calls.
    pub hosts: Vec<(usize, &'static str)>,
}

/// `source` is expanded.
pub fn function<'a>(
    builder: cranelift_frontend::FunctionBuilder<'a>,
    isa: &dyn TargetIsa,
    source: &'a Function,
    convention: Convention,
    linker: &'a mut Linker,
    notes: Option<&'a mut Notes>,
) {
    let Signature { params, results } = &source.signature;
    let values = vec![None; source.value_count()];
    let mut translator =
        Translator { builder, source, linker, notes, values, side_stack_mark: None, callers_pin: None, cold: false };
    translator.builder.func.signature =
        signature(call_conv(convention), params.iter().copied().map(scalar), results.iter().copied().map(scalar));
    translator.body(convention);
    translator.builder.seal_all_blocks();
    translator.builder.finalize(isa.frontend_config());
}

fn call_conv(convention: Convention) -> CallConv {
    match convention {
        Convention::Managed => CallConv::Tail,
        Convention::C => CallConv::SystemV,
    }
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
        Type::V64 | Type::V96 | Type::V128 => vector::BYTES,
        Type::V256 | Type::V512 => unreachable!("wide vectors have been split"),
    }
}

/// Blocks and slots keep their numbers.
fn block(block: Block) -> clif::Block {
    clif::Block::from_u32(block.0)
}

struct Translator<'a, 'p> {
    builder: cranelift_frontend::FunctionBuilder<'a>,
    notes: Option<&'a mut Notes>,
    source: &'a Function,
    linker: &'a mut Linker<'p>,
    values: Vec<Option<clif::Value>>,
    side_stack_mark: Option<clif::Value>,
    /// What C code had in the pinned register when it called this function.
    callers_pin: Option<clif::Value>,
    cold: bool,
}

impl Translator<'_, '_> {
    fn body(&mut self, convention: Convention) {
        let source = self.source;
        source.slots.iter().for_each(|slot| _ = self.slot(slot.size, slot.align));
        for (index, data) in source.blocks.iter().enumerate() {
            let block = self.new_block(data.cold && index > 0);
            for &param in &data.params {
                self.values[param.index()] = Some(self.builder.append_block_param(block, scalar(source.ty(param))));
            }
        }
        let depths = whet_opt::loop_depths(source);
        for id in source.block_ids() {
            self.builder.switch_to_block(block(id));
            self.cold = source[id].cold;
            if id == Function::ENTRY {
                self.enter(convention);
            }
            source[id].insts.iter().for_each(|inst| self.inst(inst));
            self.terminator(&source[id].terminator, &depths);
        }
    }

    fn enter(&mut self, convention: Convention) {
        if convention == Convention::C {
            self.callers_pin = Some(self.builder.ins().get_pinned_reg(POINTER));
            let thread = self.call_host(host!(whet_loader::current_thread), &[]);
            self.builder.ins().set_pinned_reg(thread);
        }
        if self.source.insts().any(|inst| matches!(inst.op, Op::StackAlloc { .. })) {
            self.side_stack_mark = Some(self.call_host(host!(side_stack::mark), &[]));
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
            _ if ty.is_vector() => self.vector_constant(Default::default()),
            _ => self.builder.ins().iconst(scalar(ty), ty.unsigned(bits) as i64),
        }
    }

    fn inst(&mut self, inst: &Inst) {
        if let Some(notes) = &mut self.notes {
            self.builder.set_srcloc(clif::SourceLoc::new(notes.spans.len() as u32));
            notes.spans.push(inst.span);
        }
        let ty = inst.results.first().map_or(Type::Ptr, |result| self.source.ty(result));
        let result = match inst.op {
            Op::Unary { op, value } => {
                let value = self.value(value);
                self.unary(op, value)
            }
            Op::Binary { op, left, right } => {
                let (left, right) = (self.value(left), self.value(right));
                self.binary(op, left, right)
            }
            Op::Compare { op, left, right } => {
                let (left, right) = (self.value(left), self.value(right));
                self.compare(op, left, right)
            }
            Op::Overflows { op, left, right } => self.overflows(op, left, right),
            Op::Convert { op, value } => {
                let value = self.value(value);
                self.convert(op, value, scalar(ty))
            }
            Op::Vector { op, lane, ref operands } => self.vector(op, lane, operands),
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
                self.call_host(host!(side_stack::allocate), &[size])
            }
            Op::Lookup { descriptor, query } => self.lookup(descriptor, query, ty),
            Op::Call { callee, .. } if self.source.as_symbol(callee) == Some(RuntimeSymbol::Safepoint.into()) => {
                return self.safepoint();
            }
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
        let signature = self.builder.import_signature(signature(
            call_conv(convention),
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
    fn call_host(&mut self, host: (usize, &'static str), arguments: &[clif::Value]) -> clif::Value {
        self.notes.iter_mut().for_each(|notes| notes.hosts.push(host));
        let params = arguments.iter().map(|&argument| self.builder.func.dfg.value_type(argument));
        let signature = signature(call_conv(Convention::C), params, [POINTER]);
        let (signature, callee) = (self.builder.import_signature(signature), self.bits(Type::Ptr, host.0 as i64));
        let call = self.builder.ins().call_indirect(signature, callee, arguments);
        self.builder.inst_results(call)[0]
    }

    /// Reads the descriptor's table, as [`answers`] describes.
    fn lookup(&mut self, descriptor: Value, query: QueryId, ty: Type) -> clif::Value {
        let (descriptor, column) = (self.value(descriptor), self.linker.statics.answers.column(query));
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
        let (jit, query) = (self.bits(Type::Ptr, self.linker.stubs.owner as i64), self.bits(Type::I32, query.0.into()));
        let answer = self.call_host(host!(Jit::answer), &[jit, descriptor, query]);
        self.builder.ins().jump(done, &[answer.into()]);

        self.builder.switch_to_block(done);
        if scalar(ty) == POINTER { result } else { self.builder.ins().ireduce(scalar(ty), result) }
    }

    /// `depths` has the number of loops around each block.
    fn terminator(&mut self, terminator: &Terminator, depths: &[u32]) {
        match terminator {
            Terminator::Jump(edge) => self.jump(edge),
            Terminator::Branch { condition, then, otherwise } => {
                let (mut condition, mut edges) = (self.value(*condition), [then, otherwise]);
                let [then_depth, other_depth] = edges.map(|edge| depths[edge.block.index()]);
                let may_leave_loop =
                    then_depth != other_depth && edges.iter().all(|edge| !self.source[edge.block].cold);
                // Cranelift lays out the second way next, so that should be the one that stays in a loop.
                if may_leave_loop && then_depth > other_depth {
                    condition = self.builder.ins().icmp_imm_u(IntCC::Equal, condition, 0);
                    edges.reverse();
                }
                self.branch(condition, edges, may_leave_loop);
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

    /// With `first_apart`, the moves along the first edge get a block. Otherwise they lie in the way of the second.
    fn branch(&mut self, condition: clif::Value, [first, second]: [&Edge; 2], first_apart: bool) {
        let detour = first_apart.then(|| self.new_block(self.cold));
        let first_arguments = if first_apart { SmallVec::new() } else { self.arguments(first) };
        let (first_block, second_arguments) = (detour.unwrap_or(block(first.block)), self.arguments(second));
        self.builder.ins().brif(condition, first_block, &first_arguments, block(second.block), &second_arguments);
        if let Some(detour) = detour {
            self.builder.switch_to_block(detour);
            self.jump(first);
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
        let mut cases: Vec<_> = cases.iter().map(|(case, edge)| (ty.unsigned(*case), target(edge))).collect();
        let default = target(default);
        if cases.len() < MIN_JUMP_TABLE {
            cases.sort_unstable();
            self.search(value, &cases, default);
        } else {
            let mut switch = Switch::new();
            cases.iter().for_each(|&(case, block)| switch.set_entry(case.into(), block));
            switch.emit(&mut self.builder, value, default);
        }
        for (detour, edge) in detours {
            self.builder.switch_to_block(detour);
            self.jump(edge);
        }
    }

    /// Goes to one of the sorted cases by comparisons.
    fn search(&mut self, value: clif::Value, cases: &[(u64, clif::Block)], default: clif::Block) {
        let branch = |this: &mut Self, test, case: u64, then| {
            let (holds, otherwise) =
                (this.builder.ins().icmp_imm_u(test, value, case as i64), this.new_block(this.cold));
            this.builder.ins().brif(holds, then, &[], otherwise, &[]);
            this.builder.switch_to_block(otherwise);
        };
        if cases.len() <= MAX_CHAIN {
            cases.iter().for_each(|&(case, block)| branch(self, IntCC::Equal, case, block));
            self.builder.ins().jump(default, &[]);
            return;
        }
        let ((lower, upper), above) = (cases.split_at(cases.len() / 2), self.new_block(self.cold));
        branch(self, IntCC::UnsignedGreaterThanOrEqual, upper[0].0, above);
        self.search(value, lower, default);
        self.builder.switch_to_block(above);
        self.search(value, upper, default);
    }

    fn leave(&mut self, results: &[clif::Value]) {
        if let Some(mark) = self.side_stack_mark {
            self.call_host(host!(side_stack::release), &[mark]);
        }
        if let Some(pin) = self.callers_pin {
            self.builder.ins().set_pinned_reg(pin);
        }
        self.builder.ins().return_(results);
    }
}
