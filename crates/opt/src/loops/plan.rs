//! Decides what can be computed and tested ahead of a loop, among the blocks that run on every turn, and those
//! that only data chooses between. A test of the counter, as in `if (i > 0) a[i - 1]`, may well be what keeps a check
//! from failing, so the checks under it stay.
//!
//! A load moves only if whatever makes it safe has moved too. A failed cast leaves the loop, so no load moves past an
//! exit that might be one; a load through a bare pointer moves past no exit at all.

use smallvec::SmallVec;
use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;

use super::{CounterTest, Loop, Writes};
use crate::edit::Definitions;

/// What a plan must save on each turn, in loads and tests. A bounds check on the counter is enough by itself.
const WORTHWHILE: u32 = 4;

/// The invariant terms that are added to the counter, or subtracted from it.
pub type Index = SmallVec<[(BinaryOp, Value); 2]>;

#[rustfmt::skip]
pub enum Step {
    Compute(Inst),
    Zero { value: Value, is_zero: bool },
    Below { index: Value, length: Value },
    /// The loop runs at least once, and its counter does not wrap.
    Counter(CounterTest),
    /// The index is below the length for every value of the counter.
    Within { index: Index, length: Value },
}

#[derive(Default)]
pub struct Plan {
    /// The blocks with edges into the loop.
    pub entrances: Vec<Block>,
    pub steps: Vec<Step>,
    /// Counted from one in each block.
    pub passed_checks: FxHashSet<(Block, usize)>,
    /// The outcomes of branches.
    pub decided: FxHashMap<Block, bool>,
}

#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub function: &'a Function,
    pub graph: &'a Graph,
    pub definitions: &'a Definitions<'a>,
    pub homes: &'a [Block],
    pub within: &'a Loop,
}

/// The loads that may still move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Movable {
    None,
    OfObjects,
    All,
}

impl Planner<'_> {
    pub fn plan(self) -> Option<Plan> {
        // At first, hope that the tests cut off every cold block, with whatever it writes.
        let is_warm = |block: Block| !self.function[block].cold;
        let mut walk = self.walk(self.within.writes_where(self.function, is_warm));
        if !walk.reached.iter().copied().all(is_warm) {
            walk = self.walk(self.within.writes(self.function));
        }
        let entrances =
            self.graph.predecessors(self.within.header).iter().filter(|&&source| !self.within.contains(source));
        (walk.saving >= WORTHWHILE).then(|| Plan { entrances: entrances.copied().collect(), ..walk.plan })
    }

    fn walk(&self, writes: Writes) -> Walk<'_> {
        let mut walk = Walk {
            planner: *self,
            writes,
            plan: Plan::default(),
            hoisted: FxHashSet::default(),
            reached: FxHashSet::from_iter([self.within.header]),
            has_turned: false,
            forks_are_on_data: true,
            counter: None,
            movable: Movable::All,
            saving: 0,
        };
        for &block in &self.within.blocks {
            if walk.reached.contains(&block) {
                walk.block(block);
            }
        }
        walk
    }
}

struct Walk<'a> {
    planner: Planner<'a>,
    writes: Writes,
    plan: Plan,
    hoisted: FxHashSet<Value>,
    /// The blocks of the loop that the fast copy can reach so far.
    reached: FxHashSet<Block>,
    /// One of them leads back to the header.
    has_turned: bool,
    /// Each choice so far between two ways round the loop has compared numbers that it loaded or computed.
    forks_are_on_data: bool,
    counter: Option<Value>,
    movable: Movable,
    saving: u32,
}

