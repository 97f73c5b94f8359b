//! The conditional operator (§12.18) and the null-coalescing operators (§12.15).

use whet_base::Span;
use whet_bound::{Expr, ExprKind, Mapping};
use whet_symbols::TypeId;
use whet_syntax::ast::{self, ExprId};

use crate::context::{Binder, error_expr};
use crate::operand::Operand;
use crate::variables::Use;

/// A conditional whose branches have no common type. Any other ignores its target.
#[derive(Clone)]
pub(crate) struct UnconvertedConditional {
    pub span: Span,
    pub then: Operand,
    pub otherwise: Operand,
    condition: Expr,
}

impl Binder<'_> {
    pub(crate) fn bind_conditional(&mut self, id: ExprId) -> Operand {
        let ast::Expr { span, kind: ast::ExprKind::Conditional { condition, then, otherwise } } = self.tree[id] else {
            unreachable!()
        };
        let condition = self.bind_operand(condition);
        let condition = self.convert_condition(condition);
        let are_refs = [then, otherwise].map(|branch| matches!(self.tree[branch].kind, ast::ExprKind::Ref(_)));
        if are_refs.contains(&true) {
            return self.bind_ref_conditional(condition, [then, otherwise], are_refs == [true, true], span).into();
        }
        let (then, otherwise) = (self.bind_branch(then), self.bind_branch(otherwise));
        if let (Operand::Value(a), Operand::Value(b)) = (&then, &otherwise)
            && [a.ty, b.ty] == [TypeId::VOID; 2]
        {
            return conditional_expr(condition, a.clone(), b.clone(), false, span).into();
        }
        let ty = self.conditional_type(&then, &otherwise);
        let conditional = UnconvertedConditional { span, then, otherwise, condition };
        match ty {
            Some(ty) => self.finish_conditional(conditional, ty).into(),
            None => Operand::Conditional(Box::new(conditional)),
        }
    }

    /// The type of one branch to which the other converts; the wider, if each converts to the other.
    fn conditional_type(&mut self, then: &Operand, otherwise: &Operand) -> Option<TypeId> {
        if then.is_error() || otherwise.is_error() {
            return Some(TypeId::ERROR);
        }
        let first = then.ty().filter(|&ty| self.converts(otherwise, ty));
        let second = otherwise.ty().filter(|&ty| self.converts(then, ty));
        match (first, second) {
            (Some(first), Some(second)) if first != second => self.best_common_type(&[then, otherwise]),
            _ => first.or(second),
        }
    }

    pub(crate) fn finish_conditional(&mut self, conditional: UnconvertedConditional, ty: TypeId) -> Expr {
        let UnconvertedConditional { span, condition, then, otherwise, .. } = conditional;
        let (then, otherwise) = (self.convert(then, ty), self.convert(otherwise, ty));
        let constant =
            match (condition.constant.as_ref().and_then(|it| it.as_bool()), &then.constant, &otherwise.constant) {
                (Some(holds), Some(then), Some(otherwise)) => Some(if holds { then } else { otherwise }.clone()),
                _ => None,
            };
        Expr { constant, ..conditional_expr(condition, then, otherwise, false, span) }
    }

    fn bind_ref_conditional(&mut self, condition: Expr, branches: [ExprId; 2], are_both: bool, span: Span) -> Expr {
        if !are_both {
            self.error(8326, span, "either both branches of a conditional are `ref`, or neither");
            return error_expr(span, vec![condition]);
        }
        let [then, otherwise] = branches.map(|branch| self.bind_ref(branch, Use::ReadonlyRef));
        if self.symbols.is_identical(then.ty, otherwise.ty) {
            return conditional_expr(condition, then, otherwise, true, span);
        }
        if then.ty != TypeId::ERROR && otherwise.ty != TypeId::ERROR {
            let message = format!("this must have type `{}`, like the other `ref` branch", self.show(then.ty));
            self.error(8327, otherwise.span, message);
        }
        error_expr(span, vec![condition, then, otherwise])
    }

    pub(crate) fn bind_coalesce(&mut self, id: ExprId) -> Operand {
        let ast::Expr { span, kind: ast::ExprKind::Coalesce { left, right } } = self.tree[id] else { unreachable!() };
        let (left, right) = (self.bind_operand(left), self.bind_branch(right));
        let tested = if let Operand::Null(_) = left { right.ty() } else { left.ty() };
        let result = tested.and_then(|tested| {
            self.fallback_type(tested, &right).or_else(|| {
                let unwrapped = self.symbols.strip_nullable(tested);
                right.ty().filter(|&ty| self.may_be_null(tested) && self.type_converts(unwrapped, ty))
            })
        });
        let (Some(tested), Some(ty), false) = (tested, result, left.is_error() || right.is_error()) else {
            return self.refuse_operands("??", vec![left, right], span).into();
        };
        let left = Box::new(self.convert(left, tested));
        let input = self.placeholder(self.symbols.strip_nullable(tested));
        let output = self.convert(self.placeholder_expr(input, left.span).into(), ty);
        let right = Box::new(self.convert(right, ty));
        Expr::new(ExprKind::Coalesce { left, present: Box::new(Mapping { input, output }), right }, ty, span).into()
    }

    pub(crate) fn bind_coalesce_assignment(&mut self, id: ExprId) -> Operand {
        let ast::Expr { span, kind: ast::ExprKind::CoalesceAssign { target, value } } = self.tree[id] else {
            unreachable!()
        };
        self.forbid_forgiven_target(target);
        let (target, value) = (self.bind_assignable(target, Use::ReadWrite), self.bind_operand(value));
        let Some(ty) = self.fallback_type(target.ty, &value) else {
            return self.refuse_operands("??=", vec![target.into(), value], span).into();
        };
        let value = Box::new(self.convert(value, ty));
        Expr::new(ExprKind::CoalesceAssign { target: Box::new(target), value }, ty, span).into()
    }

    /// The type of `left ?? fallback` where the fallback converts to the left's type, or better to its underlying one.
    fn fallback_type(&mut self, left: TypeId, fallback: &Operand) -> Option<TypeId> {
        let types = [self.symbols.strip_nullable(left), left];
        self.may_be_null(left).then(|| types.into_iter().find(|&ty| self.converts(fallback, ty)))?
    }

    pub(crate) fn may_be_null(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        symbols.is_reference_type(ty)
            || symbols.nullable_underlying(ty).is_some()
            || symbols.as_type_param(ty).is_some() && !symbols.is_value_type(ty)
    }
}

pub(crate) fn conditional_expr(condition: Expr, then: Expr, otherwise: Expr, by_ref: bool, span: Span) -> Expr {
    let ty = then.ty;
    let (condition, then, otherwise) = (Box::new(condition), Box::new(then), Box::new(otherwise));
    Expr::new(ExprKind::Conditional { condition, then, otherwise, by_ref }, ty, span)
}
