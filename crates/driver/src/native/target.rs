//! What a build makes, and for which machine.

use std::path::{Path, PathBuf};

use whet_abi::Platform;
use whet_llvm::{Cpu, Machine};

use crate::Failure;

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub machine: Machine,
    pub product: Product,
    /// Whether the names of functions, and any debug information, stay in it.
    pub has_symbols: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    Executable,
    /// It holds the C library too, so it needs nothing but the kernel.
    StaticExecutable,
    SharedLibrary,
    StaticLibrary,
}

impl Product {
    pub fn is_library(self) -> bool {
        matches!(self, Self::SharedLibrary | Self::StaticLibrary)
    }
}

impl Target {
    /// An executable that runs on this machine.
    pub fn host() -> Target {
        Target {
            machine: Machine { platform: Platform::HOST, cpu: default_cpu(Platform::HOST) },
            product: Product::Executable,
            has_symbols: false,
        }
    }

    /// Refuses what the platform does not have.
    pub fn new(platform: Platform, cpu: Option<Cpu>, product: Product) -> Result<Target, Failure> {
        let refuse = |what: &str, help| Err(Failure::usage(format!("`{}` has no {what}", platform.name()), help));
        match product {
            _ if platform.is_arm64() && cpu.is_some() => refuse("choice of processor", "leave out `--cpu`"),
            Product::StaticExecutable if platform.is_windows() => {
                refuse("static executables", "leave out `--static`; the program will need only what Windows comes with")
            }
            Product::StaticLibrary if platform.is_windows() => refuse("static libraries", "build a `.dll`"),
            _ => Ok(Target {
                machine: Machine { platform, cpu: cpu.unwrap_or(default_cpu(platform)) },
                product,
                has_symbols: false,
            }),
        }
    }

    /// The usual name of the product, given that of a Unix executable.
    pub fn file_name(self, executable: &Path) -> PathBuf {
        let (prefix, suffix) = match (self.product, self.machine.platform.is_windows()) {
            (Product::Executable | Product::StaticExecutable, is_windows) => ("", if is_windows { ".exe" } else { "" }),
            (Product::SharedLibrary, true) => ("", ".dll"),
            (Product::SharedLibrary, false) => ("lib", ".so"),
            (Product::StaticLibrary, _) => ("lib", ".a"),
        };
        let mut name = std::ffi::OsString::from(prefix);
        name.extend([executable.file_name().unwrap_or_default(), suffix.as_ref()]);
        executable.with_file_name(name)
    }
}

/// Whether the system's own C toolchain builds for the platform.
pub fn is_native(platform: Platform) -> bool {
    cfg!(all(target_os = "linux", target_env = "gnu")) && platform == Platform::HOST
}

pub fn clang_triple(platform: Platform) -> &'static str {
    match platform {
        Platform::LinuxX64 => "x86_64-linux-gnu",
        Platform::LinuxArm64 => "aarch64-linux-gnu",
        Platform::WindowsX64 => "x86_64-w64-mingw32",
    }
}

pub fn rust_triple(platform: Platform) -> &'static str {
    match platform {
        Platform::LinuxX64 => "x86_64-unknown-linux-gnu",
        Platform::LinuxArm64 => "aarch64-unknown-linux-gnu",
        // Unlike the `gnu` target, it gives each function a section, so that the linker can leave it out.
        Platform::WindowsX64 => "x86_64-pc-windows-gnullvm",
    }
}

/// x86-64-v3, unless the program could then not run on the machine that built it.
fn default_cpu(platform: Platform) -> Cpu {
    let is_older = cfg_select! {
        target_arch = "x86_64" => {
            !(is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("fma"))
        }
        _ => false,
    };
    if is_older || platform.is_arm64() { Cpu::Baseline } else { Cpu::X86_64(3) }
}
