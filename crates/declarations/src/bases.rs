//! Base lists (§15.2.4).

use whet_base::{Diagnostic, Span};
use whet_symbols::{Member, TypeId, TypeKind, Variance};

use crate::Checker;

const NEEDS_ITSELF: &str = "because finding that type needs the bases of this one";

impl Checker<'_> {
    pub fn bases(&mut self) {
        let symbols = self.symbols;
        for &part in symbols.declarations(self.def) {
            let mut listed: Vec<TypeId> = Vec::new();
            for (index, &node) in symbols.node(part).bases.iter().enumerate() {
                let syntax = whet_symbols::Syntax { scope: part.scope, node };
                let reported = self.diagnostics.len();
                let (base, span) =
                    (symbols.resolve_listed_base(syntax, &mut self.diagnostics), symbols.node(syntax).span);
                if base == TypeId::ERROR {
                    continue;
                }
                if symbols.contains_error(base) {
                    // A part that failed without an error was looked up in this type before it had its bases.
                    if self.diagnostics.len() == reported {
                        self.cannot_derive(base, span, &[(true, 146, NEEDS_ITSELF)]);
                    }
                } else if self.ty.kind == TypeKind::Enum {
                    if !base.can_underlie_enum() {
                        self.error(1008, span, "an enum's underlying type must be an integer type of fixed size");
                    }
                } else if symbols.is_interface(base) {
                    self.base_interface(base, span, listed.iter().any(|&earlier| symbols.is_identical(earlier, base)));
                } else {
                    self.base_class(
                        base,
                        span,
                        index,
                        listed.first().is_some_and(|&first| !symbols.is_interface(first)),
                    );
                }
                self.diagnostics.extend(symbols.type_constraint_errors(base, symbols.node(part).name.span));
                self.diagnostics.extend(symbols.annotation_error(symbols.node(syntax), base, 1521));
                listed.push(base);
            }
        }
        self.unifying_interfaces();
    }

    fn base_class(&mut self, base: TypeId, span: Span, index: usize, has_base: bool) {
        let (symbols, ty) = (self.symbols, self.ty);
        let is_special = matches!(
            base,
            TypeId::VALUE_TYPE | TypeId::ENUM | TypeId::ARRAY | TypeId::DELEGATE | TypeId::MULTICAST_DELEGATE
        );
        let is_record = symbols.def_of(base).is_some_and(|def| symbols[def].is_record);
        let chosen = symbols.written_base(self.def).flatten().filter(|_| ty.ty.special().is_none());
        let is_circular = ty.ty.special().is_none() && chosen.is_none_or(|it| symbols.contains_error(it));
        let rules = [
            (ty.kind != TypeKind::Class, 527, "which is not an interface"),
            (symbols.as_type_param(base).is_some(), 689, "which is a type parameter"),
            (symbols.def_of(base).is_none(), 1521, "which is not a class or an interface"),
            (index > 0 && has_base, 1721, "because it already has a base class"),
            (index > 0, 1722, "because a base class must come before the interfaces"),
            (symbols.is_static_class(base), 709, "which is static"),
            (symbols.is_sealed(base), 509, "which is sealed"),
            (is_special && !self.is_core(), 644, "which is a special class"),
            (ty.is_static() && base != TypeId::OBJECT, 713, "because a static class derives from `object`"),
            (is_circular, 146, NEEDS_ITSELF),
            (
                chosen.is_some_and(|chosen| !symbols.is_identical(chosen, base)),
                263,
                "because another part names another base",
            ),
            (symbols.depends_on(base, self.def), 146, "which depends on it in turn"),
            (ty.is_record && !is_record && base != TypeId::OBJECT, 8864, "which is not a record"),
            (!ty.is_record && is_record, 8865, "because only a record can derive from a record"),
        ];
        if !self.cannot_derive(base, span, &rules) {
            self.obsolete_types(Member::Type(self.def), base, span);
            self.exposes(Member::Type(self.def), base, 60, "base class");
        }
    }

    fn base_interface(&mut self, base: TypeId, span: Span, is_repeated: bool) {
        let (symbols, ty) = (self.symbols, self.ty);
        let written = symbols.written_interfaces(self.def).unwrap_or_default();
        let is_resolved = written.iter().any(|&it| symbols.is_identical(it, base));
        let rules = [
            (is_repeated, 528, "a second time"),
            (!is_resolved, 146, NEEDS_ITSELF),
            (ty.is_static(), 714, "because a static class has no interfaces"),
            (ty.is_interface() && symbols.depends_on(base, self.def), 529, "which depends on it in turn"),
        ];
        self.obsolete_types(Member::Type(self.def), base, span);
        if !self.cannot_derive(base, span, &rules) && ty.is_interface() {
            self.exposes(Member::Type(self.def), base, 61, "base interface");
            self.variance(base, Variance::Out, span);
        }
    }

    fn cannot_derive(&mut self, base: TypeId, span: Span, rules: &[(bool, u16, &str)]) -> bool {
        let Some(&(_, number, reason)) = rules.iter().find(|rule| rule.0) else { return false };
        let message = format!("`{}` cannot derive from `{}`, {reason}", self.name(), self.symbols.display(base));
        self.error(number, span, message);
        true
    }

    /// §18.6.3
    fn unifying_interfaces(&mut self) {
        let symbols = self.symbols;
        if !self.ty.is_generic() {
            return;
        }
        let listed = symbols.with_their_interfaces(symbols.declared_interfaces(self.ty.ty).iter().copied());
        for (index, &a) in listed.iter().enumerate() {
            if let Some(&b) = listed[..index].iter().find(|&&b| self.unify(a, b, &mut Vec::new())) {
                let (name, a, b) = (self.name(), symbols.display(a), symbols.display(b));
                let message =
                    format!("`{name}` cannot implement both `{b}` and `{a}`, which some type arguments make the same");
                self.diagnostics.push(Diagnostic::error(695, symbols.type_span(self.def), message));
            }
        }
    }

    /// Whether some substitution that extends `bound` makes the types the same.
    fn unify(&self, a: TypeId, b: TypeId, bound: &mut Vec<(TypeId, TypeId)>) -> bool {
        use whet_symbols::{Substitution, Type, TypeList};
        let symbols = self.symbols;
        let resolve = |ty| {
            let step = |ty, &(from, to): &_| {
                symbols.substitute(ty, &Substitution::new(TypeList::new(&[from]), TypeList::new(&[to])))
            };
            symbols.erase(bound.iter().fold(ty, step))
        };
        let (a, b) = (resolve(a), resolve(b));
        let is_alike = match (&symbols[a], &symbols[b]) {
            _ if a == b => return true,
            (Type::Param(_), _) => {
                bound.push((a, b));
                return !symbols.mentions(b, a);
            }
            (_, Type::Param(_)) => return self.unify(b, a, bound),
            (Type::Named { def: a, .. }, Type::Named { def: b, .. }) => a == b,
            (Type::Array { rank: a, .. }, Type::Array { rank: b, .. }) => a == b,
            _ => false,
        };
        is_alike && symbols[a].parts().into_iter().zip(symbols[b].parts()).all(|(a, b)| self.unify(a, b, bound))
    }
}
