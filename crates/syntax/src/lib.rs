//! The C# lexer, preprocessor and parser of whet.
//!
//! Invariant: a file's tree depends on its text and its [`ParseOptions`] alone, so files parse in any order.

pub mod ast;
pub mod deferral;
mod lexer;
pub mod names;
pub mod outline;
mod parser;
#[cfg(test)]
mod tests;
mod token;

pub use ast::SyntaxTree;
pub use lexer::{Lexed, lex};
pub use parser::{parse, parse_lazily};
pub use token::{Token, TokenKind, Word};
use whet_base::Name;

#[derive(Clone, Debug, Default)]
pub struct ParseOptions {
    /// The preprocessor symbols that are defined at the start of the file.
    pub defines: Vec<Name>,
}
