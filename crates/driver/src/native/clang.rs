//! Finds and runs clang.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use whet_abi::Platform;

use super::target::{clang_triple, is_native};
use super::{Key, Target, ToolError, path_variable};

/// Earlier versions lack opaque pointers, or crash on them.
const OLDEST: u32 = 15;

const OPTIONS: &[&str] = &[
    "-O3",
    "-ffp-contract=off",
    "-ffunction-sections",
    "-w",
    // Checks make a function look larger than it runs.
    "-mllvm",
    "-inline-threshold=400",
    // A search among the states of an iterator, or the operations of an interpreter, beats an indirect jump.
    "-mllvm",
    "-min-jump-table-entries=32",
];

/// What to add for a module that goes straight to the code generator. whet's own passes have been over it.
pub const UNOPTIMISED: &[&str] = &["-O1", "-Xclang", "-disable-llvm-passes"];

/// A clang, set up for one target.
pub struct Clang {
    pub path: PathBuf,
    pub platform: Platform,
    is_for_library: bool,
}

impl Clang {
    pub fn find(target: Target) -> Result<Self, ToolError> {
        Ok(Self { is_for_library: target.product.is_library(), ..Self::for_executables(target.machine.platform)? })
    }

    pub fn for_executables(platform: Platform) -> Result<Self, ToolError> {
        let path = path_variable("WHET_CLANG").map_or_else(Self::newest, Ok)?;
        Ok(Self { path, platform, is_for_library: false })
    }

    /// The newest `clang` or `clang-N` on the `PATH`.
    fn newest() -> Result<PathBuf, ToolError> {
        let path = env::var_os("PATH").unwrap_or_default();
        let files = env::split_paths(&path).filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
        let candidates = files.map(|file| file.path()).filter_map(|path| Some((version(&path)?, path)));
        let newest = candidates.min_by_key(|&(version, _)| std::cmp::Reverse(version));
        match newest.ok_or(ToolError::NoClang)? {
            (version @ 1..OLDEST, clang) => Err(ToolError::OldClang { clang, version }),
            (_, path) => Ok(path),
        }
    }

    /// What an object depends on, apart from its module.
    pub fn key(&self) -> io::Result<Key> {
        Key::default().with(format!("{:?}", self.command())).with_tool(&self.path)
    }

    pub fn compile(&self, module: &Path, options: &[&str], object: &Path) -> Result<(), ToolError> {
        self.run(self.command().args(options).arg("-c").arg(module).arg("-o").arg(object)).map(drop)
    }

    /// A command that links, after compiling any modules. The system's own linker serves only for the system itself.
    pub fn linker(&self) -> Command {
        let mut command = self.command();
        command.args(self.uses_lld().then_some("-fuse-ld=lld"));
        command
    }

    fn uses_lld(&self) -> bool {
        self.llvm_tool("ld.lld").is_some() || !is_native(self.platform)
    }

    /// The program that [`linker`](Self::linker) runs.
    pub fn linker_path(&self) -> Result<String, ToolError> {
        self.ask(if self.uses_lld() { "-print-prog-name=ld.lld" } else { "-print-prog-name=ld" })
    }

    /// The first line of what an option such as `--version` prints.
    pub fn ask(&self, option: &str) -> Result<String, ToolError> {
        Ok(self.run(Command::new(&self.path).arg(option))?.lines().next().unwrap_or_default().into())
    }

    /// Says what is missing, before time is spent on a runtime that could not be linked.
    pub fn check_linking(&self) -> Result<(), ToolError> {
        let folder = tempfile::tempdir().map_err(ToolError::NoCache)?;
        let (source, output) = (folder.path().join("empty.ll"), folder.path().join("empty.exe"));
        std::fs::write(&source, "define i32 @main(i32, ptr) { ret i32 0 }").map_err(ToolError::NoCache)?;
        self.run(self.linker().arg(source).arg("-o").arg(output)).map(drop)
    }

    /// LLVM's version of one of the binary utilities, or else the system's.
    pub fn tool(&self, name: &'static str) -> Result<PathBuf, ToolError> {
        let systems = || is_native(self.platform).then(|| name.into());
        self.llvm_tool(&format!("llvm-{name}")).or_else(systems).ok_or(ToolError::NoUtility(name))
    }

    /// A program that was installed with this clang.
    fn llvm_tool(&self, name: &str) -> Option<PathBuf> {
        let path = self.path.canonicalize().ok()?.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX));
        path.is_file().then_some(path)
    }

    /// Where the code is to run, and where that system's libraries are.
    pub fn machine_options(&self) -> Vec<OsString> {
        if is_native(self.platform) {
            return Vec::new();
        }
        let root = path_variable("WHET_SYSROOT").into_iter().flat_map(|root| ["--sysroot".into(), root.into()]);
        root.chain([format!("--target={}", clang_triple(self.platform)).into()]).collect()
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(self.machine_options()).args(OPTIONS);
        command.args((!self.platform.is_windows()).then_some(if self.is_for_library { "-fPIC" } else { "-fPIE" }));
        command
    }

    /// Gives all that the command printed.
    pub fn run(&self, command: &mut Command) -> Result<String, ToolError> {
        let tool = PathBuf::from(command.get_program());
        // Its messages are read here, so they must not be translated.
        let output = command.stdin(Stdio::null()).env("LC_ALL", "C").output();
        let output = output.map_err(|error| ToolError::CannotRun { tool: tool.clone(), error })?;
        let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if output.status.success() { Ok(report) } else { Err(self.explain(tool, &report)) }
    }

    fn explain(&self, tool: PathBuf, report: &str) -> ToolError {
        let mentions = |signs: &[&str]| signs.iter().any(|sign| report.contains(sign));
        let undefined = report.lines().filter_map(|line| line.split_once("undefined symbol: whet_"));
        if mentions(&["doesn't exist", "posix_spawn failed", "invalid linker name"]) {
            ToolError::NoLinker
        } else if mentions(&["crt1.o: No such", "crt2.o", "crtbegin", "cannot find -l", "unable to find library -l"]) {
            ToolError::NoCLibrary(self.platform)
        } else if let Some(service) = undefined.map(|(_, name)| format!("whet_{name}")).min() {
            ToolError::Lacks { platform: self.platform, service }
        } else {
            ToolError::Failed { tool, report: report.trim_end().into() }
        }
    }
}

/// The major version, or zero if its name does not say, if `path` is a clang. A plain `clang` is usually a link
/// to a numbered one.
fn version(path: &Path) -> Option<u32> {
    let numbered = |path: &Path| path.file_name()?.to_str()?.strip_prefix("clang-")?.parse().ok();
    if path.file_name()?.to_str()?.strip_suffix(env::consts::EXE_SUFFIX)? == "clang" {
        Some(numbered(&path.canonicalize().ok()?).unwrap_or(0))
    } else {
        numbered(path).filter(|_| path.is_file())
    }
}
