//! Implementations of interfaces (§18.6).

use whet_base::{Diagnostic, Span};
use whet_symbols::{Accessibility, Member, MethodRef, Syntax, TypeId};
use whet_syntax::ast::TypeSyntaxId;

use crate::{Checker, is_accessor};

impl Checker<'_> {
    fn explicit_syntax(&self, member: Member) -> Option<Syntax<TypeSyntaxId>> {
        match member {
            Member::Method(method) => self.symbols[method].explicit_interface,
            Member::Property(property) => self.symbols[property].explicit_interface,
            Member::Event(event) => self.symbols[event].explicit_interface,
            Member::Field(_) | Member::Type(_) => None,
        }
    }

    /// The `I` of `I.M`.
    pub fn explicit_interface(&self, member: Member) -> Option<TypeId> {
        self.explicit_syntax(member).map(|syntax| self.symbols.resolve_type(syntax.scope, syntax.node, &mut Vec::new()))
    }

    pub fn explicit_implementation(&mut self, member: Member) {
        let symbols = self.symbols;

        let Some(syntax) = self.explicit_syntax(member).filter(|_| !is_accessor(symbols, member)) else { return };
        let interface = symbols.resolve_type(syntax.scope, syntax.node, &mut self.diagnostics);
        if interface == TypeId::ERROR {
            return;
        }
        let listed = symbols.with_their_interfaces(symbols.declared_interfaces(self.ty.ty).iter().copied());
        let targets: Vec<_> = self.methods_of(member).map(|method| symbols.implemented_method(method)).collect();
        let target = targets.iter().flatten().next().map(|target| symbols.associated_member(target.def));
        let is_unknown = self.methods_of(member).any(|method| self.has_error(symbols.method_ref(method)));
        let differs_in_result = member.as_method().map(|method| symbols.method_ref(method)).is_some_and(|own| {
            symbols
                .namesakes(interface, own)
                .any(|other| symbols.same_signature(own, other) && !symbols.same_result(own, other))
        });
        let has_params = |method| symbols.signature(method).params.iter().any(|param| param.is_params);
        let mut pairs = self.methods_of(member).zip(&targets);
        let adds_params = pairs.any(|(own, target)| has_params(own) && target.is_some_and(|it| !has_params(it.def)));
        let rules = [
            (!symbols.is_interface(interface), 538, "names a type that is not an interface"),
            (
                !listed.iter().any(|&it| symbols.is_identical(it, interface)),
                540,
                "names an interface that its type does not list",
            ),
            (
                target.is_none() && !is_unknown && differs_in_result,
                9334,
                "must return what the interface's method does",
            ),
            (target.is_none() && !is_unknown, 539, "matches no member of the interface"),
            (target.is_some() && targets.contains(&None), 550, "has an accessor that the interface's member lacks"),
            (
                target.is_some_and(|target| self.methods_of(target).count() > targets.len()),
                551,
                "lacks an accessor of the interface's member",
            ),
            (adds_params, 466, "cannot have `params`, because the interface's member does not"),
        ];
        self.first_broken(member, symbols.header(member).span, &rules);
    }

    pub fn has_error(&self, method: MethodRef) -> bool {
        let symbols = self.symbols;
        symbols
            .param_types(method)
            .into_iter()
            .chain([symbols.return_type(method)])
            .any(|ty| symbols.contains_error(ty))
    }

    /// Each member of each listed interface has an implementation (§18.6.5).
    pub fn interface_members(&mut self) {
        let symbols = self.symbols;
        if self.ty.is_interface() {
            return;
        }
        let declared = symbols.declared_interfaces(self.ty.ty);
        for &interface in symbols.with_their_interfaces(declared.iter().copied()).iter() {
            let Some(def) = symbols.def_of(interface) else { continue };
            let mut reported = None;
            for method in symbols.methods(def) {
                let member = symbols.associated_member(method);
                if symbols[method].is_virtual()
                    && symbols[method].explicit_interface.is_none()
                    && reported != Some(member)
                {
                    let error = self.unimplemented(symbols.method_in(method, interface));
                    reported = error.is_some().then_some(member);
                    self.diagnostics.extend(error);
                }
            }
        }
    }

    fn unimplemented(&self, method: MethodRef) -> Option<Diagnostic> {
        let symbols = self.symbols;
        if let Some(found) = symbols.map_in_class(self.def, method) {
            return self.unfit(method, found);
        }
        let defaults = symbols.default_implementations(self.ty.ty, method);
        if matches!(defaults[..], [only] if !symbols[only.def].is_abstract()) && !self.ty.is_ref_like()
            || self.ty.is_ref_like() && symbols[method.def].is_static() && !symbols[method.def].is_abstract()
        {
            return None;
        }
        let namesakes: Vec<_> =
            symbols.self_and_bases(self.ty.ty).flat_map(|class| symbols.namesakes(class, method)).collect();
        if self.has_error(method) || namesakes.iter().any(|&it| self.has_error(it)) || self.has_unknown_base() {
            return None;
        }
        let near = namesakes.into_iter().find(|&candidate| symbols.same_signature(method, candidate));

        let (number, reason) = match near.map(|near| &symbols[near.def]) {
            _ if defaults.len() > 1 => (8705, ": several interfaces do, and none is the most specific".to_owned()),
            None if !symbols[defaults[0].def].is_abstract() => (9245, ": a ref struct cannot use a default".to_owned()),
            None => (535, String::new()),
            Some(near) if near.is_static() && !symbols[method.def].is_static() => {
                (736, ": its own is static".to_owned())
            }
            Some(near) if !near.is_static() && symbols[method.def].is_static() => {
                (8928, ": its own is not static".to_owned())
            }
            Some(near) if near.accessibility != Accessibility::Public => {
                let is_restricted = is_accessor(symbols, Member::Method(method.def))
                    && near.modifiers.has(whet_symbols::Modifier::Public);
                (if is_restricted { 277 } else { 737 }, ": its own is not public".to_owned())
            }
            Some(_) => (738, format!(": its own does not return `{}`", symbols.display(symbols.return_type(method)))),
        };
        let message = format!("`{}` does not implement `{}`{reason}", self.name(), symbols.display_method(method));
        let error = Diagnostic::error(number, self.listing(method.owner), message);
        Some(match near {
            Some(near) => error.secondary(symbols[near.def].span, "this does not count"),
            None => error.secondary(symbols[method.def].span, "declared here"),
        })
    }

    /// What is wrong with an implementation whose signature matches.
    fn unfit(&self, method: MethodRef, found: MethodRef) -> Option<Diagnostic> {
        let symbols = self.symbols;
        let constraints = |method: MethodRef| -> Vec<_> {
            let substitution = symbols.method_substitution(method);
            let normal = |&param| {
                let all = symbols.constraints(param);
                let types = all.types.iter().map(|&ty| symbols.erase(symbols.substitute(ty, &substitution)));
                let mut types: Vec<_> = types.filter(|&ty| ty != TypeId::OBJECT).collect();
                types.sort();
                types.dedup();
                (all.class, all.value_type, all.unmanaged, all.constructor, all.allows_ref_struct, types)
            };
            symbols[method.def].type_params.iter().map(normal).collect()
        };
        let has = |method: MethodRef, attribute| {
            [Member::Method(method.def), symbols.associated_member(method.def)]
                .iter()
                .any(|&it| self.standard_on(it, attribute).is_some())
        };
        let (number, problem) = match () {
            () if symbols[found.def].is_init != symbols[method.def].is_init => {
                (8854, "both must use `init` or both `set`")
            }
            () if constraints(method) != constraints(MethodRef { args: method.args, ..found }) => {
                (425, "their constraints differ")
            }
            () if self.renames_tuple_elements(MethodRef { args: method.args, ..found }, method) => {
                (8141, "their tuple elements have different names")
            }
            () if symbols.lets_escape(symbols.signature(found.def), &symbols.signature(method.def).params) => {
                (8987, "the same parameters must be `scoped`")
            }
            () if symbols.is_library(symbols[found.def].owner) => return None,
            () if has(found, "Conditional") => (629, "it is conditional"),
            () if has(found, "UnmanagedCallersOnly") => (8932, "it is only for native callers"),
            () if has(found, "UnscopedRef") && !has(method, "UnscopedRef") => (9102, "only it is `[UnscopedRef]`"),
            () => return None,
        };
        let message = format!(
            "`{}` cannot implement `{}`: {problem}",
            symbols.display_method(found),
            symbols.display_method(method)
        );
        let is_own = symbols[found.def].owner == self.def && number != 8854;
        Some(Diagnostic::error(
            number,
            if is_own { symbols[found.def].span } else { self.listing(method.owner) },
            message,
        ))
    }

    /// The entry of a base list that brings in the interface.
    fn listing(&self, interface: TypeId) -> Span {
        let symbols = self.symbols;
        let parts = symbols.declarations(self.def).iter();
        let mut entries = parts
            .flat_map(|&part| symbols.node(part).bases.iter().map(move |&node| Syntax { scope: part.scope, node }));
        let brings = |&entry: &Syntax<TypeSyntaxId>| {
            let base = symbols.resolve_listed_base(entry, &mut Vec::new());
            symbols.is_interface(base) && (base == interface || symbols.all_interfaces(base).contains(&interface))
        };
        entries.find(brings).map_or(symbols.type_span(self.def), |entry| symbols.node(entry).span)
    }
}
