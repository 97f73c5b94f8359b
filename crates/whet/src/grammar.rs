//! The command line of `whet grammar`.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use whet_driver::{Failure, grammar};

use crate::help::{Example, examples};
use crate::input::Format;

const CHECK: Example = ("whet grammar check calculator.y", "fails if there is a conflict");
const SHOW: Example = ("whet grammar show first read.bnf", "the FIRST set of each nonterminal");
const TRACE: Example = ("whet grammar trace read.bnf 'READ ( id )'", "the stack at each step");
const GENERATE: Example = ("whet grammar generate calculator.y calculator.l -o Parser.cs", "one class");

#[derive(Args)]
#[command(after_help = examples(&[CHECK, SHOW, TRACE, GENERATE]))]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// How to print diagnostics
    #[arg(long, default_value = "human", global = true)]
    format: Format,
}

#[derive(Subcommand)]
enum Command {
    /// Report each LR(1) conflict, with an input that meets it
    #[command(after_help = examples(&[CHECK]))]
    Check {
        /// A yacc (`.y`) or BNF (`.bnf`) file
        file: PathBuf,
    },
    /// Print an analysis of the grammar
    #[command(after_help = examples(&[SHOW]))]
    Show { view: View, file: PathBuf },
    /// Parse tokens step by step, and print their tree
    #[command(after_help = examples(&[TRACE]))]
    Trace {
        #[arg(long, default_value = "lr")]
        method: Method,
        file: PathBuf,
        /// The tokens, by name: 'READ ( id , id )'
        #[arg(allow_hyphen_values = true)]
        input: String,
    },
    /// Write a lexer and an LR(1) parser in C#
    #[command(after_help = examples(&[GENERATE]))]
    Generate {
        file: PathBuf,
        /// The lexer's rules (`.l`)
        lexer: PathBuf,
        /// Where to write it [default: standard output]
        #[arg(short, long)]
        output: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum View {
    /// The tokens that can start each nonterminal
    First,
    /// The tokens that can follow each nonterminal
    Follow,
    /// The LL(1) table of the rewritten grammar
    Ll,
    /// The operator-precedence matrix
    Precedence,
    /// The LR(1) automaton
    Lr,
    /// The grammar with left recursion removed and prefixes factored
    Rewritten,
}

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    Lr,
    Ll,
    Precedence,
}

impl Arguments {
    pub fn perform(self) -> Result<i32, Failure> {
        let format = self.format.into();
        match self.command {
            Command::Check { file } => grammar::check(&file, format),
            Command::Show { view, file } => {
                let view = match view {
                    View::First => grammar::View::First,
                    View::Follow => grammar::View::Follow,
                    View::Ll => grammar::View::Ll,
                    View::Precedence => grammar::View::Precedence,
                    View::Lr => grammar::View::Lr,
                    View::Rewritten => grammar::View::Rewritten,
                };
                grammar::show(&file, format, view)
            }
            Command::Trace { method, file, input } => {
                let method = match method {
                    Method::Lr => grammar::Method::Lr,
                    Method::Ll => grammar::Method::Ll,
                    Method::Precedence => grammar::Method::Precedence,
                };
                grammar::trace(&file, format, method, &input)
            }
            Command::Generate { file, lexer, output } => grammar::generate(&file, format, &lexer, output.as_deref()),
        }
    }
}
