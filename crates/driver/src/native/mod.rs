//! Makes an executable: closes the program, writes it as LLVM IR, and has clang compile and link it.
//!
//! Invariant: the output appears whole or not at all, so a failed build leaves an earlier one as it was.

mod cache;
mod clang;
mod error;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

use rayon::prelude::*;
pub use whet_abi::Platform;
use whet_base::Diagnostic;
use whet_ir::{Linkage, Program};
pub use whet_llvm::{Cpu, Machine};

pub use self::cache::{Cache, Key};
use self::clang::Clang;
pub use self::error::{BuildError, ToolError};
use crate::timings;

/// The instructions in one module of a large program: a few seconds of clang's time.
const UNIT_SIZE: usize = 20_000;

/// What an executable is built for, and with.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub cpu: Cpu,
    /// The runtime, as a static library.
    pub runtime: &'a [u8],
    /// The static library for programs that reach TLS.
    pub tls: &'a [u8],
}

/// Builds `program` into the executable `output`.
pub fn build(program: &dyn Program, target: Target, output: &Path) -> Result<(), BuildError> {
    let clang = Clang::find()?;
    // A rename is atomic only within one file system, so the work is done beside the output.
    let folder = output.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let scratch =
        fs::create_dir_all(folder).and_then(|()| tempfile::Builder::new().prefix(".whet-").tempdir_in(folder));
    let scratch = scratch.map_err(ToolError::writing(output))?;
    let write = |name: &str, contents: &[u8]| {
        let path = scratch.path().join(name);
        fs::write(&path, contents).map(|()| path).map_err(ToolError::writing(output))
    };

    let image = timings::phase("instantiate and optimise", || whet_reach::close(program))?;
    let reaches_tls = image.imports.iter().any(|&import| match program.declaration(import).linkage {
        Linkage::Import(name) => name.as_str().starts_with(whet_tls::PREFIX),
        Linkage::Managed | Linkage::Callback => false,
    });
    let modules = timings::phase("write LLVM IR", || {
        whet_llvm::emit(program, image, Machine { platform: Platform::HOST, cpu: target.cpu }, unit_size())
    });
    let executable = scratch.path().join("program");
    timings::phase("clang", || {
        let mut inputs = match modules.as_slice() {
            [whole] => vec![write("program.ll", whole.as_bytes())?],
            _ => compile_apart(&clang, &modules, write)?,
        };
        inputs.push(write("runtime.a", target.runtime)?);
        if reaches_tls {
            // Each of the two libraries has Rust's routine for unwinding, which neither calls.
            inputs.extend([write("tls.a", target.tls)?, "-Wl,--allow-multiple-definition".into()]);
        }
        clang.link(&inputs, &executable)
    })?;
    Ok(fs::rename(&executable, output).map_err(ToolError::writing(output))?)
}

/// Builds `program` into the cache, under `key`.
pub fn build_cached(program: &dyn Program, target: Target, cache: &Cache, key: &Key) -> Result<PathBuf, BuildError> {
    let scratch = cache.scratch().map_err(ToolError::NoCache)?;
    let executable = scratch.path().join("program");
    build(program, target, &executable)?;
    cache.trim();
    Ok(cache.insert(key, &executable).map_err(ToolError::NoCache)?)
}

/// Compiles modules in parallel, except those whose objects are cached. Without a cache, it compiles them all.
fn compile_apart(
    clang: &Clang,
    modules: &[String],
    write: impl Fn(&str, &[u8]) -> Result<PathBuf, ToolError> + Sync,
) -> Result<Vec<PathBuf>, ToolError> {
    let cache = Cache::open().ok().and_then(|cache| Some((cache.scratch().ok()?, clang.key().ok()?, cache)));
    let done = AtomicUsize::new(0);
    let compile = |(index, module): (usize, &String)| {
        let compile_to = |object: &Path| clang.compile(&write(&format!("{index}.ll"), module.as_bytes())?, object);
        let name = format!("{index}.o");
        let object = match &cache {
            Some((scratch, key, cache)) => {
                let (key, object) = (key.clone().with(module), scratch.path().join(name));
                let make =
                    || compile_to(&object).and_then(|()| cache.insert(&key, &object).map_err(ToolError::NoCache));
                cache.find(&key).map_or_else(make, Ok)?
            }
            None => write(&name, &[]).and_then(|object| compile_to(&object).map(|()| object))?,
        };
        show_progress(&format!("compiled {} of {} modules", done.fetch_add(1, Ordering::Relaxed) + 1, modules.len()));
        Ok(object)
    };
    cache.iter().for_each(|(.., cache)| cache.trim());
    let objects = modules.par_iter().with_max_len(1).enumerate().map(compile).collect();
    show_progress("");
    objects
}

/// Replaces the last line of a terminal.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        // If the terminal has gone, nobody is waiting for this.
        let _ = write!(io::stderr(), "\r\x1b[K{text}");
    }
}

/// `WHET_UNIT_SIZE` lets tests divide a small program.
fn unit_size() -> usize {
    env::var("WHET_UNIT_SIZE").ok().and_then(|size| size.parse().ok()).filter(|&size| size > 0).unwrap_or(UNIT_SIZE)
}

/// The whole program as one module of LLVM IR.
pub fn llvm_text(program: &dyn Program) -> Result<String, Diagnostic> {
    Ok(whet_llvm::emit(
        program,
        whet_reach::close(program)?,
        Machine { platform: Platform::HOST, cpu: default_cpu() },
        usize::MAX,
    )
    .concat())
}

/// x86-64-v3, unless the program could then not run on the machine that built it.
pub fn default_cpu() -> Cpu {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("fma") {
        return Cpu::X86_64(3);
    }
    Cpu::Baseline
}
