//! The rules that the parameters of members and of lambdas share (§15.6.2).

use whet_base::Diagnostic;

use crate::{Param, RefKind, Symbols, TypeId, WellKnown};

impl Symbols {
    pub fn parameter_error(&self, params: &[Param], index: usize) -> Option<Diagnostic> {
        let (param, earlier) = (&params[index], &params[..index]);
        let (is_optional, is_known) = (param.default.is_some(), param.ty != TypeId::ERROR);
        let is_value = param.ref_kind == RefKind::None;
        let follows_optional = !is_optional && !param.is_params && earlier.iter().any(|it| it.default.is_some());
        let has_nothing_to_scope = param.is_scoped && is_known && is_value && !self.is_ref_like(param.ty);
        let is_written = matches!(param.ref_kind, RefKind::Ref | RefKind::Out);
        param.first_broken(&[
            (param.ty == TypeId::VOID, 1536, "cannot be of type `void`"),
            (self.is_static_class(param.ty), 721, "cannot have a static class as its type"),
            (param.is_this && param.is_params, 1104, "cannot be both `this` and `params`"),
            (param.is_this && param.ref_kind == RefKind::Out, 8328, "cannot be both `this` and `out`"),
            (param.is_this && index > 0, 1100, "is not the first, so it cannot be `this`"),
            (param.is_params && index + 1 < params.len(), 231, "is `params`, so it must be the last"),
            (param.is_params && !is_value, 1611, "is `params`, so it cannot be passed by reference"),
            (
                param.is_params && is_known && !self.is_collection(param.ty),
                225,
                "is `params`, so it must be a collection",
            ),
            (is_optional && param.is_params, 1751, "is `params`, so it cannot have a default"),
            (is_optional && is_written, 1741, "is passed by reference, so it cannot have a default"),
            (is_optional && param.is_this, 1743, "is `this`, so it cannot have a default"),
            (follows_optional, 1737, "follows an optional parameter, so it needs a default"),
            (has_nothing_to_scope, 9048, "is neither a `ref` nor a ref struct, so it cannot be `scoped`"),
        ])
    }

    /// Whether the type could be that of a `params` parameter. A call finds out whether it can be built.
    fn is_collection(&self, ty: TypeId) -> bool {
        if let Some((_, rank)) = self.as_array(ty) {
            return rank == 1;
        }
        let has_builder = self.type_attribute(ty, "CollectionBuilder");
        match self.as_well_known(ty) {
            Some(WellKnown::Span | WellKnown::ReadOnlySpan) => true,
            _ if has_builder.is_some() => true,
            which if self.is_interface(ty) => which.is_some_and(|which| WellKnown::ARRAY_INTERFACES.contains(&which)),
            _ => self.is_subtype(ty, self.well_known_type(WellKnown::IEnumerable, &[])),
        }
    }
}

impl Param {
    /// Each rule is the condition that breaks it, its error's number, and the rest of a sentence about the parameter.
    pub fn first_broken(&self, rules: &[(bool, u16, &str)]) -> Option<Diagnostic> {
        let &(_, number, rest) = rules.iter().find(|rule| rule.0)?;
        Some(Diagnostic::error(number, self.span, format!("the parameter `{}` {rest}", self.name)))
    }
}
