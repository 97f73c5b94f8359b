//! The operators that choose what to evaluate: `&&`, `||`, `?:`, `??`, `?.` and lifted operators.
//!
//! ```text
//! if (a && !b) …             →   if (!a) goto no; if (b) goto no; …
//! x?.M()                     →   t = x; r = null; if (t is not null) r = t.M();
//! a + b   // on int?         →   r = null; if (a is not null && b is not null) r = new(a.value + b.value);
//! ```

use whet_bound::{self as bound, Absent, Conversion, ExprKind as Bound, Mapping};
use whet_lowered::{BinaryOp, Expr, LabelId};
use whet_symbols::{Constant, RefKind, TypeId};

use crate::expressions::Use;
use crate::functions::Lowerer;
use crate::nodes::{arithmetic, boolean, default, is_null, not, nothing};

impl<'a> Lowerer<'a> {
    /// Jumps to `target` if the condition equals `when`, and otherwise falls through.
    pub fn branch(&mut self, condition: &'a bound::Expr, when: bool, target: LabelId) {
        if let Some(value) = condition.constant.as_ref().and_then(Constant::as_bool) {
            if value == when {
                self.code.goto(target);
            }
            return;
        }
        match &condition.kind {
            Bound::Unary { op: bound::UnaryOp::Not, operand, .. } => self.branch(operand, !when, target),
            Bound::Binary {
                op: op @ (bound::BinaryOp::ConditionalAnd | bound::BinaryOp::ConditionalOr),
                left,
                right,
                ..
            } => {
                let decisive = *op == bound::BinaryOp::ConditionalOr;
                let skip = self.code.label();
                self.branch(left, decisive, if decisive == when { target } else { skip });
                self.branch(right, when, target);
                self.code.place(skip);
            }
            Bound::Is(input, pattern) => {
                let skip = self.code.label();
                let (matched, unmatched) = if when { (target, skip) } else { (skip, target) };
                self.is_pattern(input, pattern, matched, unmatched);
                self.code.place(skip);
            }
            Bound::Sequence(steps, last) => {
                self.steps(steps);
                self.branch(last, when, target);
            }
            _ => {
                let condition = self.expr(condition);
                self.code.goto_if(condition, when, target);
            }
        }
    }

    pub fn if_else(
        &mut self,
        condition: &'a bound::Expr,
        then: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        let other = self.code.label();
        self.branch(condition, false, other);
        self.either(other, then, otherwise);
    }

    /// Falls into `then`, or is entered at `other` for `otherwise`.
    fn either(&mut self, other: LabelId, then: impl FnOnce(&mut Self), otherwise: impl FnOnce(&mut Self)) {
        let end = self.code.label();
        then(self);
        self.code.goto(end);
        self.code.place(other);
        otherwise(self);
        self.code.place(end);
    }

    /// Like [`Lowerer::either`], for two ways to compute one value.
    fn either_value(
        &mut self,
        ty: TypeId,
        other: LabelId,
        then: impl FnOnce(&mut Self) -> Expr,
        otherwise: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let result = self.result_of(ty);
        let set = |this: &mut Self, value: Expr| this.set_result(&result, value);
        self.either(
            other,
            |this| {
                let value = then(this);
                set(this, value);
            },
            |this| {
                let value = otherwise(this);
                set(this, value);
            },
        );
        result
    }

    /// Where the branches of an expression of this type leave their value.
    pub fn result_of(&mut self, ty: TypeId) -> Expr {
        if ty == TypeId::VOID { nothing() } else { self.code.temporary(ty) }
    }

    pub fn set_result(&mut self, result: &Expr, value: Expr) {
        if result.ty == TypeId::VOID { self.code.evaluate(value) } else { self.code.assign(result.clone(), value) }
    }

    /// The value of a condition that [`Lowerer::branch`] takes apart.
    pub fn truth_of(&mut self, condition: &'a bound::Expr) -> Expr {
        let no = self.code.label();
        self.branch(condition, false, no);
        self.either_value(TypeId::BOOL, no, |_| boolean(true), |_| boolean(false))
    }

