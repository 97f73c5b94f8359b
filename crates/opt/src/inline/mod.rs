//! Replaces direct calls with the prepared bodies of their callees.
//!
//! One round inlines the calls that are there when it starts, deepest loops first, and any tiny calls that those bring.
//! Sizes are roughly in machine instructions.

mod locals;
mod prepared;
mod splice;

use std::cmp::Reverse;
use std::sync::Arc;

use whet_base::{FxHashMap, FxHashSet};
use whet_ir::*;

use self::locals::{Locals, Scope};
use self::prepared::EXPOSURE_DEPTH;
pub use self::prepared::Prepared;
use crate::guess::Profile;
use crate::pipeline::Optimizer;
use crate::{diverge, edit, loops};

/// The largest callee that is worth inlining: anywhere, since it is no larger than the call;
const SHRINKING: u32 = 4;
/// in any warm code;
const TINY: u32 = 10;
/// in warm code, in the first round;
const PLAIN: u32 = 40;
/// where it gives a new object, or may learn its own callees from what it is passed;
const REVEALING: u32 = 80;
/// in a loop, in the first round;
const IN_LOOP: u32 = 120;
/// where it asks for it, or where it keeps an object or a struct in memory.
const DECISIVE: u32 = 300;
/// The most that such a callee may bring with its own callees.
const RANSOM_LIMIT: u32 = 600;
const MODEST_RANSOM_LIMIT: u32 = 150;

/// The size of a caller at which plain calls stay, and at which all but tiny ones do.
const BUDGETS: [u32; 2] = [400, 2000];
const MODEST_BUDGETS: [u32; 2] = [150, 500];
/// The size at which tiny calls stay too.
const SIZE_LIMIT: u32 = 30_000;
const ROUNDS: u32 = 32;
/// In how many rounds one callee may be inlined. More would be recursion.
const REPEAT_LIMIT: u32 = 4;
/// How deep one round follows tiny calls.
const TINY_DEPTH: u32 = 4;
/// A generous rate of source bytes to one unit of size, for judging a callee before its body is made.
const SOURCE_BYTES_PER_UNIT: u32 = 20;

pub struct Inliner<'a> {
    optimizer: &'a Optimizer<'a>,
    caller: FuncId,
    growth: Growth,
    round: u32,
    size: u32,
    /// For each callee: the latest round that inlined it, and how many rounds have.
    history: FxHashMap<FuncId, (u32, u32)>,
    /// The callees that turned out never to return.
    diverging: FxHashSet<FuncId>,
    /// No more targets will be guessed, so a callee that calls indirectly is better left with its own guesses.
    pub has_guessed: bool,
    /// In a hurry, calls are not weighed against each other, and only what has run is inlined.
    pub hurry: Option<&'a dyn Profile>,
}

#[derive(Clone, Copy)]
struct Site {
    block: Block,
    index: usize,
    callee: FuncId,
    cold: bool,
    /// Whether more than a tiny callee is considered.
    weighed: bool,
    loop_depth: u32,
    /// It passes something whose type or target is known here.
    passes_known: bool,
    /// It passes a local that may leave memory.
    is_decisive: bool,
}

impl<'a> Inliner<'a> {
    pub fn new(optimizer: &'a Optimizer<'a>, caller: FuncId) -> Self {
        Inliner {
            optimizer,
            caller,
            growth: optimizer.program().declaration(caller).growth,
            round: 0,
            size: 0,
            history: FxHashMap::default(),
            diverging: FxHashSet::default(),
            has_guessed: false,
            hurry: None,
        }
    }

    /// Says whether the round changed anything.
    pub fn round(&mut self, function: &mut Function) -> bool {
        if self.round == ROUNDS {
            return false;
        }
        let mut sites: Vec<Site> = direct_calls(function, 0).collect();
        if self.hurry.is_some() {
            sites.iter_mut().for_each(|site| site.weighed = true);
        } else if !sites.is_empty() && self.growth != Growth::Compact {
            self.weigh(function, &mut sites);
        }
        self.size = prepared::size(function);
        let mut changed = false;
        for _ in 0..=TINY_DEPTH {
            let mut chosen: Vec<_> = sites.drain(..).filter_map(|site| Some((site, self.choose(site)?))).collect();
            // Splitting a block moves only the calls that come later in it.
            chosen.sort_by_key(|(site, _)| Reverse((site.block, site.index)));
            for (site, callee) in chosen {
                let first = function.blocks.len();
                splice::splice(function, site, &callee.function, self.optimizer.program().source_map());
                sites.extend(direct_calls(function, first + 1));
                changed = true;
            }
        }
        changed |= !self.diverging.is_empty() && diverge::run(function, |callee| self.diverging.contains(&callee));
        if changed {
            edit::sort_blocks(function);
        }
        self.round += 1;
        changed
    }

