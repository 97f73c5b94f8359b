//! Parameter lists (§15.6.2).

use whet_base::Diagnostic;
use whet_symbols::{Member, MethodKind, Param, RefKind, Variance};
use whet_syntax::ast::Parameter;

use crate::Checker;

impl<'a> Checker<'a> {
    /// `hidden` is the number of the error for a type that is less accessible than the member.
    pub fn parameters(&mut self, member: Member, params: &'a [Param], hidden: u16) {
        let symbols = self.symbols;
        let method = member.as_method().map(|method| &symbols[method]);
        let is_operator = method.is_some_and(|it| matches!(it.kind, MethodKind::Operator | MethodKind::Conversion));
        let type_params = method.map_or(&[][..], |method| &method.type_params);
        let receiver = method.and_then(|method| method.extension).map(|block| symbols.extension_receiver(block));
        let has_value = member.as_property().is_some_and(|property| symbols[property].setter().is_some());
        for (index, param) in params.iter().enumerate() {
            let is_repeated = !param.name.as_str().is_empty() && params[..index].iter().any(|it| it.name == param.name);
            let rules = [
                (
                    receiver.is_some_and(|it| it.name == param.name && it.span != param.span),
                    9290,
                    "has the name of the receiver",
                ),
                (is_repeated, 100, "is declared twice"),
                (param.is_this && member.as_method().is_none(), 27, "cannot be `this` here"),
                (param.is_params && is_operator, 1670, "belongs to an operator, so it cannot be `params`"),
                (type_params.iter().any(|&it| symbols[it].name == param.name), 412, "has the name of a type parameter"),
                (has_value && param.name.as_str() == "value", 316, "has the name of the setter's value"),
            ];
            match param.first_broken(&rules).or_else(|| symbols.parameter_error(params, index)) {
                Some(error) => self.diagnostics.push(error),
                None => self.member_type(member, param.ty, (hidden, "parameter type"), param.span),
            }
            self.parameter_attributes(member, param, params);
        }
    }

    /// For a list that no call sees. `instead` says whose defaults calls do use.
    pub fn useless_defaults(&mut self, written: &[Parameter], instead: &str) {
        for parameter in written.iter().filter(|parameter| parameter.default.is_some()) {
            let message = format!("this default has no effect, because calls use {instead}");
            self.diagnostics.push(Diagnostic::warning(1066, parameter.name.span, message));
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
