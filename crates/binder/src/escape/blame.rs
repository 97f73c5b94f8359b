//! Finds the part of an expression that keeps it from travelling as far as it must, and reports that.

use whet_base::Diagnostic;
use whet_bound::{Conversion, Expr, ExprKind, LocalKind};
use whet_symbols::RefKind;

use super::{Checker, Reach};

impl<'a> Checker<'a> {
    pub(super) fn check_value(&mut self, value: &'a Expr, limit: Reach) {
        if self.value(value) <= limit {
            return;
        }
        let (number, what) = match &value.kind {
            ExprKind::Convert(Conversion::InlineArrayToSpan, array) => return self.check_reference(array, limit),
            ExprKind::Convert(_, inner) | ExprKind::Field(Some(inner), _) | ExprKind::Sequence(_, inner) => {
                return self.check_value(inner, limit);
            }
            ExprKind::Conditional { then, otherwise, .. } => {
                return [then, otherwise].into_iter().for_each(|branch| self.check_value(branch, limit));
            }
            ExprKind::Placeholder(it)
                if let Some(&source) = self.sources.get(it)
                    && self.value(source) > limit =>
            {
                return self.check_value(source, limit);
            }
            ExprKind::Call(_) | ExprKind::Property(_) | ExprKind::New { .. } => {
                return self.blame_input(value, false, limit);
            }
            ExprKind::Local(local) => (8352, format!("`{}`", self.body[*local].name)),
            ExprKind::StackAlloc { .. } => (8353, "this `stackalloc`".to_owned()),
            ExprKind::NewSpan(_) => (9203, "this collection expression".to_owned()),
            _ => (8352, "this value".to_owned()),
        };
        let message = format!("{what} may refer to memory on the stack, which would be gone where it is used");
        self.diagnostics.push(Diagnostic::error(number, value.span, message));
    }

    pub(super) fn check_reference(&mut self, variable: &'a Expr, limit: Reach) {
        if self.reference(variable) <= limit {
            return;
        }
        let mut root = variable;
        while let ExprKind::Field(Some(receiver), field) = &root.kind {
            if self.symbols[field.def].ref_kind != RefKind::None {
                return self.check_value(receiver, limit);
            }
            root = receiver;
        }
        let is_part = u16::from(!std::ptr::eq(root, variable));
        let (number, what) = match &root.kind {
            ExprKind::Sequence(_, last) => return self.check_reference(last, limit),
            ExprKind::Call(_) | ExprKind::Property(_)
                if self.inputs(root, true).into_iter().any(|it| self.reach(it) > limit) =>
            {
                return self.blame_input(root, true, limit);
            }
            ExprKind::This if !self.symbols.is_value_type(root.ty) => {
                (8166, "a primary constructor's parameter".to_owned())
            }
            ExprKind::This => (8170, "a struct's own storage".to_owned()),
            ExprKind::Local(local) => {
                let local = &self.body[*local];
                match (local.kind == LocalKind::Parameter, local.ref_kind) {
                    (true, RefKind::None) => (8166 + is_part, format!("the value parameter `{}`", local.name)),
                    (true, _) => (9075 + is_part, format!("the parameter `{}`", local.name)),
                    (false, RefKind::None) => (8168 + is_part, format!("the local `{}`", local.name)),
                    (false, _) => (8157 + is_part, format!("what `{}` refers to", local.name)),
                }
            }
            _ => (8156, "this temporary".to_owned()),
        };
        let message = format!("a reference to {what} would outlive it");
        self.diagnostics.push(Diagnostic::error(number, variable.span, message));
    }

    /// Reports the receiver or argument that makes the result of a call too narrow.
    fn blame_input(&mut self, call: &'a Expr, is_reference: bool, limit: Reach) {
        let Some(input) = self.inputs(call, is_reference).into_iter().find(|&it| self.reach(it) > limit) else {
            return;
        };
        if input.is_argument && input.expr.span != call.span {
            let error =
                Diagnostic::error(8347, call.span, "this result may refer to an argument that it would outlive");
            self.diagnostics.push(error.help("if it does not, mark the parameter `scoped`"));
        }
        if input.by_reference { self.check_reference(input.expr, limit) } else { self.check_value(input.expr, limit) }
    }
}
