//! Statements, in order. Those that nothing can reach in this instance are skipped.

use whet_ir::{Block, SiteId};
use whet_lowered::{Expr, LabelId, Stmt, StmtKind};

use super::expressions::Use;
use super::{Emitter, Operand};

impl<'a> Emitter<'a> {
    pub(super) fn statements(&mut self, statements: &'a [Stmt]) {
        for statement in statements {
            (self.ir.span, self.ir.site) = (statement.span, self.program.site_in(self.body, statement.step));
            if self.program.debugging.for_debugger && self.body.origin.is_some() {
                self.make_stop(statement);
            }
            self.statement(statement);
        }
    }

    /// Gives `break`, `continue`, `goto` and `return` an instruction to stop at. A jump that only ends the branch of an
    /// `if` or the turn of a loop is part of a step that has begun before.
    fn make_stop(&mut self, statement: &Stmt) {
        let is_new = self.steps.insert(statement.step);
        if is_new && !self.ir.is_terminated() && matches!(statement.kind, StmtKind::Goto(_) | StmtKind::Return(_)) {
            let nothing = self.ir.null();
            self.ir.keep_alive(nothing);
        }
    }

    fn statement(&mut self, statement: &'a Stmt) {
        match &statement.kind {
            StmtKind::Label(label) => self.define_label(*label),
            StmtKind::TryCatch(statement) => self.try_catch(statement),
            StmtKind::TryFinally { body, finally } => self.try_finally(body, finally),
            _ if self.ir.is_terminated() => {}
            StmtKind::Evaluate(expr) => drop(self.evaluate(expr)),
            StmtKind::Assign { place, value } => self.assign(place, value),
            StmtKind::Goto(label) => self.goto(*label),
            StmtKind::GotoIf { condition, when, target } => self.goto_if(condition, *when, *target),
            StmtKind::Switch { value, cases, otherwise } => self.switch(value, cases, *otherwise),
            StmtKind::Return(value) => self.leave_function(value.as_ref(), true),
            StmtKind::Suspend(value) => self.leave_function(value.as_ref(), false),
            StmtKind::Throw(exception) => {
                let exception = self.scalar(exception);
                self.call_helper("Exceptions", "Throw", &[exception]);
            }
            StmtKind::Rethrow(exception) => {
                let exception = self.scalar(exception);
                // The trace has this frame already.
                self.ir.site = SiteId::NONE;
                self.call_helper("Exceptions", "Rethrow", &[exception]);
            }
        }
    }

    fn assign(&mut self, variable: &Expr, value: &Expr) {
        let (place, value) = (self.unchecked_place(variable), self.evaluate(value));
        let place = self.check_place(place, Use::Store(value.values().first().copied()));
        self.check_reference(variable, place);
        self.write(place, value);
    }

    fn goto_if(&mut self, condition: &Expr, when: bool, target: LabelId) {
        let condition = self.scalar(condition);
        match self.ir.function.as_bits(condition) {
            Some(known) if (known != 0) == when => self.goto(target),
            Some(_) => {}
            None => {
                let (taken, next) = (self.edge_to(target), self.ir.block());
                if when {
                    self.ir.branch(condition, taken, next)
                } else {
                    self.ir.branch(condition, next, taken)
                }
                self.ir.switch_to(next);
            }
        }
    }

    fn switch(&mut self, value: &Expr, cases: &[(i64, LabelId)], otherwise: LabelId) {
        let value = self.scalar(value);
        let cases: Vec<(i64, Block)> = cases.iter().map(|&(case, label)| (case, self.edge_to(label))).collect();
        let otherwise = self.edge_to(otherwise);
        self.ir.switch(value, cases, otherwise);
    }

    fn leave_function(&mut self, value: Option<&Expr>, runs_finally: bool) {
        let mut value = value.map_or(Operand::void(), |value| self.evaluate(value));
        if self.regions.is_inside_any() {
            let saved = self.spill(value, self.result);
            self.leave_regions(None, runs_finally);
            value = self.take(saved);
        }
        self.ret(value);
    }
}
