//! Patterns (§11), as formulas of tests on placeholders.
//!
//! Invariant: within one match, the same read of the same placeholder is one evaluation with one result. It then
//! runs at most once, and coverage can relate the tests of different cases.

use smallvec::{SmallVec, smallvec};
use whet_base::{Diagnostic, FxHashMap, Name, Span, name};
use whet_bound::{BinaryOp, Capture, EvaluationId, Expr, ExprKind, LocalKind, Match, Pattern, PlaceholderId, Step};
use whet_symbols::{Constant, NamespaceOrType, RefKind, Special, TypeId, WellKnown};
use whet_syntax::ast::{self, Designation, ExprId, PatternId, PatternKind, TypeSyntaxId};

use crate::constants::is_erroneous;
use crate::context::{Binder, error_expr};
use crate::coverage::{Coverage, Universe, Verdict};
use crate::operand::{CallArgument, Operand, Term};

/// A match whose patterns are being bound.
pub(crate) struct Matcher {
    pub input: Match,
    reads: FxHashMap<(PlaceholderId, Read), (EvaluationId, Parts)>,
    narrowings: FxHashMap<(PlaceholderId, TypeId), PlaceholderId>,
    /// For each narrowed placeholder, the one that first held the value.
    origins: FxHashMap<PlaceholderId, PlaceholderId>,
    /// The placeholders that hold the lengths of lists, and so are not negative.
    pub lengths: Vec<PlaceholderId>,
    /// The elements that list patterns read.
    pub elements: Vec<Element>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Element {
    pub length: PlaceholderId,
    /// From the end, if negative.
    pub index: i32,
    pub value: PlaceholderId,
}

pub(crate) type Parts = SmallVec<[PlaceholderId; 2]>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Read {
    Member(Name),
    TupleElement(usize),
    Deconstruct(usize),
    /// From the end, if negative.
    Element(i32),
    /// All but so many elements at the start and at the end.
    Slice(i32, i32),
}

/// A bound pattern, and the placeholder that holds its input once it has matched, as the narrowest type known.
pub(crate) type Narrowed = (Pattern, PlaceholderId);

impl Matcher {
    pub fn origin(&self, placeholder: PlaceholderId) -> PlaceholderId {
        self.origins.get(&placeholder).copied().unwrap_or(placeholder)
    }
}

impl Binder<'_> {
    pub(crate) fn matcher(&mut self, mut value: Expr) -> Matcher {
        if value.ty == TypeId::VOID {
            self.error(8117, value.span, "this gives no value to match");
            value = error_expr(value.span, vec![value]);
        }
        let input = Match { subject: self.placeholder(value.ty), value, evaluations: Vec::new() };
        let (reads, narrowings, origins, lengths, elements) = Default::default();
        Matcher { input, reads, narrowings, origins, lengths, elements }
    }

    pub(crate) fn bind_is(&mut self, operand: ExprId, id: PatternId, span: Span) -> Expr {
        let value = match self.bind_operand(operand) {
            operand @ (Operand::Lambda(_) | Operand::MethodGroup(_)) => {
                self.fail(Diagnostic::error(837, operand.span(), "a lambda or method cannot be tested with `is`"))
            }
            operand => self.natural_value(operand),
        };
        let reported = self.diagnostics.len();
        let mut matcher = self.matcher(value);
        let pattern = match self.tree[id].kind {
            PatternKind::Type(ty) => self.bind_type_test(ty, &mut matcher, span),
            PatternKind::Name { ty, .. } if self.is_type(ty) => self.bind_type_test(ty, &mut matcher, span),
            _ => {
                let pattern = self.bind_outermost_pattern(id, &mut matcher);
                if matches!(self.tree[id].kind, PatternKind::Name { .. }) {
                    self.renumber(reported, 103, 246);
                }
                if self.can_judge(&matcher) && !self.has_errors_since(reported) {
                    self.check_foregone_match(id, &pattern, &mut matcher, span);
                }
                pattern
            }
        };
        Expr::new(ExprKind::Is(Box::new(matcher.input), Box::new(pattern)), TypeId::BOOL, span)
    }

