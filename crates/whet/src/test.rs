//! The arguments of `whet test`.

use clap::Args;
use whet_driver::watch::{Goal, watch};
use whet_driver::{self as driver, Engine, Failure};

use crate::command_line;
use crate::help::{Example, examples};
use crate::input::{Configuration, Input};

const EXAMPLES: &[Example] = &[
    ("whet test Shop.Tests", "the project in a folder"),
    ("whet test Shop.Tests --filter Adds", "the tests whose names contain this"),
    ("whet test Shop.Tests --watch", "again after each edit"),
];

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Run only the tests whose names contain this, or that match as in `Category=Fast&Name~Parse`
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Interpret bytecode, in place of compiling to machine code
    #[arg(long)]
    vm: bool,
    /// Run again whenever an input changes
    #[arg(long)]
    watch: bool,
}

impl Arguments {
    pub fn perform(self) -> Result<i32, Failure> {
        let options = self.input.options(Configuration::Debug);
        if self.watch {
            return watch(&options, Goal::Test, &command_line::without_watch());
        }
        driver::test(&options, if self.vm { Engine::Vm { trace: false } } else { Engine::Jit }, self.filter.as_deref())
    }
}
