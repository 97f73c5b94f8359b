//! A compiler-compiler: reads yacc and BNF grammars, explains them, and writes parsers in C#.
//!
//! Invariant: nothing here does I/O or knows whet's own parser. Text comes in, and text or diagnostics go out.
//!
//! - `read` makes a `grammar`; `sets` and `rewrite` prepare it.
//! - `ll`, `lr` and `precedence` are the three ways to parse. Each gives a `trace` and a `tree`.
//! - `generate` writes the LR(1) parser and its lexer.

mod generate;
mod grammar;
mod ll;
mod lr;
mod precedence;
mod read;
mod rewrite;
mod sets;
mod text;
mod trace;
mod tree;

#[cfg(test)]
mod tests;

pub use generate::generate;
pub use grammar::Grammar;
pub use read::{Format, read};
pub use trace::Trace;

use whet_base::{Code, Diagnostic, Severity, Span};

use crate::sets::Sets;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    First,
    Follow,
    /// The LL(1) table of the rewritten grammar.
    Ll,
    Precedence,
    Lr,
    Rewritten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Lr,
    Ll,
    Precedence,
}

/// One diagnostic for each LR(1) conflict that precedence declarations leave open.
pub fn check(grammar: &Grammar) -> Vec<Diagnostic> {
    lr::explain_conflicts(&lr::Automaton::of(grammar))
}

pub fn show(grammar: &Grammar, view: View) -> Result<String, Diagnostic> {
    Ok(match view {
        View::First => Sets::of(grammar).first_text(),
        View::Follow => Sets::of(grammar).follow_text(),
        View::Ll => ll::Table::of(&rewrite::for_top_down(grammar)).to_string(),
        View::Precedence => precedence::Matrix::of(grammar)?.to_string(),
        View::Lr => lr::Automaton::of(grammar).to_string(),
        View::Rewritten => rewrite::for_top_down(grammar).to_string(),
    })
}

/// Parses a sequence of token names, step by step.
pub fn trace(grammar: &Grammar, method: Method, input: &str) -> Result<Trace, Diagnostic> {
    let tokens = match trace::tokens(grammar, input) {
        Ok(tokens) => tokens,
        Err(refusal) => return Ok(Trace { text: String::new(), refusal: Some(refusal) }),
    };
    Ok(match method {
        Method::Lr => lr::Automaton::of(grammar).trace(&tokens),
        Method::Ll => ll::Table::of(&rewrite::for_top_down(grammar)).trace(&tokens),
        Method::Precedence => precedence::Matrix::of(grammar)?.trace(&tokens),
    })
}

fn error(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Severity::Error, Code::Grammar, span, message)
}
