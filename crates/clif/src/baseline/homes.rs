//! Lays out a baseline frame: a place for each stack slot, and a word for each value.
//!
//! A value that only its own block uses gives its word back after its last use. The others keep theirs, which is where
//! a continuation finds them.

use whet_ir::{Function, Value};
use whet_opt::Frame;

use super::assembler::{Operand, RBP};

const WORD: u32 = whet_abi::WORD;
const KEPT: u32 = u32::MAX;
const UNPLACED: i32 = 0;

pub struct Homes {
    pub frame: Frame,
    /// How many uses each value has left, or [`KEPT`].
    uses: Vec<u32>,
    free: Vec<i32>,
    size: u32,
}

impl Homes {
    pub fn new(function: &Function) -> Homes {
        let count = function.value_count();
        let (mut uses, mut defined_in) = (vec![0u32; count], vec![usize::MAX; count]);
        for (index, block) in function.blocks.iter().enumerate() {
            block.params.iter().for_each(|param| uses[param.index()] = KEPT);
            block.insts.iter().flat_map(|inst| inst.results.iter()).for_each(|value| defined_in[value.index()] = index);
            for inst in &block.insts {
                inst.op.for_each_operand(|value| {
                    let uses = &mut uses[value.index()];
                    *uses = if defined_in[value.index()] == index { uses.saturating_add(1) } else { KEPT };
                });
            }
            // An edge's arguments may be moved out of line, long after the block.
            block.terminator.edges().flat_map(|edge| &edge.arguments).for_each(|value| uses[value.index()] = KEPT);
            for value in block.terminator.operands() {
                let uses = &mut uses[value.index()];
                *uses = if defined_in[value.index()] == index { uses.saturating_add(1) } else { KEPT };
            }
        }
        let mut homes = Homes {
            frame: Frame { slots: Vec::new(), values: vec![UNPLACED; count] },
            uses,
            free: Vec::new(),
            size: 0,
        };
        homes.frame.slots = function.slots.iter().map(|slot| homes.reserve(slot.size, slot.align.max(1))).collect();
        homes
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

    pub fn of(&mut self, value: Value) -> Operand {
        if self.frame.values[value.index()] == UNPLACED {
            let reused = if self.uses[value.index()] == KEPT { None } else { self.free.pop() };
            self.frame.values[value.index()] = reused.unwrap_or_else(|| self.reserve(WORD, WORD));
        }
        Operand::Memory(RBP, self.frame.values[value.index()])
    }

    pub fn is_unused(&self, value: Value) -> bool {
        self.uses[value.index()] == 0
    }

    /// Counts one use as made.
    pub fn used(&mut self, value: Value) {
        let uses = &mut self.uses[value.index()];
        if *uses != KEPT {
            *uses -= 1;
            self.free.extend((*uses == 0).then_some(self.frame.values[value.index()]));
        }
    }
}
