//! Shows each stage of compilation.
//!
//! A stage becomes a [`View`]: listings, tables, trees and flow graphs whose parts carry source spans. A renderer then
//! writes any view as text, JSON, Graphviz or part of a web page.
//!
//! Invariant: a view is made from the data that the compiler itself works on. Nothing here does I/O.
//!
//! `subject` chooses the code, `stages` makes a `model` of it, and `render` or `page` writes that down.

mod model;
mod page;
mod render;
mod stages;
mod subject;

pub use model::View;
pub use page::page;
pub use render::{dot, json, text};
pub use stages::{syntax_trees, tokens};
pub use subject::Subject;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Tokens,
    Ast,
    Symbols,
    Typed,
    Lowered,
    Ir,
    Opt,
    Frames,
    Bytecode,
    Llvm,
    Asm,
}

impl Stage {
    pub const ALL: [Stage; 11] = [
        Stage::Tokens,
        Stage::Ast,
        Stage::Symbols,
        Stage::Typed,
        Stage::Lowered,
        Stage::Ir,
        Stage::Opt,
        Stage::Frames,
        Stage::Bytecode,
        Stage::Llvm,
        Stage::Asm,
    ];

    pub fn name(self) -> &'static str {
        self.words().0
    }

    pub fn summary(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Stage::Tokens => ("tokens", "The words, literals and punctuation that the lexer finds"),
            Stage::Ast => ("ast", "The syntax tree, whose shape shows precedence"),
            Stage::Symbols => ("symbols", "Each name, with its kind, type, scope and storage"),
            Stage::Typed => ("typed", "The tree with every type, conversion and overload decided"),
            Stage::Lowered => ("lowered", "C# reduced to fields, calls, jumps and `try`"),
            Stage::Ir => ("ir", "Three-address code, as it is generated"),
            Stage::Opt => ("opt", "Three-address code, after the optimiser"),
            Stage::Frames => ("frames", "The layout of stack frames, objects and arrays"),
            Stage::Bytecode => ("bytecode", "The instructions that `whet run --vm` interprets"),
            Stage::Llvm => ("llvm", "The LLVM IR that `whet build` gives to clang"),
            Stage::Asm => ("asm", "The machine code that `whet run` makes for a hot method"),
        }
    }
}

/// How the stages `ir` and `opt` are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Listing,
    /// Operator, operand, operand, result.
    Quads,
    /// What each pass of the optimiser changed.
    Passes,
}
