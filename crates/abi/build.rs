//! Tells dependent build scripts where this crate's sources are, so that they can build the runtime with them.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::metadata=folder={}", env!("CARGO_MANIFEST_DIR"));
}
