//! Namespaces, type definitions and type parameters.
//!
//! Invariant: a public field is known without parsing or resolving anything. The rest is asked of [`crate::Symbols`].

use parking_lot::Mutex;
use smallvec::SmallVec;
use whet_base::{FileId, FxHashMap, Name, Span};
use whet_syntax::ast::{Modifier, ModifierSet, TypeDeclId, Variance};

use crate::members::MemberTable;
use crate::nested::NestedTypes;
use crate::{
    Attribute, ExtensionId, ImportsId, Lazy, Member, MethodId, NamespaceId, Param, TypeDefId, TypeId, TypeKind,
    TypeList, TypeParamId, UnitId, WellKnown,
};

impl UnitId {
    pub const LIBRARY: UnitId = UnitId(0);
    /// The project that is run. Those that it references follow it.
    pub const PROGRAM: UnitId = UnitId(1);
}

impl NamespaceId {
    pub const GLOBAL: NamespaceId = NamespaceId(0);
}

pub struct Namespace {
    /// Empty for the global namespace.
    pub name: Name,
    pub parent: Option<NamespaceId>,
    /// Those that declare it.
    pub(crate) units: SmallVec<[UnitId; 4]>,
    /// Whether it is within an `extern alias`.
    pub(crate) is_aliased: bool,
    pub(crate) namespaces: FxHashMap<Name, NamespaceId>,
    pub(crate) types: FxHashMap<Name, SmallVec<[TypeDefId; 2]>>,
    /// The classes that have an extension member of each name.
    pub(crate) extensions: FxHashMap<Name, SmallVec<[TypeDefId; 2]>>,
}

/// Where a name is looked up from: each part adds its type parameters or nested types, and those of what encloses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scope {
    pub file: FileId,
    /// The innermost namespace body.
    pub imports: ImportsId,
    pub ty: Option<TypeDefId>,
    pub extension: Option<ExtensionId>,
    /// The innermost method, local function or lambda.
    pub method: Option<MethodId>,
}

impl Scope {
    pub fn in_method(self, method: MethodId) -> Scope {
        Scope { method: Some(method), ..self }
    }
}

/// A node of the syntax tree of `scope.file`, with the scope in which its names are resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Syntax<Id> {
    pub scope: Scope,
    pub node: Id,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Accessibility {
    Private,
    PrivateProtected,
    Protected,
    Internal,
    ProtectedInternal,
    Public,
}

