//! Expressions (§12).

use whet_base::Span;

use super::{
    ArraySizes, Designation, ExprId, FunctionId, Ident, Literal, PatternId, PredefinedType, RefKind, SimpleName,
    TypeSyntaxId,
};

#[derive(Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Debug)]
pub enum ExprKind {
    Missing,
    Literal(Literal),
    Interpolated(Vec<InterpolatedPart>),
    /// `x` or `F<int>`. The words `_`, `value` and `nameof` are names too.
    Name(SimpleName),
    /// `global::name`
    AliasQualified {
        alias: Ident,
        name: Box<SimpleName>,
    },
    /// The `int` of `int.MaxValue`.
    PredefinedType(PredefinedType),
    This,
    Base,
    /// The keyword `field`, in the accessors of a property.
    Field,
    Parenthesized(ExprId),
    /// `(a, name: b)`
    Tuple(Vec<Argument>),
    /// `receiver.name`
    Member {
        receiver: ExprId,
        name: SimpleName,
    },
    /// `receiver->name`
    PointerMember {
        receiver: ExprId,
        name: SimpleName,
    },
    Call {
        callee: ExprId,
        arguments: Vec<Argument>,
    },
    Index {
        receiver: ExprId,
        arguments: Vec<Argument>,
    },
    /// `a?.b.c()` has the receiver `a` and the access `R.b.c()`, where `R` is [`ExprKind::ConditionalReceiver`].
    /// `a?.b?.c` nests in the access, and so does the assignment of `a?.b = c`.
    ConditionalAccess {
        receiver: ExprId,
        access: ExprId,
    },
    /// The value, known not to be null, of the receiver of the nearest conditional access. It has that receiver's span.
    ConditionalReceiver,
    /// `operand!`
    NullForgiving(ExprId),
    Unary {
        op: UnaryOp,
        operand: ExprId,
    },
    /// `++operand`, `operand--` and so on.
    Increment {
        is_decrement: bool,
        is_postfix: bool,
        operand: ExprId,
    },
    /// `&operand`
    AddressOf(ExprId),
    /// `*operand`
    Dereference(ExprId),
    /// `^operand`
    FromEnd(ExprId),
    /// `start..end`
    Range {
        start: Option<ExprId>,
        end: Option<ExprId>,
    },
    Await(ExprId),
    Cast {
        ty: TypeSyntaxId,
        operand: ExprId,
    },
    /// A chain such as `a + b + c` nests to the left, to any depth.
    Binary {
        op: BinaryOp,
        op_span: Span,
        left: ExprId,
        right: ExprId,
    },
    /// `left ?? right`
    Coalesce {
        left: ExprId,
        right: ExprId,
    },
    Is {
        operand: ExprId,
        pattern: PatternId,
    },
    As {
        operand: ExprId,
        ty: TypeSyntaxId,
    },
    /// `condition ? then : otherwise`, whose branches may be [`ExprKind::Ref`].
    Conditional {
        condition: ExprId,
        then: ExprId,
        otherwise: ExprId,
    },
    /// `target = value`, where the value may be an [`ExprKind::Ref`], and the target a tuple or declaration.
    Assign {
        target: ExprId,
        value: ExprId,
    },
    /// `target += value`
    CompoundAssign {
        op: BinaryOp,
        op_span: Span,
        target: ExprId,
        value: ExprId,
    },
    /// `target ??= value`
    CoalesceAssign {
        target: ExprId,
        value: ExprId,
    },
    /// `ref operand`
    Ref(ExprId),
    Throw(ExprId),
    /// `T x` after `out` or in a tuple, and `var (a, b)`.
    Declaration {
        is_scoped: bool,
        ty: TypeSyntaxId,
        designation: Designation,
    },
    /// A lambda or an anonymous method.
    Lambda(FunctionId),
    /// `new T(arguments) { initializer }`. With no type, it is `new(…)`.
    New {
        ty: Option<TypeSyntaxId>,
        arguments: Vec<Argument>,
        initializer: Option<Box<Initializer>>,
    },
    /// `new T[sizes][] { … }`, where `ty` is the whole array type. The initialiser is an array initialiser.
    NewArray {
        ty: TypeSyntaxId,
        sizes: ArraySizes,
        initializer: Option<ExprId>,
    },
    /// `new[,] { … }`
    NewImplicitArray {
        rank: u32,
        initializer: ExprId,
    },
    /// `new { A = a, b.C }`
    NewAnonymous(Vec<AnonymousMember>),
    /// `stackalloc element[size] { … }`, with each part optional.
    StackAlloc {
        element: Option<TypeSyntaxId>,
        size: Option<ExprId>,
        initializer: Option<ExprId>,
    },
    /// `{ a, { b, c } }`, in an array creation or after the `=` of a variable.
    ArrayInitializer(Vec<ExprId>),
    /// `[a, ..b]`
    Collection(Vec<CollectionElement>),
    /// `receiver with { A = a }`
    With {
        receiver: ExprId,
        initializer: Box<Initializer>,
    },
    Switch {
        value: ExprId,
        keyword: Span,
        arms: Box<[SwitchArm]>,
    },
    Query(Box<Query>),
    TypeOf(TypeSyntaxId),
    SizeOf(TypeSyntaxId),
    /// `default(T)`, or the literal `default`.
    Default(Option<TypeSyntaxId>),
    Checked {
        is_checked: bool,
        operand: ExprId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
    Plus,
    Minus,
    Not,
    Complement,
}

impl UnaryOp {
    pub fn text(self) -> &'static str {
        match self {
            UnaryOp::Plus => "+",
            UnaryOp::Minus => "-",
            UnaryOp::Not => "!",
            UnaryOp::Complement => "~",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    UnsignedShiftRight,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    LogicalAnd,
    LogicalOr,
}

impl BinaryOp {
    pub fn text(self) -> &'static str {
        match self {
            BinaryOp::Add => "+",
            BinaryOp::Subtract => "-",
            BinaryOp::Multiply => "*",
            BinaryOp::Divide => "/",
            BinaryOp::Remainder => "%",
            BinaryOp::And => "&",
            BinaryOp::Or => "|",
            BinaryOp::Xor => "^",
            BinaryOp::ShiftLeft => "<<",
            BinaryOp::ShiftRight => ">>",
            BinaryOp::UnsignedShiftRight => ">>>",
            BinaryOp::Equal => "==",
            BinaryOp::NotEqual => "!=",
            BinaryOp::Less => "<",
            BinaryOp::LessOrEqual => "<=",
            BinaryOp::Greater => ">",
            BinaryOp::GreaterOrEqual => ">=",
            BinaryOp::LogicalAnd => "&&",
            BinaryOp::LogicalOr => "||",
        }
    }
}

/// `name: ref value`
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub span: Span,
    pub name: Option<Ident>,
    pub ref_kind: RefKind,
    pub value: ExprId,
}

