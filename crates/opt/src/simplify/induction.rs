//! Finds the counters of loops that never wrap, and so stay on one side of where they start.

use whet_base::FxHashMap;
use whet_ir::*;

use crate::edit::Definitions;
use crate::loops::Loop;

/// For each such parameter of a loop's header, how it compares with its first value.
pub fn trends(function: &Function, loops: &[Loop], dominators: &Dominators) -> FxHashMap<Value, Comparison> {
    if loops.is_empty() {
        return FxHashMap::default();
    }
    let definitions = &Definitions::new(function);
    let tests = loops.iter().flat_map(|each| {
        each.spine(function, dominators).into_iter().filter_map(|block| each.counter_test(function, definitions, block))
    });
    let safe = tests.filter(|test| test.prevents_wrapping(function));
    safe.map(|test| (test.counter, if test.step > 0 { Comparison::SGe } else { Comparison::SLe })).collect()
}
