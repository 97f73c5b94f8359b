//! Finds the functions that can run under a `catch` or a `finally`.
//!
//! Only there can a program see an allocation throw. Elsewhere a full heap ends the process on the spot, as it would
//! have a moment later, and so allocating does not make a function one that can throw.

use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;
use whet_opt::dispatch::{Lookups, indirect_call, lookups};

use crate::world::World;

pub fn watched(program: &dyn Program, world: &World, functions: &[(FuncId, Function)]) -> FxHashSet<FuncId> {
    let bodies: FxHashMap<FuncId, (&Function, Lookups)> =
        functions.iter().map(|(func, body)| (*func, (body, lookups(body)))).collect();
    let mut callees =
        Callees { program, world, pointed_to: FxHashMap::default(), asked: FxHashSet::default(), found: Vec::new() };
    callees.note_pointers(bodies.values());

    for (body, lookups) in bodies.values() {
        let guarded = body.blocks.iter().filter(|block| matches!(block.terminator, Terminator::Guard { .. }));
        guarded.filter_map(|block| block.insts.last()).for_each(|inst| callees.of(body, lookups, inst));
    }
    let (mut watched, outermost) = (FxHashSet::default(), program.unwatched());
    while let Some(func) = callees.found.pop() {
        if Some(func) != outermost
            && watched.insert(func)
            && let Some((body, lookups)) = bodies.get(&func)
        {
            body.insts().for_each(|inst| callees.of(body, lookups, inst));
        }
    }
    watched
}

/// Gathers what instructions may call. The targets of a query, or of a signature, are found only once.
struct Callees<'a> {
    program: &'a dyn Program,
    world: &'a World,
    /// The functions whose addresses are kept somewhere.
    pointed_to: FxHashMap<&'a Signature, Vec<FuncId>>,
    asked: FxHashSet<QueryId>,
    found: Vec<FuncId>,
}

impl Callees<'_> {
    fn note_pointers<'b>(&mut self, bodies: impl Iterator<Item = &'b (&'b Function, Lookups)>) {
        for (body, lookups) in bodies {
            body.for_each_operand_but_callees(|value| self.named_by(body, lookups, value));
        }
        let in_data = self.world.data.iter().flat_map(|(_, data)| &data.relocations);
        let in_data = in_data.filter_map(|word| if let Symbol::Func(func) = word.target { Some(func) } else { None });
        for func in self.found.drain(..).chain(in_data) {
            self.pointed_to.entry(&self.program.declaration(func).signature).or_default().push(func);
        }
        self.asked.clear();
    }

    fn of(&mut self, body: &Function, lookups: &Lookups, inst: &Inst) {
        match (indirect_call(body, inst), &inst.op) {
            (Some((callee, arguments)), _) if !lookups.contains_key(&callee) => {
                let signature = body.call_signature(arguments, inst.results);
                self.found.extend(self.pointed_to.remove(&signature).into_iter().flatten());
            }
            (_, &Op::Call { callee, .. }) => self.named_by(body, lookups, callee),
            (_, op) => self.found.extend(op.failure().map(|fault| thrower_at(self.program, fault, inst.site))),
        }
    }

    fn named_by(&mut self, body: &Function, lookups: &Lookups, value: Value) {
        self.found.extend(body.as_func(value));
        if let Some(lookup) = lookups.get(&value).filter(|lookup| self.asked.insert(lookup.query)) {
            self.found.extend(self.world.answers(lookup.query).functions());
        }
    }
}
