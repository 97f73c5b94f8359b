//! Statements (§13): blocks, loops, jumps and `try`.

use whet_base::{Diagnostic, Span};
use whet_bound::{Catch, Expr, FunctionKind, LabelId, LocalKind, Loop, Stmt, StmtKind, Try};
use whet_symbols::{RefKind, TypeId, WellKnown};
use whet_syntax::ast::{self, ExprId, Ident, StmtId};

use crate::context::{Binder, Context};
use crate::locals::is_using;

/// The statements around this point that decide where it can jump, and whether it can suspend.
#[derive(Clone, Copy, Default)]
pub(crate) struct Jumps {
    pub break_label: Option<LabelId>,
    pub continue_label: Option<LabelId>,
    /// The first label made inside the innermost `finally`. A jump to an earlier one would leave it.
    pub finally_start: Option<LabelId>,
    /// Whether the innermost `catch` or `finally` is a `catch`.
    pub can_rethrow: bool,
    pub in_catch: bool,
    pub in_try_with_catch: bool,
    pub in_filter: bool,
    pub in_lock: bool,
}

/// The parts of a `while`, `do` or `for`.
struct LoopSyntax<'a> {
    tests_first: bool,
    condition: Option<ExprId>,
    iterators: &'a [StmtId],
    body: StmtId,
}

