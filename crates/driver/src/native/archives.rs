//! Gets the runtime's static libraries. Those of a foreign target, unless they were installed with whet, are built on
//! first use and kept in the cache.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use whet_abi::Platform;
use whet_archives::{Archive, SOURCES};

use super::clang::Clang;
use super::target::{is_native, rust_triple};
use super::{Cache, Key, ToolError, path_variable};
use crate::outputs;

/// Where a release has them, from the folder above that of whet's executable.
const INSTALLED: &str = "lib/whet";

pub fn get(archive: Archive, clang: &Clang) -> Result<Cow<'static, [u8]>, ToolError> {
    if let Some(bytes) = supplied(archive, clang.platform) {
        return Ok(bytes);
    }
    let (key, triple) = (key(archive, clang.platform), rust_triple(clang.platform));
    let cache = Cache::open().map_err(ToolError::NoCache)?;
    // Builds that start together wait for one of them to make it.
    let _turn = cache.lock(triple);
    if let Some(bytes) = cache.read(&key) {
        return Ok(bytes.into());
    }
    let scratch = cache.scratch().map_err(ToolError::NoCache)?;
    let bytes = build(archive, clang, scratch.path())?;
    cache.write(&key, &bytes).map_err(ToolError::NoCache)?;
    Ok(bytes.into())
}

/// Whether [`get`] would have to compile it, as an error if it could not.
pub fn needs_building(archive: Archive, platform: Platform) -> Result<bool, ToolError> {
    if supplied(archive, platform).is_some() {
        return Ok(false);
    }
    let cache = Cache::open().map_err(ToolError::NoCache)?;
    if cache.find(&key(archive, platform)).is_some() {
        return Ok(false);
    }
    standard_library_sources(platform, cache.scratch().map_err(ToolError::NoCache)?.path()).map(|_| true)
}

/// Puts those of a platform in the cache, and also in `folder` under the names by which an installed whet finds them.
pub fn prebuild(platform: Platform, folder: Option<&Path>) -> Result<(), ToolError> {
    for archive in Archive::ALL.into_iter().filter(|&archive| embedded(archive, platform).is_none()) {
        let bytes = get(archive, &Clang::for_executables(platform)?)?;
        if let Some(folder) = folder {
            let path = folder.join(file_name(archive, platform));
            fs::create_dir_all(folder)
                .and_then(|()| outputs::replace(&path, &bytes))
                .map_err(ToolError::writing(&path))?;
        }
    }
    Ok(())
}

/// What came with whet: inside it, or installed beside it.
fn supplied(archive: Archive, platform: Platform) -> Option<Cow<'static, [u8]>> {
    let installed = || {
        let folder = env::current_exe().ok()?.ancestors().nth(2)?.join(INSTALLED);
        fs::read(folder.join(file_name(archive, platform))).ok()
    };
    embedded(archive, platform).map(Cow::from).or_else(|| installed().map(Cow::from))
}

fn embedded(archive: Archive, platform: Platform) -> Option<&'static [u8]> {
    archive.prebuilt(rust_triple(platform)).filter(|_| is_native(platform))
}

/// It holds a hash of the sources, so that what another version of whet left behind is never linked.
fn file_name(archive: Archive, platform: Platform) -> String {
    format!("{}-{}-{}.a", platform.name(), archive.name(), &key(archive, platform).name()[..16])
}

fn key(archive: Archive, platform: Platform) -> Key {
    let key = Key::default().with(archive.name()).with(rust_triple(platform)).with(env!("CARGO_PKG_VERSION"));
    SOURCES.iter().fold(key, |key, (path, contents)| key.with(path).with(contents))
}

fn build(archive: Archive, clang: &Clang, folder: &Path) -> Result<Vec<u8>, ToolError> {
    let (platform, triple) = (clang.platform, rust_triple(clang.platform));
    clang.check_linking()?;
    whet_archives::unpack(SOURCES, folder).map_err(ToolError::NoCache)?;
    let mut cargo = Command::new("cargo");
    let artefacts = path_variable("CARGO_TARGET_DIR").and_then(|path| std::path::absolute(path).ok());
    let artefacts = artefacts.unwrap_or(folder.join("target"));
    let library = archive.prepare(&mut cargo, &folder.join("crates").join(archive.name()), triple, &artefacts);
    cargo.current_dir(folder).env(format!("CC_{triple}"), &clang.path).stdin(Stdio::null());
    cargo.env(format!("CFLAGS_{triple}"), clang.machine_options().join(" ".as_ref()));
    if let Some(sources) = standard_library_sources(platform, folder)? {
        let crates = if archive == Archive::Tls { "std,panic_abort" } else { "core,alloc" };
        cargo
            .arg(format!("-Zbuild-std={crates}"))
            .env("RUSTC_BOOTSTRAP", "1")
            .env("__CARGO_TESTS_ONLY_SRC_ROOT", sources);
    }
    // If standard error is closed, nobody is wondering about the wait.
    let _ = writeln!(io::stderr(), "Building whet-{} for {}, which is done once", archive.name(), platform.name());
    let output = cargo.output().map_err(|_| ToolError::NoRust(platform))?;
    if !output.status.success() {
        return Err(ToolError::NoRuntime {
            platform,
            report: String::from_utf8_lossy(&output.stderr).trim_end().into(),
        });
    }
    fs::read(library).map_err(ToolError::NoCache)
}

/// Where to build Rust's own library from, unless it is installed for the platform.
fn standard_library_sources(platform: Platform, folder: &Path) -> Result<Option<PathBuf>, ToolError> {
    let output = Command::new("rustc").current_dir(folder).args(["--print", "sysroot"]).output();
    let output = output.ok().filter(|output| output.status.success()).ok_or(ToolError::NoRust(platform))?;
    let components = Path::new(String::from_utf8_lossy(&output.stdout).trim_end()).join("lib/rustlib");
    if components.join(rust_triple(platform)).join("lib").is_dir() {
        return Ok(None);
    }
    let sources = path_variable("WHET_RUST_SRC").unwrap_or(components.join("src/rust/library"));
    let sources = std::path::absolute(sources).ok().filter(|sources| sources.join("core").is_dir());
    sources.map(Some).ok_or(ToolError::NoRustTarget(platform))
}