    /// Reports an `is` whose result does not depend on anything at run time.
    fn check_foregone_match(&mut self, id: PatternId, pattern: &Pattern, matcher: &mut Matcher, span: Span) {
        let (subject, kind) = (matcher.input.subject, &self.tree[id].kind);
        let ty = self.body[subject];
        if !Coverage::new(self, matcher).can_match(pattern) {
            return self.error(8518, span, format!("no `{}` can match this pattern", self.show(ty)));
        }
        let is_constant = matches!(kind, PatternKind::Constant(_) | PatternKind::Name { .. });
        let is_test = matches!(
            kind,
            PatternKind::Relational { .. } | PatternKind::Not(_) | PatternKind::And(..) | PatternKind::Or(..)
        );
        let covers = |binder: &Self, matcher: &Matcher, values: &Pattern| {
            matches!(Coverage::new(binder, matcher).judge(values, &[pattern], Universe::All), Verdict::Covered)
        };
        if is_test && covers(self, matcher, &Pattern::ANYTHING) {
            return self.report(Diagnostic::warning(
                8794,
                span,
                format!("every `{}` matches this pattern", self.show(ty)),
            ));
        }
        if matcher.input.value.constant.is_none() || !self.symbols.is_value_type(ty) {
            return;
        }
        let (given, _) =
            self.compare_pattern(ast::BinaryOp::Equal, matcher.input.value.clone().into(), subject, matcher);
        if (is_test || is_constant) && covers(self, matcher, &given) {
            let number = if is_constant { 8520 } else { 8793 };
            self.report(Diagnostic::warning(number, span, "this constant always matches the pattern"));
        } else if !Coverage::new(self, matcher).can_match(&Pattern::All(vec![given, pattern.clone()])) {
            self.report(Diagnostic::warning(8519, span, "this constant never matches the pattern"));
        }
    }

    /// Only directly after `is` can `not` enclose a declaration.
    fn bind_outermost_pattern(&mut self, id: PatternId, matcher: &mut Matcher) -> Pattern {
        match self.tree[id].kind {
            PatternKind::Parenthesized(inner) => self.bind_outermost_pattern(inner, matcher),
            PatternKind::Not(inner) => Pattern::Not(Box::new(self.bind_outermost_pattern(inner, matcher))),
            _ => self.bind_pattern(id, matcher.input.subject, matcher).0,
        }
    }

    /// Reports the first variable since there were `count` locals.
    fn forbid_variables(&mut self, count: usize, keyword: &str) {
        if let Some(local) = self.body.locals.get(count) {
            self.error(8780, local.span, format!("a variable cannot be declared within this `{keyword}` pattern"));
        }
    }

    /// Whether it is worth analysing what a match covers.
    pub(crate) fn can_judge(&self, matcher: &Matcher) -> bool {
        self.is_user_code() && matcher.input.value.ty != TypeId::ERROR
    }

    fn is_type(&self, syntax: TypeSyntaxId) -> bool {
        let found = self.symbols.resolve_namespace_or_type(self.cx.scope, syntax, &mut Vec::new());
        matches!(found, NamespaceOrType::Type(ty) if ty != TypeId::ERROR)
    }

    /// The `is` operator (§12.12.12), which unlike a pattern may ask what cannot be.
    fn bind_type_test(&mut self, syntax: TypeSyntaxId, matcher: &mut Matcher, span: Span) -> Pattern {
        let (subject, ty) = (matcher.input.subject, self.symbols.strip_nullable(self.bind_type(syntax)));
        if !self.is_compatible(self.body[subject], ty) {
            let message =
                format!("a value of type `{}` never has type `{}`", self.show(self.body[subject]), self.show(ty));
            self.report(Diagnostic::warning(184, span, message));
            return Pattern::Any(Vec::new());
        }
        let input = self.body[subject];
        if self.symbols.is_value_type(input)
            && self.symbols.strip_nullable(input) == input
            && self.symbols.is_subtype(input, ty)
            && !self.symbols.is_open(input)
        {
            self.report(Diagnostic::warning(
                183,
                span,
                format!("a value of type `{}` always has type `{}`", self.show(input), self.show(ty)),
            ));
        }
        self.narrow(subject, ty, matcher).0
    }

    fn is_compatible(&mut self, input: TypeId, ty: TypeId) -> bool {
        input == TypeId::ERROR || ty == TypeId::ERROR || self.can_be_of_type(self.symbols.strip_nullable(input), ty)
    }

