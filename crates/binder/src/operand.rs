//! What an expression is before its context gives it a type (§12.2).
//!
//! Invariant: an operand reaches the bound tree only through a conversion, so the tree has no typeless nodes.

use std::rc::Rc;

use whet_base::Span;
use whet_bound::{Expr, LocalId};
use whet_symbols::{EventRef, Member, MethodRef, NamespaceId, RefKind, TypeId, TypeList};
use whet_syntax::ast::Ident;

use crate::collections::UnconvertedCollection;
use crate::conditional::UnconvertedConditional;
use crate::creation::{UnconvertedNew, UnconvertedStackAlloc};
use crate::interpolation::UnconvertedInterpolation;
use crate::lambdas::UnboundLambda;
use crate::patterns::UnconvertedSwitch;
use crate::tuples::UnconvertedTuple;

#[derive(Clone)]
pub(crate) enum Operand {
    /// Has a type of its own. After a mistake, that is the error type.
    Value(Expr),
    Null(Span),
    Default(Span),
    /// An `ExprKind::Throw`, which takes any type.
    Throw(Expr),
    /// `out var x`, whose local takes the parameter's type; or, with no local, `out _` and `out var _`.
    OutVariable(Option<LocalId>, Span),
    MethodGroup(Box<MethodGroup>),
    /// `&Method`
    AddressOfMethod(Box<MethodGroup>),
    Lambda(Rc<UnboundLambda>),
    New(Box<UnconvertedNew>),
    Collection(Box<UnconvertedCollection>),
    Conditional(Box<UnconvertedConditional>),
    Switch(Box<UnconvertedSwitch>),
    Tuple(Box<UnconvertedTuple>),
    Interpolation(Box<UnconvertedInterpolation>),
    StackAlloc(Box<UnconvertedStackAlloc>),
}

impl Operand {
    /// The type that the expression has without a target. That of a lambda or method group does not count.
    pub fn ty(&self) -> Option<TypeId> {
        match self {
            Operand::Value(value) => Some(value.ty),
            Operand::Switch(it) => it.ty,
            Operand::Tuple(it) => it.ty,
            Operand::StackAlloc(it) => Some(it.ty),
            Operand::Interpolation(_) => Some(TypeId::STRING),
            Operand::Null(_)
            | Operand::Default(_)
            | Operand::Throw(_)
            | Operand::OutVariable(..)
            | Operand::MethodGroup(_)
            | Operand::AddressOfMethod(_)
            | Operand::Lambda(_)
            | Operand::New(_)
            | Operand::Conditional(_)
            | Operand::Collection(_) => None,
        }
    }

    pub fn span(&self) -> Span {
        match self {
            Operand::Value(value) | Operand::Throw(value) => value.span,
            Operand::Null(span) | Operand::Default(span) | Operand::OutVariable(_, span) => *span,
            Operand::MethodGroup(it) | Operand::AddressOfMethod(it) => it.span,
            Operand::Lambda(it) => it.span,
            Operand::New(it) => it.span,
            Operand::Collection(it) => it.span,
            Operand::Conditional(it) => it.span,
            Operand::Switch(it) => it.span,
            Operand::Tuple(it) => it.span,
            Operand::Interpolation(it) => it.span,
            Operand::StackAlloc(it) => it.span,
        }
    }

    pub fn is_error(&self) -> bool {
        self.ty() == Some(TypeId::ERROR)
    }
}

impl From<Expr> for Operand {
    fn from(value: Expr) -> Operand {
        Operand::Value(value)
    }
}

/// What a name or a member access means, which may be less than a value.
pub(crate) enum Term {
    Operand(Operand),
    Type(TypeId, Span),
    Namespace(NamespaceId, Span),
    Event(Qualifier, EventRef, Span),
}

impl From<Expr> for Term {
    fn from(value: Expr) -> Term {
        Term::Operand(Operand::Value(value))
    }
}

/// What stands before the dot of a member access.
#[derive(Clone)]
pub(crate) enum Qualifier {
    /// Nothing. An instance member gets `this`, if it belongs to the innermost type.
    Implicit,
    Type(TypeId),
    Value(Expr),
    /// `base`, as `this` with the type of the base class.
    Base(Expr),
    /// A name that means both a value and that value's type, as in `Color Color` (§12.8.7.2).
    TypeOrValue(Expr),
}

impl Qualifier {
    pub fn into_value(self) -> Option<Expr> {
        match self {
            Qualifier::Implicit | Qualifier::Type(_) => None,
            Qualifier::Value(value) | Qualifier::Base(value) | Qualifier::TypeOrValue(value) => Some(value),
        }
    }
}

#[derive(Clone)]
pub(crate) struct MethodGroup {
    pub qualifier: Qualifier,
    pub name: Ident,
    pub type_arguments: TypeList,
    /// The accessible methods that are not overrides, those of derived types first, each over its own type
    /// parameters. It may be empty where the qualifier allows extension methods, which are not yet looked up.
    pub methods: Vec<MethodRef>,
    /// The member to complain of if there are no methods and no extension applies: see `Binder::missing_member`.
    pub rejected: Option<Member>,
    pub span: Span,
}

/// An argument before overload resolution.
#[derive(Clone)]
pub(crate) struct CallArgument {
    pub name: Option<Ident>,
    pub ref_kind: RefKind,
    pub operand: Operand,
    pub span: Span,
}

impl CallArgument {
    /// Positional, and by value.
    pub fn new(operand: impl Into<Operand>) -> CallArgument {
        let operand = operand.into();
        CallArgument { name: None, ref_kind: RefKind::None, span: operand.span(), operand }
    }
}
