//! Guesses which functions a body will call, so that they can be compiled ahead.

use whet_ir::{Block, BlockData, FuncId, Function, Growth, Inline, Linkage, Op, Program, Terminator};

/// The chance of each way out of a choice. The user wrote their code to run; the library provides for every case.
const IN_PROGRAM: f32 = 0.85;
const IN_LIBRARY: f32 = 0.55;
/// For what has been kept out of the way of its caller, which is mostly a slow path.
const ASIDE: f32 = 0.4;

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
        let mut note = |value| callees.extend(function.as_func(value).map(|callee| (callee, chance)));
        data.insts.iter().for_each(|inst| inst.op.for_each_operand(&mut note));

        let mut onward = match &data.terminator {
            Terminator::Guard { normal, .. } => [normal.block].into_iter().collect(),
            other => other.successors(),
        };
        onward.retain(|next: &mut Block| is_usual[next.index()]);
        let share = if onward.len() > 1 { choice } else { 1.0 };
        onward.into_iter().for_each(|next| chances[next.index()] += chance * share);
    }
    let judge = |(callee, chance): (FuncId, f32)| {
        let declaration = program.declaration(callee);
        let is_aside = chance < 1.0 && (declaration.inline == Inline::Never || declaration.growth == Growth::Compact);
        let chance = Chance((chance * if is_aside { ASIDE } else { 1.0 } * f32::from(u8::MAX)) as u8);
        (chance.0 > 0 && declaration.linkage == Linkage::Managed).then_some((callee, chance))
    };
    callees.into_iter().filter_map(judge).collect()
}

fn fails(program: &dyn Program, function: &Function, block: &BlockData) -> bool {
    let callees = block.insts.iter().filter_map(|inst| match inst.op {
        Op::Call { callee, .. } => function.as_func(callee),
        _ => None,
    });
    callees.map(|callee| program.declaration(callee)).any(|callee| callee.never_returns)
}