    pub(crate) fn bind_pattern(&mut self, id: PatternId, input: PlaceholderId, matcher: &mut Matcher) -> Narrowed {
        let ast::Pattern { span, kind } = &self.tree[id];
        let span = *span;
        match *kind {
            PatternKind::Discard => (Pattern::ANYTHING, input),
            PatternKind::Parenthesized(inner) => self.bind_pattern(inner, input, matcher),
            PatternKind::Constant(value) => {
                let operand = self.bind_operand(value);
                self.compare_pattern(ast::BinaryOp::Equal, operand, input, matcher)
            }
            PatternKind::Relational { op, value } => {
                let operand = self.bind_operand(value);
                self.compare_pattern(op, operand, input, matcher)
            }
            PatternKind::Type(ty) => self.bind_type_pattern(ty, input, matcher),
            PatternKind::Name { ty, expr } => match self.attempt(|binder| binder.bind_constant_name(expr)) {
                Some(operand) => self.compare_pattern(ast::BinaryOp::Equal, operand, input, matcher),
                None if self.is_type(ty) => self.bind_type_pattern(ty, input, matcher),
                None => {
                    let operand = self.bind_operand(expr);
                    self.compare_pattern(ast::BinaryOp::Equal, operand, input, matcher)
                }
            },
            PatternKind::Declaration { ty, ref designation } => {
                let ty = self.bind_type(ty);
                let (test, narrowed) = self.type_pattern(ty, input, span, matcher);
                (Pattern::All(vec![test, self.bind_designation(designation, narrowed, ty, matcher)]), narrowed)
            }
            PatternKind::Var(ref designation) => {
                (self.bind_designation(designation, input, self.body[input], matcher), input)
            }
            PatternKind::Recursive(ref pattern) => self.bind_recursive_pattern(pattern, input, span, matcher),
            PatternKind::List { ref elements, ref designation } => {
                self.bind_list_pattern(elements, designation.as_deref(), input, span, matcher)
            }
            PatternKind::Slice(_) => {
                self.error(8980, span, "`..` can appear only once, and directly in a list pattern");
                (Pattern::ANYTHING, input)
            }
            PatternKind::Not(negated) => {
                let declared = self.body.locals.len();
                let (negated, _) = self.bind_pattern(negated, input, matcher);
                self.forbid_variables(declared, "not");
                (Pattern::Not(Box::new(negated)), input)
            }
            PatternKind::And(left, right) => {
                let (left, narrowed) = self.bind_pattern(left, input, matcher);
                let (right, narrowed) = self.bind_pattern(right, narrowed, matcher);
                (Pattern::All(vec![left, right]), narrowed)
            }
            PatternKind::Or(left, right) => self.bind_or_pattern(left, right, input, matcher),
        }
    }

    fn bind_constant_name(&mut self, id: ExprId) -> Option<Operand> {
        match self.bind_term(id) {
            Term::Operand(Operand::Value(value)) if value.constant.is_some() => Some(value.into()),
            _ => None,
        }
    }

    fn bind_or_pattern(
        &mut self,
        left: PatternId,
        right: PatternId,
        input: PlaceholderId,
        matcher: &mut Matcher,
    ) -> Narrowed {
        let (declared, mut parts) = (self.body.locals.len(), Vec::new());
        let [left, right] = [left, right].map(|id| {
            let (pattern, narrowed) = self.bind_pattern(id, input, matcher);
            match pattern {
                Pattern::Any(alternatives) => parts.extend(alternatives),
                pattern => parts.push(pattern),
            }
            narrowed
        });
        self.forbid_variables(declared, "or");
        if left == right {
            return (Pattern::Any(parts), left);
        }
        // If one narrowed type includes the other, what follows can rely on it.
        let pairs = [(left, right), (right, left)].map(|(a, b)| (self.body[a], self.body[b]));
        match pairs
            .into_iter()
            .find(|&(wide, narrow)| wide != self.body[input] && self.symbols.is_subtype(narrow, wide))
        {
            Some((wide, _)) => {
                let (test, narrowed) = self.narrow(input, wide, matcher);
                (Pattern::All(vec![Pattern::Any(parts), test]), narrowed)
            }
            None => (Pattern::Any(parts), input),
        }
    }

    pub(crate) fn bind_type_pattern(
        &mut self,
        syntax: TypeSyntaxId,
        input: PlaceholderId,
        matcher: &mut Matcher,
    ) -> Narrowed {
        let ty = self.bind_type(syntax);
        self.type_pattern(ty, input, self.tree[syntax].span, matcher)
    }

