//! Compound assignment (§12.21.4), increment and decrement (§12.8.16, §12.9.6), and their instance operators.

use whet_base::{Name, Span};
use whet_bound::{self as bound, Absent, Capture, Conversion, Expr, ExprKind, Mapping, Step};
use whet_symbols::{MethodRef, Type, TypeId, names};
use whet_syntax::ast::{self, BinaryOp, ExprId, OverloadedOperator};

use super::user_defined::with_checked;
use super::{Code, Operator, Unresolved, is_shift};
use crate::context::{Binder, error_expr, int_literal};
use crate::conversions::stand_in;
use crate::operand::{CallArgument, MethodGroup, Operand, Qualifier, Term};
use crate::overloads::Purpose;
use crate::variables::Use;

impl Binder<'_> {
    pub(crate) fn bind_compound_assignment(&mut self, id: ExprId, is_used: bool) -> Operand {
        let ast::Expr { span, kind: ast::ExprKind::CompoundAssign { op, target, value, .. } } = self.tree[id] else {
            unreachable!()
        };
        self.forbid_forgiven_target(target);
        let target = match self.bind_term(target) {
            Term::Event(qualifier, event, _) => {
                return self.bind_event_assignment(qualifier, event, op, value, span).into();
            }
            term => self.term_to_assignable(term, Use::ReadWrite),
        };
        let mut arguments = vec![CallArgument::new(self.bind_operand(value))];
        let name = |is_checked| names::operator(OverloadedOperator::Compound(op), is_checked);
        let mut in_place = self.instance_operator(&target, name, &mut arguments, false);
        let resolved = match in_place {
            Some(_) => Err(Unresolved::Inapplicable),
            None => {
                self.resolve_operator(OverloadedOperator::Binary(op), &[&stand_in(target.ty), &arguments[0].operand])
            }
        };
        if in_place.is_none() && self.defers_to_extensions(&resolved) {
            in_place = self.instance_operator(&target, name, &mut arguments, true);
        }
        if let Some(group) = in_place {
            return self.update_in_place(target, group, arguments, is_used, span).into();
        }
        let value = arguments.remove(0).operand;
        let operator = match resolved {
            Ok(operator) if !matches!(value, Operand::Default(_) | Operand::New(_)) => operator,
            Err(_) if self.symbols.is_delegate(target.ty) && matches!(op, BinaryOp::Add | BinaryOp::Subtract) => {
                // The conversion says why the value is no such delegate.
                let value = self.convert(value, target.ty);
                return error_expr(span, vec![target, value]).into();
            }
            _ => {
                let why = resolved.err().unwrap_or(Unresolved::Inapplicable);
                return self.refuse_operator(&format!("{}=", op.text()), why, vec![target.into(), value], span).into();
            }
        };
        let ty = target.ty;
        let is_predefined = !matches!(operator.code, Code::User(_));
        let narrows = is_predefined && !self.type_converts(operator.result, ty);
        let may_narrow = narrows && (is_shift(op) || self.converts(&value, ty));
        self.update(target, false, span, |binder, current| {
            if narrows && !may_narrow && matches!(&value, Operand::Value(it) if it.constant.is_some()) {
                return binder.convert(value, ty);
            }
            let result = binder.apply_binary(op, &operator, [current.into(), value], span).into();
            if may_narrow { binder.cast(result, ty, span) } else { binder.convert(result, ty) }
        })
    }

    pub(crate) fn bind_increment(&mut self, id: ExprId, is_used: bool) -> Operand {
        let ast::Expr { span, kind: ast::ExprKind::Increment { is_decrement, is_postfix, operand } } = self.tree[id]
        else {
            unreachable!()
        };
        let (symbols, target) = (self.symbols, self.bind_assignable(operand, Use::Increment));
        let (op, step, text) = match is_decrement {
            true => (OverloadedOperator::Decrement, BinaryOp::Subtract, "--"),
            false => (OverloadedOperator::Increment, BinaryOp::Add, "++"),
        };
        let (ty, underlying) = (target.ty, symbols.strip_nullable(target.ty));
        let is_steppable = self.representation(underlying).is_some_and(|it| it.is_numeric())
            || matches!(symbols[ty], Type::Pointer(element) if element != TypeId::VOID);
        let resolved = match is_steppable {
            true => Ok(Operator { is_lifted: underlying != ty, ..Operator::new(&[ty], ty, Code::Simple) }),
            false => self.resolve_operator(op, &[&stand_in(ty)]),
        };
        // An instance operator changes the old value, so it cannot serve a postfix form whose result is used.
        if !(is_postfix && is_used) {
            let name = |is_checked| names::instance_increment(is_decrement, is_checked);
            let with_extensions = self.defers_to_extensions(&resolved);
            if let Some(group) = self.instance_operator(&target, name, &mut Vec::new(), with_extensions) {
                return self.update_in_place(target, group, Vec::new(), is_used, span).into();
            }
        }
        let operator = match resolved {
            Ok(operator) => operator,
            Err(why) => return self.refuse_operator(text, why, vec![target.into()], span).into(),
        };
        self.update(target, is_postfix, span, |binder, current| {
            let result =
                binder.apply_operator(&operator, [current.into()], Absent::Default, span, |binder, [value], _| {
                    match operator.code {
                        Code::User(user) => binder.call_operator(user, vec![value], span),
                        _ => binder.step_by_one(step, value, span),
                    }
                });
            binder.convert(result.into(), ty)
        })
    }

    /// A number, enum or pointer, plus or minus one.
    fn step_by_one(&mut self, op: BinaryOp, value: Expr, span: Span) -> Expr {
        let (ty, one) = (value.ty, int_literal(1, span));
        if self.symbols.is_pointer(ty) {
            let op = if op == BinaryOp::Add { bound::BinaryOp::PointerAdd } else { bound::BinaryOp::PointerSubtract };
            return self.binary_node(op, value, one, ty, span);
        }
        let promoted = self.promoted(ty);
        let [value, one] = [value, one].map(|operand| self.convert_number(operand, promoted, span));
        let result = self.primitive(op, value, one, promoted, span);
        self.convert_number(result, ty, span)
    }

    fn update(
        &mut self,
        target: Expr,
        postfix: bool,
        span: Span,
        compute: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Operand {
        let (ty, input) = (target.ty, self.placeholder(target.ty));
        let output = compute(self, self.placeholder_expr(input, target.span));
        let update = Box::new(Mapping { input, output });
        Expr::new(ExprKind::CompoundAssign { target: Box::new(target), update, postfix }, ty, span).into()
    }

    /// Whether no static operator was found that ranks above the instance operators of extension blocks.
    fn defers_to_extensions(&self, resolved: &Result<Operator, Unresolved>) -> bool {
        match resolved {
            Ok(Operator { code: Code::User(user), .. }) => self.symbols[user.method.def].extension.is_some(),
            Ok(_) => false,
            Err(_) => true,
        }
    }

    /// The group of the target's instance operators, if it is a variable and one of them applies.
    fn instance_operator(
        &mut self,
        target: &Expr,
        name: impl Fn(bool) -> Name,
        arguments: &mut Vec<CallArgument>,
        with_extensions: bool,
    ) -> Option<MethodGroup> {
        if target.ty == TypeId::ERROR || target.ty.special().is_some() && !with_extensions || !self.is_variable(target)
        {
            return None;
        }
        let receiver = Qualifier::Value(Expr::new(ExprKind::Default, target.ty, target.span));
        let mut group = self.method_group(receiver.clone(), name(false), target.span);
        if self.is_checked() {
            let checked = self.method_group(receiver, name(true), target.span);
            // Extensions are found by name, so their checked forms are tried by themselves.
            if with_extensions && self.choose_method(&checked, arguments, Purpose::Call).is_ok() {
                return Some(checked);
            }
            let checked = checked.methods;
            let defs = |methods: &[MethodRef]| methods.iter().map(|it| it.def).collect::<Vec<_>>();
            let kept = with_checked(self.symbols, defs(&group.methods).into_iter(), defs(&checked));
            group.methods.splice(0..0, checked);
            group.methods.retain(|method| kept.contains(&method.def));
        }
        if group.methods.is_empty() && !with_extensions {
            return None;
        }
        let choice = self.choose_method(&group, arguments, Purpose::Call).ok()?;
        (with_extensions || !choice.is_extension).then_some(group)
    }

    fn update_in_place(
        &mut self,
        target: Expr,
        group: MethodGroup,
        arguments: Vec<CallArgument>,
        is_used: bool,
        span: Span,
    ) -> Expr {
        if !is_used {
            return self.invoke(MethodGroup { qualifier: Qualifier::Value(target), ..group }, arguments, span);
        }
        let mut steps = Vec::new();
        let (ty, target) = (target.ty, self.capture(target, Capture::Receiver, &mut steps));
        steps.push(Step::Effect(self.update_in_place(target.clone(), group, arguments, false, span)));
        Expr { span, ..target.after(steps).converted(Conversion::Identity, ty) }
    }
}
