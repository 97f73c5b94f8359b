//! Patterns (§11), as formulas of tests on placeholders.

mod constants;
mod coverage;
mod is;
mod matcher;
mod subpatterns;
mod switches;

use whet_base::{Diagnostic, Span};
use whet_bound::{LocalKind, Pattern, PlaceholderId};
use whet_symbols::{NamespaceOrType, RefKind, TypeId};
use whet_syntax::ast::{self, Designation, ExprId, PatternId, PatternKind, TypeSyntaxId};

use self::matcher::{Matcher, Narrowed};
pub(crate) use self::switches::{SwitchTargets, UnconvertedSwitch};
use crate::context::Binder;
use crate::operand::{Operand, Term};

impl Binder<'_> {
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
                let ty = self.bind_unannotated_type(ty, 8116);
                let (test, narrowed) = self.type_pattern(ty, input, span, matcher);
                (Pattern::All(vec![test, self.bind_designation(designation, narrowed, ty, matcher)]), narrowed)
            }
            PatternKind::Var(ref designation) => {
                if self.names_a_type(ast::Ident { name: whet_base::name!("var"), span }) {
                    self.error(8508, span, "a type is named `var`, so a pattern cannot use that word");
                }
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
        let ty = self.bind_unannotated_type(syntax, 8116);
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
                let parts = self.positional_parts(input, designations.len(), true, *span, &mut tests, matcher);
                for (designation, (read, part)) in designations.iter().zip(parts) {
                    tests.extend([read, self.bind_designation(designation, part, self.body[part], matcher)]);
                }
                Pattern::All(tests)
            }
        }
    }

    /// Whether it is worth analysing what a match covers.
    pub(crate) fn can_judge(&self, matcher: &Matcher) -> bool {
        self.is_user_code() && matcher.input.value.ty != TypeId::ERROR
    }

    /// Reports the first variable since there were `count` locals.
    fn forbid_variables(&mut self, count: usize, keyword: &str) {
        if let Some(local) = self.body.locals.get(count) {
            self.error(8780, local.span, format!("a variable cannot be declared within this `{keyword}` pattern"));
        }
    }

    fn is_type(&self, syntax: TypeSyntaxId) -> bool {
        let found = self.symbols.resolve_namespace_or_type(self.cx.scope, syntax, &mut Vec::new());
        matches!(found, NamespaceOrType::Type(ty) if ty != TypeId::ERROR)
    }

    fn is_compatible(&mut self, input: TypeId, ty: TypeId) -> bool {
        input == TypeId::ERROR || ty == TypeId::ERROR || self.can_be_of_type(self.symbols.strip_nullable(input), ty)
    }
}