#[derive(Debug)]
pub enum InterpolatedPart {
    /// Never empty, with escapes and doubled braces decoded.
    Text(Box<[u16]>),
    /// `{value,alignment:format}`
    Hole { value: ExprId, alignment: Option<ExprId>, format: Option<Box<[u16]>> },
}

/// The braces of an object or collection initialiser. The parser accepts any mixture of elements.
#[derive(Debug)]
pub struct Initializer {
    pub span: Span,
    pub elements: Vec<InitializerElement>,
}

#[derive(Debug)]
pub enum InitializerElement {
    /// `Name = value`
    Member { name: Ident, value: InitializerValue },
    /// `[arguments] = value`, with the span of the brackets.
    Index { span: Span, arguments: Vec<Argument>, value: InitializerValue },
    /// `a` or `{ a, b }`: the arguments of one call to `Add`.
    Add { span: Span, arguments: Vec<Argument> },
}

#[derive(Debug)]
pub enum InitializerValue {
    Expr(ExprId),
    Nested(Initializer),
}

#[derive(Debug)]
pub struct AnonymousMember {
    pub name: Option<Ident>,
    pub value: ExprId,
}

#[derive(Clone, Copy, Debug)]
pub struct CollectionElement {
    pub is_spread: bool,
    pub value: ExprId,
}

/// `pattern when guard => value`
#[derive(Debug)]
pub struct SwitchArm {
    pub span: Span,
    pub pattern: PatternId,
    pub guard: Option<ExprId>,
    pub value: ExprId,
}

/// The clauses of a query (§12.20), flat: a `From` first and a `Select` or `Group` last, as before each `Into`.
#[derive(Debug)]
pub struct Query {
    pub clauses: Vec<QueryClause>,
}

#[derive(Debug)]
pub struct QueryClause {
    pub span: Span,
    pub kind: QueryClauseKind,
}

#[derive(Debug)]
pub enum QueryClauseKind {
    From { ty: Option<TypeSyntaxId>, name: Ident, source: ExprId },
    Let { name: Ident, value: ExprId },
    Where(ExprId),
    Join { ty: Option<TypeSyntaxId>, name: Ident, source: ExprId, left: ExprId, right: ExprId, into: Option<Ident> },
    OrderBy(Vec<Ordering>),
    Select(ExprId),
    Group { element: ExprId, key: ExprId },
    Into(Ident),
}

#[derive(Clone, Copy, Debug)]
pub struct Ordering {
    pub key: ExprId,
    pub is_descending: bool,
}
