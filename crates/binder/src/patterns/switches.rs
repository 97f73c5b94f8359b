//! `switch` statements (§13.8.3) and expressions.

use whet_base::{Diagnostic, FxHashMap, Span};
use whet_bound::{
    BinaryOp, Case, Expr, ExprKind, LabelId, Match, Pattern, Section, Stmt, StmtKind, Switch, SwitchExpr,
};
use whet_symbols::{Constant, Special, TypeId, names};
use whet_syntax::ast::{self, ExprId, PatternId, SwitchArm, SwitchSection};

use super::coverage::{Coverage, Universe, Verdict};
use super::matcher::Matcher;
use crate::context::{Binder, Context};
use crate::locals::is_using;
use crate::operand::{CallArgument, Operand};
use crate::statements::Jumps;

/// A `switch` expression whose arms await a type.
#[derive(Clone)]
pub(crate) struct UnconvertedSwitch {
    /// The best common type of the arms.
    pub ty: Option<TypeId>,
    pub span: Span,
    pub values: Vec<Operand>,
    keyword: Span,
    input: Match,
    cases: Vec<Case>,
}

/// Where `goto case` and `goto default` can go.
pub(crate) struct SwitchTargets {
    ty: TypeId,
    /// Each with the span of its `case`.
    constants: FxHashMap<(Constant, TypeId), (LabelId, Span)>,
    default: Option<(LabelId, Span)>,
}

