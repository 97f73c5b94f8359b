//! Tests for the targets that an indirect call has had so far, so that they can be called directly, and inlined.

use whet_base::Span;
use whet_ir::*;

use crate::dispatch::{self, Dispatch, Lookups, Otherwise};
use crate::{dead_code, edit};

/// What a running program has shown of its calls.
pub trait Profile {
    fn has_run(&self, _: FuncId) -> bool {
        true
    }

    fn sightings(&self, site: &CallSite) -> Vec<Sighting>;
}

/// Names an indirect call in a way that survives inlining, and tells the instances of a generic method apart.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum CallSite {
    /// By the lookup that finds its target.
    Virtual(Span, QueryId),
    Pointer(Span, Signature),
}

pub struct Sighting {
    /// The descriptor or address that chose a function, and the function; or nothing, for those that are not known.
    pub target: Option<(Symbol, FuncId)>,
    pub calls: u64,
}

/// The share of its calls that the tests of a site must account for.
const COVERAGE_PERCENT: u64 = 90;
/// A target with a smaller share gets no test.
const LEAST_PER_MILLE: u64 = 2;

/// Replaces the warm calls that need at most `most_tests`, and says whether there were any.
pub fn run(function: &mut Function, profile: &dyn Profile, most_tests: usize) -> bool {
    let lookups = dispatch::lookups(function);
    let changed = dispatch::apply(function, |function, inst, is_cold| {
        (!is_cold).then(|| plan(function, inst, &lookups, profile)).flatten().filter(|it| it.tests.len() <= most_tests)
    });
    if changed {
        edit::sort_blocks(function);
        // Now, before the lookups that are left can be taken for repeats of those that they replace.
        dead_code::run(function);
    }
    changed
}

fn plan(function: &Function, inst: &Inst, lookups: &Lookups, profile: &dyn Profile) -> Option<Dispatch> {
    let (callee, arguments) = dispatch::indirect_call(function, inst)?;
    let (tested, site) = match lookups.get(&callee) {
        Some(lookup) => (lookup.descriptor, CallSite::Virtual(lookup.span, lookup.query)),
        None => (callee, CallSite::Pointer(inst.span, function.call_signature(arguments, inst.results))),
    };
    let mut sightings = profile.sightings(&site);
    let total: u64 = sightings.iter().map(|it| it.calls).sum();
    sightings.retain(|it| it.target.is_some() && it.calls * 1000 > total * LEAST_PER_MILLE);
    sightings.sort_by_key(|it| std::cmp::Reverse(it.calls));
    let covered: u64 = sightings.iter().map(|it| it.calls).sum();
    let tests = sightings.iter().filter_map(|it| it.target).collect();
    (covered * 100 > total * COVERAGE_PERCENT).then_some(Dispatch { tested, tests, otherwise: Otherwise::Seldom })
}
