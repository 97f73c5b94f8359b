//! Decides when to collect, and how much.

use core::ops::Range;

const MIN_YOUNG: usize = 4 << 20;
const MAX_NURSERY: usize = 16 << 20;
/// The nursery doubles when more than this survives, and halves when less does.
const NURSERY_SURVIVAL_PERCENT: Range<usize> = 2..8;
/// A large heap or a deep stack waits longer, since each minor collection reads all the cards and roots.
const MAX_YOUNG: usize = 64 << 20;
/// The old generation may always grow by this much between full collections.
const MIN_GROWTH: usize = 8 << 20;
/// Beyond this share of survivors, a minor collection only repeats the work of the next full one.
const MAX_SURVIVAL_PERCENT: usize = 35;
/// Under stress, one collection in this many is full.
const STRESS_FULL_PERIOD: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    Minor,
    Full,
}

pub struct Budget {
    next: Collection,
    /// The young bytes that bring on the next collection.
    young_limit: usize,
    /// The young bytes that a minor collection waits for.
    nursery: usize,
    /// The old bytes that make a collection full.
    old_limit: usize,
    /// How many allocations separate collections, when testing the compiler.
    stress: Option<usize>,
    allocations: usize,
}

impl Budget {
    pub fn new(stress: Option<usize>) -> Self {
        Self {
            next: Collection::Minor,
            young_limit: MIN_YOUNG,
            nursery: MIN_YOUNG,
            old_limit: MIN_GROWTH,
            stress,
            allocations: 0,
        }
    }

    pub fn is_stressed(&self) -> bool {
        self.stress.is_some()
    }

    /// The collection to make before allocating `request` more bytes, if any.
    pub fn due(&mut self, young_bytes: usize, request: usize) -> Option<Collection> {
        if let Some(period) = self.stress {
            self.allocations += 1;
            if self.allocations.is_multiple_of(period) {
                let full = (self.allocations / period).is_multiple_of(STRESS_FULL_PERIOD);
                return Some(if full { Collection::Full } else { Collection::Minor });
            }
        }
        (young_bytes + request > self.young_limit).then_some(self.next)
    }

    /// Plans the next collection from the outcome of this one.
    pub fn record(&mut self, kind: Collection, young_bytes: usize, old_before: usize, old_after: usize, roots: usize) {
        self.next = Collection::Minor;
        if kind == Collection::Minor {
            let survivors = old_after - old_before;
            if survivors * 100 > young_bytes * NURSERY_SURVIVAL_PERCENT.end {
                self.nursery = (self.nursery * 2).min(MAX_NURSERY);
            } else if survivors * 100 < young_bytes * NURSERY_SURVIVAL_PERCENT.start {
                self.nursery = (self.nursery / 2).max(MIN_YOUNG);
            }
        }
        self.young_limit = self.nursery.max(old_after / 4).max(roots).min(MAX_YOUNG);
        match kind {
            Collection::Full => self.old_limit = old_after + (old_after / 2).max(MIN_GROWTH),
            Collection::Minor => {
                let mostly_survives = (old_after - old_before) * 100 > young_bytes * MAX_SURVIVAL_PERCENT;
                if mostly_survives || old_after >= self.old_limit {
                    self.next = Collection::Full;
                    self.young_limit = self.headroom(old_after);
                }
            }
        }
    }

    /// The most that can be allocated before the next full collection without reusing memory.
    pub fn headroom(&self, old_bytes: usize) -> usize {
        self.old_limit.saturating_sub(old_bytes) + self.young_limit
    }
}
