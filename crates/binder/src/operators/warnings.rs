//! Warns of binary operations that are valid but can hardly be meant.

use whet_base::{Diagnostic, Span};
use whet_bound::{Expr, ExprKind};
use whet_symbols::{Constant, TypeId, names};
use whet_syntax::ast::{BinaryOp, OverloadedOperator};

use super::{Code, Operator, is_comparison, is_equality};
use crate::context::Binder;
use crate::operand::Operand;

impl Binder<'_> {
    pub(super) fn warn_of_operands(&mut self, op: BinaryOp, operator: &Operator, operands: [&Operand; 2], span: Span) {
        let warning = match operands {
            [Operand::Null(_), other] | [other, Operand::Null(_)] if operator.is_lifted => {
                self.lifted_null(op, operator, other)
            }
            [Operand::Value(left), Operand::Value(right)] if is_comparison(op) => match operator.code {
                _ if is_same_variable(left, right) => Some((1718, "this compares a variable with itself".to_owned())),
                Code::ReferenceEquality => self.bypassed_equality(left, right),
                Code::Simple => self.out_of_range(left, right).or_else(|| self.out_of_range(right, left)),
                _ => None,
            },
            _ => None,
        };
        self.diagnostics.extend(warning.map(|(number, message)| Diagnostic::warning(number, span, message)));
    }

    fn lifted_null(&self, op: BinaryOp, operator: &Operator, other: &Operand) -> Option<(u16, String)> {
        let ty = other.ty()?;
        if is_equality(op) {
            let message =
                || format!("this is always {}, because `{}` is never null", op == BinaryOp::NotEqual, self.show(ty));
            (self.is_liftable(ty) && !matches!(operator.code, Code::User(_))).then(|| (472, message()))
        } else if is_comparison(op) {
            Some((464, "ordering against null is always false".to_owned()))
        } else {
            (self.symbols.strip_nullable(ty) != TypeId::BOOL).then(|| (458, "this is always null".to_owned()))
        }
    }

    /// One side has an `==` of its own, which the other side's type keeps from being used.
    fn bypassed_equality(&self, left: &Expr, right: &Expr) -> Option<(u16, String)> {
        let name = names::operator(OverloadedOperator::Binary(BinaryOp::Equal), false);
        let (number, typed, plain) = match (left.ty, right.ty) {
            (TypeId::OBJECT, _) => (252, right, left),
            (_, TypeId::OBJECT) => (253, left, right),
            _ => return None,
        };
        // A cast to `object` says that references are meant.
        let is_meant = matches!(plain.kind, ExprKind::Convert(..)) || plain.constant.is_some();
        (!is_meant && self.symbols.find_method(typed.ty, name, 2).is_some()).then(|| {
            (
                number,
                format!("this compares references; to compare values, cast the `object` to `{}`", self.show(typed.ty)),
            )
        })
    }

    fn out_of_range(&self, value: &Expr, limit: &Expr) -> Option<(u16, String)> {
        let constant = limit.constant.as_ref().and_then(Constant::as_integer).filter(|_| value.constant.is_none())?;
        let range = value.ty.special()?.range()?;
        (!range.contains(&constant)).then(|| {
            (652, format!("this comparison has one outcome, because `{}` cannot hold {constant}", self.show(value.ty)))
        })
    }
}

fn is_same_variable(left: &Expr, right: &Expr) -> bool {
    match (&left.kind, &right.kind) {
        _ if left.constant.is_some() => false,
        (ExprKind::Local(a), ExprKind::Local(b)) => a == b,
        (ExprKind::This, ExprKind::This) => true,
        (ExprKind::Field(None, a), ExprKind::Field(None, b)) => a == b,
        (ExprKind::Field(Some(first), a), ExprKind::Field(Some(second), b)) => {
            a == b && is_same_variable(first, second)
        }
        _ => false,
    }
}
