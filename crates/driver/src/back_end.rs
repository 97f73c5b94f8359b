//! Takes a checked program through lowering and instantiation, to be run, built or shown.

use std::ffi::OsString;
use std::io::Write;
use std::mem::ManuallyDrop;
use std::path::Path;
use std::sync::Arc;

use whet_base::{Diagnostic, FxHashSet};
use whet_instantiate::{Expansion, Instantiator};
use whet_ir::{FuncId, Function, Linkage, Program};
use whet_lower::Lowering;
use whet_opt::{Level, Optimizer};
use whet_symbols::{MethodId, Symbols, TypeDefId, UnitId};

use crate::Failure;
use crate::front_end::Checked;
use crate::native::{self, BuildError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Lowered,
    Ir,
    Optimized,
    Llvm,
}

pub fn run(checked: &mut Checked, arguments: &[OsString]) -> Result<i32, Failure> {
    instantiate(checked, Expansion::Unlimited, |checked, _, program| {
        Ok(whet_clif::run(program, arguments, &|error| drop(fail(checked, error))))
    })
}

pub fn build(checked: &mut Checked, runtime: &[u8], output: &Path) -> Result<(), Failure> {
    instantiate(checked, Expansion::Limited, |checked, _, program| {
        native::build(program, runtime, output).map_err(|error| match error {
            BuildError::Program(error) => fail(checked, error),
            BuildError::Tool(error) => Failure::Tool(error),
        })
    })
}

pub fn show(checked: &mut Checked, stage: Stage, only: Option<&str>) -> Result<(), Failure> {
    instantiate(checked, Expansion::Limited, |checked, lowering, program| {
        let optimizer = Optimizer::new(program, Level::Full);
        let parts = match stage {
            Stage::Lowered => chosen_methods(checked, only).into_iter().map(|method| lowering.print(method)).collect(),
            Stage::Ir => functions(checked, program, only, |func| program.body(func).map(Arc::new)),
            Stage::Optimized => functions(checked, program, only, |func| optimizer.optimized(func)),
            Stage::Llvm => vec![native::llvm_text(program)],
        };
        if let (Some(only), []) = (only, &parts[..]) {
            return Err(Failure::usage(format!("no method matches `{only}`"), "write its name as `Type.Method`"));
        }
        let mut errors = Vec::new();
        for part in parts {
            match part {
                // A reader that has stopped reading wants no more.
                Ok(text) => drop(writeln!(std::io::stdout(), "{text}")),
                Err(error) => errors.push(error),
            }
        }
        checked.report(errors)
    })
}

fn instantiate<T>(
    checked: &mut Checked,
    expansion: Expansion,
    work: impl FnOnce(&Checked, &Lowering, &Instantiator) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let bodies = std::mem::take(&mut checked.bodies);
    // The process is about to end, so neither is worth dropping.
    let lowering = ManuallyDrop::new(Lowering::new(&checked.symbols));
    bodies.into_iter().for_each(|(method, body)| lowering.provide(method, body));
    let program = Instantiator::new(&lowering, checked.entry.ok_or(Failure::Reported)?, expansion);
    work(checked, &lowering, &ManuallyDrop::new(program))
}

/// Reports an error that was found in code that is compiled on demand, with any that led to it.
fn fail(checked: &Checked, error: Diagnostic) -> Failure {
    let mut errors = checked.symbols.take_diagnostics();
    errors.retain(Diagnostic::is_error);
    errors.push(error);
    checked.report(errors).err().unwrap_or(Failure::Reported)
}

/// The program's methods whose names match, or if there are none, the library's.
fn chosen_methods(checked: &Checked, only: Option<&str>) -> Vec<MethodId> {
    let symbols = &checked.symbols;
    let matching = |types: &[TypeDefId]| -> Vec<MethodId> {
        let methods = types.iter().flat_map(|&def| symbols.members(def)).filter_map(|member| member.as_method());
        let name = |method: MethodId| format!("{}.{}", symbols[symbols[method].owner].name, symbols[method].name);
        methods
            .filter(|&it| whet_binder::has_body(symbols, it) && only.is_none_or(|only| name(it).contains(only)))
            .collect()
    };
    let own = matching(&checked.types);
    if own.is_empty() { matching(&symbols.types_of(UnitId::LIBRARY)) } else { own }
}

/// The chosen methods that are not generic; with `only`, also the matching functions that the program refers to.
fn functions(
    checked: &Checked,
    program: &Instantiator,
    only: Option<&str>,
    body: impl Fn(FuncId) -> Result<Arc<Function>, Diagnostic>,
) -> Vec<Result<String, Diagnostic>> {
    let symbols = &checked.symbols;
    let instances = |only| {
        let closed = chosen_methods(checked, only).into_iter().filter(|&method| !is_generic(symbols, method));
        closed.map(|method| program.function_of(symbols.method_ref(method))).collect::<Vec<_>>()
    };
    let mut shown = instances(only);
    if let Some(only) = only {
        let referenced = referenced(program, [vec![program.entry()], instances(None)].concat());
        shown.extend(referenced.into_iter().filter(|&func| program.name(func.into()).contains(only)));
    }
    let mut seen = FxHashSet::default();
    shown.retain(|&func| seen.insert(func));
    let print =
        |func: FuncId| Ok(format!("; {}\n{}", program.name(func.into()), whet_ir::print(&*body(func)?, program)));
    shown.into_iter().map(print).collect()
}

fn is_generic(symbols: &Symbols, method: MethodId) -> bool {
    symbols[method].is_generic() || symbols[symbols[method].owner].is_generic()
}

/// The managed functions that `roots` name, directly or not, nearest first.
fn referenced(program: &Instantiator, mut found: Vec<FuncId>) -> Vec<FuncId> {
    /// Generic instances can refer to new ones without end.
    const MOST: usize = 20_000;
    let mut seen: FxHashSet<FuncId> = found.iter().copied().collect();
    let mut next = 0;
    while let Some(&func) = found.get(next).filter(|_| next < MOST) {
        next += 1;
        let Ok(function) = program.body(func) else { continue };
        function.for_each_operand(|value| {
            let is_new =
                |&callee: &FuncId| program.declaration(callee).linkage == Linkage::Managed && seen.insert(callee);
            found.extend(function.as_func(value).filter(is_new));
        });
    }
    found
}
