//! Unary operators (§12.9), and Boolean expressions (§12.24).

use whet_base::{Diagnostic, Span};
use whet_bound::{self as bound, Absent, Expr, ExprKind};
use whet_symbols::{Constant, TypeId};
use whet_syntax::ast::{self, ExprId, IntegerType, Literal, OverloadedOperator, UnaryOp};

use super::{Code, Unresolved};
use crate::context::Binder;
use crate::folding::{self, Fault};
use crate::operand::Operand;

impl Binder<'_> {
    pub(crate) fn bind_unary(&mut self, id: ExprId) -> Operand {
        let ast::Expr { span, kind: ast::ExprKind::Unary { op, operand } } = self.tree[id] else { unreachable!() };
        // §6.4.5.3
        if let (UnaryOp::Minus, &ast::ExprKind::Literal(Literal::Integer { value, ty, negates_to_minimum: true })) =
            (op, &self.tree[operand].kind)
        {
            let ty = if ty == IntegerType::UInt { TypeId::INT } else { TypeId::LONG };
            return Expr::literal(Constant::Int(-i128::from(value)), ty, span).into();
        }
        let operand = self.bind_operand(operand);
        let resolved = match operand.ty() {
            Some(_) => self.resolve_operator(OverloadedOperator::Unary(op), &[&operand]),
            None => Err(Unresolved::Inapplicable),
        };
        let operator = match resolved {
            Ok(operator) => operator,
            Err(why) => return self.refuse_operator(op.text(), why, vec![operand], span).into(),
        };
        let result = self.apply_operator(&operator, [operand], Absent::Default, span, |binder, [value], ty| {
            match operator.code {
                Code::User(user) => binder.call_operator(user, vec![value], span),
                Code::Enum { .. } => {
                    let value = binder.truncate(value, binder.promoted(ty));
                    let value = binder.primitive_unary(op, value, span);
                    binder.truncate(value, ty)
                }
                _ => binder.primitive_unary(op, value, span),
            }
        });
        result.into()
    }

    fn primitive_unary(&mut self, op: UnaryOp, operand: Expr, span: Span) -> Expr {
        let ty = operand.ty;
        if ty == TypeId::DECIMAL && operand.constant.is_none() {
            return self.call_own_operator(ty, OverloadedOperator::Unary(op), vec![operand], span);
        }
        let op = match op {
            UnaryOp::Plus => bound::UnaryOp::Plus,
            UnaryOp::Minus => bound::UnaryOp::Negate,
            UnaryOp::Not => bound::UnaryOp::Not,
            UnaryOp::Complement => bound::UnaryOp::Complement,
        };
        let folded = match (&operand.constant, ty.special()) {
            (Some(value), Some(ty)) => folding::unary(op, ty, self.folds_checked(), value),
            _ => Err(Fault::NotConstant),
        };
        let kind = ExprKind::Unary { op, checked: self.is_checked(), operand: Box::new(operand) };
        self.with_folded(Expr::new(kind, ty, span), folded)
    }

    /// Converts to `bool`, or else applies `operator true`.
    pub(crate) fn convert_condition(&mut self, operand: Operand) -> Expr {
        if let Operand::Value(Expr { kind: ExprKind::Assign { value, .. }, ty: TypeId::BOOL, span, .. }) = &operand
            && value.constant.is_some()
        {
            self.report(
                Diagnostic::warning(665, *span, "this condition is an assignment").help("to compare, write `==`"),
            );
        }
        let tested = match self.converts(&operand, TypeId::BOOL) {
            true => Err(operand),
            false => self.truth_operator(OverloadedOperator::True, operand),
        };
        tested.unwrap_or_else(|operand| self.convert(operand, TypeId::BOOL))
    }

    /// Applies `operator true` or `operator false`, or gives the operand back.
    pub(crate) fn truth_operator(&mut self, op: OverloadedOperator, operand: Operand) -> Result<Expr, Operand> {
        let span = operand.span();
        let resolved = self.resolve_operator(op, &[&operand]);
        let Ok(super::Operator { code: Code::User(user), params, .. }) = resolved else { return Err(operand) };
        let argument = self.convert(operand, params[0]);
        Ok(self.call_operator(user, vec![argument], span))
    }
}
