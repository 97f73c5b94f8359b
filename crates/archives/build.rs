//! Builds the static libraries for the system that whet will run on, and embeds a workspace of their sources.
//!
//! Invariant: a published crate reads only the folders that cargo names to it, and writes only in the target folder.

#[path = "src/recipe.rs"]
mod recipe;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use recipe::Archive;

/// The files of a workspace, by their paths within it.
type Sources = Vec<(String, Vec<u8>)>;

/// The manifest of a published runtime names the registry's `whet-abi`, which is not there until the upload.
const PUBLISHED_WORKSPACE: &str = r#"
[workspace]
members = ["crates/*"]
resolver = "3"

[patch.crates-io]
whet-abi = { path = "crates/abi" }
"#;

fn main() -> io::Result<()> {
    let (out, own) = (PathBuf::from(variable("OUT_DIR")), PathBuf::from(variable("CARGO_MANIFEST_DIR")));
    println!("cargo::rustc-env=WHET_HOST={}", variable("TARGET"));
    // Packaging gives each crate a lock file of its own, and takes the workspace from around it.
    let checkout = (!own.join("Cargo.lock").exists()).then(|| own.join("../.."));
    let sources = sources(checkout.as_deref(), &own)?;
    let copy = out.join("workspace");
    if copy.exists() {
        fs::remove_dir_all(&copy)?;
    }
    recipe::unpack(&sources, &copy)?;
    // In a checkout, errors then name the real files, and an edit rebuilds only what it must.
    for archive in Archive::ALL {
        build(archive, checkout.as_ref().unwrap_or(&copy), checkout.is_some(), &out)?;
    }
    let items = sources.iter().map(|(name, _)| format!("({name:?}, include_bytes!({:?})),\n", copy.join(name)));
    fs::write(out.join("sources.rs"), format!("&[{}]", items.collect::<String>()))
}

fn build(archive: Archive, workspace: &Path, is_locked: bool, out: &Path) -> io::Result<()> {
    let (triple, copy) = (variable("TARGET"), out.join(archive.name()).with_extension("a"));
    // On any other system, every target is a foreign one.
    if !triple.ends_with("-unknown-linux-gnu") {
        return fs::write(copy, []);
    }
    // `OUT_DIR` is `PROFILE/build/whet-archives-HASH/out`. A folder beside it serves check, clippy, build and test
    // alike.
    let folder = out.ancestors().nth(2).unwrap_or(out).join("whet-runtime-standalone");
    let mut cargo = Command::new(variable("CARGO"));
    let library = archive.prepare(&mut cargo, &workspace.join("crates").join(archive.name()), &triple, &folder);
    // Link-time optimisation takes long after every edit. The tests run optimised, so they see what is released.
    if archive == Archive::Runtime && variable("OPT_LEVEL") == "0" {
        cargo.env("CARGO_PROFILE_RELEASE_LTO", "false").env("CARGO_PROFILE_RELEASE_INCREMENTAL", "true");
    }
    cargo.args(is_locked.then_some("--locked"));
    assert!(cargo.status()?.success(), "whet-{} did not build as a static library", archive.name());
    fs::copy(library, copy).map(drop)
}

fn sources(checkout: Option<&Path>, own: &Path) -> io::Result<Sources> {
    let manifest = match checkout {
        Some(root) => {
            println!("cargo::rerun-if-changed={}", root.join("Cargo.toml").display());
            let whole = fs::read_to_string(root.join("Cargo.toml"))?;
            whole.split_inclusive('\n').filter(|line| !line.starts_with("default-members")).collect()
        }
        None => PUBLISHED_WORKSPACE.to_owned(),
    };
    let mut sources = vec![("Cargo.toml".to_owned(), manifest.into_bytes())];
    add(&checkout.unwrap_or(own).join("Cargo.lock"), "Cargo.lock", &mut sources)?;
    for name in ["abi"].into_iter().chain(Archive::ALL.map(Archive::name)) {
        let folder = PathBuf::from(variable(&format!("DEP_WHET_{}_FOLDER", name.to_uppercase())));
        for part in ["Cargo.toml", "build.rs", "src"] {
            add(&folder.join(part), &format!("crates/{name}/{part}"), &mut sources)?;
        }
    }
    sources.sort();
    Ok(sources)
}

/// Adds a file, or all that are under a folder.
fn add(path: &Path, name: &str, sources: &mut Sources) -> io::Result<()> {
    println!("cargo::rerun-if-changed={}", path.display());
    if path.is_file() {
        sources.push((name.to_owned(), fs::read(path)?));
        return Ok(());
    }
    path.read_dir()?.try_for_each(|entry| {
        let entry = entry?;
        add(&entry.path(), &format!("{name}/{}", entry.file_name().display()), sources)
    })
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"))
}
