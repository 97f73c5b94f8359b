//! Gives every managed function one more result, an `i8` that says whether it threw.
//!
//! ```text
//! r = call f(x)            →     r, threw = call f(x)
//! guard next, handler            branch threw, handler, next
//! ```
//!
//! The exception itself stays in the thread's state. But a result, unlike that word of memory, is something that an
//! optimiser can follow: inlining a call removes its test. `unwind` returns 1 there, and anything elsewhere.

use whet_base::FxHashMap;
use whet_ir::*;
use whet_opt::dispatch::lookups;
use whet_opt::{Exits, Leaving};

use crate::throws::Throws;

/// Expands a body, so that neither a check nor a call leaves it implicitly.
pub fn expand(func: FuncId, body: &mut Function, program: &dyn Program, throws: &Throws) {
    test_calls(body, program, throws);
    whet_opt::expand(body, program, Leaving { calls: false, allocations: throws.watched.contains(&func) });

    // The calls that expansion adds always throw, so nothing reads their flag.
    for block in body.block_ids() {
        let mut data = std::mem::take(&mut body[block]);
        for inst in data.insts.iter_mut().filter(|inst| is_managed_call(inst) && inst.results.is_empty()) {
            inst.results = body.add_results([Type::I8]);
        }
        body[block] = data;
    }
}

/// Adds the flag to a function's own results.
pub fn return_flag(body: &mut Function) {
    let not_thrown = body.bits(Type::I8, 0);
    for block in &mut body.blocks {
        if let Terminator::Return(values) = &mut block.terminator {
            values.push(not_thrown);
        }
    }
    body.signature.results.push(Type::I8);
}

fn test_calls(body: &mut Function, program: &dyn Program, throws: &Throws) {
    let lookups = lookups(body);
    let originals = body.block_ids();
    let (mut exits, mut renamed) = (Exits::default(), FxHashMap::default());

    for mut block in originals {
        let (insts, cold) = (std::mem::take(&mut body[block].insts), body[block].cold);
        let (terminator, mut handler) = match std::mem::take(&mut body[block].terminator) {
            Terminator::Guard { normal, thrown } if insts.last().is_some_and(is_managed_call) => {
                (Terminator::Jump(normal), Some(thrown))
            }
            other => (other, None),
        };
        let count = insts.len();
        for (index, mut inst) in insts.into_iter().enumerate() {
            let (mut threw, site) = (None, inst.site);
            if is_managed_call(&inst) {
                let types: Vec<Type> = inst.results.iter().map(|result| body.ty(result)).chain([Type::I8]).collect();
                let results = body.add_results(types);
                renamed.extend(std::mem::replace(&mut inst.results, results).iter().zip(results.iter()));
                threw = results.iter().next_back().filter(|_| throws.can_throw(body, &lookups, &inst.op));
            }
            body[block].insts.push(inst);
            if let Some(condition) = threw {
                let then = exits.edge(body, program, (None, site), handler.take_if(|_| index + 1 == count));
                let next = body.add_block();
                body[next].cold = cold;
                body[block].terminator = Terminator::Branch { condition, then, otherwise: next.into() };
                block = next;
            }
        }
        body[block].terminator = terminator;
    }
    body.map_operands(|value| renamed.get(&value).copied().unwrap_or(value));
}

fn is_managed_call(inst: &Inst) -> bool {
    matches!(inst.op, Op::Call { convention: Convention::Managed, .. })
}
