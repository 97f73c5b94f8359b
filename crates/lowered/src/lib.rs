//! The lowered tree: the small language that all of C# is reduced to.
//!
//! Invariants:
//! - A body is still generic. Whatever depends on a type argument (does this cast box, is this call virtual) is stated
//!   once here and decided for each instance.
//! - Expressions have no control flow and assign no locals. Operands are evaluated from left to right.
//! - Nothing moves, so a `ref T` is simply a `T*`. That is the type of `ref` locals, parameters, fields and results,
//!   and of `this` in a struct.

mod origin;

pub use origin::{Host, Nested, Origin};
use whet_base::{Name, Span, index_type};
use whet_symbols::{Constant, FieldRef, MethodId, MethodRef, TypeId};

index_type! {
    pub struct LocalId;
    pub struct LabelId;
}

#[derive(Debug)]
pub struct Body {
    pub method: MethodId,
    pub locals: Vec<Local>,
    /// `this`, if there is one, and then the parameters.
    pub parameters: Vec<LocalId>,
    /// Every [`LabelId`] is below this.
    pub label_count: u32,
    /// Running off the end returns from a `void` method, and cannot happen in any other.
    pub statements: Vec<Stmt>,
    pub span: Span,
    /// Only the user's own code has one.
    pub origin: Option<Origin>,
}

/// A variable of the whole body. It is zero on entry.
#[derive(Clone, Debug)]
pub struct Local {
    /// Temporaries have none.
    pub name: Option<Name>,
    pub ty: TypeId,
    /// From its declaration to the end of its scope. Parameters and temporaries have none.
    pub scope: Option<Span>,
    /// Whether the body assigns it or a part of it, or takes the address of either.
    pub is_exposed: bool,
}

#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
    /// The statement, or clause of a loop or switch, that it is part of. Traces and debuggers name its line.
    pub step: Span,
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    Evaluate(Expr),
    /// Evaluates the operands of `place`, then `value`, then the place's own null, bounds and array-store checks.
    Assign {
        place: Expr,
        value: Expr,
    },
    Label(LabelId),
    /// Any jump may leave protected regions, which runs their `finally` blocks. It may also enter a protected region or
    /// a catch handler, as a resumed state machine does. None enters or leaves a `finally` block.
    Goto(LabelId),
    /// Jumps if `condition` equals `when`.
    GotoIf {
        condition: Expr,
        when: bool,
        target: LabelId,
    },
    /// Jumps on an integer, `char`, `bool` or enum. Each case holds the value cast to `i64`.
    Switch {
        value: Expr,
        cases: Vec<(i64, LabelId)>,
        otherwise: LabelId,
    },
    Return(Option<Expr>),
    /// Returns without running `finally` blocks, as `yield return` and `await` do.
    Suspend(Option<Expr>),
    Throw(Expr),
    /// Throws a caught exception again, keeping its trace.
    Rethrow(Expr),
    TryCatch(Box<TryCatch>),
    TryFinally {
        body: Vec<Stmt>,
        finally: Vec<Stmt>,
    },
}

/// The body and each handler continue, if they run off their end, after the whole statement.
#[derive(Clone, Debug)]
pub struct TryCatch {
    pub body: Vec<Stmt>,
    /// Runs the type tests and filters while the thrower's frames still stand, and returns the number of the chosen
    /// handler from 1, or 0 to decline. It is `static int (object, Exception)`, or an instance method
    /// `int (Exception)`.
    /// A filter that throws counts as false: the selector itself must catch that, and go on to the next clause.
    pub selector: MethodRef,
    /// The selector's first argument or receiver. It has no effects, and is evaluated on each entry to `body`.
    pub closure: Option<Expr>,
    /// Receives the `Exception` before a handler starts.
    pub exception: LocalId,
    pub handlers: Vec<Vec<Stmt>>,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: TypeId,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// Of a primitive, enum, `decimal` or `string` type, or null.
    Constant(Constant),
    /// All bits zero, of any type.
    Default,