    pub(crate) fn type_pattern(
        &mut self,
        ty: TypeId,
        input: PlaceholderId,
        span: Span,
        matcher: &mut Matcher,
    ) -> Narrowed {
        if let Some(underlying) = self.symbols.nullable_underlying(ty) {
            let error = Diagnostic::error(8116, span, "a pattern cannot have a nullable type");
            self.report(error.help(format!("use `{}`", self.show(underlying))));
        } else if !self.is_compatible(self.body[input], ty) {
            let (input, ty) = (self.show(self.body[input]), self.show(ty));
            self.error(8121, span, format!("a value of type `{input}` can never match a pattern of type `{ty}`"));
        }
        self.narrow(input, ty, matcher)
    }

    /// Tests that the input is not null and is a `ty`.
    pub(crate) fn narrow(&mut self, input: PlaceholderId, ty: TypeId, matcher: &mut Matcher) -> Narrowed {
        if self.body[input] == ty {
            let is_value = self.symbols.is_value_type(ty) || ty == TypeId::ERROR;
            return (if is_value { Pattern::ANYTHING } else { Pattern::Not(Box::new(Pattern::IsNull(input))) }, input);
        }
        let origin = matcher.origin(input);
        let narrowed = *matcher.narrowings.entry((origin, ty)).or_insert_with(|| self.placeholder(ty));
        matcher.origins.insert(narrowed, origin);
        (Pattern::IsType { subject: input, ty, narrowed }, narrowed)
    }

    pub(crate) fn not_null(&mut self, input: PlaceholderId, matcher: &mut Matcher) -> Narrowed {
        self.narrow(input, self.symbols.strip_nullable(self.body[input]), matcher)
    }

    pub(crate) fn bind_designation(
        &mut self,
        designation: &Designation,
        input: PlaceholderId,
        ty: TypeId,
        matcher: &mut Matcher,
    ) -> Pattern {
        match designation {
            Designation::Discard(_) => Pattern::ANYTHING,
            Designation::Variable(name) => {
                Pattern::Assign(self.declare_local(*name, ty, LocalKind::Expression, RefKind::None), input)
            }
            Designation::Tuple(span, designations) => {
                let (test, input) = self.not_null(input, matcher);
                let mut tests = vec![test];
                let parts = self.positional_parts(input, designations.len(), *span, &mut tests, matcher);
                for (designation, (read, part)) in designations.iter().zip(parts) {
                    tests.extend([read, self.bind_designation(designation, part, self.body[part], matcher)]);
                }
                Pattern::All(tests)
            }
        }
    }

    /// A constant pattern (§11.2.3), or a relational one.
    pub(crate) fn compare_pattern(
        &mut self,
        op: ast::BinaryOp,
        operand: Operand,
        input: PlaceholderId,
        matcher: &mut Matcher,
    ) -> Narrowed {
        let span = operand.span();
        let Some(constant) = self.pattern_constant(operand, self.body[input]) else {
            return (Pattern::ANYTHING, input);
        };
        let Some(value) = constant.constant.clone() else { return (Pattern::ANYTHING, input) };
        let is_relational = op != ast::BinaryOp::Equal;
        let is_nan =
            matches!(value, Constant::Float(it) if it.is_nan()) || matches!(value, Constant::Double(it) if it.is_nan());
        let representation = self.representation(constant.ty);
        if is_relational && (value == Constant::Null || !representation.is_some_and(Special::is_numeric)) {
            self.error(
                8781,
                span,
                format!("a relational pattern cannot compare values of type `{}`", self.show(constant.ty)),
            );
            return (Pattern::ANYTHING, input);
        } else if is_relational && is_nan {
            self.error(8782, span, "a relational pattern cannot compare with NaN");
        }
        if value == Constant::Null {
            return (Pattern::IsNull(input), input);
        }
        let is_span = self.is_char_span(self.body[input]);
        let (narrowing, subject) = match is_span || self.body[input] == constant.ty {
            true => (None, input),
            false => {
                let (test, narrowed) = self.narrow(input, constant.ty, matcher);
                (Some(test), narrowed)
            }
        };
        let actual = self.placeholder_expr(subject, span);
        let test = match representation {
            _ if is_span => Some(self.span_equals(actual, constant)),
            _ if is_nan => {
                Some(self.binary_operation(ast::BinaryOp::NotEqual, actual.clone().into(), actual.into(), span))
            }
            Some(Special::String | Special::Decimal) => {
                Some(self.binary_operation(op, actual.into(), constant.into(), span))
            }
            _ => None,
        };
        let op = match op {
            ast::BinaryOp::Less => BinaryOp::Less,
            ast::BinaryOp::LessOrEqual => BinaryOp::LessOrEqual,
            ast::BinaryOp::Greater => BinaryOp::Greater,
            ast::BinaryOp::GreaterOrEqual => BinaryOp::GreaterOrEqual,
            _ => BinaryOp::Equal,
        };
        let compare = Pattern::Compare { subject, op, value, test: test.map(Box::new) };
        (narrowing.map_or(compare.clone(), |narrowing| Pattern::All(vec![narrowing, compare])), subject)
    }

