//! One walk down the dominator tree that folds constants and branches, numbers values, and removes the checks, loads
//! and barriers that what came before makes redundant.
//!
//! Blocks that folded branches cut off are never visited, so what they would pass to a join does not hide a constant.

mod algebra;
mod facts;
mod induction;
mod lanes;
mod memory;
mod statics;

use whet_abi::object;
use whet_base::{FxHashMap, Span};
use whet_ir::*;

use self::facts::{Facts, Relation};
use self::memory::Memory;
use crate::edit::{self, Substitution, defining, effect};
use crate::loops::{self, Loop};

/// Says whether a branch was folded ahead of a join, in which case another walk may find more.
pub fn run(function: &mut Function, program: &dyn Program) -> bool {
    let graph = Graph::new(function);
    let dominators = Dominators::new(&graph);
    let loops = if loops::has_cycle(function) { loops::find(function, &graph, &dominators) } else { Vec::new() };
    let trends = induction::trends(function, &loops, &dominators);
    let mut simplifier = Simplifier {
        program,
        substitution: Substitution::default(),
        definitions: vec![None; function.value_count()],
        numbered: FxHashMap::with_capacity_and_hasher(function.insts().count() / 2, Default::default()),
        facts: Facts::new(function.value_count()),
        memory: Memory::default(),
        arrivals: function.blocks.iter().map(|_| None).collect(),
        visited: vec![Visit::Pending; function.blocks.len()],
        block: Function::ENTRY,
        out: Vec::new(),
        span: Span::NONE,
        lost_edge: false,
        function,
        dominators: &dominators,
    };
    for block in dominators.preorder() {
        if simplifier.enter(block, &graph, &loops, &trends) {
            simplifier.block();
        }
    }
    let lost_edge = simplifier.lost_edge;
    edit::sort_blocks(function);
    lost_edge
}

struct Simplifier<'a> {
    function: &'a mut Function,
    program: &'a dyn Program,
    dominators: &'a Dominators,
    substitution: Substitution,
    /// The instruction that defines each value seen so far, calls apart.
    definitions: Vec<Option<Op>>,
    /// The latest value of each pure instruction, and the block from which it is known.
    numbered: FxHashMap<(Op, Type), (Value, Block)>,
    facts: Facts,
    memory: Memory,
    arrivals: Vec<Option<Arrival>>,
    visited: Vec<Visit>,
    block: Block,
    out: Vec<Inst>,
    span: Span,
    lost_edge: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    Pending,
    Live,
    Dead,
}

/// What all the live edges into a block that have been seen agree on.
struct Arrival {
    arguments: Vec<Option<Value>>,
    memory: Memory,
    relation: Option<Relation>,
}

