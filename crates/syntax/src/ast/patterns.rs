//! Patterns (§11), and the variables that they and declaration expressions introduce.

use whet_base::Span;

use super::{BinaryOp, ExprId, Ident, PatternId, TypeSyntaxId};

#[derive(Debug)]
pub struct Pattern {
    pub span: Span,
    pub kind: PatternKind,
}

#[derive(Debug)]
pub enum PatternKind {
    /// `_`. Directly after `is` or `case`, that word is a [`PatternKind::Name`].
    Discard,
    /// An expression that cannot be a type. A missing pattern is a missing expression.
    Constant(ExprId),
    /// A type that cannot be an expression: `int`, `T[]`.
    Type(TypeSyntaxId),
    /// `A.B`, which is a type or a constant: both readings are here. Directly after `is`, the type is tried first.
    Name {
        ty: TypeSyntaxId,
        expr: ExprId,
    },
    /// `T x` or `T _`
    Declaration {
        ty: TypeSyntaxId,
        designation: Designation,
    },
    /// `var x` or `var (a, _)`
    Var(Designation),
    /// `T(a, b) { P: c } x`
    Recursive(Box<RecursivePattern>),
    /// `< 5`
    Relational {
        op: BinaryOp,
        value: ExprId,
    },
    /// `[a, .., z] x`
    List {
        elements: Vec<PatternId>,
        designation: Option<Box<Designation>>,
    },
    /// `..` or `.. var rest`
    Slice(Option<PatternId>),
    Not(PatternId),
    And(PatternId, PatternId),
    Or(PatternId, PatternId),
    Parenthesized(PatternId),
}

/// At least one of `positional` and `properties` is present.
#[derive(Debug)]
pub struct RecursivePattern {
    pub ty: Option<TypeSyntaxId>,
    pub positional: Option<Vec<Subpattern>>,
    pub properties: Option<Vec<Subpattern>>,
    pub designation: Option<Designation>,
}

/// `A.B: pattern`
#[derive(Debug)]
pub struct Subpattern {
    /// Empty where no name is given.
    pub path: Vec<Ident>,
    pub pattern: PatternId,
}

#[derive(Debug)]
pub enum Designation {
    Variable(Ident),
    Discard(Span),
    /// The `(a, b)` of `var (a, b)`.
    Tuple(Span, Box<[Designation]>),
}

impl Designation {
    pub fn span(&self) -> Span {
        match *self {
            Designation::Variable(Ident { span, .. }) | Designation::Discard(span) | Designation::Tuple(span, _) => {
                span
            }
        }
    }
}
