//! Decides whether any value matches one pattern but none of several others (§11.3, §11.4).
//!
//! It is a backtracking search over the outcomes of tests, which remembers what each outcome says of its subject.
//! Invariant: it never finds a mistake that is not there. A search that grows too long gives no verdict.

use std::sync::Arc;

use whet_base::FxHashMap;
use whet_bound::{BinaryOp, Pattern, PlaceholderId};
use whet_symbols::{Constant, Special, TypeId};

use super::matcher::Matcher;
use crate::context::Binder;

/// The steps of one search, which bound its depth, and those of all the searches for one match.
const STEP_LIMIT: u32 = 20_000;
const TOTAL_STEP_LIMIT: u32 = 1_000_000;

/// Where NaN lies among the keys of floating-point numbers: beyond the reach of every relation.
const NAN: i128 = 1 << 100;

pub(crate) struct Coverage<'a> {
    binder: &'a Binder<'a>,
    matcher: &'a Matcher,
    known: FxHashMap<PlaceholderId, Knowledge>,
    /// Gives each string a number to be compared by.
    strings: FxHashMap<Arc<[u16]>, i128>,
    universe: Universe,
    steps: u32,
    earlier_steps: u32,
    /// A value of the subject that the last successful search allowed, if it compared the subject.
    example: Option<i128>,
}

/// Which values the search considers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Universe {
    All,
    NotNull,
    /// No null, and no enum value without a name.
    Named,
}

pub(crate) enum Verdict {
    Covered,
    /// With an example, where a number can stand for one.
    Missed(Option<i128>),
    Unknown,
}

#[derive(Default)]
struct Knowledge {
    is_null: Option<bool>,
    is: Vec<TypeId>,
    is_not: Vec<TypeId>,
    /// The keys that remain possible, as ascending inclusive ranges. Absent until the first comparison.
    values: Option<Vec<(i128, i128)>>,
}

impl Knowledge {
    fn types(&mut self, is: bool) -> &mut Vec<TypeId> {
        if is { &mut self.is } else { &mut self.is_not }
    }

    /// All that both know, unless they disagree about null.
    fn with(&self, other: &Knowledge) -> Option<Knowledge> {
        let values = match (&self.values, &other.values) {
            (Some(a), Some(b)) => Some(intersection(a, b)),
            (a, b) => a.as_ref().or(b.as_ref()).cloned(),
        };
        let (is, is_not) = ([&self.is[..], &other.is].concat(), [&self.is_not[..], &other.is_not].concat());
        let agree = self.is_null.zip(other.is_null).is_none_or(|(a, b)| a == b);
        agree.then(|| Knowledge { is_null: self.is_null.or(other.is_null), is, is_not, values })
    }
}

/// What remains to be arranged, as a list that lives on the stack.
#[derive(Clone, Copy)]
struct Goal<'a> {
    task: Task<'a>,
    rest: Option<&'a Goal<'a>>,
}

