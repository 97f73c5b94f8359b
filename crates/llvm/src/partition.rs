//! Divides a program into units that compile apart, and so on all cores.
//!
//! Functions are taken depth first, so callers stay near their callees. Where a unit ends depends on the names and sizes
//! of the functions there, so an edit moves few boundaries, and the text of the other units stays the same.

use std::hash::BuildHasher;

use whet_base::{FxBuildHasher, FxHashMap, FxHashSet};
use whet_ir::*;

use crate::catalogue::{Catalogue, Definition};

/// A function this small is given to each unit that calls it, for inlining.
const MAX_BORROWED_SIZE: usize = 80;
/// A program is divided into about this many units, unless they would be too large or too small.
const UNITS: usize = 6;
/// Smaller units would spend their time in starting clang, and on what they borrow.
const MIN_UNIT_SIZE: usize = 4096;

#[derive(Default)]
pub struct Unit {
    /// Among them are its own copies of small functions whose addresses nothing takes.
    pub defined: Vec<Symbol>,
    /// Functions of other units whose bodies are given too.
    pub borrowed: Vec<FuncId>,
    /// The other symbols of the program that it mentions.
    pub external: Vec<Symbol>,
}

pub struct Partition {
    /// The first also holds `main`, the thread's state and the descriptors.
    pub units: Vec<Unit>,
    /// The symbols that are mentioned outside their own unit.
    pub exported: FxHashSet<Symbol>,
}

impl Partition {
    /// Units of at most about `max_size` instructions. With `usize::MAX`, the program stays whole.
    pub fn new(catalogue: &Catalogue, max_size: usize) -> Partition {
        let image = catalogue.image;
        let total: usize = image.functions.iter().map(|(_, body)| size(body)).sum();
        // A power of two seldom changes with an edit.
        let even_size = (total / UNITS).next_power_of_two().max(MIN_UNIT_SIZE);
        let unit_size = if max_size == usize::MAX { max_size } else { max_size.min(even_size) };
        if total / 3 <= unit_size {
            let whole = Unit { defined: catalogue.symbols().collect(), ..Unit::default() };
            return Partition { units: vec![whole], exported: FxHashSet::default() };
        }

        let mut owners: FxHashMap<Symbol, usize> = image.descriptors.iter().map(|&(id, _)| (id.into(), 0)).collect();
        let descriptors = image.descriptors.iter().map(|&(id, _)| id.into()).collect();
        let mut units = vec![Unit { defined: descriptors, ..Unit::default() }, Unit::default()];
        let (mut filled, mut pending) = (0, Vec::new());
        let (copyable, mut passed) = (copyable(catalogue), FxHashSet::default());
        for root in catalogue.symbols() {
            pending.push(root);
            while let Some(symbol) = pending.pop() {
                let Some(definition) = catalogue.definition(symbol).filter(|_| !owners.contains_key(&symbol)) else {
                    continue;
                };
                if copyable.contains(&symbol) {
                    pending.extend(passed.insert(symbol).then(|| definition.mentions()).into_iter().flatten().rev());
                    continue;
                }
                if let Definition::Function(_, body) = definition {
                    let is_boundary =
                        FxBuildHasher.hash_one(catalogue.name(symbol)) as usize % (unit_size / 2 + 1) < size(body);
                    if is_boundary && filled >= unit_size / 2 || filled >= unit_size * 3 / 2 {
                        units.push(Unit::default());
                        filled = 0;
                    }
                    filled += size(body);
                }
                let last = units.len() - 1;
                owners.insert(symbol, last);
                units[last].defined.push(symbol);
                pending.extend(definition.mentions().into_iter().rev());
            }
        }

        let mut exported = FxHashSet::from_iter(catalogue.entry().map(Symbol::Func));
        for (index, unit) in units.iter_mut().enumerate() {
            unit.link(catalogue, &copyable, |symbol| owners.get(&symbol).is_some_and(|&owner| owner != index));
            exported.extend(unit.external.iter().copied().chain(unit.borrowed.iter().map(|&func| func.into())));
        }
        let entry = catalogue.entry().map(Symbol::Func).filter(|entry| !units[0].external.contains(entry));
        units[0].external.extend(entry);
        Partition { units, exported }
    }
}

impl Unit {
    /// Finds what the unit needs from others.
    fn link(&mut self, catalogue: &Catalogue, copyable: &FxHashSet<Symbol>, is_foreign: impl Fn(Symbol) -> bool) {
        let (mut written, mut seen) = (self.defined.clone(), FxHashSet::default());
        let mut mentioned = Vec::new();
        while let Some(symbol) = written.pop() {
            let Some(definition) = catalogue.definition(symbol) else { continue };
            mentioned.extend(definition.mentions());
            let Definition::Function(_, body) = definition else { continue };
            for (callee, body) in callees(body).filter_map(|callee| catalogue.function(callee)) {
                let is_copy = copyable.contains(&callee.into());
                let is_borrowed = is_foreign(callee.into()) && is_inlinable(catalogue, callee, body);
                if (is_copy || is_borrowed) && seen.insert(Symbol::Func(callee)) {
                    written.push(callee.into());
                    if is_copy { self.defined.push(callee.into()) } else { self.borrowed.push(callee) }
                }
            }
        }
        self.external = mentioned.into_iter().filter(|&symbol| is_foreign(symbol) && seen.insert(symbol)).collect();
    }
}

/// The small functions that are only ever called, so that nothing can tell copies of them apart.
fn copyable(catalogue: &Catalogue) -> FxHashSet<Symbol> {
    let mut address_uses: FxHashMap<Symbol, isize> = FxHashMap::from_iter([(catalogue.program.entry().into(), 1)]);
    let mut called = FxHashSet::default();
    for definition in catalogue.symbols().filter_map(|symbol| catalogue.definition(symbol)) {
        definition.mentions().into_iter().for_each(|symbol| *address_uses.entry(symbol).or_default() += 1);
        if let Definition::Function(_, body) = definition {
            callees(body).for_each(|callee| *address_uses.entry(callee).or_default() -= 1);
            called.extend(callees(body));
        }
    }
    let is_small = |symbol| catalogue.function(symbol).is_some_and(|(func, body)| is_inlinable(catalogue, func, body));
    called.retain(|&symbol| address_uses[&symbol] == 0 && is_small(symbol));
    called
}

fn is_inlinable(catalogue: &Catalogue, func: FuncId, body: &Function) -> bool {
    size(body) <= MAX_BORROWED_SIZE && catalogue.program.declaration(func).inline != Inline::Never
}

fn callees(body: &Function) -> impl Iterator<Item = Symbol> {
    body.insts().filter_map(|inst| if let Op::Call { callee, .. } = inst.op { body.as_symbol(callee) } else { None })
}

fn size(body: &Function) -> usize {
    body.blocks.iter().map(|block| block.insts.len() + 1).sum()
}
