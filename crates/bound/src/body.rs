//! A method's code, and the tables that its tree refers to.

use std::ops::{Index, IndexMut};

use whet_base::{Name, Span, index_type};
use whet_symbols::{MethodId, RefKind, TypeId};

use crate::{Expr, Stmt};

index_type! {
    pub struct FunctionId;
    pub struct ScopeId;
    pub struct LocalId;
    pub struct LabelId;
    /// A nameless temporary. The construct that introduces it says what it holds, and only that construct's own
    /// children mention it, so it is never captured. It is a variable: a call on it may change a struct in place.
    pub struct PlaceholderId;
}

impl FunctionId {
    /// The method itself.
    pub const ROOT: FunctionId = FunctionId(0);
}

/// One method, with the lambdas and local functions in it.
///
/// A constructor's body begins with its field initialisers and the call to another constructor.
#[derive(Clone, Debug, Default)]
pub struct Body {
    /// A function comes after the one that encloses it.
    pub functions: Vec<Function>,
    /// A scope comes after its parent.
    pub scopes: Vec<Scope>,
    pub locals: Vec<Local>,
    pub labels: Vec<Label>,
    /// The type of each placeholder.
    pub placeholders: Vec<TypeId>,
    /// The variables and members that `nameof` mentions. They count as used, but are never evaluated.
    pub named: Vec<Expr>,
    pub delegation: Option<Delegation>,
}

/// A constructor's `: this(…)`.
#[derive(Clone, Copy, Debug)]
pub struct Delegation {
    pub from: MethodId,
    pub to: MethodId,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub kind: FunctionKind,
    /// The name, or a lambda's arrow.
    pub span: Span,
    /// Holds the parameters. Its parent is the scope in which a lambda or local function is written.
    pub scope: ScopeId,
    /// One for each parameter of the signature, in order. `this` is not among them.
    pub parameters: Vec<LocalId>,
    /// As declared: `Task<int>` for an async function whose `return` statements give `int`.
    pub return_type: TypeId,
    pub return_ref: RefKind,
    pub is_async: bool,
    /// Whether it is a lambda that stands for a clause of a query.
    pub is_query: bool,
    /// For an async function that is not an iterator, its constructed method builder type.
    pub builder: Option<TypeId>,
    /// For an iterator, the type that it yields.
    pub yields: Option<TypeId>,
    /// An expression body becomes a `return` or an expression statement.
    pub body: Stmt,
}

impl Function {
    /// Whether it can return part of the way through, and go on from there later.
    pub fn is_resumable(&self) -> bool {
        self.is_async || self.yields.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionKind {
    Method(MethodId),
    LocalFunction(MethodId),
    Lambda,
}

impl FunctionKind {
    /// What declares the function. Nothing declares a lambda.
    pub fn method(self) -> Option<MethodId> {
        match self {
            FunctionKind::Method(method) | FunctionKind::LocalFunction(method) => Some(method),
            FunctionKind::Lambda => None,
        }
    }
}

/// A lifetime: each entry makes new instances of the scope's locals (§12.19.6.3).
///
/// Exactly one [`Function`], [`Block`](crate::Block) or [`Loop`](crate::Loop) enters it.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub parent: Option<ScopeId>,
    pub function: FunctionId,
}

#[derive(Clone, Debug)]
pub struct Local {
    pub name: Name,
    pub span: Span,
    /// For a reference, the type of what it refers to.
    pub ty: TypeId,
    pub kind: LocalKind,
    pub ref_kind: RefKind,
    /// Declared `scoped`.
    pub is_scoped: bool,
    pub scope: ScopeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalKind {
    Parameter,
    Variable,
    /// Has no storage: each use carries the value.
    Constant,
    /// Declared by a pattern, an `out` argument or a deconstruction.
    Expression,
    Catch,
    ForEach,
    Using,
    Fixed,
}

/// The target of a jump. Only those that the programmer wrote have names.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub name: Option<Name>,
    pub span: Span,
}

impl Body {
    pub fn root(&self) -> &Function {
        &self[FunctionId::ROOT]
    }

    /// The function that declares a local.
    pub fn owner(&self, local: LocalId) -> FunctionId {
        self[self[local].scope].function
    }

    /// The function in which a lambda or local function is written.
    pub fn parent(&self, function: FunctionId) -> Option<FunctionId> {
        self[self[function].scope].parent.map(|scope| self[scope].function)
    }

    /// The code of `method`, if that is one of this body's local functions.
    pub fn local_function(&self, method: MethodId) -> Option<FunctionId> {
        self.functions.iter().position(|it| it.kind == FunctionKind::LocalFunction(method)).map(FunctionId::new)
    }
}

macro_rules! tables {
    ($($table:ident[$id:ty]: $entry:ty;)+) => {$(
        impl Index<$id> for Body {
            type Output = $entry;

            fn index(&self, id: $id) -> &$entry {
                &self.$table[id.index()]
            }
        }

        impl IndexMut<$id> for Body {
            fn index_mut(&mut self, id: $id) -> &mut $entry {
                &mut self.$table[id.index()]
            }
        }
    )+};
}

tables! {
    functions[FunctionId]: Function;
    scopes[ScopeId]: Scope;
    locals[LocalId]: Local;
    labels[LabelId]: Label;
    placeholders[PlaceholderId]: TypeId;
}
