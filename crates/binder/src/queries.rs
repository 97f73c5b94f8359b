//! Query expressions (§12.20), as the method calls that they stand for.
//!
//! ```text
//! from x in xs let y = f(x) where y > 0 select g(x, y)
//! xs.Select(x => new { x, y = f(x) }).Where(t => t.y > 0).Select(t => g(t.x, t.y))
//! ```

use std::rc::Rc;

use whet_base::{Code, Diagnostic, Name, Span, name};
use whet_bound::Expr;
use whet_symbols::{TypeId, TypeList};
use whet_syntax::ast::{self, ExprId, Ident, QueryClause, QueryClauseKind as Clause, TypeSyntaxId};

use crate::context::{Binder, error_expr};
use crate::functions::FunctionBody;
use crate::operand::{CallArgument, Operand, Qualifier, Term};
use crate::scopes::Meaning;

/// The body of a lambda that a clause stands for.
pub(crate) struct QueryBody {
    /// The range variables that are inside the first parameter, if that is a transparent identifier.
    hidden: Vec<Ident>,
    result: QueryResult,
}

#[derive(Clone, Copy)]
enum QueryResult {
    Expr(ExprId),
    /// `source.Cast<T>()`
    Cast(TypeSyntaxId, ExprId),
    /// The first parameter, with the value of a `let`.
    Let(Ident, ExprId),
    /// Both parameters.
    Pair,
}

/// The calls so far, and the range variables that their elements hold.
struct Pipeline {
    source: Qualifier,
    variables: Vec<Ident>,
    /// Whether no clause has been applied since the first `from`.
    is_bare: bool,
}

/// The name of a transparent identifier, and of the member in which each holds the one before.
fn transparent() -> Name {
    name!("<>h__TransparentIdentifier")
}

