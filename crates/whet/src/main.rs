//! The command line of whet.

mod grammar;
mod show;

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
        /// Interpret bytecode, in place of compiling to machine code
        #[arg(long)]
        vm: bool,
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
            Command::Run { input, vm, trace, args } => {
                let engine = if vm { driver::Engine::Vm { trace } } else { driver::Engine::Jit };
                driver::run(&input.options(Configuration::Debug), engine, &args)
            }
            Command::Build { input, output } => {
                driver::build(&input.options(Configuration::Release), RUNTIME, output.as_deref())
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
