//! Namespaces, types, members and functions (§14 to §22).

use whet_base::Span;

use super::{
    Argument, BinaryOp, Declarator, ExprId, FunctionId, Ident, MemberId, Modifiers, NamespaceDeclId, RefKind, RefType,
    StmtId, TypeDeclId, TypeSyntaxId, UnaryOp,
};

/// `namespace A.B { … }` or `namespace A.B;`
#[derive(Debug)]
pub struct NamespaceDecl {
    pub span: Span,
    pub name: Vec<Ident>,
    pub is_file_scoped: bool,
    pub body: NamespaceBody,
}

#[derive(Debug, Default)]
pub struct NamespaceBody {
    pub extern_aliases: Vec<Ident>,
    pub usings: Vec<UsingDirective>,
    pub members: Vec<NamespaceMember>,
}

#[derive(Clone, Copy, Debug)]
pub enum NamespaceMember {
    Namespace(NamespaceDeclId),
    Type(TypeDeclId),
}

/// `global using static unsafe alias = target;`
#[derive(Debug)]
pub struct UsingDirective {
    pub span: Span,
    pub is_global: bool,
    pub is_static: bool,
    pub is_unsafe: bool,
    pub alias: Option<Ident>,
    pub target: TypeSyntaxId,
}

/// `[target: Name(arguments, Property = value)]`. A list in one pair of brackets gives one of these for each.
#[derive(Debug)]
pub struct Attribute {
    pub span: Span,
    pub target: Option<Ident>,
    pub name: TypeSyntaxId,
    pub arguments: Vec<Argument>,
    pub assignments: Vec<(Ident, ExprId)>,
}

#[derive(Debug)]
pub struct TypeDecl {
    pub span: Span,
    pub attributes: Vec<Attribute>,
    pub modifiers: Modifiers,
    pub kind: TypeDeclKind,
    /// With `Class` or `Struct`.
    pub is_record: bool,
    /// For an extension block, the keyword.
    pub name: Ident,
    pub type_parameters: Vec<TypeParameter>,
    /// Those of a primary constructor or a delegate, or the receiver of an extension block.
    pub parameters: Option<Vec<Parameter>>,
    /// For an enum, its underlying type.
    pub bases: Vec<TypeSyntaxId>,
    /// The arguments after the first base type, with the span of their parentheses.
    pub base_arguments: Option<(Span, Vec<Argument>)>,
    pub constraints: Vec<ConstraintClause>,
    pub members: Vec<MemberId>,
}

#[derive(Clone, Copy, Debug)]
pub enum TypeDeclKind {
    Class,
    Struct,
    Interface,
    Enum,
    Delegate {
        returns: RefType,
    },
    /// `extension<T>(Receiver receiver) { … }`
    Extension,
}

