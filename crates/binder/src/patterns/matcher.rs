//! The reads and narrowings that the patterns of one match share.
//!
//! Invariant: within one match, the same read of the same placeholder is one evaluation with one result. It then
//! runs at most once, and coverage can relate the tests of different cases.

use smallvec::{SmallVec, smallvec};
use whet_base::{FxHashMap, Name, Span};
use whet_bound::{Capture, EvaluationId, Expr, Match, Pattern, PlaceholderId, Step};
use whet_symbols::TypeId;

use crate::context::{Binder, error_expr};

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
