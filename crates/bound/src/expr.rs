//! Expressions. Unless a node says otherwise, its children are evaluated in the order of its fields.

use whet_base::Span;
use whet_symbols::{Constant, FieldRef, MethodRef, PropertyRef, RefKind, TypeDefId, TypeId};

use crate::{BinaryOp, Case, Conversion, FunctionId, LocalId, Match, Pattern, PlaceholderId, Stmt, UnaryOp};

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    /// For a variable reached through a reference, the type of the variable.
    pub ty: TypeId,
    pub span: Span,
    /// The value of a constant expression (§12.23), whose `kind` then needs no evaluation.
    pub constant: Option<Constant>,
}

impl Expr {
    pub fn new(kind: ExprKind, ty: TypeId, span: Span) -> Expr {
        Expr { kind, ty, span, constant: None }
    }

    pub fn literal(value: Constant, ty: TypeId, span: Span) -> Expr {
        Expr { kind: ExprKind::Literal, ty, span, constant: Some(value) }
    }

    /// This expression after one conversion step.
    pub fn converted(self, conversion: Conversion, ty: TypeId) -> Expr {
        let span = self.span;
        Expr::new(ExprKind::Convert(conversion, Box::new(self)), ty, span)
    }

    /// This expression, evaluated after `steps`.
    pub fn after(self, steps: Vec<Step>) -> Expr {
        if steps.is_empty() {
            return self;
        }
        let (ty, span) = (self.ty, self.span);
        Expr::new(ExprKind::Sequence(steps, Box::new(self)), ty, span)
    }
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// A mistake that has been reported. It keeps the operands that did bind, for flow analysis.
    Error(Vec<Expr>),
    /// Nothing but [`Expr::constant`].
    Literal,
    /// The all-zero value of the type: `default`, a null of any type, `new S()` without a constructor.
    Default,
    /// `"text"u8`: a `ReadOnlySpan<byte>`. A zero byte follows these in memory.
    Utf8(Box<[u8]>),
    TypeOf(TypeId),
    /// `typeof(List<>)`
    TypeOfDefinition(TypeDefId),
    SizeOf(TypeId),

    /// A variable in a struct, and a value in a class.
    This,
    Local(LocalId),
    Placeholder(PlaceholderId),
    /// `_` as the target of an assignment or as an `out` argument.
    Discard,
    /// Also tuple elements, backing fields, field-like events and captured primary-constructor parameters. A `ref`
    /// field denotes the variable that it refers to. The receiver is `None` for a static field.
    Field(Option<Box<Expr>>, FieldRef),
    /// A property or an indexer. It is a variable if it returns by reference.
    Property(Box<PropertyAccess>),
    /// Each index is an `int`, `uint`, `long` or `ulong`.
    ArrayElement {
        array: Box<Expr>,
        indices: Vec<Expr>,
    },
    /// `*pointer`; also `p->x` and `p[i]`.
    Dereference(Box<Expr>),
    /// `&variable`. The pointer type may differ from the variable's, as for a fixed-size buffer.
    AddressOf(Box<Expr>),

    /// Also user-defined operators and conversions, those of `decimal`, delegate invocation, event accessors, local
    /// functions and constructor initialisers. It is a variable if the method returns by reference.
    Call(Box<Call>),
    /// A call that is never made, by `Conditional` or for want of a partial method's body. Only warnings see it.
    Omitted(Box<Expr>),
    /// A call through a function pointer.
    CallPointer {
        pointer: Box<Expr>,
        arguments: Vec<Argument>,
    },
    /// Runs a constructor on a new, zeroed object or struct.
    New {
        constructor: MethodRef,
        arguments: Vec<Argument>,
    },
    /// One length for each dimension. `elements` is empty, or complete and in row-major order.
    NewArray {
        lengths: Vec<Expr>,
        elements: Vec<Expr>,
    },
    /// A `Span<T>` or `ReadOnlySpan<T>` over these elements, for a collection expression or `params`. Unless all are
    /// constants, the span cannot outlive the enclosing scope, so they may be stored in the frame.
    NewSpan(Vec<Expr>),
    /// Gives a pointer or a `Span<T>`, as the type says. `count` is an `int`; `elements` is empty or complete.
    StackAlloc {
        count: Box<Expr>,
        elements: Vec<Expr>,
    },
    /// A `ValueTuple` from all its elements, however many `Rest` fields they need.
    Tuple(Vec<Expr>),
    /// A delegate of the expression's type, from a lambda or an anonymous method.
    Lambda(FunctionId),
    /// A delegate from a method group. With a static (extension) method, a value receiver is its first argument.
    Delegate(Box<Receiver>, MethodRef),
    /// `&Method`. The receiver is `Static` or `TypeParameter`.
    FunctionPointer(Box<Receiver>, MethodRef),

