//! Overriding (§15.6.5) and interface mapping (§18.6.5).
//!
//! Invariant: methods are matched where they are declared, before substitution can make two signatures alike.

use smallvec::SmallVec;

use crate::{Accessibility, Member, MethodId, MethodKind, MethodRef, PropertyRef, Symbols, TypeDefId, TypeId};

/// Overriding.
impl Symbols {
    /// In terms of the overrider's instance type and type parameters.
    pub fn overridden_method(&self, method: MethodId) -> Option<MethodRef> {
        if !self[method].is_override() {
            return None;
        }
        *self[method].overridden.acyclic(|| self.inherited_namesake(method).filter(|base| self[base.def].is_virtual()))
    }

    /// The nearest accessible method of a base class with the same name and signature.
    pub fn inherited_namesake(&self, method: MethodId) -> Option<MethodRef> {
        let own = self.method_ref(method);
        let unit = self[self[method].owner].unit;
        let is_inherited = |candidate: MethodId| match self[candidate].accessibility {
            Accessibility::Private => {
                let mut enclosing = self.self_and_outers(self[method].owner);
                enclosing.any(|def| def == self[candidate].owner)
            }
            Accessibility::Internal | Accessibility::PrivateProtected => {
                self.shares_internals(self[self[candidate].owner].unit, unit)
            }
            _ => true,
        };
        let found = self.self_and_bases(own.owner).skip(1).find_map(|base| {
            self.namesakes(base, own)
                .find(|candidate| is_inherited(candidate.def) && self.same_signature(own, *candidate))
        })?;
        Some(MethodRef { args: own.args, ..found })
    }

    /// The methods of `owner` that have the name and kind of `method`, explicit implementations apart.
    pub fn namesakes(&self, owner: TypeId, method: MethodRef) -> impl Iterator<Item = MethodRef> {
        let method = &self[method.def];
        let candidates = self.def_of(owner).map(|def| self.dispatch_candidates(def, method.name)).unwrap_or_default();
        let is_alike = move |&candidate: &MethodId| {
            let candidate = &self[candidate];
            let is_same_kind = std::mem::discriminant(&candidate.kind) == std::mem::discriminant(&method.kind);
            candidate.name == method.name && candidate.explicit_interface.is_none() && is_same_kind
        };
        candidates.into_iter().filter(is_alike).map(move |candidate| self.method_in(candidate, owner))
    }

    fn overridden(&self, method: MethodRef) -> Option<MethodRef> {
        Some(self.substitute_method(self.overridden_method(method.def)?, &self.method_substitution(method)))
    }

    /// The `virtual` or `abstract` declaration that starts the chain of overrides.
    pub fn root_method(&self, mut method: MethodRef) -> MethodRef {
        while let Some(base) = self.overridden(method) {
            method = base;
        }
        method
    }

    fn root_definition(&self, mut method: MethodId) -> MethodId {
        while let Some(base) = self.overridden_method(method) {
            method = base.def;
        }
        method
    }

    pub fn overridden_property(&self, property: PropertyRef) -> Option<PropertyRef> {
        let accessors = [self[property.def].getter(), self[property.def].setter()].into_iter().flatten();
        let bases = accessors.filter_map(|accessor| self.overridden(property.accessor(accessor)));
        // Each accessor may skip a class that overrides only the other.
        let nearest = bases.max_by_key(|base| self.self_and_bases(base.owner).count())?;
        let (MethodKind::Getter(def) | MethodKind::Setter(def)) = self[nearest.def].kind else { return None };
        Some(PropertyRef { def, owner: nearest.owner, args: property.args })
    }

    /// Its own accessor, or the one that it inherits from the property that it overrides.
    pub fn getter(&self, property: PropertyRef) -> Option<MethodRef> {
        let own = self[property.def].getter().map(|getter| property.accessor(getter));
        own.or_else(|| self.getter(self.overridden_property(property)?))
    }

    pub fn setter(&self, property: PropertyRef) -> Option<MethodRef> {
        let own = self[property.def].setter().map(|setter| property.accessor(setter));
        own.or_else(|| self.setter(self.overridden_property(property)?))
    }

    /// The most derived implementation (§15.6.4) of a class's method, for an object of this type.
    pub fn find_override(&self, exact: TypeId, method: MethodRef) -> MethodRef {
        if !self[method.def].is_virtual() {
            return method;
        }
        let root = self.root_definition(method.def);
        for owner in self.self_and_bases(exact) {
            let Some(def) = self.def_of(owner) else { continue };
            if def == self[method.def].owner {
                break;
            }
            let mut candidates = self.dispatch_candidates(def, self[root].name).into_iter();
            if let Some(def) = candidates.find(|&it| self[it].is_override() && self.root_definition(it) == root) {
                return MethodRef { def, owner, args: method.args };
            }
        }
        method
    }
}