    /// A place.
    Local(LocalId),
    /// A place, if `object` is a reference (checked for null) or itself a place; a struct value is simply read.
    Field {
        object: Box<Expr>,
        field: FieldRef,
    },
    /// A place. Reaching it runs the static constructor.
    StaticField(FieldRef),
    /// A place in an array of any rank, checked. An index is of any integer type of 32 or 64 bits.
    Element {
        array: Box<Expr>,
        indices: Vec<Expr>,
    },
    /// The place that a pointer or `ref` names, unchecked; see [`ExprKind::NotNull`].
    Deref(Box<Expr>),
    /// The address of a place, or of a fresh copy of any other value. Where `writable`, an array element is checked
    /// against covariance.
    AddressOf {
        place: Box<Expr>,
        writable: bool,
    },
    /// The reference or pointer itself, after a check that throws `NullReferenceException`.
    NotNull(Box<Expr>),
    /// The `int` length of an array.
    Length(Box<Expr>),

    Unary {
        op: UnaryOp,
        operand: Box<Expr>,
        checked: bool,
    },
    /// Both operands have one primitive, enum or pointer type, which gives width and sign, except that a shift count is
    /// an `int` (masked as C# says). Any two references compare for identity.
    Binary {
        op: BinaryOp,
        left: Box<Expr>,
        right: Box<Expr>,
        checked: bool,
    },
    /// `pointer + index`, in elements of the type pointed at (bytes for `void*`). The index is of any integer type.
    Offset {
        pointer: Box<Expr>,
        index: Box<Expr>,
    },
    /// Between any two primitive numeric, `char`, enum or pointer types.
    Convert {
        operand: Box<Expr>,
        checked: bool,
    },

    /// An identity, reference or boxing conversion that cannot fail, or that a type test has already allowed. A
    /// nullable boxes as its value or as null.
    Upcast(Box<Expr>),
    /// A reference or unboxing conversion that may throw, to or from a type parameter too.
    Downcast(Box<Expr>),
    /// Like `Downcast`, but gives null, or an empty nullable, where that would throw.
    As(Box<Expr>),
    /// Whether the operand, of any type, is not null and has this type at run time.
    Is {
        operand: Box<Expr>,
        target: TypeId,
    },
    /// Of any type: a null reference or pointer, or an empty nullable. Other structs never are.
    IsNull(Box<Expr>),

    /// A reference receiver is checked for null after the arguments are evaluated. A struct receiver is its address.
    /// Constructors may be called, and a delegate is invoked by calling its `Invoke`.
    Call {
        callee: Callee,
        receiver: Option<Box<Expr>>,
        arguments: Vec<Expr>,
    },
    /// Calls through a function pointer, whose type says whether it is managed.
    CallPointer {
        pointer: Box<Expr>,
        arguments: Vec<Expr>,
    },
    FunctionPointer(Callee),
    /// A delegate of the expression's type. `target` is always a reference (a struct is boxed first), so the dispatch
    /// is `Constrained` only for a static member. With a static method, a target becomes the first argument.
    Delegate {
        callee: Callee,
        target: Option<Box<Expr>>,
    },

    /// The one delegate of the expression's type for this static method. It is constant data, so calls through it
    /// inline.
    StaticDelegate(Callee),

    /// Evaluates the arguments, makes a zeroed class or struct, and runs the constructor on it.
    New {
        constructor: MethodRef,
        arguments: Vec<Expr>,
    },
    /// A zeroed object on which no constructor runs.
    Allocate,
    /// The same, in the frame: valid until the method returns or this expression runs again.
    AllocateInFrame,
    /// `elements` is empty, or lists them all in row-major order.
    NewArray {
        lengths: Vec<Expr>,
        elements: Vec<Expr>,
    },
    /// A `T*` to this many zeroed elements, valid until the method returns or this expression runs again. They may hold
    /// references.
    FrameBuffer(u32),
    /// A `T*` to as many zeroed elements as the `int` operand says, valid until the method returns.
    StackAlloc(Box<Expr>),
    /// A `T*` to read-only primitive elements that last for ever.
    ConstantData(Vec<Constant>),

    /// Also takes a generic definition, as the type whose arguments are its own parameters, where `unbound`.
    TypeOf {
        ty: TypeId,
        unbound: bool,
    },
    SizeOf(TypeId),
}

#[derive(Clone, Debug)]
pub struct Callee {
    pub method: MethodRef,
    pub dispatch: Dispatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dispatch {
    /// Exactly this method: static, non-virtual, or through `base`.
    Direct,
    /// The override or interface implementation in the receiver's run-time type. A method that turns out not to be
    /// virtual is called directly.
    Virtual,
    /// The implementation in this type, which is a struct, an enum or a type parameter. The receiver is its address; a
    /// static abstract member has none.
    Constrained(TypeId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Negate,
    Complement,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}
