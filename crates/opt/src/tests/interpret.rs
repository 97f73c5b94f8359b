//! Runs the part of the IR that generated programs use, before or after expansion.

use std::rc::Rc;

use whet_abi::{ThreadState, object};
use whet_base::FxHashMap;
use whet_ir::*;

use crate::{CallSite, Effort, Optimizer, Profile, Sighting};

struct NoSightings;

impl Profile for NoSightings {
    fn sightings(&self, _: &CallSite) -> Vec<Sighting> {
        Vec::new()
    }
}

const THREAD: i64 = 64;
const STATICS: i64 = THREAD + ThreadState::SIZE as i64;

#[derive(Clone, Copy)]
pub enum Mode<'a> {
    Plain,
    /// Calls do not leave the function by themselves.
    Expanded,
    /// Every so often, a loop moves to its continuation.
    Resuming(&'a Optimizer<'a>),
}

/// What the program logs, returns and throws, for a few arguments.
pub fn run(program: &TextProgram, mode: Mode, body: &dyn Fn(FuncId) -> Function) -> Vec<i64> {
    let memory = vec![0; STATICS as usize + 16];
    let mut machine = Machine { program, mode, turns: 0, body, bodies: FxHashMap::default(), memory, log: Vec::new() };
    for argument in [0, 1, 3, -1, i32::MAX, i32::MIN] {
        let results = machine.call(program.entry(), vec![argument.into(), STATICS + 8]);
        let thrown = machine.pending();
        machine.log.extend([thrown, if thrown == 0 { results[0] } else { 0 }]);
        machine.store(THREAD, Type::Ptr, 0);
    }
    machine.log
}

struct Machine<'a> {
    program: &'a TextProgram,
    mode: Mode<'a>,
    turns: u32,
    body: &'a dyn Fn(FuncId) -> Function,
    bodies: FxHashMap<FuncId, Rc<Function>>,
    memory: Vec<u8>,
    log: Vec<i64>,
}

struct Frame<'a> {
    function: &'a Function,
    values: Vec<i64>,
    slots: Vec<i64>,
}

impl Frame<'_> {
    fn get(&self, value: Value) -> i64 {
        match self.function.as_constant(value) {
            None => self.values[value.index()],
            Some(Constant::Bits(bits)) => bits,
            Some(Constant::Slot(slot)) => self.slots[slot.index()],
            Some(Constant::ThreadState) => THREAD,
            Some(Constant::Address(_)) => STATICS,
        }
    }

    fn all(&self, values: &[Value]) -> Vec<i64> {
        values.iter().map(|&value| self.get(value)).collect()
    }

    fn set(&mut self, values: impl Iterator<Item = Value>, bits: Vec<i64>) {
        values.zip(bits).for_each(|(value, bits)| self.values[value.index()] = self.function.ty(value).signed(bits));
    }
}

