//! Infers which functions can throw: the least set, so that recursion alone never puts a function in it.

use rayon::prelude::*;
use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;
use whet_opt::dispatch::{Lookups, lookups};

use crate::world::World;

pub struct Throws {
    callees: FxHashSet<Callee>,
    /// The functions out of which a failed allocation throws.
    pub watched: FxHashSet<FuncId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Callee {
    Direct(FuncId),
    /// Some answer to this query.
    Lookup(QueryId),
    Unknown,
}

impl Throws {
    pub fn infer(world: &World, functions: &[(FuncId, Function)], watched: FxHashSet<FuncId>) -> Throws {
        let lookups: Vec<Lookups> = functions.par_iter().map(|(_, body)| lookups(body)).collect();
        let mut callers: FxHashMap<Callee, Vec<usize>> = FxHashMap::default();
        for (caller, (_, body)) in functions.iter().enumerate() {
            for callee in body.insts().filter_map(|inst| callee(body, &lookups[caller], &inst.op)) {
                let callers = callers.entry(callee).or_default();
                if callers.last() != Some(&caller) {
                    callers.push(caller);
                }
            }
        }
        let mut answered_by: FxHashMap<FuncId, Vec<Callee>> = FxHashMap::default();
        for &callee in callers.keys() {
            if let Callee::Lookup(query) = callee {
                world.answers(query).functions().for_each(|func| answered_by.entry(func).or_default().push(callee));
            }
        }

        let mut throws = Throws { callees: [Callee::Unknown].into_iter().collect(), watched };
        let mut queued = vec![true; functions.len()];
        let mut queue: Vec<usize> = (0..functions.len()).collect();
        while let Some(index) = queue.pop() {
            queued[index] = false;
            let (func, body) = &functions[index];
            if throws.callees.contains(&Callee::Direct(*func)) || !throws.can_leave(*func, body, &lookups[index]) {
                continue;
            }
            for &callee in answered_by.get(func).into_iter().flatten().chain([&Callee::Direct(*func)]) {
                if throws.callees.insert(callee) {
                    let callers = callers.get(&callee).into_iter().flatten().copied();
                    queue.extend(callers.filter(|&caller| !std::mem::replace(&mut queued[caller], true)));
                }
            }
        }
        throws
    }

    pub fn can_throw(&self, body: &Function, lookups: &Lookups, op: &Op) -> bool {
        op.failure().is_some() || callee(body, lookups, op).is_some_and(|callee| self.callees.contains(&callee))
    }

    /// Whether an exception can leave a body, as far as is known.
    fn can_leave(&self, func: FuncId, body: &Function, lookups: &Lookups) -> bool {
        let throws = |inst: &Inst| self.can_throw(body, lookups, &inst.op);
        let is_watched = self.watched.contains(&func);
        let leaves = |inst: &Inst| throws(inst) && (is_watched || inst.op.failure() != Some(Fault::OutOfMemory));
        let mut seen = vec![false; body.blocks.len()];
        let mut pending = vec![Function::ENTRY];
        while let Some(block) = pending.pop() {
            if std::mem::replace(&mut seen[block.index()], true) {
                continue;
            }
            let BlockData { insts, terminator, .. } = &body[block];
            let mut unguarded = insts.as_slice();
            match terminator {
                Terminator::Unwind => return true,
                Terminator::Guard { normal, thrown } => {
                    pending.push(normal.block);
                    if unguarded.split_off_last().is_some_and(throws) {
                        pending.push(thrown.block);
                    }
                }
                other => pending.extend(other.successors()),
            }
            if unguarded.iter().any(leaves) {
                return true;
            }
        }
        false
    }
}

fn callee(body: &Function, lookups: &Lookups, op: &Op) -> Option<Callee> {
    let Op::Call { callee, convention: Convention::Managed, .. } = *op else { return None };
    let looked_up = || lookups.get(&callee).map_or(Callee::Unknown, |lookup| Callee::Lookup(lookup.query));
    Some(body.as_func(callee).map_or_else(looked_up, Callee::Direct))
}
