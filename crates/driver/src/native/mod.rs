//! Makes an executable or a library: closes the program, writes it as LLVM IR, and has clang compile and link it.
//!
//! Invariant: the output appears whole or not at all, so a failed build leaves an earlier one as it was.

mod archives;
mod cache;
mod clang;
mod doctor;
mod error;
mod link;
mod target;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

use rayon::prelude::*;
pub use whet_abi::Platform;
use whet_archives::Archive;
use whet_base::Diagnostic;
use whet_ir::{Linkage, Program};
pub use whet_llvm::Cpu;

pub use self::archives::prebuild;
pub use self::cache::{Cache, Key};
use self::clang::Clang;
pub use self::doctor::doctor;
pub use self::error::{BuildError, ToolError};
use self::link::Link;
pub use self::target::{Product, Target};
use crate::timings;

/// The instructions in one module of a large program: a few seconds of clang's time.
const UNIT_SIZE: usize = 20_000;

/// Builds `program` into the file `output`.
pub fn build(program: &dyn Program, target: Target, output: &Path) -> Result<(), BuildError> {
    let clang = Clang::find(target)?;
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
    let import_name =
        |&func| if let Linkage::Import(name) = program.declaration(func).linkage { name.as_str() } else { "" };
    let imports: Vec<&str> = image.imports.iter().map(import_name).collect();
    let exports: Vec<&str> = program.exports().iter().map(|(name, _)| name.as_str()).collect();
    if let Some(&name) = exports.iter().find(|name| imports.contains(name)) {
        return Err(ToolError::ExportInUse(name.into()).into());
    }
    if target.product == Product::StaticExecutable && imports.contains(&whet_abi::symbol::OPEN_LIBRARY) {
        return Err(ToolError::LoadsLibraries.into());
    }
    let reaches_tls = imports.iter().any(|name| name.starts_with(whet_tls::PREFIX));
    let needed = [Archive::Runtime].into_iter().chain(reaches_tls.then_some(Archive::Tls));
    let archives = needed.map(|archive| write(&format!("{}.a", archive.name()), &archives::get(archive, &clang)?));
    let archives = archives.collect::<Result<Vec<_>, _>>()?;

    let modules = timings::phase("write LLVM IR", || whet_llvm::emit(program, image, target.machine, unit_size()));
    // A library records its own name, so it is made under that, in a folder where nothing else can have it.
    let product = scratch.path().join("product").join(output.file_name().unwrap_or("program".as_ref()));
    fs::create_dir(scratch.path().join("product")).map_err(ToolError::writing(output))?;
    let companions = timings::phase("clang", || {
        let objects = match modules.as_slice() {
            [whole] => vec![write("program.ll", whole.as_bytes())?],
            _ => compile_apart(&clang, &modules, write)?,
        };
        let inputs = [objects, archives].concat();
        Link {
            clang: &clang,
            product: target.product,
            has_symbols: target.has_symbols,
            inputs,
            has_duplicates: reaches_tls,
            exports: &exports,
        }
        .run(&product)
    })?;
    for companion in companions {
        let place = output.with_file_name(companion.file_name().unwrap_or_default());
        fs::rename(&companion, &place).map_err(ToolError::writing(&place))?;
    }
    Ok(fs::rename(&product, output).map_err(ToolError::writing(output))?)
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
    Ok(whet_llvm::emit(program, whet_reach::close(program)?, Target::host().machine, usize::MAX).concat())
}

/// An environment variable that is set, and not empty.
fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}
