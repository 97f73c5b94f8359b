//! The extension members that stand in where a type has no member of the name.

use whet_base::{Name, Span};
use whet_bound::Expr;
use whet_symbols::{Member, MethodRef, PropertyRef, TypeId};

use crate::context::{Binder, error_expr};
use crate::operand::{MethodGroup, Operand, Qualifier, Term};

impl Binder<'_> {
    pub(crate) fn extension_accessors(&self, class: TypeId, name: Name) -> Vec<MethodRef> {
        let symbols = self.symbols;
        let all = symbols.def_of(class).into_iter().flat_map(|def| symbols.extension_accessors(def, name));
        let accessible = all.filter(|&method| symbols.is_accessible(Member::Method(method), self.cx.scope, None));
        accessible.map(|method| symbols.method_in(method, class)).collect()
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
