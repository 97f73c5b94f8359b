//! Decides where the constants that no instruction takes in are loaded.

use whet_base::Span;
use whet_ir::*;

use super::{Extra, Selected, SelectedBlock};
use crate::bytecode::Opcode;

/// How many of the constants that loops use keep a register throughout.
const KEPT_CONSTANTS: usize = 12;

/// Gives each operand that is a constant an instruction: on entry if a loop uses it, and else just before its use.
pub(super) fn load_constants(function: &mut Function, blocks: &mut [SelectedBlock]) {
    let depths = whet_opt::loop_depths(function);
    let mut repeated: Vec<(u32, Value)> = Vec::new();
    let repeats = |&(index, _): &(usize, _)| depths[index] > 0 && !function.blocks[index].cold;
    for (index, block) in blocks.iter().enumerate().filter(repeats) {
        let operands = block.body.iter().chain(&block.exits).flat_map(|inst| &inst.operands);
        let constants = operands.filter(|&&value| function.as_constant(value).is_some());
        repeated.extend(constants.map(|&value| (depths[index], value)));
    }
    repeated.sort_by_key(|&(depth, _)| std::cmp::Reverse(depth));
    let (mut kept, mut on_entry) = (Vec::new(), Vec::new());
    for (_, constant) in repeated {
        if kept.len() < KEPT_CONSTANTS {
            load_constant(function, constant, &mut kept, &mut on_entry, Span::NONE);
        }
    }

    let lasting = kept.len();
    for block in blocks.iter_mut() {
        let mut body = std::mem::take(&mut on_entry);
        let mut load_operands = |insts: &mut [Selected], body: &mut Vec<Selected>| {
            for inst in insts {
                inst.operands
                    .iter_mut()
                    .for_each(|value| *value = load_constant(function, *value, &mut kept, body, inst.span));
            }
            kept.truncate(lasting);
        };
        for mut inst in std::mem::take(&mut block.body) {
            load_operands(std::slice::from_mut(&mut inst), &mut body);
            body.push(inst);
        }
        load_operands(&mut block.exits, &mut body);
        block.body = body;
    }
}

/// The value that holds `value`. `loaded` pairs constants with the values that hold them already.
fn load_constant(
    function: &mut Function,
    value: Value,
    loaded: &mut Vec<(Value, Value)>,
    out: &mut Vec<Selected>,
    span: Span,
) -> Value {
    if function.as_constant(value).is_none() {
        return value;
    }
    loaded.iter().find(|pair| pair.0 == value).map(|pair| pair.1).unwrap_or_else(|| {
        let holder = function.add_value(function.ty(value));
        let (results, extra) = (Results::one(holder), Extra::Constant(value));
        out.push(Selected {
            op: Opcode::Constant,
            results,
            operands: Values::new(),
            extra,
            span,
            site: SiteId::NONE,
            checks_null: false,
            removable: true,
        });
        loaded.push((value, holder));
        holder
    })
}
