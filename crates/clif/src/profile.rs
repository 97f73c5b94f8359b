//! Samples where the indirect calls of the first two tiers go, for the optimiser to test for those targets.

use std::hash::BuildHasher;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicU64, AtomicUsize};

use whet_abi::Descriptor;
use whet_base::FxBuildHasher;
use whet_ir::{Answer, DescId, FuncId};
use whet_opt::{CallSite, Profile, Sighting};

use crate::jit::Jit;
use crate::tiers::ONLY_TIER;

/// How many targets a site tells apart.
const WIDTH: usize = 10;
/// This many calls are all counted. Later ones are sampled, at gaps that vary so as not to fall in step with the program.
const FIRST_CALLS: u64 = 64;
const MAX_GAP_BITS: u32 = 6;

/// The first descriptors, or addresses of functions, that chose the target of one call, each with its count. Threads
/// that race may lose counts, which only makes a guess worse.
#[derive(Default)]
#[repr(C)]
pub struct Tally {
    countdown: AtomicI64,
    samples: AtomicU64,
    keys: [AtomicUsize; WIDTH],
    counts: [AtomicU64; WIDTH],
    others: AtomicU64,
}

impl Tally {
    pub extern "C" fn sample(&self, key: usize) {
        let samples = self.samples.fetch_add(1, Relaxed);
        let gap = if samples < FIRST_CALLS { 1 } else { 1 + (FxBuildHasher.hash_one(samples) >> (64 - MAX_GAP_BITS)) };
        self.countdown.store(gap as i64, Relaxed);
        let is_its_own = |slot: &AtomicUsize| match slot.load(Relaxed) {
            0 => slot.compare_exchange(0, key, Relaxed, Relaxed).is_ok(),
            held => held == key,
        };
        let count = self.keys.iter().position(is_its_own).map_or(&self.others, |place| &self.counts[place]);
        count.store(count.load(Relaxed) + gap, Relaxed);
    }
}

impl Profile for Jit {
    fn has_run(&self, func: FuncId) -> bool {
        ONLY_TIER.is_some() || whet_loader::lock(&self.linker).stubs.has_run(func)
    }

    fn sightings(&self, site: &CallSite) -> Vec<Sighting> {
        let linker = whet_loader::lock(&self.linker);
        let Some(tally) = linker.tallies.get(site) else { return Vec::new() };
        let target = |key: usize| match *site {
            CallSite::Virtual(_, query) => {
                // SAFETY: running code counted this as the descriptor of a lookup, and descriptors are never freed.
                let descriptor = DescId(unsafe { &*(key as *const Descriptor) }.type_number);
                let Answer::Func(func) = self.program.answer(descriptor, query) else { return None };
                Some((descriptor.into(), func))
            }
            CallSite::Pointer(..) => linker.stubs.function_at(key).map(|func| (func.into(), func)),
        };
        let seen = tally.keys.iter().map(|key| key.load(Relaxed)).zip(&tally.counts).filter(|&(key, _)| key != 0);
        let seen = seen.map(|(key, count)| Sighting { target: target(key), calls: count.load(Relaxed) });
        seen.chain([Sighting { target: None, calls: tally.others.load(Relaxed) }]).collect()
    }
}
