//! Takes a checked program through lowering and instantiation, to be run or built.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use whet_base::Diagnostic;
use whet_front::workers;
use whet_instantiate::{Debugging, Expansion, HEADER_MARK, Instantiator};
use whet_lower::Lowering;
use whet_project::Program;

use crate::front_end::{self, Checked, Purpose};
use crate::native::{self, BuildError, Cache, Key, Platform, Target, ToolError};
use crate::{Configuration, Engine, Failure, Options, inputs, outputs};

pub fn run(checked: Checked, engine: Engine, arguments: &[OsString]) -> Result<i32, Failure> {
    let (checked, program) = instantiate(checked, Expansion::Unlimited, Platform::HOST, with_full_paths())?;
    let report = leak(|error| drop(fail(checked, error)));
    Ok(match engine {
        Engine::Jit => whet_clif::run(program, arguments, report),
        Engine::Vm { trace } => whet_vm::run(program, arguments, trace, report),
    })
}

pub fn build(checked: Checked, configuration: Configuration, target: Target, output: &Path) -> Result<(), Failure> {
    let debugging = match configuration {
        Configuration::Debug => Debugging { for_debugger: true, ..with_full_paths() },
        Configuration::Release => Debugging::default(),
    };
    let target = Target { has_symbols: target.has_symbols || debugging.for_debugger, ..target };
    let (checked, program) = instantiate(checked, Expansion::Limited, target.machine.platform, debugging)?;
    let header =
        target.product.is_library().then(|| program.c_header()).transpose().map_err(|error| fail(checked, error))?;
    let header_path = output.with_extension("h");
    if header.is_some() {
        refuse_foreign_header(&header_path)?;
    }
    workers::start();
    native::build(program, target, output).map_err(|error| explain(checked, error))?;
    header.map_or(Ok(()), |header| outputs::write(&header_path, &header, &[output]))
}

/// The user did not name the header, so it replaces only one that whet wrote.
fn refuse_foreign_header(path: &Path) -> Result<(), Failure> {
    if std::fs::read(path).is_ok_and(|text| !text.is_empty() && !text.starts_with(HEADER_MARK.as_bytes())) {
        let message = format!("the library's header would replace `{}`, which whet did not write", path.display());
        return Err(Failure::usage(message, "move that file, or give `-o` another name"));
    }
    Ok(())
}

/// Replaces this process with the built program, which is checked and built only if the cache lacks it.
pub fn run_built(program: Program, options: &Options, target: Target, arguments: &[OsString]) -> Failure {
    let executable = || {
        let no_cache = |error| Failure::Tool(ToolError::NoCache(error));
        let cache = Cache::open().map_err(no_cache)?;
        let key = key(&program, options.configuration, target).map_err(no_cache)?;
        // A library that is being edited is not part of the key.
        cache.find(&key).filter(|_| inputs::library_override().is_none()).map(Ok).unwrap_or_else(|| {
            let checked = front_end::compile(program, Purpose::Run, options.format)?;
            let (checked, program) = instantiate(checked, Expansion::Limited, Platform::HOST, with_full_paths())?;
            workers::start();
            native::build_cached(program, target, &cache, &key).map_err(|error| explain(checked, error))
        })
    };
    match executable() {
        Ok(path) => Failure::Tool(ToolError::NoCache(become_program(&path, arguments))),
        Err(failure) => failure,
    }
}

/// Returns only if the program cannot be started.
fn become_program(path: &Path, arguments: &[OsString]) -> std::io::Error {
    let mut command = Command::new(path);
    command.args(&arguments[1..]);
    cfg_select! {
        unix => {
            use std::os::unix::process::CommandExt;
            command.arg0(&arguments[0]).exec()
        }
        _ => match command.status() {
            Ok(status) => std::process::exit(status.code().unwrap_or(1)),
            Err(error) => error,
        }
    }
}

/// All that a built program depends on. whet itself stands for its library and its runtime.
fn key(program: &Program, configuration: Configuration, target: Target) -> std::io::Result<Key> {
    let settings = format!(
        "{configuration:?} {:?} {:?} {:?}",
        target.machine,
        inputs::library_override(),
        std::env::current_dir()?
    );
    Ok(Key::default().with_tool(&std::env::current_exe()?)?.with(settings).with_value(program))
}

fn explain(checked: &Checked, error: BuildError) -> Failure {
    match error {
        BuildError::Program(error) => fail(checked, error),
        BuildError::Tool(error) => Failure::Tool(error),
    }
}

/// Both last as long as the process: a program's background threads may still be compiling when `Main` has returned.
fn instantiate(
    mut checked: Checked,
    expansion: Expansion,
    platform: Platform,
    debugging: Debugging,
) -> Result<(&'static Checked, &'static Instantiator<'static>), Failure> {
    let bodies = std::mem::take(&mut checked.bodies);
    let checked = leak(checked);
    let mut lowering = Lowering::new(&checked.symbols).for_debugger(debugging.for_debugger);
    bodies.into_iter().for_each(|(method, body)| lowering.provide(method, body));
    let program = Instantiator::new(leak(lowering), checked.entry.ok_or(Failure::Reported)?, expansion);
    Ok((checked, leak(program.for_platform(platform).exporting(checked.exports.clone()).with_debugging(debugging))))
}

fn with_full_paths() -> Debugging {
    Debugging { folder: std::env::current_dir().ok(), for_debugger: false }
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

/// Reports an error that was found in code that is compiled on demand, with any that led to it.
pub fn fail(checked: &Checked, error: Diagnostic) -> Failure {
    let mut errors = checked.symbols.take_diagnostics();
    errors.retain(Diagnostic::is_error);
    errors.push(error);
    checked.report(errors).err().unwrap_or(Failure::Reported)
}
