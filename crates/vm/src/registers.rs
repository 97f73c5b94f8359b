//! Gives each value a register, by colouring in the order of definitions, which SSA form makes free of conflicts.
//!
//! A value prefers the register of the block parameter that it is passed to, so that most edges need no moves.

use whet_ir::*;

use crate::select::SelectedBlock;

pub struct Registers {
    of_value: Vec<Option<u32>>,
    pub count: usize,
}

impl Registers {
    pub fn of(&self, value: Value) -> u32 {
        self.of_value[value.index()].expect("every value that is used has been defined")
    }
}

/// The function's parameters get the first registers, in order.
pub fn allocate(function: &Function, blocks: &[SelectedBlock]) -> Registers {
    let live_in = live_in(function, blocks);
    let mut partners = vec![None; function.value_count()];
    for edge in function.blocks.iter().rev().flat_map(|block| block.terminator.edges()) {
        for (&param, &argument) in function[edge.block].params.iter().zip(&edge.arguments) {
            partners[argument.index()] = Some(param);
            if function.as_constant(argument).is_none() {
                partners[param.index()].get_or_insert(argument);
            }
        }
    }

    let mut colouring = Colouring { of_value: vec![None; function.value_count()], partners, busy: Vec::new() };
    // For each value, the latest block that uses it, and the position of its last use there.
    let mut last_uses = vec![(usize::MAX, 0); function.value_count()];
    for (index, (block, data)) in blocks.iter().zip(&function.blocks).enumerate() {
        for (position, inst) in block.body.iter().enumerate() {
            inst.operands.iter().for_each(|value| last_uses[value.index()] = (index, position));
        }
        let onward = data.terminator.edges().flat_map(|edge| edge.arguments.iter().chain(&live_in[edge.block.index()]));
        let at_end = onward.chain(block.exits.iter().flat_map(|exit| &exit.operands));
        at_end.for_each(|value| last_uses[value.index()] = (index, usize::MAX));
        let is_unused = |value: &Value| last_uses[value.index()].0 != index;

        colouring.busy.fill(false);
        live_in[index].iter().for_each(|&value| colouring.set_busy(value, true));
        data.params.iter().for_each(|&param| colouring.assign(param));
        data.params.iter().copied().filter(is_unused).for_each(|param| colouring.set_busy(param, false));
        for (position, inst) in block.body.iter().enumerate() {
            let dying = inst.operands.iter().filter(|value| last_uses[value.index()] == (index, position));
            dying.for_each(|&value| colouring.set_busy(value, false));
            inst.results.iter().for_each(|result| colouring.assign(result));
            inst.results.iter().filter(is_unused).for_each(|result| colouring.set_busy(result, false));
        }
    }
    Registers { count: colouring.busy.len(), of_value: colouring.of_value }
}

struct Colouring {
    of_value: Vec<Option<u32>>,
    partners: Vec<Option<Value>>,
    busy: Vec<bool>,
}

impl Colouring {
    fn set_busy(&mut self, value: Value, busy: bool) {
        self.busy[self.of_value[value.index()].expect("definitions come first") as usize] = busy;
    }

    fn assign(&mut self, value: Value) {
        let partners = std::iter::successors(self.partners[value.index()], |partner| self.partners[partner.index()]);
        let wished = partners.take(3).filter_map(|partner| self.of_value[partner.index()]).map(|it| it as usize);
        let register = wished.chain(0..self.busy.len()).find(|&it| !self.busy[it]).unwrap_or(self.busy.len());
        self.busy.resize(self.busy.len().max(register + 1), false);
        self.of_value[value.index()] = Some(register as u32);
        self.busy[register] = true;
    }
}

/// For each block, the values from other blocks that it or a later one uses.
fn live_in(function: &Function, blocks: &[SelectedBlock]) -> Vec<Vec<Value>> {
    let mut homes = vec![None; function.value_count()];
    let mut uses = Vec::new();
    for ((id, block), data) in function.block_ids().zip(blocks).zip(&function.blocks) {
        let results = block.body.iter().flat_map(|inst| inst.results.iter());
        data.params.iter().copied().chain(results).for_each(|value| homes[value.index()] = Some(id));
        let operands = block.body.iter().chain(&block.exits).flat_map(|inst| &inst.operands);
        let used = operands.chain(data.terminator.edges().flat_map(|edge| &edge.arguments));
        uses.extend(used.filter(|value| homes[value.index()].is_some_and(|home| home != id)).map(|&value| (value, id)));
    }
    Graph::new(function).live_in(uses, &|value| homes[value.index()].expect("only values with a home are listed"))
}
