//! Tidies the flow graph: no needless parameters, empty blocks or jumps, and cold blocks marked as such.

use whet_ir::*;

use crate::dead_code;
use crate::edit::{self, Substitution};

/// The longest chain of empty blocks that an edge is led past. A chain may be a cycle.
const FORWARDING_LIMIT: usize = 16;

pub fn tidy(function: &mut Function) {
    if function.blocks.len() == 1 {
        return dead_code::run(function);
    }
    replace_trivial_params(function);
    dead_code::run(function);
    let lost_branch = forward_empty_blocks(function);
    edit::sort_blocks(function);
    warm_inevitable(function);
    merge_blocks(function);
    if lost_branch {
        dead_code::run(function);
    }
    mark_cold(function);
}

/// A parameter that only ever receives itself and one other value is that value.
fn replace_trivial_params(function: &mut Function) {
    let mut substitution = Substitution::default();
    let mut changed = function.blocks[1..].iter().any(|block| !block.params.is_empty());
    while std::mem::take(&mut changed) {
        // A parameter that receives two values is recorded as receiving itself.
        let mut received = vec![None; function.value_count()];
        for edge in function.blocks.iter().flat_map(|block| block.terminator.edges()) {
            for (&param, &argument) in function[edge.block].params.iter().zip(&edge.arguments) {
                let argument = substitution.resolve(argument);
                let only = &mut received[param.index()];
                if argument != param && *only.get_or_insert(argument) != argument {
                    *only = Some(param);
                }
            }
        }
        for &param in function.blocks.iter().flat_map(|block| &block.params) {
            if let Some(only) = received[param.index()].map(|only| substitution.resolve(only))
                && only != param
                && substitution.get(param).is_none()
                && received[param.index()] != Some(param)
            {
                substitution.insert(param, only);
                changed = true;
            }
        }
    }
    substitution.apply(function);
}

/// Leads edges past the blocks that only jump. Says whether some choice between edges became needless.
fn forward_empty_blocks(function: &mut Function) -> bool {
    let uses = edit::count_uses(function);
    let only_jumps = |block: &BlockData| match &block.terminator {
        Terminator::Jump(edge) if block.insts.is_empty() => {
            let passed = |param| edge.arguments.iter().filter(|&argument| argument == param).count();
            block.params.iter().all(|param| passed(param) == uses[param.index()] as usize)
        }
        _ => false,
    };
    let empty: Vec<bool> = function.blocks.iter().map(only_jumps).collect();

    let mut lost_branch = false;
    for block in function.block_ids().rev() {
        let mut terminator = std::mem::take(&mut function[block].terminator);
        for edge in terminator.edges_mut() {
            for _ in 0..FORWARDING_LIMIT {
                let BlockData { params, terminator, .. } = &function[edge.block];
                let (true, Terminator::Jump(next)) = (empty[edge.block.index()], terminator) else { break };
                let passed =
                    |value| params.iter().position(|&param| param == value).map_or(value, |at| edge.arguments[at]);
                *edge = Edge { block: next.block, arguments: next.arguments.iter().copied().map(passed).collect() };
            }
        }
        if let Terminator::Switch { cases, default, .. } = &mut terminator {
            cases.retain(|(_, edge)| edge != default);
        }
        function[block].terminator = match terminator {
            Terminator::Branch { then, otherwise, .. } if then == otherwise => {
                lost_branch = true;
                Terminator::Jump(then)
            }
            Terminator::Switch { cases, default, .. } if cases.is_empty() => {
                lost_branch = true;
                Terminator::Jump(default)
            }
            other => other,
        };
    }
    lost_branch
}

/// Appends a block to the only one that leads to it, if that one jumps.
pub fn merge_blocks(function: &mut Function) {
    let mut entries = vec![0u32; function.blocks.len()];
    for edge in function.blocks.iter().flat_map(|block| block.terminator.edges()) {
        entries[edge.block.index()] += 1;
    }
    let mut substitution = Substitution::default();
    let mut merged = false;
    for block in function.block_ids() {
        while let Terminator::Jump(edge) = &function[block].terminator
            && entries[edge.block.index()] == 1
        {
            let edge = edge.clone();
            let next = std::mem::take(&mut function[edge.block]);
            next.params.iter().zip(edge.arguments).for_each(|(&param, argument)| substitution.insert(param, argument));
            let data = &mut function[block];
            data.insts.extend(next.insts);
            data.terminator = next.terminator;
            data.cold |= next.cold;
            merged = true;
        }
    }
    if merged {
        edit::sort_blocks(function);
        substitution.apply(function);
    }
}

/// A rare case is no longer rare once its test is known to hold. Left cold, it would chill all the code around it.
fn warm_inevitable(function: &mut Function) {
    let mut is_avoidable = vec![false; function.blocks.len()];
    is_avoidable[0] = true;
    for (index, block) in function.blocks.iter_mut().enumerate() {
        let is_warmed = block.cold && !is_avoidable[index];
        block.cold &= !is_warmed;
        match &block.terminator {
            Terminator::Jump(_) if !block.cold => {}
            Terminator::Guard { thrown, .. } if is_warmed => is_avoidable[thrown.block.index()] = true,
            _ if is_warmed => {}
            terminator => terminator.edges().for_each(|edge| is_avoidable[edge.block.index()] = true),
        }
    }
}

/// A block is cold if only exceptions and cold blocks lead to it, or if it leads only to them.
fn mark_cold(function: &mut Function) {
    let mut warm = vec![false; function.blocks.len()];
    warm[0] = true;
    for (index, block) in function.blocks.iter_mut().enumerate() {
        block.cold |= !warm[index];
        match &block.terminator {
            _ if block.cold => {}
            Terminator::Guard { normal, .. } => warm[normal.block.index()] = true,
            terminator => terminator.edges().for_each(|edge| warm[edge.block.index()] = true),
        }
    }
    for block in function.block_ids().rev() {
        let terminator = &function[block].terminator;
        if !matches!(terminator, Terminator::Return(_)) && terminator.edges().all(|edge| function[edge.block].cold) {
            function[block].cold = true;
        }
    }
}
