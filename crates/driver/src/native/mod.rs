//! Makes an executable or a library: closes the program, writes it as LLVM IR, and has clang compile and link it.
//!
//! Invariant: the output appears whole or not at all, so a failed build leaves an earlier one as it was.

mod archives;
mod cache;
mod clang;
mod doctor;
mod error;
mod link;
mod progress;
mod scratch;
mod target;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

use rayon::prelude::*;
pub use whet_abi::Platform;
use whet_archives::Archive;
use whet_base::Diagnostic;
use whet_ir::{Linkage, Program};
pub use whet_llvm::Cpu;
use whet_llvm::Modules;

pub use self::archives::prebuild;
pub use self::cache::{Cache, Key};
use self::clang::{Clang, UNOPTIMISED};
pub use self::doctor::doctor;
pub use self::error::{BuildError, ToolError};
use self::link::Link;
use self::progress::Progress;
use self::scratch::Scratch;
pub use self::target::{Product, Target};
use crate::{outputs, timings};

/// The instructions in one module of a large program: a few seconds of clang's time.
const UNIT_SIZE: usize = 20_000;

/// Builds `program` into the file `output`.
pub fn build(program: &dyn Program, target: Target, output: &Path) -> Result<(), BuildError> {
    let clang = Clang::find(target)?;
    fs::create_dir_all(output.parent().unwrap_or(output)).map_err(ToolError::writing(output))?;
    let scratch = Cache::open().and_then(|cache| cache.scratch()).or_else(|_| Scratch::temporary());
    let scratch = scratch.map_err(ToolError::NoCache)?;
    let write = |name: &str, contents: &[u8]| {
        let path = scratch.path().join(name);
        fs::write(&path, contents).map(|()| path).map_err(ToolError::NoCache)
    };

    let mut image = timings::phase("instantiate and optimise", || {
        let progress = Progress::new();
        whet_reach::close_with(program, &|count| progress.show(format_args!("optimised {count} functions")))
    })?;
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

    let modules =
        timings::phase("divide into modules", || Modules::new(program, &mut image, target.machine, unit_size()));
    // A library records its own name, so it is made under that, in a folder where nothing else can have it.
    let product = scratch.path().join("product").join(output.file_name().unwrap_or("program".as_ref()));
    fs::create_dir(scratch.path().join("product")).map_err(ToolError::NoCache)?;
    let companions = timings::phase("clang", || {
        let progress = Progress::new();
        let objects = match modules.costliest_first()[..] {
            [whole] => vec![write("program.ll", modules.text(whole).as_bytes())?],
            _ => compile_apart(&clang, &modules, &progress, write)?,
        };
        progress.show(format_args!("linking"));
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
        outputs::copy(&companion, &place).map_err(ToolError::writing(&place))?;
    }
    Ok(outputs::copy(&product, output).map_err(ToolError::writing(output))?)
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
    modules: &Modules,
    progress: &Progress,
    write: impl Fn(&str, &[u8]) -> Result<PathBuf, ToolError> + Sync,
) -> Result<Vec<PathBuf>, ToolError> {
    let cache = Cache::open().ok().and_then(|cache| Some((cache.scratch().ok()?, clang.key().ok()?, cache)));
    let (order, done) = (modules.costliest_first(), AtomicUsize::new(0));
    let report = |done| progress.show(format_args!("compiled {done} of {} modules", order.len()));
    let compile = |&index: &usize| {
        let (module, options) = (modules.text(index), if modules.is_cold(index) { UNOPTIMISED } else { &[] });
        let compile_to = |object: &Path| {
            let source = write(&format!("{index}.ll"), module.as_bytes())?;
            // A large program's text would fill a small disk.
            clang.compile(&source, options, object).inspect(|()| drop(fs::remove_file(&source)))
        };
        let name = format!("{index}.o");
        let object = match &cache {
            Some((scratch, key, cache)) => {
                let (key, object) = (key.clone().with_value(&options).with(&module), scratch.path().join(name));
                let make =
                    || compile_to(&object).and_then(|()| cache.insert(&key, &object).map_err(ToolError::NoCache));
                cache.find(&key).map_or_else(make, Ok)?
            }
            None => write(&name, &[]).and_then(|object| compile_to(&object).map(|()| object))?,
        };
        report(done.fetch_add(1, Ordering::Relaxed) + 1);
        Ok((index, object))
    };
    cache.iter().for_each(|(.., cache)| cache.trim());
    report(0);
    let objects: BTreeMap<usize, PathBuf> = order.iter().par_bridge().map(compile).collect::<Result<_, _>>()?;
    Ok(objects.into_values().collect())
}

/// `WHET_UNIT_SIZE` lets tests divide a small program.
fn unit_size() -> usize {
    env::var("WHET_UNIT_SIZE").ok().and_then(|size| size.parse().ok()).filter(|&size| size > 0).unwrap_or(UNIT_SIZE)
}

/// The whole program as one module of LLVM IR.
pub fn llvm_text(program: &dyn Program) -> Result<String, Diagnostic> {
    Ok(whet_llvm::emit_whole(program, whet_reach::close(program)?, Target::host().machine))
}

/// An environment variable that is set, and not empty.
fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}
