//! Replaces lookups that have few answers, and indirect calls that have few targets.
//!
//! ```text
//! f = lookup d, Area            if d == Circle { r = call Circle.Area(x) }
//! r = call f(x)           →     else           { r = call Square.Area(x) }
//! ```
//!
//! The program is closed, so the last target needs no test.

use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;

use crate::world::{Answers, World};

/// The most tests that are cheaper than an indirect call.
const MAX_CALL_TESTS: usize = 3;
/// The most tests that are cheaper than loading a flag.
const MAX_FLAG_TESTS: usize = 1;

pub struct Devirtualizer<'a> {
    world: &'a World,
    /// The functions whose addresses are used as values.
    escaping: FxHashMap<Signature, Vec<FuncId>>,
}

/// A target, and what the tested value must be to choose it.
struct Case {
    target: FuncId,
    keys: Vec<Symbol>,
}

impl<'a> Devirtualizer<'a> {
    pub fn new(world: &'a World, functions: &[(FuncId, Function)]) -> Self {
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
        for (func, body) in functions.iter().filter(|&&(func, _)| escaped.contains(&func.into())) {
            escaping.entry(body.signature.clone()).or_default().push(*func);
        }
        Self { world, escaping }
    }

    pub fn run(&self, body: &mut Function) {
        self.fold_lookups(body);
        let lookups = lookups(body);
        // Splitting a block appends its remainder, which is visited in turn.
        let mut block = Function::ENTRY;
        while block.index() < body.blocks.len() {
            let mut insts = body[block].insts.iter().enumerate();
            let found = insts.find_map(|(index, inst)| Some((index, self.cases(body, inst, &lookups)?)));
            if let Some((index, (tested, cases))) = found {
                split_call(body, block, index, tested, &cases);
            }
            block.0 += 1;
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

    /// For an indirect call with few targets: the value that chooses among them, and the targets.
    fn cases(&self, body: &Function, inst: &Inst, lookups: &Lookups) -> Option<(Value, Vec<Case>)> {
        let Op::Call { callee, ref arguments, convention: Convention::Managed } = inst.op else { return None };
        if body.as_constant(callee).is_some() {
            return None;
        }
        let by_address = |targets: &mut dyn ExactSizeIterator<Item = FuncId>| {
            let few = (1..=MAX_CALL_TESTS + 1).contains(&targets.len());
            few.then(|| (callee, targets.map(|target| Case { target, keys: vec![target.into()] }).collect()))
        };
        let Some(&(descriptor, query)) = lookups.get(&callee) else {
            let params = arguments.iter().map(|&argument| body.ty(argument)).collect();
            let results = inst.results.iter().map(|result| body.ty(result)).collect();
            return by_address(&mut self.escaping.get(&Signature { params, results })?.iter().copied());
        };

        let mut cases: Vec<Case> = Vec::new();
        for &(key, answer) in &self.world.answers(query).given {
            let Answer::Func(target) = answer else { return None };
            match cases.iter().position(|case| case.target == target) {
                Some(known) => cases[known].keys.push(key.into()),
                None if cases.len() > MAX_CALL_TESTS => return None,
                None => cases.push(Case { target, keys: vec![key.into()] }),
            }
        }
        cases.sort_by_key(|case| case.keys.len());
        let tests: usize = cases.split_last()?.1.iter().map(|case| case.keys.len()).sum();
        if tests <= MAX_CALL_TESTS {
            Some((descriptor, cases))
        } else {
            by_address(&mut cases.iter().map(|it| it.target))
        }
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

/// Replaces the call at `index` with one direct call for each case. The rest of the block moves to a new one.
fn split_call(body: &mut Function, block: Block, index: usize, tested: Value, cases: &[Case]) {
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

    let mut test = block;
    for (position, case) in cases.iter().enumerate() {
        let direct = if position + 1 == cases.len() { test } else { add_block(body) };
        for &key in case.keys.iter().filter(|_| position + 1 < cases.len()) {
            let (condition, next) = (body.add_value(Type::I8), add_block(body));
            let op = Op::Compare { op: Comparison::Eq, left: tested, right: body.address(key) };
            body[test].insts.push(Inst { op, results: Results::one(condition), span: call.span });
            body[test].terminator = Terminator::Branch { condition, then: direct.into(), otherwise: next.into() };
            test = next;
        }

        let types: Vec<Type> = call.results.iter().map(|result| body.ty(result)).collect();
        let mut inst = Inst { results: body.add_results(types), ..call.clone() };
        if let Op::Call { callee, .. } = &mut inst.op {
            *callee = body.address(case.target);
        }
        let normal = Edge { block: join, arguments: inst.results.iter().collect() };
        body[direct].insts.push(inst);
        body[direct].terminator = match thrown.clone() {
            Some(thrown) => Terminator::Guard { normal, thrown },
            None => Terminator::Jump(normal),
        };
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
