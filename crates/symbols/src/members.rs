//! Finds the members of a type.
//!
//! Invariant: finding a member by name resolves no signature, unless its type is a record.

use smallvec::SmallVec;
use whet_base::{FxHashMap, Name, Span, name};

use crate::collect::Collector;
use crate::deferred::DeferredMembers;
use crate::{
    ExtensionId, FieldId, FieldKind, FieldRef, Member, MemberHeader, MethodBody, MethodId, MethodRef, PropertyRef,
    Symbols, Synthesized, TypeDefId, TypeId, TypeList, TypeOrigin, names,
};

#[derive(Default)]
pub(crate) struct MemberTable {
    /// All but the deferred ones.
    pub all: Vec<Member>,
    pub deferred: DeferredMembers,
    pub by_name: FxHashMap<Name, SmallVec<[Member; 2]>>,
    /// The methods that lookup does not find: accessors, finalisers and explicit implementations.
    pub hidden: FxHashMap<Name, SmallVec<[MethodId; 4]>>,
    pub extensions: Vec<ExtensionId>,
    pub primary_constructor: Option<MethodId>,
    pub primary_fields: Vec<FieldId>,
    pub record_members: Vec<(Synthesized, MethodId)>,
}

impl MemberTable {
    pub fn named(&self, name: Name) -> &[Member] {
        self.by_name.get(&name).map_or(&[], |members| members)
    }

    pub fn methods(&self, name: Name) -> impl Iterator<Item = MethodId> {
        self.named(name).iter().filter_map(|member| member.as_method())
    }

    pub fn record_member(&self, kind: Synthesized) -> Option<MethodId> {
        self.record_members.iter().find(|&&(other, _)| other == kind).map(|&(_, method)| method)
    }
}

impl Member {
    pub fn as_method(self) -> Option<MethodId> {
        if let Member::Method(method) = self { Some(method) } else { None }
    }

    pub fn as_field(self) -> Option<FieldId> {
        if let Member::Field(field) = self { Some(field) } else { None }
    }

    pub fn as_property(self) -> Option<crate::PropertyId> {
        if let Member::Property(property) = self { Some(property) } else { None }
    }
}

impl Symbols {
    #[inline]
    fn table(&self, def: TypeDefId) -> &MemberTable {
        self[def].cells.members.acyclic(|| Box::new(Collector::new(self, def).collect()))
    }

    /// Declared and implicit members in source order, with accessors and backing fields; not added ones.
    pub fn members(&self, def: TypeDefId) -> &[Member] {
        self.with_deferred_members(def, self.table(def))
    }

    /// Those among [`Self::members`].
    pub fn methods(&self, def: TypeDefId) -> impl Iterator<Item = MethodId> {
        self.members(def).iter().filter_map(|member| member.as_method())
    }

    /// Some of [`Self::members`], found without parsing any more of the library: among them, all that store something
    /// or are `required`, and those of extension blocks.
    pub fn structural_members(&self, def: TypeDefId) -> &[Member] {
        &self.table(def).all
    }

    /// What the type itself declares under a name: no accessors, backing fields or explicit implementations.
    /// Members of its extension blocks are here as static members.
    pub fn members_named(&self, def: TypeDefId, name: Name) -> &[Member] {
        let table = self.table(def);
        self.deferred_table(def, table, name).unwrap_or(table).named(name)
    }

    pub fn methods_named(&self, def: TypeDefId, name: Name) -> impl Iterator<Item = MethodId> {
        self.members_named(def, name).iter().filter_map(|member| member.as_method())
    }

    /// Like `methods_named`, with the methods that lookup does not find. An added type gives all of its methods.
    pub(crate) fn dispatch_candidates(&self, def: TypeDefId, name: Name) -> SmallVec<[MethodId; 4]> {
        if self[def].origin == TypeOrigin::Added {
            return self[def].cells.added.lock().iter().filter_map(|member| member.as_method()).collect();
        }
        let table = self.table(def);
        let tables = [table].into_iter().chain(self.deferred_tables_with_method(def, table, name));
        self.methods_named(def, name).chain(tables.filter_map(|it| it.hidden.get(&name)).flatten().copied()).collect()
    }

    pub fn extension_blocks(&self, def: TypeDefId) -> &[ExtensionId] {
        &self.table(def).extensions
    }

    /// The members of this name in the type and its base classes, each with the type that declares it.
    fn inherited_members(&self, ty: TypeId, name: Name) -> impl Iterator<Item = (TypeId, Member)> {
        self.self_and_bases(ty).flat_map(move |owner| {
            let members = self.def_of(owner).map_or(&[][..], |def| self.members_named(def, name));
            members.iter().map(move |&member| (owner, member))
        })
    }

