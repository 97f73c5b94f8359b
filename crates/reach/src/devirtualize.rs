//! Replaces lookups that have few answers, and indirect calls that have few targets.
//!
//! The program is closed, so the last of all the possible targets needs no test. Where those are too many, a guess
//! at the ones that reach this call serves instead, with the indirect call as the last resort.

use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;
use whet_opt::dispatch::{self, Dispatch, Lookups, Otherwise, lookups};

use crate::origins::{self, Guesses};
use crate::world::{Answers, World};

/// The most tests that are cheaper than an indirect call.
const MAX_CALL_TESTS: usize = 3;
const MAX_TRIVIAL_SIZE: usize = 16;
/// The most tests that are cheaper than loading a flag.
const MAX_FLAG_TESTS: usize = 1;

pub struct Devirtualizer<'a> {
    world: &'a World,
    /// The functions whose addresses are used as values.
    escaping: FxHashMap<Signature, Vec<FuncId>>,
    guesses: Guesses,
    /// The size of each function that does less work than it takes to call it.
    trivial: FxHashMap<FuncId, usize>,
}

impl<'a> Devirtualizer<'a> {
    pub fn new(program: &dyn Program, world: &'a World, functions: &[(FuncId, Function)]) -> Self {
        let mut escaped: FxHashSet<Symbol> =
            world.data.iter().flat_map(|(_, data)| &data.relocations).map(|relocation| relocation.target).collect();
        for (_, body) in functions {
            let lookups = lookups(body);
            for_each_use_but_callees(body, |value| {
                escaped.extend(body.as_symbol(value));
                if let Some(lookup) = lookups.get(&value) {
                    escaped.extend(world.answers(lookup.query).functions().map(Symbol::Func));
                }
            });
        }
        let mut escaping: FxHashMap<Signature, Vec<FuncId>> = FxHashMap::default();
        let is_managed = |func| program.declaration(func).linkage == Linkage::Managed;
        for (func, body) in functions.iter().filter(|&&(func, _)| escaped.contains(&func.into()) && is_managed(func)) {
            escaping.entry(body.signature.clone()).or_default().push(*func);
        }
        let trivial = functions.iter().filter_map(|(func, body)| Some((*func, trivial_size(body)?))).collect();
        Self { world, escaping, guesses: origins::guess(world, functions), trivial }
    }

    pub fn run(&self, func: FuncId, body: &mut Function) {
        self.fold_lookups(body);
        let lookups = lookups(body);
        dispatch::apply(body, |body, inst, is_cold| {
            self.plan(func, body, inst, &lookups)
                .filter(|plan| !is_cold || matches!(plan.otherwise, Otherwise::Only(_)))
        });
        remove_unused_lookups(body);
    }

    fn fold_lookups(&self, body: &mut Function) {
        let mut folded = FxHashMap::default();
        for block in body.block_ids() {
            let mut insts = std::mem::take(&mut body[block].insts);
            for inst in &mut insts {
                let (Op::Lookup { descriptor, query }, Some(result)) = (&inst.op, inst.results.first()) else {
                    continue;
                };
                let (answers, ty) = (self.world.answers(*query), body.ty(result));
                if let Some(answer) = only_answer(answers) {
                    folded.insert(result, body.constant(ty, answer.into()));
                } else if answers.query.yields == Yields::Flag
                    && ty == Type::I8
                    && answers.given.len() <= MAX_FLAG_TESTS
                {
                    inst.op =
                        Op::Compare { op: Comparison::Eq, left: *descriptor, right: body.address(answers.given[0].0) };
                }
            }
            body[block].insts = insts;
        }
        if !folded.is_empty() {
            body.map_operands(|value| folded.get(&value).copied().unwrap_or(value));
        }
    }

