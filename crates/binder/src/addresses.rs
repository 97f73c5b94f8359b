//! Finds addresses that are taken, outside a `fixed` statement, of variables that turn out not to be fixed (§23.4).

use whet_base::{Diagnostic, FxHashSet, Span};
use whet_bound::{Expr, ExprKind, FunctionId, LocalId, LocalKind, Stmt, StmtKind, Visitor, walk_expr, walk_stmt};
use whet_symbols::FieldKind;

use crate::context::Binder;

pub(crate) fn check(binder: &Binder) -> Vec<Diagnostic> {
    let (captured, addressed, diagnostics) = Default::default();
    let mut checker = Checker { binder, function: FunctionId::ROOT, captured, addressed, diagnostics };
    for (index, function) in binder.body.functions.iter().enumerate() {
        checker.function = FunctionId::new(index);
        checker.visit_stmt(&function.body);
    }
    for (local, span) in checker.addressed.into_iter().filter(|(local, _)| checker.captured.contains(local)) {
        let name = binder.body[local].name;
        let message = format!("a lambda or local function uses `{name}`, so its address cannot be taken");
        checker.diagnostics.push(Diagnostic::error(1686, span, message));
    }
    checker.diagnostics
}

struct Checker<'a> {
    binder: &'a Binder<'a>,
    function: FunctionId,
    captured: FxHashSet<LocalId>,
    addressed: Vec<(LocalId, Span)>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Visitor<'a> for Checker<'_> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        match &stmt.kind {
            StmtKind::Declare(local, Some(pointer)) if self.binder.body[*local].kind == LocalKind::Fixed => {
                self.visit_pinned(pointer);
            }
            _ => walk_stmt(self, stmt),
        }
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        match &expr.kind {
            ExprKind::Local(local) if self.binder.body.owner(*local) != self.function => {
                self.captured.insert(*local);
            }
            // Indexing a fixed-size buffer needs no `fixed`.
            ExprKind::Dereference(pointer) if let ExprKind::Binary { left, right, .. } = &pointer.kind => {
                self.visit_pinned(left);
                return self.visit_expr(right);
            }
            ExprKind::AddressOf(variable) => self.check_address(variable, expr.span),
            _ => {}
        }
        walk_expr(self, expr);
    }
}

impl Checker<'_> {
    /// Visits a pointer that may point into a movable variable.
    fn visit_pinned(&mut self, pointer: &Expr) {
        match &pointer.kind {
            ExprKind::Convert(_, operand) => self.visit_pinned(operand),
            ExprKind::AddressOf(variable) => self.visit_expr(variable),
            _ => self.visit_expr(pointer),
        }
    }

    fn check_address(&mut self, variable: &Expr, span: Span) {
        let Binder { symbols, .. } = self.binder;
        if !self.binder.is_fixed(variable) {
            if let ExprKind::Field(_, field) = &variable.kind
                && let FieldKind::FixedBuffer { .. } = symbols[field.def].kind
            {
                let error = Diagnostic::error(1666, span, "this buffer is part of a variable that is not fixed");
                self.diagnostics.push(error.help("take its address in a `fixed` statement"));
            }
            return;
        }
        let mut whole = variable;
        while let ExprKind::Field(Some(receiver), _) = &whole.kind {
            whole = receiver;
        }
        if let ExprKind::Local(local) = whole.kind {
            let function = &self.binder.body[self.function];
            if function.yields.is_some() && !function.is_async {
                let error = Diagnostic::error(9239, span, "an iterator cannot take the address of its own variable");
                return self.diagnostics.push(error);
            }
            self.addressed.push((local, span));
        }
    }
}
