//! One module: its globals, its functions and its imports.

use std::collections::{BTreeMap, BTreeSet};

use whet_abi::{ThreadState, barrier, symbol};
use whet_ir::{FuncId, Function, Linkage, Symbol, working_on};

use crate::catalogue::{Catalogue, Definition};
use crate::dwarf::Dwarf;
use crate::function::FunctionWriter;
use crate::metadata::AliasClasses;
use crate::partition::{Partition, Unit};
use crate::syntax::{self, emit, list};
use crate::{Cpu, data, startup};

pub const THREAD: &str = "@whet_thread";

/// Functions of the C library whose only side effect is on `errno`, which the class library ignores for them.
const MATHEMATICS: [&str; 27] = [
    "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "copysign", "cos", "cosh", "exp", "exp2",
    "expm1", "fma", "fmod", "hypot", "ilogb", "log", "log10", "log1p", "log2", "pow", "sin", "sinh", "tan", "tanh",
];

/// Those that LLVM may replace, by an instruction or by `sincos`. Its other rewrites change results: `pow(x, 2)` rounds
/// differently from `x * x`, and it takes the operands of some `fmod`s never to be NaN.
const REPLACEABLE: [&str; 4] = ["copysign", "cos", "fma", "sin"];

pub fn is_mathematics(import: &str) -> bool {
    is_among(&MATHEMATICS, import)
}

fn is_among(names: &[&str], import: &str) -> bool {
    names.contains(&import.strip_suffix('f').unwrap_or(import))
}

pub struct Module<'a> {
    pub catalogue: &'a Catalogue<'a>,
    pub aliases: AliasClasses,
    pub dwarf: Dwarf,
    partition: &'a Partition,
    unit: &'a Unit,
    is_first: bool,
    /// The functions whose bodies it has, with their linkage.
    functions: Vec<(FuncId, &'a Function, &'static str)>,
}

impl<'a> Module<'a> {
    pub fn new(catalogue: &'a Catalogue<'a>, partition: &'a Partition, index: usize) -> Self {
        let unit = &partition.units[index];
        let own = unit.defined.iter().map(|&symbol| (symbol, linkage(partition.exported.contains(&symbol))));
        let all = own.chain(unit.borrowed.iter().map(|&func| (func.into(), "available_externally hidden")));
        let with_body = |(symbol, linkage)| catalogue.function(symbol).map(|(func, body)| (func, body, linkage));
        let functions: Vec<_> = all.filter_map(with_body).collect();
        let aliases = AliasClasses::new(functions.iter().map(|&(_, body, _)| body));
        let dwarf =
            catalogue.program.debug_info().map(|info| Dwarf::new(info, unit.defined.iter().copied(), aliases.end()));
        Self { catalogue, aliases, dwarf: dwarf.unwrap_or_default(), partition, unit, is_first: index == 0, functions }
    }

