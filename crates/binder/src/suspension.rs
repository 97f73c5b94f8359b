//! Finds references and `ref struct` locals that are used across an `await` or a `yield return`.
//!
//! Invariant: it reports a use only if every path to it from the local's last assignment suspends.

use whet_base::Diagnostic;
use whet_bound::{Body, Expr, ExprKind, LocalId, Stmt, StmtKind, Visitor, walk_expr, walk_stmt};
use whet_symbols::{RefKind, Symbols};

pub(crate) fn check(symbols: &Symbols, body: &Body) -> Vec<Diagnostic> {
    let mut checker = Checker { symbols, body, fresh: Vec::new(), stale: Vec::new(), diagnostics: Vec::new() };
    for function in body.functions.iter().filter(|function| function.is_async || function.yields.is_some()) {
        checker.visit_stmt(&function.body);
    }
    checker.diagnostics
}

struct Checker<'a> {
    symbols: &'a Symbols,
    body: &'a Body,
    /// The locals that have been assigned since the last suspension, and those that have not.
    fresh: Vec<LocalId>,
    stale: Vec<LocalId>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Visitor<'a> for Checker<'_> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        match &stmt.kind {
            StmtKind::Label(_) => self.fresh.append(&mut self.stale),
            StmtKind::If { condition, then, otherwise } => {
                self.visit_expr(condition);
                [Some(then), otherwise.as_ref()]
                    .into_iter()
                    .flatten()
                    .for_each(|it| self.maybe(|me| me.visit_stmt(it)));
            }
            StmtKind::Switch(switch) => {
                switch
                    .sections
                    .iter()
                    .for_each(|it| self.maybe(|me| it.statements.iter().for_each(|it| me.visit_stmt(it))));
            }
            StmtKind::Try(it) => self.maybe(|me| me.visit_stmt(&it.body)),
            StmtKind::Loop(_) | StmtKind::ForEach(_) => self.maybe(|me| walk_stmt(me, stmt)),
            StmtKind::Declare(local, Some(value)) => {
                self.visit_expr(value);
                self.assign(*local);
            }
            StmtKind::YieldReturn(value) => {
                self.visit_expr(value);
                self.stale.append(&mut self.fresh);
            }
            _ => walk_stmt(self, stmt),
        }
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        match &expr.kind {
            ExprKind::Assign { target, value, by_ref }
                if let ExprKind::Local(local) = target.kind
                    && *by_ref == (self.body[local].ref_kind != RefKind::None) =>
            {
                self.visit_expr(value);
                self.assign(local);
            }
            ExprKind::Local(local) if self.stale.contains(local) => {
                self.stale.retain(|it| it != local);
                let local = &self.body[*local];
                let (number, what) =
                    if local.ref_kind == RefKind::None { (4007, "a `ref struct`") } else { (9217, "a reference") };
                let message = format!("`{}` is {what}, so it cannot be kept across `await` or `yield`", local.name);
                self.diagnostics
                    .push(Diagnostic::error(number, expr.span, message).secondary(local.span, "declared here"));
            }
            ExprKind::Await(it) => {
                self.visit_expr(&it.get_awaiter);
                self.stale.append(&mut self.fresh);
            }
            ExprKind::Conditional { .. } | ExprKind::Switch(_) | ExprKind::Coalesce { .. } => {
                self.fresh.append(&mut self.stale)
            }
            _ => walk_expr(self, expr),
        }
    }

    fn visit_argument(&mut self, argument: &'a whet_bound::Argument) {
        match argument.value.kind {
            ExprKind::Local(local)
                if argument.ref_kind == RefKind::Out && self.body[local].ref_kind == RefKind::None =>
            {
                self.assign(local)
            }
            _ => self.visit_expr(&argument.value),
        }
    }
}

impl Checker<'_> {
    fn assign(&mut self, local: LocalId) {
        if self.body[local].ref_kind != RefKind::None || self.symbols.is_ref_like(self.body[local].ty) {
            self.stale.retain(|&it| it != local);
            self.fresh.push(local);
        }
    }

    /// Visits code that may not run: what it alone made stale is fresh again afterwards.
    fn maybe(&mut self, visit: impl FnOnce(&mut Self)) {
        let before = self.stale.clone();
        visit(self);
        self.fresh.extend(self.stale.extract_if(.., |local| !before.contains(local)));
    }
}
