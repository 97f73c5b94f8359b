//! The `is` operator (§12.12.12), and the warnings of one whose result is foregone.

use whet_base::{Diagnostic, Span};
use whet_bound::{Expr, ExprKind, Pattern};
use whet_symbols::TypeId;
use whet_syntax::ast::{self, ExprId, PatternId, PatternKind, TypeSyntaxId};

use super::coverage::{Coverage, Universe, Verdict};
use super::matcher::Matcher;
use crate::context::Binder;
use crate::operand::Operand;

impl Binder<'_> {
    pub(crate) fn bind_is(&mut self, operand: ExprId, id: PatternId, span: Span) -> Expr {
        let value = match self.bind_operand(operand) {
            operand @ (Operand::Lambda(_) | Operand::MethodGroup(_)) => {
                self.fail(Diagnostic::error(837, operand.span(), "a lambda or method cannot be tested with `is`"))
            }
            Operand::Null(span) if !matches!(self.tree[id].kind, PatternKind::Type(_) | PatternKind::Name { .. }) => {
                self.fail(Diagnostic::error(8117, span, "`null` has no type, so it cannot be matched"))
            }
            operand => self.natural_value(operand),
        };
        let reported = self.diagnostics.len();
        let mut matcher = self.matcher(value);
        let pattern = match self.tree[id].kind {
            PatternKind::Type(ty) => self.bind_type_test(ty, &mut matcher, span),
            PatternKind::Name { ty, .. } if self.is_type(ty) => self.bind_type_test(ty, &mut matcher, span),
            _ => {
                let pattern = self.bind_outermost_pattern(id, &mut matcher);
                if matches!(self.tree[id].kind, PatternKind::Name { .. }) {
                    self.renumber(reported, 103, 246);
                }
                if self.can_judge(&matcher) && !self.has_errors_since(reported) {
                    self.check_foregone_match(id, &pattern, &mut matcher, span);
                }
                pattern
            }
        };
        Expr::new(ExprKind::Is(Box::new(matcher.input), Box::new(pattern)), TypeId::BOOL, span)
    }

    /// Reports an `is` whose result does not depend on anything at run time.
    fn check_foregone_match(&mut self, id: PatternId, pattern: &Pattern, matcher: &mut Matcher, span: Span) {
        let (subject, kind) = (matcher.input.subject, &self.tree[id].kind);
        let ty = self.body[subject];
        if !Coverage::new(self, matcher).can_match(pattern) {
            return self.error(8518, span, format!("no `{}` can match this pattern", self.show(ty)));
        }
        let is_constant = matches!(kind, PatternKind::Constant(_) | PatternKind::Name { .. });
        let is_test = matches!(
            kind,
            PatternKind::Relational { .. } | PatternKind::Not(_) | PatternKind::And(..) | PatternKind::Or(..)
        );
        let covers = |binder: &Self, matcher: &Matcher, values: &Pattern| {
            matches!(Coverage::new(binder, matcher).judge(values, &[pattern], Universe::All), Verdict::Covered)
        };
        if is_test && covers(self, matcher, &Pattern::ANYTHING) {
            let message = format!("every `{}` matches this pattern", self.show(ty));
            return self.report(Diagnostic::warning(8794, span, message));
        }
        if matcher.input.value.constant.is_none() || !self.symbols.is_value_type(ty) {
            return;
        }
        let (given, _) =
            self.compare_pattern(ast::BinaryOp::Equal, matcher.input.value.clone().into(), subject, matcher);
        if (is_test || is_constant) && covers(self, matcher, &given) {
            let number = if is_constant { 8520 } else { 8793 };
            self.report(Diagnostic::warning(number, span, "this constant always matches the pattern"));
        } else if !Coverage::new(self, matcher).can_match(&Pattern::All(vec![given, pattern.clone()])) {
            self.report(Diagnostic::warning(8519, span, "this constant never matches the pattern"));
        }
    }

    /// Only directly after `is` can `not` enclose a declaration.
    fn bind_outermost_pattern(&mut self, id: PatternId, matcher: &mut Matcher) -> Pattern {
        match self.tree[id].kind {
            PatternKind::Parenthesized(inner) => self.bind_outermost_pattern(inner, matcher),
            PatternKind::Not(inner) => Pattern::Not(Box::new(self.bind_outermost_pattern(inner, matcher))),
            _ => self.bind_pattern(id, matcher.input.subject, matcher).0,
        }
    }

    /// The `is` operator (§12.12.12), which unlike a pattern may ask what cannot be.
    fn bind_type_test(&mut self, syntax: TypeSyntaxId, matcher: &mut Matcher, span: Span) -> Pattern {
        let (subject, ty) =
            (matcher.input.subject, self.symbols.strip_nullable(self.bind_unannotated_type(syntax, 8650)));
        if ty == TypeId::VOID {
            self.error(1547, self.tree[syntax].span, "`void` cannot be used here");
            return Pattern::ANYTHING;
        } else if self.symbols.is_pointer(ty) || self.symbols.is_pointer(self.body[subject]) {
            self.error(244, span, "`is` cannot test the type of a pointer");
            return Pattern::ANYTHING;
        }
        if !self.is_compatible(self.body[subject], ty) {
            let message =
                format!("a value of type `{}` never has type `{}`", self.show(self.body[subject]), self.show(ty));
            self.report(Diagnostic::warning(184, span, message));
            return Pattern::Any(Vec::new());
        }
        let input = self.body[subject];
        if self.symbols.is_value_type(input)
            && self.symbols.strip_nullable(input) == input
            && self.symbols.is_subtype(input, ty)
            && !self.symbols.is_open(input)
        {
            let message = format!("a value of type `{}` always has type `{}`", self.show(input), self.show(ty));
            self.report(Diagnostic::warning(183, span, message));
        }
        self.narrow(subject, ty, matcher).0
    }
}
