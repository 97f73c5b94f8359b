//! Divides a program into units that compile apart, and so on all cores.
//!
//! Functions are taken depth first, so callers stay near their callees. Where a unit ends depends on the names and sizes
//! of the functions there, so an edit moves few boundaries, and the text of the other units stays the same.
//! [Cold](crate::heat) functions have units of their own.

use std::hash::BuildHasher;

use rayon::prelude::*;
use whet_base::{FxBuildHasher, FxHashMap, FxHashSet};
use whet_ir::*;

use crate::catalogue::{Catalogue, Definition};
use crate::heat;

/// A function this small is given to each unit that calls it, for inlining.
const MAX_BORROWED_SIZE: usize = 80;
/// A program is divided into about this many units, unless they would be too large or too small.
const UNITS: usize = 6;
/// Smaller units would spend their time in starting clang, and on what they borrow.
const MIN_UNIT_SIZE: usize = 4096;
/// How many cold instructions take clang as long as one that it optimises.
const COLD_RATE: usize = 3;

#[derive(Default)]
pub struct Unit {
    /// Among them are its own copies of small functions whose addresses nothing takes.
    pub defined: Vec<Symbol>,
    /// Functions of other units whose bodies are given too.
    pub borrowed: Vec<FuncId>,
    /// The other symbols of the program that it mentions.
    pub external: Vec<Symbol>,
    pub is_cold: bool,
    /// How long it takes to compile, in optimised instructions.
    pub cost: usize,
}

pub struct Partition {
    /// The first also holds `main`, the thread's state and the descriptors.
    pub units: Vec<Unit>,
    /// The symbols that are mentioned outside their own unit.
    pub exported: FxHashSet<Symbol>,
}

/// What decides where each function goes.
struct Divider<'a> {
    catalogue: &'a Catalogue<'a>,
    hot: FxHashSet<FuncId>,
    /// The functions whose addresses are used as values. Copies of these could be told apart.
    addressed: FxHashSet<Symbol>,
}

impl Partition {
    /// Units that cost at most about `max_size`. With `usize::MAX`, the program stays whole.
    pub fn new(catalogue: &Catalogue, max_size: usize) -> Partition {
        let total: usize = catalogue.image.functions.iter().map(|(_, body)| body.size()).sum();
        // A power of two seldom changes with an edit.
        let even_size = (total / UNITS).next_power_of_two().max(MIN_UNIT_SIZE);
        let unit_size = if max_size == usize::MAX { max_size } else { max_size.min(even_size) };
        if total / 3 <= unit_size {
            let whole = Unit { defined: catalogue.symbols().collect(), ..Unit::default() };
            return Partition { units: vec![whole], exported: FxHashSet::default() };
        }

        let addressed = addressed(catalogue);
        let divider = Divider { catalogue, hot: heat::hot_functions(catalogue, &addressed), addressed };
        let (mut units, owners) = divider.divide(unit_size);
        units.par_iter_mut().enumerate().for_each(|(index, unit)| {
            divider.link(unit, |symbol| owners.get(&symbol).is_some_and(|&owner| owner != index));
        });
        let entry = catalogue.entry().map(Symbol::Func).filter(|entry| !units[0].external.contains(entry));
        units[0].external.extend(entry);
        let needed = |unit: &Unit| {
            unit.external.iter().copied().chain(unit.borrowed.iter().map(|&func| func.into())).collect::<Vec<_>>()
        };
        Partition { exported: units.iter().flat_map(needed).collect(), units }
    }
}

