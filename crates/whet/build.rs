//! Builds the runtime and TLS as static libraries, which whet embeds and links into the programs that it builds.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

fn main() {
    // Link-time optimisation makes executables small, but takes long after every edit. The tests run optimised, so they
    // see the runtime that is released.
    let is_optimised = variable("OPT_LEVEL") != "0";
    let runtime = build_library("runtime", |cargo| {
        cargo
            .args(["--features", "standalone"])
            .env("CARGO_PROFILE_RELEASE_LTO", is_optimised.to_string())
            .env("CARGO_PROFILE_RELEASE_INCREMENTAL", (!is_optimised).to_string())
    });
    watch(&runtime.with_file_name("abi").join("src"));
    // Here link-time optimisation also hides `std` from the runtime. What must be fast is assembly.
    build_library("tls", |cargo| {
        cargo.env("CARGO_PROFILE_RELEASE_LTO", "true").env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "s")
    });
}

/// Builds the crate `whet-NAME` as `libwhet_NAME.a` in `OUT_DIR`, and returns the folder of its sources.
fn build_library(name: &str, configure: impl FnOnce(&mut Command) -> &mut Command) -> PathBuf {
    let sources = PathBuf::from(variable(&format!("DEP_WHET_{}_FOLDER", name.to_uppercase())));
    let (target, out) = (variable("TARGET"), PathBuf::from(variable("OUT_DIR")));
    // `OUT_DIR` is `PROFILE/build/whet-HASH/out`. A folder beside it serves check, clippy, build and test alike.
    let folder = out.ancestors().nth(2).unwrap_or(&out).join("whet-runtime-standalone");

    let mut cargo = Command::new(variable("CARGO"));
    cargo
        .args(["rustc", "--quiet", "--lib", "--release", "--locked", "--crate-type", "staticlib", "--target", &target])
        .arg("--manifest-path")
        .arg(sources.join("Cargo.toml"))
        .arg("--target-dir")
        .arg(&folder)
        .env("CARGO_PROFILE_RELEASE_PANIC", "abort")
        .env("CARGO_PROFILE_RELEASE_DEBUG", "false")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER");
    let status = configure(&mut cargo).status().expect("cargo can be run");
    assert!(status.success(), "whet-{name} did not build as a static library");

    let file = format!("libwhet_{name}.a");
    std::fs::copy(folder.join(target).join("release").join(&file), out.join(file)).expect("cargo wrote the library");
    watch(&sources.join("Cargo.toml"));
    watch(&sources.join("src"));
    sources
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"))
}

/// A published crate has no sibling folders, and never changes.
fn watch(path: &Path) {
    if path.exists() {
        println!("cargo::rerun-if-changed={}", path.display());
    }
}
