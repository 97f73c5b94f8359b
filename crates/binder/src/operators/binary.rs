//! Binary operators (§12.10 to §12.14).

use whet_base::{Diagnostic, Span, name};
use whet_bound::{self as bound, Absent, Capture, Conversion, Expr, ExprKind};
use whet_symbols::{Constant, Special, TypeId};
use whet_syntax::ast::{self, BinaryOp, ExprId, OverloadedOperator};

use super::{Code, Operator, bool_literal, is_bitwise, is_comparison, is_conditional, is_equality};
use crate::conditional::conditional_expr;
use crate::context::Binder;
use crate::folding::{self, Fault};
use crate::operand::Operand;

impl Binder<'_> {
    pub(crate) fn bind_binary(&mut self, id: ExprId) -> Operand {
        // A chain nests to the left, as deeply as it is long.
        let mut chain = smallvec::SmallVec::<[_; 4]>::new();
        let mut leftmost = id;
        while let ast::Expr { span, kind: ast::ExprKind::Binary { op, left, right, .. } } = self.tree[leftmost] {
            chain.push((op, right, span));
            leftmost = left;
        }
        let mut result = self.bind_operand(leftmost);
        // A run of constant strings is joined at once, since to join them in turn takes quadratic time.
        let (mut run, mut run_span) = (Vec::new(), Span::NONE);
        while let Some((op, right, span)) = chain.pop() {
            let right = self.bind_operand(right);
            if let (BinaryOp::Add, Some(_), Some(text)) = (op, constant_string(&result), constant_string(&right))
                && !chain.is_empty()
            {
                run.push(text.clone());
                run_span = span;
                continue;
            }
            if !run.is_empty() {
                let joined =
                    folding::concatenate(constant_string(&result).into_iter().chain(&std::mem::take(&mut run)));
                result = Expr::literal(joined.expect("they are strings"), TypeId::STRING, run_span).into();
            }
            result = match (op, result, right) {
                (BinaryOp::Add, Operand::Interpolation(mut left), Operand::Interpolation(right)) => {
                    left.append(*right, span);
                    Operand::Interpolation(left)
                }
                (_, left, right) => self.binary_operation(op, left, right, span).into(),
            };
        }
        result
    }

    pub(crate) fn binary_operation(&mut self, op: BinaryOp, left: Operand, right: Operand, span: Span) -> Expr {
        let [left, right] = match (left, right) {
            (
                Operand::Value(Expr { kind: ExprKind::Utf8(a), ty, .. }),
                Operand::Value(Expr { kind: ExprKind::Utf8(b), .. }),
            ) if op == BinaryOp::Add => {
                return Expr::new(ExprKind::Utf8([a, b].concat().into()), ty, span);
            }
            (left, right) if is_equality(op) => self.type_defaults([left, right]),
            (left, right) => [left, right],
        };
        let is_untargeted =
            |operand: &Operand| matches!(operand, Operand::Default(_) | Operand::New(_) | Operand::Throw(_));
        if is_untargeted(&left) || is_untargeted(&right) {
            return self.refuse_operands(op.text(), vec![left, right], span);
        }
        if is_equality(op) && self.tuple_length(&left).is_some() && self.tuple_length(&right).is_some() {
            return self.compare_tuples(op, left, right, span);
        }
        let resolved = self.resolve_operator(OverloadedOperator::Binary(op), &[&left, &right]);
        if let Ok(operator) = &resolved {
            self.warn_of_operands(op, operator, [&left, &right], span);
        }
        let is_nullable = |it: &Operand| it.ty().is_some_and(|ty| self.symbols.nullable_underlying(ty).is_some());
        match (resolved, [left, right]) {
            // §12.12.10
            (
                Ok(Operator { is_lifted: true, .. }) | Err(_),
                [Operand::Null(_), tested] | [tested, Operand::Null(_)],
            ) if is_equality(op) && is_nullable(&tested) => {
                let tested = self.natural_value(tested);
                self.lift(vec![tested], absent(op), span, |_, _| bool_literal(op == BinaryOp::NotEqual, span))
            }
            (Ok(operator), operands) => self.apply_binary(op, &operator, operands, span),
            (Err(why), operands) => self.refuse_operator(op.text(), why, operands.into(), span),
        }
    }

    /// In `x == default`, gives the literal the type of the other side.
    fn type_defaults(&mut self, operands: [Operand; 2]) -> [Operand; 2] {
        let ty = operands.iter().find_map(Operand::ty);
        operands.map(|operand| match (&operand, ty) {
            (&Operand::Default(span), Some(ty))
                if self.symbols.as_type_param(ty).is_some()
                    && !self.symbols.is_reference_type(ty)
                    && self.symbols.all_interfaces(ty).is_empty() =>
            {
                let message = format!(
                    "`{}` might be a struct without `==`, so it cannot be compared with `default`",
                    self.show(ty)
                );
                self.fail(Diagnostic::error(8761, span, message).help("use `EqualityComparer<T>.Default.Equals`"))
                    .into()
            }
            (Operand::Default(_), Some(ty)) => self.convert(operand, ty).into(),
            _ => operand,
        })
    }

    pub(super) fn apply_binary(
        &mut self,
        op: BinaryOp,
        operator: &Operator,
        operands: [Operand; 2],
        span: Span,
    ) -> Expr {
        let result = operator.result;
        match operator.code {
            Code::Concatenation => return self.concatenate(operator, operands, span),
            Code::ReferenceEquality => {
                let [left, right] = operands.map(|operand| self.natural_value(operand));
                return self.primitive(op, left, right, result, span);
            }
            Code::User(_) if is_conditional(op) => return self.user_conditional(op, operator, operands, span),
            Code::Simple
                if operator.is_lifted
                    && matches!(op, BinaryOp::And | BinaryOp::Or)
                    && self.symbols.strip_nullable(result) == TypeId::BOOL =>
            {
                let op = if op == BinaryOp::And { bound::BinaryOp::NullableAnd } else { bound::BinaryOp::NullableOr };
                let [left, right] = operands.map(|operand| self.convert(operand, result));
                return self.binary_node(op, left, right, result, span);
            }
            _ => {}
        }
        self.apply_operator(operator, operands, absent(op), span, |binder, [left, right], result| match operator.code {
            Code::User(user) => binder.call_operator(user, vec![left, right], span),
            Code::Enum { .. } => binder.enum_operation(op, left, right, result, span),
            Code::Pointer if !is_comparison(op) => {
                let op = match op {
                    BinaryOp::Add => bound::BinaryOp::PointerAdd,
                    _ if result == TypeId::LONG => bound::BinaryOp::PointerDifference,
                    _ => bound::BinaryOp::PointerSubtract,
                };
                binder.binary_node(op, left, right, result, span)
            }
            Code::Delegate => {
                let name = if op == BinaryOp::Add { name!("Combine") } else { name!("Remove") };
                let operands = [left, right].map(|it| binder.convert_reference(it, TypeId::DELEGATE, false));
                let joined =
                    binder.call_library(binder.symbols.find_method(TypeId::DELEGATE, name, 2), operands.into(), span);
                binder.convert_reference(joined, result, true)
            }
            Code::Equality(owner) if left.constant.is_none() || right.constant.is_none() => {
                let operands = [left, right].map(|it| binder.convert_reference(it, owner, false));
                binder.call_own_operator(owner, OverloadedOperator::Binary(op), operands.into(), span)
            }
            _ => binder.primitive(op, left, right, result, span),
        })
    }

    /// An operation on operands of their final types, folded if both are constants.
    pub(super) fn primitive(&mut self, op: BinaryOp, left: Expr, right: Expr, result: TypeId, span: Span) -> Expr {
        let (is_decimal, bound_op) = (left.ty == TypeId::DECIMAL, bound_operator(op));
        let folded = match (&left.constant, &right.constant) {
            (Some(a), Some(b)) => {
                let ty = left.ty.special().unwrap_or(Special::Object);
                folding::binary(bound_op, ty, self.folds_checked(), a, b)
            }
            _ => Err(Fault::NotConstant),
        };
        if is_decimal && folded == Err(Fault::NotConstant) {
            return self.call_own_operator(TypeId::DECIMAL, OverloadedOperator::Binary(op), vec![left, right], span);
        }
        self.with_folded(self.binary_node(bound_op, left, right, result, span), folded)
    }

    pub(super) fn binary_node(&self, op: bound::BinaryOp, left: Expr, right: Expr, result: TypeId, span: Span) -> Expr {
        let (left, right) = (Box::new(left), Box::new(right));
        Expr::new(ExprKind::Binary { op, checked: self.is_checked(), left, right }, result, span)
    }

    fn enum_operation(&mut self, op: BinaryOp, left: Expr, right: Expr, result: TypeId, span: Span) -> Expr {
        let ty = self.promoted(left.ty);
        let [left, right] = [left, right].map(|operand| self.truncate(operand, ty));
        let value = self.primitive(op, left, right, if is_comparison(op) { result } else { ty }, span);
        if is_bitwise(op) { self.truncate(value, result) } else { self.convert_number(value, result, span) }
    }

    /// §12.10.5. An operand that is no string keeps its type, to be formatted without boxing.
    fn concatenate(&mut self, operator: &Operator, operands: [Operand; 2], span: Span) -> Expr {
        let mut types = operator.params.iter();
        let [left, right] = operands.map(|operand| match types.next() {
            Some(&TypeId::OBJECT) if operand.ty().is_some() => self.natural_value(operand),
            ty => self.convert(operand, ty.copied().unwrap_or(TypeId::STRING)),
        });
        let constant = match (&left.constant, &right.constant) {
            (Some(a), Some(b)) if left.ty == right.ty => folding::concatenate([a, b]),
            _ => None,
        };
        let mut parts = match left {
            Expr { kind: ExprKind::Concat(parts), constant: None, .. } => parts,
            // A folded chain keeps only its value, so that its length costs no depth.
            Expr { kind: ExprKind::Concat(_), constant: Some(value), span, .. } => {
                vec![Expr::literal(value, TypeId::STRING, span)]
            }
            _ => vec![left],
        };
        parts.push(right);
        Expr { constant, ..Expr::new(ExprKind::Concat(parts), TypeId::STRING, span) }
    }

    /// §12.14.3: `x && y` is `T.false(x) ? x : x & y`.
    fn user_conditional(&mut self, op: BinaryOp, operator: &Operator, [left, right]: [Operand; 2], span: Span) -> Expr {
        let ty = operator.result;
        if !operator.params.iter().all(|&param| self.symbols.is_identical(param, ty)) {
            self.error(217, span, format!("to serve for `{}`, an operator must take and return one type", op.text()));
            return self.abandon(span, [left, right]);
        }
        let mut steps = Vec::new();
        let left = self.convert(left, ty);
        let left = self.capture(left, Capture::Value, &mut steps);
        let test = if op == BinaryOp::LogicalAnd { OverloadedOperator::False } else { OverloadedOperator::True };
        let is_decided = self.truth_operator(test, left.clone().into()).unwrap_or_else(|_| {
            let message =
                format!("`{}` must declare operators `true` and `false` to support `{}`", self.show(ty), op.text());
            self.fail(Diagnostic::error(218, span, message))
        });
        let plain = if op == BinaryOp::LogicalAnd { BinaryOp::And } else { BinaryOp::Or };
        let both = self.apply_binary(plain, operator, [left.clone().into(), right], span);
        conditional_expr(is_decided, left, both, false, span).after(steps).converted(Conversion::Identity, ty)
    }
}

