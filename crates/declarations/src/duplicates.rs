//! Names and signatures that are declared twice (§7.3).

use whet_base::{Diagnostic, FxHashMap, Name, Span};
use whet_symbols::{Member, MethodId, MethodKind, MethodRef, Modifier, RefKind, TypeDefId, TypeId, TypeKind};

use crate::{Checker, is_accessor};

impl Checker<'_> {
    pub fn duplicates(&mut self) {
        let symbols = self.symbols;
        if self.ty.outer.is_none() {
            self.namesake_in_namespace();
        }
        let mut earlier: FxHashMap<(Name, Option<TypeId>), Vec<Member>> = FxHashMap::default();
        for &member in symbols.members(self.def) {
            let header = symbols.header(member);
            let is_storage = header.is_implicit && matches!(member, Member::Field(_));
            if is_storage || header.name.as_str().is_empty() {
                continue;
            }
            let interface = self.explicit_interface(member);
            let namesakes = earlier.entry((conversions_as_one(header.name), interface)).or_default();
            let clash = namesakes.iter().find_map(|&other| Some((other, self.clash(member, other)?)));
            namesakes.push(member);
            if let Some((other, number)) = clash {
                let other = symbols.header(other);
                let is_reserved = number == 82 && !is_accessor(symbols, member);
                let (span, first) = if header.is_implicit || is_reserved {
                    (other.span, header.span)
                } else {
                    (header.span, other.span)
                };
                self.duplicate(number, member, span, first);
            }
            let is_type_param = self.ty.type_params.iter().any(|&param| symbols[param].name == header.name);
            let is_named = interface.is_none() && !header.is_implicit;
            let rules = [
                (
                    is_named
                        && header.name == self.ty.name
                        && self.ty.kind != TypeKind::Enum
                        && self.cannot_share_name(member),
                    542,
                    "cannot have the name of its type",
                ),
                (is_named && is_type_param, 102, "has the name of a type parameter"),
            ];
            self.first_broken(member, header.span, &rules);
        }
    }

    fn cannot_share_name(&self, member: Member) -> bool {
        !self.ty.is_interface() || matches!(member, Member::Type(_)) || self.symbols.header(member).is_static()
    }

    fn namesake_in_namespace(&mut self) {
        let (symbols, ty) = (self.symbols, self.ty);
        let span = symbols.type_span(self.def);
        let is_local = |def: TypeDefId| symbols[def].modifiers.has(Modifier::File);
        let clashes = |&&other: &&TypeDefId| {
            (symbols[other].unit, symbols[other].arity()) == (ty.unit, ty.arity())
                && (!is_local(other) && !is_local(self.def) || symbols.type_span(other).file == span.file)
        };
        let namespace = &symbols[ty.namespace];
        match namespace.types_named(ty.name).iter().take_while(|&&other| other != self.def).find(clashes) {
            Some(&other) if ty.modifiers.has(Modifier::Partial) && symbols[other].modifiers.has(Modifier::Partial) => {
                let message = format!("the parts of `{}` must all be the same kind of type", self.name());
                self.error(261, if span == Span::NONE { symbols.type_span(other) } else { span }, message);
            }
            Some(&other) => self.duplicate(101, Member::Type(self.def), span, symbols.type_span(other)),
            None if ty.arity() == 0 && namespace.has_namespace(ty.name, ty.unit, symbols) => {
                self.error(101, span, format!("there is already a namespace named `{}`", ty.name));
            }
            None => {}
        }
    }

    fn duplicate(&mut self, number: u16, member: Member, span: Span, first: Span) {
        let name = self.symbols.display_member(member);
        let message = match number {
            663 => format!("`{name}` differs from another overload only in `ref`, `out` or `in`"),
            757 => format!("`{name}` is implemented twice"),
            82 => format!("`{name}` has a signature that is reserved for an accessor"),
            _ => format!("`{name}` is declared twice"),
        };
        self.diagnostics.push(Diagnostic::error(number, span, message).secondary(first, "the other is here"));
    }

    /// The number of the error, if two members of one name cannot both be declared.
    fn clash(&self, member: Member, other: Member) -> Option<u16> {
        let symbols = self.symbols;
        match (member, other) {
            (Member::Method(a), Member::Method(b)) => {
                let number = self.method_clash(a, b)?;
                let is_second_implementation = symbols[b].definition.is_some()
                    && symbols[a].modifiers.has(Modifier::Partial)
                    && matches!(symbols[a].body, whet_symbols::MethodBody::Syntax(_));
                match (is_accessor(symbols, Member::Method(a)), is_accessor(symbols, Member::Method(b))) {
                    // Their properties clash too, except in extension blocks.
                    (true, true) => symbols[a].extension.map(|_| 102),
                    (false, false) if is_second_implementation => Some(757),
                    (false, false) => Some(number),
                    _ => Some(82),
                }
            }
            _ if symbols.is_extension_member(member) || symbols.is_extension_member(other) => None,
            (Member::Type(a), Member::Type(b)) => (symbols[a].arity() == symbols[b].arity()).then_some(102),
            (Member::Property(a), Member::Property(b)) if symbols[a].is_indexer => {
                let types =
                    |property| symbols.property_signature(property).params.iter().map(|param| symbols.erase(param.ty));
                types(a).eq(types(b)).then_some(111)
            }
            _ => Some(102),
        }
    }

    fn method_clash(&self, a: MethodId, b: MethodId) -> Option<u16> {
        let symbols = self.symbols;
        let (first, second) = (&symbols.signature(a).params, &symbols.signature(b).params);
        if first.len() != second.len() || symbols[a].type_params.len() != symbols[b].type_params.len() {
            return None;
        }
        let ours = symbols.method_ref(a);
        let theirs = MethodRef { args: ours.args, ..symbols.method_ref(b) };
        let is_same = |(a, b): (TypeId, TypeId)| !symbols.contains_error(a) && symbols.is_identical(a, b);
        let kinds = || first.iter().zip(second).map(|(a, b)| (a.ref_kind, b.ref_kind));
        if !kinds().all(|(a, b)| (a == RefKind::None) == (b == RefKind::None))
            || !symbols.param_types(ours).into_iter().zip(symbols.param_types(theirs)).all(is_same)
        {
            return None;
        }
        match symbols[a].kind {
            MethodKind::Conversion => symbols.same_result(ours, theirs).then_some(557),
            _ => Some(if kinds().all(|(a, b)| a == b) { 111 } else { 663 }),
        }
    }
}

/// An implicit and an explicit conversion between the same types clash.
fn conversions_as_one(name: Name) -> Name {
    let [implicit, explicit] = [false, true].map(|is_explicit| whet_symbols::names::conversion(is_explicit, false));
    if name == explicit { implicit } else { name }
}
