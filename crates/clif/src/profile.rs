//! Counts where the indirect calls of baseline code go, for the optimiser to test for those targets.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use whet_abi::Descriptor;
use whet_ir::{Answer, DescId};
use whet_opt::{CallSite, Profile, Sighting};

use crate::jit::Jit;

/// How many targets a site tells apart.
const WIDTH: usize = 10;

/// The first descriptors, or addresses of functions, that chose the target of one call, each with its count. Threads
/// that race may lose counts, which only makes a guess worse.
#[derive(Default)]
pub struct Tally {
    keys: [AtomicUsize; WIDTH],
    counts: [AtomicU64; WIDTH],
    others: AtomicU64,
}

impl Tally {
    pub extern "C" fn count(&self, key: usize) {
        let is_its_own = |slot: &AtomicUsize| match slot.load(Relaxed) {
            0 => slot.compare_exchange(0, key, Relaxed, Relaxed).is_ok(),
            held => held == key,
        };
        let count = self.keys.iter().position(is_its_own).map_or(&self.others, |place| &self.counts[place]);
        count.store(count.load(Relaxed) + 1, Relaxed);
    }
}

impl Profile for Jit<'_> {
    fn sightings(&self, site: &CallSite) -> Vec<Sighting> {
        let linker = whet_loader::lock(&self.linker);
        let Some(tally) = linker.tallies.get(site) else { return Vec::new() };
        let target = |key: usize| match *site {
            CallSite::Virtual(_, query) => {
                // SAFETY: baseline code counted this as the descriptor of a lookup, and descriptors are never freed.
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
