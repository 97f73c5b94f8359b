//! The command line of whet.

mod grammar;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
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
    Show {
        stage: Stage,
        #[command(flatten)]
        input: Input,
        /// Print only the methods whose names contain this
        #[arg(long, value_name = "Type.Method")]
        only: Option<String>,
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
enum Format {
    Human,
    Msbuild,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
enum Stage {
    /// C# reduced to calls, jumps and `try`
    Lowered,
    /// The IR, as it is generated
    Ir,
    /// The IR, after optimisation
    Opt,
    /// The LLVM IR of the whole program
    Llvm,
}

fn main() {
    let command = Cli::parse().command;
    std::process::exit(driver::execute(|| command.perform()));
}

impl Command {
    fn perform(self) -> Result<i32, Failure> {
        match self {
            Command::Run { input, args } => driver::run(&input.options(Configuration::Debug), &args),
            Command::Build { input, output } => {
                driver::build(&input.options(Configuration::Release), RUNTIME, output.as_deref())
            }
            Command::Check { input, core_library } => match (input.options(Configuration::Debug), core_library) {
                (options, Some(folder)) => driver::check_library(&folder, options.format),
                (options, None) => driver::check(&options),
            },
            Command::Grammar(arguments) => arguments.perform(),
            Command::Show { stage, input, only } => {
                let stage = match stage {
                    Stage::Lowered => driver::Stage::Lowered,
                    Stage::Ir => driver::Stage::Ir,
                    Stage::Opt => driver::Stage::Optimized,
                    Stage::Llvm => driver::Stage::Llvm,
                };
                driver::show(&input.options(Configuration::Debug), stage, only.as_deref())
            }
        }
    }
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
