//! The arguments of `whet run`.

use std::ffi::OsString;

use clap::Args;
use whet_driver::watch::{Goal, watch};
use whet_driver::{self as driver, Engine, Failure};

use crate::command_line;
use crate::help::{Example, examples};
use crate::input::{Configuration, Input};

const EXAMPLES: &[Example] = &[
    ("whet run app.cs -- one two", "a file, with arguments"),
    ("whet run Shop -c Release", "the project in a folder, without assertions"),
    ("whet run -O app.cs", "at full speed, for a program that runs long"),
    ("whet run --watch app.cs", "again after each edit"),
];

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Arguments {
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
    /// Run again whenever an input changes
    #[arg(long)]
    watch: bool,
    /// Arguments for the program
    #[arg(last = true)]
    args: Vec<OsString>,
}

impl Arguments {
    pub fn perform(self) -> Result<i32, Failure> {
        let options = self.input.options(Configuration::Debug);
        if self.watch {
            return watch(&options, Goal::Run, &command_line::without_watch());
        }
        if self.optimise {
            return driver::run_built(&options, driver::native::Target::host(), &self.args);
        }
        driver::run(&options, if self.vm { Engine::Vm { trace: self.trace } } else { Engine::Jit }, &self.args)
    }
}
