//! Statements.

use whet_base::Span;
use whet_symbols::TypeId;

use crate::{Case, Expr, FunctionId, LabelId, LocalId, Match, PlaceholderId, ScopeId};

#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

impl Stmt {
    pub fn new(kind: StmtKind, span: Span) -> Stmt {
        Stmt { kind, span }
    }

    pub fn expr(expr: Expr) -> Stmt {
        Stmt { span: expr.span, kind: StmtKind::Expr(Box::new(expr)) }
    }

    /// Statements in sequence, with no scope of their own.
    pub fn list(statements: Vec<Stmt>, span: Span) -> Stmt {
        Stmt::new(StmtKind::Block(Block { scope: None, statements }), span)
    }
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    Empty,
    Block(Block),
    Expr(Box<Expr>),
    /// The initialiser of a `ref` local is the variable to refer to. Parameters and the variables of patterns, `out`
    /// arguments and deconstructions have no such statement.
    Declare(LocalId, Option<Box<Expr>>),
    /// Marks where a local function is written, and does nothing.
    LocalFunction(FunctionId),
    If {
        condition: Box<Expr>,
        then: Box<Stmt>,
        otherwise: Option<Box<Stmt>>,
    },
    Loop(Box<Loop>),
    ForEach(Box<ForEach>),
    Switch(Box<Switch>),
    Label(LabelId),
    /// Also `break`, `continue`, `goto case` and `goto default`. It may leave `try` and `using` statements.
    Goto(LabelId),
    /// In a function that returns by reference, the operand is the variable. In an iterator, `yield break`.
    Return(Option<Box<Expr>>),
    YieldReturn(Box<Expr>),
    /// Without an operand, rethrows the exception of the nearest `catch`.
    Throw(Option<Box<Expr>>),
    Try(Box<Try>),
    /// Also `lock`. The body of a `using` declaration is the rest of its block.
    Using(Box<Using>),
    /// The body begins by declaring the pointers. What they point into stays alive until it ends.
    Fixed {
        pointers: Vec<LocalId>,
        body: Box<Stmt>,
    },
}

#[derive(Clone, Debug)]
pub struct Block {
    pub scope: Option<ScopeId>,
    pub statements: Vec<Stmt>,
}

/// `while`, `do` and `for`. The initialiser of a `for` precedes it in a block.
#[derive(Clone, Debug)]
pub struct Loop {
    /// Entered anew on each iteration, around the condition, body and step.
    pub scope: ScopeId,
    /// False for `do`.
    pub tests_first: bool,
    pub condition: Option<Expr>,
    pub body: Stmt,
    /// Follows the body, and precedes the step (or the condition of a `do`).
    pub continue_label: LabelId,
    pub step: Vec<Expr>,
    pub break_label: LabelId,
}

#[derive(Clone, Debug)]
pub struct ForEach {
    pub source: Iteration,
    /// The current element: the variable itself where the source has one, and otherwise its value.
    pub element: PlaceholderId,
    /// A block that begins by declaring the iteration variables from `element`.
    pub body: Stmt,
    pub continue_label: LabelId,
    pub break_label: LabelId,
}

#[derive(Clone, Debug)]
pub enum Iteration {
    /// An array of any rank, in row-major order.
    Array(Expr),
    /// A string or a span: `collection = value; for (index = 0; index < length; index++) element = current`.
    Indexed { value: Expr, collection: PlaceholderId, index: PlaceholderId, length: Expr, current: Expr },
    /// `move_next` and `dispose` contain the `await` of an `await foreach`. `dispose` runs as in [`Using`].
    Enumerator {
        get_enumerator: Expr,
        enumerator: PlaceholderId,
        move_next: Expr,
        current: Expr,
        dispose: Option<Expr>,
    },
}

/// Its locals belong to the scope of a block around it.
#[derive(Clone, Debug)]
pub struct Switch {
    pub input: Match,
    /// In the order of testing, each with the label of its section.
    pub cases: Vec<(Case, LabelId)>,
    /// Where to go if no case matches: the `default` section, or else `break_label`.
    pub default: LabelId,
    /// The cases without guards cover every value, so `default` is never taken.
    pub is_exhaustive: bool,
    pub sections: Vec<Section>,
    pub break_label: LabelId,
}

#[derive(Clone, Debug)]
pub struct Section {
    /// Precedes the statements. Its span is that of the section's last `case` or `default`.
    pub label: LabelId,
    pub statements: Vec<Stmt>,
}

#[derive(Clone, Debug)]
pub struct Try {
    pub body: Stmt,
    pub catches: Vec<Catch>,
    pub finally: Option<Stmt>,
}

#[derive(Clone, Debug)]
pub struct Catch {
    /// `System.Exception` for a general clause.
    pub ty: TypeId,
    /// It belongs to the scope around the `try`, as do the variables of the filter.
    pub local: Option<LocalId>,
    pub filter: Option<Expr>,
    pub body: Stmt,
    pub span: Span,
}

/// `resource = value; try { body } finally { if (resource is not null) dispose; }`
#[derive(Clone, Debug)]
pub struct Using {
    /// Captured as by [`Capture::Receiver`](crate::Capture::Receiver).
    pub value: Expr,
    pub resource: PlaceholderId,
    pub body: Stmt,
    /// Contains the `await` of an `await using`.
    pub dispose: Expr,
}
