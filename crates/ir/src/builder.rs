//! Appends instructions to a function, block by block.
//!
//! The builder guards whatever may throw while a handler is set. Code that follows a terminator lands in a block that
//! nothing reaches, so a producer need not track reachability.

use whet_base::Span;

use crate::*;

pub struct FunctionBuilder {
    pub function: Function,
    /// The place in the source of the instructions to come.
    pub span: Span,
    pub site: SiteId,
    /// Where the instructions to come throw to: a block without parameters, or else out of the function.
    pub handler: Option<Block>,
    current: Option<Block>,
}

impl FunctionBuilder {
    /// Starts in the entry block.
    pub fn new(signature: Signature) -> FunctionBuilder {
        FunctionBuilder::resume(Function::new(signature))
    }

    /// Goes on with a function, at the end of its entry block.
    pub fn resume(function: Function) -> FunctionBuilder {
        FunctionBuilder {
            function,
            span: Span::NONE,
            site: SiteId::NONE,
            handler: None,
            current: Some(Function::ENTRY),
        }
    }

    /// A block that was never terminated ends in `unreachable`.
    pub fn finish(self) -> Function {
        self.function
    }

    pub fn param(&self, index: usize) -> Value {
        self.function.params()[index]
    }

    pub fn ty(&self, value: Value) -> Type {
        self.function.ty(value)
    }

    pub fn block(&mut self) -> Block {
        self.function.add_block()
    }

    pub fn cold_block(&mut self) -> Block {
        let block = self.block();
        self.function[block].cold = true;
        block
    }

    pub fn block_param(&mut self, block: Block, ty: Type) -> Value {
        self.function.add_param(block, ty)
    }

    /// Continues at the end of `block`, leaving the current one as it is.
    pub fn switch_to(&mut self, block: Block) {
        self.current = Some(block);
    }

    /// Continues in `block`, falling into it from the current one if that is not terminated.
    pub fn fall_into(&mut self, block: Block) {
        self.jump(block);
        self.switch_to(block);
    }

    pub fn is_terminated(&self) -> bool {
        self.current.is_none()
    }

    pub fn current(&mut self) -> Block {
        *self.current.get_or_insert_with(|| self.function.add_block())
    }

    /// The address of a new stack slot. Like every constant, it is valid in all blocks.
    pub fn slot(&mut self, size: u32, align: u32) -> Value {
        let slot = self.function.add_slot(size, align);
        self.function.constant(Type::Ptr, Constant::Slot(slot))
    }

    /// The constant of any type that has these low bits.
    pub fn int(&mut self, ty: Type, bits: i64) -> Value {
        self.function.bits(ty, bits)
    }

    pub fn bool(&mut self, value: bool) -> Value {
        self.int(Type::I8, value.into())
    }

    pub fn i32(&mut self, value: i32) -> Value {
        self.int(Type::I32, value.into())
    }

    pub fn i64(&mut self, value: i64) -> Value {
        self.int(Type::I64, value)
    }

    pub fn f32(&mut self, value: f32) -> Value {
        self.int(Type::F32, value.to_bits().into())
    }

    pub fn f64(&mut self, value: f64) -> Value {
        self.int(Type::F64, value.to_bits() as i64)
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        self.int(ty, 0)
    }

    pub fn null(&mut self) -> Value {
        self.zero(Type::Ptr)
    }

    /// The address of a function, data or descriptor.
    pub fn address(&mut self, symbol: impl Into<Symbol>) -> Value {
        self.function.address(symbol)
    }

    pub fn thread_state(&mut self) -> Value {
        self.function.constant(Type::Ptr, Constant::ThreadState)
    }

    /// Appends an instruction that defines `results`.
    pub fn define(&mut self, op: Op, results: Results) {
        let handler = self.handler.filter(|_| op.may_throw());
        let block = self.current();
        self.function[block].insts.push(Inst { op, results, span: self.span, site: self.site });
        if let Some(handler) = handler {
            let normal = self.block();
            self.function[normal].cold = self.function[block].cold;
            self.terminate(Terminator::Guard { normal: normal.into(), thrown: handler.into() });
            self.switch_to(normal);
        }
    }

