//! Divides a large program into units that compile apart.
//!
//! Functions are taken depth first, so callers stay near their callees. Where a unit ends depends on the names and sizes
//! of the functions there, so an edit moves few boundaries, and the text of the other units stays the same.

use std::hash::BuildHasher;

use whet_base::{FxBuildHasher, FxHashMap, FxHashSet};
use whet_ir::*;

use crate::catalogue::{Catalogue, Definition};

/// A function this small is copied into each unit that calls it, for inlining.
const MAX_BORROWED_SIZE: usize = 60;

#[derive(Default)]
pub struct Unit {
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
    /// Units of about `unit_size` instructions. A program of up to three times that stays whole, which optimises best.
    pub fn new(catalogue: &Catalogue, unit_size: usize) -> Partition {
        let image = catalogue.image;
        let total: usize = image.functions.iter().map(|(_, body)| size(body)).sum();
        if total / 3 <= unit_size {
            let whole = Unit { defined: catalogue.symbols().collect(), ..Unit::default() };
            return Partition { units: vec![whole], exported: FxHashSet::default() };
        }

        let mut owners: FxHashMap<Symbol, usize> = image.descriptors.iter().map(|&(id, _)| (id.into(), 0)).collect();
        let descriptors = image.descriptors.iter().map(|&(id, _)| id.into()).collect();
        let mut units = vec![Unit { defined: descriptors, ..Unit::default() }, Unit::default()];
        let (mut filled, mut pending) = (0, Vec::new());
        for root in catalogue.symbols() {
            pending.push(root);
            while let Some(symbol) = pending.pop() {
                let Some(definition) = catalogue.definition(symbol).filter(|_| !owners.contains_key(&symbol)) else {
                    continue;
                };
                if let Definition::Function(_, body) = definition {
                    let is_boundary = FxBuildHasher.hash_one(catalogue.name(symbol)) as usize % unit_size < size(body);
                    if is_boundary && filled >= unit_size / 4 || filled >= unit_size * 4 {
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
            unit.link(catalogue, |symbol| owners.get(&symbol).is_some_and(|&owner| owner != index));
            exported.extend(unit.external.iter().copied().chain(unit.borrowed.iter().map(|&func| func.into())));
        }
        let entry = catalogue.entry().map(Symbol::Func).filter(|entry| !units[0].external.contains(entry));
        units[0].external.extend(entry);
        Partition { units, exported }
    }
}

impl Unit {
    /// Finds what the unit needs from others.
    fn link(&mut self, catalogue: &Catalogue, is_foreign: impl Fn(Symbol) -> bool) {
        let mut seen = FxHashSet::default();
        for (_, body) in self.defined.iter().filter_map(|&symbol| catalogue.function(symbol)) {
            let callees = body.insts().filter_map(|inst| match inst.op {
                Op::Call { callee, .. } => catalogue.function(body.as_symbol(callee)?),
                _ => None,
            });
            let small = callees.filter(|&(func, body)| is_foreign(func.into()) && size(body) <= MAX_BORROWED_SIZE);
            self.borrowed.extend(small.map(|(func, _)| func).filter(|&func| seen.insert(Symbol::Func(func))));
        }
        let written = self.defined.iter().copied().chain(self.borrowed.iter().map(|&func| func.into()));
        let mentioned = written.filter_map(|symbol| catalogue.definition(symbol)).flat_map(Definition::mentions);
        self.external = mentioned.filter(|&symbol| is_foreign(symbol) && seen.insert(symbol)).collect();
    }
}

fn size(body: &Function) -> usize {
    body.blocks.iter().map(|block| block.insts.len() + 1).sum()
}
