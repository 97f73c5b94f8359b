//! The bodies of methods, lambdas and local functions, and what they return.

use std::rc::Rc;

use whet_base::{Diagnostic, Span};
use whet_bound::{Expr, ExprKind, Function, FunctionId, FunctionKind, LocalKind, Scope, ScopeId, Stmt, StmtKind};
use whet_symbols::{Member, MethodId, Modifier, Param, RefKind, Signature, TypeId, WellKnown};
use whet_syntax::ast::{self, ExprId, Ident};

use crate::context::{Binder, Context};
use crate::operand::Operand;
use crate::patterns::SwitchTargets;
use crate::queries::QueryBody;
use crate::scopes::Meaning;
use crate::statements::Jumps;
use crate::variables::Use;

#[derive(Clone)]
pub(crate) enum FunctionBody {
    Syntax(ast::Body),
    Query(Rc<QueryBody>),
}

pub(crate) struct FunctionHead {
    pub kind: FunctionKind,
    pub span: Span,
    /// One with an empty name declares nothing. If several are named `_`, they are discards.
    pub parameters: Vec<Param>,
    /// As declared: `Task<int>` for an async function that returns `int`.
    pub return_type: TypeId,
    pub return_ref: RefKind,
    pub is_async: bool,
    pub is_static: bool,
    pub has_yield: bool,
}

impl FunctionHead {
    pub fn signature(&self) -> Signature {
        Signature { params: self.parameters.clone(), return_type: self.return_type, return_ref: self.return_ref }
    }
}

/// What the binder knows of a function, beyond what the tree records.
pub(crate) struct FunctionState {
    pub is_static: bool,
    /// What `return` converts to.
    result: TypeId,
    /// Present while the return type is being inferred.
    returned: Option<Returned>,
    /// The `switch` statements that are open, innermost last.
    pub switches: Vec<SwitchTargets>,
}

/// The operands of a body's `return` statements.
#[derive(Default)]
pub(crate) struct Returned {
    pub operands: Vec<Operand>,
    pub by_ref: bool,
}

