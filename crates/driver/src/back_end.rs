//! Takes a checked program through lowering and instantiation, to be run or built.

use std::ffi::OsString;
use std::mem::ManuallyDrop;
use std::path::Path;

use whet_base::Diagnostic;
use whet_instantiate::{Expansion, Instantiator};
use whet_lower::Lowering;

use crate::front_end::Checked;
use crate::native::{self, BuildError};
use crate::{Engine, Failure};

pub fn run(checked: &mut Checked, engine: Engine, arguments: &[OsString]) -> Result<i32, Failure> {
    instantiate(checked, Expansion::Unlimited, |checked, program| {
        let report = &|error| drop(fail(checked, error));
        Ok(match engine {
            Engine::Jit => whet_clif::run(program, arguments, report),
            Engine::Vm { trace } => whet_vm::run(program, arguments, trace, report),
        })
    })
}

pub fn build(checked: &mut Checked, runtime: &[u8], output: &Path) -> Result<(), Failure> {
    instantiate(checked, Expansion::Limited, |checked, program| {
        native::build(program, runtime, output).map_err(|error| match error {
            BuildError::Program(error) => fail(checked, error),
            BuildError::Tool(error) => Failure::Tool(error),
        })
    })
}

fn instantiate<T>(
    checked: &mut Checked,
    expansion: Expansion,
    work: impl FnOnce(&Checked, &Instantiator) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let bodies = std::mem::take(&mut checked.bodies);
    // The process is about to end, so neither is worth dropping.
    let lowering = ManuallyDrop::new(Lowering::new(&checked.symbols));
    bodies.into_iter().for_each(|(method, body)| lowering.provide(method, body));
    let program = Instantiator::new(&lowering, checked.entry.ok_or(Failure::Reported)?, expansion);
    work(checked, &ManuallyDrop::new(program))
}

/// Reports an error that was found in code that is compiled on demand, with any that led to it.
pub fn fail(checked: &Checked, error: Diagnostic) -> Failure {
    let mut errors = checked.symbols.take_diagnostics();
    errors.retain(Diagnostic::is_error);
    errors.push(error);
    checked.report(errors).err().unwrap_or(Failure::Reported)
}
