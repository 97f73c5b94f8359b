//! Why a build failed, and what to do about it.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use whet_abi::Platform;
use whet_base::Diagnostic;

use super::target::{is_native, rust_triple};

const NEEDS_ROOM: &str = "free some space, or set WHET_CACHE to a folder on another disk";

/// Why nothing was made.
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
    OldClang {
        clang: PathBuf,
        version: u32,
    },
    CannotRun {
        tool: PathBuf,
        error: io::Error,
    },
    NoLinker,
    NoCache(io::Error),
    NoCLibrary(Platform),
    NoUtility(&'static str),
    NoRust(Platform),
    NoRustTarget(Platform),
    NoRuntime {
        platform: Platform,
        report: String,
    },
    /// The platform's runtime has no such function.
    Lacks {
        platform: Platform,
        service: String,
    },
    LoadsLibraries,
    /// An export has the name of a C function that the library itself calls.
    ExportInUse(String),
    Failed {
        tool: PathBuf,
        report: String,
    },
    CannotWrite {
        path: PathBuf,
        error: io::Error,
    },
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
            Self::CannotRun { tool, error } => write!(f, "cannot run `{}`: {error}", tool.display()),
            Self::NoCache(error) => write!(f, "cannot use the cache of compiled code: {error}"),
            Self::OldClang { clang, version } => {
                write!(f, "`{}` is version {version}, which is too old", clang.display())
            }
            Self::NoLinker => write!(f, "clang found no linker"),
            Self::NoCLibrary(platform) => {
                write!(f, "the linker cannot find the C library's development files for {}", platform.name())
            }
            Self::NoUtility(name) => write!(f, "a static library needs `llvm-{name}`, which is not beside clang"),
            Self::NoRust(platform) => {
                write!(f, "the first build for {} needs `cargo` and `rustc`, to make its runtime", platform.name())
            }
            Self::NoRustTarget(platform) => {
                write!(f, "the first build for {} needs Rust's library for it, to make its runtime", platform.name())
            }
            Self::NoRuntime { platform, report } => {
                write!(f, "cargo could not build the runtime for {}:\n{report}", platform.name())
            }
            Self::Lacks { platform, service } => {
                write!(f, "the program reaches `{service}`, which whet does not have for {}", platform.name())
            }
            Self::LoadsLibraries => write!(f, "a static executable cannot load native libraries, as this program may"),
            Self::ExportInUse(name) => {
                write!(f, "cannot export `{name}`: the library calls the C function of that name")
            }
            Self::Failed { tool, report } => write!(f, "`{}` failed:\n{report}", tool.display()),
            Self::CannotWrite { path, error } => write!(f, "cannot write `{}`: {error}", path.display()),
        }
    }
}

impl ToolError {
    pub(super) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::CannotWrite { path: path.to_owned(), error }
    }

    pub fn help(&self) -> String {
        let help = match self {
            Self::NoClang | Self::OldClang { .. } => {
                "install clang 15 or newer (`apt install clang-19`), or set WHET_CLANG to its path; plain `whet run` needs none"
            }
            Self::CannotRun { .. } => "set WHET_CLANG to the path of clang 15 or newer, or unset it to search the PATH",
            Self::Failed { report, .. } if report.contains("No space left") => NEEDS_ROOM,
            Self::NoCache(error) if error.kind() == io::ErrorKind::StorageFull => NEEDS_ROOM,
            Self::NoCache(_) => "set WHET_CACHE to a folder that you can write to",
            Self::NoLinker => {
                "install lld, of the same version as clang (`apt install lld-19`); plain `whet run` needs none"
            }
            &Self::NoCLibrary(platform) if is_native(platform) => {
                "install them (`apt install libc6-dev`); plain `whet run` needs none"
            }
            Self::NoCLibrary(platform) => {
                let packages = match platform {
                    Platform::LinuxX64 => "libc6-dev-amd64-cross libgcc-12-dev-amd64-cross",
                    Platform::LinuxArm64 => "libc6-dev-arm64-cross libgcc-12-dev-arm64-cross",
                    Platform::WindowsX64 => "gcc-mingw-w64-x86-64-win32",
                };
                return format!(
                    "install them (`apt install {packages}`), or set WHET_SYSROOT to a folder that has them"
                );
            }
            Self::NoUtility(_) => "install LLVM's tools of the same version (`apt install llvm-19`)",
            Self::NoRust(_) => concat!("install Rust ", env!("CARGO_PKG_RUST_VERSION"), " or newer"),
            &Self::NoRustTarget(platform) => {
                let triple = rust_triple(platform);
                return format!("run `rustup target add {triple}`, or set WHET_RUST_SRC to Rust's `library` sources");
            }
            Self::NoRuntime { .. } => {
                "cargo must be able to fetch the runtime's dependencies, unless it has them already"
            }
            Self::Lacks { .. } => {
                "put what needs it behind a test of `OperatingSystem`, which is decided while building"
            }
            Self::LoadsLibraries => "leave out `--static`, or do without `[DllImport]` and `NativeLibrary`",
            Self::ExportInUse(_) => "give it another `EntryPoint`",
            Self::Failed { .. } => "whet needs clang 15 or newer; if this one is, please report the fault",
            Self::CannotWrite { .. } => "choose another place with `-o`",
        };
        help.into()
    }
}
