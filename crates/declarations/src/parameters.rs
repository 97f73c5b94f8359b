//! Parameter lists (§15.6.2).

use whet_base::Diagnostic;
use whet_symbols::{Attribute, Member, MethodKind, Param, RefKind, TypeId, Variance, WellKnown};
use whet_syntax::ast::Parameter;

use crate::Checker;

impl Checker<'_> {
    /// `hidden` is the number of the error for a type that is less accessible than the member.
    pub fn parameters(&mut self, member: Member, params: &[Param], hidden: u16) {
        let symbols = self.symbols;
        let method = member.as_method().map(|method| &symbols[method]);
        let is_operator = method.is_some_and(|it| matches!(it.kind, MethodKind::Operator | MethodKind::Conversion));
        let type_params = method.map_or(&[][..], |method| &method.type_params);
        let receiver = method.and_then(|method| method.extension).map(|block| symbols.extension_receiver(block));
        let has_value = member.as_property().is_some_and(|property| symbols[property].setter().is_some());
        for (index, param) in params.iter().enumerate() {
            let earlier = &params[..index];
            let is_optional = param.default.is_some();
            let is_mutable_ref = matches!(param.ref_kind, RefKind::Ref | RefKind::Out);
            let is_known = param.ty != TypeId::ERROR;
            let rules = [
                (
                    receiver.is_some_and(|it| it.name == param.name && it.span != param.span),
                    9290,
                    "has the name of the receiver",
                ),
                (
                    !param.name.as_str().is_empty() && earlier.iter().any(|it| it.name == param.name),
                    100,
                    "is declared twice",
                ),
                (param.ty == TypeId::VOID, 1536, "cannot be of type `void`"),
                (symbols.is_static_class(param.ty), 721, "cannot have a static class as its type"),
                (param.is_this && member.as_method().is_none(), 27, "cannot be `this` here"),
                (param.is_this && param.is_params, 1104, "cannot be both `this` and `params`"),
                (param.is_this && param.ref_kind == RefKind::Out, 8328, "cannot be both `this` and `out`"),
                (param.is_params && is_operator, 1670, "belongs to an operator, so it cannot be `params`"),
                (type_params.iter().any(|&it| symbols[it].name == param.name), 412, "has the name of a type parameter"),
                (has_value && param.name.as_str() == "value", 316, "has the name of the setter's value"),
                (param.is_this && index > 0, 1100, "is not the first, so it cannot be `this`"),
                (param.is_params && index + 1 < params.len(), 231, "is `params`, so it must be the last"),
                (
                    param.is_params && param.ref_kind != RefKind::None,
                    1611,
                    "is `params`, so it cannot be passed by reference",
                ),
                (
                    param.is_params && is_known && !self.is_collection(param.ty),
                    225,
                    "is `params`, so it must be a collection",
                ),
                (is_optional && param.is_params, 1751, "is `params`, so it cannot have a default"),
                (is_optional && is_mutable_ref, 1741, "is passed by reference, so it cannot have a default"),
                (is_optional && param.is_this, 1743, "is `this`, so it cannot have a default"),
                (
                    !is_optional && !param.is_params && earlier.iter().any(|it| it.default.is_some()),
                    1737,
                    "follows an optional parameter, so it needs a default",
                ),
                (
                    param.is_scoped && is_known && param.ref_kind == RefKind::None && !symbols.is_ref_like(param.ty),
                    9048,
                    "is neither a `ref` nor a ref struct, so it cannot be `scoped`",
                ),
            ];
            match rules.iter().find(|rule| rule.0) {
                Some(&(_, number, rest)) => {
                    self.error(number, param.span, format!("the parameter `{}` {rest}", param.name))
                }
                None => self.member_type(member, param.ty, (hidden, "parameter type"), param.span),
            }
            self.caller_information(param);
            if Attribute::find(&param.attributes, "Optional").is_some() && is_optional {
                self.error(1745, param.span, "a parameter cannot have both a default and `[Optional]`");
            }
        }
    }

    /// For a list that no call sees. `instead` says whose defaults calls do use.
    pub fn useless_defaults(&mut self, written: &[Parameter], instead: &str) {
        for parameter in written.iter().filter(|parameter| parameter.default.is_some()) {
            let message = format!("this default has no effect, because calls use {instead}");
            self.diagnostics.push(Diagnostic::warning(1066, parameter.name.span, message));
        }
    }

    /// Whether the type could be that of a `params` parameter. A call finds out whether it can be built.
    fn is_collection(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        if let Some((_, rank)) = symbols.as_array(ty) {
            return rank == 1;
        }
        let has_builder =
            symbols.def_of(ty).and_then(|def| symbols.find_attribute(Member::Type(def), "CollectionBuilder"));
        match symbols.as_well_known(ty) {
            Some(WellKnown::Span | WellKnown::ReadOnlySpan) => true,
            _ if has_builder.is_some() => true,
            which if symbols.is_interface(ty) => {
                which.is_some_and(|which| WellKnown::ARRAY_INTERFACES.contains(&which))
            }
            _ => symbols.is_subtype(ty, symbols.well_known_type(WellKnown::IEnumerable, &[])),
        }
    }

    /// The variance rules for what a member of an interface or a delegate takes.
    pub fn inputs(&mut self, params: &[Param]) {
        for param in params {
            self.variance(
                param.ty,
                if param.ref_kind == RefKind::None { Variance::In } else { Variance::None },
                param.span,
            );
        }
    }
}