/// Interface mapping.
impl Symbols {
    /// The interface method that an explicit implementation implements.
    pub fn implemented_method(&self, method: MethodId) -> Option<MethodRef> {
        let Some(syntax) = self[method].explicit_interface else {
            return self[method].implemented.get().copied().flatten();
        };
        *self[method].implemented.acyclic(|| {
            let interface = self.resolve_type(syntax.scope, syntax.node, &mut Vec::new());
            let own = self.method_ref(method);
            let mut candidates = self.namesakes(interface, own).filter(|_| self.is_interface(interface));
            let found =
                candidates.find(|&candidate| self[candidate.def].is_virtual() && self.can_implement(own, candidate))?;
            Some(MethodRef { args: own.args, ..found })
        })
    }

    fn can_implement(&self, a: MethodRef, b: MethodRef) -> bool {
        self[a.def].is_static() == self[b.def].is_static() && self.same_signature(a, b) && self.same_result(a, b)
    }

    /// What an interface call runs on an object of this type, overrides applied.
    pub fn find_implementation(&self, exact: TypeId, method: MethodRef) -> Option<MethodRef> {
        if !self[method.def].is_virtual() {
            return Some(method);
        }
        for class in self.self_and_bases(exact).filter(|&class| !self.is_interface(class)) {
            let Some(def) = self.def_of(class) else { continue };
            let substitution = self.substitution(class);
            for interface in self.listed_interfaces_for(def, class, method.owner) {
                if let Some(found) = self.map_in_class(def, self.method_in(method.def, interface)) {
                    let owner = self.substitute(found.owner, &substitution);
                    return Some(self.find_override(exact, MethodRef { def: found.def, owner, args: method.args }));
                }
            }
        }
        let all = self.with_their_interfaces([exact].into_iter());
        let same = all.iter().filter(|&&interface| self.is_identical(interface, method.owner));
        let mut fitting = same.chain(all.iter().filter(|&&it| self.is_variance_convertible(it, method.owner)));
        fitting.find_map(|&owner| match self.default_implementations(exact, MethodRef { owner, ..method })[..] {
            [only] if !self[only.def].is_abstract() => Some(only),
            _ => None,
        })
    }

    /// The interfaces that the class itself lists, directly or not, and that serve as `wanted`: an exact match, or else
    /// the variant ones. They are in terms of its definition.
    fn listed_interfaces_for(&self, def: TypeDefId, class: TypeId, wanted: TypeId) -> SmallVec<[TypeId; 2]> {
        let substitution = self.substitution(class);
        let is_exact = |&&interface: &&TypeId| self.is_identical(self.substitute(interface, &substitution), wanted);
        let declared = self.declared_interfaces(self[def].ty);
        if let Some(&interface) = declared.iter().find(is_exact) {
            return SmallVec::from_slice(&[interface]);
        }
        let listed = self.with_their_interfaces(declared.iter().copied());
        let varies =
            |&interface: &TypeId| self.is_variance_convertible(self.substitute(interface, &substitution), wanted);
        match listed.iter().find(is_exact) {
            Some(&interface) => SmallVec::from_slice(&[interface]),
            None => listed.iter().copied().filter(varies).collect(),
        }
    }

    /// The member of the class or its bases that implements `method`. Both are in terms of the class's definition.
    pub fn map_in_class(&self, def: TypeDefId, method: MethodRef) -> Option<MethodRef> {
        self.self_and_bases(self[def].ty).find_map(|class| {
            self.explicit_implementation(class, method).or_else(|| {
                let is_public = |candidate: MethodRef| self[candidate.def].accessibility == Accessibility::Public;
                self.namesakes(class, method)
                    .find(|&candidate| is_public(candidate) && self.can_implement(method, candidate))
            })
        })
    }

    fn explicit_implementation(&self, owner: TypeId, method: MethodRef) -> Option<MethodRef> {
        let substitution = self.substitution(owner);
        let implements = |&candidate: &MethodId| {
            self.implemented_method(candidate).is_some_and(|target| {
                target.def == method.def
                    && self.is_identical(self.substitute(target.owner, &substitution), method.owner)
            })
        };
        let def = self.dispatch_candidates(self.def_of(owner)?, self[method.def].name).into_iter().find(implements)?;
        Some(MethodRef { def, owner, args: method.args })
    }

    /// The most specific overrides of `method` among the type's interfaces, or else `method` itself.
    pub fn default_implementations(&self, ty: TypeId, method: MethodRef) -> SmallVec<[MethodRef; 2]> {
        let interfaces = self.with_their_interfaces([ty].into_iter());
        let overrides = interfaces.iter().filter_map(|&interface| self.explicit_implementation(interface, method));
        let all: SmallVec<[MethodRef; 2]> = overrides.chain([method]).collect();
        let is_shadowed = |it: MethodRef| {
            all.iter()
                .any(|other| self.all_interfaces(other.owner).iter().any(|&base| self.is_identical(base, it.owner)))
        };
        all.iter().copied().filter(|&it| !is_shadowed(it)).collect()
    }

    /// The property or event of an accessor; any other method itself.
    pub fn associated_member(&self, method: MethodId) -> Member {
        match self[method].kind {
            MethodKind::Getter(property) | MethodKind::Setter(property) => Member::Property(property),
            MethodKind::Adder(event) | MethodKind::Remover(event) => Member::Event(event),
            _ => Member::Method(method),
        }
    }
}
