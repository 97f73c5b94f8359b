//! Turns the scalars of private slots into SSA values: Cytron's construction, pruned by liveness.
//!
//! A *variable* is a range of a private slot that is loaded or stored whole, and that no other access overlaps. One
//! that is read before it is written reads as zero.

use whet_ir::*;

use super::areas::{Areas, Range, scalar_type};
use crate::edit::{Lists, Substitution, defining};

#[derive(Default)]
pub struct Promoted {
    pub any: bool,
    /// A variable held the address of a slot, which may now be private.
    pub addresses: bool,
}

pub fn run(function: &mut Function, areas: &Areas) -> Promoted {
    let variables = Variables::find(function, areas);
    if variables.types.is_empty() {
        return Promoted::default();
    }
    let graph = Graph::new(function);
    let dominators = Dominators::new(&graph);
    let joins = place_params(function, &variables, &graph, &dominators);
    let mut renamer = Renamer {
        definitions: Lists::new(variables.types.len()),
        variables: &variables,
        dominators: &dominators,
        areas,
        substitution: Substitution::default(),
        held_address: false,
    };
    for block in dominators.preorder() {
        renamer.block(function, block, &joins);
    }
    Promoted { any: true, addresses: renamer.held_address }
}

struct Variables {
    types: Vec<Type>,
    /// The variable that each instruction accesses. Those of a block start at its entry in `starts`.
    accessed: Vec<Option<u32>>,
    starts: Vec<usize>,
}

impl Variables {
    fn find(function: &Function, areas: &Areas) -> Variables {
        let mut accesses: Vec<(Range, usize, Option<Type>)> = Vec::new();
        let (mut starts, mut count) = (Vec::with_capacity(function.blocks.len()), 0);
        for block in &function.blocks {
            starts.push(count);
            for inst in &block.insts {
                let ranges = areas.private_ranges(function, inst).into_iter().flatten();
                accesses.extend(ranges.map(|range| (range, count, scalar_type(function, inst))));
                count += 1;
            }
        }
        accesses.sort_unstable();

        let mut variables = Variables { types: Vec::new(), accessed: vec![None; count], starts };
        let mut groups = accesses.chunk_by(|a, b| a.0 == b.0).peekable();
        let mut covered = (0, 0);
        while let Some(group) = groups.next() {
            let Range { area, start, end } = group[0].0;
            let is_alone = covered <= (area, start)
                && groups.peek().is_none_or(|next| (area, end) <= (next[0].0.area, next[0].0.start));
            covered = covered.max((area, end));
            // A pointer stays a pointer, for the collector's sake: that type sorts last.
            if is_alone && group.iter().all(|access| access.2.is_some()) {
                group.iter().for_each(|access| variables.accessed[access.1] = Some(variables.types.len() as u32));
                variables.types.extend(group.iter().filter_map(|access| access.2).max());
            }
        }
        variables
    }

    fn in_block(&self, block: Block) -> impl Iterator<Item = Option<usize>> {
        self.accessed[self.starts[block.index()]..].iter().map(|variable| variable.map(|index| index as usize))
    }
}

/// Adds a parameter wherever two definitions of a live variable meet. Gives each block's variables and parameters.
fn place_params(
    function: &mut Function,
    variables: &Variables,
    graph: &Graph,
    dominators: &Dominators,
) -> Vec<Vec<(usize, Value)>> {
    let count = variables.types.len();
    let (mut writers, mut readers) = (Lists::new(count), Lists::new(count));
    let mut frontiers = Lists::new(function.blocks.len());
    for block in function.block_ids() {
        for (inst, variable) in function[block].insts.iter().zip(variables.in_block(block)) {
            let Some(variable) = variable.filter(|&variable| writers.get(variable).next() != Some(block)) else {
                continue;
            };
            (if inst.results.is_empty() { &mut writers } else { &mut readers }).push(variable, block);
        }
        for mut runner in graph.predecessors(block).iter().copied() {
            while runner != dominators.parent(block) && frontiers.get(runner.index()).next() != Some(block) {
                frontiers.push(runner.index(), block);
                runner = dominators.parent(runner);
            }
        }
    }

    let mut joins = vec![Vec::new(); function.blocks.len()];
    // Each block is marked with the last variable for which it had the property.
    let [mut writes, mut live, mut joined] = [(); 3].map(|()| vec![usize::MAX; function.blocks.len()]);
    let (mut pending, earliest) = (Vec::new(), earliest_reachable(function));
    for (variable, &ty) in variables.types.iter().enumerate() {
        // No parameter can be needed before this block, so liveness need not be followed there.
        let meeting = writers.get(variable).filter(|block| frontiers.get(block.index()).next().is_some());
        let Some(first) = meeting.map(|block| earliest[block.index()]).min() else { continue };
        writers.get(variable).for_each(|block| writes[block.index()] = variable);
        pending.extend(readers.get(variable));
        while let Some(block) = pending.pop() {
            if block >= first && std::mem::replace(&mut live[block.index()], variable) != variable {
                pending.extend(graph.predecessors(block).iter().filter(|source| writes[source.index()] != variable));
            }
        }
        pending.extend(writers.get(variable));
        while let Some(block) = pending.pop() {
            for join in frontiers.get(block.index()).filter(|join| live[join.index()] == variable) {
                if std::mem::replace(&mut joined[join.index()], variable) != variable {
                    joins[join.index()].push((variable, function.add_param(join, ty)));
                    pending.push(join);
                }
            }
        }
    }
    joins
}

