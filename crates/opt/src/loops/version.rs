//! Loop versioning: an innermost loop gets a fast copy, which runs when tests ahead of it show that it may.
//!
//! ```text
//! for (i = s; i < n; i++)        if (a != null && s < n && s + k <= n - 1 + k < a.Length)
//!     sum += a[i + k];      →        the loop without checks
//!                                else
//!                                    the loop as it was
//! ```
//!
//! The tests throw nothing and write nothing, so the original loop still decides what is thrown, and when. They stand
//! for the checks and branches that a [`Plan`] names.

use whet_ir::*;

use super::plan::{Index, Plan, Planner, Step};
use super::{CounterTest, Loop};
use crate::duplicate::{self, Renaming};
use crate::edit::{self, Definitions};

/// The most instructions in a loop that is copied.
const SIZE_LIMIT: usize = 250;

pub fn run(function: &mut Function) -> bool {
    let plans = plans(function);
    if plans.is_empty() {
        return false;
    }
    let mut builder = FunctionBuilder::resume(std::mem::replace(function, Function::new(Signature::default())));
    let tests: Vec<_> = plans.iter().map(|(each, plan)| Tests::build(&mut builder, each, plan)).collect();
    *function = builder.finish();

    let mut regions = vec![None; function.blocks.len()];
    plans
        .iter()
        .for_each(|(each, _)| each.blocks.iter().for_each(|block| regions[block.index()] = Some(each.header.0)));
    duplicate::isolate(function, &regions);
    for ((each, plan), (passed, hoisted)) in plans.iter().zip(tests) {
        let header = copy_loop(function, each, plan, hoisted);
        function[passed].terminator.edges_mut().for_each(|edge| edge.block = header);
    }
    edit::sort_blocks(function);
    true
}

fn plans(function: &Function) -> Vec<(Loop, Plan)> {
    if !super::has_cycle(function) {
        return Vec::new();
    }
    let graph = Graph::new(function);
    let dominators = &Dominators::new(&graph);
    let (definitions, homes) = (&Definitions::new(function), &edit::homes(function));
    let suitable = super::find(function, &graph, dominators).into_iter().filter(|each| is_suitable(function, each));
    let planned =
        |each| Planner { function, graph: &graph, definitions, homes, within: &each }.plan().map(|plan| (each, plan));
    suitable.filter_map(planned).collect()
}

/// Small, warm and innermost, and with no results that `isolate` cannot store.
fn is_suitable(function: &Function, within: &Loop) -> bool {
    let is_plain = |&block: &Block| {
        let BlockData { insts, terminator, .. } = &function[block];
        let guards_result =
            matches!(terminator, Terminator::Guard { .. }) && insts.last().is_some_and(|inst| !inst.results.is_empty());
        let is_inner_back_edge =
            |edge: &Edge| edge.block <= block && edge.block != within.header && within.contains(edge.block);
        !guards_result && !terminator.edges().any(is_inner_back_edge)
    };
    !function[within.header].cold
        && within.blocks.iter().map(|&block| function[block].insts.len()).sum::<usize>() <= SIZE_LIMIT
        && within.blocks.iter().all(is_plain)
}

/// Builds the tests ahead of one loop.
struct Tests<'a> {
    builder: &'a mut FunctionBuilder,
    /// Into the original loop.
    fallback: Edge,
    hoisted: Renaming,
    /// The least and greatest values of the counter.
    extremes: Option<[Value; 2]>,
}

