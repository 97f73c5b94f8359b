//! The arguments of `whet check`.

use std::path::PathBuf;

use clap::Args;
use whet_driver::{self as driver, Failure};

use crate::help::{Example, examples};
use crate::input::{Configuration, Input};

const EXAMPLES: &[Example] = &[
    ("whet check Shop", "the project in a folder"),
    ("whet check app.cs --format json", "for another program to read"),
    ("whet check Shop -p TreatWarningsAsErrors=true", "fails on a warning too"),
];

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Check a copy of whet's class library, in place of a program
    #[arg(long, value_name = "DIR", conflicts_with = "path")]
    core_library: Option<PathBuf>,
}

impl Arguments {
    pub fn perform(self) -> Result<i32, Failure> {
        let options = self.input.options(Configuration::Debug);
        match self.core_library {
            Some(folder) => driver::check_library(&folder, options.format),
            None => driver::check(&options),
        }
    }
}
