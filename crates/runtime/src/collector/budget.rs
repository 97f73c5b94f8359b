//! Decides when to collect, and how much.

const MIN_YOUNG: usize = 4 << 20;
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
    /// The old bytes that make a collection full.
    old_limit: usize,
    /// How many allocations separate collections, when testing the compiler.
    stress: Option<usize>,
    allocations: usize,
}

impl Budget {
    pub fn new(stress: Option<usize>) -> Self {
        Self { next: Collection::Minor, young_limit: MIN_YOUNG, old_limit: MIN_GROWTH, stress, allocations: 0 }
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
    pub fn record(&mut self, kind: Collection, young_bytes: usize, old_before: usize, old_after: usize) {
        self.next = Collection::Minor;
        self.young_limit = (old_after / 4).clamp(MIN_YOUNG, MAX_YOUNG);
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