    /// `ref_kind` says how the chosen variable is referred to, if the branches are variables.
    pub fn conditional(
        &mut self,
        condition: &'a bound::Expr,
        [then, otherwise]: [&'a bound::Expr; 2],
        ref_kind: RefKind,
        ty: TypeId,
    ) -> Expr {
        let other = self.code.label();
        self.branch(condition, false, other);
        let ty = self.code.stored_type(ty, ref_kind);
        let result = self.either_value(ty, other, |it| it.pass(then, ref_kind), |it| it.pass(otherwise, ref_kind));
        if ref_kind == RefKind::None { result } else { self.code.deref(result) }
    }

    pub fn coalesce(
        &mut self,
        left: &'a bound::Expr,
        present: &'a Mapping,
        right: &'a bound::Expr,
        ty: TypeId,
    ) -> Expr {
        let left = self.expr(left);
        let left = self.code.save(left);
        let absent = self.code.label();
        self.code.goto_if(is_null(left.clone()), true, absent);
        let input = if self.code.is_nullable(self.bound[present.input]) { left } else { self.code.unwrapped(left) };
        self.either_value(ty, absent, |this| this.map(present, input), |this| this.expr(right))
    }

    pub fn conditional_access(&mut self, receiver: &'a bound::Expr, access: &'a Mapping, usage: Use) -> Expr {
        let receiver = self.expr(receiver);
        let receiver = if self.code.is_nullable(receiver.ty) {
            self.code.copy(receiver)
        } else {
            self.code.pin_receiver(receiver)
        };
        let absent = self.code.label();
        self.code.goto_if(is_null(receiver.clone()), true, absent);
        self.define(access.input, self.code.unwrapped(receiver));
        let ty = if usage == Use::Value { access.output.ty } else { TypeId::VOID };
        self.either_value(ty, absent, |this| this.lower(&access.output, usage), |_| default(ty))
    }

    /// §12.4.8
    pub fn lifted(&mut self, lifted: &'a bound::Lifted, ty: TypeId) -> Expr {
        let mut absences = Vec::new();
        for (operand, placeholder) in &lifted.operands {
            let value = match &operand.kind {
                Bound::Convert(Conversion::Wrap, present) => self.expr(present),
                _ => self.expr(operand),
            };
            let value = self.code.save(value);
            if self.code.is_nullable(value.ty) {
                absences.push(is_null(value.clone()));
            }
            self.define(*placeholder, self.code.unwrapped(value));
        }
        let absent = self.code.label();
        absences.iter().for_each(|absence| self.code.goto_if(absence.clone(), true, absent));
        let can_all_be_absent = absences.len() == lifted.operands.len();
        let all_absent = absences.into_iter().reduce(|left, right| arithmetic(BinaryOp::And, left, right));
        let all_absent = all_absent.filter(|_| can_all_be_absent).unwrap_or_else(|| boolean(false));
        let otherwise = match lifted.absent {
            Absent::Default => default(ty),
            Absent::Equal => all_absent,
            Absent::NotEqual => not(all_absent),
        };
        self.either_value(ty, absent, |this| this.expr(&lifted.value), |_| otherwise)
    }

    /// The three-valued `&` or `|` (§12.13.5). An operand that equals `decisive` wins, and then one that is null.
    pub fn three_valued(&mut self, left: Expr, right: Expr, decisive: bool) -> Expr {
        let (left, right) = (self.code.save(left), self.code.save(right));
        let (take_left, take_right, left_is_null) = (self.code.label(), self.code.label(), self.code.label());
        self.code.goto_if(is_null(left.clone()), true, left_is_null);
        self.code.goto_if(self.code.unwrapped(left.clone()), decisive, take_left);
        self.code.goto(take_right);
        self.code.place(left_is_null);
        self.code.goto_if(is_null(right.clone()), true, take_left);
        self.code.goto_if(self.code.unwrapped(right.clone()), decisive, take_right);
        self.code.place(take_left);
        self.either_value(left.ty, take_right, |_| left, |_| right)
    }
}
