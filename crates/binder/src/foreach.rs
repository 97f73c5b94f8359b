//! `foreach` (§13.9.5): how a collection is enumerated, and what its elements are.

use whet_base::{Code, Diagnostic, Span, name};
use whet_bound::{Call, Expr, ExprKind, ForEach, Iteration, LocalKind, Mapping, Receiver, Stmt, StmtKind};
use whet_symbols::{Accessibility, RefKind, TypeId, WellKnown};
use whet_syntax::ast::{ExprId, ForeachVariable, StmtId};

use crate::context::{Binder, error_expr};
use crate::operand::{CallArgument, Operand, Qualifier};
use crate::variables::Use;

/// Why a value cannot be enumerated.
enum Failure {
    NotEnumerable,
    SeveralElementTypes,
    /// The enumerator of this type lacks `MoveNext` or `Current`.
    BadEnumerator(TypeId),
}

impl Binder<'_> {
    pub(crate) fn bind_foreach(
        &mut self,
        is_await: bool,
        variable: &ForeachVariable,
        collection: ExprId,
        body: StmtId,
        span: Span,
    ) -> Stmt {
        let collection = match self.bind_operand(collection) {
            Operand::Null(span) => self.fail(Diagnostic::error(186, span, "`null` cannot be enumerated")),
            Operand::MethodGroup(group) => self
                .fail(Diagnostic::error(446, group.span, "a method cannot be enumerated").help("to call it, add `()`")),
            operand => self.natural_value(operand),
        };
        let (reported, stand_in) =
            (self.diagnostics.len(), Expr::new(ExprKind::Default, collection.ty, collection.span));
        let number = if is_await { 8411 } else { 1579 };
        let source = self.iteration(collection, is_await, number);
        if self.diagnostics[reported..].iter().any(|it| it.code == Code::Cs(number)) {
            self.explain_other_foreach(reported, stand_in, is_await);
        }
        let current = match &source {
            Iteration::Indexed { current, .. } | Iteration::Enumerator { current, .. } => current.clone(),
            Iteration::Array(_) => Expr::new(ExprKind::Default, self.element_type(&source), span),
        };
        self.make_foreach(source, span, |binder, element| {
            binder
                .scoped(span, |it| vec![it.bind_iteration_variable(variable, element, current), it.bind_embedded(body)])
        })
    }

    /// Replaces the last errors if the collection suits the other kind of `foreach`.
    fn explain_other_foreach(&mut self, reported: usize, collection: Expr, is_await: bool) {
        let (ty, span) = (self.show(collection.ty), collection.span);
        if self
            .speculate(|binder| drop(binder.iteration(collection, !is_await, 1579)))
            .1
            .iter()
            .any(|it| it.code == Code::Cs(1579))
        {
            return;
        }
        self.diagnostics.truncate(reported);
        self.report(match is_await {
            true => Diagnostic::error(8415, span, format!("`{ty}` is not asynchronous")).help("remove `await`"),
            false => Diagnostic::error(8414, span, format!("`{ty}` is asynchronous")).help("use `await foreach`"),
        });
    }

    /// The loop of a spread element.
    pub(crate) fn for_each(
        &mut self,
        collection: Expr,
        span: Span,
        body: impl FnOnce(&mut Self, Expr) -> Stmt,
    ) -> Stmt {
        let source = self.iteration(collection, false, 9212);
        self.make_foreach(source, span, body)
    }

    /// The type of the elements that `foreach` would give.
    pub(crate) fn iteration_type(&mut self, ty: TypeId, span: Span) -> Option<TypeId> {
        if let Some((element, _)) = self.symbols.as_array(ty) {
            return Some(element);
        }
        let enumerate = |binder: &mut Self| binder.enumerate(Expr::new(ExprKind::Default, ty, span), false).ok();
        self.speculate(|binder| enumerate(binder).map(|source| binder.element_type(&source))).0
    }

    fn make_foreach(&mut self, source: Iteration, span: Span, body: impl FnOnce(&mut Self, Expr) -> Stmt) -> Stmt {
        let element = self.placeholder(self.element_type(&source));
        let (continue_label, break_label, jumps) = self.loop_labels(span);
        let value = self.placeholder_expr(element, span);
        let body = self.with_jumps(jumps, |binder| body(binder, value));
        Stmt::new(StmtKind::ForEach(Box::new(ForEach { source, element, body, continue_label, break_label })), span)
    }

    fn element_type(&self, source: &Iteration) -> TypeId {
        match source {
            Iteration::Array(array) => self.symbols.as_array(array.ty).map_or(TypeId::ERROR, |(element, _)| element),
            Iteration::Indexed { current, .. } | Iteration::Enumerator { current, .. } => current.ty,
        }
    }

    /// `current` is what `element` stands for.
    fn bind_iteration_variable(&mut self, variable: &ForeachVariable, element: Expr, current: Expr) -> Stmt {
        match *variable {
            ForeachVariable::Deconstruction(target) => {
                let span = self.tree[target].span;
                let target = self.bind_target(target, LocalKind::ForEach);
                Stmt::expr(self.deconstruct(target, Expr { span, ..element }.into(), false, span))
            }
            ForeachVariable::Single { is_scoped, ref_kind, ty, name } => {
                let span = self.tree[ty].span;
                let element = Expr { span, ..element };
                let ty = self.bind_type_or_var(ty).map_or(element.ty, |ty| self.check_local_type(ty, span));
                let value = if ref_kind == RefKind::None {
                    self.cast(element.into(), ty, span)
                } else {
                    let reported = self.diagnostics.len();
                    self.check_assignable(Expr { span, ..current }, Use::of_binding(ref_kind));
                    self.renumber(reported, 206, 1510);
                    self.require_same_referent(&element, ty, 8173);
                    element
                };
                let local = self.declare_local(name, ty, LocalKind::ForEach, ref_kind);
                self.body[local].is_scoped = is_scoped;
                Stmt::new(StmtKind::Declare(local, Some(Box::new(value))), name.span)
            }
        }
    }

    /// `number` is that of the error for a value that is no collection.
    fn iteration(&mut self, collection: Expr, is_await: bool, number: u16) -> Iteration {
        let (ty, span) = (collection.ty, collection.span);
        if ty == TypeId::ERROR {
            return Iteration::Array(collection);
        }
        let (number, message) = match self.enumerate(collection, is_await) {
            Ok(source) => return source,
            Err(Failure::NotEnumerable) => {
                let method = if is_await { "GetAsyncEnumerator" } else { "GetEnumerator" };
                (number, format!("`{}` cannot be enumerated, because it has no `{method}` method", self.show(ty)))
            }
            Err(Failure::SeveralElementTypes) => {
                (1640, format!("`{}` is a collection of several types", self.show(ty)))
            }
            Err(Failure::BadEnumerator(enumerator)) => {
                let (number, method) = if is_await { (8412, "MoveNextAsync") } else { (202, "MoveNext") };
                (
                    number,
                    format!(
                        "the enumerator `{}` needs a `{method}` method and a `Current` property",
                        self.show(enumerator)
                    ),
                )
            }
        };
        self.error(number, span, message);
        Iteration::Array(error_expr(span, Vec::new()))
    }

    fn enumerate(&mut self, collection: Expr, is_await: bool) -> Result<Iteration, Failure> {
        let (symbols, span) = (self.symbols, collection.span);
        let collection = match symbols.nullable_underlying(collection.ty) {
            Some(underlying) => collection.converted(whet_bound::Conversion::Unwrap, underlying),
            None => self.inline_array_as_span(collection, span),
        };
        if !is_await && symbols.as_array(collection.ty).is_some() {
            return Ok(Iteration::Array(collection));
        }
        if !is_await && (collection.ty == TypeId::STRING || symbols.span_element(collection.ty).is_some()) {
            return Ok(self.enumerate_by_index(collection));
        }
        let get_enumerator = self.get_enumerator(collection, is_await)?;
        let enumerator = self.placeholder(get_enumerator.ty);
        let value = self.placeholder_expr(enumerator, span);
        let members = self.attempt(|binder| {
            let name = if is_await { name!("MoveNextAsync") } else { name!("MoveNext") };
            Some((
                binder.call_method(value.clone(), name, Vec::new(), span),
                binder.read_member(value.clone(), name!("Current"), span),
            ))
        });
        let (move_next, current) = members.ok_or(Failure::BadEnumerator(value.ty))?;
        let move_next = if is_await { self.await_value(move_next, span) } else { move_next };
        if move_next.ty != TypeId::BOOL && move_next.ty != TypeId::ERROR {
            return Err(Failure::BadEnumerator(value.ty));
        }
        let dispose =
            self.dispose(value.clone(), is_await).or_else(|| self.dispose_if_possible(value).filter(|_| !is_await));
        Ok(Iteration::Enumerator { get_enumerator, enumerator, move_next, current, dispose })
    }

    fn enumerate_by_index(&mut self, value: Expr) -> Iteration {
        let (collection, index, span) = (self.placeholder(value.ty), self.placeholder(TypeId::INT), value.span);
        let length = self.read_member(self.placeholder_expr(collection, span), name!("Length"), span);
        let arguments = vec![CallArgument::new(self.placeholder_expr(index, span))];
        let current = self.element_access(self.placeholder_expr(collection, span), arguments, span);
        Iteration::Indexed { value, collection, index, length, current }
    }

    /// A public instance method, or else the interface's, or else an extension method.
    fn get_enumerator(&mut self, collection: Expr, is_await: bool) -> Result<Expr, Failure> {
        let (symbols, ty, span) = (self.symbols, collection.ty, collection.span);
        let name = if is_await { name!("GetAsyncEnumerator") } else { name!("GetEnumerator") };
        let mut group = self.method_group(Qualifier::Value(collection), name, span);
        group
            .methods
            .retain(|it| symbols[it.def].accessibility == Accessibility::Public && !symbols[it.def].is_static());
        let invoke = |binder: &mut Self, group| binder.attempt(|binder| Some(binder.invoke(group, Vec::new(), span)));
        if !group.methods.is_empty()
            && let Some(call) = invoke(self, group.clone())
        {
            return Ok(call);
        }
        let implemented = |which| {
            let all = symbols.all_interfaces(ty).as_slice().iter().copied().chain([ty]);
            all.filter(|&it| symbols.is_well_known(it, which)).collect::<Vec<_>>()
        };
        let mut interfaces = implemented(if is_await { WellKnown::IAsyncEnumerable } else { WellKnown::IEnumerableOf });
        if interfaces.is_empty() && !is_await {
            interfaces = implemented(WellKnown::IEnumerable);
        }
        match interfaces[..] {
            [] => group.methods.clear(),
            [interface] => {
                if !is_await
                    && let Some(method) = symbols.find_method(interface, name, 0)
                    && let Qualifier::Value(collection) = group.qualifier
                {
                    let call = Call { receiver: Receiver::Value(collection), method, arguments: Vec::new() };
                    return Ok(Expr::new(ExprKind::Call(Box::new(call)), symbols.return_type(method), span));
                }
                group.methods = symbols.find_method(interface, name, 1).into_iter().collect();
            }
            _ => return Err(Failure::SeveralElementTypes),
        }
        invoke(self, group).ok_or(Failure::NotEnumerable)
    }

    /// `(enumerator as IDisposable)?.Dispose()`, unless the type rules that out.
    fn dispose_if_possible(&mut self, enumerator: Expr) -> Option<Expr> {
        if self.symbols.is_sealed(enumerator.ty) || self.symbols.is_ref_like(enumerator.ty) {
            return None;
        }
        let (interface, span) = (self.disposable(false), enumerator.span);
        let input = self.placeholder(interface);
        let output = self.dispose(self.placeholder_expr(input, span), false)?;
        let receiver = Box::new(Expr::new(ExprKind::As(Box::new(enumerator)), interface, span));
        Some(Expr::new(
            ExprKind::ConditionalAccess { receiver, access: Box::new(Mapping { input, output }) },
            TypeId::VOID,
            span,
        ))
    }
}
