//! Stops generic instances that grow without bound, as `N<T>` does by using `N<N<T>>`.
//!
//! Only such a cycle makes one method appear at many depths of nesting. Growth can also branch, so the deep instances
//! of each method have a budget too.

use parking_lot::Mutex;
use whet_base::{FxHashMap, FxHashSet};
use whet_symbols::{MethodId, MethodRef, Symbols};

/// Types nested no deeper than this are always compiled.
const FREE_DEPTH: u32 = 3;
const MOST_DEPTHS: usize = 10;
const MOST_INSTANCES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expansion {
    /// For a back end that compiles a function only when it is called.
    Unlimited,
    /// For one that follows every call: past a limit, an instance only throws an exception that says so.
    Limited,
}

pub(crate) struct Budget {
    pub(crate) expansion: Expansion,
    spent: Mutex<FxHashMap<MethodId, DeepInstances>>,
}

#[derive(Default)]
struct DeepInstances {
    instances: FxHashSet<MethodRef>,
    depths: FxHashSet<u32>,
}

impl Budget {
    pub(crate) fn new(expansion: Expansion) -> Budget {
        Budget { expansion, spent: Mutex::default() }
    }

    pub(crate) fn admits(&self, symbols: &Symbols, method: MethodRef) -> bool {
        let depth = method.args.iter().map(|&ty| symbols.depth(ty) + 1).fold(symbols.depth(method.owner), u32::max);
        if self.expansion == Expansion::Unlimited || depth <= FREE_DEPTH {
            return true;
        }
        let mut spent = self.spent.lock();
        let DeepInstances { instances, depths } = spent.entry(method.def).or_default();
        let has_room = instances.len() < MOST_INSTANCES && (depths.len() < MOST_DEPTHS || depths.contains(&depth));
        if has_room {
            instances.insert(method);
            depths.insert(depth);
        }
        has_room || instances.contains(&method)
    }
}
