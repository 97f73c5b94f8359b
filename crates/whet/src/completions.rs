//! The arguments of `whet completions`.

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use whet_driver::Failure;

use crate::Cli;
use crate::help::{Example, examples};

const EXAMPLES: &[Example] = &[
    ("source <(whet completions bash)", "in ~/.bashrc; zsh is alike, after `compinit`"),
    ("whet completions fish > ~/.config/fish/completions/whet.fish", "once"),
];

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Arguments {
    shell: Shell,
}

impl Arguments {
    pub fn perform(self) -> Result<i32, Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "whet", &mut script);
        whet_driver::print(&String::from_utf8_lossy(&script)).map(|()| 0)
    }
}
