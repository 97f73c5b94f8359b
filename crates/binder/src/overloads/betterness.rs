//! Which of two applicable members is better (§12.6.4.3 to §12.6.4.7).

use whet_symbols::{RefKind, Special, Type, TypeId, WellKnown};

use super::Form;
use crate::collections::{Element, UnconvertedCollection};
use crate::context::Binder;
use crate::conversions::{Route, stand_in};
use crate::operand::{CallArgument, Operand};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preference {
    First,
    Second,
    Neither,
}

impl Preference {
    /// Prefers the one that alone has a merit.
    pub fn of(first: bool, second: bool) -> Preference {
        match (first, second) {
            (true, false) => Preference::First,
            (false, true) => Preference::Second,
            _ => Preference::Neither,
        }
    }

    pub fn or_else(self, next: impl FnOnce() -> Preference) -> Preference {
        if self == Preference::Neither { next() } else { self }
    }

    /// The side that some prefer and none oppose; nothing if they disagree.
    pub fn combine(all: impl IntoIterator<Item = Preference>) -> Option<Preference> {
        all.into_iter().try_fold(Preference::Neither, |sum, next| match (sum, next) {
            (Preference::Neither, it) | (it, Preference::Neither) => Some(it),
            _ => (sum == next).then_some(sum),
        })
    }
}

/// The index of the item that is better than all others, or else those of two that tie. There must be an item.
pub(crate) fn best_of<T>(items: &[T], mut compare: impl FnMut(&T, &T) -> Preference) -> Result<usize, [usize; 2]> {
    let mut best = 0;
    for rival in 1..items.len() {
        if compare(&items[best], &items[rival]) == Preference::Second {
            best = rival;
        }
    }
    let unbeaten = (0..items.len()).find(|&it| it != best && compare(&items[best], &items[it]) != Preference::First);
    unbeaten.map_or(Ok(best), |rival| Err([best.min(rival), best.max(rival)]))
}

impl Form<'_> {
    /// How many values the member receives, counting defaults and each element of an expanded collection.
    fn received(&self) -> usize {
        let count = self.candidate.params.len();
        let elements = self.targets.iter().filter(|&&(position, _)| position + 1 == count).count();
        if self.is_expanded { count - 1 + elements } else { count }
    }

    fn param(&self, argument: usize) -> &whet_symbols::Param {
        &self.candidate.params[self.targets[argument].0]
    }
}

