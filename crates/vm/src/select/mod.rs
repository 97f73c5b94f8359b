//! Chooses instructions for the IR, still over its values.
//!
//! Each instruction costs a dispatch, so one does as much as it can: it takes in the comparison, the constant or the
//! address that it uses, and the checks that come just before it. What is left without a use is then dropped.

mod checks;
mod constants;

use smallvec::smallvec;
use whet_abi::object;
use whet_base::Span;
use whet_ir::*;
use whet_loader::Operator;

use self::checks::absorb_checks;
use self::constants::load_constants;
use crate::bytecode::Opcode;

#[derive(Clone)]
pub struct Selected {
    pub op: Opcode,
    pub results: Results,
    pub operands: Values,
    pub extra: Extra,
    pub span: Span,
    pub site: SiteId,
    /// Whether it is a plain load or store that has taken in a check for null.
    pub checks_null: bool,
    removable: bool,
}

#[derive(Clone, Copy)]
pub enum Extra {
    None,
    Number(i64),
    Operator(Operator, &'static str, Type),
    /// The constant to load, or the direct callee.
    Constant(Value),
    Fault(Fault),
    Query(QueryId),
}

/// The instructions of a block. Its edges are the IR's.
#[derive(Default)]
pub struct SelectedBlock {
    pub body: Vec<Selected>,
    /// The instructions that take a branch's first edge and its second; or else a switch or a return.
    pub exits: Vec<Selected>,
}

pub fn run(function: &mut Function) -> Vec<SelectedBlock> {
    let mut definitions = vec![None; function.value_count()];
    for inst in function.insts().filter(|inst| inst.op.is_pure()) {
        inst.results.iter().for_each(|value| definitions[value.index()] = Some(inst.op.clone()));
    }
    let polls = whet_opt::safepoints(function);
    let mut selector = Selector { function, definitions, out: Vec::new(), span: Span::NONE };
    let poll_in = |block| polls.binary_search_by_key(&block, |poll| poll.0).ok().map(|found| polls[found].1);
    let mut blocks: Vec<_> = selector.function.block_ids().map(|block| selector.block(block, poll_in(block))).collect();
    remove_unused(function, &mut blocks);
    blocks.iter_mut().zip(&function.blocks).for_each(|(block, data)| absorb_checks(&mut block.body, &data.terminator));
    load_constants(function, &mut blocks);
    blocks
}

struct Selector<'a> {
    function: &'a mut Function,
    definitions: Vec<Option<Op>>,
    out: Vec<Selected>,
    span: Span,
}

/// The opcode of a family that has one for each width.
fn sized(family: [Opcode; 4], ty: Type) -> Opcode {
    family[ty.bytes().ilog2() as usize]
}

const LOAD: [Opcode; 4] = [Opcode::Load8, Opcode::Load16, Opcode::Load32, Opcode::Load64];
const STORE: [Opcode; 4] = [Opcode::Store8, Opcode::Store16, Opcode::Store32, Opcode::Store64];
const LOAD_AT: [Opcode; 4] = [Opcode::LoadAt8, Opcode::LoadAt16, Opcode::LoadAt32, Opcode::LoadAt64];
const STORE_AT: [Opcode; 4] = [Opcode::StoreAt8, Opcode::StoreAt16, Opcode::StoreAt32, Opcode::StoreAt64];
const LOAD_ELEMENT: [Opcode; 4] =
    [Opcode::LoadElement8, Opcode::LoadElement16, Opcode::LoadElement32, Opcode::LoadElement64];
const STORE_ELEMENT: [Opcode; 4] =
    [Opcode::StoreElement8, Opcode::StoreElement16, Opcode::StoreElement32, Opcode::StoreElement64];
const NARROW: [Opcode; 4] = [Opcode::Narrow8, Opcode::Narrow16, Opcode::Narrow32, Opcode::Move];
const WIDEN: [Opcode; 4] = [Opcode::Widen8, Opcode::Widen16, Opcode::Widen32, Opcode::Move];

type Choice = (Opcode, Values, Extra);

