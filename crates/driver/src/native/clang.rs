//! Finds and runs clang.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use super::{Key, ToolError};

/// Earlier versions lack opaque pointers, or crash on them.
const OLDEST: u32 = 15;

const OPTIONS: &[&str] = &[
    "-O3",
    "-ffp-contract=off",
    "-fPIE",
    "-ffunction-sections",
    "-w",
    // Checks make a function look larger than it runs.
    "-mllvm",
    "-inline-threshold=400",
    // A few comparisons, as for the states of an iterator, are faster than an indirect jump.
    "-mllvm",
    "-min-jump-table-entries=10",
];

pub struct Clang {
    path: PathBuf,
}

impl Clang {
    /// `$WHET_CLANG`, or else the newest `clang` or `clang-N` on the `PATH`.
    pub fn find() -> Result<Self, ToolError> {
        if let Some(path) = env::var_os("WHET_CLANG").filter(|path| !path.is_empty()) {
            return Ok(Self { path: path.into() });
        }
        let path = env::var_os("PATH").unwrap_or_default();
        let files = env::split_paths(&path).filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
        let candidates = files.map(|file| file.path()).filter_map(|path| Some((version(&path)?, path)));
        let newest = candidates.min_by_key(|&(version, _)| std::cmp::Reverse(version));
        match newest.ok_or(ToolError::NoClang)? {
            (version @ 1..OLDEST, clang) => Err(ToolError::OldClang { clang, version }),
            (_, path) => Ok(Self { path }),
        }
    }

    /// What an object depends on, apart from its module.
    pub fn key(&self) -> io::Result<Key> {
        Key::default().with(OPTIONS.join(" ")).with_tool(&self.path)
    }

    pub fn compile(&self, module: &Path, object: &Path) -> Result<(), ToolError> {
        self.run(Command::new(&self.path).args(OPTIONS).arg("-c").arg(module).arg("-o").arg(object))
    }

    /// Links objects and libraries, and any modules once it has compiled them.
    pub fn link(&self, inputs: &[PathBuf], executable: &Path) -> Result<(), ToolError> {
        let mut command = Command::new(&self.path);
        command.args(OPTIONS).args(inputs).args(["-pie", "-Wl,--gc-sections,--as-needed", "-lm", "-s"]);
        self.run(command.args(self.has_lld().then_some("-fuse-ld=lld")).arg("-o").arg(executable))
    }

    fn run(&self, command: &mut Command) -> Result<(), ToolError> {
        let output = command.stdin(Stdio::null()).output();
        let output = output.map_err(|error| ToolError::CannotRun { clang: self.path.clone(), error })?;
        if output.status.success() { Ok(()) } else { Err(self.explain(&String::from_utf8_lossy(&output.stderr))) }
    }

    /// Whether LLVM's own linker, the fastest, was installed with this clang.
    fn has_lld(&self) -> bool {
        self.path.canonicalize().is_ok_and(|clang| clang.with_file_name("ld.lld").is_file())
    }

    fn explain(&self, report: &str) -> ToolError {
        let mentions = |signs: &[&str]| signs.iter().any(|sign| report.contains(sign));
        if mentions(&["Executable \"ld\" doesn't exist", "posix_spawn failed"]) {
            ToolError::NoLinker
        } else if mentions(&["cannot find Scrt1.o", "cannot open Scrt1.o", "cannot find -lc", "find library -lc"]) {
            ToolError::NoCLibrary
        } else {
            ToolError::Failed { clang: self.path.clone(), report: report.trim_end().into() }
        }
    }
}

/// The major version, or zero if its name does not say, if `path` is a clang. A plain `clang` is usually a link to a numbered one.
fn version(path: &Path) -> Option<u32> {
    let numbered = |path: &Path| path.file_name()?.to_str()?.strip_prefix("clang-")?.parse().ok();
    if path.file_name()? == "clang" {
        Some(numbered(&path.canonicalize().ok()?).unwrap_or(0))
    } else {
        numbered(path).filter(|_| path.is_file())
    }
}
