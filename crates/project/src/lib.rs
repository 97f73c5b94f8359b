//! Reads all that a path stands for: a solution, an MSBuild project, or sources without one.
//!
//! Invariant: this crate writes nothing and runs nothing, and a [`Program`] holds every byte that compiling it needs.
//! An editor can therefore put unsaved buffers in place of files, and equal programs compile to equal code.
//!
//! | Step | Modules |
//! | --- | --- |
//! | find the projects | `roots`, `solution`, `graph`; `script` where there is no project file |
//! | evaluate each | `evaluate`, `items`, `sdk`; `condition`, `expand`, `functions` and `glob` for MSBuild's language |
//! | say what it means | `settings`, `warnings`, `framework`, `packages`, `targets`, `generated`, `outputs` |
//! | read the disk | `reader`, `xml`, `stamp` |

mod condition;
mod evaluate;
mod expand;
mod framework;
mod functions;
mod generated;
mod glob;
mod graph;
mod items;
mod outputs;
mod packages;
mod reader;
mod roots;
mod script;
mod sdk;
mod settings;
mod solution;
mod stamp;
mod targets;
mod warnings;
mod xml;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use whet_base::{Code, Diagnostic, Severity, Sources, Span};
use whet_syntax::ParseOptions;

pub use reader::decode;
pub use stamp::Stamp;
pub use warnings::WarningPolicy;

/// What to load.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// A source file, a project, a solution or a folder.
    pub path: &'a Path,
    pub goal: Goal,
    /// MSBuild's global properties, such as `Configuration`, which no project can change.
    pub properties: &'a [(String, String)],
    /// Texts that stand in for files, by absolute path. The files need not exist.
    pub buffers: &'a BTreeMap<PathBuf, String>,
}

/// Which projects of a solution are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// All, as few programs as hold them.
    Check,
    /// The only executable.
    Run,
    /// Every executable.
    Build,
    /// Every project of tests. Sources without a project reference xUnit.
    Test,
}

/// The path leads to nothing that suits the goal.
#[derive(Debug)]
pub struct Unsuitable {
    pub message: String,
    pub help: &'static str,
}

pub struct Workspace {
    /// There is at least one, unless `diagnostics` has an error. After an error they may lack parts.
    pub programs: Vec<Program>,
    /// Mistakes in projects, solutions and `#:` directives. They point into `sources`.
    pub diagnostics: Vec<Diagnostic>,
    pub sources: Sources,
    /// Every file that was read or is to be copied.
    pub files: BTreeSet<PathBuf>,
    /// Every folder where a new file could change the result.
    pub folders: BTreeSet<PathBuf>,
}

/// A project, and after it all those that it references, directly or not.
#[derive(Debug, Hash)]
pub struct Program {
    pub projects: Vec<Project>,
}

#[derive(Debug, Hash)]
pub struct Project {
    /// The project file, or else the script or the folder of sources. Like every path here, it is relative to the
    /// current folder if that of the request was.
    pub path: PathBuf,
    pub has_project_file: bool,
    pub assembly_name: String,
    pub is_executable: bool,
    pub sources: Vec<Source>,
    pub references: Vec<Reference>,
    pub xunit: Option<Xunit>,
    /// Packages that are left out, and that may explain a name that is not found.
    pub missing_packages: Vec<String>,
    pub parse_options: ParseOptions,
    /// The namespaces of `ImplicitUsings`. Other `Using` items are in a generated source.
    pub implicit_usings: Vec<String>,
    pub startup_object: Option<String>,
    pub allows_unsafe: bool,
    pub checks_overflow: bool,
    pub warnings: WarningPolicy,
    /// The name and contents of each manifest resource.
    pub resources: Vec<(String, Vec<u8>)>,
    pub copies: Vec<CopiedFile>,
    /// What .NET would read from `runtimeconfig.json`.
    pub host_settings: Vec<(String, String)>,
}

#[derive(Debug, Hash)]
pub struct Source {
    pub path: String,
    pub text: String,
}

/// A project whose public types another can name.
#[derive(Clone, Debug, Hash)]
pub struct Reference {
    /// Its place in the program.
    pub project: usize,
    /// `global`, or a name for `extern alias`.
    pub alias: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Xunit {
    V2 = 2,
    V3 = 3,
}

/// A file that belongs beside the executable.
#[derive(Clone, Debug, Hash)]
pub struct CopiedFile {
    pub from: PathBuf,
    /// A path within the executable's folder.
    pub to: PathBuf,
    /// Whether it replaces even a newer file.
    pub is_always: bool,
}

pub fn load(request: Request) -> Result<Workspace, Unsuitable> {
    let reader = reader::Reader::new(request)?;
    let roots = roots::choose(&reader)?;
    let programs = graph::programs(roots, request.goal);
    Ok(reader.finish(programs))
}

impl Program {
    pub fn root(&self) -> &Project {
        &self.projects[0]
    }

    pub fn xunit(&self) -> Option<Xunit> {
        self.projects.iter().find_map(|project| project.xunit)
    }

    /// Where two files would have one place, that of the nearer project.
    pub fn copies(&self) -> Vec<CopiedFile> {
        let mut taken = BTreeSet::new();
        self.projects.iter().flat_map(|project| &project.copies).filter(|it| taken.insert(&it.to)).cloned().collect()
    }
}

fn mistake(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Severity::Error, Code::Project, span, message)
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| other.eq_ignore_ascii_case(name))
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().and_then(|found| found.to_str()).is_some_and(|found| is_among(found, extensions))
}

/// The parts of `a; b;;c`.
fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(';').map(str::trim).filter(|part| !part.is_empty())
}
