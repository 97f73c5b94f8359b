//! Which modifiers each declaration takes, and which go together.

use whet_base::{Diagnostic, Span};
use whet_symbols::Modifier::{self, *};
use whet_symbols::{Accessibility, Member, MemberHeader, ModifierSet, TypeKind, names};
use whet_syntax::ast::Modifiers;

use crate::Checker;

pub const ACCESS: ModifierSet = ModifierSet::of(&[Public, Protected, Internal, Private]);

impl Checker<'_> {
    /// Reports each modifier that is not allowed, and says whether all are.
    pub fn allow(&mut self, written: &Modifiers, allowed: ModifierSet, what: &str) -> bool {
        for &(modifier, span) in written.written.iter().filter(|&&(modifier, _)| !allowed.has(modifier)) {
            let number = match modifier {
                Partial => 267,
                Abstract if allowed.has(Volatile) => 681,
                _ => 106,
            };
            self.error(number, span, format!("`{}` is not allowed on {what}", modifier.text()));
        }
        if allowed.has(Partial) {
            self.partial_comes_last(written);
        }
        let access = written.set.intersection(ACCESS);
        let is_pair =
            access == ModifierSet::of(&[Protected, Internal]) || access == ModifierSet::of(&[Private, Protected]);
        if let Some(second) = access.iter().nth(1).and_then(|second| written.span_of(second)).filter(|_| !is_pair) {
            self.error(107, second, "there is more than one accessibility modifier");
        }
        written.set.difference(allowed).is_empty()
    }

    pub fn partial_comes_last(&mut self, written: &Modifiers) {
        let mut from_partial = written.written.iter().skip_while(|&&(modifier, _)| modifier != Partial);
        if let Some(&(_, span)) = from_partial.next()
            && from_partial.any(|&(modifier, _)| modifier != Async)
        {
            self.error(267, span, "`partial` must come after the other modifiers");
        }
    }

    /// What a method, property or event of this type may have, besides `extra`.
    pub fn member_modifiers(&self, is_explicit: bool, extra: &[Modifier]) -> ModifierSet {
        let own: &[_] = match (self.ty.kind, is_explicit) {
            (TypeKind::Interface, true) => &[Abstract],
            (TypeKind::Interface, false) => &[New, Abstract, Virtual, Sealed, Partial],
            (TypeKind::Struct, true) => &[Readonly],
            (TypeKind::Struct, false) => &[New, Override, Sealed, Readonly, Partial],
            (_, true) => &[],
            (_, false) => &[New, Abstract, Virtual, Override, Sealed, Partial],
        };
        let access = if is_explicit { ModifierSet::EMPTY } else { ACCESS };
        ModifierSet::of(&[Static, Extern, Unsafe])
            .union(access)
            .union(ModifierSet::of(own))
            .union(ModifierSet::of(extra))
    }

    /// The rules that methods, properties and events share. It says whether they hold.
    pub fn combine(&mut self, member: Member, written: ModifierSet, is_explicit: bool) -> bool {
        let header = self.symbols.header(member);
        let has = |modifier| written.has(modifier);
        let is_dispatched = has(Virtual) || has(Abstract) || has(Override);
        let in_class = !self.ty.is_interface();
        let is_private = header.accessibility == Accessibility::Private && !is_explicit;
        let is_extension = self.symbols.is_extension_member(member);
        let rules = [
            (is_extension && is_dispatched, 106, "is an extension, so it cannot be virtual, abstract or an override"),
            (is_extension && has(Protected), 9302, "is an extension, so it cannot be protected"),
            (
                has(Static) && is_dispatched && in_class,
                112,
                "is static, so it cannot be virtual, abstract or an override",
            ),
            (is_dispatched && is_private, 621, "is virtual or abstract, so it cannot be private"),
            (has(Override) && (has(New) || has(Virtual)), 113, "is an override, so it cannot be `new` or `virtual`"),
            (has(Sealed) && !has(Override) && in_class, 238, "cannot be sealed, because it is not an override"),
            (has(Abstract) && has(Extern), 180, "cannot be both abstract and extern"),
            (has(Abstract) && has(Sealed), 502, "cannot be both abstract and sealed"),
            (has(Abstract) && has(Virtual), 503, "cannot be both abstract and virtual"),
            (has(Abstract) && !self.ty.is_abstract(), 513, "is abstract, but its class is not"),
            (has(Virtual) && self.ty.is_sealed() && !self.ty.is_static(), 549, "is virtual, but its class is sealed"),
            (has(Readonly) && has(Static), 8657, "is static, so it cannot be `readonly`"),
            (has(Partial) && has(Abstract), 750, "is partial, so it cannot be abstract"),
            (has(Partial) && !self.ty.modifiers.has(Partial), 751, "is partial, but its type is not"),
        ];
        !self.first_broken(member, header.span, &rules) && self.fits_type(member, header)
    }

    /// What static classes and structs cannot have. It says whether the member fits.
    pub fn fits_type(&mut self, member: Member, header: MemberHeader) -> bool {
        let is_protected = header.modifiers.has(Protected) && !header.is_override();
        let is_instance = !header.is_static() && !matches!(member, Member::Type(_));
        if is_protected && self.ty.kind == TypeKind::Class && self.ty.modifiers.has(Sealed) && !self.ty.is_record {
            let message = format!("`{}` is protected, but its class is sealed", self.symbols.display_member(member));
            self.diagnostics.push(Diagnostic::warning(628, header.span, message));
        }
        let rules = [
            (
                is_instance && self.ty.is_static() && header.name == names::indexer(),
                720,
                "is an indexer, which a static class cannot have",
            ),
            (is_instance && self.ty.is_static(), 708, "must be static, because its class is"),
            (is_protected && self.ty.is_static(), 1057, "cannot be protected, because its class is static"),
            (is_protected && self.ty.is_value_type(), 666, "cannot be protected, because it is in a struct"),
        ];
        !self.first_broken(member, header.span, &rules)
    }

    /// `required` on a field or property.
    pub fn required(&mut self, member: Member, setter: Option<Accessibility>, span: Span) {
        let header = self.symbols.header(member);
        let is_narrow = |accessibility| match self.ty.accessibility {
            _ if accessibility == Accessibility::Public => false,
            _ if matches!(accessibility, Accessibility::Internal | Accessibility::ProtectedInternal) => {
                !self.is_within_unit(self.def)
            }
            _ => true,
        };
        let rules = [
            (header.is_static(), 106, "is static, so it cannot be required"),
            (setter.is_none(), 9034, "is required, so it must be settable"),
            (setter.is_some_and(is_narrow), 9032, "is required, so it must be settable wherever its type is visible"),
        ];
        if header.is_required() {
            self.first_broken(member, span, &rules);
        }
    }
}
