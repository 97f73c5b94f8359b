//! Statements, as labels and jumps.
//!
//! ```text
//! if (c) A else B            →   if (!c) goto other; A; goto end; other: B; end:
//! fixed (T* p = &x) A        →   try { p = &x; A } finally { KeepAlive(p); }
//! ```

use whet_base::{Span, name};
use whet_bound as bound;
use whet_lowered::{LabelId, LocalId, StmtKind};
use whet_symbols::{RefKind, TypeId};

use crate::functions::Lowerer;
use crate::library::Class;
use crate::nodes::convert;

pub fn label(label: bound::LabelId) -> LabelId {
    LabelId(label.0)
}

impl<'a> Lowerer<'a> {
    pub fn statement(&mut self, statement: &'a bound::Stmt) {
        self.step(statement.span, |this| this.statement_kind(statement));
    }

    /// What `fill` emits is one step of a debugger, and one line of a trace.
    pub fn step(&mut self, span: Span, fill: impl FnOnce(&mut Self)) {
        let outer = (self.code.span, self.code.step);
        (self.code.span, self.code.step) = (span, span);
        fill(self);
        (self.code.span, self.code.step) = outer;
    }

    fn statement_kind(&mut self, statement: &'a bound::Stmt) {
        match &statement.kind {
            bound::StmtKind::Empty | bound::StmtKind::LocalFunction(_) | bound::StmtKind::Declare(_, None) => {}
            bound::StmtKind::Block(block) => {
                if let Some(scope) = block.scope {
                    self.enter(scope);
                }
                self.statements(&block.statements);
            }
            bound::StmtKind::Expr(expr) => self.effect(expr),
            bound::StmtKind::Declare(local, Some(value)) => {
                let value = self.pass(value, self.bound[*local].ref_kind);
                self.code.assign(self.code.local(LocalId(local.0)), value);
            }
            bound::StmtKind::If { condition, then, otherwise } => self.if_else(
                condition,
                |this| this.statement(then),
                |this| otherwise.iter().for_each(|otherwise| this.statement(otherwise)),
            ),
            bound::StmtKind::Loop(it) => self.loop_statement(it),
            bound::StmtKind::ForEach(it) => self.foreach(it),
            bound::StmtKind::Switch(it) => self.switch_statement(it),
            bound::StmtKind::Label(it) => self.code.place(label(*it)),
            bound::StmtKind::Goto(it) => self.code.goto(label(*it)),
            bound::StmtKind::Return(value) => self.return_statement(value.as_deref()),
            bound::StmtKind::YieldReturn(value) => {
                let value = self.expr(value);
                self.code.emit(StmtKind::Suspend(Some(value)));
            }
            bound::StmtKind::Throw(Some(exception)) => self.throw(exception),
            bound::StmtKind::Throw(None) => self.rethrow(),
            bound::StmtKind::Try(it) => self.try_statement(it),
            bound::StmtKind::Using(it) => self.using(it),
            bound::StmtKind::Fixed { pointers, body } => self.fixed(pointers, body),
        }
    }

    pub fn statements(&mut self, statements: &'a [bound::Stmt]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn return_statement(&mut self, value: Option<&'a bound::Expr>) {
        let value = match value {
            Some(value) if value.ty == TypeId::VOID => {
                self.effect(value);
                None
            }
            Some(value) => Some(self.pass(value, self.bound[self.function].return_ref)),
            None => None,
        };
        self.code.emit(StmtKind::Return(value));
    }

    /// Nothing moves, so there is nothing to pin. The pointers only have to stay where the collector sees them.
    fn fixed(&mut self, pointers: &[bound::LocalId], body: &'a bound::Stmt) {
        let body = self.block(|this| this.statement(body));
        let finally = self.block(|this| {
            for &pointer in pointers {
                let address = vec![convert(this.variable(pointer), TypeId::NINT)];
                let types = [TypeId::NINT, TypeId::OBJECT];
                let interior = this.code.call_library(Class::Intrinsics, name!("Reinterpret"), &types, address);
                this.code.evaluate(this.code.call_library(Class::Intrinsics, name!("KeepAlive"), &[], vec![interior]));
            }
        });
        self.code.emit(StmtKind::TryFinally { body, finally });
    }

    /// The value, or the variable's address where it is passed by reference.
    pub fn pass(&mut self, value: &'a bound::Expr, ref_kind: RefKind) -> whet_lowered::Expr {
        if ref_kind == RefKind::None {
            return self.expr(value);
        }
        self.address(value, matches!(ref_kind, RefKind::Ref | RefKind::Out))
    }
}
