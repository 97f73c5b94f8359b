//! Constructors that call one another in a circle (§15.11.2).

use whet_base::{Diagnostic, FxHashMap, Span};
use whet_bound::{Body, Expr, ExprKind, FunctionId, Visitor, walk_expr};
use whet_symbols::{MethodId, MethodKind, Symbols};

/// A constructor's `: this(…)`.
#[derive(Clone, Copy)]
pub struct Delegation {
    from: MethodId,
    to: MethodId,
    span: Span,
}

impl Delegation {
    pub fn of(symbols: &Symbols, method: MethodId, body: &Body) -> Option<Delegation> {
        let mut finder = Finder { symbols, method, found: None };
        if symbols[method].kind == MethodKind::Constructor {
            finder.visit_stmt(&body[FunctionId::ROOT].body);
        }
        finder.found
    }

    /// Each circle is blamed on the call that closes it.
    pub fn circles(all: &[Delegation]) -> Vec<Diagnostic> {
        let (mut next, mut errors) = (FxHashMap::default(), Vec::new());
        for &Delegation { from, to, span } in all {
            if std::iter::successors(Some(to), |it| next.get(it).copied()).any(|it| it == from) {
                errors.push(Diagnostic::error(768, span, "this constructor calls itself through another"));
            } else {
                next.insert(from, to);
            }
        }
        errors
    }
}

struct Finder<'a> {
    symbols: &'a Symbols,
    method: MethodId,
    found: Option<Delegation>,
}

impl<'a> Visitor<'a> for Finder<'a> {
    fn visit_expr(&mut self, expr: &'a Expr) {
        if let ExprKind::Call(call) = &expr.kind {
            let (from, to) = (self.method, call.method.def);
            let callee = &self.symbols[to];
            // The binder reports a constructor that calls itself directly.
            if callee.kind == MethodKind::Constructor && callee.owner == self.symbols[from].owner && from != to {
                self.found = Some(Delegation { from, to, span: expr.span });
            }
        }
        walk_expr(self, expr);
    }
}
