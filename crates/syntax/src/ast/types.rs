//! Types and namespace names, as written.

use whet_base::Span;

use super::{ExprId, Ident, SimpleName, TypeSyntaxId};

#[derive(Debug)]
pub struct TypeSyntax {
    pub span: Span,
    pub kind: TypeSyntaxKind,
}

#[derive(Debug)]
pub enum TypeSyntaxKind {
    Missing,
    Predefined(PredefinedType),
    /// `List<int>`. The words `var`, `dynamic`, `nint`, `nuint`, `unmanaged` and `notnull` are names too.
    Name(SimpleName),
    /// `left.right`
    Qualified {
        left: TypeSyntaxId,
        right: SimpleName,
    },
    /// `global::name`
    AliasQualified {
        alias: Ident,
        name: SimpleName,
    },
    /// Nested by meaning: `int[][,]` has rank 1, and its element is `int[,]`.
    Array {
        element: TypeSyntaxId,
        rank: u32,
    },
    Nullable(TypeSyntaxId),
    Pointer(TypeSyntaxId),
    Tuple(Vec<TupleElement>),
    FunctionPointer(Box<FunctionPointerType>),
    /// An argument left out of `Dictionary<,>`.
    Omitted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PredefinedType {
    Bool,
    Byte,
    SByte,
    Short,
    UShort,
    Int,
    UInt,
    Long,
    ULong,
    Char,
    Float,
    Double,
    Decimal,
    String,
    Object,
    Void,
}

#[derive(Debug)]
pub struct TupleElement {
    pub ty: TypeSyntaxId,
    pub name: Option<Ident>,
}

/// `delegate* unmanaged[Cdecl]<ref int, void>`
#[derive(Debug)]
pub struct FunctionPointerType {
    pub is_unmanaged: bool,
    pub conventions: Vec<Ident>,
    pub parameters: Vec<RefType>,
    pub returns: RefType,
}

/// How a parameter, argument, local, field or result is passed or held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RefKind {
    #[default]
    None,
    Ref,
    Out,
    In,
    RefReadonly,
}

impl RefKind {
    /// As it is written; nothing for a value.
    pub fn text(self) -> &'static str {
        match self {
            RefKind::None => "",
            RefKind::Ref => "ref",
            RefKind::Out => "out",
            RefKind::In => "in",
            RefKind::RefReadonly => "ref readonly",
        }
    }
}

/// A type that may follow `ref` or `ref readonly` (or, in a function pointer, `in` or `out`).
#[derive(Clone, Copy, Debug)]
pub struct RefType {
    pub ref_kind: RefKind,
    pub ty: TypeSyntaxId,
}

/// The `[2, n]` of an array creation.
pub type ArraySizes = Box<[ExprId]>;