impl Simplifier<'_> {
    /// Takes up what is known at the start of `block`. Says whether it can be reached.
    fn enter(&mut self, block: Block, graph: &Graph, loops: &[Loop], trends: &FxHashMap<Value, Comparison>) -> bool {
        let sources = graph.predecessors(block);
        let mut unseen = sources.iter().filter(|source| self.visited[source.index()] == Visit::Pending).peekable();
        let is_head = unseen.peek().is_some();
        let has_side_entrance = unseen.any(|&source| !self.dominators.dominates(block, source));
        let arrival = self.arrivals[block.index()].take();
        let is_live = block == Function::ENTRY
            || (self.visited[self.dominators.parent(block).index()] == Visit::Live
                && (arrival.is_some() || has_side_entrance));
        self.visited[block.index()] = if is_live { Visit::Live } else { Visit::Dead };
        if !is_live {
            return false;
        }
        self.block = block;
        self.facts.enter(block, self.dominators);
        self.memory = Memory::default();
        let Some(arrival) = arrival.filter(|_| !has_side_entrance) else { return true };

        self.memory = arrival.memory;
        arrival.relation.into_iter().for_each(|relation| self.assume(relation));
        for (param, argument) in self.function[block].params.clone().into_iter().zip(arrival.arguments) {
            match (argument, trends.get(&param)) {
                (Some(argument), _) if !is_head => self.substitution.insert(param, argument),
                (Some(start), Some(&op)) => self.assume(Relation { op, left: param, right: start }),
                _ => {}
            }
        }
        if is_head {
            let at = loops.binary_search_by(|each| block.cmp(&each.header)).expect("the block heads a loop");
            self.memory.enter_loop(|| loops[at].writes(self.function));
        }
        true
    }

    fn block(&mut self) {
        let insts = std::mem::take(&mut self.function[self.block].insts);
        let terminator = std::mem::take(&mut self.function[self.block].terminator);
        self.out.reserve(insts.len());
        // What the last check proves holds after it, but not on the edge that it throws along.
        let mut proved = None;
        let mut last_may_throw = false;
        for mut inst in insts {
            proved.take().into_iter().for_each(|relation| self.assume(relation));
            inst.op.map_operands(|value| self.substitution.resolve(value));
            self.span = inst.span;
            let before = self.out.len();
            proved = self.inst(inst);
            last_may_throw = self.out[before..].last().is_some_and(|inst| inst.op.may_throw());
        }
        let terminator = self.terminator(terminator, proved, last_may_throw);
        let data = &mut self.function[self.block];
        (data.insts, data.terminator) = (std::mem::take(&mut self.out), terminator);
    }

    /// Gives the relation that holds if the instruction does not throw.
    fn inst(&mut self, inst: Inst) -> Option<Relation> {
        let Inst { mut op, results, span, site } = inst;
        self.fold_address(&mut op);
        match (op, results.first()) {
            (op, Some(result)) if op.is_pure() => {
                let value = self.pure(op, self.function.ty(result), Some(result));
                if value != result {
                    self.substitution.insert(result, value);
                }
            }
            (op, _) if op.fault().is_some() => return self.check(op, site),
            (op, _) => self.impure(Inst { op, results, span, site }),
        }
        None
    }

    /// The value of a pure instruction, which is appended only if nothing simpler has that value.
    fn pure(&mut self, mut op: Op, ty: Type, name: Option<Value>) -> Value {
        self.order_operands(&mut op);
        if let Some(value) = self.rewrite(&op, ty) {
            return value;
        }
        let key = (op, ty);
        if let Some(&(value, from)) = self.numbered.get(&key)
            && self.dominators.dominates(from, self.block)
        {
            return value;
        }
        let value = name.unwrap_or_else(|| self.function.add_value(ty));
        self.append(defining(value, key.0.clone(), self.span));
        self.numbered.insert(key, (value, self.block));
        value
    }

    fn emit(&mut self, op: Op, ty: Type) -> Value {
        self.pure(op, ty, None)
    }

    fn append(&mut self, inst: Inst) {
        self.share_operands(&inst.op);
        self.update_memory(&inst);
        if let Some(result) = inst.results.first().filter(|_| !matches!(inst.op, Op::Call { .. })) {
            self.definitions.resize(self.definitions.len().max(result.index() + 1), None);
            self.definitions[result.index()] = Some(inst.op.clone());
        }
        // An object that has been read or written is there.
        if let Op::Load { address, access, .. } | Op::Store { address, access, .. } = inst.op
            && matches!(access.alias, Alias::Field(_) | Alias::Immutable)
            && !self.is_nonnull(address)
        {
            let relation = self.against_zero(Comparison::Ne, address);
            self.assume(relation);
        }
        self.out.push(inst);
    }

    fn definition(&self, value: Value) -> Option<&Op> {
        self.definitions.get(value.index())?.as_ref()
    }

    fn bits(&self, value: Value) -> Option<i64> {
        self.function.as_bits(value)
    }

    fn check(&mut self, mut op: Op, site: SiteId) -> Option<Relation> {
        let needed = match &mut op {
            Op::CheckNull { value } => self.against_zero(Comparison::Ne, *value),
            &mut Op::CheckBounds { index, length } => Relation { op: Comparison::ULt, left: index, right: length },
            Op::FailIf { condition, .. } => {
                *condition = self.plain_condition(*condition);
                self.outcome(*condition, false)
            }
            _ => unreachable!("the instruction is a check"),
        };
        if self.decide(needed) == Some(true) {
            return None;
        }
        self.out.push(Inst { site, ..effect(op, self.span) });
        Some(needed)
    }

    fn impure(&mut self, inst: Inst) {
        if self.is_redundant_access(&inst) {
            return;
        }
        if let Some(object) = inst.results.first() {
            if let Op::New { descriptor, .. } | Op::NewArray { descriptor, .. } = inst.op {
                self.know_immutable(object, object::HEADER as i32, descriptor);
            }
            if let Op::NewArray { length, .. } = inst.op {
                self.know_immutable(object, object::LENGTH as i32, length);
                let relation = self.against_zero(Comparison::SGe, length);
                self.assume(relation);
            }
        }
        if let Op::Store { address, offset, value, access } = inst.op
            && access == Alias::Immutable.into()
        {
            self.know_immutable(address, offset, value);
        }
        self.append(inst);
    }

    fn know_immutable(&mut self, address: Value, offset: i32, value: Value) {
        let load = Op::Load { address, offset, access: Alias::Immutable.into() };
        self.numbered.insert((load, self.function.ty(value)), (value, self.block));
    }

    fn terminator(&mut self, mut terminator: Terminator, proved: Option<Relation>, last_may_throw: bool) -> Terminator {
        terminator.map_operands(|value| self.substitution.resolve(value));
        let taken = match &mut terminator {
            Terminator::Guard { normal, thrown } if last_may_throw => {
                self.arrive(normal, proved, self.memory.clone());
                self.arrive(thrown, None, Memory::default());
                return terminator;
            }
            Terminator::Guard { normal, .. } => Some(normal.clone()),
            other => {
                proved.into_iter().for_each(|relation| self.assume(relation));
                self.decided_edge(other)
            }
        };
        if let Some(edge) = taken {
            self.lost_edge = true;
            terminator = Terminator::Jump(edge);
        }

        let memory = std::mem::take(&mut self.memory);
        match &terminator {
            Terminator::Jump(edge) => self.arrive(edge, None, memory),
            Terminator::Branch { condition, then, otherwise } => {
                let [held, failed] = [true, false].map(|holds| Some(self.outcome(*condition, holds)));
                self.arrive(then, held, memory.clone());
                self.arrive(otherwise, failed, memory);
            }
            Terminator::Switch { value, cases, default } => {
                for (case, edge) in cases {
                    let right = self.function.bits(self.function.ty(*value), *case);
                    self.arrive(edge, Some(Relation { op: Comparison::Eq, left: *value, right }), memory.clone());
                }
                self.arrive(default, None, memory);
            }
            Terminator::Guard { .. } | Terminator::Return(_) | Terminator::Unwind | Terminator::Unreachable => {}
        }
        terminator
    }

    /// The edge that a branch or switch is bound to take. Otherwise the test is left in its simplest form.
    fn decided_edge(&mut self, terminator: &mut Terminator) -> Option<Edge> {
        match terminator {
            Terminator::Branch { condition, then, otherwise } => {
                *condition = self.plain_condition(*condition);
                let relation = self.outcome(*condition, true);
                Some(if self.decide(relation)? { then } else { otherwise }.clone())
            }
            Terminator::Switch { value, cases, default } => {
                let (low, high) = self.range(*value);
                cases.retain(|case| (low..=high).contains(&case.0));
                (low == high || cases.is_empty()).then(|| cases.first().map_or(&*default, |case| &case.1).clone())
            }
            _ => None,
        }
    }

    /// A condition need not be compared with zero.
    fn plain_condition(&self, condition: Value) -> Value {
        match self.definition(condition) {
            Some(&Op::Compare { op: Comparison::Ne, left, right })
                if self.function.ty(left) == Type::I8 && self.bits(right) == Some(0) =>
            {
                left
            }
            _ => condition,
        }
    }

    fn arrive(&mut self, edge: &Edge, relation: Option<Relation>, mut memory: Memory) {
        edge.arguments.iter().for_each(|&argument| memory.share(self.root(argument)));
        match &mut self.arrivals[edge.block.index()] {
            Some(arrival) => {
                for (agreed, &argument) in arrival.arguments.iter_mut().zip(&edge.arguments) {
                    *agreed = agreed.filter(|&agreed| agreed == argument);
                }
                arrival.memory.intersect(&memory);
                arrival.relation = arrival.relation.filter(|_| arrival.relation == relation);
            }
            first => {
                *first =
                    Some(Arrival { arguments: edge.arguments.iter().copied().map(Some).collect(), memory, relation })
            }
        }
    }
}