    pub fn name(&self, symbol: impl Into<Symbol>) -> &'a str {
        self.catalogue.name(symbol)
    }

    pub fn write(&self) -> String {
        let mut text = String::new();
        self.write_globals(&mut text);
        let write = |&(func, body, linkage): &_| {
            working_on("compiling", self.catalogue.program, func, || FunctionWriter::write(self, func, body, linkage))
        };
        let functions: Vec<(String, BTreeSet<String>)> = self.functions.iter().map(write).collect();
        functions.iter().for_each(|(definition, _)| text.push_str(definition));
        if self.is_first {
            startup::write(self.catalogue, &mut text);
        }
        startup::write_exports(self.catalogue, &self.unit.defined, &mut text);

        let intrinsics: BTreeSet<&String> = functions.iter().flat_map(|(_, intrinsics)| intrinsics).collect();
        intrinsics.into_iter().for_each(|intrinsic| emit!(text, "declare {intrinsic}"));
        self.write_imports(&mut text);

        let processor = match self.catalogue.machine.cpu {
            Cpu::Baseline => String::new(),
            Cpu::X86_64(level) => format!(r#" "target-cpu"="x86-64-v{level}" "tune-cpu"="generic""#),
        };
        // Stack probes make every overflow hit the guard page. Windows always has them, and needs to unwind every frame.
        let frames =
            if self.catalogue.machine.platform.is_windows() { "uwtable" } else { r#""probe-stack"="inline-asm""# };
        emit!(text, r#"attributes #0 = {{ nounwind {frames}{processor} }}"#);
        self.aliases.write(&mut text);
        self.dwarf.write(&mut text);
        text
    }

    fn write_globals(&self, text: &mut String) {
        // Otherwise the object would record the name of a temporary file.
        emit!(text, "source_filename = \"program\"");
        let model = if self.catalogue.entry().is_some() { "localexec" } else { "localdynamic" };
        let thread = format!("thread_local({model}) global [{} x ptr]", ThreadState::SIZE / whet_abi::WORD);
        if self.is_first {
            emit!(text, "{THREAD} = {} {thread} zeroinitializer, align 16", linkage(self.partition.units.len() > 1));
        } else {
            emit!(text, "{THREAD} = external hidden {thread}");
        }
        emit!(text, "@{} = external hidden global [{} x i8]", symbol::CARDS, barrier::CARD_COUNT);

        let definitions =
            |symbols: &'a [Symbol]| symbols.iter().filter_map(|&it| Some((it, self.catalogue.definition(it)?)));
        for (symbol, definition) in definitions(&self.unit.defined) {
            let value = match definition {
                Definition::Function(..) => continue,
                Definition::Data(data) => data::data(self.catalogue, data) + &self.dwarf.attachment(symbol),
                Definition::Descriptor(words) => data::descriptor(self.catalogue, words),
            };
            emit!(text, "{} = {} {value}", self.name(symbol), linkage(self.partition.exported.contains(&symbol)));
        }
        for (symbol, definition) in definitions(&self.unit.external) {
            let name = self.name(symbol);
            match definition {
                Definition::Function(func, Function { signature, .. }) => {
                    let convention = syntax::convention(self.catalogue.program.declaration(func).convention());
                    let params = list(signature.params.iter().copied().map(syntax::ty));
                    emit!(
                        text,
                        "declare hidden {convention}{} {name}({params}) #0",
                        syntax::return_type(&signature.results)
                    );
                }
                Definition::Data(data) => emit!(text, "{name} = external hidden {}", data::declaration(data)),
                Definition::Descriptor(_) => {
                    emit!(text, "{name} = external hidden constant [{} x i8]", whet_abi::Descriptor::SIZE);
                }
            }
        }
    }

    /// Declares each C function once, however many methods import it.
    fn write_imports(&self, text: &mut String) {
        let runtime = [
            (symbol::MAIN, "i32", "ptr, i32, ptr, ptr"),
            (symbol::START, "void", "i32, ptr"),
            (symbol::ADD_ROOTS, "void", "ptr, i64"),
            (symbol::REQUIRE_X86_64, "void", "i32"),
            (symbol::ENABLE_THREADS, "void", "ptr, ptr"),
            (symbol::SAFEPOINT, "void", ""),
            (symbol::TRACE, "void", "i32"),
            (symbol::ALLOCATE, "ptr", "ptr, i64"),
            (symbol::ALLOCATE_ARRAY, "ptr", "ptr, ptr, i32"),
            (symbol::ALLOCATE_OR_ABORT, "nonnull ptr", "ptr, i64"),
            (symbol::ALLOCATE_ARRAY_OR_ABORT, "nonnull ptr", "ptr, ptr, i32"),
            (symbol::WRITE_BARRIER_RANGE, "void", "ptr, i64"),
        ];
        let mut imports: BTreeMap<&str, (String, String)> =
            runtime.into_iter().map(|(name, result, params)| (name, (result.into(), params.into()))).collect();
        let mentions = self.functions.iter().map(|&(func, ..)| func.into()).chain(self.unit.defined.iter().copied());
        let mentions = mentions.filter_map(|symbol| self.catalogue.definition(symbol)).flat_map(Definition::mentions);
        for symbol in mentions {
            let Symbol::Func(func) = symbol else { continue };
            let declaration = self.catalogue.program.declaration(func);
            if let Linkage::Import(name) = declaration.linkage {
                let params = list(declaration.signature.params.iter().copied().map(syntax::ty));
                imports.entry(name.as_str()).or_insert((syntax::return_type(&declaration.signature.results), params));
            }
        }
        for (name, (result, params)) in imports {
            let facts = match name {
                _ if is_among(&REPLACEABLE, name) => " readnone willreturn",
                _ if is_mathematics(name) => " readnone willreturn nobuiltin",
                _ => "",
            };
            emit!(text, "declare {result} @{}({params}) nounwind{facts}", syntax::quoted(name.as_bytes()));
        }
    }
}

fn linkage(is_exported: bool) -> &'static str {
    if is_exported { "hidden" } else { "internal" }
}
