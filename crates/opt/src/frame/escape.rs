//! Escape analysis: an object that is a private area becomes a stack slot, for promotion to take apart.
//!
//! No pointer to such an object is stored or passed to a block, so even in a loop only the latest one is in use. An
//! object that only another one refers to follows once that one has been taken apart.

use whet_abi::{WORD, object};
use whet_ir::*;

use super::areas::Areas;
use crate::edit::{self, Substitution, effect};

/// The largest object that moves, in bytes.
const SIZE_LIMIT: u32 = 256;

pub fn move_objects(function: &mut Function, program: &dyn Program) -> bool {
    let small = |inst: &Inst| Some((inst.results.first()?, known_size(function, program, &inst.op)?));
    let objects: Vec<_> = function.insts().filter_map(small).filter(|&(_, size)| size <= SIZE_LIMIT).collect();
    if objects.is_empty() {
        return false;
    }
    let areas = Areas::new(function, &objects);
    if !areas.any_private() {
        return false;
    }
    let mut slots = Substitution::default();
    for (_, &(object, size)) in objects.iter().enumerate().filter(|&(area, _)| areas.is_private(area)) {
        slots.insert(object, edit::new_slot(function, size, WORD));
    }
    let slot_of = |inst: &Inst| slots.get(inst.results.first()?);
    let mut lost_edge = false;
    for block in function.block_ids() {
        lost_edge |= function[block].insts.last().and_then(slot_of).is_some() && edit::drop_guard(&mut function[block]);
        for mut inst in std::mem::take(&mut function[block].insts) {
            if let Some(slot) = slot_of(&inst) {
                initialise(function, program, block, slot, &inst);
                continue;
            }
            // A slot in a loop is written more than once.
            if let Op::Load { address, access, .. } | Op::Store { address, access, .. } = &mut inst.op
                && areas.is_private_address(*address)
            {
                access.alias = Alias::Any;
            }
            function[block].insts.push(inst);
        }
    }
    slots.apply(function);
    if lost_edge {
        edit::sort_blocks(function);
    }
    true
}

fn initialise(function: &mut Function, program: &dyn Program, block: Block, slot: Value, allocation: &Inst) {
    let size = known_size(function, program, &allocation.op).expect("only objects of known size move");
    let fill = Op::Fill { to: slot, byte: function.bits(Type::I8, 0), size: function.bits(Type::I64, size.into()) };
    let store =
        |offset: u32, value| Op::Store { address: slot, offset: offset as i32, value, access: Alias::Any.into() };
    let mut ops = vec![fill];
    if let Op::New { descriptor, .. } | Op::NewArray { descriptor, .. } = allocation.op {
        ops.push(store(object::HEADER, descriptor));
    }
    if let Op::NewArray { length, .. } = allocation.op {
        ops.push(store(object::LENGTH, length));
    }
    function[block].insts.extend(ops.into_iter().map(|op| effect(op, allocation.span)));
}

/// The bytes that `op` allocates, if it does and they are constant.
pub fn known_size(function: &Function, program: &dyn Program, op: &Op) -> Option<u32> {
    match *op {
        Op::New { size, .. } => u32::try_from(function.as_bits(size)?).ok(),
        Op::NewArray { descriptor, length, .. } => {
            let length = u32::try_from(function.as_bits(length)?).ok()?;
            let Symbol::Descriptor(descriptor) = function.as_symbol(descriptor)? else { return None };
            let Descriptor { base_size, element_size, .. } = program.descriptor(descriptor);
            length.checked_mul(element_size)?.checked_add(base_size)
        }
        _ => None,
    }
}