impl Machine<'_> {
    fn call(&mut self, func: FuncId, arguments: Vec<i64>) -> Vec<i64> {
        let function = self.bodies.entry(func).or_insert_with(|| Rc::new((self.body)(func))).clone();
        self.execute(&function, Some(func), arguments)
    }

    /// `func` is the function's identity, unless it is a continuation.
    fn execute(&mut self, function: &Function, func: Option<FuncId>, mut arguments: Vec<i64>) -> Vec<i64> {
        let slots = function.slots.iter().map(|slot| self.allocate(slot.size.into(), 0xcd)).collect();
        let mut frame = Frame { function, values: vec![0; function.value_count()], slots };
        let (mut previous, mut id) = (Function::ENTRY, Function::ENTRY);
        loop {
            let block = &function[id];
            frame.set(block.params.iter().copied(), arguments);
            if let (Mode::Resuming(optimizer), Some(func), true) =
                (self.mode, func, id <= previous && id != Function::ENTRY)
            {
                self.turns += 1;
                if self.turns % 7 == 1 && self.turns < 30 {
                    let (effort, frame) =
                        (if self.turns.is_multiple_of(2) { Effort::Quick } else { Effort::Full }, self.spill(&frame));
                    let continuation = optimizer.continuation(func, function.clone(), id, &frame, effort, &NoSightings);
                    return self.execute(&continuation, None, vec![0]);
                }
            }
            let mut threw = false;
            for inst in &block.insts {
                if threw {
                    return Vec::new();
                }
                let results = self.inst(&frame, inst);
                frame.set(inst.results.iter(), results);
                threw = !matches!(self.mode, Mode::Expanded) && inst.op.may_throw() && self.pending() != 0;
            }
            let edge = match &block.terminator {
                Terminator::Guard { normal, thrown } => [normal, thrown][usize::from(threw)],
                _ if threw => return Vec::new(),
                Terminator::Jump(edge) => edge,
                Terminator::Branch { condition, then, otherwise } => {
                    [otherwise, then][usize::from(frame.get(*condition) != 0)]
                }
                Terminator::Switch { value, cases, default } => {
                    cases.iter().find(|case| case.0 == frame.get(*value)).map_or(default, |case| &case.1)
                }
                Terminator::Return(values) => return frame.all(values),
                Terminator::Unwind => return Vec::new(),
                Terminator::Unreachable => panic!("reached `unreachable`"),
            };
            (previous, id, arguments) = (id, edge.block, frame.all(&edge.arguments));
        }
    }

    fn inst(&mut self, frame: &Frame, inst: &Inst) -> Vec<i64> {
        let mut operands = Values::new();
        inst.op.for_each_operand(|value| operands.push(value));
        let (bits, ty) = (frame.all(&operands), |at: usize| frame.function.ty(operands[at]));
        let result = inst.results.first().map_or(Type::Ptr, |value| frame.function.ty(value));
        let fails = match inst.op {
            Op::CheckNull { .. } => bits[0] == 0,
            Op::CheckBounds { .. } => evaluate::compare(Comparison::UGe, ty(0), bits[0], bits[1]),
            _ => matches!(inst.op, Op::FailIf { .. }) && bits[0] != 0,
        };
        if let Some(fault) = inst.op.fault() {
            return if fails { self.call(self.program.thrower(fault), Vec::new()) } else { Vec::new() };
        }
        vec![match inst.op {
            Op::Binary { op, .. } => evaluate::binary(op, ty(0), bits[0], bits[1]).unwrap(),
            Op::Compare { op, .. } => evaluate::compare(op, ty(0), bits[0], bits[1]).into(),
            Op::Overflows { op, .. } => evaluate::overflows(op, ty(0), bits[0], bits[1]).into(),
            Op::Convert { op, .. } => evaluate::convert(op, ty(0), result, bits[0]).unwrap(),
            Op::Select { .. } => bits[if bits[0] != 0 { 1 } else { 2 }],
            Op::Offset { offset, .. } => bits[0] + i64::from(offset),
            Op::Index { scale, .. } => bits[0] + bits[1] * i64::from(scale),
            Op::Load { offset, .. } => self.load(bits[0] + i64::from(offset), result),
            Op::Store { offset, .. } => self.store(bits[0] + i64::from(offset), ty(1), bits[1]),
            Op::Copy { .. } => {
                self.memory.copy_within(bits[1] as usize..(bits[1] + bits[2]) as usize, bits[0] as usize);
                0
            }
            Op::Fill { .. } => {
                self.bytes(bits[0], bits[2] as u32).fill(bits[1] as u8);
                0
            }
            Op::New { .. } => self.allocate(bits[1], 0),
            Op::NewArray { .. } => self.allocate_array(bits[1]),
            Op::Call { callee, convention, .. } => match frame.function.as_symbol(callee).unwrap() {
                Symbol::Func(func) if convention == Convention::Managed => return self.call(func, bits[1..].into()),
                Symbol::Runtime(RuntimeSymbol::Allocate) => self.allocate(bits[2], 0),
                Symbol::Runtime(RuntimeSymbol::AllocateArray) => self.allocate_array(bits[3]),
                _ => *self.log.push_mut(bits[1]),
            },
            ref other => panic!("no generated program has {other:?}"),
        }]
    }

    /// Puts the values in memory, as offsets from zero.
    fn spill(&mut self, frame: &Frame) -> crate::Frame {
        let mut spill = |&bits: &i64| {
            let address = self.allocate(8, 0);
            self.store(address, Type::I64, bits);
            address as i32
        };
        let values: Vec<i32> = frame.values.iter().map(&mut spill).collect();
        crate::Frame {
            slots: frame.slots.iter().map(|&address| address as i32).collect(),
            words: values.clone(),
            values,
        }
    }

    fn pending(&mut self) -> i64 {
        self.load(THREAD + i64::from(ThreadState::PENDING_EXCEPTION), Type::Ptr)
    }

    fn allocate(&mut self, size: i64, byte: u8) -> i64 {
        self.memory.extend(std::iter::repeat_n(byte, size as usize));
        self.memory.len() as i64 - size
    }

    fn allocate_array(&mut self, length: i64) -> i64 {
        let array = self.allocate(i64::from(object::ARRAY_ELEMENTS) + length * 4, 0);
        self.store(array + i64::from(object::LENGTH), Type::I32, length);
        array
    }

    fn bytes(&mut self, address: i64, size: u32) -> &mut [u8] {
        assert!(address >= THREAD, "a null pointer was followed");
        &mut self.memory[address as usize..][..size as usize]
    }

    fn load(&mut self, address: i64, ty: Type) -> i64 {
        self.bytes(address, ty.bytes()).iter().rev().fold(0, |bits, &byte| bits << 8 | i64::from(byte))
    }

    fn store(&mut self, address: i64, ty: Type, bits: i64) -> i64 {
        self.bytes(address, ty.bytes()).copy_from_slice(&bits.to_le_bytes()[..ty.bytes() as usize]);
        bits
    }
}
