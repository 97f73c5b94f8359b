//! The fixpoint: functions mention symbols, instantiate types and ask queries, and the answers mention more symbols.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use whet_base::{Diagnostic, FxHashMap, FxHashSet};
use whet_ir::*;
use whet_opt::{Level, Optimizer};

const REPORT_EVERY: usize = 100;

/// All that is reachable.
#[derive(Default)]
pub struct World {
    pub functions: Vec<(FuncId, Function)>,
    pub imports: Vec<FuncId>,
    pub data: Vec<(DataId, Data)>,
    pub descriptors: Vec<(DescId, Descriptor)>,
    /// The descriptors that are the header of some object.
    pub instantiated: Vec<DescId>,
    queries: Vec<Answers>,
    query_positions: FxHashMap<QueryId, usize>,
}

/// What a query gives for each descriptor in its domain.
pub struct Answers {
    pub id: QueryId,
    pub query: Query,
    /// The answers other than [`Answer::None`] and zero.
    pub given: Vec<(DescId, Answer)>,
    /// How many descriptors were asked, or need not be.
    pub asked: usize,
}

struct Explorer<'a> {
    program: &'a dyn Program,
    world: World,
    seen: FxHashSet<Symbol>,
    instantiated: FxHashSet<DescId>,
    /// The positions in [`World::instantiated`] of the members of each.
    families: FxHashMap<Family, Vec<usize>>,
    /// Symbols whose contents are yet to be read.
    unread: Vec<Symbol>,
}

impl World {
    pub fn explore(program: &dyn Program, report: &(dyn Fn(usize) + Sync)) -> Result<World, Diagnostic> {
        let optimizer = Optimizer::new(program, Level::Full);
        let started = AtomicUsize::new(0);
        let optimize = |&func: &FuncId| {
            let count = started.fetch_add(1, Ordering::Relaxed) + 1;
            if count.is_multiple_of(REPORT_EVERY) {
                report(count);
            }
            optimizer.optimize(func).map(compacted)
        };
        let mut explorer = Explorer {
            program,
            world: World::default(),
            seen: FxHashSet::default(),
            instantiated: FxHashSet::default(),
            families: FxHashMap::default(),
            unread: Vec::new(),
        };
        match &program.exports()[..] {
            [] => explorer.reach(program.entry().into()),
            exports => exports.iter().for_each(|&(_, func)| explorer.reach(func.into())),
        }
        while !explorer.unread.is_empty() {
            let wave = explorer.read_until_bodies();
            let bodies: Vec<_> = wave.par_iter().map(optimize).collect();
            for (func, body) in wave.into_iter().zip(bodies) {
                let body = body?;
                working_on("following the calls of", program, func, || explorer.read_body(func, body));
            }
            explorer.ask();
        }
        Ok(explorer.world)
    }

    pub fn queries(&self) -> &[Answers] {
        &self.queries
    }

    pub fn answers(&self, query: QueryId) -> &Answers {
        &self.queries[self.query_positions[&query]]
    }
}

impl Answers {
    /// Each descriptor that answers with a function, and the function.
    pub fn targets(&self) -> impl Iterator<Item = (Symbol, FuncId)> {
        self.given.iter().filter_map(|&(descriptor, answer)| match answer {
            Answer::Func(func) => Some((descriptor.into(), func)),
            _ => None,
        })
    }

    /// The functions among the answers, with repeats.
    pub fn functions(&self) -> impl Iterator<Item = FuncId> {
        self.targets().map(|(_, func)| func)
    }
}

