//! Checks the rules of the IR in a function's reachable blocks: types, edges, guards and dominance.

use crate::text::list;
use crate::*;

/// Describes the first fault.
pub fn verify(function: &Function) -> Result<(), String> {
    let mut edges = function.blocks.iter().flat_map(|block| block.terminator.edges());
    if edges.any(|edge| edge.block == Function::ENTRY || edge.block.index() >= function.blocks.len()) {
        return Err("an edge leads to the entry, or to no block".into());
    }
    if function.blocks.is_empty() || types(function, function.params()) != function.signature.params {
        return Err("the entry does not take the function's parameters".into());
    }
    let graph = Graph::new(function);
    let homes = vec![None; function.value_count()];
    let mut verifier = Verifier { function, dominators: Dominators::new(&graph), homes };
    graph.order.iter().try_for_each(|&block| verifier.block(block))
}

/// Checks each direct call against the declaration of its callee.
pub fn verify_calls(function: &Function, program: &dyn Program) -> Result<(), String> {
    for inst in function.insts() {
        if let Op::Call { callee, arguments, convention } = &inst.op
            && let Some(func) = function.as_func(*callee)
        {
            let declaration = program.declaration(func);
            if *convention != declaration.convention()
                || function.call_signature(arguments, inst.results) != declaration.signature
            {
                return Err(format!("the call of `{}` does not match its declaration", program.name(func.into())));
            }
        }
    }
    Ok(())
}

fn types(function: &Function, values: &[Value]) -> Vec<Type> {
    values.iter().map(|&value| function.ty(value)).collect()
}

impl Function {
    pub fn call_signature(&self, arguments: &[Value], results: Results) -> Signature {
        Signature { params: types(self, arguments), results: results.iter().map(|value| self.ty(value)).collect() }
    }
}

struct Verifier<'a> {
    function: &'a Function,
    dominators: Dominators,
    /// The block of each definition seen so far.
    homes: Vec<Option<Block>>,
}

