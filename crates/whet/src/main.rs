//! The command line of whet.

mod grammar;
mod show;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use whet_driver::native::{Cpu, Target};
use whet_driver::{self as driver, Failure, Options};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The static library that executables are linked with.
const RUNTIME: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libwhet_runtime.a"));

/// A compiler from C# to native code.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Compile a program as it runs
    Run {
        #[command(flatten)]
        input: Input,
        /// Interpret bytecode, in place of compiling to machine code
        #[arg(long)]
        vm: bool,
        /// Build with full optimisation first, or reuse an earlier build; needs clang
        #[arg(short = 'O', conflicts_with = "vm")]
        optimise: bool,
        /// Print each instruction, and each frame pushed and popped, to standard error
        #[arg(long, requires = "vm")]
        trace: bool,
        /// Arguments for the program
        #[arg(last = true)]
        args: Vec<OsString>,
    },
    /// Build a native executable
    Build {
        #[command(flatten)]
        input: Input,
        /// Where to write it [default: the file's name without `.cs`, or FOLDER/bin/FOLDER]
        #[arg(short, long)]
        output: Option<PathBuf>,
        /// The oldest processor that it must run on [default: x86-64-v3, unless this one is older]
        #[arg(long, value_name = "NAME")]
        cpu: Option<CpuName>,
    },
    /// Report errors and warnings, without building
    Check {
        #[command(flatten)]
        input: Input,
        /// Check a copy of whet's class library, in place of a program
        #[arg(long, value_name = "DIR", conflicts_with = "path")]
        core_library: Option<PathBuf>,
    },
    /// Print a stage of compilation
    Show(show::Arguments),
    /// Write a web page that shows the source beside every stage
    Explore {
        #[command(flatten)]
        input: Input,
        /// Where to write it
        #[arg(short, long, value_name = "PAGE.html")]
        output: PathBuf,
    },
    /// Analyse a grammar, or generate a parser from it
    Grammar(grammar::Arguments),
}

#[derive(Args)]
struct Input {
    /// A `.cs` file, or a folder of them
    #[arg(default_value = ".")]
    path: PathBuf,
    /// Debug defines DEBUG, so assertions are live [default: Release for `build`, else Debug]
    #[arg(short, long, ignore_case = true)]
    configuration: Option<Configuration>,
    /// How to print diagnostics
    #[arg(long, default_value = "human")]
    format: Format,
    /// Print the time that each phase takes
    #[arg(long)]
    timings: bool,
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "PascalCase")]
enum Configuration {
    Debug,
    Release,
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

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Human,
    Msbuild,
    Json,
}

fn main() {
    let command = Cli::parse().command;
    std::process::exit(driver::execute(|| command.perform()));
}

impl Command {
    fn perform(self) -> Result<i32, Failure> {
        match self {
            Command::Run { input, optimise: true, args, .. } => {
                driver::run_built(&input.options(Configuration::Debug), target(None), &args)
            }
            Command::Run { input, vm, trace, args, .. } => {
                let engine = if vm { driver::Engine::Vm { trace } } else { driver::Engine::Jit };
                driver::run(&input.options(Configuration::Debug), engine, &args)
            }
            Command::Build { input, output, cpu } => {
                driver::build(&input.options(Configuration::Release), target(cpu), output.as_deref())
            }
            Command::Check { input, core_library } => match (input.options(Configuration::Debug), core_library) {
                (options, Some(folder)) => driver::check_library(&folder, options.format),
                (options, None) => driver::check(&options),
            },
            Command::Grammar(arguments) => arguments.perform(),
            Command::Show(arguments) => arguments.perform(),
            Command::Explore { input, output } => driver::show::explore(&input.options(Configuration::Debug), &output),
        }
    }
}

fn target(cpu: Option<CpuName>) -> Target<'static> {
    let cpu = match cpu {
        None => driver::native::default_cpu(),
        Some(CpuName::Baseline) => Cpu::Baseline,
        Some(CpuName::V2) => Cpu::X86_64(2),
        Some(CpuName::V3) => Cpu::X86_64(3),
        Some(CpuName::V4) => Cpu::X86_64(4),
    };
    Target { cpu, runtime: RUNTIME }
}

impl Input {
    fn options(self, default: Configuration) -> Options {
        if self.timings {
            driver::print_timings();
        }
        let configuration = match self.configuration.unwrap_or(default) {
            Configuration::Debug => driver::Configuration::Debug,
            Configuration::Release => driver::Configuration::Release,
        };
        Options { path: self.path, configuration, format: self.format.into() }
    }
}

impl From<Format> for driver::Format {
    fn from(format: Format) -> driver::Format {
        match format {
            Format::Human => driver::Format::Human,
            Format::Msbuild => driver::Format::MsBuild,
            Format::Json => driver::Format::Json,
        }
    }
}
