//! `throw`, `try` and `using` (§13.10.6, §13.11, §13.14).
//!
//! The clauses of a `try` become a selector, which the thrower calls before any `finally` block runs:
//!
//! ```text
//! catch (A a) when (F(a)) …      →      static int Select(Exception e) {
//! catch (B) …                               if (e is A) { a = (A)e; try { if (F(a)) return 1; } catch { } }
//!                                           if (e is B) return 2;
//!                                           return 0;
//!                                       }
//! ```

use whet_base::name;
use whet_bound as bound;
use whet_lowered::{Expr, LocalId, Stmt, StmtKind, TryCatch};
use whet_symbols::{MethodRef, TypeId, WellKnown};

use crate::code::Code;
use crate::functions::Lowerer;
use crate::library::Class;
use crate::nodes::{int, is_null, is_type, ordinal, upcast};

impl<'a> Lowerer<'a> {
    pub fn try_statement(&mut self, it: &'a bound::Try) {
        let guarded = |this: &mut Self| {
            if it.catches.is_empty() { this.statement(&it.body) } else { this.try_catch(&it.body, &it.catches) }
        };
        let Some(finally) = &it.finally else { return guarded(self) };
        let body = self.block(guarded);
        let finally = self.block(|this| this.statement(finally));
        self.code.emit(StmtKind::TryFinally { body, finally });
    }

    fn try_catch(&mut self, body: &'a bound::Stmt, catches: &'a [bound::Catch]) {
        let body = self.block(|this| this.statement(body));
        let selector = match catches {
            [bound::Catch { ty, filter: None, .. }] => self.code.selector_of(*ty),
            _ => Some(self.selector(catches)),
        };
        let exception = self.code.declare_exception();
        let outer = self.caught.replace(exception);
        let handler = |catch: &'a bound::Catch| {
            self.block(|this| {
                if catch.filter.is_none() {
                    this.bind_exception(catch, exception);
                }
                this.statement(&catch.body);
            })
        };
        let handlers = catches.iter().map(handler).collect();
        self.caught = outer;
        if let Some(selector) = selector {
            self.code.emit(StmtKind::TryCatch(Box::new(TryCatch {
                body,
                selector,
                closure: None,
                exception,
                handlers,
            })));
        }
    }

    fn selector(&mut self, catches: &'a [bound::Catch]) -> MethodRef {
        let exception = self.code.declare_exception();
        let statements = self.block(|this| {
            for (index, catch) in catches.iter().enumerate() {
                let next = this.code.label();
                this.code.span = catch.span;
                this.code.goto_if(is_type(this.code.local(exception), catch.ty), false, next);
                if let Some(filter) = &catch.filter {
                    this.bind_exception(catch, exception);
                    let test = this.block(|this| {
                        this.branch(filter, false, next);
                        this.code.return_value(ordinal(index + 1));
                    });
                    this.code.catch_all(test, |_, _| {});
                } else {
                    this.code.return_value(ordinal(index + 1));
                }
                this.code.place(next);
            }
            this.code.return_value(int(0));
        });
        self.add_selector(exception, statements)
    }

    fn bind_exception(&mut self, catch: &bound::Catch, exception: LocalId) {
        if let Some(local) = catch.local {
            let variable = self.variable(local);
            let narrowed = self.code.narrowed(self.code.local(exception), variable.ty);
            self.code.assign(variable, narrowed);
        }
    }

    pub fn throw(&mut self, exception: &'a bound::Expr) {
        let exception = self.expr(exception);
        self.code.emit(StmtKind::Throw(upcast(exception, self.code.well_known(WellKnown::Exception))));
    }

    pub fn rethrow(&mut self) {
        let caught = self.caught.map_or_else(|| self.code.internal("`throw;` here"), |it| self.code.local(it));
        self.code.emit(StmtKind::Rethrow(caught));
    }

    pub fn using(&mut self, it: &'a bound::Using) {
        let resource = self.expr(&it.value);
        let resource = self.code.pin_receiver(resource);
        self.define(it.resource, resource.clone());
        self.disposing(resource, &it.dispose, |this| this.statement(&it.body));
    }

    /// `try { body } finally { if (resource is not null) dispose; }`
    pub fn disposing(&mut self, resource: Expr, dispose: &'a bound::Expr, body: impl FnOnce(&mut Self)) {
        let body = self.block(body);
        let finally = self.block(|this| {
            let skip = this.code.label();
            if this.symbols.can_be_null(resource.ty) {
                this.code.goto_if(is_null(resource), true, skip);
            }
            this.effect(dispose);
            this.code.place(skip);
        });
        self.code.emit(StmtKind::TryFinally { body, finally });
    }
}

impl Code<'_> {
    /// `try { body } catch (Exception e) { handler }`
    pub fn catch_all(&mut self, body: Vec<Stmt>, handler: impl FnOnce(&mut Self, Expr)) {
        let exception = self.declare_exception();
        let caught = self.local(exception);
        let Some(selector) = self.selector_of(caught.ty) else { return };
        let handlers = vec![self.block(|code| handler(code, caught))];
        self.emit(StmtKind::TryCatch(Box::new(TryCatch { body, selector, closure: None, exception, handlers })));
    }

    /// The selector that every lone, unfiltered clause of this type shares.
    fn selector_of(&self, ty: TypeId) -> Option<MethodRef> {
        self.method(self.class(Class::Selectors, &[]), name!("Catch"), &[ty], 2)
    }

    fn declare_exception(&mut self) -> LocalId {
        self.declare(None, self.well_known(WellKnown::Exception))
    }
}