    /// The first method of this name and number of parameters, in the type or its base classes.
    pub fn find_method(&self, ty: TypeId, name: Name, parameters: usize) -> Option<MethodRef> {
        self.inherited_members(ty, name).find_map(|(owner, member)| {
            let method = member.as_method().filter(|&method| self.signature(method).params.len() == parameters)?;
            Some(self.method_in(method, owner))
        })
    }

    pub fn find_field(&self, ty: TypeId, name: Name) -> Option<FieldRef> {
        self.inherited_members(ty, name).find_map(|(owner, member)| Some(FieldRef { def: member.as_field()?, owner }))
    }

    pub fn find_property(&self, ty: TypeId, name: Name) -> Option<PropertyRef> {
        let mut members = self.inherited_members(ty, name);
        members
            .find_map(|(owner, member)| Some(PropertyRef { def: member.as_property()?, owner, args: TypeList::EMPTY }))
    }

    /// A struct has only the constructors that it declares.
    pub fn constructors(&self, def: TypeDefId) -> impl Iterator<Item = MethodId> {
        self.methods_named(def, names::constructor())
    }

    pub fn primary_constructor(&self, def: TypeDefId) -> Option<MethodId> {
        self.table(def).primary_constructor
    }

    /// The field that holds the primary constructor's parameter if it is captured. A record has none.
    pub fn primary_parameter_field(&self, def: TypeDefId, index: usize) -> Option<FieldId> {
        self.table(def).primary_fields.get(index).copied()
    }

    /// The finaliser that a class itself declares.
    pub fn own_finalizer(&self, class: TypeId) -> Option<MethodRef> {
        let mut methods = self.structural_members(self.def_of(class)?).iter().filter_map(|member| member.as_method());
        Some(self.method_in(methods.find(|&method| self[method].kind == crate::MethodKind::Finalizer)?, class))
    }

    pub fn static_constructor(&self, def: TypeDefId) -> Option<MethodId> {
        self.methods_named(def, names::static_constructor()).next()
    }

    pub fn top_level_method(&self) -> Option<MethodId> {
        self.methods_named(self.units.get(crate::UnitId::PROGRAM.index())?.top_level?.0, name!("<Main>$")).next()
    }

    /// The implicit member of this kind, or the declared one that replaces it.
    pub fn record_member(&self, def: TypeDefId, kind: Synthesized) -> Option<MethodId> {
        self.table(def).record_member(kind)
    }

    pub fn delegate_invoke(&self, ty: TypeId) -> Option<MethodRef> {
        let def = self.def_of(ty).filter(|_| self.is_delegate(ty))?;
        Some(self.method_in(self.methods_named(def, names::invoke()).next()?, ty))
    }

    /// Every field in source order, constants included, then the added ones.
    pub fn fields(&self, def: TypeDefId) -> Vec<FieldId> {
        let declared = self.structural_members(def);
        declared.iter().chain(self[def].cells.added.lock().iter()).filter_map(|member| member.as_field()).collect()
    }

    /// Instance fields in layout order, with backing and added fields, without parameters known not to be captured.
    pub fn instance_fields(&self, def: TypeDefId) -> Vec<FieldId> {
        let mut fields = self.fields(def);
        fields.retain(|&field| {
            let field = &self[field];
            let is_unused =
                matches!(field.kind, FieldKind::PrimaryParameter(_)) && field.captured.get() == Some(&false);
            !field.is_static() && !is_unused
        });
        fields
    }

    /// A top-level type counts as its own owner.
    pub fn header(&self, member: Member) -> MemberHeader {
        match member {
            Member::Method(method) => self[method].header,
            Member::Field(field) => self[field].header,
            Member::Property(property) => self[property].header,
            Member::Event(event) => self[event].header,
            Member::Type(def) => MemberHeader {
                name: self[def].name,
                span: self.type_span(def),
                owner: self[def].outer.unwrap_or(def),
                accessibility: self[def].accessibility,
                modifiers: self[def].modifiers,
                is_implicit: self[def].origin != TypeOrigin::Declared,
            },
        }
    }

    /// The method as its own body sees it: in the instance type, over its own type parameters.
    pub fn method_ref(&self, def: MethodId) -> MethodRef {
        self.method_in(def, self[self[def].owner].ty)
    }

    /// In the constructed type `owner`, over its own type parameters.
    pub fn method_in(&self, def: MethodId, owner: TypeId) -> MethodRef {
        MethodRef { def, owner, args: self[def].type_args }
    }

    pub fn field_ref(&self, def: FieldId) -> FieldRef {
        FieldRef { def, owner: self[self[def].owner].ty }
    }

    /// The source range of the method's declaration, body included.
    pub fn body_span(&self, method: MethodId) -> Span {
        match self[method].body {
            MethodBody::Syntax(syntax) => self.node(syntax).span,
            _ => self[method].span,
        }
    }
}
