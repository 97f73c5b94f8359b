//! Statements (§13).

use whet_base::Span;

use super::{ExprId, FunctionId, Ident, PatternId, RefKind, StmtId, TypeSyntaxId};

#[derive(Debug)]
pub struct Stmt {
    pub span: Span,
    pub kind: StmtKind,
}

#[derive(Debug)]
pub enum StmtKind {
    Empty,
    Block(Vec<StmtId>),
    /// Any expression, a missing one included; the binder reports those that cannot be statements.
    Expr(ExprId),
    Local(LocalDecl),
    LocalFunction(FunctionId),
    Labeled {
        label: Ident,
        body: StmtId,
    },
    If {
        condition: ExprId,
        then: StmtId,
        otherwise: Option<StmtId>,
    },
    Switch {
        value: ExprId,
        sections: Vec<SwitchSection>,
    },
    While {
        condition: ExprId,
        body: StmtId,
    },
    Do {
        body: StmtId,
        condition: ExprId,
    },
    /// The initialisers are one [`StmtKind::Local`], or any number of [`StmtKind::Expr`], as the iterators are.
    For {
        initializers: Box<[StmtId]>,
        condition: Option<ExprId>,
        iterators: Box<[StmtId]>,
        body: StmtId,
    },
    Foreach {
        is_await: bool,
        variable: ForeachVariable,
        collection: ExprId,
        body: StmtId,
    },
    Break,
    Continue,
    Goto(Ident),
    GotoCase(ExprId),
    GotoDefault,
    /// `return ref x;` holds an [`ExprKind::Ref`](super::ExprKind::Ref).
    Return(Option<ExprId>),
    Throw(Option<ExprId>),
    YieldReturn(ExprId),
    YieldBreak,
    Try {
        body: StmtId,
        catches: Vec<CatchClause>,
        finally: Option<StmtId>,
    },
    Checked {
        is_checked: bool,
        body: StmtId,
    },
    Unsafe(StmtId),
    Lock {
        value: ExprId,
        body: StmtId,
    },
    Using {
        is_await: bool,
        resource: UsingResource,
        body: StmtId,
    },
    Fixed {
        declaration: LocalDecl,
        body: StmtId,
    },
}

/// `scoped ref readonly T a = x, b = y`
#[derive(Debug)]
pub struct LocalDecl {
    pub kind: LocalDeclKind,
    pub is_scoped: bool,
    pub ref_kind: RefKind,
    pub ty: TypeSyntaxId,
    pub declarators: Vec<Declarator>,
}

/// What precedes a declaration statement. The declarations inside `using (…)` and `fixed (…)` are `Plain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalDeclKind {
    Plain,
    Const,
    Using,
    AwaitUsing,
}

/// `name = initializer`, of a local, field or event.
#[derive(Debug)]
pub struct Declarator {
    pub span: Span,
    pub name: Ident,
    /// The length of a `fixed` buffer.
    pub buffer_size: Option<ExprId>,
    /// May be an [`ExprKind::ArrayInitializer`](super::ExprKind::ArrayInitializer) or an
    /// [`ExprKind::Ref`](super::ExprKind::Ref).
    pub initializer: Option<ExprId>,
}

#[derive(Debug)]
pub enum ForeachVariable {
    Single {
        is_scoped: bool,
        ref_kind: RefKind,
        ty: TypeSyntaxId,
        name: Ident,
    },
    /// `var (a, b)` or `(int a, var b)`, as on the left of a deconstructing assignment.
    Deconstruction(ExprId),
}

#[derive(Debug)]
pub enum UsingResource {
    Declaration(LocalDecl),
    Expr(ExprId),
}

#[derive(Debug)]
pub struct SwitchSection {
    pub span: Span,
    pub labels: Vec<SwitchLabel>,
    pub statements: Vec<StmtId>,
}

/// `case pattern when guard:` or `default:`
#[derive(Debug)]
pub struct SwitchLabel {
    pub span: Span,
    /// Nothing for `default`.
    pub pattern: Option<PatternId>,
    pub guard: Option<ExprId>,
}

/// `catch (T name) when (filter) { … }`
#[derive(Debug)]
pub struct CatchClause {
    pub span: Span,
    pub ty: Option<TypeSyntaxId>,
    pub name: Option<Ident>,
    pub filter: Option<ExprId>,
    pub body: StmtId,
}
