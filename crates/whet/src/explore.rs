//! The arguments of `whet explore`.

use std::path::PathBuf;

use clap::Args;
use whet_driver::{Failure, show};

use crate::input::{Configuration, Input};

#[derive(Args)]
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