impl Walk<'_> {
    fn block(&mut self, block: Block) {
        let Planner { function, within, .. } = self.planner;
        let BlockData { insts, terminator, .. } = &function[block];
        let is_certain = self.is_on_every_turn(block);
        if is_certain || (self.forks_are_on_data && !function[block].cold) {
            let mut checks = 0;
            for inst in insts {
                checks += usize::from(inst.op.fault().is_some());
                self.inst(inst, (block, checks));
            }
            self.terminator(block, is_certain);
        } else if insts.iter().any(|inst| matches!(inst.op, Op::Call { .. } | Op::FailIf { .. }))
            || self.may_exit(block)
        {
            self.movable = Movable::None;
        } else if insts.iter().any(|inst| inst.op.fault().is_some()) {
            self.movable = self.movable.min(Movable::OfObjects);
        }
        let taken = match (terminator, self.plan.decided.get(&block)) {
            (Terminator::Branch { then, otherwise, .. }, Some(&holds)) => {
                [if holds { then } else { otherwise }.block][..].into()
            }
            _ => terminator.successors(),
        };
        self.has_turned |= taken.contains(&within.header);
        self.reached.extend(taken.into_iter().filter(|&next| within.contains(next)));
    }

    /// Whether no earlier block of the fast copy has an edge that leads past `block`.
    fn is_on_every_turn(&self, block: Block) -> bool {
        !self.has_turned && self.reached.iter().all(|&other| other <= block)
    }

    fn may_exit(&self, block: Block) -> bool {
        match &self.planner.function[block].terminator {
            Terminator::Guard { normal, .. } => !self.planner.within.contains(normal.block),
            other => other.edges().any(|edge| !self.planner.within.contains(edge.block)),
        }
    }

    fn is_invariant(&self, value: Value) -> bool {
        !self.planner.within.contains(self.planner.homes[value.index()]) || self.hoisted.contains(&value)
    }

    fn inst(&mut self, inst: &Inst, check: (Block, usize)) {
        let mut invariant = true;
        inst.op.for_each_operand(|value| invariant &= self.is_invariant(value));
        let step = match inst.op {
            Op::CheckBounds { index, length } => self.bounds(index, length),
            _ if !invariant => None,
            Op::CheckNull { value } => Some(Step::Zero { value, is_zero: false }),
            Op::FailIf { condition, .. } => Some(Step::Zero { value: condition, is_zero: true }),
            _ => self.can_compute(&inst.op).then(|| Step::Compute(inst.clone())),
        };
        match (step, &inst.op) {
            (Some(step), op) => {
                self.saving += u32::from(op.may_throw() || matches!(op, Op::Load { .. } | Op::Lookup { .. }));
                self.hoisted.extend(inst.results.iter());
                self.plan.passed_checks.extend(op.fault().map(|_| check));
                self.plan.steps.push(step);
            }
            (None, Op::Call { .. }) => self.movable = Movable::None,
            (None, op) if op.fault().is_some() => self.movable = self.movable.min(Movable::OfObjects),
            (None, _) => {}
        }
    }

    fn can_compute(&self, op: &Op) -> bool {
        match *op {
            Op::Load { address, access, .. } => {
                let is_in_object = match access.alias {
                    Alias::Any => false,
                    Alias::Element(_) => self.is_checked_element(address),
                    Alias::Field(_) | Alias::Immutable | Alias::ThreadState => true,
                };
                self.movable >= if is_in_object { Movable::OfObjects } else { Movable::All }
                    && (op.is_pure() || !(access.volatile || self.writes.may_change(access.alias)))
            }
            Op::Lookup { .. } => self.movable >= Movable::OfObjects,
            Op::Binary { op, .. } if op.is_division() => self.movable == Movable::All,
            _ => op.is_pure(),
        }
    }

    /// Whether the plan tests this very index. Another check, which stays in the loop, may have made its own needless.
    fn is_checked_element(&self, address: Value) -> bool {
        let definitions = self.planner.definitions;
        let Some(&Op::Index { base, index, .. }) = definitions.get(address) else { return false };
        let Some(&Op::Convert { value, .. }) = definitions.get(index) else { return false };
        let length_of_base =
            Op::Load { address: base, offset: whet_abi::object::LENGTH as i32, access: Alias::Immutable.into() };
        self.plan.steps.iter().any(|step| match *step {
            Step::Below { index, length } => index == value && definitions.get(length) == Some(&length_of_base),
            _ => false,
        })
    }

    fn is_on_data(&self, condition: Value) -> bool {
        let Some(&Op::Compare { left, right, .. }) = self.planner.definitions.get(condition) else { return false };
        !matches!(self.planner.function.ty(left), Type::I8 | Type::Ptr)
            && !self.is_invariant(condition)
            && [left, right].into_iter().all(|value| self.as_index(value).is_none())
    }

    /// The step that shows `index < length` throughout the loop.
    fn bounds(&mut self, index: Value, length: Value) -> Option<Step> {
        if self.is_invariant(index) || !self.is_invariant(length) {
            return self.is_invariant(length).then_some(Step::Below { index, length });
        }
        let index = self.as_index(index)?;
        self.saving += WORTHWHILE;
        Some(Step::Within { index, length })
    }

    fn as_index(&self, mut value: Value) -> Option<Index> {
        let mut terms = Index::new();
        while value != self.counter? {
            let &Op::Binary { op, left, right } = self.planner.definitions.get(value)? else { return None };
            let term;
            (value, term) = match op {
                BinaryOp::Add | BinaryOp::Sub if self.is_invariant(right) => (left, right),
                BinaryOp::Add if self.is_invariant(left) => (right, left),
                _ => return None,
            };
            terms.push((op, term));
        }
        Some(terms)
    }

    fn terminator(&mut self, block: Block, is_certain: bool) {
        let Planner { function, definitions, within, .. } = self.planner;
        if let Some(test) = within.counter_test(function, definitions, block)
            && is_certain
            && self.counter.is_none()
            && self.is_invariant(test.bound)
        {
            self.counter = Some(test.counter);
            return self.plan.steps.push(Step::Counter(test));
        }
        let Terminator::Branch { condition, ref then, ref otherwise } = function[block].terminator else {
            if matches!(function[block].terminator, Terminator::Switch { .. }) {
                (self.movable, self.forks_are_on_data) = (Movable::None, false);
            }
            return;
        };
        let is_usual = |edge: &Edge| within.contains(edge.block) && !function[edge.block].cold;
        let holds = is_usual(then);
        if holds == is_usual(otherwise) {
            self.movable = self.movable.min(Movable::OfObjects);
            self.forks_are_on_data &= self.is_on_data(condition);
            if self.may_exit(block) {
                self.movable = Movable::None;
            }
            return;
        }
        let comparison = match definitions.get(condition) {
            Some(&Op::Compare { op, left, right }) => {
                (if holds { Some(op) } else { op.negated() }).map(|op| (op, left, right))
            }
            _ => None,
        };
        let step = match comparison {
            _ if self.is_invariant(condition) => Some(Step::Zero { value: condition, is_zero: !holds }),
            // A cold exit is an index check that the library wrote; a warm one is how the loop ends.
            Some((Comparison::ULt, index, length) | (Comparison::UGt, length, index))
                if function[if holds { otherwise.block } else { then.block }].cold =>
            {
                self.bounds(index, length)
            }
            _ => None,
        };
        if let Some(step) = step {
            self.saving += 1;
            self.plan.steps.push(step);
            self.plan.decided.insert(block, holds);
        } else {
            let is_type_test = comparison.is_none_or(|(_, left, _)| matches!(function.ty(left), Type::I8 | Type::Ptr));
            self.forks_are_on_data &= !is_type_test;
            self.movable = self.movable.min(if is_type_test { Movable::None } else { Movable::OfObjects });
        }
    }
}
