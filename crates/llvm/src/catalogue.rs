//! The name and the definition of each symbol.

use rayon::prelude::*;
use whet_base::{FxHashMap, Name};
use whet_ir::*;
use whet_reach::Image;

use crate::{Machine, syntax};

pub struct Catalogue<'a> {
    pub program: &'a dyn Program,
    pub image: &'a Image,
    pub machine: Machine,
    pub exports: Vec<(Name, FuncId)>,
    pub site_takers: Vec<Symbol>,
    names: FxHashMap<Symbol, String>,
    definitions: FxHashMap<Symbol, Definition<'a>>,
}

#[derive(Clone, Copy)]
pub enum Definition<'a> {
    Function(FuncId, &'a Function),
    Data(&'a Data),
    Descriptor(&'a [Answer]),
}

impl<'a> Catalogue<'a> {
    pub fn new(program: &'a dyn Program, image: &'a Image, machine: Machine) -> Self {
        let (mut names, mut namesakes) = (FxHashMap::default(), FxHashMap::<String, usize>::default());
        let symbols: Vec<Symbol> = definitions(image).map(|(symbol, _)| symbol).collect();
        let short_names: Vec<String> = symbols.par_iter().map(|&it| syntax::short_name(&program.name(it))).collect();
        for (symbol, name) in symbols.into_iter().zip(short_names) {
            let number = namesakes.entry(name.clone()).and_modify(|number| *number += 1).or_default();
            // A number makes it unique, and unlike any name in C or LLVM. Profilers show a method best without one.
            let is_method = matches!(symbol, Symbol::Func(_)) && name.contains('(') && !name.starts_with("llvm.");
            let name = if is_method && *number == 0 { name } else { format!("{number} {name}") };
            names.insert(symbol, syntax::global(&name));
        }
        names.extend(RuntimeSymbol::ALL.map(|symbol| (symbol.into(), syntax::global(symbol.name()))));
        for &import in &image.imports {
            if let Linkage::Import(name) = program.declaration(import).linkage {
                names.insert(import.into(), syntax::global(name.as_str()));
            }
        }
        Self {
            program,
            image,
            machine,
            exports: program.exports(),
            site_takers: site_takers(program),
            names,
            definitions: definitions(image).collect(),
        }
    }

    /// `None` for a library.
    pub fn entry(&self) -> Option<FuncId> {
        self.exports.is_empty().then(|| self.program.entry())
    }

    /// Those that the program defines, the entry first.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        definitions(self.image).map(|(symbol, _)| symbol)
    }

    pub fn name(&self, symbol: impl Into<Symbol>) -> &str {
        &self.names[&symbol.into()]
    }

    /// `None` for an import.
    pub fn definition(&self, symbol: Symbol) -> Option<Definition<'a>> {
        self.definitions.get(&symbol).copied()
    }

    pub fn function(&self, symbol: Symbol) -> Option<(FuncId, &'a Function)> {
        if let Definition::Function(func, body) = self.definition(symbol)? { Some((func, body)) } else { None }
    }
}

fn definitions(image: &Image) -> impl Iterator<Item = (Symbol, Definition<'_>)> {
    let functions = image.functions.iter().map(|(id, body)| ((*id).into(), Definition::Function(*id, body)));
    let data = image.data.iter().map(|(id, data)| ((*id).into(), Definition::Data(data)));
    let descriptors = image.descriptors.iter().map(|(id, words)| ((*id).into(), Definition::Descriptor(words)));
    functions.chain(data).chain(descriptors)
}

impl Definition<'_> {
    /// The symbols whose addresses it uses, with repeats.
    pub fn mentions(self) -> Vec<Symbol> {
        let address = |constant| if let Constant::Address(symbol) = constant { Some(symbol) } else { None };
        match self {
            Self::Function(_, body) => {
                let mut symbols = Vec::new();
                body.for_each_operand(|value| symbols.extend(body.as_symbol(value)));
                symbols
            }
            Self::Data(data) => data.relocations.iter().map(|relocation| relocation.target).collect(),
            Self::Descriptor(words) => words.iter().filter_map(|&word| address(word.into())).collect(),
        }
    }
}
