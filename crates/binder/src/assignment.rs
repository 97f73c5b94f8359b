//! Simple, `ref`, event and deconstructing assignment (§12.21), and the variables that arguments declare.

use whet_base::{Diagnostic, Span, name};
use whet_bound::{Argument, Capture, Deconstruction, Expr, ExprKind, LocalId, LocalKind, PlaceholderId, Step};
use whet_symbols::{EventRef, RefKind, TypeId};
use whet_syntax::ast::{self, Designation, ExprId};

use crate::context::{Binder, error_expr};
use crate::operand::{CallArgument, Operand, Qualifier};
use crate::scopes::UNINFERRED;
use crate::variables::Use;

/// The left of a deconstruction.
pub(crate) enum Target {
    Typed(Expr),
    /// `var x`, or a discard.
    Inferred(Option<LocalId>, Span),
    Tuple(Vec<Target>, Span),
}

/// The phases of a deconstruction, each of which ends before the next begins.
#[derive(Default)]
struct Phases {
    evaluate: Vec<Step>,
    split: Vec<Step>,
    convert: Vec<Step>,
    assign: Vec<(Expr, PlaceholderId)>,
}

impl Binder<'_> {
    pub(crate) fn bind_assignment(&mut self, target: ExprId, value: ExprId, is_used: bool, span: Span) -> Expr {
        if let Some(declaration) = self.first_declaration(target) {
            self.error(8185, declaration, "a deconstruction can declare variables only as a statement of its own");
        }
        if self.is_deconstructed(target) {
            return self.bind_deconstruction(target, value, is_used, span);
        }
        self.forbid_forgiven_target(target);
        if self.is_discard(target) {
            return self.bind_discarding(value, self.tree[target].span, span);
        }
        let target = match self.tree[value].kind {
            ast::ExprKind::Ref(_) => self.bind_value(target),
            _ => self.bind_assignable(target, Use::Write),
        };
        self.assign(target, value, span)
    }

    /// Only here can a deconstruction declare variables.
    pub(crate) fn bind_expression_statement(&mut self, id: ExprId) -> Expr {
        match self.tree[id] {
            ast::Expr { span, kind: ast::ExprKind::Assign { target, value } } if self.is_deconstructed(target) => {
                self.bind_deconstruction(target, value, false, span)
            }
            _ => self.bind_effect(id),
        }
    }

    fn is_deconstructed(&self, target: ExprId) -> bool {
        matches!(self.tree[target].kind, ast::ExprKind::Tuple(_) | ast::ExprKind::Declaration { .. })
    }

    fn first_declaration(&self, target: ExprId) -> Option<Span> {
        match &self.tree[target].kind {
            ast::ExprKind::Tuple(elements) => elements.iter().find_map(|element| self.first_declaration(element.value)),
            ast::ExprKind::Declaration { .. } => Some(self.tree[target].span),
            _ => None,
        }
    }

    fn bind_deconstruction(&mut self, target: ExprId, value: ExprId, is_used: bool, span: Span) -> Expr {
        let target = self.bind_target(target, LocalKind::Expression);
        let source = self.bind_operand(value);
        self.deconstruct(target, source, is_used, span)
    }

    pub(crate) fn forbid_forgiven_target(&mut self, target: ExprId) {
        if let ast::Expr { span, kind: ast::ExprKind::NullForgiving(_) } = self.tree[self.tree.unparenthesized(target)]
        {
            self.error(8598, span, "`!` cannot follow what is assigned");
        }
    }

    fn bind_discarding(&mut self, value: ExprId, discard: Span, span: Span) -> Expr {
        let operand = match self.tree[value].kind {
            ast::ExprKind::Ref(_) => self.bind_ref(value, Use::ReadonlyRef).into(),
            _ => self.bind_operand(value),
        };
        if matches!(operand, Operand::Null(_) | Operand::Lambda(_) | Operand::MethodGroup(_)) {
            self.error(8183, discard, format!("{} gives the discard no type", self.describe(&operand)));
            return self.abandon(span, [operand]);
        }
        let value = self.natural_value(operand);
        if value.ty == TypeId::VOID {
            self.error(8209, value.span, "this gives no value to discard");
        }
        assignment(Expr::new(ExprKind::Discard, value.ty, discard), value, false, span)
    }

    /// `target = value` or `target = ref value`, where the target has been checked.
    pub(crate) fn assign(&mut self, target: Expr, value: ExprId, span: Span) -> Expr {
        let by_ref = matches!(self.tree[value].kind, ast::ExprKind::Ref(_));
        let value = if by_ref {
            let usage = self.check_rebindable(&target);
            let variable = self.bind_ref(value, usage);
            self.require_same_referent(&variable, target.ty, 8173);
            variable
        } else {
            self.bind_to(value, target.ty)
        };
        if !by_ref && is_same_variable(&target, &value) {
            self.report(Diagnostic::warning(1717, span, "this assigns a variable to itself"));
        }
        assignment(target, value, by_ref, span)
    }

    /// `event += handler`; any other operator works on the field of a field-like event.
    pub(crate) fn bind_event_assignment(
        &mut self,
        qualifier: Qualifier,
        event: EventRef,
        op: ast::BinaryOp,
        value: ExprId,
        span: Span,
    ) -> Expr {
        let (definition, ty) = (&self.symbols[event.def], self.symbols.event_type(event));
        let value = self.bind_to(value, ty);
        let accessor = match op {
            ast::BinaryOp::Add => definition.adder(),
            ast::BinaryOp::Subtract => definition.remover(),
            _ => return self.fail(Diagnostic::error(19, span, format!("an event has no operator `{}=`", op.text()))),
        };
        let Some(accessor) = accessor else { return error_expr(span, vec![value]) };
        let argument = Argument { value, parameter: 0, ref_kind: RefKind::None };
        self.make_call(qualifier, event.accessor(accessor), vec![argument], span)
    }

    pub(crate) fn bind_argument_value(&mut self, argument: &ast::Argument) -> Operand {
        let ast::Expr { span, kind } = &self.tree[argument.value];
        match (argument.ref_kind, kind) {
            (RefKind::None, _) => self.bind_operand(argument.value),
            (RefKind::Out, ast::ExprKind::Declaration { ty, designation, is_scoped }) => {
                let ty = self.bind_type_or_var(*ty);
                match self.declare_target(ty, designation, LocalKind::Expression, *is_scoped) {
                    Target::Typed(variable) => variable.into(),
                    Target::Inferred(local, span) => Operand::OutVariable(local, span),
                    Target::Tuple(_, span) => {
                        self.fail(Diagnostic::error(8199, span, "an `out` argument cannot be deconstructed")).into()
                    }
                }
            }
            (RefKind::Out, _) if self.is_discard(argument.value) => Operand::OutVariable(None, *span),
            (ref_kind, _) => self.bind_assignable(argument.value, Use::of_reference(ref_kind)).into(),
        }
    }

    /// Gives an implicitly typed variable or discard its type.
    pub(crate) fn finish_out_variable(&mut self, local: Option<LocalId>, ty: TypeId, span: Span) -> Expr {
        let Some(local) = local else { return Expr::new(ExprKind::Discard, ty, span) };
        self.body[local].ty = ty;
        Expr::new(ExprKind::Local(local), ty, span)
    }

    pub(crate) fn bind_target(&mut self, id: ExprId, kind: LocalKind) -> Target {
        let syntax = &self.tree[id];
        match &syntax.kind {
            ast::ExprKind::Tuple(elements) => {
                if let Some(name) = elements.iter().find_map(|element| element.name) {
                    self.error(8187, name.span, "the left of a deconstruction cannot name its elements");
                }
                Target::Tuple(
                    elements.iter().map(|element| self.bind_target(element.value, kind)).collect(),
                    syntax.span,
                )
            }
            ast::ExprKind::Declaration { ty, designation, is_scoped } => {
                let ty = self.bind_type_or_var(*ty);
                self.declare_target(ty, designation, kind, *is_scoped)
            }
            _ if self.is_discard(id) => Target::Inferred(None, syntax.span),
            _ if kind == LocalKind::ForEach => {
                Target::Typed(self.fail(Diagnostic::error(8186, syntax.span, "`foreach` must declare its variables")))
            }
            _ => Target::Typed(self.bind_assignable(id, Use::Write)),
        }
    }

    fn declare_target(
        &mut self,
        ty: Option<TypeId>,
        designation: &Designation,
        kind: LocalKind,
        is_scoped: bool,
    ) -> Target {
        let local = match designation {
            Designation::Variable(name) => {
                let local = self.declare_local(*name, ty.unwrap_or(UNINFERRED), kind, RefKind::None);
                self.body[local].is_scoped = is_scoped;
                Some(local)
            }
            Designation::Discard(span) => {
                if is_scoped {
                    self.error(9061, *span, "a discard cannot be `scoped`");
                }
                None
            }
            Designation::Tuple(span, parts) => {
                if ty.is_some() {
                    self.error(8136, *span, "only `var` can declare several variables at once");
                }
                return Target::Tuple(
                    parts.iter().map(|part| self.declare_target(None, part, kind, is_scoped)).collect(),
                    *span,
                );
            }
        };
        match ty {
            Some(ty) => Target::Typed(self.finish_out_variable(local, ty, designation.span())),
            None => Target::Inferred(local, designation.span()),
        }
    }

    /// §12.21.2
    pub(crate) fn deconstruct(&mut self, target: Target, source: Operand, is_used: bool, span: Span) -> Expr {
        let mut phases = Phases::default();
        let result = self.match_target(target, source, true, &mut phases);
        let Phases { evaluate: mut steps, split, convert, assign: targets } = phases;
        steps.extend(split.into_iter().chain(convert));
        let result = is_used.then_some(result);
        let ty = result.as_ref().map_or(TypeId::VOID, |it| it.ty);
        Expr::new(ExprKind::Deconstruct(Box::new(Deconstruction { targets, steps, result })), ty, span)
    }

    /// Pairs a target with its source, which `is_written` in the program or else is a part of something that is.
    /// Gives the value that ends up assigned.
    fn match_target(&mut self, target: Target, source: Operand, is_written: bool, phases: &mut Phases) -> Expr {
        let (target, value) = match target {
            Target::Tuple(targets, span) => {
                let (sources, is_literal) = self.split_source(source, targets.len(), is_written, span, phases);
                let pairs = targets.into_iter().zip(sources);
                let values: Vec<_> =
                    pairs.map(|(target, source)| self.match_target(target, source, is_literal, phases)).collect();
                let ty = self.symbols.tuple(&values.iter().map(|value| value.ty).collect::<Vec<_>>(), &[]);
                return Expr::new(ExprKind::Tuple(values), ty, span);
            }
            Target::Typed(target) => {
                let value = self.convert(source, target.ty);
                (target, value)
            }
            Target::Inferred(local, span) => {
                let value = match source.ty() {
                    Some(ty) if ty != TypeId::VOID => self.natural_value(source),
                    _ => {
                        self.error(
                            if local.is_some() { 8130 } else { 8183 },
                            span,
                            "the value gives this variable no type",
                        );
                        self.abandon(span, [source])
                    }
                };
                (self.finish_out_variable(local, value.ty, span), value)
            }
        };
        let (placeholder, span) = (self.placeholder(value.ty), value.span);
        if is_written { &mut phases.evaluate } else { &mut phases.convert }.push(Step::Let(
            placeholder,
            Capture::Value,
            value,
        ));
        phases.assign.push((target, placeholder));
        self.placeholder_expr(placeholder, span)
    }

    /// Exactly `count` parts of the source, and whether they are the elements of a tuple literal.
    fn split_source(
        &mut self,
        source: Operand,
        count: usize,
        is_written: bool,
        span: Span,
        phases: &mut Phases,
    ) -> (Vec<Operand>, bool) {
        let value = match source {
            Operand::Tuple(literal) if literal.elements.len() == count => return (literal.elements, true),
            Operand::Tuple(literal) => {
                self.error(8132, span, wrong_count(literal.elements.len(), count));
                self.abandon(span, literal.elements)
            }
            source if source.ty().is_none() && !matches!(source, Operand::Conditional(_) | Operand::Switch(_)) => {
                self.error(8131, source.span(), "this has no type, so it cannot be deconstructed");
                self.abandon(span, [source])
            }
            source => self.natural_value(source),
        };
        let whole =
            self.capture(value, Capture::Value, if is_written { &mut phases.evaluate } else { &mut phases.split });
        let parts = match self.symbols.tuple_elements(whole.ty) {
            Some(elements) if elements.len() == count => {
                Some((0..count).map(|index| self.tuple_element(whole.clone(), index, whole.span)).collect())
            }
            Some(elements) => {
                self.error(8132, span, wrong_count(elements.len(), count));
                None
            }
            None => {
                let parts = self.call_deconstruct(whole, count, &mut phases.split);
                parts.map(|parts| parts.into_iter().map(|part| self.placeholder_expr(part, span)).collect())
            }
        };
        let parts = parts.unwrap_or_else(|| vec![error_expr(span, Vec::new()); count]);
        (parts.into_iter().map(Operand::Value).collect(), false)
    }

    /// Adds the steps that call `value.Deconstruct(out …)` (§12.7), and gives the placeholders that it fills.
    pub(crate) fn call_deconstruct(
        &mut self,
        value: Expr,
        count: usize,
        steps: &mut Vec<Step>,
    ) -> Option<Vec<PlaceholderId>> {
        let (ty, span) = (value.ty, value.span);
        let out = CallArgument { ref_kind: RefKind::Out, ..CallArgument::new(Operand::OutVariable(None, span)) };
        let found =
            self.attempt(|binder| Some(binder.call_method(value, name!("Deconstruct"), vec![out; count], span)));
        let Some(Expr { kind: ExprKind::Call(mut call), ty: TypeId::VOID, .. }) = found else {
            if ty != TypeId::ERROR {
                let message = format!("`{}` has no `Deconstruct` method with {count} `out` parameters", self.show(ty));
                self.error(8129, span, message);
            }
            return None;
        };
        let mut parts = Vec::with_capacity(count);
        for argument in call.arguments.iter_mut().filter(|argument| argument.ref_kind == RefKind::Out) {
            let part = self.placeholder(argument.value.ty);
            argument.value.kind = ExprKind::Placeholder(part);
            steps.push(Step::Declare(part));
            parts.push(part);
        }
        steps.push(Step::Effect(Expr::new(ExprKind::Call(call), TypeId::VOID, span)));
        Some(parts)
    }
}

fn assignment(target: Expr, value: Expr, by_ref: bool, span: Span) -> Expr {
    let ty = target.ty;
    Expr::new(ExprKind::Assign { target: Box::new(target), value: Box::new(value), by_ref }, ty, span)
}

fn is_same_variable(a: &Expr, b: &Expr) -> bool {
    match (&a.kind, &b.kind) {
        (ExprKind::This, ExprKind::This) => true,
        (ExprKind::Local(a), ExprKind::Local(b)) => a == b,
        (ExprKind::Field(a, first), ExprKind::Field(b, second)) => {
            first == second && a.as_deref().zip(b.as_deref()).is_none_or(|(a, b)| is_same_variable(a, b))
        }
        _ => false,
    }
}

fn wrong_count(elements: usize, variables: usize) -> String {
    format!("a tuple of {elements} elements cannot be deconstructed into {variables} variables")
}
