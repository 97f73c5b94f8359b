//! Adds definitions to the tables: those of later phases, and anonymous types.
//!
//! Invariant: name lookup never finds an added type, method or field.

use smallvec::SmallVec;
use whet_base::{FileId, FxHashMap, Name, Span, name};
use whet_syntax::ast::{self, FunctionId, FunctionKind};

use crate::collect::Collector;
use crate::{
    Accessibility, DefaultValue, Field, FieldId, FieldKind, Lazy, Member, MemberHeader, Method, MethodBody, MethodId,
    MethodKind, Modifier, ModifierSet, NamespaceId, NewMethod, NewType, Param, Property, RefKind, Scope, Signature,
    Symbols, Synthesized, Type, TypeDef, TypeDefId, TypeId, TypeKind, TypeList, TypeOrigin, TypeParam, TypeParamId,
    TypeParamOwner, UnitId, Variance, WellKnown, names,
};

/// What tells one synthesised delegate type from another: each parameter, then the result.
type DelegateKey = Vec<(RefKind, TypeId, bool, Option<DefaultValue>)>;

#[derive(Default)]
pub(crate) struct AnonymousTypes {
    objects: FxHashMap<Vec<Name>, TypeDefId>,
    delegates: FxHashMap<DelegateKey, TypeDefId>,
}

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

    /// A lambda with no syntax of its own, as in a query.
    pub fn add_lambda(&self, scope: Scope, span: Span) -> MethodId {
        self.push_method(self.nested_function(scope, span))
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
        self.attach_field(MemberHeader { modifiers, ..MemberHeader::implicit(name, owner) }, RefKind::None, ty)
    }

    /// Like `add_field`, for an instance field that holds a `ref` to `ty`.
    pub fn add_ref_field(&self, owner: TypeDefId, name: Name, ty: TypeId) -> FieldId {
        self.attach_field(MemberHeader::implicit(name, owner), RefKind::Ref, ty)
    }

    fn attach_field(&self, header: MemberHeader, ref_kind: RefKind, ty: TypeId) -> FieldId {
        let field = Field { ref_kind, ty: Lazy::filled(ty), ..Field::new(header, FieldKind::Added) };
        let field = FieldId::new(self.fields.push(field));
        self[header.owner].cells.added.lock().push(Member::Field(field));
        field
    }

    /// The class of anonymous objects with these properties (§12.8.17.7). Construct it with their types.
    pub fn anonymous_type(&self, names: &[Name]) -> TypeDefId {
        let _filling = self.filling.lock();
        if let Some(&def) = self.anonymous.lock().objects.get(names) {
            return def;
        }
        let def = self.push_type(TypeHeader {
            type_params: self.push_type_params(names.iter().map(|&name| (name, Variance::None))),
            ..TypeHeader::new(self, name!("<>f__AnonymousType"), TypeKind::Class, TypeOrigin::Anonymous, None)
        });
        let mut collector = Collector::new(self, def);
        let params = names.iter().zip(self[def].type_args.iter()).map(|(&name, &ty)| Param::new(name, ty));
        let params: Vec<Param> = params.collect();
        for param in &params {
            let signature = Lazy::filled(Signature::new(Vec::new(), param.ty));
            let property = Property { signature, ..Property::new(MemberHeader::implicit(param.name, def)) };
            collector.implicit_property(property, None, None);
        }
        let header = MemberHeader::implicit(names::constructor(), def);
        let signature = Some(Signature::new(params, TypeId::VOID));
        collector.synthesize(header, MethodKind::Constructor, Synthesized::AnonymousConstructor, signature);
        let other = vec![Param::new(name!("value"), TypeId::OBJECT)];
        for (name, kind, signature) in [
            (name!("Equals"), Synthesized::AnonymousEquals, Signature::new(other, TypeId::BOOL)),
            (name!("GetHashCode"), Synthesized::AnonymousGetHashCode, Signature::new(Vec::new(), TypeId::INT)),
            (name!("ToString"), Synthesized::AnonymousToString, Signature::new(Vec::new(), TypeId::STRING)),
        ] {
            let header = MemberHeader::implicit(name, def).with(Modifier::Override);
            collector.synthesize(header, MethodKind::Ordinary, kind, Some(signature));
        }
        self[def].cells.members.set(collector.table);
        self.anonymous.lock().objects.insert(names.to_vec(), def);
        def
    }

    /// The natural type of a function: `Func` or `Action` if one fits, or else a synthesised delegate type.
    pub fn delegate_type(&self, signature: &Signature) -> TypeId {
        if let Some(ty) = self.func_or_action(signature) {
            return ty;
        }
        let default = |param: &Param| param.default.as_ref().and_then(|default| default.value.get().cloned());
        let params = signature.params.iter().map(|param| (param.ref_kind, param.ty, param.is_params, default(param)));
        let key: DelegateKey = params.chain([(signature.return_ref, signature.return_type, false, None)]).collect();
        let _filling = self.filling.lock();
        if let Some(&def) = self.anonymous.lock().delegates.get(&key) {
            return self[def].ty;
        }
        let mut type_params = Vec::new();
        key.iter().for_each(|&(_, ty, ..)| self.collect_type_params(ty, &mut type_params));
        let def = self.push_type(TypeHeader {
            type_params: type_params.into(),
            ..TypeHeader::new(self, name!("<>F"), TypeKind::Delegate, TypeOrigin::AnonymousDelegate, None)
        });
        let mut signature = signature.clone();
        let is_alone = signature.params.len() == 1;
        for (index, param) in signature.params.iter_mut().enumerate() {
            param.name = if is_alone { name!("arg") } else { Name::new(&format!("arg{}", index + 1)) };
            param.is_this = false;
        }
        let mut collector = Collector::new(self, def);
        let header = MemberHeader::implicit(names::invoke(), def);
        collector.synthesize(header, MethodKind::DelegateInvoke, Synthesized::DelegateInvoke, Some(signature));
        self[def].cells.members.set(collector.table);
        self.anonymous.lock().delegates.insert(key, def);
        self[def].ty
    }

    fn func_or_action(&self, signature: &Signature) -> Option<TypeId> {
        let is_plain = |param: &Param| {
            param.ref_kind == RefKind::None && !param.is_params && !param.is_scoped && param.default.is_none()
        };
        let mut args: Vec<TypeId> = signature.params.iter().map(|param| param.ty).collect();
        let returns = signature.return_type != TypeId::VOID;
        args.extend(returns.then_some(signature.return_type));
        let fits = signature.return_ref == RefKind::None
            && signature.params.iter().all(is_plain)
            && !args.iter().any(|&ty| self.is_pointer(ty));
        let def = self.library_type(if returns { "System.Func" } else { "System.Action" }, args.len())?;
        fits.then(|| self.named(def, &args))
    }

    /// Adds the type parameters that occur in the type, each once.
    pub fn collect_type_params(&self, ty: TypeId, found: &mut Vec<TypeParamId>) {
        match self[ty] {
            Type::Param(param) if !found.contains(&param) => found.push(param),
            _ => self[ty].parts().into_iter().for_each(|part| self.collect_type_params(part, found)),
        }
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