    /// Appends an instruction that has one result.
    pub fn value(&mut self, ty: Type, op: Op) -> Value {
        let value = self.function.add_value(ty);
        self.define(op, Results::one(value));
        value
    }

    /// Appends an instruction that has no result.
    pub fn effect(&mut self, op: Op) {
        self.define(op, Results::NONE);
    }

    pub fn unary(&mut self, op: UnaryOp, value: Value) -> Value {
        self.value(self.ty(value), Op::Unary { op, value })
    }

    /// The count of a shift may have any integer type here.
    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        let right = if op.is_shift() { self.resize(right, Type::I32, false) } else { right };
        self.value(self.ty(left), Op::Binary { op, left, right })
    }

    pub fn binary_with(&mut self, op: BinaryOp, left: Value, right: i64) -> Value {
        let right = self.int(if op.is_shift() { Type::I32 } else { self.ty(left) }, right);
        self.binary(op, left, right)
    }

    pub fn compare(&mut self, op: Comparison, left: Value, right: Value) -> Value {
        self.value(Type::I8, Op::Compare { op, left, right })
    }

    pub fn compare_with(&mut self, op: Comparison, left: Value, right: i64) -> Value {
        let right = self.int(self.ty(left), right);
        self.compare(op, left, right)
    }

    /// Also the negation of a condition.
    pub fn is_zero(&mut self, value: Value) -> Value {
        self.compare_with(Comparison::Eq, value, 0)
    }

    pub fn is_nonzero(&mut self, value: Value) -> Value {
        self.compare_with(Comparison::Ne, value, 0)
    }

    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        self.value(self.ty(then), Op::Select { condition, then, otherwise })
    }

    /// A conversion to the value's own type is no instruction.
    pub fn convert(&mut self, op: Conversion, value: Value, to: Type) -> Value {
        if self.ty(value) == to { value } else { self.value(to, Op::Convert { op, value }) }
    }

    pub fn bitcast(&mut self, value: Value, to: Type) -> Value {
        self.convert(Conversion::Bitcast, value, to)
    }

    /// Converts between integers and pointers of any widths. `signed` describes `value`.
    pub fn resize(&mut self, value: Value, to: Type, signed: bool) -> Value {
        let as_integer = |ty| if ty == Type::Ptr { Type::I64 } else { ty };
        let from = self.ty(value);
        if from == to {
            return value;
        }
        let op = match (to.bytes() < from.bytes(), signed) {
            (true, _) => Conversion::Truncate,
            (false, true) => Conversion::SignExtend,
            (false, false) => Conversion::ZeroExtend,
        };
        let integer = self.bitcast(value, as_integer(from));
        let resized = self.convert(op, integer, as_integer(to));
        self.bitcast(resized, to)
    }

    pub fn fma(&mut self, left: Value, right: Value, addend: Value) -> Value {
        self.value(self.ty(left), Op::Fma { left, right, addend })
    }

    pub fn offset(&mut self, base: Value, offset: i32) -> Value {
        if offset == 0 { base } else { self.value(Type::Ptr, Op::Offset { base, offset }) }
    }

    pub fn index(&mut self, base: Value, index: Value, scale: u32) -> Value {
        self.value(Type::Ptr, Op::Index { base, index, scale })
    }

    pub fn load(&mut self, ty: Type, address: Value, offset: i32, access: impl Into<Access>) -> Value {
        self.value(ty, Op::Load { address, offset, access: access.into() })
    }

    pub fn store(&mut self, address: Value, offset: i32, value: Value, access: impl Into<Access>) {
        self.effect(Op::Store { address, offset, value, access: access.into() });
    }

    pub fn copy(&mut self, to: Value, from: Value, size: Value) {
        self.effect(Op::Copy { to, from, size });
    }

    pub fn copy_bytes(&mut self, to: Value, from: Value, size: u32) {
        let size = self.i64(size.into());
        self.copy(to, from, size);
    }

    pub fn fill(&mut self, to: Value, byte: Value, size: Value) {
        self.effect(Op::Fill { to, byte, size });
    }

    pub fn zero_bytes(&mut self, to: Value, size: u32) {
        let (byte, size) = (self.zero(Type::I8), self.i64(size.into()));
        self.fill(to, byte, size);
    }

    pub fn compare_exchange(&mut self, address: Value, expected: Value, replacement: Value) -> Value {
        self.value(self.ty(expected), Op::CompareExchange { address, expected, replacement })
    }

    pub fn atomic(&mut self, op: AtomicOp, address: Value, value: Value) -> Value {
        self.value(self.ty(value), Op::Atomic { op, address, value })
    }

    pub fn fence(&mut self) {
        self.effect(Op::Fence);
    }

    pub fn stack_alloc(&mut self, size: Value) -> Value {
        self.value(Type::Ptr, Op::StackAlloc { size })
    }

    pub fn keep_alive(&mut self, value: Value) {
        self.effect(Op::KeepAlive { value });
    }

    pub fn check_null(&mut self, value: Value) {
        self.effect(Op::CheckNull { value });
    }

    pub fn check_bounds(&mut self, index: Value, length: Value) {
        self.effect(Op::CheckBounds { index, length });
    }

    pub fn fail_if(&mut self, condition: Value, fault: Fault) {
        self.effect(Op::FailIf { condition, fault });
    }

    /// Arithmetic that throws when it overflows.
    pub fn checked(&mut self, op: OverflowOp, left: Value, right: Value) -> Value {
        let overflows = self.value(Type::I8, Op::Overflows { op, left, right });
        self.fail_if(overflows, Fault::Overflow);
        self.binary(op.wrapping(), left, right)
    }

    pub fn new_object(&mut self, descriptor: Value, size: Value) -> Value {
        self.value(Type::Ptr, Op::New { descriptor, size })
    }

    pub fn new_array(&mut self, descriptor: Value, length: Value, element_size: Value) -> Value {
        self.value(Type::Ptr, Op::NewArray { descriptor, length, element_size })
    }

    /// Follows the store of one reference.
    pub fn write_barrier(&mut self, address: Value) {
        let size = self.i64(Type::Ptr.bytes().into());
        self.write_barrier_range(address, size);
    }

    pub fn write_barrier_range(&mut self, address: Value, size: Value) {
        self.effect(Op::WriteBarrier { address, size });
    }

    pub fn lookup(&mut self, ty: Type, descriptor: Value, query: QueryId) -> Value {
        self.value(ty, Op::Lookup { descriptor, query })
    }

    pub fn call(&mut self, func: FuncId, declaration: &Declaration, arguments: &[Value]) -> Values {
        let callee = self.address(func);
        self.call_indirect(callee, declaration.convention(), arguments, &declaration.signature.results)
    }

    pub fn call_indirect(
        &mut self,
        callee: Value,
        convention: Convention,
        arguments: &[Value],
        results: &[Type],
    ) -> Values {
        let results = self.function.add_results(results.iter().copied());
        self.define(Op::Call { callee, arguments: arguments.into(), convention }, results);
        results.iter().collect()
    }

    /// Ends the current block, unless it has ended already.
    pub fn terminate(&mut self, terminator: Terminator) {
        if let Some(block) = self.current.take() {
            self.function[block].terminator = terminator;
        }
    }

    pub fn jump(&mut self, edge: impl Into<Edge>) {
        self.terminate(Terminator::Jump(edge.into()));
    }

    pub fn branch(&mut self, condition: Value, then: impl Into<Edge>, otherwise: impl Into<Edge>) {
        self.terminate(Terminator::Branch { condition, then: then.into(), otherwise: otherwise.into() });
    }

    pub fn switch(&mut self, value: Value, cases: impl IntoIterator<Item = (i64, Block)>, default: Block) {
        let ty = self.ty(value);
        let cases = cases.into_iter().map(|(case, block)| (ty.signed(case), block.into())).collect();
        self.terminate(Terminator::Switch { value, cases, default: default.into() });
    }

    pub fn ret(&mut self, values: &[Value]) {
        self.terminate(Terminator::Return(values.into()));
    }

    /// Passes the pending exception to the handler, or out of the function.
    pub fn unwind(&mut self) {
        self.terminate(self.handler.map_or(Terminator::Unwind, |handler| Terminator::Jump(handler.into())));
    }

    pub fn unreachable(&mut self) {
        self.terminate(Terminator::Unreachable);
    }
}