impl Binder<'_> {
    pub(crate) fn bind_switch_expression(
        &mut self,
        value: ExprId,
        keyword: Span,
        arms: &[SwitchArm],
        span: Span,
    ) -> Operand {
        let value = self.bind_switched(value, 8117);
        let (mut matcher, mut faulty) = (self.matcher(value), Vec::new());
        let bind_arm = |arm: &SwitchArm| {
            let (cx, reported) = (self.nested_names(), self.diagnostics.len());
            let case = self.with_context(cx, |it| it.bind_case(arm.pattern, arm.guard, &mut matcher));
            faulty.extend(self.has_errors_since(reported).then_some(case.span));
            (case, self.with_context(cx, |it| it.bind_branch(arm.value)))
        };
        let (cases, values): (Vec<_>, Vec<_>) = arms.iter().map(bind_arm).unzip();
        if self.can_judge(&matcher) {
            let sound = cases.iter().filter(|case| !faulty.contains(&case.span));
            let covering = self.check_reachable(sound, &matcher, 8510, "arm");
            if faulty.is_empty() {
                let has_guards = cases.iter().any(|it| it.guard.is_some());
                self.diagnostics.extend(self.incompleteness(&covering, has_guards, &matcher, keyword));
            }
        }
        let ty = self.best_common_type(&values.iter().collect::<Vec<_>>());
        let ty = ty.filter(|&ty| values.iter().all(|value| self.converts(value, ty)));
        Operand::Switch(Box::new(UnconvertedSwitch { ty, span, values, keyword, input: matcher.input, cases }))
    }

    pub(crate) fn natural_switch(&mut self, switch: UnconvertedSwitch) -> Expr {
        if switch.ty.is_none_or(|ty| ty == TypeId::VOID) && !switch.values.iter().any(Operand::is_error) {
            let error = Diagnostic::error(8506, switch.keyword, "the arms of this `switch` have no common type");
            self.report(error.help("cast one of them to the type that you mean"));
        }
        let ty = switch.ty.unwrap_or(TypeId::ERROR);
        self.finish_switch(switch, ty)
    }

    pub(crate) fn finish_switch(&mut self, switch: UnconvertedSwitch, ty: TypeId) -> Expr {
        let UnconvertedSwitch { span, values, keyword, input, cases, .. } = switch;
        let is_total = cases.last().is_some_and(|case| case.guard.is_none() && case.pattern.is_irrefutable());
        let unmatched = (!is_total).then(|| self.throw_unmatched(&input, ty, keyword));
        let arms = cases.into_iter().zip(values).map(|(case, value)| (case, self.convert(value, ty))).collect();
        Expr::new(ExprKind::Switch(Box::new(SwitchExpr { input, arms, unmatched })), ty, span)
    }

    fn throw_unmatched(&mut self, input: &Match, ty: TypeId, span: Span) -> Expr {
        let def = self.symbols.library_type("System.Runtime.CompilerServices.SwitchExpressionException", 0);
        let Some(def) = def else {
            return self.fail(Diagnostic::internal(span, "the library lacks `SwitchExpressionException`"));
        };
        let subject = Operand::Value(self.placeholder_expr(input.subject, span));
        let boxed =
            self.converts(&subject, TypeId::OBJECT).then(|| CallArgument::new(self.convert(subject, TypeId::OBJECT)));
        let exception = self.instantiate(self.symbols[def].ty, boxed.into_iter().collect(), span);
        Expr::new(ExprKind::Throw(Box::new(exception)), ty, span)
    }

    fn bind_case(&mut self, pattern: PatternId, guard: Option<ExprId>, matcher: &mut Matcher) -> Case {
        let span = self.tree[pattern].span;
        let (pattern, _) = self.bind_pattern(pattern, matcher.input.subject, matcher);
        let guard =
            guard.map(|guard| self.bind_condition(guard)).filter(|it| it.constant != Some(Constant::Bool(true)));
        Case { pattern, guard, span }
    }

    /// Reports the cases that earlier ones leave nothing for, and gives the patterns that have no guard.
    fn check_reachable<'c>(
        &mut self,
        cases: impl Iterator<Item = &'c Case>,
        matcher: &Matcher,
        number: u16,
        noun: &str,
    ) -> Vec<&'c Pattern> {
        let (mut coverage, mut covering, mut errors) = (Coverage::new(self, matcher), Vec::new(), Vec::new());
        let (mut constants, mut only_constants) = (whet_base::FxHashSet::default(), true);
        for case in cases {
            // Distinct constants need no search, which keeps a long table of them linear.
            let constant = constant_of(&case.pattern, self.body[matcher.input.subject])
                .filter(|(it, _)| it.as_integer().is_some() || matches!(it, Constant::String(_)));
            only_constants &= constant.is_some_and(|constant| constants.insert(constant));
            if !only_constants && matches!(coverage.judge(&case.pattern, &covering, Universe::All), Verdict::Covered) {
                let reason = if coverage.can_match(&case.pattern) {
                    "earlier ones match all that it does"
                } else {
                    "no value matches it"
                };
                let message = format!("this {noun} is never taken, because {reason}");
                errors.push(Diagnostic::error(number, case.span, message));
            }
            covering.extend(case.guard.is_none().then_some(&case.pattern));
        }
        self.diagnostics.extend(errors);
        covering
    }

    fn incompleteness(
        &self,
        covering: &[&Pattern],
        has_guards: bool,
        matcher: &Matcher,
        keyword: Span,
    ) -> Option<Diagnostic> {
        if covering.last().is_some_and(|it| it.is_irrefutable()) {
            return None;
        }
        let mut coverage = Coverage::new(self, matcher);
        let Verdict::Missed(unnamed) = coverage.judge(&Pattern::ANYTHING, covering, Universe::NotNull) else {
            return None;
        };
        let (number, example) = match coverage.judge(&Pattern::ANYTHING, covering, Universe::Named) {
            Verdict::Missed(example) => (if has_guards { 8846 } else { 8509 }, example),
            Verdict::Covered => (8524, unnamed),
            Verdict::Unknown => return None,
        };
        let warning = Diagnostic::warning(number, keyword, "this `switch` does not handle every value");
        let example = example.and_then(|key| self.show_value(key, matcher.input.value.ty));
        Some(
            warning
                .help(example.map_or("add a `_` arm".to_owned(), |it| format!("add an arm for `{it}`, or a `_` arm"))),
        )
    }

    fn show_value(&self, key: i128, ty: TypeId) -> Option<String> {
        let symbols = self.symbols;
        match ty.special() {
            Some(Special::Bool) => Some((key != 0).to_string()),
            Some(Special::Char) => Some(Constant::Char(key as u16).to_string()),
            Some(special) => special.is_integral().then(|| key.to_string()),
            None => {
                let members = symbols.fields(symbols.def_of(ty).filter(|_| symbols.is_enum(ty))?);
                Some(
                    match members
                        .into_iter()
                        .find(|&it| crate::constant_value(symbols, it) == Some(&Constant::Int(key)))
                    {
                        Some(member) => format!("{}.{}", self.show(ty), symbols[member].name),
                        None => format!("({}){key}", self.show(ty)),
                    },
                )
            }
        }
    }

    pub(crate) fn bind_switch_statement(&mut self, value: ExprId, sections: &[SwitchSection], span: Span) -> Stmt {
        let value = self.bind_switched(value, 8119);
        let value = match value.ty {
            TypeId::VOID => self.fail(Diagnostic::error(8119, value.span, "this gives no value to switch on")),
            _ => self.governing_value(value),
        };
        if sections.is_empty() {
            self.report(Diagnostic::warning(1522, span, "this `switch` has no cases"));
        }
        self.scoped(span, |binder| vec![binder.bind_switch_block(value, sections, span)])
    }

    fn bind_switched(&mut self, value: ExprId, number: u16) -> Expr {
        match self.bind_operand(value) {
            operand @ (Operand::Null(_) | Operand::Lambda(_) | Operand::MethodGroup(_)) => {
                self.error(number, operand.span(), format!("{} has no type to switch on", self.describe(&operand)));
                self.abandon(operand.span(), [operand])
            }
            operand => self.natural_value(operand),
        }
    }

    /// A value with exactly one user-defined conversion to a type of the original `switch` is converted by it.
    fn governing_value(&mut self, value: Expr) -> Expr {
        let symbols = self.symbols;
        let ty = symbols.strip_nullable(value.ty);
        let Some(def) = symbols.def_of(ty).filter(|_| ty.special().is_none()) else { return value };
        let operators = symbols.methods_named(def, names::conversion(false, false));
        let targets = operators.map(|operator| symbols.return_type(symbols.method_in(operator, ty)));
        let is_governing = |&target: &TypeId| {
            symbols.strip_nullable(target).special().is_some_and(|it| it.is_integral() || it == Special::String)
        };
        match targets.filter(is_governing).collect::<Vec<_>>()[..] {
            [target] if ty == value.ty || !symbols.is_value_type(target) => self.convert(value.into(), target),
            [target] => self.convert(value.into(), symbols.nullable(symbols.strip_nullable(target))),
            _ => value,
        }
    }

    fn bind_switch_block(&mut self, value: Expr, syntax: &[SwitchSection], span: Span) -> Stmt {
        syntax.iter().for_each(|section| self.predeclare(&section.statements));
        let (mut matcher, mut faulty) = (self.matcher(value), Vec::new());
        let mut targets = SwitchTargets { ty: matcher.input.value.ty, constants: FxHashMap::default(), default: None };
        let (break_label, mut cases, mut starts) = (self.label(span), Vec::new(), Vec::new());
        for section in syntax {
            let label = self.label(section.labels.last().map_or(section.span, |it| it.span));
            let cx =
                Context { jumps: Jumps { break_label: Some(break_label), ..self.cx.jumps }, ..self.nested_names() };
            for written in &section.labels {
                let reported = self.diagnostics.len();
                let case = self.with_context(cx, |it| it.bind_switch_label(written, label, &mut targets, &mut matcher));
                faulty.extend(case.as_ref().filter(|_| self.has_errors_since(reported)).map(|case| case.span));
                cases.extend(case.map(|case| (case, label)));
            }
            // The variables of a section's labels are its own, but those of its statements belong to the block.
            self.names.redirect(cx.names, self.cx.names);
            starts.push((label, cx));
        }
        let mut is_exhaustive = cases.iter().any(|(case, _)| case.guard.is_none() && case.pattern.is_irrefutable());
        if self.can_judge(&matcher) {
            let sound = cases.iter().map(|(case, _)| case).filter(|case| !faulty.contains(&case.span));
            let covering = self.check_reachable(sound, &matcher, 8120, "case");
            is_exhaustive |= targets.default.is_none()
                && matches!(
                    Coverage::new(self, &matcher).judge(&Pattern::ANYTHING, &covering, Universe::All),
                    Verdict::Covered
                );
        }
        let default = targets.default.map_or(break_label, |(label, _)| label);
        self.state().switches.push(targets);
        let bind_section = |(section, (label, cx)): (&SwitchSection, _)| Section {
            label,
            statements: self.with_context(cx, |binder| binder.bind_section_statements(&section.statements)),
        };
        let sections = syntax.iter().zip(starts).map(bind_section).collect();
        self.state().switches.pop();
        let switch = Switch { input: matcher.input, cases, default, is_exhaustive, sections, break_label };
        Stmt::new(StmtKind::Switch(Box::new(switch)), span)
    }

    fn bind_section_statements(&mut self, statements: &[ast::StmtId]) -> Vec<Stmt> {
        for &id in statements {
            if let ast::StmtKind::Local(declaration) = &self.tree[id].kind
                && is_using(declaration)
            {
                self.error(
                    8647,
                    self.tree[id].span,
                    "a `using` declaration in a `switch` section needs a block around it",
                );
            }
        }
        self.bind_statements(statements)
    }

    /// Nothing for `default`.
    fn bind_switch_label(
        &mut self,
        written: &ast::SwitchLabel,
        label: LabelId,
        targets: &mut SwitchTargets,
        matcher: &mut Matcher,
    ) -> Option<Case> {
        let case = written.pattern.map(|pattern| self.bind_case(pattern, written.guard, matcher));
        let target = (label, written.span);
        let earlier = match &case {
            None => targets.default.replace(target),
            Some(Case { pattern, guard: None, .. }) if let Some((value, ty)) = constant_of(pattern, targets.ty) => {
                targets.constants.insert((value.clone(), ty), target)
            }
            Some(_) => None,
        };
        if let Some((_, first)) = earlier {
            let message = format!("`{}` appears twice in this `switch`", self.text(written.span).trim_end_matches(':'));
            self.report(Diagnostic::error(152, written.span, message).secondary(first, "first here"));
        }
        case
    }

    /// No value means `goto default`.
    pub(crate) fn bind_goto_case(&mut self, value: Option<ExprId>, span: Span) -> Stmt {
        let Some(&SwitchTargets { ty, default, .. }) = self.state().switches.last() else {
            return self.failed_jump(Diagnostic::error(
                153,
                span,
                "`goto case` and `goto default` must be in a `switch`",
            ));
        };
        let target = match value {
            None => default,
            Some(value) => {
                let operand = self.bind_operand(value);
                let Some(Expr { constant: Some(constant), ty, .. }) = self.pattern_constant(operand, ty) else {
                    return Stmt::new(
                        StmtKind::Throw(Some(Box::new(crate::context::error_expr(span, Vec::new())))),
                        span,
                    );
                };
                self.state().switches.last().and_then(|targets| targets.constants.get(&(constant, ty))).copied()
            }
        };
        match target {
            Some((label, _)) => self.jump(label, span),
            None => self.failed_jump(Diagnostic::error(159, span, "this `switch` has no such label")),
        }
    }
}

/// The value and type of a constant pattern on a subject of type `input`.
fn constant_of(pattern: &Pattern, input: TypeId) -> Option<(&Constant, TypeId)> {
    match pattern {
        Pattern::IsNull(_) => Some((&Constant::Null, input)),
        Pattern::Compare { op: BinaryOp::Equal, value, .. } => Some((value, input)),
        Pattern::All(parts) => match &parts[..] {
            [Pattern::IsType { ty, narrowed, .. }, compare @ Pattern::Compare { subject, .. }]
                if subject == narrowed =>
            {
                constant_of(compare, *ty)
            }
            _ => None,
        },
        _ => None,
    }
}