    /// How to make an indirect call directly, if it has few targets.
    fn plan(&self, func: FuncId, body: &Function, inst: &Inst, lookups: &Lookups) -> Option<Dispatch> {
        let (callee, arguments) = dispatch::indirect_call(body, inst)?;
        let lookup = lookups.get(&callee);
        let plan = |targets: &mut dyn Iterator<Item = (Symbol, FuncId)>, closed| {
            tests_for(targets, closed, callee, lookup.map(|lookup| lookup.descriptor))
        };
        let certain = match lookup {
            Some(lookup) => plan(&mut self.world.answers(lookup.query).targets(), true),
            None => {
                let escaping = self.escaping.get(&body.call_signature(arguments, inst.results))?;
                plan(&mut escaping.iter().map(|&target| (target.into(), target)), true)
            }
        };
        let guesses = self.guesses.get(&(func, callee)).map_or(&[][..], Vec::as_slice);
        let guessed = Some(guesses).filter(|it| !it.is_empty()).and_then(|it| plan(&mut it.iter().copied(), false));
        [certain, guessed].into_iter().flatten().min_by_key(|plan| plan.tests.len()).or_else(|| {
            // The calls of a tree walk have many targets, but half of them end at leaves, which do almost nothing.
            let mut trivial: Vec<_> = guesses.iter().copied().filter(|(_, it)| self.trivial.contains_key(it)).collect();
            trivial.sort_by_key(|(_, target)| std::cmp::Reverse(self.trivial[target]));
            let few = (1..=MAX_CALL_TESTS).contains(&trivial.len());
            Some(Dispatch { otherwise: Otherwise::Often, ..plan(&mut trivial.into_iter(), false).filter(|_| few)? })
        })
    }
}

/// Each target comes with the descriptor or the address that chooses it. If they are `closed`, there is no other.
fn tests_for(
    targets: &mut dyn Iterator<Item = (Symbol, FuncId)>,
    closed: bool,
    callee: Value,
    descriptor: Option<Value>,
) -> Option<Dispatch> {
    let mut cases: Vec<(FuncId, Vec<Symbol>)> = Vec::new();
    for (key, target) in targets {
        match cases.iter().position(|&(known, _)| known == target) {
            Some(known) => cases[known].1.push(key),
            None if cases.len() >= MAX_CALL_TESTS + usize::from(closed) => return None,
            None => cases.push((target, vec![key])),
        }
    }
    cases.sort_by_key(|(_, keys)| keys.len());
    let otherwise = if closed { Otherwise::Only(cases.pop()?.0) } else { Otherwise::Seldom };

    // Comparing descriptors saves loading the address.
    let by_key: Vec<_> = cases.iter().flat_map(|(target, keys)| keys.iter().map(|&key| (key, *target))).collect();
    let are_descriptors = by_key.iter().all(|(key, _)| matches!(key, Symbol::Descriptor(_)));
    Some(match descriptor.filter(|_| are_descriptors && by_key.len() <= MAX_CALL_TESTS) {
        Some(tested) => Dispatch { tested, tests: by_key, otherwise },
        None => Dispatch { tested: callee, tests: cases.iter().map(|&(it, _)| (it.into(), it)).collect(), otherwise },
    })
}

fn trivial_size(body: &Function) -> Option<usize> {
    let size = body.insts().count();
    let calls = body.insts().any(|inst| matches!(inst.op, Op::Call { .. } | Op::New { .. } | Op::NewArray { .. }));
    (size <= MAX_TRIVIAL_SIZE && !calls).then_some(size)
}

/// What a lookup gives, if that does not depend on its descriptor.
fn only_answer(answers: &Answers) -> Option<Answer> {
    let Some(&(_, first)) = answers.given.first() else { return Some(Answer::None) };
    // A function is only looked up where there is one.
    let total = answers.query.yields == Yields::Function || answers.given.len() == answers.asked;
    (total && answers.given.iter().all(|&(_, answer)| answer == first)).then_some(first)
}

fn for_each_use_but_callees(body: &Function, mut visit: impl FnMut(Value)) {
    for block in &body.blocks {
        for inst in &block.insts {
            match &inst.op {
                Op::Call { arguments, .. } => arguments.iter().copied().for_each(&mut visit),
                op => op.for_each_operand(&mut visit),
            }
        }
        block.terminator.for_each_operand(&mut visit);
    }
}

/// A query that no lookup asks needs no room in the tables.
fn remove_unused_lookups(body: &mut Function) {
    let mut used = vec![false; body.value_count()];
    body.for_each_operand(|value| used[value.index()] = true);
    for block in &mut body.blocks {
        block
            .insts
            .retain(|inst| !matches!(inst.op, Op::Lookup { .. }) || inst.results.iter().any(|it| used[it.index()]));
    }
}