impl Explorer<'_> {
    fn reach(&mut self, symbol: Symbol) {
        if self.seen.insert(symbol) {
            self.unread.push(symbol);
        }
    }

    fn instantiate(&mut self, descriptor: DescId) {
        self.reach(descriptor.into());
        if self.instantiated.insert(descriptor) {
            let position = self.world.instantiated.len();
            self.world.instantiated.push(descriptor);
            for family in self.program.families(descriptor) {
                let members = self.families.entry(family).or_default();
                members.extend((members.last() != Some(&position)).then_some(position));
            }
        }
    }

    /// Reads the unread symbols, except for managed functions, which it returns.
    fn read_until_bodies(&mut self) -> Vec<FuncId> {
        let mut managed = Vec::new();
        while !self.unread.is_empty() {
            for symbol in std::mem::take(&mut self.unread) {
                match symbol {
                    Symbol::Func(func) => match self.program.declaration(func).linkage {
                        Linkage::Managed | Linkage::Callback => managed.push(func),
                        Linkage::Import(_) => self.world.imports.push(func),
                    },
                    Symbol::Data(id) => self.read_data(id),
                    Symbol::Descriptor(id) => {
                        let descriptor = self.program.descriptor(id);
                        self.instantiate(descriptor.header);
                        self.world.descriptors.push((id, descriptor));
                    }
                    Symbol::Runtime(_) => {}
                }
            }
        }
        managed
    }

    fn read_data(&mut self, id: DataId) {
        let data = self.program.data(id);
        for relocation in &data.relocations {
            match relocation.target {
                Symbol::Descriptor(descriptor) if relocation.is_header => self.instantiate(descriptor),
                target => self.reach(target),
            }
        }
        self.world.data.push((id, data));
    }

    fn read_body(&mut self, func: FuncId, body: Function) {
        body.for_each_operand(|value| body.as_symbol(value).into_iter().for_each(|symbol| self.reach(symbol)));
        for inst in body.insts() {
            if let Some(fault) = inst.op.failure() {
                self.reach(thrower_at(self.program, fault, inst.site).into());
            }
            if let Some(Symbol::Descriptor(descriptor)) = header_written(&inst.op).and_then(|it| body.as_symbol(it)) {
                self.instantiate(descriptor);
            }
            if let Op::Lookup { query: id, .. } = inst.op {
                self.world.query_positions.entry(id).or_insert_with(|| {
                    self.world.queries.push(Answers { id, query: self.program.query(id), given: Vec::new(), asked: 0 });
                    self.world.queries.len() - 1
                });
            }
        }
        self.world.functions.push((func, body));
    }

    /// Puts each query to the descriptors that it has not met.
    fn ask(&mut self) {
        let all: Vec<DescId> = self.world.descriptors.iter().map(|&(id, _)| id).collect();
        let mut queries = std::mem::take(&mut self.world.queries);
        for answers in &mut queries {
            let domain = match answers.query.domain {
                Domain::Instantiated => &self.world.instantiated,
                Domain::All => &all,
            };
            let known = answers.given.len();
            let new: Vec<DescId> = match (answers.query.domain, self.program.family(answers.id)) {
                (Domain::Instantiated, Some(family)) => {
                    let members = self.families.get(&family).map_or(&[][..], Vec::as_slice);
                    members[members.partition_point(|&at| at < answers.asked)..].iter().map(|&at| domain[at]).collect()
                }
                _ => domain[answers.asked..].to_vec(),
            };
            let new = new.into_iter().map(|it| (it, self.program.answer(it, answers.id)));
            answers.given.extend(new.filter(|&(_, answer)| Constant::from(answer) != Constant::Bits(0)));
            answers.asked = domain.len();
            for &(_, answer) in &answers.given[known..] {
                if let Constant::Address(symbol) = answer.into() {
                    self.reach(symbol);
                }
            }
        }
        self.world.queries = queries;
    }
}

/// Every body is kept to the end, so together they are most of a build's memory.
fn compacted(mut body: Function) -> Function {
    body.forget_unused_values();
    body.shrink_to_fit();
    body
}

/// The value that an instruction may make the header of an object, in the heap or in a frame.
fn header_written(op: &Op) -> Option<Value> {
    match *op {
        Op::New { descriptor, .. } | Op::NewArray { descriptor, .. } => Some(descriptor),
        Op::Store { value, access, .. } if access.alias == Alias::Immutable => Some(value),
        _ => None,
    }
}
