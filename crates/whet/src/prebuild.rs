//! The arguments of `whet prebuild`.

use std::path::PathBuf;

use clap::Args;
use whet_driver::Failure;
use whet_driver::native::{self, Platform};

use crate::help::{Example, examples};
use crate::input::platform_parser;

const EXAMPLES: &[Example] = &[
    ("whet prebuild --target win-x64", "into the cache"),
    ("whet prebuild --target linux-arm64 -o /usr/local/lib/whet", "for /usr/local/bin/whet"),
];

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Arguments {
    /// The system and processor
    #[arg(long, value_name = "RID", value_parser = platform_parser())]
    target: Platform,
    /// Also write it in this folder; whet looks in `../lib/whet` from its own
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

impl Arguments {
    pub fn perform(self) -> Result<i32, Failure> {
        native::prebuild(self.target, self.output.as_deref()).map(|()| 0).map_err(Failure::Tool)
    }
}
