//! Adds definitions to the tables, for this crate and for later phases.
//!
//! Invariant: name lookup never finds an added type, method or field.

use smallvec::SmallVec;
use whet_base::{FileId, Name, Span, name};
use whet_syntax::ast::{self, FunctionId, FunctionKind};

use crate::{
    Accessibility, Field, FieldId, FieldKind, Lazy, Member, MemberHeader, Method, MethodBody, MethodId, MethodKind,
    Modifier, ModifierSet, NamespaceId, NewMethod, NewType, Param, Property, RefKind, Scope, Signature, Symbols, Type,
    TypeDef, TypeDefId, TypeId, TypeKind, TypeList, TypeOrigin, TypeParam, TypeParamId, TypeParamOwner, UnitId,
    Variance, WellKnown,
};

impl Symbols {
    /// A local function or lambda in `scope`, `static` only if it is written so.
    /// A local function's signature resolves itself; a lambda needs [`Symbols::set_signature`].
    pub fn add_function(&self, scope: Scope, function: FunctionId) -> MethodId {
        let syntax = scope.at(function);
        let node = self.node(syntax);
        let is_local = matches!(node.kind, FunctionKind::Local);
        let mut method = self.nested_function(scope, node.name.span);
        if is_local {
            (method.header.name, method.kind) = (node.name.name, MethodKind::LocalFunction);
        }
        method.header.modifiers = node.modifiers.set;
        method.syntax = Some(syntax);
        method.body = match node.body {
            Some(_) => MethodBody::Syntax(syntax),
            None if node.modifiers.has(Modifier::Extern) => MethodBody::Extern,
            None => MethodBody::Omitted,
        };
        method.type_params = self.declare_type_params(&node.type_parameters);
        self.push_method(method)
    }

    fn nested_function(&self, scope: Scope, span: Span) -> Method {
        let owner = scope.ty.unwrap_or(crate::Special::Object.def());
        let header = MemberHeader { span, ..MemberHeader::implicit(name!("<lambda>"), owner) };
        Method { parent: scope.method, ..Method::new(header, MethodKind::Lambda, MethodBody::Added) }
    }

    pub fn set_signature(&self, method: MethodId, signature: Signature) {
        self[method].signature.set(signature);
    }

    pub fn add_type(&self, new: NewType) -> TypeDefId {
        let def = self.push_type(TypeHeader {
            type_params: new.type_params.into(),
            ..TypeHeader::new(self, new.name, new.kind, TypeOrigin::Added, Some(new.outer))
        });
        let cells = &self[def].cells;
        cells.written_base.set(new.base);
        cells.written_interfaces.set(TypeList::new(&new.interfaces));
        cells.members.set(Default::default());
        def
    }

    pub fn add_method(&self, new: NewMethod) -> MethodId {
        let implements = new.implements.filter(|target| self.is_interface(target.owner));
        let overrides = new.implements.filter(|_| implements.is_none());
        let modifiers = if overrides.is_some() { new.modifiers.with(Modifier::Override) } else { new.modifiers };
        let header = MemberHeader { span: new.span, modifiers, ..MemberHeader::implicit(new.name, new.owner) };
        let method = self.push_method(Method {
            type_params: new.type_params.into(),
            signature: Lazy::filled(new.signature),
            implemented: Lazy::filled(implements),
            overridden: if overrides.is_some() { Lazy::filled(overrides) } else { Lazy::new() },
            ..Method::new(header, new.kind, MethodBody::Added)
        });
        self[new.owner].cells.added.lock().push(Member::Method(method));
        method
    }

    pub fn add_field(&self, owner: TypeDefId, name: Name, ty: TypeId, is_static: bool) -> FieldId {
        let modifiers = ModifierSet::of(if is_static { &[Modifier::Static] } else { &[] });
        let header = MemberHeader { modifiers, ..MemberHeader::implicit(name, owner) };
        let field =
            FieldId::new(self.fields.push(Field { ty: Lazy::filled(ty), ..Field::new(header, FieldKind::Added) }));
        self[owner].cells.added.lock().push(Member::Field(field));
        field
    }
}

/// The part of a [`TypeDef`] that its maker chooses.
pub(crate) struct TypeHeader {
    pub name: Name,
    pub kind: TypeKind,
    pub origin: TypeOrigin,
    pub is_record: bool,
    pub modifiers: ModifierSet,
    pub accessibility: Accessibility,
    pub unit: UnitId,
    pub namespace: NamespaceId,
    pub outer: Option<TypeDefId>,
    pub type_params: Box<[TypeParamId]>,
    pub well_known: Option<WellKnown>,
    pub homes: SmallVec<[(FileId, u32); 2]>,
}