/// For each block, a bound on the blocks that can follow it: the start of the run of cycles that it lies in.
fn earliest_reachable(function: &Function) -> Vec<Block> {
    let mut earliest: Vec<Block> = function.block_ids().collect();
    let mut lowest = Block::new(earliest.len());
    for block in function.block_ids().rev() {
        lowest = function[block].terminator.edges().map(|edge| edge.block).fold(lowest.min(block), Block::min);
        earliest[block.index()] = lowest;
    }
    for index in 0..earliest.len() {
        earliest[index] = earliest[earliest[index].index()];
    }
    earliest
}

/// Visits the blocks in preorder of the dominator tree.
struct Renamer<'a> {
    variables: &'a Variables,
    dominators: &'a Dominators,
    areas: &'a Areas,
    /// For each variable, a stack of values and the blocks that gave them.
    definitions: Lists<(Block, Value)>,
    substitution: Substitution,
    held_address: bool,
}

impl Renamer<'_> {
    fn block(&mut self, function: &mut Function, block: Block, joins: &[Vec<(usize, Value)>]) {
        for &(variable, param) in &joins[block.index()] {
            self.definitions.push(variable, (block, param));
        }
        let mut insts = std::mem::take(&mut function[block].insts);
        let mut accessed = self.variables.in_block(block);
        insts.retain_mut(|inst| {
            inst.op.map_operands(|value| self.substitution.resolve(value));
            accessed.next().flatten().is_none_or(|variable| self.access(function, block, inst, variable))
        });
        function[block].insts = insts;

        let mut terminator = std::mem::take(&mut function[block].terminator);
        terminator.map_operands(|value| self.substitution.resolve(value));
        for edge in terminator.edges_mut() {
            for &(variable, _) in &joins[edge.block.index()] {
                edge.arguments.push(self.current(function, block, variable));
            }
        }
        function[block].terminator = terminator;
    }

    /// Says whether the instruction stays, as a conversion between two views of the variable.
    fn access(&mut self, function: &mut Function, block: Block, inst: &mut Inst, variable: usize) -> bool {
        let (from, to) = match (&inst.op, inst.results.first()) {
            (&Op::Store { value, .. }, _) => {
                self.held_address |= self.areas.is_address(value);
                let ty = self.variables.types[variable];
                let held = if function.ty(value) == ty { value } else { function.add_value(ty) };
                self.definitions.push(variable, (block, held));
                (value, held)
            }
            (_, result) => (self.current(function, block, variable), result.expect("the access is a load")),
        };
        let converts = function.ty(from) != function.ty(to);
        if converts {
            *inst = defining(to, Op::Convert { op: Conversion::Bitcast, value: from }, inst.span);
        } else if from != to {
            self.substitution.insert(to, from);
        }
        converts
    }

    fn current(&mut self, function: &mut Function, block: Block, variable: usize) -> Value {
        loop {
            let latest = self.definitions.get(variable).next();
            match latest {
                Some((home, value)) if self.dominators.dominates(home, block) => return value,
                Some(_) => self.definitions.pop(variable),
                None => return function.bits(self.variables.types[variable], 0),
            }
        }
    }
}
