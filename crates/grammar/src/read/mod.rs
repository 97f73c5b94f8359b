//! Reads grammar files.

mod bnf;
mod builder;
pub(crate) mod cursor;
mod yacc;

use whet_base::{Diagnostic, FileId};

use crate::Grammar;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Yacc,
    Bnf,
}

/// The grammar, and a warning for each nonterminal that is left out because no sentence can use it.
pub fn read(file: FileId, text: &str, format: Format) -> Result<(Grammar, Vec<Diagnostic>), Diagnostic> {
    let cursor = cursor::Cursor::new(file, text);
    match format {
        Format::Yacc => yacc::read(cursor),
        Format::Bnf => bnf::read(cursor),
    }?
    .finish()
}
