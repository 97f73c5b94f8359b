//! The arguments of `whet explore`.

use std::path::PathBuf;

use clap::Args;
use whet_driver::{Failure, show};

use crate::help::{Example, examples};
use crate::input::{Configuration, Input};

const EXAMPLES: &[Example] = &[("whet explore app.cs -o page.html", "then open the page in a browser")];

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Where to write it
    #[arg(short, long, value_name = "PAGE.html")]
    output: PathBuf,
}

impl Arguments {
    pub fn perform(self) -> Result<i32, Failure> {
        show::explore(&self.input.options(Configuration::Debug), &self.output)
    }
}