impl Selector<'_> {
    fn block(&mut self, block: Block, poll: Option<usize>) -> SelectedBlock {
        // The head of a loop may have no instruction.
        if poll == Some(0) {
            self.push_plain(Opcode::Poll);
        }
        for (index, inst) in std::mem::take(&mut self.function[block].insts).into_iter().enumerate() {
            if index > 0 && poll == Some(index) {
                self.push_plain(Opcode::Poll);
            }
            self.span = inst.span;
            // A fence on each side makes a plain access volatile.
            let is_volatile = matches!(inst.op, Op::Load { access, .. } | Op::Store { access, .. } if access.volatile);
            if is_volatile {
                self.push_plain(Opcode::Fence);
            }
            let choice = self.choose(&inst);
            let (site, removable) =
                if inst.op.may_throw() { (inst.site, false) } else { (SiteId::NONE, inst.op.is_removable()) };
            self.out.push(Selected { results: inst.results, site, removable, ..self.effect(choice) });
            if is_volatile {
                self.push_plain(Opcode::Fence);
            }
        }
        let exits = match self.function[block].terminator.clone() {
            Terminator::Branch { condition, .. } => [true, false].map(|holds| self.test(condition, holds)).into(),
            Terminator::Switch { value, .. } => vec![(Opcode::Switch, smallvec![value], Extra::None)],
            Terminator::Return(values) => {
                let op = [Opcode::Return, Opcode::ReturnOne].get(values.len()).copied().unwrap_or(Opcode::ReturnMany);
                vec![(op, values, Extra::None)]
            }
            Terminator::Unwind => vec![(Opcode::Unwind, Values::new(), Extra::None)],
            Terminator::Unreachable => vec![(Opcode::Unreachable, Values::new(), Extra::None)],
            Terminator::Jump(_) | Terminator::Guard { .. } => Vec::new(),
        };
        SelectedBlock {
            body: std::mem::take(&mut self.out),
            exits: exits.into_iter().map(|exit| self.effect(exit)).collect(),
        }
    }

    fn effect(&self, (op, operands, extra): Choice) -> Selected {
        let (results, span, site) = (Results::NONE, self.span, SiteId::NONE);
        Selected { op, results, operands, extra, span, site, checks_null: false, removable: false }
    }

    fn push_plain(&mut self, op: Opcode) {
        self.out.push(self.effect((op, Values::new(), Extra::None)));
    }

    fn definition(&self, value: Value) -> Option<&Op> {
        self.definitions.get(value.index())?.as_ref()
    }

    fn small(&self, value: Value) -> Option<i64> {
        self.function.as_bits(value).filter(|&bits| i32::try_from(bits).is_ok())
    }

    fn choose(&self, inst: &Inst) -> Choice {
        let mut operands = Values::new();
        inst.op.for_each_operand(|value| operands.push(value));
        let type_of = |value: Option<Value>| value.map_or(Type::Ptr, |value| self.function.ty(value));
        let (from, to) = (type_of(operands.first().copied()), type_of(inst.results.first()));
        let apply = || {
            let operator = Operator::of(self.function, inst).expect("the instruction has an operator");
            (Opcode::Apply, Extra::Operator(operator, inst.op.mnemonic(), from))
        };
        let (op, extra) = match inst.op {
            Op::Unary { op: UnaryOp::Sqrt, .. } if to == Type::F64 => (Opcode::Sqrt64, Extra::None),
            Op::Binary { op, left, right } => match (self.small(right), with_immediate(op, to), arithmetic(op, to)) {
                (Some(number), Some(op), _) => return (op, smallvec![left], Extra::Number(number)),
                (_, _, Some(op)) => (op, Extra::None),
                _ => apply(),
            },
            Op::Convert { op: Conversion::SignExtend, .. } => (Opcode::Move, Extra::None),
            Op::Convert { op: Conversion::Truncate | Conversion::Bitcast, .. } => (sized(NARROW, to), Extra::None),
            Op::Convert { op: Conversion::ZeroExtend, .. } => (sized(WIDEN, from), Extra::None),
            Op::Convert { op: Conversion::SignedToFloat, .. } if to == Type::F64 => (Opcode::ToFloat64, Extra::None),
            Op::Unary { .. }
            | Op::Compare { .. }
            | Op::Overflows { .. }
            | Op::Convert { .. }
            | Op::Fma { .. }
            | Op::CompareExchange { .. }
            | Op::Atomic { .. } => apply(),
            Op::Vector { .. } => unreachable!("vectors have been split"),
            Op::Select { .. } => (Opcode::Select, Extra::None),
            Op::Offset { offset, .. } => (Opcode::AddWith64, Extra::Number(offset.into())),
            Op::Index { scale, .. } => (Opcode::Index, Extra::Number(scale.into())),
            Op::Load { address, offset, .. } => return self.access([LOAD, LOAD_AT], to, None, address, offset),
            Op::Store { address, offset, value, .. } => {
                return self.access([STORE, STORE_AT], self.function.ty(value), Some(value), address, offset);
            }
            Op::Copy { .. } => (Opcode::Copy, Extra::None),
            Op::Fill { .. } => (Opcode::Fill, Extra::None),
            Op::Fence => (Opcode::Fence, Extra::None),
            Op::StackAlloc { .. } => (Opcode::StackAlloc, Extra::None),
            Op::KeepAlive { .. } => (Opcode::KeepAlive, Extra::None),
            Op::CheckNull { .. } => (Opcode::CheckNull, Extra::None),
            Op::CheckBounds { index, length } => match self.definition(length) {
                Some(&Op::Load { address, offset, .. }) if offset == object::LENGTH as i32 && from == Type::I32 => {
                    return (Opcode::CheckIndex, smallvec![address, index], Extra::None);
                }
                _ => (Opcode::CheckBounds, Extra::None),
            },
            Op::FailIf { fault, .. } => (Opcode::FailIf, Extra::Fault(fault)),
            Op::New { descriptor, size } => match self.small(size) {
                Some(size) => {
                    return (
                        Opcode::NewWith,
                        smallvec![descriptor],
                        Extra::Number(object::cell_size(size as u32).into()),
                    );
                }
                None => (Opcode::New, Extra::None),
            },
            Op::NewArray { descriptor, length, .. } => {
                return (Opcode::NewArray, smallvec![descriptor, length], Extra::None);
            }
            Op::WriteBarrier { address, size } if self.small(size) == Some(Type::Ptr.bytes().into()) => {
                let (base, offset) = match self.definition(address) {
                    Some(&Op::Offset { base, offset }) => (base, offset),
                    _ => (address, 0),
                };
                return (Opcode::MarkCard, smallvec![base], Extra::Number(offset.into()));
            }
            Op::WriteBarrier { .. } => (Opcode::MarkCards, Extra::None),
            Op::Lookup { query, .. } => (Opcode::Lookup, Extra::Query(query)),
            Op::Call { convention: Convention::C, .. } => (Opcode::CallNative, Extra::None),
            Op::Call { callee, ref arguments, .. } if self.function.as_func(callee).is_some() => {
                return (Opcode::Call, arguments.clone(), Extra::Constant(callee));
            }
            Op::Call { .. } => (Opcode::CallIndirect, Extra::None),
        };
        (op, operands, extra)
    }

    fn access(
        &self,
        [plain, indexed]: [[Opcode; 4]; 2],
        ty: Type,
        stored: Option<Value>,
        address: Value,
        offset: i32,
    ) -> Choice {
        let mut operands: Values = stored.into_iter().collect();
        if let Some(&Op::Index { base, index, scale }) = self.definition(address)
            && let Some(&Op::Convert { op: Conversion::ZeroExtend, value }) = self.definition(index)
            && (scale, self.function.ty(value)) == (ty.bytes(), Type::I32)
        {
            operands.extend([base, value]);
            return (sized(indexed, ty), operands, Extra::Number(offset.into()));
        }
        operands.push(address);
        (sized(plain, ty), operands, Extra::Number(offset.into()))
    }

    /// The instruction that jumps if `condition` is `holds`.
    fn test(&self, condition: Value, holds: bool) -> Choice {
        use Comparison::*;
        let fallback =
            (if holds { Opcode::IfNeWith } else { Opcode::IfEqWith }, smallvec![condition], Extra::Number(0));
        let Some(&Op::Compare { op, mut left, mut right }) = self.definition(condition) else { return fallback };
        let mut op = op.negated().filter(|_| !holds).unwrap_or(op);
        if let Some(number) = self.small(right)
            && let Some(at) = [Eq, Ne, SLt, SLe, SGt, SGe].iter().position(|&each| each == op)
        {
            let ops = [
                Opcode::IfEqWith,
                Opcode::IfNeWith,
                Opcode::IfLtWith,
                Opcode::IfLeWith,
                Opcode::IfGtWith,
                Opcode::IfGeWith,
            ];
            return (ops[at], smallvec![left], Extra::Number(number));
        }
        if matches!(op, SGt | SGe | UGt | UGe | FGt | FGe) {
            (op, left, right) = (op.swapped(), right, left);
        }
        let op = match (op, self.function.ty(left), holds) {
            (Eq, ..) => Opcode::IfEq,
            (Ne, ..) => Opcode::IfNe,
            (SLt, ..) => Opcode::IfLt,
            (SLe, ..) => Opcode::IfLe,
            (ULt, ..) => Opcode::IfBelow,
            (ULe, ..) => Opcode::IfBelowOrEq,
            (FLt, Type::F64, true) => Opcode::IfFLt64,
            (FLe, Type::F64, true) => Opcode::IfFLe64,
            (FLt, Type::F64, false) => Opcode::UnlessFLt64,
            (FLe, Type::F64, false) => Opcode::UnlessFLe64,
            _ => return fallback,
        };
        (op, smallvec![left, right], Extra::None)
    }
}