#[derive(Debug)]
pub struct TypeParameter {
    pub attributes: Vec<Attribute>,
    pub variance: Variance,
    pub name: Ident,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variance {
    None,
    In,
    Out,
}

/// `where name : constraints`
#[derive(Debug)]
pub struct ConstraintClause {
    pub span: Span,
    pub name: Ident,
    pub constraints: Vec<Constraint>,
}

#[derive(Debug)]
pub struct Constraint {
    pub span: Span,
    pub kind: ConstraintKind,
}

#[derive(Clone, Copy, Debug)]
pub enum ConstraintKind {
    Class {
        is_nullable: bool,
    },
    Struct,
    New,
    Default,
    AllowsRefStruct,
    /// `unmanaged` and `notnull` come as types, since a type of either name takes precedence.
    Type(TypeSyntaxId),
}

/// `[attributes] this scoped ref T name = default`
#[derive(Debug)]
pub struct Parameter {
    pub span: Span,
    pub attributes: Vec<Attribute>,
    /// `this`, `params` and `scoped`.
    pub modifiers: Modifiers,
    pub ref_kind: RefKind,
    /// Left out only in a lambda.
    pub ty: Option<TypeSyntaxId>,
    /// The receiver of an extension block may have no name; it is then missing, with no error.
    pub name: Ident,
    pub default: Option<ExprId>,
}

#[derive(Debug)]
pub struct Member {
    pub span: Span,
    pub kind: MemberKind,
}

#[derive(Debug)]
pub enum MemberKind {
    /// A nested type or an extension block.
    Type(TypeDeclId),
    /// Fields, constants and fixed buffers, told apart by their modifiers.
    Field(FieldDecl),
    /// `event T a, b;`
    EventField(FieldDecl),
    /// A method, constructor, finaliser or operator.
    Function(FunctionId),
    Property(PropertyDecl),
    /// Its name is the keyword `this`.
    Indexer(PropertyDecl),
    /// An event with accessors.
    Event(PropertyDecl),
    EnumMember {
        attributes: Vec<Attribute>,
        name: Ident,
        value: Option<ExprId>,
    },
}

impl MemberKind {
    /// Those of a type or a function are in its own node.
    pub fn attributes(&self) -> &[Attribute] {
        match self {
            MemberKind::Field(node) | MemberKind::EventField(node) => &node.attributes,
            MemberKind::Property(node) | MemberKind::Indexer(node) | MemberKind::Event(node) => &node.attributes,
            MemberKind::EnumMember { attributes, .. } => attributes,
            MemberKind::Type(_) | MemberKind::Function(_) => &[],
        }
    }
}

#[derive(Debug)]
pub struct FieldDecl {
    pub attributes: Vec<Attribute>,
    pub modifiers: Modifiers,
    pub ref_kind: RefKind,
    pub ty: TypeSyntaxId,
    pub declarators: Vec<Declarator>,
}

#[derive(Debug)]
pub struct PropertyDecl {
    pub attributes: Vec<Attribute>,
    pub modifiers: Modifiers,
    pub ref_kind: RefKind,
    pub ty: TypeSyntaxId,
    pub explicit_interface: Option<TypeSyntaxId>,
    pub name: Ident,
    pub parameters: Vec<Parameter>,
    /// `T P => value;` has one `get` accessor, whose name has the span of the value.
    pub accessors: Vec<FunctionId>,
    pub initializer: Option<ExprId>,
    /// Whether an accessor uses the keyword `field`.
    pub uses_field: bool,
}

/// Anything with a body: a method, constructor, operator, accessor, local function or lambda.
#[derive(Debug)]
pub struct Function {
    pub span: Span,
    pub kind: FunctionKind,
    pub attributes: Vec<Attribute>,
    pub modifiers: Modifiers,
    /// Absent from constructors, finalisers, accessors and most lambdas. For a conversion, its target type.
    pub returns: Option<RefType>,
    pub explicit_interface: Option<TypeSyntaxId>,
    /// Where there is no name, the token to point at: an operator's symbol, an accessor's keyword, a lambda's `=>`.
    pub name: Ident,
    pub type_parameters: Vec<TypeParameter>,
    pub parameters: Vec<Parameter>,
    pub constraints: Vec<ConstraintClause>,
    pub body: Option<Body>,
    /// Whether the body itself, apart from the functions inside it, has a `yield` statement.
    pub has_yield: bool,
    /// Likewise for `await`, in any of its forms.
    pub has_await: bool,
    /// Likewise for `return` with a value.
    pub returns_value: bool,
}

#[derive(Debug)]
pub enum FunctionKind {
    Method,
    Constructor(Option<Box<ConstructorInitializer>>),
    Finalizer,
    Operator {
        op: OverloadedOperator,
        is_checked: bool,
    },
    Conversion {
        is_explicit: bool,
        is_checked: bool,
    },
    Accessor(AccessorKind),
    Local,
    Lambda,
    /// `delegate (parameters) { … }`
    AnonymousMethod {
        has_parameter_list: bool,
    },
    TopLevel,
}

#[derive(Clone, Copy, Debug)]
pub enum Body {
    Block(StmtId),
    Expr(ExprId),
}

/// `: this(arguments)` or `: base(arguments)`
#[derive(Debug)]
pub struct ConstructorInitializer {
    pub span: Span,
    pub is_base: bool,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessorKind {
    Get,
    Set,
    Init,
    Add,
    Remove,
}

/// `+` and `-` are unary where the operator has one parameter. The parser reports a wrong number of parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverloadedOperator {
    Unary(UnaryOp),
    Binary(BinaryOp),
    /// `operator +=`
    Compound(BinaryOp),
    /// With one parameter, the static form; with none, the instance form.
    Increment,
    Decrement,
    True,
    False,
}
