//! `await` (§12.9.8), and the builders of async functions.

use whet_base::{Diagnostic, Name, Span, name};
use whet_bound::{Await, Expr, ExprKind, FunctionKind};
use whet_symbols::{Accessibility, AttributeArgument, Member, MethodRef, TypeId, WellKnown};
use whet_syntax::ast::ExprId;

use crate::context::{Binder, error_expr};
use crate::functions::FunctionHead;
use crate::operand::Operand;

impl Binder<'_> {
    pub(crate) fn bind_await(&mut self, operand: ExprId, span: Span) -> Expr {
        let operand = match self.bind_operand(operand) {
            operand @ (Operand::Null(_) | Operand::Lambda(_) | Operand::MethodGroup(_)) => {
                self.fail(Diagnostic::error(4001, operand.span(), "this is not a task, so it cannot be awaited"))
            }
            operand => self.natural_value(operand),
        };
        self.await_value(operand, span)
    }

    pub(crate) fn await_value(&mut self, operand: Expr, span: Span) -> Expr {
        let symbols = self.symbols;
        if let Some(error) = self.misplaced_await(span) {
            self.report(error);
        }
        if operand.ty == TypeId::VOID {
            self.error(4008, span, "this gives no task to await");
            return error_expr(span, vec![operand]);
        }
        let get_awaiter = self.call_method(operand, name!("GetAwaiter"), Vec::new(), span);
        let implements =
            |which| symbols.well_known(which).and_then(|def| symbols.as_instance_of(get_awaiter.ty, def)).is_some();
        if !implements(WellKnown::INotifyCompletion) {
            if get_awaiter.ty != TypeId::ERROR {
                let message =
                    format!("the awaiter `{}` does not implement `INotifyCompletion`", self.show(get_awaiter.ty));
                self.error(4027, span, message);
            }
            return error_expr(span, vec![get_awaiter]);
        }
        let is_critical = implements(WellKnown::ICriticalNotifyCompletion);
        let awaiter = self.placeholder(get_awaiter.ty);
        let is_completed = self.read_member(self.placeholder_expr(awaiter, span), name!("IsCompleted"), span);
        if is_completed.ty != TypeId::BOOL && is_completed.ty != TypeId::ERROR {
            self.error(4011, span, "the awaiter's `IsCompleted` must be a `bool`");
        }
        let get_result = self.call_method(self.placeholder_expr(awaiter, span), name!("GetResult"), Vec::new(), span);
        let ty = get_result.ty;
        Expr::new(
            ExprKind::Await(Box::new(Await { get_awaiter, awaiter, is_completed, get_result, is_critical })),
            ty,
            span,
        )
    }

    fn misplaced_await(&self, span: Span) -> Option<Diagnostic> {
        let function = &self.body[self.cx.function];
        if function.is_query {
            let message = "in a query, `await` can only be used in the source of the first `from` or of a `join`";
            return Some(Diagnostic::error(1995, span, message));
        }
        if !function.is_async {
            let (number, help) = match function.kind {
                FunctionKind::Lambda => (4034, "mark the lambda `async`".to_owned()),
                _ if function.return_type == TypeId::VOID => (4033, "mark it `async`, and return `Task`".to_owned()),
                _ if self.async_result_type(function.return_type).is_some() => (4032, "mark it `async`".to_owned()),
                _ => (4032, format!("mark it `async`, and return `Task<{}>`", self.show(function.return_type))),
            };
            return Some(Diagnostic::error(number, span, "`await` can only be used in an async function").help(help));
        }
        let (number, place) = match self.cx.jumps {
            jumps if jumps.in_lock => (1996, "the body of a `lock`"),
            jumps if jumps.in_filter => (7094, "an exception filter"),
            _ if self.cx.is_unsafe => (4004, "an unsafe context"),
            _ => return None,
        };
        Some(Diagnostic::error(number, span, format!("`await` cannot be used in {place}")))
    }

    /// Warns of a statement that starts a task and forgets it.
    pub(crate) fn check_dropped_task(&mut self, effect: &Expr) {
        let ExprKind::Call(call) = &effect.kind else { return };
        let is_task = effect.ty != TypeId::VOID && self.async_result_type(effect.ty).is_some();
        if is_task && (self.body[self.cx.function].is_async || self.symbols[call.method.def].is_async()) {
            let warning = Diagnostic::warning(
                4014,
                effect.span,
                "this call is not awaited, so what follows may run before it ends",
            );
            self.report(warning.help("add `await`, or discard the task with `_ =`"));
        }
    }

    /// A builder that an attribute names must have all that a state machine calls (§15.15.2).
    pub(crate) fn check_builder(&mut self, builder: TypeId, head: &FunctionHead, result: TypeId) {
        let symbols = self.symbols;
        let is_library = symbols.def_of(builder).is_some_and(|def| symbols.is_library(def));
        if is_library || builder == TypeId::ERROR || result == TypeId::ERROR {
            return;
        }
        let of = |which| Some(symbols.well_known_type(which, &[]));
        let results: &[_] = if result == TypeId::VOID { &[] } else { &[Some(result)] };
        // Each has a name, a result and parameters. One without a type is a reference to a type parameter.
        let methods: [(_, _, &[_]); 7] = [
            (name!("Create"), builder, &[]),
            (name!("Start"), TypeId::VOID, &[None]),
            (name!("SetStateMachine"), TypeId::VOID, &[of(WellKnown::IAsyncStateMachine)]),
            (name!("SetResult"), TypeId::VOID, results),
            (name!("SetException"), TypeId::VOID, &[of(WellKnown::Exception)]),
            (name!("AwaitOnCompleted"), TypeId::VOID, &[None, None]),
            (name!("AwaitUnsafeOnCompleted"), TypeId::VOID, &[None, None]),
        ];
        let is_public = |method: MethodRef| symbols[method.def].accessibility == Accessibility::Public;
        let lacks = |&(name, returns, params): &(Name, TypeId, &[Option<TypeId>])| {
            let Some(method) = symbols.find_method(builder, name, params.len()) else { return true };
            let mut generic = method.args.iter().copied();
            let wanted = params.iter().map(|&ty| ty.or_else(|| generic.next()).map(|ty| symbols.erase(ty)));
            !is_public(method)
                || symbols[method.def].is_static() != (name == name!("Create"))
                || !symbols.is_identical(symbols.return_type(method), returns)
                || !wanted.eq(symbols.param_types(method).into_iter().map(|ty| Some(symbols.erase(ty))))
        };
        let task = symbols.find_property(builder, name!("Task")).and_then(|task| symbols.getter(task));
        let task = task.filter(|&getter| is_public(getter) && !symbols[getter.def].is_static());
        let (number, what) = match (methods.iter().find(|it| lacks(it)), task) {
            (Some((name, ..)), _) => (656, format!("a suitable public method `{name}`")),
            (None, None) => (656, "a public property `Task`".to_owned()),
            (None, Some(task)) if symbols.is_identical(symbols.return_type(task), head.return_type) => return,
            (None, Some(_)) => (8204, format!("a `Task` of type `{}`", self.show(head.return_type))),
        };
        self.error(number, head.span, format!("the builder `{}` needs {what}", self.show(builder)));
    }

    /// The builder type of an async function that gives `result` (§15.15.2).
    pub(crate) fn async_builder(&self, head: &FunctionHead, result: TypeId) -> TypeId {
        let symbols = self.symbols;
        let method = head.kind.method().map(Member::Method);
        let arguments: &[TypeId] = if result == TypeId::VOID { &[] } else { &[result] };
        let marked = method.into_iter().chain(symbols.def_of(head.return_type).map(Member::Type));
        if let Some(attribute) = marked.filter_map(|it| symbols.find_attribute(it, "AsyncMethodBuilder")).next() {
            return match crate::attribute_value(symbols, attribute).map(|value| &value.arguments[..]) {
                Some(&[AttributeArgument::TypeOf(builder)]) => match symbols.def_of(builder) {
                    Some(def) if symbols[def].type_args.len() == arguments.len() => symbols.named(def, arguments),
                    _ => builder,
                },
                _ => TypeId::ERROR,
            };
        }
        let name = match symbols.as_well_known(head.return_type) {
            Some(WellKnown::Task | WellKnown::TaskOf) => "System.Runtime.CompilerServices.AsyncTaskMethodBuilder",
            Some(_) => "System.Runtime.CompilerServices.AsyncValueTaskMethodBuilder",
            None => "System.Runtime.CompilerServices.AsyncVoidMethodBuilder",
        };
        symbols.library_type(name, arguments.len()).map_or(TypeId::ERROR, |def| symbols.named(def, arguments))
    }
}
