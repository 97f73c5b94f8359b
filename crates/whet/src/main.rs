//! The command line of whet. Each command has a module, with its arguments.

mod build;
mod check;
mod command_line;
mod completions;
mod doctor;
mod explore;
mod grammar;
mod help;
mod input;
mod lsp;
mod new;
mod prebuild;
mod run;
mod show;
mod test;

use clap::{Parser, Subcommand};
use whet_driver::Failure;

use crate::help::{Example, examples};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &[Example] = &[
    ("whet app.cs one two", "runs a script, with arguments"),
    ("whet new console Game", "starts a project"),
    ("whet build app.cs", "makes an executable"),
    ("whet help build", "tells more of one command"),
];

/// A compiler from C# to native code.
#[derive(Parser)]
#[command(version, after_help = examples(EXAMPLES))]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Compile a program as it runs
    Run(run::Arguments),
    /// Build a native executable, or a C library
    Build(build::Arguments),
    /// Report errors and warnings, without building
    Check(check::Arguments),
    /// Run xUnit tests
    Test(test::Arguments),
    /// Start a script or a project
    New(new::Arguments),
    /// Print a stage of compilation
    Show(show::Arguments),
    /// Write a web page that shows the source beside every stage
    Explore(explore::Arguments),
    /// Analyse a grammar, or generate a parser from it
    Grammar(grammar::Arguments),
    /// Serve an editor over the Language Server Protocol
    Lsp(lsp::Arguments),
    /// Say which clang, linker and targets were found, and how to get what is missing
    Doctor(doctor::Arguments),
    /// Compile the runtime for another target now, so that later builds need no Rust
    Prebuild(prebuild::Arguments),
    /// Print the script that completes whet's commands in a shell
    Completions(completions::Arguments),
}

fn main() {
    let command = Cli::parse_from(command_line::words()).command;
    std::process::exit(whet_driver::execute(|| command.perform()));
}

impl Command {
    fn perform(self) -> Result<i32, Failure> {
        match self {
            Command::Run(arguments) => arguments.perform(),
            Command::Build(arguments) => arguments.perform(),
            Command::Check(arguments) => arguments.perform(),
            Command::Test(arguments) => arguments.perform(),
            Command::New(arguments) => arguments.perform(),
            Command::Show(arguments) => arguments.perform(),
            Command::Explore(arguments) => arguments.perform(),
            Command::Grammar(arguments) => arguments.perform(),
            Command::Lsp(arguments) => Ok(arguments.perform()),
            Command::Doctor(arguments) => arguments.perform(),
            Command::Prebuild(arguments) => arguments.perform(),
            Command::Completions(arguments) => arguments.perform(),
        }
    }
}
