//! Puts a copy of a callee's body in the place of a call.

use whet_ir::*;

use super::Site;
use crate::exits;

/// Appends the block that continues after the call, and then the callee's blocks.
pub fn splice(function: &mut Function, site: Site, callee: &Function, sources: Option<&dyn SourceMap>) {
    let continuation = function.add_block();
    let data = &mut function[site.block];
    let insts = data.insts.split_off(site.index + 1);
    let call = data.insts.pop().expect("the site is an instruction");
    let Op::Call { arguments, .. } = call.op else { unreachable!("the site is a call") };
    let entry = Edge { block: Block(continuation.0 + 1), arguments };
    let (terminator, handler) = match std::mem::replace(&mut data.terminator, Terminator::Jump(entry)) {
        Terminator::Guard { normal, thrown } if insts.is_empty() => (Terminator::Jump(normal), Some(thrown)),
        other => (other, None),
    };
    function[continuation] = BlockData { params: call.results.iter().collect(), insts, terminator, cold: site.cold };

    let first_block = function.blocks.len();
    let mut copier = Copier { callee, first_slot: function.slots.len(), values: vec![None; callee.value_count()] };
    function.slots.extend(&callee.slots);
    for original in &callee.blocks {
        let mut block = copier.block(function, original);
        block.cold |= site.cold;
        sources.iter().for_each(|&sources| add_caller(function, &mut block, call.site, sources));
        block.terminator.edges_mut().for_each(|edge| edge.block = Block::new(first_block + edge.block.index()));
        block.terminator = match (block.terminator, &handler) {
            (Terminator::Return(arguments), _) => Terminator::Jump(Edge { block: continuation, arguments }),
            (Terminator::Unwind, Some(handler)) => Terminator::Jump(handler.clone()),
            (other, _) => other,
        };
        function.blocks.push(block);
    }
    if let Some(handler) = handler {
        (first_block..function.blocks.len()).for_each(|block| guard_all(function, Block::new(block), &handler));
    }
}

/// Makes each exception that leaves the callee from `block` gain the site of the call.
fn add_caller(function: &mut Function, block: &mut BlockData, call: SiteId, sources: &dyn SourceMap) {
    let unguarded = block.insts.len() - usize::from(matches!(block.terminator, Terminator::Guard { .. }));
    for inst in block.insts[..unguarded].iter_mut().filter(|inst| inst.op.may_throw()) {
        inst.site = sources.inlined(inst.site, call);
    }
    if block.terminator == Terminator::Unwind {
        block.insts.extend(exits::trace(function, call));
    }
}

/// Sends whatever would throw out of the function from `block` to `handler`.
fn guard_all(function: &mut Function, block: Block, handler: &Edge) {
    let guarded = matches!(function[block].terminator, Terminator::Guard { .. });
    for index in (0..function[block].insts.len() - usize::from(guarded)).rev() {
        if function[block].insts[index].op.may_throw() {
            let rest = function.add_block();
            let data = &mut function[block];
            let guard = Terminator::Guard { normal: rest.into(), thrown: handler.clone() };
            let (insts, terminator) = (data.insts.split_off(index + 1), std::mem::replace(&mut data.terminator, guard));
            function[rest] = BlockData { params: Values::new(), insts, terminator, cold: data.cold };
        }
    }
}

/// Gives the callee's values new numbers in the caller.
struct Copier<'a> {
    callee: &'a Function,
    first_slot: usize,
    values: Vec<Option<Value>>,
}

impl Copier<'_> {
    fn block(&mut self, function: &mut Function, original: &BlockData) -> BlockData {
        let mut block = original.clone();
        block.params.iter_mut().for_each(|param| *param = self.value(function, *param));
        for inst in &mut block.insts {
            inst.op.map_operands(|value| self.value(function, value));
            let results = function.add_results(inst.results.iter().map(|value| self.callee.ty(value)));
            inst.results.iter().zip(results.iter()).for_each(|(old, new)| self.values[old.index()] = Some(new));
            inst.results = results;
        }
        block.terminator.map_operands(|value| self.value(function, value));
        block
    }

    fn value(&mut self, function: &mut Function, value: Value) -> Value {
        let ty = self.callee.ty(value);
        *self.values[value.index()].get_or_insert_with(|| match self.callee.as_constant(value) {
            Some(Constant::Slot(slot)) => {
                function.constant(ty, Constant::Slot(Slot::new(self.first_slot + slot.index())))
            }
            Some(constant) => function.constant(ty, constant),
            None => function.add_value(ty),
        })
    }
}