impl Binder<'_> {
    pub(crate) fn bind_function(&mut self, cx: Context, head: &FunctionHead, body: &FunctionBody) -> FunctionId {
        self.function(cx, head, |binder| binder.bind_function_body(body))
    }

    /// What the body returns, unconverted. Call this, and use its result, within [`Binder::speculate`].
    pub(crate) fn collect_returns(&mut self, cx: Context, head: &FunctionHead, body: &FunctionBody) -> Returned {
        let function = self.function(cx, head, |binder| {
            binder.state().returned = Some(Returned::default());
            binder.bind_function_body(body)
        });
        self.functions[function.index()].returned.take().unwrap_or_default()
    }

    /// Adds a function inside `outer`, and runs `bind` within it to make its body.
    pub(crate) fn function(
        &mut self,
        outer: Context,
        head: &FunctionHead,
        bind: impl FnOnce(&mut Self) -> Stmt,
    ) -> FunctionId {
        let function = FunctionId::new(self.body.functions.len());
        let scope = ScopeId::new(self.body.scopes.len());
        self.body.scopes.push(Scope { parent: (function != FunctionId::ROOT).then_some(outer.lifetime), function });
        let (result, yields) = self.result_types(head);
        let builder = (head.is_async && yields.is_none()).then(|| self.async_builder(head, result));
        builder.into_iter().for_each(|builder| self.check_builder(builder, head, result));
        self.body.functions.push(Function {
            kind: head.kind,
            span: head.span,
            scope,
            parameters: Vec::with_capacity(head.parameters.len()),
            return_type: head.return_type,
            return_ref: head.return_ref,
            is_async: head.is_async,
            is_query: false,
            builder,
            yields,
            body: Stmt::new(StmtKind::Empty, head.span),
        });
        self.functions.push(FunctionState { is_static: head.is_static, result, returned: None, switches: Vec::new() });
        let names = self.names.open(outer.names, function);
        // The body of an iterator is safe, wherever it stands.
        let is_unsafe = outer.is_unsafe && yields.is_none();
        let cx = Context { names, lifetime: scope, function, jumps: Jumps::default(), is_unsafe, ..outer };
        self.body[function].body = self.with_context(cx, |binder| {
            binder.declare_parameters(head);
            let cx = binder.nested_names();
            binder.with_context(cx, bind)
        });
        function
    }

    pub(crate) fn end_is_reachable(&self, function: FunctionId) -> bool {
        whet_flow::end_is_reachable(self.symbols, &self.body, function)
    }

    pub(crate) fn state(&mut self) -> &mut FunctionState {
        &mut self.functions[self.cx.function.index()]
    }

    fn declare_parameters(&mut self, head: &FunctionHead) {
        let is_lambda = head.kind == FunctionKind::Lambda;
        let is_primary = matches!(head.kind, FunctionKind::Method(method) if self.is_primary_constructor(method));
        for (index, param) in head.parameters.iter().enumerate() {
            let name = Ident { name: param.name, span: param.span };
            let local = self.add_local(name, param.ty, LocalKind::Parameter, param.ref_kind);
            self.body[local].is_scoped = param.is_scoped;
            self.body[self.cx.function].parameters.push(local);
            let is_namesake = |other: &&Param| other.name == param.name;
            let is_discard =
                is_lambda && param.name.as_str() == "_" && head.parameters.iter().filter(is_namesake).count() > 1;
            let is_repeated = head.parameters[..index].iter().any(|other| is_namesake(&other));
            if is_repeated && is_lambda && !is_discard && !name.is_missing() {
                self.error(100, param.span, format!("there is already a parameter named `{}`", param.name));
            } else if !is_repeated && !is_discard && !is_primary {
                self.declare(name, Meaning::Local(local));
            }
            if is_lambda && head.is_async {
                self.check_async_parameter(param);
            }
        }
    }

    /// The parameters of an async lambda outlive its frame. Those of other functions are checked as declarations.
    fn check_async_parameter(&mut self, param: &Param) {
        if param.ref_kind != RefKind::None {
            self.error(1988, param.span, "an async lambda cannot have `ref`, `in` or `out` parameters");
        } else if self.symbols.is_ref_like(param.ty) {
            let message = format!("an async lambda cannot have a parameter of type `{}`", self.show(param.ty));
            self.error(4012, param.span, message);
        }
    }

    /// The types that `return` and `yield return` convert to.
    fn result_types(&self, head: &FunctionHead) -> (TypeId, Option<TypeId>) {
        if head.has_yield && head.kind != FunctionKind::Lambda {
            (TypeId::VOID, Some(self.yield_type(head.return_type, head.is_async).unwrap_or(TypeId::ERROR)))
        } else if head.is_async {
            (self.async_result_type(head.return_type).unwrap_or(TypeId::ERROR), None)
        } else {
            (head.return_type, None)
        }
    }

    fn yield_type(&self, iterator: TypeId, is_async: bool) -> Option<TypeId> {
        match (self.symbols.as_well_known(iterator)?, is_async) {
            (WellKnown::IEnumerable | WellKnown::IEnumerator, false) => Some(TypeId::OBJECT),
            (WellKnown::IEnumerableOf | WellKnown::IEnumeratorOf, false)
            | (WellKnown::IAsyncEnumerable | WellKnown::IAsyncEnumerator, true) => {
                self.symbols.type_args(iterator).first().copied()
            }
            _ => None,
        }
    }

    /// What an async function of this return type returns (§15.15.1), if it can have that type.
    pub(crate) fn async_result_type(&self, task_like: TypeId) -> Option<TypeId> {
        if task_like == TypeId::VOID {
            return Some(TypeId::VOID);
        }
        let def = self.symbols.def_of(task_like)?;
        let is_task = matches!(
            self.symbols[def].well_known,
            Some(WellKnown::Task | WellKnown::TaskOf | WellKnown::ValueTask | WellKnown::ValueTaskOf)
        );
        if !is_task {
            self.symbols.find_attribute(Member::Type(def), "AsyncMethodBuilder")?;
        }
        match self.symbols[def].arity() {
            0 => Some(TypeId::VOID),
            1 => self.symbols.type_args(task_like).last().copied(),
            _ => None,
        }
    }

    pub(crate) fn bind_function_body(&mut self, body: &FunctionBody) -> Stmt {
        match body {
            FunctionBody::Syntax(ast::Body::Block(block)) => self.bind_statement(*block),
            FunctionBody::Syntax(ast::Body::Expr(value)) => self.bind_expression_body(*value),
            FunctionBody::Query(query) => {
                self.body[self.cx.function].is_query = true;
                let value = self.bind_query_body(query);
                self.return_operand(value)
            }
        }
    }

    fn bind_expression_body(&mut self, value: ExprId) -> Stmt {
        let syntax = &self.tree[value];
        if let ast::ExprKind::Throw(exception) = syntax.kind {
            let exception = Box::new(self.bind_exception(exception));
            if let Some(returned) = &mut self.state().returned {
                returned.operands.push(Operand::Throw(Expr::new(
                    ExprKind::Throw(exception.clone()),
                    TypeId::VOID,
                    syntax.span,
                )));
            }
            return Stmt::new(StmtKind::Throw(Some(exception)), syntax.span);
        }
        if self.state().result == TypeId::VOID && self.state().returned.is_none() {
            return Stmt::expr(self.bind_effect(value));
        }
        self.bind_return(Some(value), syntax.span)
    }

    pub(crate) fn bind_return(&mut self, value: Option<ExprId>, span: Span) -> Stmt {
        let (result, is_inferring) = (self.state().result, self.state().returned.is_some());
        let Function { yields, return_ref, .. } = self.body[self.cx.function];
        if yields.is_some() {
            let error = Diagnostic::error(1622, span, "an iterator cannot use `return`");
            self.report(error.help("use `yield return` to give an element, or `yield break` to stop"));
        }
        let Some(value) = value else {
            if result != TypeId::VOID && result != TypeId::ERROR && !is_inferring {
                self.error(126, span, format!("this `return` needs a value of type `{}`", self.show(result)));
            }
            return Stmt::new(StmtKind::Return(None), span);
        };
        let is_ref = matches!(self.tree[value].kind, ast::ExprKind::Ref(_));
        if is_ref != (return_ref != RefKind::None) && !is_inferring && result != TypeId::ERROR {
            match is_ref {
                true => self.error(8149, span, "only a function that returns by reference can `return ref`"),
                false => self.error(8150, span, "this function returns by reference, so it must `return ref`"),
            }
        }
        if !is_ref {
            let operand = self.bind_operand(value);
            return Stmt { span, ..self.return_operand(operand) };
        }
        let reported = self.diagnostics.len();
        let variable = self.bind_ref(value, Use::of_reference(return_ref));
        for (from, to) in
            [(8329, 8333), (8330, 8334), (192, 8160), (199, 8161), (1649, 8162), (1510, 8156), (206, 8156)]
        {
            self.renumber(reported, from, to);
        }
        if let Some(returned) = &mut self.state().returned {
            returned.by_ref = true;
            return self.return_operand(variable.into());
        }
        self.require_same_referent(&variable, result, 8151);
        Stmt::new(StmtKind::Return(Some(Box::new(variable))), span)
    }

    fn return_operand(&mut self, operand: Operand) -> Stmt {
        let (span, result) = (operand.span(), self.state().result);
        if let Some(returned) = &mut self.state().returned {
            returned.operands.push(operand);
            return Stmt::new(StmtKind::Return(None), span);
        }
        let Function { kind, is_async, yields, return_type, .. } = self.body[self.cx.function];
        let value = if result == TypeId::VOID {
            let is_task = is_async && return_type != TypeId::VOID;
            let number = [[127, 1997], [8030, 8031]][usize::from(kind == FunctionKind::Lambda)][usize::from(is_task)];
            if yields.is_none() {
                let message = format!("this function returns `{}`, so `return` takes no value", self.show(return_type));
                self.error(number, span, message);
            }
            self.abandon(span, [operand])
        } else if is_async && operand.ty() == Some(return_type) && !self.converts(&operand, result) {
            let message = format!("an async function returns the `{}` itself, not a task", self.show(result));
            self.report(Diagnostic::error(4016, span, message).help("`await` the task"));
            self.abandon(span, [operand])
        } else {
            self.convert(operand, result)
        };
        Stmt::new(StmtKind::Return(Some(Box::new(value))), span)
    }

    pub(crate) fn local_function_symbol(&mut self, function: ast::FunctionId) -> MethodId {
        let (symbols, scope) = (self.symbols, self.cx.scope);
        *self.local_functions.entry(self.tree[function].span).or_insert_with(|| symbols.add_function(scope, function))
    }

    pub(crate) fn bind_local_function(&mut self, function: ast::FunctionId, span: Span) -> Stmt {
        let (method, syntax) = (self.local_function_symbol(function), &self.tree[function]);
        syntax.returns.into_iter().for_each(|returns| self.offer_in_type(returns.ty));
        let head = self.head_of(FunctionKind::LocalFunction(method), method, syntax.has_yield);
        let is_unsafe = self.cx.is_unsafe || syntax.modifiers.has(Modifier::Unsafe);
        self.unsafe_regions.extend(is_unsafe.then_some(span));
        for param in &head.parameters {
            self.local_default_value(param);
            self.with_context(Context { is_unsafe, ..self.cx }, |binder| {
                binder.check_pointer_use(param.ty, param.span)
            });
        }
        self.check_local_attributes(self.symbols.attributes(Member::Method(method)), &head.parameters);
        let Some(body) = syntax.body else {
            if !syntax.modifiers.has(Modifier::Extern) || !syntax.modifiers.has(Modifier::Static) {
                self.error(8112, syntax.name.span, "a local function needs a body, unless it is `static extern`");
            }
            return Stmt::new(StmtKind::Empty, span);
        };
        let cx = Context { scope: self.cx.scope.in_method(method), is_unsafe, ..self.cx };
        Stmt::new(StmtKind::LocalFunction(self.bind_function(cx, &head, &FunctionBody::Syntax(body))), span)
    }

    pub(crate) fn head_of(&self, kind: FunctionKind, method: MethodId, has_yield: bool) -> FunctionHead {
        let (definition, signature) = (&self.symbols[method], self.symbols.signature(method));
        FunctionHead {
            kind,
            span: definition.span,
            parameters: self.symbols.params_in_body(method),
            return_type: signature.return_type,
            return_ref: signature.return_ref,
            is_async: definition.is_async(),
            is_static: definition.is_static(),
            has_yield,
        }
    }

    /// The innermost `static` function between the current one and `owner`, which encloses it.
    pub(crate) fn static_function_within(&self, owner: FunctionId) -> Option<&Function> {
        let enclosing = std::iter::successors(Some(self.cx.function), |&function| self.body.parent(function));
        let mut between = enclosing.take_while(|&function| function != owner);
        between.find(|function| self.functions[function.index()].is_static).map(|function| &self.body[function])
    }
}
