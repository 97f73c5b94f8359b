//! The extension members that stand in where a type has no member of the name.

use whet_base::{Name, Span};
use whet_bound::Expr;
use whet_symbols::{Member, PropertyRef};

use crate::context::{Binder, error_expr};
use crate::operand::{MethodGroup, Operand, Qualifier, Term};

impl Binder<'_> {
    /// The accessors of an extension property can be called by name, as `Extensions.get_Name(receiver)`.
    pub(super) fn extension_accessors(&self, qualifier: &Qualifier, name: Name) -> Vec<whet_symbols::MethodRef> {
        let symbols = self.symbols;
        let &Qualifier::Type(ty) = qualifier else { return Vec::new() };
        let members = symbols.def_of(ty).map_or(&[][..], |def| symbols.structural_members(def));
        let accessible = members.iter().filter(|&&member| {
            member.as_method().is_some_and(|def| symbols[def].extension.is_some() && symbols[def].name == name)
                && symbols.is_accessible(member, self.cx.scope, None)
        });
        accessible.filter_map(|member| Some(symbols.method_in(member.as_method()?, ty))).collect()
    }

    /// An extension property, or else the group for overload resolution to find extension methods for.
    pub(super) fn extension_member(&mut self, group: MethodGroup, is_invoked: bool) -> Term {
        let symbols = self.symbols;
        let (ty, through) = self.qualifier_types(&group.qualifier);
        let is_base = matches!(group.qualifier, Qualifier::Base(_));
        let mut has_methods = false;
        for candidates in symbols.extension_candidates(self.cx.scope, group.name.name).iter().filter(|_| !is_base) {
            has_methods |= candidates.iter().any(|member| matches!(member, Member::Method(_)));
            let properties = candidates.iter().filter_map(|&member| match member {
                Member::Property(property) if symbols[property].is_extension == through.is_some() => Some(property),
                _ => None,
            });
            let properties: Vec<_> = properties.collect();
            if !properties.is_empty()
                && let Some(property) = self.resolve_extension_property(&properties, ty, group.span)
                && (!is_invoked || symbols.is_delegate(symbols.property_type(property)))
            {
                return self.extension_property(group.qualifier, property, group.span).into();
            }
        }
        if has_methods && (is_invoked || !self.cx.in_nameof && !self.is_missing(&group)) {
            return Term::Operand(Operand::MethodGroup(Box::new(group)));
        }
        self.report(self.missing_member(&group));
        error_expr(group.span, group.qualifier.into_value().into_iter().collect()).into()
    }

    fn extension_property(&mut self, qualifier: Qualifier, property: PropertyRef, span: Span) -> Expr {
        let symbols = self.symbols;
        let receiver = qualifier.into_value().zip(symbols[property.def].extension).map(|(value, block)| {
            let receiver = symbols.extension_receiver(block);
            let ty = symbols.substitute(receiver.ty, &symbols.property_substitution(property));
            self.extension_receiver_argument(value, ty, receiver.ref_kind)
        });
        self.property_access(Qualifier::Type(property.owner), property, receiver.into_iter().collect(), span)
    }
}
