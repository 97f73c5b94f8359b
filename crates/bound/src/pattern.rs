//! Patterns, as formulas of simple tests.
//!
//! With `s` for the subject, `Point { X: > 0 } p` is
//! `All[IsType(s, Point, n), Evaluate(x = n.X), Compare(x > 0), Assign(p, n)]`.

use whet_base::{Span, index_type};
use whet_symbols::{Constant, TypeId};

use crate::{BinaryOp, Expr, LocalId, PlaceholderId, Step};

index_type! {
    /// An index into [`Match::evaluations`].
    pub struct EvaluationId;
}

/// The value that an `is` or a `switch` examines.
#[derive(Clone, Debug)]
pub struct Match {
    pub value: Expr,
    /// Holds a copy of `value`.
    pub subject: PlaceholderId,
    /// The reads of properties, elements and `Deconstruct` results. All cases share them: each runs at most once in
    /// a match, when a pattern first reaches it.
    pub evaluations: Vec<Vec<Step>>,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub pattern: Pattern,
    pub guard: Option<Expr>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Pattern {
    /// Tests from left to right until one fails. With no parts, it matches everything.
    All(Vec<Pattern>),
    /// Tests from left to right until one matches.
    Any(Vec<Pattern>),
    Not(Box<Pattern>),
    /// The subject is a reference, a nullable value, a pointer or of a type parameter.
    IsNull(PlaceholderId),
    /// Matches if the subject is not null and is a `ty`, and then leaves it in `narrowed` as that type. Several tests
    /// may share one `narrowed`.
    IsType {
        subject: PlaceholderId,
        ty: TypeId,
        narrowed: PlaceholderId,
    },
    /// `subject op value`, where the constant has the subject's type. `test` is present where that is not just a
    /// predefined operator (for `string`, `decimal`, spans of `char` and NaN), and computes the answer.
    Compare {
        subject: PlaceholderId,
        op: BinaryOp,
        value: Constant,
        test: Option<Box<Expr>>,
    },
    /// Always matches.
    Evaluate(EvaluationId),
    /// Always matches, and copies the placeholder to the local.
    Assign(LocalId, PlaceholderId),
}

impl Pattern {
    pub const ANYTHING: Pattern = Pattern::All(Vec::new());

    /// Whether it matches without testing anything.
    pub fn is_irrefutable(&self) -> bool {
        match self {
            Pattern::All(parts) => parts.iter().all(Pattern::is_irrefutable),
            Pattern::Any(parts) => parts.iter().any(Pattern::is_irrefutable),
            Pattern::Evaluate(_) | Pattern::Assign(..) => true,
            Pattern::Not(_) | Pattern::IsNull(_) | Pattern::IsType { .. } | Pattern::Compare { .. } => false,
        }
    }
}
