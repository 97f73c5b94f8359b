//! The arguments of `whet lsp`.

use std::env;
use std::process::Command;

use clap::Args;
use whet_driver::native::Cache;

use crate::help::{Example, examples};

const EXAMPLES: &[Example] = &[("whet lsp", "the command to give to an editor")];

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Arguments {
    /// Use standard input and output, as the server always does
    #[arg(long)]
    stdio: bool,
    /// Be the process that analyses for a server
    #[arg(long, hide = true)]
    analyse: bool,
}

impl Arguments {
    pub fn perform(self) -> i32 {
        if self.analyse {
            let folder = Cache::root().ok().map(|root| root.join("library").join(env!("CARGO_PKG_VERSION")));
            return whet_lsp::analyse(folder);
        }
        // This is asked once: the answer changes if whet is installed again while the server runs.
        let whet = env::current_exe().unwrap_or_else(|_| "whet".into());
        // Huge pages suit a short run. Here they would add a fifth to the memory that stays in use.
        whet_lsp::serve(Command::new(whet).args(["lsp", "--analyse"]).env("MIMALLOC_ALLOW_THP", "0"))
    }
}
