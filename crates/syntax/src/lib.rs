//! The C# lexer, preprocessor and parser of whet.
#![allow(dead_code)]

pub mod ast;

pub use ast::SyntaxTree;
use whet_base::{Diagnostic, FileId, Name};

#[derive(Clone, Debug, Default)]
pub struct ParseOptions {
    /// The preprocessor symbols that are defined at the start of the file.
    pub defines: Vec<Name>,
}

pub fn parse(file: FileId, _text: &str, _options: &ParseOptions) -> (SyntaxTree, Vec<Diagnostic>) {
    let (root, attributes, directives, nodes) = Default::default();
    (
        SyntaxTree { file, root, attributes, top_level: None, directives, nodes },
        vec![Diagnostic::unsupported(whet_base::Span::NONE, "parsing")],
    )
}
