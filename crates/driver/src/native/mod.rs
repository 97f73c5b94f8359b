//! Makes an executable: closes the program, writes it as LLVM IR, and has clang compile and link it.
//!
//! Invariant: the output appears whole or not at all, so a failed build leaves an earlier one as it was.

mod clang;

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use whet_base::Diagnostic;
use whet_ir::Program;
use whet_llvm::Cpu;

use self::clang::Clang;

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
    CannotRun { clang: PathBuf, error: io::Error },
    NoLinker,
    NoCLibrary,
    Failed { clang: PathBuf, report: String },
    CannotWrite { path: PathBuf, error: io::Error },
}

/// Builds `program` with the static library `runtime` into the executable `output`.
pub fn build(program: &dyn Program, runtime: &[u8], output: &Path) -> Result<(), BuildError> {
    let clang = Clang::find()?;
    let cannot_write = |path: &Path| {
        let path = path.to_owned();
        move |error| ToolError::CannotWrite { path, error }
    };
    // A rename is atomic only within one file system, so the work is done beside the output.
    let folder = output.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let scratch =
        fs::create_dir_all(folder).and_then(|()| tempfile::Builder::new().prefix(".whet-").tempdir_in(folder));
    let scratch = scratch.map_err(cannot_write(output))?;
    let [module, library, executable] = ["program.ll", "runtime.a", "program"].map(|name| scratch.path().join(name));

    fs::write(&module, llvm_text(program).map_err(BuildError::Program)?).map_err(cannot_write(output))?;
    fs::write(&library, runtime).map_err(cannot_write(output))?;
    clang.compile_and_link(&module, &library, &executable)?;
    Ok(fs::rename(&executable, output).map_err(cannot_write(output))?)
}

/// The whole program as LLVM IR.
pub fn llvm_text(program: &dyn Program) -> Result<String, Diagnostic> {
    Ok(whet_llvm::emit(program, whet_reach::close(program)?, default_cpu()))
}

/// x86-64-v3, unless the program could then not run on the machine that built it.
fn default_cpu() -> Cpu {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("fma") {
        return Cpu::X86_64V3;
    }
    Cpu::Baseline
}

impl From<ToolError> for BuildError {
    fn from(error: ToolError) -> Self {
        Self::Tool(error)
    }
}

impl fmt::Display for ToolError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoClang => write!(f, "`whet build` needs clang to compile and link, and there is none on the PATH"),
            Self::CannotRun { clang, error } => write!(f, "cannot run `{}`: {error}", clang.display()),
            Self::NoLinker => write!(f, "clang found no linker"),
            Self::NoCLibrary => write!(f, "the linker cannot find the C library's development files"),
            Self::Failed { clang, report } => write!(f, "`{}` failed:\n{report}", clang.display()),
            Self::CannotWrite { path, error } => write!(f, "cannot write `{}`: {error}", path.display()),
        }
    }
}

impl ToolError {
    pub fn help(&self) -> &'static str {
        match self {
            Self::NoClang => {
                "install clang 15 or newer (`apt install clang`), or set WHET_CLANG to its path; `whet run` needs none"
            }
            Self::CannotRun { .. } => "set WHET_CLANG to the path of clang 15 or newer, or unset it to search the PATH",
            Self::NoLinker => "install one (`apt install lld` or `apt install binutils`); `whet run` needs none",
            Self::NoCLibrary => "install them (`apt install libc6-dev`); `whet run` needs none",
            Self::Failed { .. } => "whet needs clang 15 or newer; if this one is, please report the fault",
            Self::CannotWrite { .. } => "choose another place with `-o`",
        }
    }
}
