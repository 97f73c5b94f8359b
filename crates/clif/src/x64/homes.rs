//! Gives each value one home for its whole life, by a linear scan: a register if that pays, else a word of the frame.
//!
//! A register that calls do not preserve is saved around each call that its value outlives.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use whet_abi::WORD;
use whet_ir::{Function, Value};
use whet_opt::Frame;

use super::assembler::*;
use super::lifetimes::{Lifetime, Lifetimes, Position, WARMTH};

/// The other registers are left to the code of single instructions.
const INTEGERS: [Register; 9] = [RDI, RSI, R10, R8, R9, RBX, R12, R13, R14];
const FLOATS: [Register; 7] = [xmm(8), xmm(9), xmm(10), xmm(11), xmm(12), xmm(13), xmm(14)];
const PRESERVED: Registers = Registers(1 << RBX.0 | 1 << R12.0 | 1 << R13.0 | 1 << R14.0);

#[derive(Clone, Copy, Default)]
pub struct Registers(u32);

impl Registers {
    fn contains(self, register: Register) -> bool {
        self.0 >> register.0 & 1 != 0
    }

    fn insert(&mut self, register: Register) {
        self.0 |= 1 << register.0;
    }
}

impl Iterator for Registers {
    type Item = Register;

    fn next(&mut self) -> Option<Register> {
        let first = (self.0 != 0).then(|| Register(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

pub struct Homes {
    /// By value. The address of a variable has the variable's.
    homes: Vec<Option<Operand>>,
    /// By slot, from the frame pointer.
    offsets: Vec<i32>,
    pub used: Registers,
    /// For each call, the registers to save.
    across_calls: Vec<(Position, Registers)>,
    /// Where each register is saved.
    spares: [Option<i32>; Register::COUNT],
    size: u32,
}

impl Homes {
    pub fn new(function: &Function, lifetimes: &Lifetimes) -> Homes {
        let lives = &lifetimes.values;
        let mut order: Vec<Value> = (0..lives.len()).map(Value::new).collect();
        order.retain(|value| lives[value.index()].weight > 0.0);
        order.sort_unstable_by_key(|value| lives[value.index()].start);
        let mut scan = Scan::new(lifetimes);
        order.iter().for_each(|&value| scan.place(value));

        let mut homes = Homes {
            homes: vec![None; lives.len()],
            offsets: Vec::new(),
            used: Registers::default(),
            across_calls: lifetimes.calls.iter().map(|call| (call.0, Registers::default())).collect(),
            spares: [None; Register::COUNT],
            size: 0,
        };
        let mut words = BinaryHeap::new();
        for value in order {
            let life = &lives[value.index()];
            homes.homes[value.index()] = Some(match scan.registers[value.index()] {
                Some(register) => homes.occupy(register, || scan.outlived_calls(life)),
                None => homes.share_word(life, &mut words),
            });
        }
        for (index, life) in lives.iter().enumerate() {
            homes.homes[index] = homes.homes[life.variable.map_or(index, Value::index)];
        }
        for (slot, variable) in function.slots.iter().zip(&lifetimes.variables) {
            let offset = if variable.is_some() { 0 } else { homes.reserve(slot.size, slot.align.max(1)) };
            homes.offsets.push(offset);
        }
        homes
    }

    fn occupy(&mut self, register: Register, outlived_calls: impl FnOnce() -> Range<usize>) -> Operand {
        self.used.insert(register);
        if !PRESERVED.contains(register) {
            self.across_calls[outlived_calls()].iter_mut().for_each(|call| call.1.insert(register));
        }
        register.into()
    }

    /// `words` has those that have been given out, with the ends of their latest lifetimes.
    fn share_word(&mut self, life: &Lifetime, words: &mut BinaryHeap<Reverse<(Position, i32)>>) -> Operand {
        let is_free = words.peek().is_some_and(|Reverse((end, _))| *end < life.start);
        let freed = if is_free { words.pop() } else { None };
        let offset = freed.map_or_else(|| self.reserve(WORD, WORD), |Reverse((_, offset))| offset);
        words.push(Reverse((life.end, offset)));
        Operand::Memory(RBP, offset)
    }

    /// Constants have none, nor have unused results.
    #[inline]
    pub fn of(&self, value: Value) -> Option<Operand> {
        self.homes[value.index()]
    }

    pub fn offset(&self, slot: whet_ir::Slot) -> i32 {
        self.offsets[slot.index()]
    }

    /// Those whose values belong to the caller.
    pub fn borrowed(&self) -> Registers {
        Registers(self.used.0 & PRESERVED.0)
    }

    pub fn across_call(&self, at: Position) -> Registers {
        self.across_calls[self.across_calls.partition_point(|call| call.0 < at)].1
    }

    pub fn size(&self) -> u32 {
        self.size.next_multiple_of(2 * WORD)
    }

    fn reserve(&mut self, size: u32, align: u32) -> i32 {
        self.size = (self.size + size).next_multiple_of(align);
        -(self.size as i32)
    }

    pub fn reserve_word(&mut self) -> Operand {
        Operand::Memory(RBP, self.reserve(WORD, WORD))
    }

    pub fn spare(&mut self, register: Register) -> Operand {
        let offset = self.spares[register.index()].unwrap_or_else(|| self.reserve(WORD, WORD));
        Operand::Memory(RBP, *self.spares[register.index()].insert(offset))
    }

    /// Where a continuation finds everything, once each register that is used has been copied to its spare word.
    pub fn frame(self, lifetimes: &Lifetimes) -> Frame {
        let offset = |home: &Option<Operand>| match *home {
            Some(Operand::Register(register)) => self.spares[register.index()].unwrap_or(0),
            Some(Operand::Memory(_, offset)) => offset,
            None => 0,
        };
        let values: Vec<i32> = self.homes.iter().map(offset).collect();
        let slot = |(&offset, variable): (&i32, &Option<Value>)| variable.map_or(offset, |it| values[it.index()]);
        let mut words: Vec<i32> = values.iter().copied().filter(|&offset| offset != 0).collect();
        words.sort_unstable();
        words.dedup();
        Frame { slots: self.offsets.iter().zip(&lifetimes.variables).map(slot).collect(), values, words }
    }
}

struct Scan<'a> {
    lifetimes: &'a Lifetimes,
    /// The weight of the calls before each, and then of all.
    call_weights: Vec<f64>,
    /// By value.
    registers: Vec<Option<Register>>,
    /// The latest value in each register, and the end of its life.
    holders: [Option<Value>; Register::COUNT],
    ends: [Position; Register::COUNT],
}

impl<'a> Scan<'a> {
    fn new(lifetimes: &'a Lifetimes) -> Scan<'a> {
        let mut total = 0.0;
        let add = |weight: f32| {
            total += f64::from(weight);
            total
        };
        let call_weights = [0.0].into_iter().chain(lifetimes.calls.iter().map(|call| call.1)).map(add).collect();
        Scan {
            lifetimes,
            call_weights,
            registers: vec![None; lifetimes.values.len()],
            holders: [None; _],
            ends: [0; _],
        }
    }

    fn outlived_calls(&self, life: &Lifetime) -> Range<usize> {
        // Most values are used by the next instruction.
        if life.end - life.start < 2 {
            return 0..0;
        }
        let calls = &self.lifetimes.calls;
        let first = calls.partition_point(|call| call.0 < life.start);
        let outlives_any = calls.get(first).is_some_and(|call| call.0 + 1 < life.end);
        first..if outlives_any { calls.partition_point(|call| call.0 + 1 < life.end) } else { first }
    }

    fn place(&mut self, value: Value) {
        let lives = &self.lifetimes.values;
        let life = &lives[value.index()];
        let class: &[Register] = if life.is_float { &FLOATS } else { &INTEGERS };
        let like = life.like.map(|like| lives[like.index()].variable.unwrap_or(like));
        let like = like.and_then(|like| self.registers[like.index()]).filter(|like| like.is_xmm() == life.is_float);
        let is_free = |register: &Register| self.ends[register.index()] < life.start;

        // In accesses to memory. A value in the frame costs its weight.
        let calls = self.outlived_calls(life);
        let saving = 2.0 * (self.call_weights[calls.end] - self.call_weights[calls.start]) as f32;
        let cost = |register: &Register| match (PRESERVED.contains(*register), self.holders[register.index()]) {
            (false, _) => saving,
            (true, None) => 2.0 * WARMTH,
            (true, Some(_)) => 0.0,
        };
        let is_gift = |register: &Register| is_free(register) && cost(register) == 0.0;
        if let Some(register) = like.filter(is_gift).or_else(|| class.iter().copied().find(is_gift)) {
            return self.give(register, value);
        }
        let worthwhile = || class.iter().copied().filter(|register| cost(register) < life.weight);
        if let Some(register) = worthwhile().filter(is_free).min_by(|a, b| cost(a).total_cmp(&cost(b))) {
            return self.give(register, value);
        }
        let density = |value: Value| {
            let Lifetime { start, end, weight, .. } = lives[value.index()];
            weight / (end - start + 1) as f32
        };
        let rivals = worthwhile().filter_map(|register| Some((register, self.holders[register.index()]?)));
        let weakest = rivals.min_by(|a, b| density(a.1).total_cmp(&density(b.1)));
        if let Some((register, rival)) = weakest.filter(|it| density(it.1) < density(value)) {
            self.registers[rival.index()] = None;
            self.give(register, value);
        }
    }

    fn give(&mut self, register: Register, value: Value) {
        (self.holders[register.index()], self.registers[value.index()]) = (Some(value), Some(register));
        self.ends[register.index()] = self.lifetimes.values[value.index()].end;
    }
}
