//! The C# lexer, preprocessor and parser of whet.
//!
//! Invariant: a file's tree depends on its text and its [`ParseOptions`] alone, so files parse in any order.
//!
//! - `lexer` makes each `token`, and `parser` makes the tree of `ast` from them.
//! - `outline` and `deferral` let a file of the class library be known before it is parsed, and be parsed in parts.
//! - `names` spells the members that have no identifier.

pub mod ast;
pub mod deferral;
mod lexer;
pub mod names;
pub mod outline;
mod parser;
#[cfg(test)]
mod tests;
mod token;

use std::hash::{Hash, Hasher};

pub use ast::SyntaxTree;
pub use lexer::{Lexed, lex};
pub use parser::{parse, parse_lazily};
pub use token::{Token, TokenKind, Word};
use whet_base::Name;

#[derive(Clone, Debug, Default)]
pub struct ParseOptions {
    /// The preprocessor symbols that are defined at the start of the file.
    pub defines: Vec<Name>,
    /// What holds where no `#nullable` directive says otherwise.
    pub nullable: ast::NullableContext,
    /// Before C# 14, `field` in a property is not a keyword.
    pub field_is_a_name: bool,
}

/// Names are hashed as text, so that the hash means the same in another process.
impl Hash for ParseOptions {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let ParseOptions { defines, nullable, field_is_a_name } = self;
        (defines.iter().map(|name| name.as_str()).collect::<Vec<_>>(), nullable, field_is_a_name).hash(state);
    }
}
