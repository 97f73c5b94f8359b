//! Methods, fields, properties and events, and references to them in constructed types.
//!
//! Invariant: a public field is known without resolving any name. Types are asked of [`crate::Symbols`].

use whet_base::{Name, Span};
use whet_syntax::ast::{ExprId, FunctionId, Ident, MemberId, Modifier, ModifierSet, RefKind, TypeDeclId, TypeSyntaxId};

use crate::{
    Accessibility, Attribute, Constant, EventId, ExtensionId, FieldId, Lazy, MethodId, PropertyId, Scope, Syntax,
    TypeDefId, TypeId, TypeList, TypeParamId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Member {
    Method(MethodId),
    Field(FieldId),
    Property(PropertyId),
    Event(EventId),
    Type(TypeDefId),
}

/// `owner` is the constructed type that declares the method, and `args` match `Method::type_params`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MethodRef {
    pub def: MethodId,
    pub owner: TypeId,
    pub args: TypeList,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldRef {
    pub def: FieldId,
    pub owner: TypeId,
}

/// `args` are those of the extension block, if the property is in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PropertyRef {
    pub def: PropertyId,
    pub owner: TypeId,
    pub args: TypeList,
}

impl PropertyRef {
    pub fn accessor(self, def: MethodId) -> MethodRef {
        MethodRef { def, owner: self.owner, args: self.args }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EventRef {
    pub def: EventId,
    pub owner: TypeId,
}

impl EventRef {
    pub fn accessor(self, def: MethodId) -> MethodRef {
        MethodRef { def, owner: self.owner, args: TypeList::EMPTY }
    }
}

/// What every member has. Methods, fields, properties and events dereference to it.
#[derive(Clone, Copy, Debug)]
pub struct MemberHeader {
    /// As in metadata, for what has no identifier: see [`crate::names`]. That of `I.M` is `M`.
    pub name: Name,
    /// Of the name.
    pub span: Span,
    pub owner: TypeDefId,
    pub accessibility: Accessibility,
    /// Those written and those implied: a constant is `static`, an interface's member is `abstract` or `virtual` where
    /// it can be implemented, and an accessor has those of its property.
    pub modifiers: ModifierSet,
    /// Whether the compiler declared it.
    pub is_implicit: bool,
}

impl MemberHeader {
    pub fn is_static(&self) -> bool {
        self.modifiers.has(Modifier::Static)
    }

    pub fn is_abstract(&self) -> bool {
        self.modifiers.has(Modifier::Abstract)
    }

    pub fn is_override(&self) -> bool {
        self.modifiers.has(Modifier::Override)
    }

    pub fn is_sealed(&self) -> bool {
        self.modifiers.has(Modifier::Sealed)
    }

    pub fn is_readonly(&self) -> bool {
        self.modifiers.has(Modifier::Readonly)
    }

    pub fn is_required(&self) -> bool {
        self.modifiers.has(Modifier::Required)
    }

    /// Whether a call is dispatched: the member is `virtual`, `abstract` or `override`.
    pub fn is_virtual(&self) -> bool {
        self.modifiers.has(Modifier::Virtual) || self.is_abstract() || self.is_override()
    }
}

macro_rules! has_header {
    ($($member:ident),+) => {$(
        impl std::ops::Deref for $member {
            type Target = MemberHeader;

            fn deref(&self) -> &MemberHeader {
                &self.header
            }
        }
    )+};
}

has_header!(Method, Field, Property, Event);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MethodKind {
    Ordinary,
    Constructor,
    StaticConstructor,
    Finalizer,
    Operator,
    Conversion,
    Getter(PropertyId),
    /// `set` or `init`.
    Setter(PropertyId),
    Adder(EventId),
    Remover(EventId),
    DelegateInvoke,
    LocalFunction,
    Lambda,
    /// `Program.<Main>$`, whose one parameter is `args`.
    TopLevel,
}

/// Where the code of a method comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MethodBody {
    /// A function with a body. A constructor also runs its initialisers.
    Syntax(Syntax<FunctionId>),
    Extern,
    Abstract,
    /// A partial method with no implementation, whose calls are dropped; or a body that was wrongly left out.
    Omitted,
    Synthesized(Synthesized),
    /// Kept by the phase that added the method.
    Added,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Synthesized {
    /// Runs the initialisers, then calls `base()`.
    DefaultConstructor,
    /// Runs the static initialisers. Its type is `beforefieldinit`.
    StaticConstructor,
    /// Stores the captured parameters, runs the initialisers (a record's positional properties among them), then calls
    /// the base constructor with the declaration's `base_arguments`.
    PrimaryConstructor(Syntax<TypeDeclId>),
    Getter(FieldId),
    Setter(FieldId),
    Adder(FieldId),
    Remover(FieldId),
    /// Gives the `Regex` that `[GeneratedRegex]` describes, and keeps it in this static field.
    GeneratedRegex(FieldId),
    DelegateInvoke,
    /// `protected R(R original)`
    RecordCopyConstructor,
    /// `<Clone>$()`, which calls the copy constructor.
    RecordClone,
    /// The getter of `EqualityContract`.
    RecordEqualityContract,
    /// `Equals(R other)`
    RecordEquals,
    /// `override Equals(Base other)`, which calls `Equals((object)other)`.
    RecordEqualsBase,
    RecordEqualsObject,
    RecordGetHashCode,
    RecordEqualityOperator,
    RecordInequalityOperator,
    RecordToString,
    RecordPrintMembers,
    /// Each `out` parameter gets the property or field of the same name.
    RecordDeconstruct,
    /// Stores each parameter in the field at the same place.
    AnonymousConstructor,
    AnonymousEquals,
    AnonymousGetHashCode,
    AnonymousToString,
}

pub struct Method {
    pub header: MemberHeader,
    pub kind: MethodKind,
    pub body: MethodBody,
    /// Those of its extension block, then its own.
    pub type_params: Box<[TypeParamId]>,
    /// `type_params`, as types.
    pub type_args: TypeList,
    /// Its declaration; of a partial method, the implementing part. The scope does not yet include the method.
    pub syntax: Option<Syntax<FunctionId>>,
    /// The defining part of a partial method that has both. Callers see its parameter names and defaults.
    pub definition: Option<Syntax<FunctionId>>,
    /// What the implementing part of a partial member calls its parameters.
    pub(crate) names_in_body: Box<[Ident]>,
    /// The function around a local function or lambda, unless it is in an initialiser.
    pub parent: Option<MethodId>,
    pub extension: Option<ExtensionId>,
    /// Whether the first parameter is a receiver: it is marked `this`, or comes from an extension block.
    pub is_extension: bool,
    /// Whether it is an `init` accessor.
    pub is_init: bool,
    /// The `I` of `I.M`.
    pub explicit_interface: Option<Syntax<TypeSyntaxId>>,
    pub(crate) signature: Lazy<Signature>,
    pub(crate) overridden: Lazy<Option<MethodRef>>,
    pub(crate) implemented: Lazy<Option<MethodRef>>,
    pub(crate) attributes: Lazy<Vec<Attribute>>,
}

impl Method {
    pub fn is_generic(&self) -> bool {
        !self.type_params.is_empty()
    }

    pub fn is_async(&self) -> bool {
        self.modifiers.has(Modifier::Async)
    }

    /// Instance or static.
    pub fn is_any_constructor(&self) -> bool {
        matches!(self.kind, MethodKind::Constructor | MethodKind::StaticConstructor)
    }
}

#[derive(Clone, Debug)]
pub struct Signature {
    /// A setter, adder or remover has `value` last.
    pub params: Vec<Param>,
    pub return_type: TypeId,
    pub return_ref: RefKind,
}

#[derive(Clone, Debug)]
pub struct Param {
    pub name: Name,
    pub span: Span,
    pub ty: TypeId,
    pub ref_kind: RefKind,
    pub is_params: bool,
    pub is_this: bool,
    pub is_scoped: bool,
    /// Shared by the copies of a parameter, as in an indexer's accessors.
    pub default: Option<std::sync::Arc<DefaultArgument>>,
    pub attributes: std::sync::Arc<[Attribute]>,
}

impl Param {
    /// A parameter that is passed by value, with no default.
    pub fn new(name: Name, ty: TypeId) -> Param {
        Param {
            name,
            span: Span::NONE,
            ty,
            ref_kind: RefKind::None,
            is_params: false,
            is_this: false,
            is_scoped: false,
            default: None,
            attributes: std::sync::Arc::default(),
        }
    }
}

#[derive(Debug)]
pub struct DefaultArgument {
    pub syntax: Option<Syntax<ExprId>>,
    /// The binder fills this.
    pub value: Lazy<DefaultValue>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum DefaultValue {
    /// A constant of this type, which converts to the parameter's by identity, wrapping or reference.
    Constant(Constant, TypeId),
    /// `default(T)` of the parameter's type.
    Zero,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    Ordinary,
    Const,
    /// Without an initialiser, it is one more than `previous`, or zero.
    EnumMember {
        previous: Option<FieldId>,
    },
    /// `fixed T name[length];`. The field's type is `T`, and the binder puts the length in `Field::constant`.
    FixedBuffer {
        length: Option<Syntax<ExprId>>,
    },
    PropertyBacking(PropertyId),
    EventBacking(EventId),
    /// Holds the primary constructor's parameter at this index. It exists only if `Symbols::is_captured`.
    PrimaryParameter(usize),
    Added,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Initializer {
    Expr(Syntax<ExprId>),
    /// The primary constructor's parameter at this index, for a record's positional property.
    Parameter(usize),
}

pub struct Field {
    pub header: MemberHeader,
    pub kind: FieldKind,
    pub ref_kind: RefKind,
    /// A property's or event's initialiser is that of its backing field.
    pub initializer: Option<Initializer>,
    pub syntax: Option<Syntax<MemberId>>,
    /// The binder fills this, with nothing after an error.
    pub constant: Lazy<Option<Constant>>,
    /// For a primary constructor's parameter, whether a member uses it. The binder fills this.
    pub captured: Lazy<bool>,
    pub(crate) ty: Lazy<TypeId>,
    pub(crate) attributes: Lazy<Vec<Attribute>>,
}

impl Field {
    pub fn is_const(&self) -> bool {
        matches!(self.kind, FieldKind::Const | FieldKind::EnumMember { .. })
    }

    pub fn is_volatile(&self) -> bool {
        self.modifiers.has(Modifier::Volatile)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Accessors {
    /// The getter or adder.
    pub first: Option<MethodId>,
    /// The setter or remover.
    pub second: Option<MethodId>,
    pub field: Option<FieldId>,
}

pub struct Property {
    pub header: MemberHeader,
    pub is_indexer: bool,
    pub syntax: Option<Syntax<MemberId>>,
    /// The implementing part, if `syntax` is the defining part of a partial property.
    pub implementation: Option<Syntax<MemberId>>,
    pub extension: Option<ExtensionId>,
    /// Whether it is a member of instances of an extension block's receiver. Like all of a block, it is `static` here.
    pub is_extension: bool,
    pub explicit_interface: Option<Syntax<TypeSyntaxId>>,
    /// For a record's positional property, the index of its parameter.
    pub positional: Option<usize>,
    pub(crate) accessors: Lazy<Accessors>,
    pub(crate) signature: Lazy<Signature>,
    pub(crate) attributes: Lazy<Vec<Attribute>>,
}

impl Property {
    /// Its own: an override may inherit one (see `Symbols::getter`).
    pub fn getter(&self) -> Option<MethodId> {
        self.accessors.get()?.first
    }

    pub fn setter(&self) -> Option<MethodId> {
        self.accessors.get()?.second
    }

    pub fn any_accessor(&self) -> Option<MethodId> {
        self.getter().or(self.setter())
    }

    pub fn backing_field(&self) -> Option<FieldId> {
        self.accessors.get()?.field
    }
}

pub struct Event {
    pub header: MemberHeader,
    pub syntax: Syntax<MemberId>,
    pub explicit_interface: Option<Syntax<TypeSyntaxId>>,
    pub(crate) accessors: Lazy<Accessors>,
    pub(crate) ty: Lazy<TypeId>,
    pub(crate) attributes: Lazy<Vec<Attribute>>,
}

impl Event {
    pub fn adder(&self) -> Option<MethodId> {
        self.accessors.get()?.first
    }

    pub fn remover(&self) -> Option<MethodId> {
        self.accessors.get()?.second
    }

    /// The field of a field-like event.
    pub fn backing_field(&self) -> Option<FieldId> {
        self.accessors.get()?.field
    }
}

/// A method for [`crate::Symbols::add_method`].
pub struct NewMethod {
    pub name: Name,
    pub span: Span,
    pub owner: TypeDefId,
    pub kind: MethodKind,
    /// `Static`, `Override`, `Async` and the like.
    pub modifiers: ModifierSet,
    /// Existing type parameters, reused as its own.
    pub type_params: Vec<TypeParamId>,
    pub signature: Signature,
    /// The interface method that it explicitly implements, or the virtual method that it overrides.
    pub implements: Option<MethodRef>,
}

/// A class or struct for [`crate::Symbols::add_type`].
pub struct NewType {
    pub name: Name,
    pub kind: crate::TypeKind,
    /// Its arguments start with those of this type.
    pub outer: TypeDefId,
    /// Existing type parameters of methods, reused as its own.
    pub type_params: Vec<TypeParamId>,
    /// Nothing means `object`, or `ValueType` for a struct.
    pub base: Option<TypeId>,
    pub interfaces: Vec<TypeId>,
}

impl Scope {
    pub(crate) fn at<Id>(self, node: Id) -> Syntax<Id> {
        Syntax { scope: self, node }
    }
}
