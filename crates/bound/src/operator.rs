//! The predefined operators and conversion steps that need no library code.
//!
//! An enum counts as its underlying type throughout, and `char` as `ushort`.

/// One step of a conversion, from the operand's type to the expression's.
///
/// A longer conversion is a chain. A user-defined one is a `Call` between its two standard conversions, and so are
/// those of `decimal` and spans. A conversion between nullable types is `Lifted`; one between tuples is a `Sequence`
/// that ends in a `Tuple`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    /// The same representation. The result is a value, never a variable.
    Identity,
    /// Between integers, `char`, enums, `float`, `double`, pointers and function pointers.
    Numeric { checked: bool },
    /// A reference conversion that cannot fail.
    ImplicitReference,
    /// A reference conversion that is tested at run time.
    ExplicitReference,
    /// From a value type (nullable too) or a type parameter, to a reference type. It cannot fail.
    Box,
    /// From a reference type to a value type (nullable too) or a type parameter. It is tested at run time.
    Unbox,
    /// `T` to `T?`
    Wrap,
    /// `T?` to `T`, which throws for null.
    Unwrap,
    /// From a variable of an inline array type to a `Span<T>` or `ReadOnlySpan<T>` over its elements.
    InlineArrayToSpan,
}

/// The result has the operand's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Plus,
    Negate,
    Not,
    Complement,
}

/// Both operands have one primitive, enum or pointer type, except where a variant says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    /// The count of each shift is an `int`, not yet masked.
    ShiftLeft,
    ShiftRight,
    UnsignedShiftRight,
    And,
    Or,
    Xor,
    /// Also compares references of any types by identity, and a type parameter (boxed) with null.
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    /// `&&`
    ConditionalAnd,
    /// `||`
    ConditionalOr,
    /// The three-valued `&` of `bool?` (§12.13.5).
    NullableAnd,
    /// The three-valued `|` of `bool?`.
    NullableOr,
    /// A pointer and a number of elements (`int`, `uint`, `long` or `ulong`), in either order.
    PointerAdd,
    /// A pointer less a number of elements.
    PointerSubtract,
    /// The number of elements between two pointers, as a `long`.
    PointerDifference,
}