impl Binder<'_> {
    /// §12.6.4.3
    pub(super) fn better_form(&mut self, a: &Form, b: &Form, arguments: &[CallArgument]) -> Preference {
        let pairs = a.targets.iter().zip(&b.targets).map(|(first, second)| (first.1, second.1));
        let conversions = arguments
            .iter()
            .zip(pairs.clone())
            .map(|(argument, (first, second))| self.better_conversion(&argument.operand, first, second));
        let Some(preference) = Preference::combine(conversions) else { return Preference::Neither };
        preference.or_else(|| {
            let normal = Preference::of(!a.is_expanded, !b.is_expanded);
            let by_value = Preference::combine((0..arguments.len()).map(|index| {
                let is_plain = |form: &Form| {
                    arguments[index].ref_kind == RefKind::None && form.param(index).ref_kind == RefKind::None
                };
                Preference::of(is_plain(a), is_plain(b))
            }));
            let by_value = || by_value.unwrap_or(Preference::Neither);
            if a.received() != b.received() {
                let no_defaults = Preference::of(a.received() == arguments.len(), b.received() == arguments.len());
                return normal.or_else(|| no_defaults).or_else(by_value);
            }
            if !pairs.clone().all(|(first, second)| self.symbols.is_identical(first, second)) {
                return by_value();
            }
            let (first, second) = (&a.candidate.params, &b.candidate.params);
            let declared =
                (0..arguments.len()).map(|index| (self.declared_target(a, index), self.declared_target(b, index)));
            Preference::of(a.method.args.is_empty(), b.method.args.is_empty())
                .or_else(|| normal)
                .or_else(|| Preference::of(first.len() > second.len(), second.len() > first.len()))
                .or_else(|| self.more_specific(declared))
                .or_else(by_value)
                .or_else(|| self.better_params_collection(a, b))
        })
    }

    /// The type of an argument's parameter before substitution, if it is not an element of a collection.
    fn declared_target(&self, form: &Form, argument: usize) -> TypeId {
        let param = form.param(argument);
        match self.symbols[param.ty].parts()[..] {
            [element] if form.is_expanded && param.is_params => element,
            _ => param.ty,
        }
    }

    pub(crate) fn more_specific(&self, pairs: impl IntoIterator<Item = (TypeId, TypeId)>) -> Preference {
        let each = pairs.into_iter().map(|(first, second)| match (&self.symbols[first], &self.symbols[second]) {
            (Type::Param(_), Type::Param(_)) => Preference::Neither,
            (Type::Param(_), _) => Preference::Second,
            (_, Type::Param(_)) => Preference::First,
            (first, second) => self.more_specific(first.parts().into_iter().zip(second.parts())),
        });
        Preference::combine(each).unwrap_or(Preference::Neither)
    }

    fn better_params_collection(&mut self, a: &Form, b: &Form) -> Preference {
        let collection =
            |form: &Form| self.symbols.param_types(form.method).last().copied().filter(|_| form.is_expanded);
        match (collection(a), collection(b)) {
            (Some(first), Some(second)) => self.better_collection(&[], first, second),
            _ => Preference::Neither,
        }
    }

    /// §12.6.4.5
    pub(crate) fn better_conversion(&mut self, operand: &Operand, first: TypeId, second: TypeId) -> Preference {
        if self.symbols.is_identical(first, second) {
            return Preference::Neither;
        }
        let by_kind = match operand {
            Operand::OutVariable(..) => return Preference::Neither,
            Operand::Collection(collection) => {
                let UnconvertedCollection { elements, .. } = &**collection;
                return self.better_collection(elements, first, second);
            }
            Operand::Lambda(_) | Operand::MethodGroup(_) => {
                Preference::of(!self.is_delegate_base(first), !self.is_delegate_base(second))
            }
            Operand::Interpolation(text) if text.constant().is_none() => Preference::of(
                self.symbols.is_interpolation_handler(first),
                self.symbols.is_interpolation_handler(second),
            ),
            _ => Preference::Neither,
        };
        by_kind
            .or_else(|| Preference::of(self.matches_exactly(operand, first), self.matches_exactly(operand, second)))
            .or_else(|| match operand {
                Operand::Conditional(_) => {
                    let mut is_direct = |to| self.implicit_route(operand, to) != Some(Route::Branches);
                    Preference::of(is_direct(first), is_direct(second))
                }
                _ => Preference::Neither,
            })
            .or_else(|| {
                let is_span = |to| {
                    self.symbols.span_element(to).is_some()
                        && operand.ty().is_some_and(|from| self.standard_type_route(from, to) == Some(Route::Span))
                };
                Preference::of(is_span(first), is_span(second))
            })
            .or_else(|| self.better_target(first, second))
    }

    /// §12.6.4.6
    fn matches_exactly(&mut self, operand: &Operand, to: TypeId) -> bool {
        let symbols = self.symbols;
        match operand {
            Operand::Lambda(lambda) => self.lambda_matches_exactly(lambda, to),
            Operand::Tuple(tuple) if tuple.ty.is_none() => symbols.tuple_elements(to).is_some_and(|targets| {
                tuple.elements.iter().zip(targets).all(|(element, to)| self.matches_exactly(element, to))
            }),
            _ => operand.ty().is_some_and(|from| symbols.is_identical(from, to)),
        }
    }

    /// §12.6.4.7
    fn better_target(&mut self, first: TypeId, second: TypeId) -> Preference {
        let symbols = self.symbols;
        if symbols.is_identical(first, second) {
            return Preference::Neither;
        }
        if let (Some((a, a_readonly)), Some((b, b_readonly))) =
            (symbols.span_element(first), symbols.span_element(second))
            && !(a_readonly && b_readonly)
        {
            return Preference::of(a_readonly && symbols.is_identical(a, b), b_readonly && symbols.is_identical(a, b));
        }
        let (forward, backward) = (self.type_converts(first, second), self.type_converts(second, first));
        if forward || backward {
            return Preference::of(forward, backward);
        }
        if let (Some(a), Some(b)) = (symbols.delegate_invoke(first), symbols.delegate_invoke(second)) {
            let (a, b) = (symbols.return_type(a), symbols.return_type(b));
            let has_result = Preference::of(a != TypeId::VOID, b != TypeId::VOID);
            return has_result.or_else(|| self.better_result(first, a, b));
        }
        let signedness =
            |ty| symbols.strip_nullable(ty).special().filter(|it| it.is_integral()).map(Special::is_signed_integer);
        match (signedness(first), signedness(second)) {
            (Some(a), Some(b)) => Preference::of(a, b),
            _ => self.better_task(first, second),
        }
    }

    /// Compares what two delegates or tasks give. `outer` is the first of those; a delegate that is no smaller than it
    /// might recur without end.
    fn better_result(&mut self, outer: TypeId, first: TypeId, second: TypeId) -> Preference {
        let may_recur = self.symbols.is_delegate(first) && self.symbols.depth(first) >= self.symbols.depth(outer);
        if may_recur { Preference::Neither } else { self.better_target(first, second) }
    }

    fn better_task(&mut self, first: TypeId, second: TypeId) -> Preference {
        let result = |ty| self.async_result_type(ty).filter(|&result| result != TypeId::VOID);
        match (result(first), result(second)) {
            (Some(a), Some(b)) => self.better_result(first, a, b),
            _ => Preference::Neither,
        }
    }

    /// The better conversion from a collection expression, or for the elements of `params`.
    fn better_collection(&mut self, elements: &[Element], first: TypeId, second: TypeId) -> Preference {
        let symbols = self.symbols;
        let (first, second) = (symbols.strip_nullable(first), symbols.strip_nullable(second));
        let (Some(a), Some(b)) = (self.collection_element_type(first), self.collection_element_type(second)) else {
            return Preference::Neither;
        };
        let (first_span, second_span) = (symbols.span_element(first), symbols.span_element(second));
        if first_span.is_none() && second_span.is_none() {
            let narrower = Preference::of(self.type_converts(first, second), self.type_converts(second, first));
            if narrower != Preference::Neither {
                return narrower;
            }
        }
        if !symbols.is_identical(a, b) {
            let each = elements.iter().map(|element| match element {
                Element::Single(operand) => self.better_conversion(operand, a, b),
                Element::Spread { element, .. } => self.better_conversion(&stand_in(*element), a, b),
            });
            return Preference::combine(each).unwrap_or(Preference::Neither);
        }
        let is_array_like = |ty| {
            symbols.as_array(ty).is_some()
                || symbols.as_well_known(ty).is_some_and(|it| WellKnown::ARRAY_INTERFACES.contains(&it))
        };
        match (first_span, second_span) {
            (Some((_, a_readonly)), Some((_, b_readonly))) => Preference::of(a_readonly, b_readonly),
            _ => Preference::of(
                first_span.is_some() && is_array_like(second),
                second_span.is_some() && is_array_like(first),
            ),
        }
    }
}
