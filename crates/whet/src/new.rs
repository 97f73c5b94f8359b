//! The arguments of `whet new`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use whet_driver::{Failure, scaffold};

use crate::help::{Example, examples};

const EXAMPLES: &[Example] = &[
    ("whet new script hello", "writes hello.cs"),
    ("whet new console Game", "writes Game/Game.csproj and Game/Program.cs"),
    ("whet new xunit Game.Tests", "for `whet test Game.Tests`"),
];

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Arguments {
    template: Template,
    /// The script, or the folder that the project is named after
    #[arg(default_value = ".")]
    path: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Template {
    /// One file that runs by its own name
    Script,
    /// A project that makes an executable
    Console,
    /// A project for others to reference
    #[value(aliases = ["lib", "classlib"])]
    Library,
    /// A project of unit tests
    Xunit,
}

impl Arguments {
    pub fn perform(self) -> Result<i32, Failure> {
        let template = match self.template {
            Template::Script => scaffold::Template::Script,
            Template::Console => scaffold::Template::Console,
            Template::Library => scaffold::Template::Library,
            Template::Xunit => scaffold::Template::Xunit,
        };
        scaffold::create(template, &self.path)
    }
}
