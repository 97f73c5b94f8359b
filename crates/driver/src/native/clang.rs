//! Finds and runs clang.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::ToolError;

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
        newest.map(|(_, path)| Self { path }).ok_or(ToolError::NoClang)
    }

    pub fn compile_and_link(&self, module: &Path, runtime: &Path, executable: &Path) -> Result<(), ToolError> {
        let mut command = Command::new(&self.path);
        command
            .args(["-O3", "-ffp-contract=off", "-fPIE", "-pie", "-Wno-override-module"])
            .args([module, runtime])
            .args(["-Wl,--gc-sections,--as-needed", "-lm", "-s", "-o"])
            .arg(executable);
        if self.has_lld() {
            command.arg("-fuse-ld=lld");
        }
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

/// The major version, if `path` is a clang. A plain `clang` is usually a link to a numbered one.
fn version(path: &Path) -> Option<u32> {
    let numbered = |path: &Path| path.file_name()?.to_str()?.strip_prefix("clang-")?.parse().ok();
    if path.file_name()? == "clang" {
        Some(numbered(&path.canonicalize().ok()?).unwrap_or(0))
    } else {
        numbered(path).filter(|_| path.is_file())
    }
}
