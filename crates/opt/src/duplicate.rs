//! Copies blocks, and keeps SSA form while a value gains a second definition.

use whet_base::{FxHashMap, Span};
use whet_ir::*;

use crate::edit::{self, defining, effect};

/// Makes the values that a region defines reach other blocks through stack slots, which promotion removes again. The
/// region can then be copied. `region` numbers the regions; a guard whose instruction has results must have
/// its normal block to itself, in the same region. Gives the values and their slots.
pub fn isolate(function: &mut Function, region: &[Option<u32>]) -> Vec<(Value, Value)> {
    let homes = edit::homes(function);
    let mut slots = vec![None; homes.len()];
    let mut stores = Vec::new();
    let access = Alias::Any.into();
    for block in function.block_ids() {
        let mut data = std::mem::take(&mut function[block]);
        let mut loads = Vec::new();
        let mut reload = |value: Value| {
            let home = homes[value.index()];
            let is_foreign = region[home.index()].is_some() && region[home.index()] != region[block.index()];
            if !is_foreign || function.as_constant(value).is_some() {
                return value;
            }
            let ty = function.ty(value);
            let address = *slots[value.index()].get_or_insert_with(|| {
                let address = edit::new_slot(function, ty.bytes(), ty.align());
                stores.push((value, address));
                address
            });
            let loaded = function.add_value(ty);
            loads.push(defining(loaded, Op::Load { address, offset: 0, access }, Span::NONE));
            loaded
        };
        data.insts.iter_mut().for_each(|inst| inst.op.map_operands(&mut reload));
        data.terminator.map_operands(&mut reload);
        data.insts.splice(0..0, loads);
        function[block] = data;
    }
    for &(value, address) in &stores {
        let (mut home, store) =
            (homes[value.index()], effect(Op::Store { address, offset: 0, value, access }, Span::NONE));
        let is_last_result =
            function[home].insts.last().is_some_and(|inst| inst.results.iter().any(|result| result == value));
        if let (Terminator::Guard { normal, .. }, true) = (&function[home].terminator, is_last_result) {
            home = normal.block;
        }
        let BlockData { insts, terminator, .. } = &mut function[home];
        let guarded = matches!(terminator, Terminator::Guard { .. });
        insts.insert(insts.len() - usize::from(guarded), store);
    }
    stores
}

/// The values that stand for the originals in a copy.
#[derive(Clone, Default)]
pub struct Renaming(pub FxHashMap<Value, Value>);

impl Renaming {
    pub fn get(&self, value: Value) -> Value {
        self.0.get(&value).copied().unwrap_or(value)
    }

    /// Gives `block` values of its own and adds it to the function. Its edges lead where they did.
    pub fn add_block(&mut self, function: &mut Function, mut block: BlockData) -> Block {
        for param in &mut block.params {
            let copy = function.add_value(function.ty(*param));
            self.0.insert(std::mem::replace(param, copy), copy);
        }
        block.insts.iter_mut().for_each(|inst| self.inst(function, inst));
        block.terminator.map_operands(|value| self.get(value));
        let id = function.add_block();
        function[id] = block;
        id
    }

    pub fn inst(&mut self, function: &mut Function, inst: &mut Inst) {
        inst.op.map_operands(|value| self.get(value));
        let types: smallvec::SmallVec<[Type; 4]> = inst.results.iter().map(|value| function.ty(value)).collect();
        let copies = function.add_results(types);
        self.0.extend(std::mem::replace(&mut inst.results, copies).iter().zip(copies.iter()));
    }
}
