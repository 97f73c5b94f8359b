//! Properties, indexers and events (§15.7 to §15.9).

use whet_symbols::Modifier::*;
use whet_symbols::{
    Accessibility, EventId, EventRef, Member, MethodBody, MethodId, ModifierSet, PropertyId, RefKind, Scope, TypeId,
    Variance,
};
use whet_syntax::ast::{AccessorKind, FunctionKind, MemberKind, PropertyDecl};

use crate::Checker;
use crate::modifiers::ACCESS;

impl Checker<'_> {
    pub fn property(&mut self, id: PropertyId) {
        let (symbols, member) = (self.symbols, Member::Property(id));
        let (property, signature) = (&symbols[id], symbols.property_signature(id));
        let Some(syntax) = property.syntax else { return };
        let (MemberKind::Property(node) | MemberKind::Indexer(node)) = &symbols.node(syntax).kind else { return };
        let is_explicit = property.explicit_interface.is_some();
        let (allowed, hidden) = match property.is_indexer {
            true => (self.member_modifiers(is_explicit, &[]).difference(ModifierSet::of(&[Static])), 54),
            false if is_explicit || self.ty.is_interface() => (self.member_modifiers(is_explicit, &[]), 53),
            false => (self.member_modifiers(false, &[Required]), 53),
        };
        let (getter, setter) = (property.getter(), property.setter());
        let (ty, is_ref) = (signature.return_type, signature.return_ref != RefKind::None);
        self.member_type(member, ty, (hidden, "type"), property.span);
        self.parameters(member, &signature.params, 55);
        if self.ty.is_interface() && property.is_virtual() {
            let one_way = if getter.is_some() { Variance::Out } else { Variance::In };
            let variance = if is_ref || getter.and(setter).is_some() { Variance::None } else { one_way };
            self.variance(ty, variance, property.span);
            self.inputs(&signature.params);
        }
        if !self.allow(&node.modifiers, allowed, "this property")
            || !self.combine(member, node.modifiers.set, is_explicit)
            || !self.extension_property(id)
        {
            return;
        }
        self.reserved_names(id);
        self.property_parts(id, syntax.scope, node);
        self.accessor_list(member, syntax.scope, node, &[AccessorKind::Get, AccessorKind::Set, AccessorKind::Init]);

        if !(self.lacks_shape(id, syntax.scope, node)
            || self.misuses_storage(id, node)
            || self.misuses_accessors(id, syntax.scope, node))
        {
            [getter, setter].into_iter().flatten().for_each(|accessor| self.accessor_body(accessor));
            let setter = symbols.setter(symbols.property_ref(id)).map(|setter| symbols[setter.def].accessibility);
            self.required(member, setter, property.span);
        }
    }

    /// This and the next two report the first rule that is broken, and say whether there was one.
    fn lacks_shape(&mut self, id: PropertyId, scope: Scope, node: &PropertyDecl) -> bool {
        let (symbols, member) = (self.symbols, Member::Property(id));
        let (property, signature) = (&symbols[id], symbols.property_signature(id));
        let is_partial = node.modifiers.has(Partial);
        let mut accessors = [property.getter(), property.setter()].into_iter().flatten();
        let lacks_code = accessors.any(|it| symbols[it].body == MethodBody::Omitted);
        let is_repeated =
            || !property.is_indexer && symbols.members_named(self.def, property.name).first() != Some(&member);
        let is_unpaired = node.accessors.iter().any(|&it| symbols.tree(scope.file)[it].body.is_some());
        let takes_variables = signature.params.iter().any(|it| matches!(it.ref_kind, RefKind::Ref | RefKind::Out));
        let rules = [
            (property.any_accessor().is_none(), 548, "needs an accessor"),
            (
                signature.return_type == TypeId::VOID,
                if property.is_indexer { 620 } else { 547 },
                "cannot be of type `void`",
            ),
            (property.is_indexer && signature.params.is_empty(), 1551, "needs a parameter"),
            (takes_variables, 631, "cannot take `ref` or `out` parameters"),
            (is_partial && is_unpaired, 9249, "implements a partial property that is not declared"),
            (is_partial && lacks_code && is_repeated(), 9250, "has more than one defining part"),
            (is_partial && lacks_code, 9248, "needs an implementing part"),
        ];
        self.first_broken(member, property.span, &rules)
    }

    fn misuses_storage(&mut self, id: PropertyId, node: &PropertyDecl) -> bool {
        let property = &self.symbols[id];
        let (getter, setter, is_stored) = (property.getter(), property.setter(), property.backing_field().is_some());
        let is_ref = self.symbols.property_signature(id).return_ref != RefKind::None;
        let is_fieldless = !property.is_static() && self.ty.is_interface();
        let rules = [
            (is_stored && is_fieldless, 525, "needs a field, which an interface cannot have"),
            (node.initializer.is_some() && is_fieldless, 8053, "is in an interface, so it cannot have an initialiser"),
            (node.initializer.is_some() && !is_stored, 8050, "has no backing field, so it cannot have an initialiser"),
            (is_stored && getter.is_none() && !node.uses_field, 8051, "is automatic, so it needs a `get` accessor"),
            (is_stored && is_ref, 8145, "is automatic, so it cannot return by reference"),
            (is_ref && getter.is_none(), 8146, "returns by reference, so it needs a `get` accessor"),
            (is_ref && setter.is_some(), 8147, "returns by reference, so it cannot have a setter"),
        ];
        self.first_broken(Member::Property(id), property.span, &rules)
    }

    fn misuses_accessors(&mut self, id: PropertyId, scope: Scope, node: &PropertyDecl) -> bool {
        let (symbols, property) = (self.symbols, &self.symbols[id]);
        let (getter, setter, is_instance) = (property.getter(), property.setter(), !property.is_static());
        let has_set = setter.is_some_and(|setter| !symbols[setter].is_init);
        let sets_automatically =
            has_set && setter.is_some_and(|it| matches!(symbols[it].body, MethodBody::Synthesized(_)));
        let restricted = |accessor: &MethodId| symbols[*accessor].accessibility != property.accessibility;
        let restrictions = [getter, setter].iter().flatten().filter(|it| restricted(it)).count();
        let readonly_accessors =
            node.accessors.iter().filter(|&&it| symbols.tree(scope.file)[it].modifiers.has(Readonly)).count();
        let is_marked_readonly =
            |accessor: MethodId| symbols[accessor].syntax.is_some_and(|it| symbols.node(it).modifiers.has(Readonly));
        let has_readonly_setter = setter.is_some_and(is_marked_readonly);
        let rules = [
            (
                sets_automatically && is_instance && self.ty.is_readonly(),
                8341,
                "cannot have `set`, because its struct is readonly",
            ),
            (sets_automatically && property.is_readonly(), 8659, "has an automatic `set`, so it cannot be `readonly`"),
            (sets_automatically && has_readonly_setter, 8658, "has an automatic `set`, which cannot be `readonly`"),
            (has_readonly_setter && !has_set, 8903, "has `init`, which cannot be `readonly`"),
            (setter.is_some() && !has_set && !is_instance, 8856, "is static, so it cannot have `init`"),
            (readonly_accessors > 0 && property.is_readonly(), 8660, "is `readonly`, so its accessors need not be"),
            (readonly_accessors == 2, 8661, "has two `readonly` accessors: mark the property instead"),
            (
                readonly_accessors == 1 && node.accessors.len() == 1,
                8664,
                "has one accessor: mark the property `readonly` instead",
            ),
            (restrictions == 2, 274, "cannot restrict the accessibility of both accessors"),
            (
                restrictions == 1 && getter.and(setter).is_none() && !property.is_override(),
                276,
                "has one accessor, which cannot be restricted",
            ),
        ];
        self.first_broken(Member::Property(id), property.span, &rules)
    }

    pub fn event(&mut self, id: EventId) {
        let (symbols, member) = (self.symbols, Member::Event(id));
        let (event, ty) = (&symbols[id], symbols.event_type(EventRef { def: id, owner: self.ty.ty }));
        let (modifiers, has_initializer) = match &symbols.node(event.syntax).kind {
            MemberKind::Event(node) => {
                self.accessor_list(member, event.syntax.scope, node, &[AccessorKind::Add, AccessorKind::Remove]);
                (&node.modifiers, false)
            }
            MemberKind::EventField(node) => (
                &node.modifiers,
                node.declarators.iter().any(|it| it.name.span == event.span && it.initializer.is_some()),
            ),
            _ => return,
        };
        self.member_type(member, ty, (7025, "type"), event.span);
        if self.ty.is_interface() {
            self.variance(ty, Variance::In, event.span);
        }
        let is_explicit = event.explicit_interface.is_some();
        let is_stored = event.backing_field().is_some();
        let rules = [
            (ty != TypeId::ERROR && !symbols.is_delegate(ty), 66, "must be of a delegate type"),
            (event.adder().and(event.remover()).is_none(), 65, "needs both `add` and `remove`"),
            (
                has_initializer && !is_stored,
                if self.ty.is_interface() { 68 } else { 74 },
                "is abstract, so it cannot have an initialiser",
            ),
            (is_stored && modifiers.has(Readonly), 8662, "needs a field that changes, so it cannot be `readonly`"),
            (is_stored && modifiers.has(Partial), 9275, "needs an implementing part"),
            (is_stored && !event.is_static() && self.ty.is_interface(), 65, "needs both `add` and `remove`"),
            (
                is_stored && !event.is_static() && self.ty.is_readonly(),
                8342,
                "needs a field that changes, but its struct is readonly",
            ),
        ];
        if self.allow(modifiers, self.member_modifiers(is_explicit, &[]), "this event")
            && self.combine(member, modifiers.set, is_explicit)
            && !self.first_broken(member, event.span, &rules)
        {
            [event.adder(), event.remover()].into_iter().flatten().for_each(|accessor| self.accessor_body(accessor));
        }
    }

    fn accessor_list(&mut self, member: Member, scope: Scope, node: &PropertyDecl, kinds: &[AccessorKind]) {
        let of = self.symbols.header(member);
        let mut allowed = ModifierSet::EMPTY;
        if matches!(member, Member::Property(_)) {
            allowed = if node.explicit_interface.is_some() { allowed } else { ACCESS };
            allowed = if self.ty.is_value_type() { allowed.with(Readonly) } else { allowed };
        }
        let mut seen = Vec::new();
        for accessor in node.accessors.iter().map(|&accessor| &self.symbols.tree(scope.file)[accessor]) {
            let FunctionKind::Accessor(kind) = accessor.kind else { continue };
            let role = if kind == AccessorKind::Init { AccessorKind::Set } else { kind };
            let access = Accessibility::written(accessor.modifiers.set);
            let rules = [
                (
                    !kinds.contains(&kind),
                    if kinds.contains(&AccessorKind::Get) { 1014 } else { 1055 },
                    "cannot have this accessor",
                ),
                (seen.contains(&role), 1007, "already has this accessor"),
                (
                    access.is_some_and(|access| !is_narrower(access, of.accessibility)),
                    273,
                    "must be more accessible than its restricted accessor",
                ),
                (
                    access == Some(Accessibility::Private) && of.is_abstract(),
                    442,
                    "is abstract, so its accessors cannot be private",
                ),
            ];
            if self.allow(&accessor.modifiers, allowed, "this accessor") {
                self.first_broken(member, accessor.name.span, &rules);
            }
            seen.push(role);
        }
    }

    fn accessor_body(&mut self, id: MethodId) {
        let accessor = &self.symbols[id];
        let has_body = matches!(accessor.body, MethodBody::Syntax(_));
        let is_of_event = matches!(self.symbols.associated_member(id), Member::Event(_));
        let rules = [
            (
                has_body && accessor.is_abstract(),
                if is_of_event { 8712 } else { 500 },
                "is abstract, so it cannot have a body",
            ),
            (has_body && accessor.modifiers.has(Extern), 179, "is extern, so it cannot have a body"),
            (accessor.body == MethodBody::Omitted, if is_of_event { 73 } else { 501 }, "needs a body"),
        ];
        self.first_broken(Member::Method(id), accessor.span, &rules);
    }
}

fn is_narrower(accessor: Accessibility, property: Accessibility) -> bool {
    let rank = |accessibility| match accessibility {
        Accessibility::Private => 0,
        Accessibility::PrivateProtected => 1,
        Accessibility::Protected | Accessibility::Internal => 2,
        Accessibility::ProtectedInternal => 3,
        Accessibility::Public => 4,
    };
    rank(accessor) < rank(property)
}
