//! Explains why an operator does not apply to its operands.

use whet_base::{Diagnostic, Span};
use whet_bound::Expr;
use whet_symbols::{Type, TypeId};

use super::Unresolved;
use crate::context::Binder;
use crate::operand::Operand;

impl Binder<'_> {
    pub(super) fn refuse_operator(
        &mut self,
        operator: &str,
        why: Unresolved,
        operands: Vec<Operand>,
        span: Span,
    ) -> Expr {
        if why == Unresolved::Inapplicable || operands.iter().any(Operand::is_error) {
            return self.refuse_operands(operator, operands, span);
        }
        let described: Vec<_> = operands.iter().map(|operand| self.describe(operand)).collect();
        let message = format!("`{operator}` is ambiguous on {}", described.join(" and "));
        let diagnostic = Diagnostic::error(if operands.len() == 1 { 35 } else { 34 }, span, message);
        self.report(diagnostic.help("cast an operand to the type that you mean"));
        self.abandon(span, operands)
    }

    /// Reports that an operator does not apply, unless an operand is in error already.
    pub(crate) fn refuse_operands(&mut self, operator: &str, operands: Vec<Operand>, span: Span) -> Expr {
        if !operands.iter().any(|operand| operand.ty().is_some_and(|ty| self.symbols.contains_error(ty))) {
            let missing = operands.iter().find_map(|operand| match operand {
                Operand::MethodGroup(group) if self.is_missing(group) => Some(group),
                _ => None,
            });
            let diagnostic = missing
                .map_or_else(|| self.inapplicable_operator(operator, &operands, span), |it| self.missing_member(it));
            self.report(diagnostic);
        }
        self.abandon(span, operands)
    }

    fn inapplicable_operator(&self, operator: &str, operands: &[Operand], span: Span) -> Diagnostic {
        let described: Vec<_> = operands.iter().map(|operand| self.describe(operand)).collect();
        let is_untargeted = |operand: &Operand| matches!(operand, Operand::Default(_) | Operand::New(_));
        let is_void_pointer = |ty| self.symbols[ty] == Type::Pointer(TypeId::VOID);
        let number = match operands {
            [Operand::Default(_), Operand::Default(_)] if matches!(operator, "==" | "!=") => 8315,
            _ if operands.iter().any(is_untargeted) => 8310,
            [Operand::Null(_)] => 8310,
            [first, ..] if first.ty().is_some_and(is_void_pointer) && operator.starts_with(['+', '-']) => 242,
            [_] => 23,
            _ => 19,
        };
        let mut diagnostic =
            Diagnostic::error(number, span, format!("`{operator}` cannot be applied to {}", described.join(" and ")));
        for (operand, description) in operands.iter().zip(described).filter(|(operand, _)| operand.span() != span) {
            diagnostic = diagnostic.secondary(operand.span(), description);
        }
        diagnostic
    }
}
