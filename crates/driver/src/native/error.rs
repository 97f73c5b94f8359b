//! Why a build failed, and what to do about it.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use whet_base::Diagnostic;

/// Why no executable was made.
#[derive(Debug)]
pub enum BuildError {
    /// The program uses something that cannot be compiled.
    Program(Diagnostic),
    Tool(ToolError),
}

/// A fault outside the program. It displays as the cause, and [`help`](Self::help) gives the remedy.
#[derive(Debug)]
pub enum ToolError {
    NoClang,
    OldClang { clang: PathBuf, version: u32 },
    CannotRun { clang: PathBuf, error: io::Error },
    NoLinker,
    NoCache(io::Error),
    NoCLibrary,
    Failed { clang: PathBuf, report: String },
    CannotWrite { path: PathBuf, error: io::Error },
}

impl From<Diagnostic> for BuildError {
    fn from(error: Diagnostic) -> Self {
        Self::Program(error)
    }
}

impl From<ToolError> for BuildError {
    fn from(error: ToolError) -> Self {
        Self::Tool(error)
    }
}

impl fmt::Display for ToolError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoClang => write!(f, "building needs clang, to compile and link, and there is none on the PATH"),
            Self::CannotRun { clang, error } => write!(f, "cannot run `{}`: {error}", clang.display()),
            Self::NoCache(error) => write!(f, "cannot use the cache of compiled code: {error}"),
            Self::OldClang { clang, version } => {
                write!(f, "`{}` is version {version}, which is too old", clang.display())
            }
            Self::NoLinker => write!(f, "clang found no linker"),
            Self::NoCLibrary => write!(f, "the linker cannot find the C library's development files"),
            Self::Failed { clang, report } => write!(f, "`{}` failed:\n{report}", clang.display()),
            Self::CannotWrite { path, error } => write!(f, "cannot write `{}`: {error}", path.display()),
        }
    }
}

impl ToolError {
    pub(super) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::CannotWrite { path: path.to_owned(), error }
    }

    pub fn help(&self) -> &'static str {
        match self {
            Self::NoClang | Self::OldClang { .. } => {
                "install clang 15 or newer (`apt install clang-19`), or set WHET_CLANG to its path; plain `whet run` needs none"
            }
            Self::CannotRun { .. } => "set WHET_CLANG to the path of clang 15 or newer, or unset it to search the PATH",
            Self::NoCache(_) => "set WHET_CACHE to a folder that you can write to",
            Self::NoLinker => "install one (`apt install lld` or `apt install binutils`); plain `whet run` needs none",
            Self::NoCLibrary => "install them (`apt install libc6-dev`); plain `whet run` needs none",
            Self::Failed { .. } => "whet needs clang 15 or newer; if this one is, please report the fault",
            Self::CannotWrite { .. } => "choose another place with `-o`",
        }
    }
}