impl Verifier<'_> {
    fn block(&mut self, block: Block) -> Result<(), String> {
        let data = &self.function[block];
        let in_block = |fault| format!("b{}: {fault}", block.0);
        data.params.iter().try_for_each(|&param| self.define(param, block)).map_err(in_block)?;
        for (index, inst) in data.insts.iter().enumerate() {
            self.inst(inst, block).map_err(|fault| format!("b{}, instruction {index}: {fault}", block.0))?;
        }
        self.terminator(block).map_err(in_block)
    }

    fn define(&mut self, value: Value, block: Block) -> Result<(), String> {
        let fresh = self.homes[value.index()].replace(block).is_none() && self.function.as_constant(value).is_none();
        require(fresh, "a value is defined twice")
    }

    fn available(&self, values: &[Value], block: Block) -> Result<(), String> {
        values.iter().try_for_each(|&value| match self.function.as_constant(value) {
            Some(Constant::Slot(slot)) => require(slot.index() < self.function.slots.len(), "there is no such slot"),
            Some(_) => Ok(()),
            None => require(
                self.homes[value.index()].is_some_and(|home| self.dominators.dominates(home, block)),
                "an operand's definition does not dominate it",
            ),
        })
    }

    fn inst(&mut self, inst: &Inst, block: Block) -> Result<(), String> {
        let mut operands = Values::new();
        inst.op.for_each_operand(|value| operands.push(value));
        self.available(&operands, block)?;
        let Signature { params, results } = self.function.call_signature(&operands, inst.results);
        if !is_well_typed(&inst.op, &params, &results) {
            return Err(format!("({}) -> ({}) do not suit it", list(params), list(results)));
        }
        inst.results.iter().try_for_each(|value| self.define(value, block))
    }

    fn terminator(&self, block: Block) -> Result<(), String> {
        let function = self.function;
        let BlockData { insts, terminator, .. } = &function[block];
        self.available(terminator.operands(), block)?;
        for edge in terminator.edges() {
            self.available(&edge.arguments, block)?;
            let (passed, taken) = (types(function, &edge.arguments), types(function, &function[edge.block].params));
            if passed != taken {
                return Err(format!("the edge to b{} passes ({}), not ({})", edge.block.0, list(passed), list(taken)));
            }
        }
        match terminator {
            Terminator::Branch { condition, .. } => require(function.ty(*condition) == Type::I8, "a condition is `i8`"),
            Terminator::Switch { value, cases, .. } => {
                let ty = function.ty(*value);
                let mut seen = whet_base::FxHashSet::default();
                let distinct = cases.iter().all(|&(case, _)| ty.signed(case) == case && seen.insert(case));
                require(ty.is_integer() && distinct, "a switch needs distinct cases of an integer")
            }
            Terminator::Return(values) => {
                require(types(function, values) == function.signature.results, "the results are not the signature's")
            }
            Terminator::Guard { thrown, .. } => {
                let guarded = insts.last().filter(|inst| inst.op.may_throw());
                let results = guarded.ok_or("the guard follows nothing that may throw")?.results;
                require(!results.iter().any(|value| thrown.arguments.contains(&value)), "a thrown edge uses a result")
            }
            Terminator::Jump(_) | Terminator::Unwind | Terminator::Unreachable => Ok(()),
        }
    }
}

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn is_well_typed(op: &Op, operands: &[Type], results: &[Type]) -> bool {
    use Type::*;
    let is = |expected: &[Type], gives: &[Type]| operands == expected && results == gives;
    let first = operands.first().copied().unwrap_or(Ptr);
    let last = operands.last().copied().unwrap_or(Ptr);
    let of_kind = |float: bool| if float { first.is_float() } else { first.is_integer() };
    match op {
        Op::Unary { op, .. } => of_kind(op.is_float()) && results == [first],
        Op::Binary { op, .. } => {
            of_kind(op.is_float()) && is(&[first, if op.is_shift() { I32 } else { first }], &[first])
        }
        Op::Compare { op, .. } => op.is_float() == first.is_float() && !first.is_vector() && is(&[first; 2], &[I8]),
        Op::Overflows { .. } => matches!(first, I32 | I64) && is(&[first, first], &[I8]),
        Op::Select { .. } => is(&[I8, last, last], &[last]),
        Op::Convert { op, .. } => matches!(results, &[to] if converts(*op, first, to)),
        Op::Fma { .. } => first.is_float() && is(&[first; 3], &[first]),
        Op::Vector { op, lane, .. } => matches!(results, &[to] if op.is_well_typed(*lane, operands, to)),
        Op::Offset { .. } => is(&[Ptr], &[Ptr]),
        Op::Index { .. } | Op::New { .. } => is(&[Ptr, I64], &[Ptr]),
        Op::Load { .. } => first == Ptr && results.len() == 1,
        Op::Store { .. } => is(&[Ptr, last], &[]),
        Op::Copy { .. } => is(&[Ptr, Ptr, I64], &[]),
        Op::Fill { .. } => is(&[Ptr, I8, I64], &[]),
        Op::CompareExchange { .. } => !last.is_float() && is(&[Ptr, last, last], &[last]),
        Op::Atomic { op, .. } => {
            (last.is_integer() || (last, *op) == (Ptr, AtomicOp::Exchange)) && is(&[Ptr, last], &[last])
        }
        Op::Fence => results.is_empty(),
        Op::StackAlloc { .. } => is(&[I64], &[Ptr]),
        Op::KeepAlive { .. } | Op::CheckNull { .. } => is(&[Ptr], &[]),
        Op::CheckBounds { .. } => first.is_integer() && is(&[first, first], &[]),
        Op::FailIf { .. } => is(&[I8], &[]),
        Op::NewArray { .. } => is(&[Ptr, I32, I64], &[Ptr]),
        Op::WriteBarrier { .. } => is(&[Ptr, I64], &[]),
        Op::Lookup { .. } => first == Ptr && matches!(results, [ty] if !ty.is_float()),
        // On arm64, C returns up to four floats in registers.
        Op::Call { convention, .. } => first == Ptr && (*convention == Convention::Managed || results.len() <= 4),
    }
}

fn converts(op: Conversion, from: Type, to: Type) -> bool {
    let integers = from.is_integer() && to.is_integer();
    match op {
        Conversion::SignExtend | Conversion::ZeroExtend => integers && from < to,
        Conversion::Truncate => integers && from > to,
        Conversion::SignedToFloat | Conversion::UnsignedToFloat => from.is_integer() && to.is_float(),
        Conversion::FloatToSigned | Conversion::FloatToUnsigned => {
            from.is_float() && matches!(to, Type::I32 | Type::I64)
        }
        Conversion::FloatToFloat => from.is_float() && to.is_float() && from != to,
        Conversion::Bitcast => from.bytes() == to.bytes() && from != to && !from.max(to).is_vector(),
    }
}