    Convert(Conversion, Box<Expr>),
    /// `operand as T`, where `T` is the expression's type: a reference type or a nullable one.
    As(Box<Expr>),
    Unary {
        op: UnaryOp,
        checked: bool,
        operand: Box<Expr>,
    },
    /// A predefined operator. See [`BinaryOp`] for the operand types.
    Binary {
        op: BinaryOp,
        checked: bool,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    /// String concatenation. An operand of another type gives its `ToString()` at once; null gives nothing.
    Concat(Vec<Expr>),
    /// A lifted operator or conversion.
    Lifted(Box<Lifted>),
    /// With `by_ref`, both branches are variables and so is the whole.
    Conditional {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
        by_ref: bool,
    },
    /// `left ?? right`. `present` turns a `left` that is not null (unwrapped, if nullable) into the result.
    Coalesce {
        left: Box<Expr>,
        present: Box<Mapping>,
        right: Box<Expr>,
    },
    /// `receiver?.rest`. The mapping's input is the receiver, unwrapped if nullable, and otherwise captured as by
    /// [`Capture::Receiver`]. The whole is null for a null receiver. The output has its type, or is dropped if that
    /// is `void`.
    ConditionalAccess {
        receiver: Box<Expr>,
        access: Box<Mapping>,
    },

    /// With `by_ref`, `target = ref value`, and the whole is a variable.
    Assign {
        target: Box<Expr>,
        value: Box<Expr>,
        by_ref: bool,
    },
    /// `x += y`, `++x`, `x++`: evaluates the target's operands once, reads it into the mapping's input and stores
    /// the output. The result is the stored value, or with `postfix` the one read.
    CompoundAssign {
        target: Box<Expr>,
        update: Box<Mapping>,
        postfix: bool,
    },
    /// `target ??= value`. `value` has the type of the whole: the target's type, or its underlying type if the target
    /// is nullable.
    CoalesceAssign {
        target: Box<Expr>,
        value: Box<Expr>,
    },
    Deconstruct(Box<Deconstruction>),

    Is(Box<Match>, Box<Pattern>),
    Switch(Box<SwitchExpr>),
    Await(Box<Await>),
    /// Has whatever type its context wants.
    Throw(Box<Expr>),
    /// Runs the steps, and then *is* the last expression: a variable or an assignable property if that is one.
    ///
    /// This spells out initialisers, `with`, collection expressions, interpolation handlers, tuple conversions and
    /// comparisons, user-defined `&&`, and indexing by `Index` or `Range`.
    Sequence(Vec<Step>, Box<Expr>),
}

/// What a member is accessed through.
#[derive(Clone, Debug)]
pub enum Receiver {
    /// Nothing: a static member, an extension member or a local function.
    Static,
    /// `T.Member`: a static virtual member of an interface, as this type implements it.
    TypeParameter(TypeId),
    /// Dispatches if the member is virtual. A value type or type parameter is never boxed here: a variable is passed
    /// in place, and any other value in a temporary. Where C# demands a defensive copy, the variable is already
    /// wrapped in [`Conversion::Identity`].
    Value(Expr),
    /// `base`, given as `this`. The member is the implementation to call, without dispatch.
    Base(Expr),
}

impl Receiver {
    pub fn expr(&self) -> Option<&Expr> {
        match self {
            Receiver::Static | Receiver::TypeParameter(_) => None,
            Receiver::Value(expr) | Receiver::Base(expr) => Some(expr),
        }
    }

