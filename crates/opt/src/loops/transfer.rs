//! Lets a running loop move to better code.
//!
//! Each turn of a loop counts down. When the count has run out, the head of the loop calls a *continuation*, the rest
//! of the function from there, and returns what that returns. The old frame stays, so its slots pass by address. A
//! continuation that comes to the head of an enclosing loop calls that loop's in turn, so every nest keeps its shape.

use whet_base::FxHashSet;
use whet_ir::*;

use crate::edit::{self, Substitution};

pub struct Transfers {
    function: Function,
    /// Outer loops come first.
    points: Vec<Point>,
}

struct Point {
    header: Block,
    /// The points of the loops around it.
    enclosing: Vec<usize>,
    /// What the continuation takes after the header's parameters.
    live: Vec<Value>,
}

/// Where the back end keeps what transfers need.
pub struct TransferAddresses {
    /// An `i64`.
    pub countdown: i64,
    /// The managed code of each continuation.
    pub continuations: Vec<i64>,
}

impl Transfers {
    /// Gives the function back if it has no loop.
    pub fn new(function: Function) -> Result<Transfers, Box<Function>> {
        if !super::has_cycle(&function) {
            return Err(function.into());
        }
        let graph = Graph::new(&function);
        let dominators = Dominators::new(&graph);
        let homes = edit::homes(&function);
        let mut loops = Vec::new();
        let mut transfers = Transfers { points: Vec::new(), function };
        for each in super::find(&transfers.function, &graph, &dominators).into_iter().rev() {
            let encloses = |&outer: &usize| super::Loop::contains(&loops[outer], each.header);
            let mut point =
                Point { header: each.header, enclosing: (0..loops.len()).filter(encloses).collect(), live: Vec::new() };
            let region = transfers.region(&point);
            // Only a cycle with several entrances leads back above the header.
            if region.iter().all(|&block| block == each.header || !dominators.dominates(block, each.header)) {
                point.live = transfers.live(&point, &region, &homes);
                transfers.points.push(point);
                loops.push(each);
            }
        }
        Ok(transfers)
    }

    pub fn count(&self) -> usize {
        self.points.len()
    }

    /// The blocks of a continuation.
    fn region(&self, point: &Point) -> Vec<Block> {
        let mut seen = vec![false; self.function.blocks.len()];
        point.enclosing.iter().for_each(|&outer| seen[self.points[outer].header.index()] = true);
        let (mut region, mut pending) = (Vec::new(), vec![point.header]);
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut seen[block.index()], true) {
                region.push(block);
                pending.extend(self.function[block].terminator.successors());
            }
        }
        region
    }

    fn live(&self, point: &Point, region: &[Block], homes: &[Block]) -> Vec<Value> {
        let function = &self.function;
        let mut inside = vec![false; function.blocks.len()];
        region.iter().for_each(|block| inside[block.index()] = true);
        let mut live = FxHashSet::default();
        let mut note = |value: Value| match function.as_constant(value) {
            Some(Constant::Slot(_)) | None if !inside[homes[value.index()].index()] => _ = live.insert(value),
            _ => {}
        };
        for &block in region {
            function[block].insts.iter().for_each(|inst| inst.op.for_each_operand(&mut note));
            function[block].terminator.for_each_operand(&mut note);
        }
        point.enclosing.iter().flat_map(|&outer| &self.points[outer].live).for_each(|&value| note(value));
        let mut live: Vec<Value> = live.into_iter().collect();
        live.sort_unstable();
        live
    }

    /// The function with its loops counting. One leaves when the count is `patience` below zero for each level of its
    /// nesting, so that a later call, or else an outer loop, gets the first chance.
    pub fn counting(&self, addresses: &TransferAddresses, patience: i64) -> Function {
        let mut builder = FunctionBuilder::resume(self.function.clone());
        for (index, point) in self.points.iter().enumerate() {
            let (body, exit) = (edit::split_off_body(&mut builder.function, point.header), builder.cold_block());
            builder.switch_to(point.header);
            let countdown = builder.int(Type::Ptr, addresses.countdown);
            let before = builder.load(Type::I64, countdown, 0, Alias::ThreadState);
            let after = builder.binary_with(BinaryOp::Add, before, -1);
            builder.store(countdown, 0, after, Alias::ThreadState);
            let is_hot = builder.compare_with(Comparison::SLt, after, -patience * (point.enclosing.len() as i64 + 1));
            builder.branch(is_hot, exit, body);
            builder.switch_to(exit);
            self.transfer(&mut builder, index, addresses);
        }
        let mut function = builder.finish();
        edit::sort_blocks(&mut function);
        function
    }

    pub fn continuation(&self, index: usize, addresses: &TransferAddresses) -> Function {
        let point = &self.points[index];
        let mut builder = FunctionBuilder::resume(self.function.clone());
        for &outer in &point.enclosing {
            let header = self.points[outer].header;
            // The old parameters keep the values that they had on the turn that is being finished.
            for param in std::mem::take(&mut builder.function[header]).params {
                builder.block_param(header, builder.ty(param));
            }
            builder.switch_to(header);
            self.transfer(&mut builder, outer, addresses);
        }

        let mut function = builder.finish();
        function[Function::ENTRY] = BlockData::default();
        let taken = arguments(&function, point);
        function.signature.params = taken.iter().map(|&value| function.ty(value)).collect();
        let params: Vec<Value> =
            taken.iter().map(|&value| function.add_param(Function::ENTRY, function.ty(value))).collect();
        let (passed_on, others) = params.split_at(taken.len() - point.live.len());
        function[Function::ENTRY].terminator = Terminator::Jump(Edge::new(point.header, passed_on));
        edit::sort_blocks(&mut function);
        let mut substitution = Substitution::default();
        point.live.iter().zip(others).for_each(|(&value, &param)| substitution.insert(value, param));
        substitution.apply(&mut function);
        function
    }

    fn transfer(&self, builder: &mut FunctionBuilder, index: usize, addresses: &TransferAddresses) {
        let (callee, arguments) =
            (builder.int(Type::Ptr, addresses.continuations[index]), arguments(&builder.function, &self.points[index]));
        let results = builder.call_indirect(callee, Convention::Managed, &arguments, &self.function.signature.results);
        builder.ret(&results);
    }
}

fn arguments(function: &Function, point: &Point) -> Vec<Value> {
    function[point.header].params.iter().chain(&point.live).copied().collect()
}
