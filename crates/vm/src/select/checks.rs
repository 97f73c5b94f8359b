//! Merges null and bounds checks into the accesses that they guard.

use whet_ir::*;

use super::{LOAD, LOAD_AT, LOAD_ELEMENT, STORE, STORE_AT, STORE_ELEMENT, Selected};
use crate::bytecode::Opcode;

/// Lets an access make the check that comes just before it. A guarded instruction keeps its own handler.
pub(super) fn absorb_checks(body: &mut Vec<Selected>, terminator: &Terminator) {
    let guarded = if matches!(terminator, Terminator::Guard { .. }) { body.pop() } else { None };
    for mut inst in std::mem::take(body) {
        while let Some(check) = body.last().filter(|check| inst.site.is_none() || inst.site == check.site)
            && let Some(op) = absorbing(check, &inst)
        {
            (inst.op, inst.site) = (op, check.site);
            inst.checks_null = LOAD.contains(&op) || STORE.contains(&op);
            body.pop();
        }
        body.push(inst);
    }
    body.extend(guarded);
}

fn absorbing(check: &Selected, access: &Selected) -> Option<Opcode> {
    let in_family = |family: [Opcode; 4]| family.iter().position(|&op| op == access.op);
    let ends_with_checked = access.operands.ends_with(&check.operands);
    match check.op {
        Opcode::CheckIndex if ends_with_checked => {
            in_family(LOAD_AT).map(|at| LOAD_ELEMENT[at]).or_else(|| in_family(STORE_AT).map(|at| STORE_ELEMENT[at]))
        }
        Opcode::CheckNull if in_family(LOAD).or(in_family(STORE)).is_some() => ends_with_checked.then_some(access.op),
        Opcode::CheckNull
            if access.op == Opcode::CheckIndex || in_family(LOAD_ELEMENT).or(in_family(STORE_ELEMENT)).is_some() =>
        {
            (access.operands[access.operands.len() - 2] == check.operands[0]).then_some(access.op)
        }
        _ => None,
    }
}
