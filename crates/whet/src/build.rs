//! The arguments of `whet build`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use whet_driver::native::{Cpu, Platform, Product, Target};
use whet_driver::{self as driver, Destination, Failure};

use crate::help::{Example, examples};
use crate::input::{Configuration, Input, platform_parser};

const EXAMPLES: &[Example] = &[
    ("whet build app.cs", "writes ./app"),
    ("whet build Shop -o shop", "the project in a folder"),
    ("whet build app.cs -c Debug", "for gdb"),
    ("whet build app.cs --target win-x64", "writes app.exe"),
    ("whet build --lib sums.cs -o libsums.so", "and libsums.h"),
];

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Where to write it [default: the file's name without `.cs`, or in `bin` of the project or folder]
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// Also write a Make rule that lists the inputs
    #[arg(long, value_name = "FILE")]
    dep_file: Option<PathBuf>,
    /// The system and processor that it is to run on [default: this one]
    #[arg(long, value_name = "RID", value_parser = platform_parser())]
    target: Option<Platform>,
    /// Put the C library in the executable, so that it runs in an empty container
    #[arg(long = "static")]
    is_static: bool,
    /// Build a C library of the `[UnmanagedCallersOnly]` methods, and its header; a static one if it ends in `.a`
    #[arg(long)]
    lib: bool,
    /// Keep the names of methods, for profilers. A Debug build has them, and debug information too
    #[arg(long)]
    symbols: bool,
    /// The oldest processor that it must run on [default: x86-64-v3, unless this one is older]
    #[arg(long, value_name = "NAME")]
    cpu: Option<CpuName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum CpuName {
    /// Any 64-bit x86
    #[value(name = "x86-64")]
    Baseline,
    /// SSE4.2, from 2009
    #[value(name = "x86-64-v2")]
    V2,
    /// AVX2, from 2013
    #[value(name = "x86-64-v3")]
    V3,
    /// AVX-512
    #[value(name = "x86-64-v4")]
    V4,
}

impl Arguments {
    pub fn perform(self) -> Result<i32, Failure> {
        let has_extension = |wanted| {
            self.output.as_ref().and_then(|path| path.extension()).is_some_and(|it| it.eq_ignore_ascii_case(wanted))
        };
        let product = match (self.lib, self.is_static) {
            (true, _) if self.is_static || has_extension("a") => Product::StaticLibrary,
            (true, _) => Product::SharedLibrary,
            (false, true) => Product::StaticExecutable,
            (false, false) => Product::Executable,
        };
        let implied = if self.lib && has_extension("dll") { Platform::WindowsX64 } else { Platform::HOST };
        let target = Target::new(self.target.unwrap_or(implied), self.cpu.map(Cpu::from), product)?;
        let target = Target { has_symbols: self.symbols, ..target };
        let destination = Destination { output: self.output.as_deref(), dep_file: self.dep_file.as_deref() };
        driver::build(&self.input.options(Configuration::Release), target, destination)
    }
}

impl From<CpuName> for Cpu {
    fn from(name: CpuName) -> Cpu {
        match name {
            CpuName::Baseline => Cpu::Baseline,
            CpuName::V2 => Cpu::X86_64(2),
            CpuName::V3 => Cpu::X86_64(3),
            CpuName::V4 => Cpu::X86_64(4),
        }
    }
}
