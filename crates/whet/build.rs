//! Builds the runtime as a static library, which whet embeds and links into every program that it builds.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

fn main() {
    let variable = |name: &str| env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"));
    let runtime = PathBuf::from(variable("DEP_WHET_RUNTIME_FOLDER"));
    let (target, out) = (variable("TARGET"), PathBuf::from(variable("OUT_DIR")));
    // `OUT_DIR` is `PROFILE/build/whet-HASH/out`. A folder beside it serves check, clippy, build and test alike.
    let folder = out.ancestors().nth(2).unwrap_or(&out).join("whet-runtime-standalone");
    // Link-time optimisation makes executables small, but takes long after every edit. The tests run optimised, so they
    // see the runtime that is released.
    let is_optimised = variable("OPT_LEVEL") != "0";

    let status = Command::new(variable("CARGO"))
        .args(["rustc", "--quiet", "--lib", "--release", "--locked", "--crate-type", "staticlib"])
        .args(["--features", "standalone", "--target", &target])
        .arg("--manifest-path")
        .arg(runtime.join("Cargo.toml"))
        .arg("--target-dir")
        .arg(&folder)
        .env("CARGO_PROFILE_RELEASE_PANIC", "abort")
        .env("CARGO_PROFILE_RELEASE_LTO", is_optimised.to_string())
        .env("CARGO_PROFILE_RELEASE_INCREMENTAL", (!is_optimised).to_string())
        .env("CARGO_PROFILE_RELEASE_DEBUG", "false")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()
        .expect("cargo can be run");
    assert!(status.success(), "the runtime did not build as a static library");

    let library = folder.join(target).join("release/libwhet_runtime.a");
    std::fs::copy(&library, out.join("libwhet_runtime.a")).expect("cargo wrote the library");
    watch(&runtime.join("Cargo.toml"));
    watch(&runtime.join("src"));
    watch(&runtime.with_file_name("abi").join("src"));
}

/// A published crate has no sibling folders, and never changes.
fn watch(path: &Path) {
    if path.exists() {
        println!("cargo::rerun-if-changed={}", path.display());
    }
}