    pub fn into_expr(self) -> Option<Expr> {
        match self {
            Receiver::Static | Receiver::TypeParameter(_) => None,
            Receiver::Value(expr) | Receiver::Base(expr) => Some(expr),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Call {
    pub receiver: Receiver,
    pub method: MethodRef,
    pub arguments: Vec<Argument>,
}

/// An argument list has exactly one of these for each parameter, in the order of evaluation. Defaults are filled in,
/// `params` elements are collected, and the receiver of an extension member is argument 0.
#[derive(Clone, Debug)]
pub struct Argument {
    /// Has the parameter's type. An `in` parameter may get a value that is no variable, and so needs a temporary.
    pub value: Expr,
    pub parameter: u32,
    /// That of the parameter.
    pub ref_kind: RefKind,
}

#[derive(Clone, Debug)]
pub struct PropertyAccess {
    pub receiver: Receiver,
    pub property: PropertyRef,
    /// The accessors to call, which may belong to a property that this one overrides.
    pub getter: Option<MethodRef>,
    pub setter: Option<MethodRef>,
    /// The getter's arguments. The setter takes the value after them.
    pub arguments: Vec<Argument>,
}

/// An expression in terms of one value, which its owner supplies.
#[derive(Clone, Debug)]
pub struct Mapping {
    pub input: PlaceholderId,
    pub output: Expr,
}

#[derive(Clone, Debug)]
pub enum Step {
    /// Evaluates an expression once, for a placeholder to stand for.
    Let(PlaceholderId, Capture, Expr),
    /// Introduces a placeholder that an `out` argument will fill.
    Declare(PlaceholderId),
    /// Evaluates an expression and drops its value.
    Effect(Expr),
    /// The loop of a spread element.
    Run(Stmt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    /// A copy of the value.
    Value,
    /// The variable itself.
    Reference,
    /// The variable itself if it is a variable and its type is (or is instantiated as) a value type; else a copy.
    Receiver,
}

/// Evaluates every operand. If all have values, the result is `value`; otherwise `absent` decides.
#[derive(Clone, Debug)]
pub struct Lifted {
    /// Each placeholder holds its operand's value, unwrapped if the operand is nullable. Other operands count as
    /// having a value.
    pub operands: Vec<(Expr, PlaceholderId)>,
    /// Has the type of the whole: it is already wrapped, if that is nullable.
    pub value: Expr,
    pub absent: Absent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absent {
    /// The default of the result type: null, or false for a comparison.
    Default,
    /// `==`: true if no operand has a value.
    Equal,
    /// `!=`: true if some operand has a value.
    NotEqual,
}

/// `(a, (b, c)) = source`. Evaluates the operands of each target, runs the steps, assigns from left to right, and
/// gives `result`.
#[derive(Clone, Debug)]
pub struct Deconstruction {
    /// Each target, with the placeholder that the steps leave its converted value in.
    pub targets: Vec<(Expr, PlaceholderId)>,
    pub steps: Vec<Step>,
    /// A tuple of the placeholders. It is absent, and the type is `void`, where the value is not used.
    pub result: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct SwitchExpr {
    pub input: Match,
    pub arms: Vec<(Case, Expr)>,
    /// A `Throw`, for when no arm matches. It is absent if the last arm matches everything.
    pub unmatched: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Await {
    /// `operand.GetAwaiter()`
    pub get_awaiter: Expr,
    pub awaiter: PlaceholderId,
    pub is_completed: Expr,
    pub get_result: Expr,
    /// The awaiter implements `ICriticalNotifyCompletion`.
    pub is_critical: bool,
}
