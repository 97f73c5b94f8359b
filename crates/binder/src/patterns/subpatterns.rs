//! The patterns that take their input apart: positional, property and list patterns.

use whet_base::{Span, name};
use whet_bound::{BinaryOp, Expr, ExprKind, Pattern, PlaceholderId, Step};
use whet_symbols::{Constant, RefKind, TypeId, WellKnown};
use whet_syntax::ast::{Designation, Ident, PatternId, PatternKind, RecursivePattern, Subpattern};

use super::matcher::{Element, Matcher, Narrowed, Read};
use crate::context::{Binder, int_literal};
use crate::operand::CallArgument;

impl Binder<'_> {
    pub(crate) fn bind_recursive_pattern(
        &mut self,
        pattern: &RecursivePattern,
        input: PlaceholderId,
        span: Span,
        matcher: &mut Matcher,
    ) -> Narrowed {
        let (test, input) = match pattern.ty {
            Some(ty) => self.bind_type_pattern(ty, input, matcher),
            None => self.not_null(input, matcher),
        };
        if self.symbols.is_pointer(self.body[input]) {
            self.error(8521, span, "a pointer can only be matched with `null`");
        }
        let mut tests = vec![test];
        if let Some(positional) = &pattern.positional {
            let is_bare = pattern.ty.is_none()
                && pattern.properties.is_none()
                && !matches!(pattern.designation, Some(Designation::Variable(_)));
            let parts = self.positional_parts(input, positional.len(), is_bare, span, &mut tests, matcher);
            for (index, (subpattern, part)) in positional.iter().zip(parts).enumerate() {
                if let [name] = subpattern.path[..] {
                    self.check_position_name(name, index, input, &part.0, matcher);
                }
                self.push_subpattern(subpattern.pattern, part, &mut tests, matcher);
            }
        }
        for subpattern in pattern.properties.iter().flatten() {
            self.bind_property_subpattern(subpattern, input, &mut tests, matcher);
        }
        tests
            .extend(pattern.designation.as_ref().map(|it| self.bind_designation(it, input, self.body[input], matcher)));
        (Pattern::All(tests), input)
    }

    /// A name in a positional pattern must be that of the tuple's element or of the `out` parameter.
    fn check_position_name(
        &mut self,
        name: Ident,
        index: usize,
        input: PlaceholderId,
        read: &Pattern,
        matcher: &Matcher,
    ) {
        let (symbols, ty) = (self.symbols, self.body[input]);
        let Pattern::Evaluate(evaluation) = read else { return };
        if let Some(Step::Effect(Expr { kind: ExprKind::Call(call), .. })) =
            matcher.input.evaluations[evaluation.index()].last()
        {
            let params = symbols.signature(call.method.def).params.iter();
            if let Some(expected) =
                params.filter(|it| it.ref_kind == RefKind::Out).nth(index).filter(|it| it.name != name.name)
            {
                self.error(8517, name.span, format!("`Deconstruct` calls this part `{}`", expected.name));
            }
        } else if symbols.tuple_elements(ty).is_none() {
            if !matcher.input.evaluations[evaluation.index()].is_empty() {
                self.error(8522, name.span, "the elements of an `ITuple` have no names");
            }
        } else if self.tuple_element_index(ty, name.name, false) != Some(index) {
            let message = format!("`{}` is not the name of element {} of `{}`", name.name, index + 1, self.show(ty));
            self.error(8516, name.span, message);
        }
    }

    /// A part that is only discarded is not read.
    fn push_subpattern(
        &mut self,
        id: PatternId,
        (read, part): Narrowed,
        tests: &mut Vec<Pattern>,
        matcher: &mut Matcher,
    ) {
        let (test, _) = self.bind_pattern(id, part, matcher);
        if !matches!(&test, Pattern::All(parts) if parts.is_empty()) {
            tests.extend([read, test]);
        }
    }

    /// The parts of a tuple, of a value with a `Deconstruct` method, or of an `ITuple` (§11.2.5). Each comes with
    /// what reads it; `tests` gets what must precede them all. Only a pattern that `is_bare` can match an `ITuple`.
    pub(crate) fn positional_parts(
        &mut self,
        input: PlaceholderId,
        count: usize,
        is_bare: bool,
        span: Span,
        tests: &mut Vec<Pattern>,
        matcher: &mut Matcher,
    ) -> Vec<Narrowed> {
        let (symbols, ty) = (self.symbols, self.body[input]);
        if let Some(elements) = symbols.tuple_elements(ty) {
            if elements.len() != count {
                let message =
                    format!("`{}` has {} elements, but the pattern has {count}", self.show(ty), elements.len());
                self.error(8502, span, message);
            }
            let element = |index| {
                self.read(input, Read::TupleElement(index), span, matcher, |it, tuple| {
                    it.tuple_element(tuple, index, span)
                })
            };
            return (0..count).map(element).collect();
        }
        let tuple = symbols.well_known_type(WellKnown::ITuple, &[]);
        let is_dynamic = ty == TypeId::OBJECT || (ty != TypeId::ERROR && symbols.is_reference_convertible(ty, tuple));
        if is_dynamic
            && is_bare
            && self
                .speculate(|it| it.call_deconstruct(it.placeholder_expr(input, span), count, &mut Vec::new()))
                .0
                .is_none()
        {
            let (test, input) = self.narrow(input, tuple, matcher);
            let (read, length) = self.read_length(input, name!("Length"), span, matcher);
            tests.extend([test, read, compare_length(length, BinaryOp::Equal, count)]);
            let element = |index| {
                let arguments = vec![CallArgument::new(int_literal(index, span))];
                self.read(input, Read::Element(index), span, matcher, |it, tuple| {
                    it.element_access(tuple, arguments, span)
                })
            };
            return (0..count as i32).map(element).collect();
        }
        let (evaluate, parts) =
            self.evaluate(input, Read::Deconstruct(count), span, matcher, |binder, whole, steps| {
                let parts = binder.call_deconstruct(whole, count, steps);
                parts.unwrap_or_else(|| vec![binder.placeholder(TypeId::ERROR); count]).into()
            });
        parts.into_iter().map(|part| (evaluate.clone(), part)).collect()
    }

    /// `A.B: pattern` means `A: { B: pattern }`.
    fn bind_property_subpattern(
        &mut self,
        subpattern: &Subpattern,
        mut input: PlaceholderId,
        tests: &mut Vec<Pattern>,
        matcher: &mut Matcher,
    ) {
        let mut read = Pattern::ANYTHING;
        for (index, member) in subpattern.path.iter().enumerate() {
            if index > 0 {
                let (test, present) = self.not_null(input, matcher);
                tests.extend([read, test]);
                input = present;
            }
            (read, input) =
                match self.length_property(self.body[input]) == Some(member.name) && self.is_list(self.body[input]) {
                    true => self.read_length(input, member.name, member.span, matcher),
                    false => self.read(input, Read::Member(member.name), member.span, matcher, |binder, whole| {
                        let reported = binder.diagnostics.len();
                        let value = binder.read_member(whole, member.name, member.span);
                        binder.renumber(reported, 1061, 117);
                        value
                    }),
                };
        }
        if subpattern.path.is_empty() {
            self.error(
                8503,
                self.tree[subpattern.pattern].span,
                "this needs the name of a property or field, as in `Name: pattern`",
            );
            input = self.placeholder(TypeId::ERROR);
        }
        self.push_subpattern(subpattern.pattern, (read, input), tests, matcher);
    }

    fn is_list(&self, ty: TypeId) -> bool {
        self.symbols.as_array(ty).is_some() || !self.lookup_indexers(ty, Some(ty)).0.is_empty()
    }

    fn read_length(
        &mut self,
        input: PlaceholderId,
        name: whet_base::Name,
        span: Span,
        matcher: &mut Matcher,
    ) -> Narrowed {
        let (read, length) =
            self.read(input, Read::Member(name), span, matcher, |it, list| it.read_member(list, name, span));
        matcher.lengths.push(length);
        (read, length)
    }

    pub(crate) fn bind_list_pattern(
        &mut self,
        elements: &[PatternId],
        designation: Option<&Designation>,
        input: PlaceholderId,
        span: Span,
        matcher: &mut Matcher,
    ) -> Narrowed {
        let tree = self.tree;
        let (test, mut list) = self.not_null(input, matcher);
        let name = self.length_property(self.body[list]);
        if name.is_none() && self.body[list] != TypeId::ERROR {
            let message =
                format!("a list pattern needs a `Length` or `Count`, which `{}` lacks", self.show(self.body[list]));
            self.error(8985, span, message);
            list = self.placeholder(TypeId::ERROR);
        }
        let (read, length) = self.read_length(list, name.unwrap_or(name!("Length")), span, matcher);
        // Even a pattern that reads no element needs an indexer.
        if elements.iter().all(|&element| matches!(tree[element].kind, PatternKind::Slice(_))) {
            let (_, errors) = self.speculate(|binder| {
                let index = vec![CallArgument::new(binder.new_index(int_literal(0, span), false))];
                binder.element_access(binder.placeholder_expr(list, span), index, span);
            });
            self.diagnostics.extend(errors);
        }
        let slice = elements.iter().position(|&element| matches!(tree[element].kind, PatternKind::Slice(_)));
        let mut tests = vec![test];
        match slice {
            None => tests.extend([read, compare_length(length, BinaryOp::Equal, elements.len())]),
            Some(_) if matches!(elements, &[only] if matches!(tree[only].kind, PatternKind::Slice(None))) => {}
            Some(_) => tests.extend([read, compare_length(length, BinaryOp::GreaterOrEqual, elements.len() - 1)]),
        }
        for (index, &element) in elements.iter().enumerate() {
            let (before, after) = (index as i32, (elements.len() - index - 1) as i32);
            let (read, subpattern) = match tree[element].kind {
                PatternKind::Slice(None) if slice == Some(index) => continue,
                PatternKind::Slice(Some(subpattern)) if slice == Some(index) => {
                    (Read::Slice(before, after), subpattern)
                }
                _ if slice.is_some_and(|slice| slice < index) => (Read::Element(-after - 1), element),
                _ => (Read::Element(before), element),
            };
            let part = self.read(list, read, span, matcher, |binder, list| {
                let mut index = |at: i32, is_from_end| binder.new_index(int_literal(at, span), is_from_end);
                let argument = match read {
                    Read::Element(at) => index(at.abs(), at < 0),
                    _ => {
                        let ends = vec![index(before, false), index(after, true)];
                        binder.new_well_known(WellKnown::Range, ends, span)
                    }
                };
                let length = binder.placeholder_expr(length, span);
                binder.element_access_within(list, vec![CallArgument::new(argument)], Some(&length), span)
            });
            if let Read::Element(index) = read
                && !matcher.elements.iter().any(|it| it.value == part.1)
            {
                matcher.elements.push(Element { length, index, value: part.1 });
            }
            self.push_subpattern(subpattern, part, &mut tests, matcher);
        }
        tests.extend(designation.map(|it| self.bind_designation(it, list, self.body[list], matcher)));
        (Pattern::All(tests), list)
    }
}

fn compare_length(length: PlaceholderId, op: BinaryOp, count: usize) -> Pattern {
    Pattern::Compare { subject: length, op, value: Constant::Int(count as i128), test: None }
}