#[derive(Clone, Copy)]
enum Task<'a> {
    One(&'a Pattern, bool),
    /// Every pattern has this outcome.
    Each(&'a [Pattern], bool),
    /// Some pattern has this outcome, and those before it have the other.
    First(&'a [Pattern], bool),
    /// None of these matches.
    Avoid(&'a [&'a Pattern]),
}

impl<'a> Coverage<'a> {
    pub fn new(binder: &'a Binder<'a>, matcher: &'a Matcher) -> Coverage<'a> {
        let (known, strings) = Default::default();
        Coverage { binder, matcher, known, strings, universe: Universe::All, steps: 0, earlier_steps: 0, example: None }
    }

    pub fn can_match(&mut self, pattern: &Pattern) -> bool {
        !matches!(self.judge(pattern, &[], Universe::All), Verdict::Covered)
    }

    /// Whether the `earlier` patterns match every value that `pattern` does.
    pub fn judge(&mut self, pattern: &Pattern, earlier: &[&Pattern], universe: Universe) -> Verdict {
        self.earlier_steps += std::mem::take(&mut self.steps);
        if self.earlier_steps > TOTAL_STEP_LIMIT {
            return Verdict::Unknown;
        }
        self.universe = universe;
        self.known.clear();
        let avoid = Goal { task: Task::Avoid(earlier), rest: None };
        match self.solve(Task::One(pattern, true), Some(&avoid)) {
            _ if self.steps > STEP_LIMIT => Verdict::Unknown,
            true => Verdict::Missed(self.example),
            false => Verdict::Covered,
        }
    }

    fn solve(&mut self, task: Task, rest: Option<&Goal>) -> bool {
        self.steps += 1;
        let then = |task| Goal { task, rest };
        match task {
            _ if self.steps > STEP_LIMIT => true,
            Task::Each([], _) | Task::Avoid([]) => self.proceed(rest),
            Task::First([], _) => false,
            Task::Each([first, others @ ..], outcome) => {
                self.solve(Task::One(first, outcome), Some(&then(Task::Each(others, outcome))))
            }
            Task::Avoid([first, others @ ..]) => self.solve(Task::One(first, false), Some(&then(Task::Avoid(others)))),
            Task::First([first, others @ ..], outcome) => {
                self.solve(Task::One(first, outcome), rest)
                    || (!others.is_empty()
                        && self.solve(Task::One(first, !outcome), Some(&then(Task::First(others, outcome)))))
            }
            Task::One(pattern, outcome) => match pattern {
                Pattern::All(parts) if outcome => self.solve(Task::Each(parts, true), rest),
                Pattern::All(parts) => self.solve(Task::First(parts, false), rest),
                Pattern::Any(parts) if outcome => self.solve(Task::First(parts, true), rest),
                Pattern::Any(parts) => self.solve(Task::Each(parts, false), rest),
                Pattern::Not(negated) => self.solve(Task::One(negated, !outcome), rest),
                Pattern::Evaluate(_) | Pattern::Assign(..) => outcome && self.proceed(rest),
                &Pattern::IsNull(subject) => self.suppose_null(subject, outcome, rest),
                &Pattern::IsType { subject, ty, .. } => self.suppose_type(subject, ty, outcome, rest),
                Pattern::Compare { subject, op, value, .. } => self.suppose_value(*subject, *op, value, outcome, rest),
            },
        }
    }

    fn proceed(&mut self, rest: Option<&Goal>) -> bool {
        let Some(goal) = rest else {
            if !self.matcher.lengths.iter().all(|&length| self.has_consistent_length(length)) {
                return false;
            }
            let values = self.known.get(&self.matcher.input.subject).and_then(|it| it.values.as_deref());
            self.example = values
                .and_then(|it| it.iter().map(|&(low, high)| 0.clamp(low, high)).min_by_key(|it| (*it < 0, it.abs())));
            return true;
        };
        self.solve(goal.task, goal.rest)
    }

    /// In a short list, an element from the start is also one from the end, and must fit what is known of both.
    fn has_consistent_length(&self, length: PlaceholderId) -> bool {
        let elements = || {
            self.matcher
                .elements
                .iter()
                .filter(|it| it.length == length)
                .filter_map(|it| Some((it, self.known.get(&it.value)?)))
        };
        let fits = |count: i128| {
            elements().filter(|(it, _)| it.index < 0).all(|(last, known)| {
                let same =
                    elements().filter(|(first, _)| i128::from(first.index - last.index) == count && first.index >= 0);
                same.into_iter()
                    .all(|(_, also)| known.with(also).is_some_and(|both| self.is_possible(last.value, &both)))
            })
        };
        let counts = self.known.get(&length).and_then(|it| it.values.as_ref());
        counts.is_none_or(|counts| counts.iter().any(|&(low, high)| (low..=high).any(fits)))
    }

    /// Goes on with more knowledge of `subject`, unless that is impossible, and then forgets it.
    fn suppose<Undo>(
        &mut self,
        subject: PlaceholderId,
        rest: Option<&Goal>,
        learn: impl FnOnce(&mut Knowledge) -> Undo,
        forget: impl FnOnce(&mut Knowledge, Undo),
    ) -> bool {
        let undo = learn(self.known.entry(subject).or_default());
        let is_solved = self.is_possible(subject, &self.known[&subject]) && self.proceed(rest);
        forget(self.known.entry(subject).or_default(), undo);
        is_solved
    }

    fn suppose_null(&mut self, subject: PlaceholderId, is_null: bool, rest: Option<&Goal>) -> bool {
        let origin = self.matcher.origin(subject);
        self.known.get(&origin).and_then(|it| it.is_null) != Some(!is_null)
            && self.suppose(origin, rest, |it| it.is_null.replace(is_null), |it, before| it.is_null = before)
    }

    fn suppose_type(&mut self, subject: PlaceholderId, ty: TypeId, is: bool, rest: Option<&Goal>) -> bool {
        let (symbols, origin) = (self.binder.symbols, self.matcher.origin(subject));
        let known = self.known.get(&origin).map_or(&[][..], |it| &it.is);
        if known.iter().any(|&it| symbols.is_subtype(it, ty)) {
            return is && self.proceed(rest);
        }
        if known.iter().any(|&it| self.are_disjoint(it, ty)) {
            return !is && self.proceed(rest);
        }
        self.steps += self.known.get(&origin).map_or(0, |it| it.is_not.len() as u32);
        self.suppose(origin, rest, |it| it.types(is).push(ty), |it, ()| _ = it.types(is).pop())
    }

    fn suppose_value(
        &mut self,
        subject: PlaceholderId,
        op: BinaryOp,
        value: &Constant,
        holds: bool,
        rest: Option<&Goal>,
    ) -> bool {
        let key = self.key(value);
        let (low, high) = match op {
            BinaryOp::Less => (-NAN, key - 1),
            BinaryOp::LessOrEqual => (-NAN, key),
            BinaryOp::Greater => (key + 1, NAN - 1),
            BinaryOp::GreaterOrEqual => (key, NAN - 1),
            _ => (key, key),
        };
        if self.known.get(&subject).is_none_or(|it| it.values.is_none()) {
            self.known.entry(subject).or_default().values = Some(self.domain(subject));
        }
        let values = self.known[&subject].values.as_deref().unwrap_or_default();
        let touched = values.partition_point(|&(_, to)| to < low)..values.partition_point(|&(from, _)| from <= high);
        if touched.is_empty() {
            return !holds && self.proceed(rest);
        }
        let (replaced, kept) = match holds {
            true => (0..values.len(), intersection(&values[touched], &[(low, high)])),
            false => (touched.clone(), intersection(&values[touched], &[(-NAN, low - 1), (high + 1, NAN)])),
        };
        let added = replaced.start..replaced.start + kept.len();
        let splice = |it: &mut Knowledge, range, with: Vec<_>| {
            it.values.get_or_insert_default().splice(range, with).collect::<Vec<_>>()
        };
        // A string that equals a constant is not null.
        let not_null = Goal { task: Task::One(&Pattern::IsNull(subject), false), rest };
        let rest = if holds && matches!(value, Constant::String(_)) { Some(&not_null) } else { rest };
        self.suppose(subject, rest, |it| splice(it, replaced, kept), |it, removed| _ = splice(it, added, removed))
    }

    fn is_possible(&self, subject: PlaceholderId, knowledge: &Knowledge) -> bool {
        let symbols = self.binder.symbols;
        let Knowledge { is_null, is, is_not, values } = knowledge;
        let declared = self.binder.body[subject];
        let underlying = symbols.strip_nullable(declared);
        let can_be_null =
            self.universe == Universe::All && (underlying != declared || !symbols.is_value_type(declared));
        let as_null = can_be_null && *is_null != Some(false) && is.is_empty();
        let is_excluded = |ty| is_not.iter().any(|&excluded| symbols.is_subtype(ty, excluded));
        let as_value = || *is_null != Some(true) && !is.iter().copied().chain([underlying]).any(is_excluded);
        values.as_ref().is_none_or(|values| !values.is_empty()) && (as_null || as_value())
    }

    fn are_disjoint(&self, a: TypeId, b: TypeId) -> bool {
        let symbols = self.binder.symbols;
        let is_plain = |ty| symbols.def_of(ty).is_some() && !symbols.is_open(ty) && !symbols.is_delegate(ty);
        let is_class = |ty| !symbols.is_interface(ty);
        is_plain(a)
            && is_plain(b)
            && !symbols.is_subtype(a, b)
            && !symbols.is_subtype(b, a)
            && (is_class(a) && is_class(b) || symbols.is_sealed(a) || symbols.is_sealed(b))
    }

    /// The keys of all the values of the subject's type.
    fn domain(&self, subject: PlaceholderId) -> Vec<(i128, i128)> {
        let (symbols, ty) = (self.binder.symbols, self.binder.body[subject]);
        if self.matcher.lengths.contains(&subject) {
            return vec![(0, i32::MAX.into())];
        }
        if let Some(def) = symbols.def_of(ty).filter(|_| self.universe == Universe::Named && symbols.is_enum(ty)) {
            let members =
                symbols.fields(def).into_iter().filter_map(|it| crate::constant_value(symbols, it)?.as_integer());
            let mut values: Vec<_> = members.map(|value| (value, value)).collect();
            values.sort_unstable();
            values.dedup();
            return values;
        }
        match self.binder.representation(ty) {
            Some(Special::Bool) => vec![(0, 1)],
            Some(Special::Float | Special::Double) => {
                vec![(float_key(f64::NEG_INFINITY), float_key(f64::INFINITY)), (NAN, NAN)]
            }
            Some(special) if let Some(range) = special.range() => vec![range.into_inner()],
            _ => vec![(-NAN, NAN - 1)],
        }
    }

    /// A number that orders constants of one type as they order themselves.
    fn key(&mut self, value: &Constant) -> i128 {
        match value {
            Constant::Null => 0,
            Constant::Bool(value) => (*value).into(),
            Constant::Char(value) => (*value).into(),
            Constant::Int(value) => *value,
            Constant::Float(value) => float_key((*value).into()),
            Constant::Double(value) => float_key(*value),
            // Doubling leaves room for the decimals between two that convert to neighbouring doubles.
            Constant::Decimal(value) => 2 * float_key(value.to_string().parse().unwrap_or_default()),
            Constant::String(text) => {
                let next = self.strings.len() as i128;
                *self.strings.entry(text.clone()).or_insert(next)
            }
        }
    }
}

fn intersection(a: &[(i128, i128)], b: &[(i128, i128)]) -> Vec<(i128, i128)> {
    let pieces = a.iter().flat_map(|&(from, to)| b.iter().map(move |&(low, high)| (from.max(low), to.min(high))));
    pieces.filter(|(from, to)| from <= to).collect()
}

fn float_key(value: f64) -> i128 {
    let magnitude = i128::from(value.abs().to_bits());
    match value {
        _ if value.is_nan() => NAN,
        _ if value < 0.0 => -magnitude,
        _ => magnitude,
    }
}
