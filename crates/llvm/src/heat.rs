//! Finds the functions that are worth LLVM's optimiser, which takes two thirds of clang's time.
//!
//! The user's code is, unless it is huge, and so is what it calls. That leaves what only the library's failures and
//! first uses lead to, what [runs seldom](Declaration::runs_seldom), and the code without loops that only that calls.

use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;

use crate::catalogue::Catalogue;

/// Whatever it declares, a function this small is as hot as its callers, so that they can inline it.
const MAX_TRIVIAL_SIZE: usize = 40;
/// The optimiser's time grows faster than a function does. It gets none that is larger than this;
const MAX_LOOPING_SIZE: usize = 50_000;
/// or than this, if no loop would repay it.
const MAX_STRAIGHT_SIZE: usize = 15_000;

/// How often a function is expected to run, if at all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rate {
    Seldom,
    Often,
}

/// `addressed` are the functions that may be called from anywhere.
pub fn hot_functions(catalogue: &Catalogue, addressed: &FxHashSet<Symbol>) -> FxHashSet<FuncId> {
    let declaration = |func| catalogue.program.declaration(func);
    let is_users = |func| declaration(func).growth == Growth::Free;
    let functions = catalogue.image.functions.iter().map(|&(func, _)| func);
    let roots = functions.filter(|&func| is_users(func) || addressed.contains(&func.into()));
    let mut pending: Vec<(FuncId, Rate)> = roots.map(|func| (func, Rate::Often)).collect();
    let mut rates = FxHashMap::default();
    while let Some((func, offered)) = pending.pop() {
        let Some((_, body)) = catalogue.function(func.into()) else { continue };
        if rates.get(&func) >= Some(&offered) {
            continue;
        }
        let rate = match () {
            _ if declaration(func).runs_seldom && body.size() > MAX_TRIVIAL_SIZE => Rate::Seldom,
            _ if has_warm_loop(body) => Rate::Often,
            _ => offered,
        };
        if rates.insert(func, rate) != Some(rate) {
            // All of a function that never returns is cold, but only as seen from its callers.
            let runs = |block: &&BlockData| !block.cold || is_users(func) || declaration(func).never_returns;
            let insts = body.blocks.iter().filter(runs).flat_map(|block| &block.insts);
            pending.extend(insts.filter_map(|inst| match inst.op {
                Op::Call { callee, .. } => Some((body.as_func(callee)?, rate)),
                _ => None,
            }));
        }
    }
    let is_hot = |(func, body): &&(FuncId, Function)| rates.get(func) == Some(&Rate::Often) && !is_huge(body);
    catalogue.image.functions.iter().filter(is_hot).map(|&(func, _)| func).collect()
}

fn is_huge(body: &Function) -> bool {
    body.size() > if has_warm_loop(body) { MAX_LOOPING_SIZE } else { MAX_STRAIGHT_SIZE }
}

/// An image's blocks are sorted, so only a loop leads back.
fn has_warm_loop(body: &Function) -> bool {
    body.block_ids().any(|block| !body[block].cold && body[block].terminator.edges().any(|edge| edge.block <= block))
}