impl Binder<'_> {
    pub(crate) fn bind_statement(&mut self, id: StmtId) -> Stmt {
        use ast::StmtKind as Kind;
        let tree = self.tree;
        let span = tree[id].span;
        let statement = |kind| Stmt::new(kind, span);
        match tree[id].kind {
            Kind::Empty => statement(StmtKind::Empty),
            Kind::Block(ref statements) => self.scoped(span, |binder| {
                binder.predeclare(statements);
                binder.bind_statements(statements)
            }),
            Kind::Expr(value) => statement(StmtKind::Expr(Box::new(self.bind_expression_statement(value)))),
            Kind::Local(ref declaration) => self.bind_local_declaration(declaration, &[], span),
            Kind::LocalFunction(function) => self.bind_local_function(function, span),
            Kind::Labeled { label, body } => Stmt::list(vec![self.bind_label(label), self.bind_statement(body)], span),
            Kind::If { condition, then, otherwise } => {
                let condition = Box::new(self.bind_condition(condition));
                for branch in
                    [Some(then), otherwise].into_iter().flatten().filter(|&it| matches!(tree[it].kind, Kind::Empty))
                {
                    self.report(
                        Diagnostic::warning(642, tree[branch].span, "this `;` is the whole branch")
                            .help("remove it, or write `{ }`"),
                    );
                }
                let then = Box::new(self.bind_embedded(then));
                statement(StmtKind::If {
                    condition,
                    then,
                    otherwise: otherwise.map(|it| Box::new(self.bind_embedded(it))),
                })
            }
            Kind::Switch { value, ref sections } => self.bind_switch_statement(value, sections, span),
            Kind::While { condition, body } => {
                self.bind_loop(LoopSyntax { tests_first: true, condition: Some(condition), iterators: &[], body }, span)
            }
            Kind::Do { body, condition } => self
                .bind_loop(LoopSyntax { tests_first: false, condition: Some(condition), iterators: &[], body }, span),
            Kind::For { ref initializers, condition, ref iterators, body } => self.scoped(span, |binder| {
                binder.predeclare(initializers);
                let mut statements = binder.bind_statements(initializers);
                statements.push(binder.bind_loop(LoopSyntax { tests_first: true, condition, iterators, body }, span));
                statements
            }),
            Kind::Foreach { is_await, ref variable, collection, body } => {
                self.scoped(span, |binder| vec![binder.bind_foreach(is_await, variable, collection, body, span)])
            }
            Kind::Break => self.jump_out(self.cx.jumps.break_label, "`break` must be in a loop or a `switch`", span),
            Kind::Continue => self.jump_out(self.cx.jumps.continue_label, "`continue` must be in a loop", span),
            Kind::Goto(label) => self.bind_goto(label, span),
            Kind::GotoCase(value) => self.bind_goto_case(Some(value), span),
            Kind::GotoDefault => self.bind_goto_case(None, span),
            Kind::Return(value) => {
                self.check_leaves_finally(None, span);
                self.bind_return(value, span)
            }
            Kind::Throw(exception) => self.bind_throw(exception, span),
            Kind::YieldReturn(value) => self.bind_yield(Some(value), span),
            Kind::YieldBreak => self.bind_yield(None, span),
            Kind::Try { body, ref catches, finally } => {
                self.scoped(span, |it| vec![it.bind_try(body, catches, finally, span)])
            }
            Kind::Checked { is_checked, body } => {
                self.with_context(Context { checked: Some(is_checked), ..self.cx }, |it| it.bind_statement(body))
            }
            Kind::Unsafe(body) => {
                self.unsafe_regions.push(span);
                self.with_context(Context { is_unsafe: true, ..self.cx }, |it| it.bind_statement(body))
            }
            Kind::Lock { value, body } => self.bind_lock(value, body, span),
            Kind::Using { is_await, ref resource, body } => {
                self.scoped(span, |binder| vec![binder.bind_using(is_await, resource, body, span)])
            }
            Kind::Fixed { ref declaration, body } => self.bind_fixed(declaration, body, span),
        }
    }

    /// A statement list whose names have been declared. A `using` declaration takes the rest of it as its body.
    pub(crate) fn bind_statements(&mut self, statements: &[StmtId]) -> Vec<Stmt> {
        let tree = self.tree;
        let mut bound = Vec::with_capacity(statements.len());
        for (index, &id) in statements.iter().enumerate() {
            let mut statement = id;
            while let ast::StmtKind::Labeled { label, body } = tree[statement].kind {
                bound.push(self.bind_label(label));
                statement = body;
            }
            if let ast::StmtKind::Local(declaration) = &tree[statement].kind
                && is_using(declaration)
            {
                bound.push(self.bind_local_declaration(declaration, &statements[index + 1..], tree[statement].span));
                break;
            }
            bound.push(self.bind_statement(statement));
        }
        bound
    }

    /// The body of an `if` or a loop, which is a scope even without braces.
    pub(crate) fn bind_embedded(&mut self, id: StmtId) -> Stmt {
        match self.tree[id].kind {
            ast::StmtKind::Block(_) => self.bind_statement(id),
            _ => self.scoped(self.tree[id].span, |binder| {
                binder.predeclare(&[id]);
                vec![binder.bind_statement(id)]
            }),
        }
    }

    pub(crate) fn with_jumps<R>(&mut self, jumps: Jumps, bind: impl FnOnce(&mut Self) -> R) -> R {
        self.with_context(Context { jumps, ..self.cx }, bind)
    }

    /// The labels for `continue` and `break`, and the jumps inside a loop that has them.
    pub(crate) fn loop_labels(&mut self, span: Span) -> (LabelId, LabelId, Jumps) {
        let (next, exit) = (self.label(span), self.label(span));
        (next, exit, Jumps { continue_label: Some(next), break_label: Some(exit), ..self.cx.jumps })
    }

    fn bind_loop(&mut self, syntax: LoopSyntax, span: Span) -> Stmt {
        let LoopSyntax { tests_first, condition, iterators, body } = syntax;
        let (continue_label, break_label, jumps) = self.loop_labels(span);
        let cx = Context { jumps, ..self.nested_scope() };
        self.with_context(cx, |binder| {
            let test = |binder: &mut Self, when: bool| condition.filter(|_| when).map(|it| binder.bind_condition(it));
            let first = test(binder, tests_first);
            let names = binder.nested_names();
            let step = binder
                .with_context(names, |binder| iterators.iter().filter_map(|&it| binder.bind_iterator(it)).collect());
            let body = binder.bind_embedded(body);
            let condition = first.or(test(binder, !tests_first));
            let bound = Loop { scope: cx.lifetime, tests_first, condition, body, continue_label, step, break_label };
            Stmt::new(StmtKind::Loop(Box::new(bound)), span)
        })
    }

    fn bind_iterator(&mut self, id: StmtId) -> Option<Expr> {
        if let ast::StmtKind::Expr(value) = self.tree[id].kind { Some(self.bind_effect(value)) } else { None }
    }

    fn bind_label(&mut self, name: Ident) -> Stmt {
        let label = self.names.find_label(self.cx.names, name.name).filter(|&label| self.body[label].span == name.span);
        Stmt::new(label.map_or(StmtKind::Empty, StmtKind::Label), name.span)
    }

    fn bind_goto(&mut self, name: Ident, span: Span) -> Stmt {
        match self.names.find_label(self.cx.names, name.name) {
            Some(label) => {
                self.note(name, |it| Some(crate::Entity::Label(Ident { span: it.body[label].span, ..name })));
                self.check_skips_using(self.body[label].span, span);
                self.jump(label, span)
            }
            None => self.failed_jump(Diagnostic::error(
                159,
                name.span,
                format!("there is no label `{}` in scope", name.name),
            )),
        }
    }

    /// A `goto` cannot cross a `using` declaration in the block of its label.
    fn check_skips_using(&mut self, label: Span, jump: Span) {
        let is_crossed = |at: Span| (label.start < at.start) != (jump.start < at.start);
        let crossed = self.using_declarations.iter().find(|&&(block, at)| block.contains(label) && is_crossed(at));
        if let Some(&(_, declaration)) = crossed {
            let error = Diagnostic::error(
                if jump.start < label.start { 8648 } else { 8649 },
                jump,
                "`goto` cannot jump over a `using` declaration",
            );
            self.report(error.secondary(declaration, "declared here"));
        }
    }

    fn jump_out(&mut self, label: Option<LabelId>, otherwise: &str, span: Span) -> Stmt {
        match label {
            Some(label) => self.jump(label, span),
            None => self.failed_jump(Diagnostic::error(139, span, otherwise)),
        }
    }

    pub(crate) fn jump(&mut self, label: LabelId, span: Span) -> Stmt {
        self.check_leaves_finally(Some(label), span);
        Stmt::new(StmtKind::Goto(label), span)
    }

    /// Stands for a jump with no target. Like a jump, it has no reachable end.
    pub(crate) fn failed_jump(&mut self, error: Diagnostic) -> Stmt {
        let span = error.span;
        Stmt::new(StmtKind::Throw(Some(Box::new(self.fail(error)))), span)
    }

    /// No label means a `return`.
    fn check_leaves_finally(&mut self, label: Option<LabelId>, span: Span) {
        if self.cx.jumps.finally_start.is_some_and(|start| label.is_none_or(|label| label < start)) {
            self.error(157, span, "control cannot leave a `finally` block");
        }
    }

    fn bind_throw(&mut self, exception: Option<ExprId>, span: Span) -> Stmt {
        if exception.is_none() && !self.cx.jumps.can_rethrow {
            let number = if self.cx.jumps.in_catch { 724 } else { 156 };
            self.error(number, span, "`throw` without an exception must be directly in a `catch` block");
        }
        Stmt::new(StmtKind::Throw(exception.map(|it| Box::new(self.bind_exception(it)))), span)
    }

    /// §13.15. No value means `yield break`.
    fn bind_yield(&mut self, value: Option<ExprId>, span: Span) -> Stmt {
        let (function, jumps) = (&self.body[self.cx.function], self.cx.jumps);
        let element = function.yields.unwrap_or(TypeId::ERROR);
        if function.kind == FunctionKind::Lambda {
            self.error(1621, span, "a lambda cannot use `yield`");
        } else if jumps.finally_start.is_some() {
            self.error(1625, span, "`yield` cannot be used in a `finally` block");
        } else if value.is_some() && jumps.in_try_with_catch {
            self.error(1626, span, "`yield return` cannot be used in a `try` block that has a `catch`");
        } else if value.is_some() && jumps.in_catch {
            self.error(1631, span, "`yield return` cannot be used in a `catch` block");
        } else if value.is_some()
            && self.unsafe_regions.iter().any(|it| it.contains(span) && !it.contains(function.span))
        {
            self.error(9238, span, "`yield return` cannot be used in an `unsafe` block");
        }
        Stmt::new(
            value.map_or(StmtKind::Return(None), |it| StmtKind::YieldReturn(Box::new(self.bind_to(it, element)))),
            span,
        )
    }

    fn bind_try(&mut self, body: StmtId, clauses: &[ast::CatchClause], finally: Option<StmtId>, span: Span) -> Stmt {
        let outer = self.cx.jumps;
        let guarded = Jumps { in_try_with_catch: outer.in_try_with_catch || !clauses.is_empty(), ..outer };
        let body = self.with_jumps(guarded, |binder| binder.bind_statement(body));
        let mut catches = Vec::with_capacity(clauses.len());
        for (index, clause) in clauses.iter().enumerate() {
            let cx = Context { jumps: Jumps { can_rethrow: true, in_catch: true, ..outer }, ..self.nested_names() };
            let catch = self.with_context(cx, |binder| binder.bind_catch(clause));
            self.check_catch_order(clause, catch.ty, clauses[..index].iter().zip(&catches));
            catches.push(catch);
        }
        let finally_start = Some(LabelId::new(self.body.labels.len()));
        let jumps = Jumps { finally_start, can_rethrow: false, ..outer };
        let finally = finally.map(|block| self.with_jumps(jumps, |binder| binder.bind_statement(block)));
        Stmt::new(StmtKind::Try(Box::new(Try { body, catches, finally })), span)
    }

    fn bind_catch(&mut self, clause: &ast::CatchClause) -> Catch {
        let exception = self.symbols.well_known_type(WellKnown::Exception, &[]);
        let mut ty = clause.ty.map_or(exception, |ty| self.bind_type(ty));
        if let Some(written) = clause.ty.filter(|_| ty != TypeId::ERROR && !self.symbols.is_subtype(ty, exception)) {
            let message = format!("`{}` cannot be caught, because it does not derive from `Exception`", self.show(ty));
            self.error(155, self.tree[written].span, message);
            ty = TypeId::ERROR;
        }
        let local = clause.name.map(|name| self.declare_local(name, ty, LocalKind::Catch, RefKind::None));
        let filtering = Jumps { in_filter: true, ..self.cx.jumps };
        let filter = clause.filter.map(|filter| self.with_jumps(filtering, |binder| binder.bind_condition(filter)));
        if let Some(Expr { constant: Some(value), span, .. }) = &filter {
            let number = if value.as_bool() == Some(true) { 7095 } else { 8359 };
            self.report(Diagnostic::warning(number, *span, format!("this filter is always `{value}`")));
        }
        Catch { ty, local, filter, body: self.bind_statement(clause.body), span: clause.span }
    }

    fn check_catch_order<'c>(
        &mut self,
        clause: &ast::CatchClause,
        ty: TypeId,
        earlier: impl Iterator<Item = (&'c ast::CatchClause, &'c Catch)>,
    ) {
        let heading = |clause: &ast::CatchClause| clause.ty.map_or(clause.span, |ty| self.tree[ty].span);
        for (previous, catch) in earlier.filter(|(_, catch)| catch.filter.is_none() && catch.ty != TypeId::ERROR) {
            let number = match (previous.ty, clause.ty) {
                (None, _) => 1017,
                (Some(_), Some(_)) if ty != TypeId::ERROR && self.symbols.is_subtype(ty, catch.ty) => 160,
                _ => continue,
            };
            let error = Diagnostic::error(number, heading(clause), "this `catch` can never run")
                .secondary(heading(previous), format!("this already catches every `{}`", self.show(catch.ty)))
                .help("put the more specific clause first");
            return self.report(error);
        }
    }
}
