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
    /// What each query gives, if that does not depend on the descriptor.
    only_answers: FxHashMap<QueryId, Answer>,
    /// The cases of each query that has few.
    answering: FxHashMap<QueryId, Cases>,
    /// The functions whose addresses are used as values.
    escaping: FxHashMap<Signature, Vec<FuncId>>,
    guesses: Guesses,
    /// The size of each function that does less work than it takes to call it.
    trivial: FxHashMap<FuncId, usize>,
}

/// The targets of a call, each with the descriptors or the address that choose it. The most widely chosen is last.
struct Cases(Vec<(FuncId, Vec<Symbol>)>);

impl<'a> Devirtualizer<'a> {
    pub fn new(program: &dyn Program, world: &'a World, functions: &[(FuncId, Function)]) -> Self {
        let (guesses, escaping) =
            rayon::join(|| origins::guess(program, world, functions), || escaping(program, world, functions));
        let queries = || world.queries().iter();
        Self {
            world,
            only_answers: queries().filter_map(|it| Some((it.id, only_answer(it)?))).collect(),
            answering: queries().filter_map(|it| Some((it.id, Cases::if_few(it.targets())?))).collect(),
            escaping,
            guesses,
            trivial: functions.iter().filter_map(|(func, body)| Some((*func, trivial_size(body)?))).collect(),
        }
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
                if let Some(&answer) = self.only_answers.get(query) {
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
        let descriptor = lookup.map(|lookup| lookup.descriptor);
        let plan = |cases: &Cases, closed| cases.tests(closed, callee, descriptor);
        let certain = match lookup {
            Some(lookup) => self.answering.get(&lookup.query).and_then(|cases| plan(cases, true)),
            None => {
                let escaping = self.escaping.get(&body.call_signature(arguments, inst.results))?;
                Cases::if_few(escaping.iter().map(|&it| (it.into(), it))).and_then(|cases| plan(&cases, true))
            }
        };
        let guess = |targets: &[_]| plan(&Cases::if_few(targets.iter().copied())?, false);
        let guesses = self.guesses.get(&(func, callee)).map_or(&[][..], Vec::as_slice);
        [certain, guess(guesses)].into_iter().flatten().min_by_key(|plan| plan.tests.len()).or_else(|| {
            // The calls of a tree walk have many targets, but half of them end at leaves, which do almost nothing.
            let mut trivial: Vec<_> = guesses.iter().copied().filter(|(_, it)| self.trivial.contains_key(it)).collect();
            trivial.sort_by_key(|(_, target)| std::cmp::Reverse(self.trivial[target]));
            let few = trivial.len() <= MAX_CALL_TESTS;
            Some(Dispatch { otherwise: Otherwise::Often, ..guess(&trivial).filter(|_| few)? })
        })
    }
}

impl Cases {
    /// Nothing, if there are no targets, or too many to tell apart by tests.
    fn if_few(targets: impl Iterator<Item = (Symbol, FuncId)>) -> Option<Cases> {
        let mut cases: Vec<(FuncId, Vec<Symbol>)> = Vec::new();
        for (key, target) in targets {
            match cases.iter().position(|&(known, _)| known == target) {
                Some(known) => cases[known].1.push(key),
                None if cases.len() > MAX_CALL_TESTS => return None,
                None => cases.push((target, vec![key])),
            }
        }
        cases.sort_by_key(|(_, keys)| keys.len());
        (!cases.is_empty()).then_some(Cases(cases))
    }

    /// If they are `closed`, there is no other target, and the last needs no test.
    fn tests(&self, closed: bool, callee: Value, descriptor: Option<Value>) -> Option<Dispatch> {
        let (cases, otherwise) = match self.0.split_last() {
            Some((&(last, _), others)) if closed => (others, Otherwise::Only(last)),
            _ if self.0.len() <= MAX_CALL_TESTS => (&self.0[..], Otherwise::Seldom),
            _ => return None,
        };
        // Comparing descriptors saves loading the address.
        let by_key = cases.iter().flat_map(|(target, keys)| keys.iter().map(|&key| (key, *target)));
        let by_key: Vec<_> = by_key.take(MAX_CALL_TESTS + 1).collect();
        let are_descriptors = by_key.iter().all(|(key, _)| matches!(key, Symbol::Descriptor(_)));
        Some(match descriptor.filter(|_| are_descriptors && by_key.len() <= MAX_CALL_TESTS) {
            Some(tested) => Dispatch { tested, tests: by_key, otherwise },
            None => {
                Dispatch { tested: callee, tests: cases.iter().map(|&(it, _)| (it.into(), it)).collect(), otherwise }
            }
        })
    }
}

fn escaping(
    program: &dyn Program,
    world: &World,
    functions: &[(FuncId, Function)],
) -> FxHashMap<Signature, Vec<FuncId>> {
    let mut escaped: FxHashSet<Symbol> =
        world.data.iter().flat_map(|(_, data)| &data.relocations).map(|relocation| relocation.target).collect();
    let mut queries = FxHashSet::default();
    for (_, body) in functions {
        let lookups = lookups(body);
        body.for_each_operand_but_callees(|value| {
            escaped.extend(body.as_symbol(value));
            if let Some(lookup) = lookups.get(&value).filter(|lookup| queries.insert(lookup.query)) {
                escaped.extend(world.answers(lookup.query).functions().map(Symbol::Func));
            }
        });
    }
    let mut escaping: FxHashMap<Signature, Vec<FuncId>> = FxHashMap::default();
    let is_managed = |func| program.declaration(func).linkage == Linkage::Managed;
    for (func, body) in functions.iter().filter(|&&(func, _)| escaped.contains(&func.into()) && is_managed(func)) {
        escaping.entry(body.signature.clone()).or_default().push(*func);
    }
    escaping
}

fn trivial_size(body: &Function) -> Option<usize> {
    let size = body.insts().count();
    let calls = body.insts().any(|inst| matches!(inst.op, Op::Call { .. } | Op::New { .. } | Op::NewArray { .. }));
    (size <= MAX_TRIVIAL_SIZE && !calls).then_some(size)
}

fn only_answer(answers: &Answers) -> Option<Answer> {
    let Some(&(_, first)) = answers.given.first() else { return Some(Answer::None) };
    // A function is only looked up where there is one.
    let total = answers.query.yields == Yields::Function || answers.given.len() == answers.asked;
    (total && answers.given.iter().all(|&(_, answer)| answer == first)).then_some(first)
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