impl Divider<'_> {
    /// The units, and the index of the one that has each symbol. What is copied belongs to none.
    fn divide(&self, unit_size: usize) -> (Vec<Unit>, FxHashMap<Symbol, usize>) {
        let catalogue = self.catalogue;
        let descriptors: Vec<Symbol> = catalogue.image.descriptors.iter().map(|&(id, _)| id.into()).collect();
        let mut owners: FxHashMap<Symbol, usize> = descriptors.iter().map(|&symbol| (symbol, 0)).collect();
        // Descriptors are only data, so the first unit is the first cold one.
        let mut units = vec![Unit { defined: descriptors, is_cold: true, ..Unit::default() }, Unit::default()];
        let (mut open_cold, mut open_hot) = (0, 1);
        let (mut pending, mut copied) = (Vec::new(), FxHashSet::default());
        for root in catalogue.symbols() {
            pending.push(root);
            while let Some(symbol) = pending.pop() {
                let Some(definition) = catalogue.definition(symbol).filter(|_| !owners.contains_key(&symbol)) else {
                    continue;
                };
                let mut home = open_hot;
                if let Definition::Function(func, body) = definition {
                    if self.is_copied(func, body) {
                        pending.extend(copied.insert(func).then(|| definition.mentions()).into_iter().flatten().rev());
                        continue;
                    }
                    let is_cold = !self.hot.contains(&func);
                    let (open, cost) = (if is_cold { &mut open_cold } else { &mut open_hot }, cost(body, is_cold));
                    let filled = units[*open].cost;
                    let is_boundary =
                        FxBuildHasher.hash_one(catalogue.name(symbol)) as usize % (unit_size / 2 + 1) < cost;
                    if is_boundary && filled >= unit_size / 2 || filled >= unit_size * 3 / 2 {
                        *open = units.len();
                        units.push(Unit { is_cold, ..Unit::default() });
                    }
                    units[*open].cost += cost;
                    home = *open;
                }
                owners.insert(symbol, home);
                units[home].defined.push(symbol);
                pending.extend(definition.mentions().into_iter().rev());
            }
        }
        (units, owners)
    }

    /// Finds what a unit needs from others.
    fn link(&self, unit: &mut Unit, is_foreign: impl Fn(Symbol) -> bool) {
        let (mut written, mut seen) = (unit.defined.clone(), FxHashSet::default());
        let mut mentioned = Vec::new();
        while let Some(symbol) = written.pop() {
            let Some(definition) = self.catalogue.definition(symbol) else { continue };
            mentioned.extend(definition.mentions());
            let Definition::Function(_, body) = definition else { continue };
            for (callee, body) in callees(body).filter_map(|callee| self.catalogue.function(callee)) {
                let is_copy = self.is_copied(callee, body);
                let is_borrowed = !unit.is_cold && is_foreign(callee.into()) && self.is_inlinable(callee, body);
                if (is_copy || is_borrowed) && seen.insert(Symbol::Func(callee)) {
                    written.push(callee.into());
                    unit.cost += cost(body, unit.is_cold);
                    if is_copy { unit.defined.push(callee.into()) } else { unit.borrowed.push(callee) }
                }
            }
        }
        unit.external = mentioned.into_iter().filter(|&symbol| is_foreign(symbol) && seen.insert(symbol)).collect();
    }

    fn is_copied(&self, func: FuncId, body: &Function) -> bool {
        !self.addressed.contains(&func.into()) && self.is_inlinable(func, body)
    }

    fn is_inlinable(&self, func: FuncId, body: &Function) -> bool {
        self.hot.contains(&func)
            && self.catalogue.program.declaration(func).inline != Inline::Never
            && body.size() <= MAX_BORROWED_SIZE
    }
}

/// The symbols that are used otherwise than by calling them, here or from outside.
fn addressed(catalogue: &Catalogue) -> FxHashSet<Symbol> {
    let by_code = catalogue.image.functions.par_iter().flat_map_iter(|(_, body)| {
        let mut symbols = Vec::new();
        body.for_each_operand_but_callees(|value| symbols.extend(body.as_func(value).map(Symbol::Func)));
        symbols
    });
    let mut addressed: FxHashSet<Symbol> = by_code.collect();
    let definitions = catalogue.symbols().filter_map(|symbol| catalogue.definition(symbol));
    addressed.extend(definitions.filter(|it| !matches!(it, Definition::Function(..))).flat_map(Definition::mentions));
    addressed.extend(catalogue.exports.iter().map(|&(_, func)| func).chain(catalogue.entry()).map(Symbol::Func));
    addressed
}

fn callees(body: &Function) -> impl Iterator<Item = Symbol> {
    body.insts().filter_map(|inst| if let Op::Call { callee, .. } = inst.op { body.as_symbol(callee) } else { None })
}

fn cost(body: &Function, is_cold: bool) -> usize {
    if is_cold { body.size().div_ceil(COLD_RATE) } else { body.size() }
}