impl Tests<'_> {
    /// Gives the block that is reached when all tests pass, and the values that they compute.
    fn build(builder: &mut FunctionBuilder, within: &Loop, plan: &Plan) -> (Block, Renaming) {
        let first = builder.block();
        let params = builder.function[within.header].params.clone().into_iter();
        let arguments = params.map(|param| builder.block_param(first, builder.ty(param))).collect();
        for &source in &plan.entrances {
            let entering = builder.function[source].terminator.edges_mut().filter(|edge| edge.block == within.header);
            entering.for_each(|edge| edge.block = first);
        }
        builder.switch_to(first);
        let fallback = Edge { block: within.header, arguments };
        let mut tests = Tests { builder, fallback, hoisted: Renaming::default(), extremes: None };
        plan.steps.iter().for_each(|step| tests.step(step));
        let passed = tests.builder.current();
        tests.builder.jump(tests.fallback);
        (passed, tests.hoisted)
    }

    fn step(&mut self, step: &Step) {
        match *step {
            Step::Compute(ref inst) => {
                let mut inst = inst.clone();
                self.hoisted.inst(&mut self.builder.function, &mut inst);
                self.builder.span = inst.span;
                self.builder.define(inst.op, inst.results);
            }
            Step::Zero { value, is_zero } => {
                let zero = self.builder.zero(self.builder.ty(value));
                self.require(if is_zero { Comparison::Eq } else { Comparison::Ne }, self.hoisted.get(value), zero);
            }
            Step::Below { index, length } => {
                self.require(Comparison::ULt, self.hoisted.get(index), self.hoisted.get(length))
            }
            Step::Counter(test @ CounterTest { position, op, bound, step, .. }) => {
                let (start, mut last) = (self.fallback.arguments[position], self.hoisted.get(bound));
                self.require(op, start, last);
                if test.is_strict() {
                    last = self.builder.binary_with(BinaryOp::Sub, last, step);
                } else {
                    // The counter must be able to pass its bound without wrapping.
                    let beyond = self.builder.binary_with(BinaryOp::Add, last, step);
                    self.require(op, last, beyond);
                }
                self.extremes = Some(if step > 0 { [start, last] } else { [last, start] });
            }
            Step::Within { ref index, length } => {
                let extremes = self.extremes.expect("the counter's test comes first");
                let [low, high] = extremes.map(|counter| self.index_at(index, counter));
                self.require(Comparison::ULe, low, high);
                self.require(Comparison::ULt, high, self.hoisted.get(length));
            }
        }
    }

    fn index_at(&mut self, index: &Index, counter: Value) -> Value {
        index.iter().fold(counter, |sum, &(op, term)| self.builder.binary(op, sum, self.hoisted.get(term)))
    }

    fn require(&mut self, op: Comparison, left: Value, right: Value) {
        let (holds, next) = (self.builder.compare(op, left, right), self.builder.block());
        self.builder.branch(holds, next, self.fallback.clone());
        self.builder.switch_to(next);
    }
}

/// Gives the header of the fast copy. The original becomes cold.
fn copy_loop(function: &mut Function, within: &Loop, plan: &Plan, mut renaming: Renaming) -> Block {
    let first = function.blocks.len();
    for &block in &within.blocks {
        let mut data = function[block].clone();
        function[block].cold = true;
        let mut checks = 0;
        let mut kept_last = true;
        data.insts.retain(|inst| {
            let is_check = inst.op.fault().is_some();
            checks += usize::from(is_check);
            let is_hoisted = inst.results.first().is_some_and(|result| renaming.0.contains_key(&result));
            kept_last = !is_hoisted && (!is_check || !plan.passed_checks.contains(&(block, checks)));
            kept_last
        });
        data.terminator = match (data.terminator, plan.decided.get(&block)) {
            (Terminator::Guard { normal, .. }, _) if !kept_last => Terminator::Jump(normal),
            (Terminator::Branch { then, otherwise, .. }, Some(&holds)) => {
                Terminator::Jump(if holds { then } else { otherwise })
            }
            (other, _) => other,
        };
        for edge in data.terminator.edges_mut() {
            edge.block = within.blocks.binary_search(&edge.block).map_or(edge.block, |at| Block::new(first + at));
        }
        renaming.add_block(function, data);
    }
    Block::new(first)
}
