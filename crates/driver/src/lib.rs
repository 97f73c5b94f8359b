//! Runs the phases of whet over files and processes.
//!
//! Invariant: all reading of files and writing to the terminal happens here, and nothing reaches a back end unless the
//! whole program has been checked without an error.

mod back_end;
mod entry_point;
mod front_end;
pub mod grammar;
mod inputs;
pub mod native;
mod outputs;
mod render;
pub mod show;
mod timings;
mod workers;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub use render::Format;
pub use timings::print_timings;

use front_end::{Checked, Purpose};
use render::Reporter;
use whet_symbols::UnitId;

/// What to compile.
pub struct Options {
    /// A `.cs` file or a folder.
    pub path: PathBuf,
    pub configuration: Configuration,
    pub format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Configuration {
    Debug,
    Release,
}

/// Why a command did not succeed.
#[derive(Debug)]
pub enum Failure {
    /// The program has errors, which have been shown.
    Reported,
    /// The command was given something that it cannot work on.
    Usage {
        message: String,
        help: String,
    },
    Tool(native::ToolError),
}

impl Failure {
    fn usage(message: impl Into<String>, help: impl Into<String>) -> Failure {
        Failure::Usage { message: message.into(), help: help.into() }
    }

    /// Explains the failure, and gives the exit status for it.
    fn conclude(self) -> i32 {
        match &self {
            Failure::Reported => {}
            Failure::Usage { message, help } => render::print_failure(message, help),
            Failure::Tool(error) => render::print_failure(&error.to_string(), error.help()),
        }
        if matches!(self, Failure::Usage { .. }) { 2 } else { 1 }
    }
}

/// Runs a command on a stack that is deep enough for any phase, and gives its exit status.
pub fn execute(command: impl FnOnce() -> Result<i32, Failure> + Send) -> i32 {
    workers::on_big_stack(command).unwrap_or_else(Failure::conclude)
}

/// Checks a program, which need not have an entry point.
pub fn check(options: &Options) -> Result<i32, Failure> {
    front_end::compile(options, Purpose::Check).map(abandon)
}

/// Checks every file of the class library in `folder`.
pub fn check_library(folder: &Path, format: Format) -> Result<i32, Failure> {
    let mut library = inputs::library_in(folder)?;
    library.iter_mut().for_each(|file| file.deferral = Default::default());
    let symbols = front_end::declare(Default::default(), Vec::new(), library);
    let reporter = Reporter { format, shows_warnings: true };
    front_end::check(symbols, UnitId::LIBRARY, Purpose::Check, reporter).map(abandon)
}

/// What runs a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Jit,
    Vm { trace: bool },
}

/// Runs a program, and gives its exit status.
pub fn run(options: &Options, engine: Engine, arguments: &[OsString]) -> Result<i32, Failure> {
    let checked = front_end::compile(options, Purpose::Run)?;
    let arguments = [&[options.path.clone().into()], arguments].concat();
    timings::phase("compile on demand, and run", || back_end::run(checked, engine, &arguments))
}

/// Builds a program into the cache, and runs it in place of this process. It returns only if that fails.
pub fn run_built(options: &Options, target: native::Target, arguments: &[OsString]) -> Result<i32, Failure> {
    let checked = front_end::compile(options, Purpose::Run)?;
    let arguments = [&[options.path.clone().into()], arguments].concat();
    Err(back_end::run_built(checked, options.configuration, target, &arguments))
}

/// Builds an executable.
pub fn build(options: &Options, target: native::Target, output: Option<&Path>) -> Result<i32, Failure> {
    let checked = front_end::compile(options, Purpose::Build)?;
    let output = output.map_or_else(|| inputs::default_output(&options.path), Path::to_owned);
    let sources = checked.symbols.files_of(UnitId::PROGRAM).map(|file| Path::new(&checked.symbols.sources[file].path));
    outputs::refuse_inputs(&output, sources)?;
    back_end::build(checked, target, &output)?;
    Ok(0)
}

/// The process is about to end, which frees the tables faster than dropping them would.
fn abandon(checked: Checked) -> i32 {
    std::mem::forget(checked);
    0
}
