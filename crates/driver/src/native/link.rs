//! Links objects and archives into what a target makes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::clang::Clang;
use super::{Product, ToolError};

/// The parts of Windows that the runtime and TLS call, after the C runtime that Windows comes with.
const WINDOWS_LIBRARIES: &[&str] = &["-lucrt", "-lws2_32", "-lbcrypt", "-lcrypt32", "-lntdll", "-luserenv"];
/// As on Linux.
const WINDOWS_STACK: &str = "-Wl,--stack,8388608";
/// Exceptions do not unwind the stack, so only a debugger or a profiler has a use for the runtime's tables.
const WITHOUT_UNWIND_TABLES: &str = "SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;";

pub struct Link<'a> {
    pub clang: &'a Clang,
    pub product: Product,
    pub has_symbols: bool,
    /// Objects, archives, and modules that are yet to be compiled.
    pub inputs: Vec<PathBuf>,
    /// Whether two of the archives have Rust's routine for unwinding, which neither calls.
    pub has_duplicates: bool,
    pub exports: &'a [&'a str],
}

impl Link<'_> {
    /// Writes `output`, in a scratch folder, and gives the files beside it that belong with it.
    pub fn run(&self, output: &Path) -> Result<Vec<PathBuf>, ToolError> {
        let is_windows = self.clang.platform.is_windows();
        let mut command = self.clang.linker();
        command.args(&self.inputs).arg("-Wl,--gc-sections");
        command.args(self.has_duplicates.then_some("-Wl,--allow-multiple-definition"));
        let (mut linked, mut companions) = (output.to_owned(), Vec::new());
        if is_windows {
            // Given no extension, the linker would add one.
            linked = if output.extension().is_some() { linked } else { output.with_extension("exe") };
            command.args(WINDOWS_LIBRARIES).args(["-static-libgcc", "-Wl,--no-insert-timestamp"]);
        } else if self.product != Product::StaticLibrary {
            command.args(["-Wl,--as-needed", "-lm"]);
        }
        command.args((!self.has_symbols && self.product != Product::StaticLibrary).then_some("-s"));
        if self.product == Product::Executable && !self.has_symbols && !is_windows {
            let script = output.with_file_name("lean.ld");
            std::fs::write(&script, WITHOUT_UNWIND_TABLES).map_err(ToolError::NoCache)?;
            command.args(["-Wl,--no-eh-frame-hdr", "-T"]).arg(script);
        }
        match self.product {
            Product::Executable => command.arg(if is_windows { WINDOWS_STACK } else { "-pie" }),
            Product::StaticExecutable => command.arg("-static-pie"),
            Product::SharedLibrary if is_windows => {
                let import_library = companions.push_mut(output.with_extension("lib"));
                command.args(["-shared", "-Xlinker", "--out-implib", "-Xlinker"]).arg(import_library)
            }
            // Its threads, and the destructors of other threads, may outlive any `dlclose`.
            Product::SharedLibrary => {
                command.args(["-shared", "-Wl,--exclude-libs,ALL,-z,nodelete,-z,defs", "-Xlinker", "-soname"]);
                command.arg("-Xlinker").arg(output.file_name().unwrap_or_default())
            }
            Product::StaticLibrary => {
                linked = output.with_file_name("library.o");
                command.args(["-r", "-nostdlib"]).args(self.for_each_export("-Wl,--undefined="))
            }
        };
        command.args(self.for_each_export("-Wl,--trace-symbol=").filter(|_| !is_windows));
        let trace = self.clang.run(command.arg("-o").arg(&linked))?;
        let is_called = |name: &&&str| {
            trace.lines().any(|line| line.ends_with(&format!("): reference to {name}")) && line.contains(".a("))
        };
        if let Some(name) = self.exports.iter().find(is_called) {
            return Err(ToolError::ExportInUse((*name).into()));
        }
        if self.product == Product::StaticLibrary {
            self.archive(&linked, output)?;
        } else {
            std::fs::rename(&linked, output).map_err(ToolError::NoCache)?;
        }
        Ok(companions)
    }

    /// Hides all but the exports, so that a program can hold several such libraries, and others written in Rust.
    fn archive(&self, object: &Path, output: &Path) -> Result<(), ToolError> {
        let mut objcopy = Command::new(self.clang.tool("objcopy")?);
        objcopy.args((!self.has_symbols).then_some("--strip-unneeded"));
        objcopy.args([".llvm*", ".group"].map(|sections| format!("--remove-section={sections}")));
        self.clang.run(objcopy.args(self.for_each_export("--keep-global-symbol=")).arg(object))?;
        self.clang.run(Command::new(self.clang.tool("ar")?).arg("rcsD").args([output, object])).map(drop)
    }

    fn for_each_export(&self, option: &str) -> impl Iterator<Item = OsString> {
        self.exports.iter().map(move |name| format!("{option}{name}").into())
    }
}
