//! Splits vectors into parts that a back end has registers for: 128-bit vectors, or else words.
//!
//! Either way a vector crosses a call as words, in the registers for floats, so that both kinds of code can call each
//! other. Blocks, slots, and the values that no vector has a hand in keep their numbers.

mod lanes;
mod registers;

use whet_abi::WORD;
use whet_base::FxHashMap;
use whet_ir::*;

/// Says whether a back end has instructions for an operation on these lanes of a vector of at most 128 bits.
pub type IsNative = fn(VectorOp, Type, Type) -> bool;

/// Leaves no vector at all without `is_native`. With it, the function must have been expanded.
pub fn split_vectors(function: &mut Function, is_native: Option<IsNative>) {
    if !function.has_vectors() {
        return;
    }
    let ir = FunctionBuilder::resume(std::mem::replace(function, Function::new(Signature::default())));
    let mut splitter = Splitter { ir, is_native, parts: FxHashMap::default(), scratch: None };
    splitter.ir.function.block_ids().for_each(|block| splitter.block(block));
    *function = splitter.ir.finish();
    for types in [&mut function.signature.params, &mut function.signature.results] {
        *types = types.iter().flat_map(|&ty| words(ty)).map(|(_, word)| word).collect();
    }
}

/// The offsets and types of the scalars that a call passes for a value.
fn words(ty: Type) -> Vec<(u32, Type)> {
    let word = |at| if ty.bytes() - at < WORD { Type::F32 } else { Type::F64 };
    (0..ty.bytes()).step_by(WORD as usize).map(|at| (at, if ty.is_vector() { word(at) } else { ty })).collect()
}

struct Splitter {
    ir: FunctionBuilder,
    is_native: Option<IsNative>,
    /// What stands for each value that has been replaced.
    parts: FxHashMap<Value, Values>,
    /// Where the operands and the result of an operation lie while it is done lane by lane.
    scratch: Option<Value>,
}

impl Splitter {
    fn block(&mut self, block: Block) {
        let data = &mut self.ir.function[block];
        let (params, insts) = (std::mem::take(&mut data.params), std::mem::take(&mut data.insts));
        let mut terminator = std::mem::take(&mut data.terminator);
        self.ir.switch_to(block);
        params.into_iter().for_each(|param| self.param(block, param));
        insts.into_iter().for_each(|inst| self.inst(inst));
        if let Terminator::Return(values) = &mut terminator {
            *values = values.iter().flat_map(|&value| self.words_of(value)).collect();
        }
        for edge in terminator.edges_mut() {
            edge.arguments = edge.arguments.iter().flat_map(|&value| self.parts_of(value)).collect();
        }
        terminator.map_operands(|value| self.parts_of(value)[0]);
        self.ir.terminate(terminator);
    }

    fn param(&mut self, block: Block, param: Value) {
        let (ty, is_entry) = (self.ir.ty(param), block == Function::ENTRY);
        if !ty.is_vector() {
            return self.ir.function[block].params.push(param);
        }
        let pieces = if is_entry { words(ty) } else { self.pieces(ty) };
        let params: Values = pieces.into_iter().map(|(_, piece)| self.ir.block_param(block, piece)).collect();
        let parts = if is_entry { self.assemble(ty, params) } else { params };
        self.parts.insert(param, parts);
    }

    fn inst(&mut self, mut inst: Inst) {
        self.ir.span = inst.span;
        let (result, results) = (inst.results.first(), inst.results);
        let ty = result.map_or(Type::Ptr, |result| self.ir.ty(result));
        let parts = match inst.op {
            Op::Vector { op, lane, ref operands } => {
                self.in_registers(op, lane, operands, ty).unwrap_or_else(|| self.by_lanes(op, lane, operands, ty))
            }
            Op::Load { address, offset, access } if ty.is_vector() => {
                let address = self.parts_of(address)[0];
                self.load(ty, address, offset, access)
            }
            Op::Store { address, offset, value, access } => {
                let address = self.parts_of(address)[0];
                return self.store(address, offset, value, access);
            }
            Op::Select { condition, then, otherwise } if ty.is_vector() => {
                let [condition, then, otherwise] = [condition, then, otherwise].map(|value| self.parts_of(value));
                then.into_iter().zip(otherwise).map(|(a, b)| self.ir.select(condition[0], a, b)).collect()
            }
            Op::Call { callee, ref arguments, convention } => return self.call(callee, arguments, convention, results),
            _ => {
                inst.op.map_operands(|value| self.parts_of(value)[0]);
                return self.ir.define(inst.op, results);
            }
        };
        self.parts.extend(result.zip(Some(parts)));
    }

    fn call(&mut self, callee: Value, arguments: &[Value], convention: Convention, results: Results) {
        let callee = self.parts_of(callee)[0];
        let arguments: Values = arguments.iter().flat_map(|&value| self.words_of(value)).collect();
        if !results.iter().any(|value| self.ir.ty(value).is_vector()) {
            return self.ir.define(Op::Call { callee, arguments, convention }, results);
        }
        let types: Vec<Type> = results.iter().flat_map(|value| words(self.ir.ty(value))).map(|word| word.1).collect();
        let mut returned = self.ir.call_indirect(callee, convention, &arguments, &types).into_iter();
        for result in results.iter() {
            let ty = self.ir.ty(result);
            let parts = self.assemble(ty, returned.by_ref().take(words(ty).len()).collect());
            self.parts.insert(result, parts);
        }
    }

    /// The offsets and types of the parts of a value.
    fn pieces(&self, ty: Type) -> Vec<(u32, Type)> {
        if self.is_native.is_some() { registers::pieces(ty) } else { words(ty) }
    }

    fn parts_of(&mut self, value: Value) -> Values {
        let ty = self.ir.ty(value);
        match self.parts.get(&value) {
            Some(parts) => parts.clone(),
            None if ty.is_vector() && self.ir.function.as_constant(value).is_some() => {
                self.pieces(ty).into_iter().map(|(_, piece)| self.ir.zero(piece)).collect()
            }
            None => [value][..].into(),
        }
    }

    fn load(&mut self, ty: Type, address: Value, offset: i32, access: Access) -> Values {
        self.pieces(ty).into_iter().map(|(at, ty)| self.ir.load(ty, address, offset + at as i32, access)).collect()
    }

    fn store(&mut self, address: Value, offset: i32, value: Value, access: Access) {
        for ((at, _), part) in self.pieces(self.ir.ty(value)).into_iter().zip(self.parts_of(value)) {
            self.ir.store(address, offset + at as i32, part, access);
        }
    }
}
