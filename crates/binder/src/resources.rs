//! `using` (§13.14) and `lock` (§13.13): a value that is released however its statement ends.

use whet_base::{Diagnostic, Span, name};
use whet_bound::{Call, Capture, Conversion, Expr, ExprKind, LocalKind, Receiver, Step, Stmt, StmtKind, Using};
use whet_symbols::{TypeId, WellKnown};
use whet_syntax::ast::{ExprId, LocalDecl, StmtId, UsingResource};

use crate::context::{Binder, error_expr};
use crate::operand::{CallArgument, Operand, Qualifier};
use crate::statements::Jumps;

impl Binder<'_> {
    pub(crate) fn bind_using(&mut self, is_await: bool, resource: &UsingResource, body: StmtId, span: Span) -> Stmt {
        match resource {
            UsingResource::Declaration(declaration) => {
                self.predeclare_locals(declaration);
                self.bind_resources(declaration, is_await, span, |binder| binder.bind_embedded(body))
            }
            UsingResource::Expr(value) => {
                let operand = self.bind_operand(*value);
                let value = match operand {
                    Operand::Null(_) => self.convert(operand, self.disposable(is_await)),
                    _ => self.natural_value(operand),
                };
                // The resource is a copy, even of a variable.
                let (ty, body) = (value.ty, self.bind_embedded(body));
                self.using(value.converted(Conversion::Identity, ty), body, is_await, span)
            }
        }
    }

    /// Each variable guards the declarations after it, and the body.
    pub(crate) fn bind_resources(
        &mut self,
        declaration: &LocalDecl,
        is_await: bool,
        span: Span,
        body: impl FnOnce(&mut Self) -> Stmt,
    ) -> Stmt {
        let declarations = self.bind_declarators(declaration, LocalKind::Using);
        let body = body(self);
        declarations.into_iter().rfold(body, |body, declare| {
            let StmtKind::Declare(local, _) = declare.kind else { return body };
            let using = self.using(self.local_expr(local), body, is_await, span);
            Stmt::list(vec![declare, using], span)
        })
    }

    fn using(&mut self, value: Expr, body: Stmt, is_await: bool, span: Span) -> Stmt {
        let (resource, at) = (self.placeholder(value.ty), value.span);
        let dispose = self.dispose(self.placeholder_expr(resource, at), is_await).unwrap_or_else(|| {
            let (ty, interface) = (self.show(value.ty), self.show(self.disposable(is_await)));
            let other = self.symbols.is_subtype(value.ty, self.disposable(!is_await));
            let number = [[1674, 8418], [8410, 8417]][usize::from(is_await)][usize::from(other)];
            let error = Diagnostic::error(number, at, format!("`{ty}` does not implement `{interface}`"));
            self.fail(if other {
                error.help(if is_await { "remove `await`" } else { "write `await using`" })
            } else {
                error
            })
        });
        Stmt::new(StmtKind::Using(Box::new(Using { value, resource, body, dispose })), span)
    }

    pub(crate) fn disposable(&self, is_await: bool) -> TypeId {
        self.symbols.well_known_type(if is_await { WellKnown::IAsyncDisposable } else { WellKnown::IDisposable }, &[])
    }

    /// Disposes of a value that is not null, if its type is known to allow that.
    pub(crate) fn dispose(&mut self, resource: Expr, is_await: bool) -> Option<Expr> {
        let (symbols, span) = (self.symbols, resource.span);
        if resource.ty == TypeId::ERROR {
            return Some(error_expr(span, Vec::new()));
        }
        let resource = match symbols.nullable_underlying(resource.ty) {
            Some(underlying) => resource.converted(Conversion::Unwrap, underlying),
            None => resource,
        };
        let (name, interface) =
            (if is_await { name!("DisposeAsync") } else { name!("Dispose") }, self.disposable(is_await));
        let by_pattern = (is_await || symbols.is_ref_like(resource.ty)).then(|| {
            let group = self.method_group(Qualifier::Value(resource.clone()), name, span);
            self.attempt(|binder| (!group.methods.is_empty()).then(|| binder.invoke(group, Vec::new(), span)))
        });
        let call = by_pattern.flatten().or_else(|| {
            symbols.as_instance_of(resource.ty, symbols.def_of(interface)?)?;
            let method = symbols.find_method(interface, name, 0)?;
            let call = Call { receiver: Receiver::Value(resource), method, arguments: Vec::new() };
            Some(Expr::new(ExprKind::Call(Box::new(call)), symbols.return_type(method), span))
        })?;
        Some(if is_await { self.await_value(call, span) } else { call })
    }

    pub(crate) fn bind_lock(&mut self, value: ExprId, body: StmtId, span: Span) -> Stmt {
        let symbols = self.symbols;
        let gate = match self.bind_operand(value) {
            operand @ (Operand::Lambda(_) | Operand::MethodGroup(_)) => {
                self.error(
                    185,
                    operand.span(),
                    format!("`lock` needs an object, but this is {}", self.describe(&operand)),
                );
                self.discard(operand)
            }
            operand => self.natural_value(operand),
        };
        let body = self.with_jumps(Jumps { in_lock: true, ..self.cx.jumps }, |binder| binder.bind_embedded(body));
        let at = gate.span;
        if symbols.is_well_known(gate.ty, WellKnown::Lock) {
            let scope = self.call_method(gate, name!("EnterScope"), Vec::new(), at);
            return self.using(scope, body, false, span);
        }
        if symbols.is_value_type(gate.ty) || symbols.is_pointer(gate.ty) || gate.ty == TypeId::VOID {
            self.error(185, at, format!("`lock` needs a reference type, but this is `{}`", self.show(gate.ty)));
            return Stmt::list(vec![Stmt::expr(error_expr(at, vec![gate])), body], span);
        }
        self.within_monitor(gate, body, span)
    }

    /// Runs a body under the monitor of `gate`.
    pub(crate) fn within_monitor(&mut self, gate: Expr, body: Stmt, span: Span) -> Stmt {
        let (monitor, at, mut steps) = (self.symbols.well_known_type(WellKnown::Monitor, &[]), gate.span, Vec::new());
        let gate = self.convert(gate.into(), TypeId::OBJECT);
        let gate = self.capture(gate, Capture::Value, &mut steps);
        steps.push(Step::Effect(self.call_static(monitor, name!("Enter"), vec![CallArgument::new(gate.clone())], at)));
        let resource = self.placeholder(TypeId::OBJECT);
        let dispose =
            self.call_static(monitor, name!("Exit"), vec![CallArgument::new(self.placeholder_expr(resource, at))], at);
        Stmt::new(StmtKind::Using(Box::new(Using { value: gate.after(steps), resource, body, dispose })), span)
    }
}
