//! Runs the phases of whet over files and processes.
//!
//! Invariant: all writing to files and the terminal happens here, and nothing reaches a back end unless the
//! whole program has been checked without an error.
//!
//! - A program goes from `inputs` through `front_end` and `entry_point` to `back_end`, which runs it or has `native`
//!   build it.
//! - `outputs`, `beside` and `dependencies` write files; `render`, `panics` and `timings` write to the terminal.
//! - `grammar`, `scaffold`, `show`, `testing` and `watch` are one command each.

mod back_end;
mod beside;
mod dependencies;
mod entry_point;
mod front_end;
pub mod grammar;
mod inputs;
pub mod native;
mod outputs;
mod panics;
mod render;
pub mod scaffold;
pub mod show;
mod testing;
mod timings;
pub mod watch;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub use outputs::print;
pub use render::Format;
pub use testing::test;
pub use timings::print_timings;

use front_end::Purpose;
use whet_front::workers;
use whet_project::{Goal, Project};

/// What to compile.
#[derive(Clone)]
pub struct Options {
    /// A `.cs` file, a project, a solution, a folder, or `-`.
    pub path: PathBuf,
    pub configuration: Configuration,
    /// These override those of every project.
    pub properties: Vec<(String, String)>,
    pub format: Format,
}

impl Options {
    fn reads_standard_input(&self) -> bool {
        self.path.as_os_str() == "-"
    }

    /// What gives another process of whet the same options, but for the path.
    fn arguments(&self) -> impl Iterator<Item = String> {
        let format = format!("--format={:?}", self.format).to_lowercase();
        let properties = self.properties.iter().map(|(name, value)| format!("--property={name}={value}"));
        [format!("--configuration={:?}", self.configuration), format].into_iter().chain(properties)
    }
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
            Failure::Tool(error) => render::print_failure(&error.to_string(), &error.help()),
        }
        if matches!(self, Failure::Usage { .. }) { 2 } else { 1 }
    }
}

/// Runs a command on a stack that is deep enough for any phase, and gives its exit status.
pub fn execute(command: impl FnOnce() -> Result<i32, Failure> + Send) -> i32 {
    panics::report_them();
    workers::on_big_stack(command).unwrap_or_else(Failure::conclude)
}

/// Checks every project, none of which needs an entry point.
pub fn check(options: &Options) -> Result<i32, Failure> {
    for program in inputs::load(options, Goal::Check)?.programs {
        // The process is about to end, which frees the tables faster than dropping them would.
        std::mem::forget(front_end::compile(program, Purpose::Check, options.format)?);
    }
    Ok(0)
}

/// Checks every file of the class library in `folder`.
pub fn check_library(folder: &Path, format: Format) -> Result<i32, Failure> {
    front_end::check_library(folder, format).map(|()| 0)
}

/// What runs a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Jit,
    Vm { trace: bool },
}

/// Runs a program, and gives its exit status.
pub fn run(options: &Options, engine: Engine, arguments: &[OsString]) -> Result<i32, Failure> {
    let mut program = inputs::only_program(options)?;
    let arguments = [&[beside::prepare_to_run(&mut program, options)?.into()], arguments].concat();
    let checked = front_end::compile(program, Purpose::Run, options.format)?;
    timings::phase("compile on demand, and run", || back_end::run(checked, engine, &arguments))
}

/// Builds a program into the cache, and runs it in place of this process. It returns only if that fails.
pub fn run_built(options: &Options, target: native::Target, arguments: &[OsString]) -> Result<i32, Failure> {
    let mut program = inputs::only_program(options)?;
    let arguments = [&[beside::prepare_to_run(&mut program, options)?.into()], arguments].concat();
    Err(back_end::run_built(program, options, target, &arguments))
}

/// Where `build` writes.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub output: Option<&'a Path>,
    /// For the rules that list the inputs.
    pub dep_file: Option<&'a Path>,
}

/// Builds an executable or a library, or each one of a solution.
pub fn build(options: &Options, target: native::Target, destination: Destination) -> Result<i32, Failure> {
    let workspace = inputs::load(options, Goal::Build)?;
    if workspace.programs.len() > 1 && destination.output.is_some() {
        let message = format!("`{}` has several executable projects, but `-o` names one file", options.path.display());
        return Err(Failure::usage(message, "give the path of one project, or leave out `-o`"));
    }
    let inputs: Vec<&Path> = workspace.files.iter().map(PathBuf::as_path).collect();
    let purpose = if target.product.is_library() { Purpose::Export } else { Purpose::Build };
    let mut built = Vec::new();
    for program in workspace.programs {
        let output = destination
            .output
            .map_or_else(|| target.file_name(&default_output(program.root(), options)), Path::to_owned);
        let copies = program.copies();
        let checked = front_end::compile(program, purpose, options.format)?;
        outputs::refuse_inputs(&output, inputs.iter().copied())?;
        back_end::build(checked, options.configuration, target, &output)?;
        beside::copy(&copies, output.parent().unwrap_or(&output), &inputs)?;
        built.push(output);
    }
    if let Some(path) = destination.dep_file {
        let protected: Vec<&Path> = inputs.iter().copied().chain(built.iter().map(PathBuf::as_path)).collect();
        outputs::write(path, &dependencies::rules(&built, &inputs), &protected)?;
    }
    Ok(0)
}

/// In `bin`, named after the assembly or the folder; or in the current folder, named after the file.
fn default_output(project: &Project, options: &Options) -> PathBuf {
    let path = &project.path;
    if project.has_project_file {
        path.with_file_name("bin").join(&project.assembly_name)
    } else if path.is_dir() {
        path.join("bin").join(path.canonicalize().unwrap_or_default().file_name().unwrap_or("app".as_ref()))
    } else if options.reads_standard_input() {
        project.assembly_name.clone().into()
    } else {
        let stem = Path::new(path.file_stem().unwrap_or_default());
        if path.extension().is_some() { stem.to_owned() } else { stem.with_extension("out") }
    }
}
