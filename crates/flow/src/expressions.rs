//! What expressions read and assign.

use whet_bound::{Argument, BinaryOp, Expr, ExprKind, LocalKind, Receiver, Stmt, Visitor, walk_expr, walk_steps};
use whet_symbols::RefKind;

use crate::Walker;
use crate::variables::Slot;

impl Visitor<'_> for Walker<'_> {
    fn visit_stmt(&mut self, stmt: &Stmt) {
        self.stmt(stmt);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        self.expr(expr);
    }
}

impl Walker<'_> {
    pub fn expr(&mut self, expr: &Expr) {
        if expr.constant.is_some() {
            return;
        }
        match &expr.kind {
            ExprKind::Local(local) => self.read((*local).into(), expr.span),
            ExprKind::Field(..) => match self.variables.denoted(expr) {
                Some(slot) => self.read(slot, expr.span),
                None => walk_expr(self, expr),
            },
            // Whoever has the address may assign the variable, and a call that failed may have had `out` arguments.
            ExprKind::AddressOf(operand) => self.assign_elsewhere(operand),
            ExprKind::Error(parts) => parts.iter().for_each(|part| self.assign_elsewhere(part)),
            ExprKind::Assign { target, value, by_ref: false } => {
                let slot = self.target(target);
                self.expr(value);
                if let Some(slot) = slot {
                    self.usage.write(self.symbols, self.variables.local(slot), value);
                    self.assign(slot);
                }
            }
            ExprKind::Assign { target, value, by_ref: true } => match target.kind {
                ExprKind::Local(local) if self.body[local].kind != LocalKind::Parameter => {
                    self.expr(value);
                    self.assign_computed(local.into());
                }
                _ => walk_expr(self, expr),
            },
            ExprKind::Omitted(call) => {
                let before = self.leave();
                self.expr(call);
                self.state = before;
            }
            ExprKind::Deconstruct(it) => {
                let slots: Vec<Slot> = it.targets.iter().filter_map(|(target, _)| self.target(target)).collect();
                walk_steps(self, &it.steps);
                slots.into_iter().for_each(|slot| self.assign_computed(slot));
            }
            ExprKind::Call(call) => {
                call.receiver.expr().iter().for_each(|receiver| self.expr(receiver));
                self.arguments(&call.arguments, |this| this.use_method(call.method.def, expr.span, true));
            }
            ExprKind::New { arguments, .. } => self.arguments(arguments, |_| {}),
            ExprKind::CallPointer { pointer, arguments } => {
                self.expr(pointer);
                self.arguments(arguments, |_| {});
            }
            ExprKind::Delegate(receiver, method) | ExprKind::FunctionPointer(receiver, method) => {
                Receiver::expr(receiver).iter().for_each(|receiver| self.expr(receiver));
                self.use_method(method.def, expr.span, false);
            }
            ExprKind::Lambda(function) => self.lambda(*function),
            ExprKind::Await(it) => {
                self.expr(&it.get_awaiter);
                self.jumps.suspensions.push(self.state.clone());
            }
            ExprKind::Throw(exception) => {
                self.expr(exception);
                self.leave();
            }
            ExprKind::CoalesceAssign { target, value } => {
                self.expr(target);
                let when_present = self.state.clone();
                self.expr(value);
                self.join(&when_present);
            }
            ExprKind::ConditionalAccess { .. } => drop(self.nullable(expr)),
            ExprKind::Binary { op: BinaryOp::ConditionalAnd | BinaryOp::ConditionalOr, .. }
            | ExprKind::Conditional { .. }
            | ExprKind::Coalesce { .. }
            | ExprKind::Is(..)
            | ExprKind::Switch(_) => {
                let when_false = self.assume(expr);
                self.join(&when_false);
            }
            ExprKind::Literal
            | ExprKind::Default
            | ExprKind::Utf8(_)
            | ExprKind::TypeOf(_)
            | ExprKind::TypeOfDefinition(_)
            | ExprKind::SizeOf(_)
            | ExprKind::This
            | ExprKind::Placeholder(_)
            | ExprKind::Discard
            | ExprKind::Property(_)
            | ExprKind::ArrayElement { .. }
            | ExprKind::Dereference(_)
            | ExprKind::NewArray { .. }
            | ExprKind::NewSpan(_)
            | ExprKind::StackAlloc { .. }
            | ExprKind::Tuple(_)
            | ExprKind::Convert(..)
            | ExprKind::As(_)
            | ExprKind::Unary { .. }
            | ExprKind::Binary { .. }
            | ExprKind::Concat(_)
            | ExprKind::Lifted(_)
            | ExprKind::CompoundAssign { .. }
            | ExprKind::Sequence(..) => walk_expr(self, expr),
        }
    }

    /// Evaluates the operands of what is about to be assigned, and gives it if it is tracked.
    fn target(&mut self, target: &Expr) -> Option<Slot> {
        let slot = self.variables.denoted(target);
        if slot.is_none() {
            self.expr(target);
        }
        slot
    }

    fn assign_elsewhere(&mut self, target: &Expr) {
        self.target(target).into_iter().for_each(|slot| self.assign_computed(slot));
    }

    fn assign_computed(&mut self, slot: Slot) {
        self.usage.read(self.variables.local(slot));
        self.assign(slot);
    }

    /// `out` arguments are assigned by the call, after all the others are evaluated.
    fn arguments(&mut self, arguments: &[Argument], call: impl FnOnce(&mut Self)) {
        let mut outputs = Vec::new();
        for argument in arguments {
            match argument.ref_kind {
                RefKind::Out => outputs.extend(self.target(&argument.value)),
                _ => self.expr(&argument.value),
            }
        }
        call(self);
        outputs.into_iter().for_each(|slot| self.assign_computed(slot));
    }
}