impl Accessibility {
    /// What the modifiers say, if anything.
    pub fn written(modifiers: ModifierSet) -> Option<Accessibility> {
        let protected = modifiers.has(Modifier::Protected);
        if modifiers.has(Modifier::Public) {
            Some(Accessibility::Public)
        } else if modifiers.has(Modifier::Internal) {
            Some(if protected { Accessibility::ProtectedInternal } else { Accessibility::Internal })
        } else if modifiers.has(Modifier::Private) {
            Some(if protected { Accessibility::PrivateProtected } else { Accessibility::Private })
        } else {
            protected.then_some(Accessibility::Protected)
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Accessibility::Private => "private",
            Accessibility::PrivateProtected => "private protected",
            Accessibility::Protected => "protected",
            Accessibility::Internal => "internal",
            Accessibility::ProtectedInternal => "protected internal",
            Accessibility::Public => "public",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeOrigin {
    Declared,
    /// The class of an anonymous object. It has one type parameter for each property.
    Anonymous,
    /// The natural type of a lambda or method group that no `Func` or `Action` fits.
    AnonymousDelegate,
    /// Made by [`crate::Symbols::add_type`].
    Added,
}

pub struct TypeDef {
    pub name: Name,
    pub kind: TypeKind,
    pub origin: TypeOrigin,
    pub is_record: bool,
    /// Those of all parts together.
    pub modifiers: ModifierSet,
    pub accessibility: Accessibility,
    pub unit: UnitId,
    pub namespace: NamespaceId,
    pub outer: Option<TypeDefId>,
    /// Its own, without those of enclosing types.
    pub type_params: Box<[TypeParamId]>,
    /// The type parameters of the enclosing types, then its own, as types.
    pub type_args: TypeList,
    /// The instance type (§15.3.2): the definition over `type_args`.
    pub ty: TypeId,
    pub well_known: Option<WellKnown>,
    /// Where a top-level type is declared: each file, and the type's place in that file's outline.
    pub(crate) homes: SmallVec<[(FileId, u32); 2]>,
    pub(crate) cells: TypeCells,
}

/// What is found out about a type on demand.
#[derive(Default)]
pub(crate) struct TypeCells {
    pub(crate) declarations: Lazy<Vec<Syntax<TypeDeclId>>>,
    pub(crate) nested: Lazy<NestedTypes>,
    /// As written, so possibly part of a cycle.
    pub(crate) written_base: Lazy<Option<TypeId>>,
    pub(crate) written_interfaces: Lazy<TypeList>,
    pub(crate) base: Lazy<TypeId>,
    pub(crate) interfaces: Lazy<TypeList>,

    pub(crate) underlying: Lazy<TypeId>,
    pub(crate) members: Lazy<Box<MemberTable>>,
    pub(crate) added: Mutex<Vec<Member>>,
    pub(crate) attributes: Lazy<Vec<Attribute>>,
}

impl TypeDef {
    pub fn arity(&self) -> usize {
        self.type_params.len()
    }

    /// Whether it or an enclosing type has type parameters.
    pub fn is_generic(&self) -> bool {
        !self.type_args.is_empty()
    }

    pub fn is_static(&self) -> bool {
        self.modifiers.has(Modifier::Static)
    }

    /// Whether it cannot be instantiated: an interface, or an abstract or static class.
    pub fn is_abstract(&self) -> bool {
        self.kind == TypeKind::Interface || self.modifiers.has(Modifier::Abstract) || self.is_static()
    }

    /// Whether nothing can derive from it.
    pub fn is_sealed(&self) -> bool {
        match self.kind {
            TypeKind::Class => self.modifiers.has(Modifier::Sealed) || self.is_static(),
            TypeKind::Interface => false,
            TypeKind::Struct | TypeKind::Enum | TypeKind::Delegate => true,
        }
    }

    pub fn is_value_type(&self) -> bool {
        matches!(self.kind, TypeKind::Struct | TypeKind::Enum)
    }

    pub fn is_interface(&self) -> bool {
        self.kind == TypeKind::Interface
    }

    pub fn is_readonly(&self) -> bool {
        self.modifiers.has(Modifier::Readonly)
    }

    pub fn is_ref_like(&self) -> bool {
        self.modifiers.has(Modifier::Ref)
    }
}

/// `extension<T>(Receiver receiver) { … }`. Its members are static members of `owner` that take the block's type
/// parameters before their own; those of instances also take the receiver before their parameters.
pub struct Extension {
    pub owner: TypeDefId,
    pub type_params: Box<[TypeParamId]>,
    pub type_args: TypeList,
    pub syntax: Syntax<TypeDeclId>,
    pub(crate) receiver: Lazy<Param>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeParamOwner {
    Type(TypeDefId),
    Method(MethodId),
    Extension(ExtensionId),
}

pub struct TypeParam {
    pub name: Name,
    pub variance: Variance,
    /// Its place among its owner's own.
    pub ordinal: usize,
    pub ty: TypeId,
    pub(crate) owner: Lazy<TypeParamOwner>,
    pub(crate) written_constraints: Lazy<Constraints>,
    pub(crate) constraints: Lazy<Constraints>,
}

impl TypeParam {
    pub fn owner(&self) -> TypeParamOwner {
        *self.owner.get().expect("a type parameter is published with its owner")
    }
}

/// What a `where` clause asks (§15.2.5).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Constraints {
    pub class: bool,
    /// Set by `unmanaged` too.
    pub value_type: bool,
    pub unmanaged: bool,
    pub not_null: bool,
    pub constructor: bool,
    pub allows_ref_struct: bool,
    /// Classes, interfaces and type parameters.
    pub types: Vec<TypeId>,
    pub span: Option<Span>,
}

/// The constraint that a type argument breaks (§8.4.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsatisfied {
    NeverAnArgument,
    StaticClass,
    RefLike,
    Class,
    ValueType,
    Unmanaged,
    Constructor,
    RequiredMembers,
    StaticAbstractMembers,
    Type(TypeId),
}

/// What a namespace-or-type name means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamespaceOrType {
    Namespace(NamespaceId),
    Type(TypeId),
}

impl NamespaceOrType {
    pub(crate) const ERROR: NamespaceOrType = NamespaceOrType::Type(TypeId::ERROR);
}
