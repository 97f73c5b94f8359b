//! Replaces lookups that have few answers, and indirect calls that have few targets.
//!
//! ```text
//! f = lookup d, Area            if d == Circle { r = call Circle.Area(x) }
//! r = call f(x)           →     else           { r = call Square.Area(x) }
//! ```
//!
//! The program is closed, so the last of all the possible targets needs no test. Where those are too many, a guess
//! at the ones that reach this call serves instead, with the indirect call as the last resort.

use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;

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

/// The direct calls that replace an indirect one.
struct Plan {
    tested: Value,
    /// The function to call if the tested value is this symbol. Those of one function are adjacent.
    tests: Vec<(Symbol, FuncId)>,
    otherwise: Otherwise,
}

/// What happens when every test fails.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Otherwise {
    /// The only function left is called.
    Only(FuncId),
    /// The indirect call is made, though that is not expected.
    Seldom,
    Often,
}

impl<'a> Devirtualizer<'a> {
    pub fn new(program: &dyn Program, world: &'a World, functions: &[(FuncId, Function)]) -> Self {
        let mut escaped: FxHashSet<Symbol> =
            world.data.iter().flat_map(|(_, data)| &data.relocations).map(|relocation| relocation.target).collect();
        for (_, body) in functions {
            let lookups = lookups(body);
            for_each_use_but_callees(body, |value| {
                escaped.extend(body.as_symbol(value));
                if let Some(&(_, query)) = lookups.get(&value) {
                    escaped.extend(world.answers(query).functions().map(Symbol::Func));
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
        for mut block in body.block_ids() {
            while let Some((index, plan)) = (body[block].insts.iter().enumerate())
                .find_map(|(index, inst)| Some((index, self.plan(func, body, inst, &lookups)?)))
                .filter(|(_, plan)| !body[block].cold || matches!(plan.otherwise, Otherwise::Only(_)))
            {
                block = split_call(body, block, index, &plan);
            }
        }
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
    fn plan(&self, func: FuncId, body: &Function, inst: &Inst, lookups: &Lookups) -> Option<Plan> {
        let Op::Call { callee, ref arguments, convention: Convention::Managed } = inst.op else { return None };
        if body.as_constant(callee).is_some() {
            return None;
        }
        let lookup = lookups.get(&callee);
        let plan = |targets: &mut dyn Iterator<Item = (Symbol, FuncId)>, closed| {
            Plan::new(targets, closed, callee, lookup.map(|&(descriptor, _)| descriptor))
        };
        let certain = match lookup {
            Some(&(_, query)) => plan(&mut self.world.answers(query).targets(), true),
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
            Some(Plan { otherwise: Otherwise::Often, ..plan(&mut trivial.into_iter(), false).filter(|_| few)? })
        })
    }
}

impl Plan {
    /// Each target comes with the descriptor or the address that chooses it. If they are `closed`, there is no other.
    fn new(
        targets: &mut dyn Iterator<Item = (Symbol, FuncId)>,
        closed: bool,
        callee: Value,
        descriptor: Option<Value>,
    ) -> Option<Plan> {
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
            Some(tested) => Plan { tested, tests: by_key, otherwise },
            None => Plan { tested: callee, tests: cases.iter().map(|&(it, _)| (it.into(), it)).collect(), otherwise },
        })
    }
}

/// The descriptor and the query behind each result of a lookup.
pub type Lookups = FxHashMap<Value, (Value, QueryId)>;

pub fn lookups(body: &Function) -> Lookups {
    let lookup = |inst: &Inst| match inst.op {
        Op::Lookup { descriptor, query } => Some((inst.results.first()?, (descriptor, query))),
        _ => None,
    };
    body.insts().filter_map(lookup).collect()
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

/// Replaces the call at `index` as planned. The rest of the block moves to a new one, which is returned.
fn split_call(body: &mut Function, block: Block, index: usize, plan: &Plan) -> Block {
    let rest = body[block].insts.split_off(index + 1);
    let call = body[block].insts.pop().expect("the call is at `index`");
    let (terminator, thrown) = match std::mem::take(&mut body[block].terminator) {
        Terminator::Guard { normal, thrown } if rest.is_empty() => (Terminator::Jump(normal), Some(thrown)),
        other => (other, None),
    };
    let cold = body[block].cold;
    let add_block = |body: &mut Function| {
        let added = body.add_block();
        body[added].cold = cold;
        added
    };
    let join = add_block(body);
    body[join] = BlockData { params: call.results.iter().collect(), insts: rest, terminator, cold };

    let finish_with_call = |body: &mut Function, block: Block, target: Option<FuncId>| {
        let types: Vec<Type> = call.results.iter().map(|result| body.ty(result)).collect();
        let mut inst = Inst { results: body.add_results(types), ..call.clone() };
        if let (Op::Call { callee, .. }, Some(target)) = (&mut inst.op, target) {
            *callee = body.address(target);
        }
        let normal = Edge { block: join, arguments: inst.results.iter().collect() };
        body[block].insts.push(inst);
        body[block].terminator = match thrown.clone() {
            Some(thrown) => Terminator::Guard { normal, thrown },
            None => Terminator::Jump(normal),
        };
    };

    let mut test = block;
    for case in plan.tests.chunk_by(|left, right| left.1 == right.1) {
        let direct = add_block(body);
        finish_with_call(body, direct, Some(case[0].1));
        for &(key, _) in case {
            let (condition, next) = (body.add_value(Type::I8), add_block(body));
            let op = Op::Compare { op: Comparison::Eq, left: plan.tested, right: body.address(key) };
            body[test].insts.push(Inst { op, results: Results::one(condition), span: call.span, site: call.site });
            body[test].terminator = Terminator::Branch { condition, then: direct.into(), otherwise: next.into() };
            test = next;
        }
    }
    finish_with_call(body, test, if let Otherwise::Only(last) = plan.otherwise { Some(last) } else { None });
    body[test].cold |= plan.otherwise == Otherwise::Seldom;
    join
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
