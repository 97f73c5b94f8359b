//! Constant patterns (§11.2.3) and relational ones.

use whet_base::{Diagnostic, name};
use whet_bound::{BinaryOp, Expr, Pattern, PlaceholderId};
use whet_symbols::{Constant, Special, TypeId, WellKnown};
use whet_syntax::ast;

use super::matcher::{Matcher, Narrowed};
use crate::constants::is_erroneous;
use crate::context::Binder;
use crate::operand::{CallArgument, Operand};

impl Binder<'_> {
    /// A constant pattern (§11.2.3), or a relational one.
    pub(crate) fn compare_pattern(
        &mut self,
        op: ast::BinaryOp,
        operand: Operand,
        input: PlaceholderId,
        matcher: &mut Matcher,
    ) -> Narrowed {
        let span = operand.span();
        let Some(constant) = self.pattern_constant(operand, self.body[input]) else {
            return (Pattern::ANYTHING, input);
        };
        let Some(value) = constant.constant.clone() else { return (Pattern::ANYTHING, input) };
        let is_relational = op != ast::BinaryOp::Equal;
        let is_nan =
            matches!(value, Constant::Float(it) if it.is_nan()) || matches!(value, Constant::Double(it) if it.is_nan());
        let representation = self.representation(constant.ty);
        if is_relational && (value == Constant::Null || !representation.is_some_and(Special::is_numeric)) {
            let message = format!("a relational pattern cannot compare values of type `{}`", self.show(constant.ty));
            self.error(8781, span, message);
            return (Pattern::ANYTHING, input);
        } else if is_relational && is_nan {
            self.error(8782, span, "a relational pattern cannot compare with NaN");
        }
        if value == Constant::Null {
            return (Pattern::IsNull(input), input);
        }
        let is_span = self.is_char_span(self.body[input]);
        let (narrowing, subject) = match is_span || self.body[input] == constant.ty {
            true => (None, input),
            false => {
                let (test, narrowed) = self.narrow(input, constant.ty, matcher);
                (Some(test), narrowed)
            }
        };
        let actual = self.placeholder_expr(subject, span);
        let test = match representation {
            _ if is_span => Some(self.span_equals(actual, constant)),
            _ if is_nan => {
                Some(self.binary_operation(ast::BinaryOp::NotEqual, actual.clone().into(), actual.into(), span))
            }
            Some(Special::String | Special::Decimal) => {
                Some(self.binary_operation(op, actual.into(), constant.into(), span))
            }
            _ => None,
        };
        let op = match op {
            ast::BinaryOp::Less => BinaryOp::Less,
            ast::BinaryOp::LessOrEqual => BinaryOp::LessOrEqual,
            ast::BinaryOp::Greater => BinaryOp::Greater,
            ast::BinaryOp::GreaterOrEqual => BinaryOp::GreaterOrEqual,
            _ => BinaryOp::Equal,
        };
        let compare = Pattern::Compare { subject, op, value, test: test.map(Box::new) };
        (narrowing.map_or(compare.clone(), |narrowing| Pattern::All(vec![narrowing, compare])), subject)
    }

    /// The constant, as the type in which a value of type `input` is compared with it. Mistakes give nothing.
    pub(crate) fn pattern_constant(&mut self, operand: Operand, input: TypeId) -> Option<Expr> {
        let (symbols, span, reported) = (self.symbols, operand.span(), self.diagnostics.len());
        if operand.is_error() || input == TypeId::ERROR {
            return None;
        }
        let is_null =
            matches!(&operand, Operand::Null(_) | Operand::Value(Expr { constant: Some(Constant::Null), .. }));
        let underlying = symbols.strip_nullable(input);
        let value = match operand {
            Operand::Default(_) => {
                self.fail(Diagnostic::error(8505, span, "`default` is not a pattern").help("use `_`, or a literal"))
            }
            Operand::New(_) => self.fail(Diagnostic::error(9060, span, "`new()` is not a pattern")),
            _ if is_null && underlying == input && symbols.is_value_type(input) => {
                self.fail(Diagnostic::error(37, span, format!("a value of type `{}` cannot be null", self.show(input))))
            }
            _ if is_null => Expr::literal(Constant::Null, input, span),
            _ if self.is_char_span(input) => self.convert(operand, TypeId::STRING),
            _ if underlying == TypeId::STRING
                || (symbols.is_value_type(underlying) && self.is_constant_type(underlying)) =>
            {
                self.convert(operand, underlying)
            }
            _ => {
                let value = self.natural_value(operand);
                if value.constant.is_some() && !symbols.is_open(input) && !symbols.is_subtype(value.ty, input) {
                    let message = format!(
                        "a value of type `{}` can never equal one of type `{}`",
                        self.show(input),
                        self.show(value.ty)
                    );
                    self.error(29, span, message);
                }
                value
            }
        };
        if self.has_errors_since(reported) || is_erroneous(&value) {
            return None;
        }
        if value.constant.is_none() {
            let error = Diagnostic::error(9135, span, format!("expected a constant of type `{}`", self.show(input)));
            self.report(error.help("to compare with a variable, use `==` in a `when` clause"));
            return None;
        }
        Some(value)
    }

    fn is_char_span(&self, ty: TypeId) -> bool {
        matches!(self.symbols.span_element(ty), Some((TypeId::CHAR, _)))
    }

    fn span_equals(&mut self, actual: Expr, text: Expr) -> Expr {
        let (ty, span) = (self.symbols.well_known_type(WellKnown::ReadOnlySpan, &[TypeId::CHAR]), text.span);
        let arguments = [actual, text].map(|it| CallArgument::new(self.convert(it.into(), ty))).into();
        self.call_static(
            self.symbols.well_known_type(WellKnown::MemoryExtensions, &[]),
            name!("SequenceEqual"),
            arguments,
            span,
        )
    }
}
