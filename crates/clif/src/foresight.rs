//! Guesses which functions a body will call, so that they can be compiled ahead.

use whet_ir::{Block, BlockData, FuncId, Function, Growth, Linkage, Op, Program, Terminator};

/// The chance of each way out of a choice. The user wrote their code to run; the library provides for every case.
const IN_PROGRAM: f32 = 0.85;
const IN_LIBRARY: f32 = 0.55;

/// A probability, in 255ths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(pub u8);

impl Chance {
    pub const CERTAIN: Chance = Chance(u8::MAX);
    pub const EVEN: Chance = Chance(u8::MAX / 2);

    pub fn and(self, other: Chance) -> Chance {
        Chance((u16::from(self.0) * u16::from(other.0) / u16::from(u8::MAX)) as u8)
    }
}

/// The managed functions that it calls or makes delegates of, in order. The blocks are sorted.
pub fn callees(program: &dyn Program, func: FuncId, function: &Function) -> Vec<(FuncId, Chance)> {
    let choice = if program.declaration(func).growth == Growth::Free { IN_PROGRAM } else { IN_LIBRARY };
    let is_usual: Vec<bool> = function.blocks.iter().map(|it| !it.cold && !fails(program, function, it)).collect();
    let (mut chances, mut callees) = (vec![0f32; function.blocks.len()], Vec::new());
    chances[Function::ENTRY.index()] = 1.0;
    for block in function.block_ids().filter(|block| is_usual[block.index()]) {
        let (data, chance) = (&function[block], chances[block.index()].min(1.0));
        let mut note = |value| callees.extend(function.as_func(value).map(|it| (it, Chance((chance * 255.0) as u8))));
        data.insts.iter().for_each(|inst| inst.op.for_each_operand(&mut note));

        let mut onward = match &data.terminator {
            Terminator::Guard { normal, .. } => [normal.block].into_iter().collect(),
            other => other.successors(),
        };
        onward.retain(|next: &mut Block| is_usual[next.index()]);
        let share = if onward.len() > 1 { choice } else { 1.0 };
        onward.into_iter().for_each(|next| chances[next.index()] += chance * share);
    }
    callees.retain(|&(callee, chance)| chance.0 > 0 && program.declaration(callee).linkage == Linkage::Managed);
    callees
}

fn fails(program: &dyn Program, function: &Function, block: &BlockData) -> bool {
    let callees = block.insts.iter().filter_map(|inst| match inst.op {
        Op::Call { callee, .. } => function.as_func(callee),
        _ => None,
    });
    callees.map(|callee| program.declaration(callee)).any(|callee| callee.never_returns)
}