fn arithmetic(op: BinaryOp, ty: Type) -> Option<Opcode> {
    let [narrow, wide] = match op {
        BinaryOp::And => return Some(Opcode::And),
        BinaryOp::Or => return Some(Opcode::Or),
        BinaryOp::Xor => return Some(Opcode::Xor),
        BinaryOp::Add => [Opcode::Add32, Opcode::Add64],
        BinaryOp::Sub => [Opcode::Sub32, Opcode::Sub64],
        BinaryOp::Mul => [Opcode::Mul32, Opcode::Mul64],
        BinaryOp::SDiv => [Opcode::Div32, Opcode::Div64],
        BinaryOp::SRem => [Opcode::Rem32, Opcode::Rem64],
        BinaryOp::FAdd => [Opcode::FAdd32, Opcode::FAdd64],
        BinaryOp::FSub => [Opcode::FSub32, Opcode::FSub64],
        BinaryOp::FMul => [Opcode::FMul32, Opcode::FMul64],
        BinaryOp::FDiv => [Opcode::FDiv32, Opcode::FDiv64],
        _ => return None,
    };
    (ty.bytes() >= 4).then_some(if ty.bytes() == 4 { narrow } else { wide })
}

fn with_immediate(op: BinaryOp, ty: Type) -> Option<Opcode> {
    Some(match (op, ty) {
        (BinaryOp::And, _) => Opcode::AndWith,
        (BinaryOp::Xor, _) => Opcode::XorWith,
        (BinaryOp::Add, Type::I32) => Opcode::AddWith32,
        (BinaryOp::Add, Type::I64) => Opcode::AddWith64,
        (BinaryOp::Mul, Type::I32) => Opcode::MulWith32,
        (BinaryOp::Mul, Type::I64) => Opcode::MulWith64,
        (BinaryOp::SDiv, Type::I32) => Opcode::DivWith32,
        (BinaryOp::SRem, Type::I32) => Opcode::RemWith32,
        (BinaryOp::Shl, Type::I32) => Opcode::ShlWith32,
        (BinaryOp::Shl, Type::I64) => Opcode::ShlWith64,
        (BinaryOp::SShr, Type::I32) => Opcode::SShrWith32,
        (BinaryOp::SShr, Type::I64) => Opcode::SShrWith64,
        (BinaryOp::UShr, Type::I32) => Opcode::UShrWith32,
        (BinaryOp::UShr, Type::I64) => Opcode::UShrWith64,
        _ => return None,
    })
}

/// Uses come after definitions, but for the arguments of edges, so one backward pass sees them all.
fn remove_unused(function: &Function, blocks: &mut [SelectedBlock]) {
    let mut used = vec![false; function.value_count()];
    for (block, data) in blocks.iter_mut().zip(&function.blocks).rev() {
        let arguments = data.terminator.edges().flat_map(|edge| &edge.arguments);
        arguments
            .chain(block.exits.iter().flat_map(|exit| &exit.operands))
            .for_each(|value| used[value.index()] = true);
        block.body.reverse();
        block.body.retain(|inst| {
            let stays = !inst.removable || inst.results.iter().any(|value| used[value.index()]);
            inst.operands.iter().for_each(|value| used[value.index()] |= stays);
            stays
        });
        block.body.reverse();
    }
}