impl Binder<'_> {
    pub(crate) fn bind_query(&mut self, query: &ast::Query) -> Operand {
        let mut clauses = &query.clauses[..];
        let mut pipeline = Pipeline { source: Qualifier::Implicit, variables: Vec::new(), is_bare: true };
        while let [clause, rest @ ..] = clauses {
            // A `select` directly after `from` or `join` becomes the result selector of that call.
            let selected = match (&clause.kind, rest.first().map(|next| &next.kind)) {
                (Clause::From { .. }, _) if pipeline.variables.is_empty() => None,
                (Clause::From { .. } | Clause::Join { .. }, Some(&Clause::Select(value))) => Some(value),
                _ => None,
            };
            self.bind_clause(clause, selected, &mut pipeline);
            clauses = &rest[usize::from(selected.is_some())..];
        }
        match pipeline.source.into_value() {
            Some(value) => value.into(),
            None => error_expr(Span::NONE, Vec::new()).into(),
        }
    }

    fn bind_clause(&mut self, clause: &QueryClause, selected: Option<ExprId>, pipeline: &mut Pipeline) {
        let span = clause.span;
        let combined = selected.map_or(QueryResult::Pair, QueryResult::Expr);
        let of_element = |binder: &mut Self, pipeline: &Pipeline, value| {
            binder.clause_lambda(&pipeline.variables, None, QueryResult::Expr(value), span)
        };
        match clause.kind {
            Clause::From { ty, name, source } if pipeline.variables.is_empty() => {
                pipeline.source = match self.bind_term(source) {
                    Term::Type(ty, _) => Qualifier::Type(ty),
                    Term::Operand(Operand::Null(span)) => {
                        Qualifier::Value(self.fail(Diagnostic::error(186, span, "`null` cannot be queried")))
                    }
                    term => {
                        let operand = self.term_to_operand(term);
                        Qualifier::Value(self.natural_value(operand))
                    }
                };
                if let Some(ty) = ty {
                    pipeline.source = Qualifier::Value(self.cast_elements(pipeline.source.clone(), ty, span));
                }
                self.add_range_variable(name, pipeline);
            }
            Clause::From { ty, name, source } => {
                let elements = ty.map_or(QueryResult::Expr(source), |ty| QueryResult::Cast(ty, source));
                let collection = self.clause_lambda(&pipeline.variables, None, elements, span);
                let result = self.clause_lambda(&pipeline.variables, Some(name), combined, span);
                self.extend_query(pipeline, name!("SelectMany"), vec![collection, result], span);
                self.add_range_variable(name, pipeline);
            }
            Clause::Let { name, value } => {
                let selector = self.clause_lambda(&pipeline.variables, None, QueryResult::Let(name, value), span);
                self.extend_query(pipeline, name!("Select"), vec![selector], span);
                self.add_range_variable(name, pipeline);
            }
            Clause::Where(condition) => {
                let predicate = of_element(self, pipeline, condition);
                self.extend_query(pipeline, name!("Where"), vec![predicate], span);
            }
            Clause::Join { ty, name, source, left, right, into } => {
                let mut inner = self.bind_value(source);
                if let Some(ty) = ty {
                    inner = self.cast_elements(Qualifier::Value(inner), ty, span);
                }
                let (outer_key, added) = (of_element(self, pipeline, left), into.unwrap_or(name));
                let inner_key = self.clause_lambda(&[name], None, QueryResult::Expr(right), span);
                let result = self.clause_lambda(&pipeline.variables, Some(added), combined, span);
                let method = if into.is_some() { name!("GroupJoin") } else { name!("Join") };
                let reported = self.diagnostics.len();
                self.extend_query(pipeline, method, vec![inner.into(), outer_key, inner_key, result], span);
                self.explain_misplaced_keys(reported, left, &[name], 1937);
                self.explain_misplaced_keys(reported, right, &pipeline.variables, 1938);
                self.add_range_variable(added, pipeline);
            }
            Clause::OrderBy(ref orderings) => {
                for (index, ordering) in orderings.iter().enumerate() {
                    let method = match (index, ordering.is_descending) {
                        (0, false) => name!("OrderBy"),
                        (0, true) => name!("OrderByDescending"),
                        (_, false) => name!("ThenBy"),
                        (_, true) => name!("ThenByDescending"),
                    };
                    let key = of_element(self, pipeline, ordering.key);
                    self.extend_query(pipeline, method, vec![key], span);
                }
            }
            Clause::Select(value) if !pipeline.is_bare && self.is_whole_element(value, pipeline) => {}
            Clause::Select(value) => {
                let selector = of_element(self, pipeline, value);
                self.extend_query(pipeline, name!("Select"), vec![selector], span);
            }
            Clause::Group { element, key } => {
                let mut selectors = vec![of_element(self, pipeline, key)];
                if !self.is_whole_element(element, pipeline) {
                    selectors.push(of_element(self, pipeline, element));
                }
                self.extend_query(pipeline, name!("GroupBy"), selectors, span);
            }
            Clause::Into(name) => {
                (pipeline.variables, pipeline.is_bare) = (Vec::new(), true);
                self.add_range_variable(name, pipeline);
            }
        }
    }

    /// Each key of a `join` sees the range variables of its own side only, so `others` were reported as unknown.
    fn explain_misplaced_keys(&mut self, reported: usize, key: ExprId, others: &[Ident], number: u16) {
        for error in self.diagnostics[reported..].iter_mut().filter(|it| it.code == Code::Cs(103)) {
            let name = self.symbols.sources.text(error.span);
            if self.tree[key].span.contains(error.span) && others.iter().any(|it| it.name.as_str() == name) {
                *error =
                    Diagnostic::error(number, error.span, format!("`{name}` belongs on the other side of `equals`"))
                        .help("swap the two sides");
            }
        }
    }

    fn add_range_variable(&mut self, name: Ident, pipeline: &mut Pipeline) {
        if let Some(first) = pipeline.variables.iter().find(|it| it.name == name.name) {
            let error =
                Diagnostic::error(1930, name.span, format!("the range variable `{}` is already declared", name.name));
            return self.report(error.secondary(first.span, "first declared here"));
        }
        if let Some((Meaning::Local(local), function)) = self.names.find(self.cx.names, name.name)
            && function == self.cx.function
        {
            let error =
                Diagnostic::error(1931, name.span, format!("`{}` is already declared outside the query", name.name));
            self.report(error.secondary(self.body[local].span, "declared here"));
        }
        if self.symbols.method_type_param(self.cx.scope, name.name).is_some() {
            self.error(1948, name.span, format!("`{}` is already the name of a type parameter", name.name));
        }
        self.note_range_variable(name);
        pipeline.variables.push(name);
    }

    fn is_whole_element(&mut self, value: ExprId, pipeline: &Pipeline) -> bool {
        let tree = self.tree;
        match (&tree[tree.unparenthesized(value)].kind, &pipeline.variables[..]) {
            (ast::ExprKind::Name(name), [only]) if name.ident.name == only.name && name.type_arguments.is_empty() => {
                self.note_range_use(name.ident, TypeId::ERROR);
                true
            }
            _ => false,
        }
    }

    fn extend_query(&mut self, pipeline: &mut Pipeline, method: Name, arguments: Vec<Operand>, span: Span) {
        let source = std::mem::replace(&mut pipeline.source, Qualifier::Implicit);
        pipeline.source = Qualifier::Value(self.call_query_method(source, method, TypeList::EMPTY, arguments, span));
        pipeline.is_bare = false;
    }

    fn cast_elements(&mut self, source: Qualifier, ty: TypeSyntaxId, span: Span) -> Expr {
        let element = self.bind_type(ty);
        self.call_query_method(source, name!("Cast"), TypeList::new(&[element]), Vec::new(), span)
    }

    fn call_query_method(
        &mut self,
        source: Qualifier,
        method: Name,
        type_arguments: TypeList,
        arguments: Vec<Operand>,
        span: Span,
    ) -> Expr {
        let (ty, _) = self.qualifier_types(&source);
        if ty == TypeId::ERROR {
            return error_expr(span, source.into_value().into_iter().collect());
        }
        let (reported, arguments) = (self.diagnostics.len(), arguments.into_iter().map(CallArgument::new).collect());
        let callee = self.member_of(source, Ident { name: method, span }, type_arguments, true, span);
        let call = match self.term_to_operand(callee) {
            Operand::MethodGroup(group) => self.invoke(*group, arguments, span),
            Operand::Value(delegate) if delegate.ty != TypeId::ERROR => self.invoke_delegate(delegate, arguments, span),
            failed => self.abandon_call(Some(failed), arguments, span),
        };
        if matches!(&self.diagnostics[reported..], [only] if only.span == span)
            && self.iteration_type(ty, span).is_none_or(|it| it == TypeId::OBJECT)
        {
            let message =
                format!("`{}` cannot be queried, because it has no `{method}` method that fits", self.show(ty));
            self.diagnostics[reported] = match self.iteration_type(ty, span) {
                Some(_) => {
                    Diagnostic::error(1934, span, message).help("write the type of the range variable after `from`")
                }
                None => Diagnostic::error(1936, span, message),
            };
        }
        let uninferred = match method.as_str() {
            "Select" | "Where" | "GroupBy" => 1942,
            "SelectMany" => 1943,
            _ => 1941,
        };
        for error in self.diagnostics[reported..].iter_mut().filter(|it| it.code == Code::Cs(411) && it.span == span) {
            let message = format!("the expressions of this clause have types that do not suit `{method}`");
            *error = Diagnostic::error(uninferred, span, message);
        }
        call
    }

    fn clause_lambda(
        &mut self,
        variables: &[Ident],
        second: Option<Ident>,
        result: QueryResult,
        span: Span,
    ) -> Operand {
        let (first, hidden) = match *variables {
            [only] => (only, Vec::new()),
            _ => (Ident { name: transparent(), span }, variables.to_vec()),
        };
        let source = match result {
            QueryResult::Expr(value) | QueryResult::Cast(_, value) | QueryResult::Let(_, value) => {
                self.tree[value].span
            }
            QueryResult::Pair => span,
        };
        let body = QueryBody { hidden, result };
        let second = second.map(|it| if it.name == first.name { Ident { name: name!(""), ..it } } else { it });
        self.implicit_lambda(
            [first].into_iter().chain(second).collect(),
            FunctionBody::Query(Rc::new(body)),
            source,
            span,
        )
    }

    pub(crate) fn bind_query_body(&mut self, body: &QueryBody) -> Operand {
        let parameters = self.body[self.cx.function].parameters.clone();
        for &variable in &body.hidden {
            self.declare(variable, Meaning::RangeVariable(parameters[0]));
        }
        let mut members: Vec<_> = parameters.iter().map(|&it| (self.body[it].name, self.local_expr(it))).collect();
        match body.result {
            QueryResult::Expr(value) => return self.bind_operand(value),
            QueryResult::Cast(ty, source) => {
                let source = self.bind_value(source);
                let span = source.span;
                return self.cast_elements(Qualifier::Value(source), ty, span).into();
            }
            QueryResult::Let(name, value) => {
                let value = match self.bind_operand(value) {
                    Operand::Null(span) | Operand::Value(Expr { ty: TypeId::VOID, span, .. }) => self
                        .fail(Diagnostic::error(1932, span, format!("this has no type for `{}` to take", name.name))),
                    operand => self.natural_value(operand),
                };
                members.push((name.name, value));
            }
            QueryResult::Pair => {}
        }
        self.new_anonymous(members, self.body[self.cx.function].span).into()
    }

    /// Reads a range variable out of nested transparent identifiers.
    pub(crate) fn range_variable(&mut self, mut identifier: Expr, name: Ident) -> Expr {
        while identifier.ty != TypeId::ERROR && self.symbols.find_property(identifier.ty, name.name).is_none() {
            identifier = self.read_member(identifier, transparent(), name.span);
        }
        self.read_member(identifier, name.name, name.span)
    }
}