fn absent(op: BinaryOp) -> Absent {
    match op {
        BinaryOp::Equal => Absent::Equal,
        BinaryOp::NotEqual => Absent::NotEqual,
        _ => Absent::Default,
    }
}

fn bound_operator(op: BinaryOp) -> bound::BinaryOp {
    match op {
        BinaryOp::Add => bound::BinaryOp::Add,
        BinaryOp::Subtract => bound::BinaryOp::Subtract,
        BinaryOp::Multiply => bound::BinaryOp::Multiply,
        BinaryOp::Divide => bound::BinaryOp::Divide,
        BinaryOp::Remainder => bound::BinaryOp::Remainder,
        BinaryOp::And => bound::BinaryOp::And,
        BinaryOp::Or => bound::BinaryOp::Or,
        BinaryOp::Xor => bound::BinaryOp::Xor,
        BinaryOp::ShiftLeft => bound::BinaryOp::ShiftLeft,
        BinaryOp::ShiftRight => bound::BinaryOp::ShiftRight,
        BinaryOp::UnsignedShiftRight => bound::BinaryOp::UnsignedShiftRight,
        BinaryOp::Equal => bound::BinaryOp::Equal,
        BinaryOp::NotEqual => bound::BinaryOp::NotEqual,
        BinaryOp::Less => bound::BinaryOp::Less,
        BinaryOp::LessOrEqual => bound::BinaryOp::LessOrEqual,
        BinaryOp::Greater => bound::BinaryOp::Greater,
        BinaryOp::GreaterOrEqual => bound::BinaryOp::GreaterOrEqual,
        BinaryOp::LogicalAnd => bound::BinaryOp::ConditionalAnd,
        BinaryOp::LogicalOr => bound::BinaryOp::ConditionalOr,
    }
}

fn constant_string(operand: &Operand) -> Option<&Constant> {
    match operand {
        Operand::Value(Expr { constant: Some(text @ Constant::String(_)), ty: TypeId::STRING, .. }) => Some(text),
        _ => None,
    }
}
