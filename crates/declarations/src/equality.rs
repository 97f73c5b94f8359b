//! Warns of a type that redefines equality only in part.

use whet_base::{Diagnostic, Name, name};
use whet_symbols::names;
use whet_syntax::ast::{BinaryOp, OverloadedOperator};

use crate::Checker;

impl Checker<'_> {
    pub fn equality(&mut self) {
        let symbols = self.symbols;
        if self.ty.is_record || self.ty.is_interface() || self.ty.is_static() || self.ty.ty.special().is_some() {
            return;
        }
        let overrides = |name: Name| {
            let mut methods = symbols.methods_named(self.def, name).filter(|&method| symbols[method].is_override());
            methods.any(|method| symbols.root_method(symbols.method_ref(method)).owner == whet_symbols::TypeId::OBJECT)
        };
        let operator = names::operator(OverloadedOperator::Binary(BinaryOp::Equal), false);
        let has_operator = !symbols.members_named(self.def, operator).is_empty();
        let (has_equals, has_hash) = (overrides(name!("Equals")), overrides(name!("GetHashCode")));
        for (is_broken, number, rest) in [
            (has_equals && !has_hash, 659, "overrides `Equals` but not `GetHashCode`"),
            (has_operator && !has_equals, 660, "defines `==` but does not override `Equals`"),
            (has_operator && !has_hash, 661, "defines `==` but does not override `GetHashCode`"),
        ] {
            if is_broken {
                let message = format!("`{}` {rest}", self.name());
                self.diagnostics.push(Diagnostic::warning(number, symbols.type_span(self.def), message));
            }
        }
    }
}
