//! Builds the static libraries for the system that whet will run on, and lists their sources.

#[path = "src/recipe.rs"]
mod recipe;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use recipe::Archive;

fn main() -> io::Result<()> {
    let out = PathBuf::from(variable("OUT_DIR"));
    println!("cargo::rustc-env=WHET_HOST={}", variable("TARGET"));
    let mut sources = Vec::new();
    for archive in [Archive::Runtime, Archive::Tls] {
        build(archive, &out)?;
        list_crate(&folder_of(archive), archive.name(), &mut sources)?;
    }

    // A published crate has no workspace around it, and its manifest names the registry's copy of `whet-abi`.
    let runtime = folder_of(Archive::Runtime);
    let (abi, root) = (runtime.with_file_name("abi"), runtime.join("../.."));
    if abi.exists() {
        list_crate(&abi, "abi", &mut sources)?;
        list(&root.join("Cargo.lock"), "Cargo.lock", &mut sources)?;
        let manifest = fs::read_to_string(root.join("Cargo.toml"))?;
        println!("cargo::rerun-if-changed={}", root.join("Cargo.toml").display());
        let lines: Vec<_> = manifest.lines().filter(|line| !line.starts_with("default-members")).collect();
        sources.push(format!("(\"Cargo.toml\", {:?}.as_bytes())", lines.join("\n")));
    }
    sources.sort();
    fs::write(out.join("sources.rs"), format!("&[{}]", sources.join(",\n")))
}

fn build(archive: Archive, out: &Path) -> io::Result<()> {
    let (triple, copy) = (variable("TARGET"), out.join(archive.name()).with_extension("a"));
    // On any other system, every target is a foreign one.
    if !triple.ends_with("-unknown-linux-gnu") {
        return fs::write(copy, []);
    }
    // `OUT_DIR` is `PROFILE/build/whet-archives-HASH/out`. A folder beside it serves check, clippy, build and test
    // alike.
    let folder = out.ancestors().nth(2).unwrap_or(out).join("whet-runtime-standalone");
    let mut cargo = Command::new(variable("CARGO"));
    let library = archive.prepare(&mut cargo, &folder_of(archive), &triple, &folder);
    // Link-time optimisation takes long after every edit. The tests run optimised, so they see what is released.
    if archive == Archive::Runtime && variable("OPT_LEVEL") == "0" {
        cargo.env("CARGO_PROFILE_RELEASE_LTO", "false").env("CARGO_PROFILE_RELEASE_INCREMENTAL", "true");
    }
    assert!(cargo.arg("--locked").status()?.success(), "whet-{} did not build as a static library", archive.name());
    fs::copy(library, copy).map(drop)
}

fn list_crate(folder: &Path, name: &str, sources: &mut Vec<String>) -> io::Result<()> {
    let parts = ["Cargo.toml", "Cargo.lock", "build.rs", "src"].into_iter().filter(|part| folder.join(part).exists());
    parts.into_iter().try_for_each(|part| list(&folder.join(part), &format!("crates/{name}/{part}"), sources))
}

/// Adds a file, or all that are under a folder, as items of `SOURCES`.
fn list(path: &Path, name: &str, sources: &mut Vec<String>) -> io::Result<()> {
    println!("cargo::rerun-if-changed={}", path.display());
    if path.is_file() {
        sources.push(format!("({name:?}, include_bytes!({path:?}))"));
        return Ok(());
    }
    path.read_dir()?.try_for_each(|entry| {
        let entry = entry?;
        list(&entry.path(), &format!("{name}/{}", entry.file_name().display()), sources)
    })
}

fn folder_of(archive: Archive) -> PathBuf {
    variable(&format!("DEP_WHET_{}_FOLDER", archive.name().to_uppercase())).into()
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"))
}