impl TypeHeader {
    pub fn new(symbols: &Symbols, name: Name, kind: TypeKind, origin: TypeOrigin, outer: Option<TypeDefId>) -> Self {
        TypeHeader {
            name,
            kind,
            origin,
            is_record: false,
            modifiers: ModifierSet::of(&[Modifier::Sealed]),
            accessibility: Accessibility::Public,
            unit: outer.map_or(UnitId::PROGRAM, |outer| symbols[outer].unit),
            namespace: outer.map_or(NamespaceId::GLOBAL, |outer| symbols[outer].namespace),
            outer,
            type_params: Box::default(),
            well_known: None,
            homes: SmallVec::new(),
        }
    }
}

/// Growing the tables.
impl Symbols {
    pub(crate) fn push_type(&self, header: TypeHeader) -> TypeDefId {
        let inherited = header.outer.map_or(TypeList::EMPTY, |outer| self[outer].type_args);
        let own = header.type_params.iter().map(|&param| self[param].ty);
        let type_args: TypeList = inherited.iter().copied().chain(own).collect();
        let def = TypeDefId::new(self.type_defs.push_with(|index| TypeDef {
            name: header.name,
            kind: header.kind,
            origin: header.origin,
            is_record: header.is_record,
            modifiers: header.modifiers,
            accessibility: header.accessibility,
            unit: header.unit,
            namespace: header.namespace,
            outer: header.outer,
            type_params: header.type_params,
            type_args,
            ty: self.intern(Type::Named { def: TypeDefId::new(index), args: type_args }),
            well_known: header.well_known,
            homes: header.homes,
            cells: Default::default(),
        }));
        self.adopt(&self[def].type_params, TypeParamOwner::Type(def));
        def
    }

    pub(crate) fn push_method(&self, mut method: Method) -> MethodId {
        method.type_args = self.as_types(&method.type_params);
        let method = MethodId::new(self.methods.push(method));
        self.adopt(&self[method].type_params, TypeParamOwner::Method(method));
        method
    }

    /// Gives an owner to those that have none; the others are being reused.
    pub(crate) fn adopt(&self, params: &[TypeParamId], owner: TypeParamOwner) {
        params.iter().for_each(|&param| self[param].owner.set(owner));
    }

    pub(crate) fn as_types(&self, params: &[TypeParamId]) -> TypeList {
        params.iter().map(|&param| self[param].ty).collect()
    }

    pub(crate) fn declare_type_params(&self, parameters: &[ast::TypeParameter]) -> Box<[TypeParamId]> {
        self.push_type_params(parameters.iter().map(|parameter| (parameter.name.name, parameter.variance)))
    }

    pub(crate) fn push_type_params(&self, params: impl Iterator<Item = (Name, Variance)>) -> Box<[TypeParamId]> {
        let push = |(ordinal, (name, variance))| {
            TypeParamId::new(self.type_params.push_with(|index| TypeParam {
                name,
                variance,
                ordinal,
                ty: self.intern(Type::Param(TypeParamId::new(index))),
                owner: Lazy::new(),
                written_constraints: Lazy::new(),
                constraints: Lazy::new(),
            }))
        };
        params.enumerate().map(push).collect()
    }
}

impl MemberHeader {
    /// A public instance member that no source declares.
    pub(crate) fn implicit(name: Name, owner: TypeDefId) -> MemberHeader {
        let (accessibility, modifiers) = (Accessibility::Public, ModifierSet::EMPTY);
        MemberHeader { name, span: Span::NONE, owner, accessibility, modifiers, is_implicit: true }
    }

    pub(crate) fn with(self, modifier: Modifier) -> MemberHeader {
        MemberHeader { modifiers: self.modifiers.with(modifier), ..self }
    }
}

impl Signature {
    pub fn new(params: Vec<Param>, return_type: TypeId) -> Signature {
        Signature { params, return_type, return_ref: RefKind::None }
    }
}

impl Method {
    pub(crate) fn new(header: MemberHeader, kind: MethodKind, body: MethodBody) -> Method {
        Method {
            header,
            kind,
            body,
            type_params: Box::default(),
            type_args: TypeList::EMPTY,
            syntax: None,
            definition: None,
            names_in_body: Box::default(),
            parent: None,
            extension: None,
            is_extension: false,
            is_init: false,
            explicit_interface: None,
            signature: Lazy::new(),
            overridden: Lazy::new(),
            implemented: Lazy::new(),
            attributes: Lazy::new(),
        }
    }
}

impl Field {
    pub(crate) fn new(header: MemberHeader, kind: FieldKind) -> Field {
        let (ref_kind, initializer, syntax, constant, captured, ty, attributes) = Default::default();
        Field { header, kind, ref_kind, initializer, syntax, constant, captured, ty, attributes }
    }
}

impl Property {
    pub(crate) fn new(header: MemberHeader) -> Property {
        Property {
            implementation: None,
            header,
            is_indexer: false,
            syntax: None,
            extension: None,
            is_extension: false,
            explicit_interface: None,
            positional: None,
            accessors: Lazy::new(),
            signature: Lazy::new(),
            attributes: Lazy::new(),
        }
    }
}
