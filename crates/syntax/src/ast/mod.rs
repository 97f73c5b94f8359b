//! The syntax tree of one file.
//!
//! Invariant: a tree is complete even when its source is not. What the parser could not read is a `Missing` node or a
//! missing [`Ident`], and an error has been reported for it. The tree holds whatever it can, such as a misplaced
//! modifier, and leaves the explanation to later phases.

mod arenas;
mod declarations;
mod directives;
mod expressions;
mod literals;
mod modifiers;
mod patterns;
mod statements;
mod types;

pub(crate) use arenas::{Late, Nodes};
pub use declarations::*;
pub use directives::*;
pub use expressions::*;
pub use literals::*;
pub use modifiers::*;
pub use patterns::*;
pub use statements::*;
pub use types::*;

use whet_base::{FileId, Name, Span, index_type};

index_type! {
    pub struct ExprId;
    pub struct StmtId;
    pub struct PatternId;
    pub struct TypeSyntaxId;
    pub struct NamespaceDeclId;
    pub struct TypeDeclId;
    pub struct MemberId;
    pub struct FunctionId;
}

/// One parsed file. Index it with any of the ids above.
#[derive(Debug)]
pub struct SyntaxTree {
    pub file: FileId,
    /// The aliases, `using` directives, namespaces and types outside any namespace.
    pub root: NamespaceBody,
    /// Attributes whose target is `assembly` or `module`.
    pub attributes: Vec<Attribute>,
    /// The top-level statements, as a function of the kind [`FunctionKind::TopLevel`] whose body is a block.
    pub top_level: Option<FunctionId>,
    pub directives: Directives,
    pub(crate) nodes: Nodes,
    pub(crate) late: Late,
}

impl SyntaxTree {
    /// The expression inside any parentheses.
    pub fn unparenthesized(&self, mut expr: ExprId) -> ExprId {
        while let ExprKind::Parenthesized(inner) = self[expr].kind {
            expr = inner;
        }
        expr
    }

    /// Whether the type is the word `var`, which is a keyword unless a type of that name is in scope.
    pub fn is_var(&self, ty: TypeSyntaxId) -> bool {
        matches!(&self[ty].kind, TypeSyntaxKind::Name(name) if name.is_keyword("var"))
    }
}

/// An identifier, without its `@` and with its escapes decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ident {
    pub name: Name,
    pub span: Span,
}

impl Ident {
    /// Whether the parser found no identifier here. The name is then empty.
    pub fn is_missing(self) -> bool {
        self.name.as_str().is_empty()
    }

    /// Whether this is the contextual keyword, spelt with no `@` and no escapes.
    pub fn is_keyword(self, keyword: &str) -> bool {
        self.span.range().len() == keyword.len() && self.name.as_str() == keyword
    }
}

/// `Name` or `Name<A, B>`
#[derive(Clone, Debug)]
pub struct SimpleName {
    pub ident: Ident,
    pub type_arguments: Box<[TypeSyntaxId]>,
}

impl SimpleName {
    pub fn is_keyword(&self, keyword: &str) -> bool {
        self.type_arguments.is_empty() && self.ident.is_keyword(keyword)
    }
}