    /// The constant, as the type in which a value of type `input` is compared with it. Mistakes give nothing.
    pub(crate) fn pattern_constant(&mut self, operand: Operand, input: TypeId) -> Option<Expr> {
        let (symbols, span, reported) = (self.symbols, operand.span(), self.diagnostics.len());
        if operand.is_error() || input == TypeId::ERROR {
            return None;
        }
        let is_null =
            matches!(&operand, Operand::Null(_) | Operand::Value(Expr { constant: Some(Constant::Null), .. }));
        let underlying = symbols.strip_nullable(input);
        let value = match operand {
            Operand::Default(_) => {
                self.fail(Diagnostic::error(8505, span, "`default` is not a pattern").help("use `_`, or a literal"))
            }
            _ if is_null && underlying == input && symbols.is_value_type(input) => {
                self.fail(Diagnostic::error(37, span, format!("a value of type `{}` cannot be null", self.show(input))))
            }
            _ if is_null => Expr::literal(Constant::Null, input, span),
            _ if self.is_char_span(input) => self.convert(operand, TypeId::STRING),
            _ if underlying == TypeId::STRING
                || (symbols.is_value_type(underlying) && self.is_constant_type(underlying)) =>
            {
                self.convert(operand, underlying)
            }
            _ => {
                let value = self.natural_value(operand);
                if value.constant.is_some() && !symbols.is_open(input) && !symbols.is_subtype(value.ty, input) {
                    let message = format!(
                        "a value of type `{}` can never equal one of type `{}`",
                        self.show(input),
                        self.show(value.ty)
                    );
                    self.error(29, span, message);
                }
                value
            }
        };
        if self.has_errors_since(reported) || is_erroneous(&value) {
            return None;
        }
        if value.constant.is_none() {
            let error = Diagnostic::error(9135, span, format!("expected a constant of type `{}`", self.show(input)));
            self.report(error.help("to compare with a variable, use `==` in a `when` clause"));
            return None;
        }
        Some(value)
    }

    fn is_char_span(&self, ty: TypeId) -> bool {
        matches!(self.symbols.span_element(ty), Some((TypeId::CHAR, _)))
    }

    fn span_equals(&mut self, actual: Expr, text: Expr) -> Expr {
        let (ty, span) = (self.symbols.well_known_type(WellKnown::ReadOnlySpan, &[TypeId::CHAR]), text.span);
        let arguments = [actual, text].map(|it| CallArgument::new(self.convert(it.into(), ty))).into();
        self.call_static(
            self.symbols.well_known_type(WellKnown::MemoryExtensions, &[]),
            name!("SequenceEqual"),
            arguments,
            span,
        )
    }

    /// The evaluation that reads one value from the input, and the placeholder that holds it.
    pub(crate) fn read(
        &mut self,
        input: PlaceholderId,
        read: Read,
        span: Span,
        matcher: &mut Matcher,
        bind: impl FnOnce(&mut Self, Expr) -> Expr,
    ) -> Narrowed {
        let (evaluate, parts) = self.evaluate(input, read, span, matcher, |binder, whole, steps| {
            let value = bind(binder, whole);
            let value = binder.check_readable(value);
            let part = binder.placeholder(value.ty);
            steps.push(Step::Let(part, Capture::Value, value));
            smallvec![part]
        });
        (evaluate, parts[0])
    }

    pub(crate) fn evaluate(
        &mut self,
        input: PlaceholderId,
        read: Read,
        span: Span,
        matcher: &mut Matcher,
        bind: impl FnOnce(&mut Self, Expr, &mut Vec<Step>) -> Parts,
    ) -> (Pattern, Parts) {
        let (evaluation, parts) = matcher.reads.entry((input, read)).or_insert_with(|| {
            let (mut steps, whole) = (Vec::new(), self.placeholder_expr(input, span));
            let parts = bind(self, whole, &mut steps);
            matcher.input.evaluations.push(steps);
            (EvaluationId::new(matcher.input.evaluations.len() - 1), parts)
        });
        (Pattern::Evaluate(*evaluation), parts.clone())
    }
}
