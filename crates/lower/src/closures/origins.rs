//! Gives lambdas, local functions and closures the numbers by which .NET's stack traces know them.

use std::collections::BTreeSet;

use whet_bound::{self as bound, FunctionKind, ScopeId};
use whet_lowered::{Host, Nested, Origin};
use whet_symbols::Param;

use super::captures::Environment;
use super::{Converter, site_of};
use crate::functions::Member;

impl Converter {
    /// One for each of the member's functions. A selector counts as the function around its `try`, and the class
    /// library has none.
    pub(super) fn origins(&self, member: &Member) -> Vec<Option<Origin>> {
        let (symbols, bound) = (member.code.symbols, member.bound);
        if symbols.is_library(symbols[member.method].owner) {
            return vec![None; member.functions.len()];
        }
        let written = || (0..member.functions.len()).filter(|&index| !member.functions[index].is_selector);
        // What only filters capture has no closure on .NET.
        let closures: BTreeSet<Environment> =
            written().flat_map(|index| &self.captures.usages[index].needs).copied().collect();
        let closures: Vec<Environment> = closures.into_iter().filter(|&it| it != Environment::This).collect();
        let numbers = function_numbers(bound);
        let mut origins = vec![None; bound.functions.len()];
        for index in written() {
            let source = member.functions[index].source;
            origins[source.index()] = Some(Origin {
                member: member.method,
                nested: (index > 0).then(|| self.nested(member, index, numbers[source.index()], &closures)),
                is_async: bound[source].is_async,
                is_iterator: bound[source].yields.is_some(),
            });
        }
        member.functions.iter().map(|function| origins[function.source.index()].clone()).collect()
    }

    fn nested(&self, member: &Member, index: usize, number: usize, closures: &[Environment]) -> Nested {
        let (source, needs) = (member.functions[index].source, &self.captures.usages[index].needs);
        let function = &member.bound[source];
        let local_function = if let FunctionKind::LocalFunction(method) = function.kind { Some(method) } else { None };
        let numbered = needs.iter().filter_map(|it| Some((closures.binary_search(it).ok()?, &self.closures[it])));
        let (on_heap, in_frame): (Vec<_>, Vec<_>) = numbered.partition(|(_, closure)| closure.outlives_frame);
        let host = match on_heap.last() {
            Some(&(number, closure)) => Host::Closure { number, arity: closure.type_params },
            None if needs.is_empty() && local_function.is_none() => Host::Shared,
            None => Host::Owner,
        };
        let parameter = |&local: &bound::LocalId| {
            let bound::Local { name, ty, ref_kind, .. } = member.bound[local];
            Param { ref_kind, ..Param::new(name, ty) }
        };
        Nested {
            local_function,
            parameters: function.parameters.iter().map(parameter).collect(),
            type_params: site_of(member, source).type_params,
            number,
            host,
            frame_closures: in_frame.into_iter().map(|(number, _)| number).collect(),
        }
    }
}

/// Functions are counted scope by scope, from the outside in. A scope without variables is part of the one around it.
fn function_numbers(bound: &bound::Body) -> Vec<usize> {
    let mut counts = vec![false; bound.scopes.len()];
    let scopes = bound.locals.iter().map(|local| local.scope).chain(bound.functions.iter().map(|it| it.scope));
    scopes.for_each(|scope| counts[scope.index()] = true);
    let around = |scope: ScopeId| bound[scope].parent;
    let mut order: Vec<usize> = (1..bound.functions.len()).collect();
    order.sort_by_cached_key(|&index| {
        let bound::Function { scope, span, .. } = bound.functions[index];
        (std::iter::successors(around(scope), |&it| around(it)).find(|it| counts[it.index()]), span.start)
    });
    let mut numbers = vec![0; bound.functions.len()];
    order.into_iter().enumerate().for_each(|(number, index)| numbers[index] = number);
    numbers
}
