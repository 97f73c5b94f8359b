//! The arguments of `whet build`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use whet_driver::native::{Cpu, Target};
use whet_driver::{self as driver, Destination, Failure};

use crate::input::{Configuration, Input};

/// The static library that executables are linked with.
const RUNTIME: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libwhet_runtime.a"));
/// The one that is added if they reach TLS.
const TLS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libwhet_tls.a"));

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Where to write it [default: the file's name without `.cs`, or in `bin` of the project or folder]
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// Also write a Make rule that lists the inputs
    #[arg(long, value_name = "FILE")]
    dep_file: Option<PathBuf>,
    /// The oldest processor that it must run on [default: x86-64-v3, unless this one is older]
    #[arg(long, value_name = "NAME")]
    cpu: Option<CpuName>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum CpuName {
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
        let destination = Destination { output: self.output.as_deref(), dep_file: self.dep_file.as_deref() };
        driver::build(&self.input.options(Configuration::Release), target(self.cpu), destination)
    }
}

pub fn target(cpu: Option<CpuName>) -> Target<'static> {
    let cpu = match cpu {
        None => driver::native::default_cpu(),
        Some(CpuName::Baseline) => Cpu::Baseline,
        Some(CpuName::V2) => Cpu::X86_64(2),
        Some(CpuName::V3) => Cpu::X86_64(3),
        Some(CpuName::V4) => Cpu::X86_64(4),
    };
    Target { cpu, runtime: RUNTIME, tls: TLS }
}