    /// Learns what speaks for each call, and puts the strongest first.
    fn weigh(&self, function: &Function, sites: &mut [Site]) {
        let most = if self.growth == Growth::Free { RANSOM_LIMIT } else { MODEST_RANSOM_LIMIT };
        let mut may_inline =
            |callee, position| ransom(self.optimizer, callee, position, EXPOSURE_DEPTH).is_some_and(|it| it <= most);
        let (depths, locals) = (loops::depths(function), Locals::find(function, Scope::Caller, &mut may_inline));
        for site in sites.iter_mut() {
            let Op::Call { arguments, .. } = &function[site.block].insts[site.index].op else { continue };
            site.weighed = true;
            site.loop_depth = depths[site.block.index()];
            site.passes_known =
                arguments.iter().any(|&value| locals.is_local(value) || function.as_symbol(value).is_some());
            site.is_decisive = arguments.iter().any(|&value| locals.may_leave_memory(value));
        }
        sites.sort_by_key(|site| Reverse((site.loop_depth, site.is_decisive)));
    }

    fn choose(&mut self, site: Site) -> Option<Arc<Prepared>> {
        if self.size > SIZE_LIMIT || site.callee == self.caller || self.hurry.is_some_and(|it| !it.has_run(site.callee))
        {
            return None;
        }
        let callee = candidate(self.optimizer, site.callee, self.limit(site, true))?;
        if !callee.returns {
            self.diverging.insert(site.callee);
            return None;
        }
        // What is made in a hurry has no registers for vectors.
        if self.hurry.is_some() && callee.function.has_vectors() {
            return None;
        }
        let reveals = callee.returns_new_object || (callee.calls_indirectly && site.passes_known);
        if !callee.inlinable || (self.has_guessed && callee.calls_indirectly) || callee.size > self.limit(site, reveals)
        {
            return None;
        }
        let (latest, rounds) = self.history.entry(site.callee).or_insert((self.round, 1));
        *rounds += u32::from(std::mem::replace(latest, self.round) != self.round);
        // The tiny accessors of an iterator recur at each level of a chain.
        if *rounds > if callee.size <= TINY { REPEAT_LIMIT * 4 } else { REPEAT_LIMIT } {
            return None;
        }
        self.size += callee.size;
        Some(callee)
    }

    /// The size of the largest callee that is worth inlining here.
    fn limit(&self, site: Site, reveals: bool) -> u32 {
        let least = if site.cold || self.growth == Growth::Compact { SHRINKING } else { TINY };
        let [plain_budget, budget] = if self.growth == Growth::Free { BUDGETS } else { MODEST_BUDGETS };
        if !site.weighed || self.size > budget {
            return least;
        }
        let (warm, repeats) = (!site.cold, !site.cold && site.loop_depth > 0);
        let limits = [
            // Each round is a level further from what the programmer wrote here.
            (warm && self.size <= plain_budget, PLAIN.saturating_sub(self.round * PLAIN / 8)),
            (warm && reveals, REVEALING),
            (repeats, IN_LOOP.saturating_sub(self.round * IN_LOOP / 12).max(PLAIN)),
            (warm && self.optimizer.program().declaration(site.callee).inline == Inline::Always, DECISIVE),
            (site.is_decisive, DECISIVE),
        ];
        limits.into_iter().filter(|limit| limit.0).map(|limit| limit.1).fold(least, u32::max)
    }
}

/// The body of a callee, unless it is barred or its source shows that it is bigger than `limit`.
fn candidate(optimizer: &Optimizer, callee: FuncId, limit: u32) -> Option<Arc<Prepared>> {
    let declaration = optimizer.program().declaration(callee);
    let may_fit = match declaration.inline {
        Inline::Never => false,
        Inline::Always => true,
        Inline::Default if declaration.growth == Growth::Compact => {
            declaration.source_size <= TINY * SOURCE_BYTES_PER_UNIT
        }
        Inline::Default => declaration.source_size <= limit * SOURCE_BYTES_PER_UNIT,
    };
    // A body that fails is reported when it is compiled for itself.
    (may_fit && !declaration.never_returns).then(|| optimizer.prepared(callee).ok())?
}

/// How much code must be inlined for a local that is passed at `position` to leave memory, as far as `depth` calls
/// show; or nothing, if that cannot be done or is not worth it.
fn ransom(optimizer: &Optimizer, callee: FuncId, position: usize, depth: usize) -> Option<u32> {
    let callee = candidate(optimizer, callee, DECISIVE).filter(|it| it.inlinable && it.size <= DECISIVE)?;
    let of_callee = |callee, position, depth| ransom(optimizer, callee, position, depth);
    callee.ransom(position, depth, &of_callee).filter(|&total| total <= RANSOM_LIMIT)
}

/// The direct managed calls in the blocks from `first` on.
fn direct_calls(function: &Function, first: usize) -> impl Iterator<Item = Site> {
    (first..function.blocks.len()).map(Block::new).flat_map(move |block| {
        function[block].insts.iter().enumerate().filter_map(move |(index, inst)| {
            let Op::Call { callee, convention: Convention::Managed, .. } = inst.op else { return None };
            let (callee, cold) = (function.as_func(callee)?, function[block].cold);
            Some(Site {
                block,
                index,
                callee,
                cold,
                weighed: false,
                loop_depth: 0,
                passes_known: false,
                is_decisive: false,
            })
        })
    })
}
