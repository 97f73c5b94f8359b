//! How cargo makes each static library. The build script shares this module.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Archive {
    Runtime,
    /// It needs `std` and a C compiler, so only a program that reaches it is linked with it.
    Tls,
}

impl Archive {
    pub const ALL: [Archive; 2] = [Self::Runtime, Self::Tls];

    /// Its crate is `whet-NAME`, in `crates/NAME`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Runtime => "runtime",
            Self::Tls => "tls",
        }
    }

    /// Makes `cargo` build it from the crate in `sources`, and gives the file that it will write under `folder`.
    pub fn prepare(self, cargo: &mut Command, sources: &Path, triple: &str, folder: &Path) -> PathBuf {
        cargo
            .args(["rustc", "--quiet", "--lib", "--release", "--crate-type", "staticlib", "--target", triple])
            .arg("--manifest-path")
            .arg(sources.join("Cargo.toml"))
            .arg("--target-dir")
            .arg(folder)
            .env("CARGO_PROFILE_RELEASE_PANIC", "abort")
            .env("CARGO_PROFILE_RELEASE_DEBUG", "false")
            // This makes executables small, and hides the `std` of one library from the other.
            .env("CARGO_PROFILE_RELEASE_LTO", "true")
            // Flags that are meant for the host, such as its processor's, must not reach programs.
            .env("CARGO_ENCODED_RUSTFLAGS", "")
            .env_remove("RUSTC_WORKSPACE_WRAPPER");
        match self {
            Self::Runtime => cargo.args(["--features", "standalone"]),
            // What must be fast is assembly.
            Self::Tls => cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "s"),
        };
        folder.join(triple).join(format!("release/libwhet_{}.a", self.name()))
    }
}

/// Writes the files of a workspace under `folder`.
pub fn unpack(sources: &[(impl AsRef<Path>, impl AsRef<[u8]>)], folder: &Path) -> io::Result<()> {
    sources.iter().try_for_each(|(path, contents)| {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)
    })
}
