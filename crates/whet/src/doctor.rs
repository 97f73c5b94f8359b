//! The arguments of `whet doctor`.

use clap::Args;
use whet_driver::{Failure, native};

use crate::help::{Example, examples};

const EXAMPLES: &[Example] = &[("whet doctor", "fails unless `whet build` has what it needs for this system")];

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Arguments {}

impl Arguments {
    pub fn perform(self) -> Result<i32, Failure> {
        native::doctor()
    }
}
