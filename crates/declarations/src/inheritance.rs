//! Overriding (§15.6.5), hiding (§7.7.2.3), and abstract members that are left unimplemented.

use whet_base::Diagnostic;
use whet_symbols::{
    Accessibility, Member, MethodId, MethodKind, MethodRef, Modifier, RefKind, Scope, TypeId, TypeKind, names,
};

use crate::Checker;

impl Checker<'_> {
    pub fn inheritance(&mut self, member: Member) {
        let symbols = self.symbols;
        let header = symbols.header(member);
        if self.explicit_interface(member).is_some() {
            return self.explicit_implementation(member);
        }
        let is_named = member.as_method().is_none_or(|method| symbols[method].kind == MethodKind::Ordinary);
        if !is_named || self.ty.kind == TypeKind::Enum || symbols.is_extension_member(member) {
            return;
        }
        if header.is_override() && !header.is_static() && !self.ty.is_interface() {
            self.overriding(member);
        } else if !header.is_implicit {
            self.hiding(member);
        }
    }

    /// A method itself, or the accessors of a property or event.
    pub fn methods_of(&self, member: Member) -> impl Iterator<Item = MethodId> + use<> {
        let methods = match member {
            Member::Method(method) => [Some(method), None],
            Member::Property(property) => [self.symbols[property].getter(), self.symbols[property].setter()],
            Member::Event(event) => [self.symbols[event].adder(), self.symbols[event].remover()],
            Member::Field(_) | Member::Type(_) => [None, None],
        };
        methods.into_iter().flatten()
    }

    fn overriding(&mut self, member: Member) {
        let symbols = self.symbols;
        let span = symbols.header(member).span;
        for method in self.methods_of(member) {
            let Some(base) = symbols.inherited_namesake(method) else {
                if self.has_error(symbols.method_ref(method)) || self.has_unknown_base() {
                    return;
                }
                self.nothing_to_override(member, method);
                return;
            };
            if let Some((number, problem)) = self.mismatch(member, method, base) {
                let (own, other) = (symbols.display_member(member), symbols.display_method(base));
                let error = Diagnostic::error(number, span, format!("`{own}` cannot override `{other}`, {problem}"));
                self.diagnostics.push(error.secondary(symbols[base.def].span, "declared here"));
                return;
            }
        }
        if let Some(method) = self.methods_of(member).next() {
            self.obsolete_override(member, method);
        }
    }

    fn nothing_to_override(&mut self, member: Member, method: MethodId) {
        let symbols = self.symbols;
        let hidden = self.hidden_by(member);
        let is_other_kind = hidden.is_some_and(|hidden| !is_same_kind(member, hidden));
        let is_getter = matches!(symbols[method].kind, MethodKind::Getter(_));
        let lacks_accessor = hidden.and_then(Member::as_property).is_some_and(|def| {
            let base = symbols.property_ref(def);
            if is_getter { symbols.getter(base) } else { symbols.setter(base) }.is_none()
        });
        let other_kind = match member {
            Member::Method(_) => 505,
            Member::Property(_) => 544,
            _ => 72,
        };
        let rules = [
            (symbols[method].name == names::finalizer(), 249, "cannot override the finaliser: declare one with `~`"),
            (is_other_kind, other_kind, "cannot override a different kind of member"),
            (lacks_accessor, if is_getter { 545 } else { 546 }, "has an accessor that the inherited property lacks"),
            (hidden.is_some(), 1715, "must have the type of the member that it overrides"),
            (true, 115, "has nothing to override: no base class has a member of that name and signature"),
        ];
        self.first_broken(member, symbols.header(member).span, &rules);
    }

    /// A base class that did not resolve may have had any member.
    pub fn has_unknown_base(&self) -> bool {
        let symbols = self.symbols;
        symbols.declarations(self.def).iter().any(|&part| {
            let first = symbols.node(part).bases.first().map(|&node| whet_symbols::Syntax { scope: part.scope, node });
            first.is_some_and(|first| symbols.resolve_listed_base(first, &mut Vec::new()) == TypeId::ERROR)
        })
    }

    fn mismatch(&self, member: Member, method: MethodId, base: MethodRef) -> Option<(u16, String)> {
        let symbols = self.symbols;
        let (own, inherited) = (symbols.method_ref(method), &symbols[base.def]);
        let is_foreign = !symbols.shares_internals(symbols[inherited.owner].unit, self.ty.unit);
        let expected = match inherited.accessibility {
            Accessibility::ProtectedInternal if is_foreign => Accessibility::Protected,
            accessibility => accessibility,
        };
        let (result, base_result) = (symbols.return_type(own), symbols.return_type(base));
        let has_setter = member.as_property().is_some_and(|property| symbols[property].setter().is_some());
        let is_covariant = symbols.signature(method).return_ref == RefKind::None
            && !has_setter
            && symbols.is_reference_convertible(result, base_result);
        let is_twin = |other: MethodRef| other.def != base.def && symbols.same_signature(own, other);
        let automatic = member.as_property().filter(|&it| symbols[it].backing_field().is_some());
        let has_half = |property| {
            let (own, all) = (&symbols[property], symbols.property_ref(property));
            own.setter().is_none() && symbols.setter(all).is_some()
                || own.getter().is_none() && symbols.getter(all).is_some()
        };
        Some(if !inherited.is_virtual() {
            (506, "which is not virtual, abstract or an override".to_owned())
        } else if inherited.is_sealed() {
            (239, "which is sealed".to_owned())
        } else if symbols.namesakes(base.owner, own).any(is_twin) {
            (462, "which these type arguments make the same as another".to_owned())
        } else if automatic.is_some_and(has_half) {
            (8080, "unless it has every accessor, because it has a backing field".to_owned())
        } else if symbols[method].accessibility != expected {
            (507, format!("unless it is {} too", expected.text()))
        } else if symbols.signature(method).return_ref != symbols.signature(base.def).return_ref {
            (8148, "unless both return by reference in the same way".to_owned())
        } else if !symbols.is_identical(result, base_result)
            && !is_covariant
            && ![result, base_result].contains(&TypeId::ERROR)
        {
            let number = if matches!(member, Member::Method(_)) { 508 } else { 1715 };
            (number, format!("unless it returns `{}`", symbols.display(base_result)))
        } else if symbols.header(symbols.associated_member(base.def)).is_required()
            && !symbols.header(member).is_required()
        {
            (9030, "unless it is `required` too".to_owned())
        } else if self.renames_tuple_elements(own, base) {
            (8139, "unless its tuple elements have the same names".to_owned())
        } else if symbols[method].is_init != inherited.is_init {
            (8853, "unless both use `init` or both use `set`".to_owned())
        } else if symbols.lets_escape(symbols.signature(method), &symbols.signature(base.def).params) {
            (8987, "unless the same parameters are `scoped`".to_owned())
        } else {
            return None;
        })
    }

    /// Of two methods whose signatures match. Leaving out every name is allowed.
    pub fn renames_tuple_elements(&self, own: MethodRef, inherited: MethodRef) -> bool {
        let symbols = self.symbols;
        let types = |method| symbols.param_types(method).into_iter().chain([symbols.return_type(method)]);
        types(own).any(|ty| symbols.erase(ty) != ty)
            && types(own).zip(types(inherited)).any(|(a, b)| a != b && symbols.is_identical(a, b))
    }

    fn hiding(&mut self, member: Member) {
        let symbols = self.symbols;
        let header = symbols.header(member);
        let name = || symbols.display_member(member);
        self.diagnostics.push(match (self.hidden_by(member), header.modifiers.has(Modifier::New)) {
            (Some(hidden), _)
                if symbols.header(hidden).is_abstract()
                    && self.ty.is_abstract()
                    && !self.ty.is_interface()
                    && !matches!(hidden, Member::Type(_))
                    && header.accessibility != Accessibility::Private =>
            {
                let message = format!("`{}` hides the abstract `{}`", name(), symbols.display_member(hidden));
                Diagnostic::error(533, header.span, message)
            }
            (Some(hidden), _) if symbols.header(hidden).is_required() => Diagnostic::error(
                9031,
                header.span,
                format!("`{}` hides the required `{}`", name(), symbols.display_member(hidden)),
            ),
            (Some(hidden), false) => {
                let can_override =
                    symbols.header(hidden).is_virtual() && is_same_kind(member, hidden) && !self.ty.is_interface();
                let message = format!("`{}` hides the inherited `{}`", name(), symbols.display_member(hidden));
                match can_override {
                    true => Diagnostic::warning(114, header.span, message)
                        .help("add `override`, or `new` if hiding is intended"),
                    false => Diagnostic::warning(108, header.span, message).help("add `new` if that is intended"),
                }
            }
            (None, true) if !self.has_unknown_base() => {
                Diagnostic::warning(109, header.span, format!("`{}` hides nothing, so it does not need `new`", name()))
            }
            _ => return,
        });
    }

    /// The nearest accessible inherited member that this one hides.
    fn hidden_by(&self, member: Member) -> Option<Member> {
        let symbols = self.symbols;
        let own = self.ty.ty;
        let scope: Scope = symbols.declarations(self.def).first()?.scope;
        let interfaces = if self.ty.is_interface() { symbols.all_interfaces(own).as_slice() } else { &[] };
        let arity = |member| match member {
            Member::Method(method) => symbols[method].type_params.len(),
            Member::Type(def) => symbols[def].arity(),
            _ => 0,
        };
        symbols.self_and_bases(own).skip(1).chain(interfaces.iter().copied()).find_map(|base| {
            let hides = |&other: &Member| match (member, other) {
                (Member::Method(a), Member::Method(b)) => {
                    symbols.same_signature(symbols.method_ref(a), symbols.method_in(b, base))
                }
                (Member::Property(a), Member::Property(b)) if symbols[a].is_indexer => {
                    let theirs = symbols.property_signature(b).params.iter();
                    let theirs = theirs.map(|param| symbols.substitute(param.ty, &symbols.substitution(base)));
                    symbols.property_signature(a).params.iter().map(|param| param.ty).eq(theirs)
                }
                (Member::Method(_), _) => arity(other) == 0 || arity(member) == arity(other),
                _ => arity(member) == arity(other),
            };
            let namesakes = symbols.members_named(symbols.def_of(base)?, symbols.header(member).name).iter().copied();
            namesakes.filter(hides).find(|&other| symbols.is_accessible(other, scope, None))
        })
    }

    /// A class that can be instantiated has a body for every inherited method.
    pub fn abstract_members(&mut self) {
        let symbols = self.symbols;
        if self.ty.kind != TypeKind::Class || self.ty.is_abstract() {
            return;
        }
        for base in symbols.self_and_bases(self.ty.ty).skip(1) {
            let Some(def) = symbols.def_of(base).filter(|&def| symbols[def].is_abstract()) else { break };
            let methods = symbols.methods(def);
            for method in
                methods.filter(|&method| symbols[method].is_abstract()).map(|method| symbols.method_in(method, base))
            {
                if symbols.find_override(self.ty.ty, method).def == method.def {
                    let message =
                        format!("`{}` must override the abstract `{}`", self.name(), symbols.display_method(method));
                    let error = Diagnostic::error(534, symbols.type_span(self.def), message);
                    self.diagnostics.push(error.secondary(symbols[method.def].span, "declared here"));
                }
            }
        }
    }
}

fn is_same_kind(a: Member, b: Member) -> bool {
    std::mem::discriminant(&a) == std::mem::discriminant(&b)
}
