//! Decides when code has run enough to be compiled with more care, and by which thread.
//!
//! Code is **ripe** once it has lost about as much time as compiling it again would take. A spare core starts on it long
//! before that. If that has not happened, the program itself does the cheap compilation when the code is ripe.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, AtomicUsize};
use std::sync::{Arc, LazyLock, OnceLock};

use whet_ir::{Block, Function};
use whet_opt::{Effort, Frame};

use crate::agenda::HAS_SPARE_CORE;
use crate::stub::Entrance;

/// The calls or turns between two alarms.
const PERIOD: i64 = 512;
/// The calls or turns that make short code ripe.
const RIPE_FOR_QUICK: f32 = 8_000.0;
const RIPE_FOR_FULL: f32 = 240_000.0;
/// Each so many instructions add as much again. A long function does more in one call, but not in one turn.
const SIZE_FOR_CALLS: f32 = 400.0;
const SIZE_FOR_TURNS: f32 = 100.0;
/// The ripeness at which a spare core may take it, and at which that comes before compiling ahead.
const WORTHWHILE: f32 = 1.0 / 16.0;
const URGENT: f32 = 1.0 / 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    Baseline,
    Optimized(Effort),
}

/// For tests: the count at which all code is ripe. The program then does each compilation itself, so runs repeat.
static STRESS: LazyLock<Option<i64>> = LazyLock::new(|| std::env::var("WHET_JIT_STRESS").ok()?.parse().ok());

/// For tests: the one tier in which every function is compiled.
pub static ONLY_TIER: LazyLock<Option<Tier>> = LazyLock::new(|| match &*std::env::var("WHET_JIT_TIER").ok()? {
    "baseline" => Some(Tier::Baseline),
    "quick" => Some(Tier::Optimized(Effort::Quick)),
    "full" => Some(Tier::Optimized(Effort::Full)),
    _ => None,
});

pub fn is_repeatable() -> bool {
    STRESS.is_some() || ONLY_TIER.is_some()
}

/// One compilation of a function, or of a continuation, by whet's own generator.
pub struct Version {
    pub entrance: &'static Entrance,
    /// That of its successor.
    pub effort: Effort,
    /// In instructions of the IR.
    pub size: usize,
    /// Kept if it has a loop.
    pub source: OnceLock<(Function, Frame)>,
}

/// Counts the calls of a version, or the turns of one of its loops.
#[repr(C)]
pub struct Counter {
    countdown: AtomicI64,
    alarms: AtomicU64,
    version: Arc<Version>,
    turns: Option<Turns>,
    is_waiting: AtomicBool,
    is_claimed: AtomicBool,
}

struct Turns {
    head: Block,
    continuation: AtomicUsize,
    /// The counter of the version's calls, and its count at the loop's last alarm.
    calls: Option<(&'static Counter, AtomicI64)>,
}

impl Counter {
    pub fn of_calls(version: &Arc<Version>) -> &'static Counter {
        Counter::new(version, None)
    }

    pub fn of_turns(version: &Arc<Version>, head: Block, calls: Option<&'static Counter>) -> &'static Counter {
        let calls = calls.map(|calls| (calls, AtomicI64::new(1)));
        Counter::new(version, Some(Turns { head, continuation: AtomicUsize::new(0), calls }))
    }

    fn new(version: &Arc<Version>, turns: Option<Turns>) -> &'static Counter {
        let (countdown, (alarms, is_waiting, is_claimed)) = (AtomicI64::new(period()), Default::default());
        Box::leak(Box::new(Counter { countdown, alarms, version: version.clone(), turns, is_waiting, is_claimed }))
    }

    /// It is the safepoint of recursion too.
    pub extern "C" fn on_calls(&'static self) {
        self.countdown.store(period(), Relaxed);
        self.ripen();
        safepoint();
    }

    /// Gives the continuation, or zero to go on. It is the loop's safepoint too.
    pub extern "C" fn on_turns(&'static self) -> usize {
        let turns = self.turns.as_ref().expect("the counter is a loop's");
        // A loop that is hot only over many calls is served by better code for the whole function.
        let calls = turns.calls.as_ref().filter(|(calls, seen)| seen.swap(calls.count(), Relaxed) != calls.count());
        calls.map_or(self, |calls| calls.0).ripen();
        let continuation = turns.continuation.load(Acquire);
        if continuation == 0 {
            self.countdown.store(period(), Relaxed);
            safepoint();
        }
        continuation
    }

    /// It changes with each call or turn. Threads count without a lock, and may lose some.
    fn count(&self) -> i64 {
        period() - self.countdown.load(Relaxed)
    }

    pub fn ripeness(&self) -> f32 {
        let least = if self.version.effort == Effort::Quick { RIPE_FOR_QUICK } else { RIPE_FOR_FULL };
        let length = self.version.size as f32 / if self.turns.is_some() { SIZE_FOR_TURNS } else { SIZE_FOR_CALLS };
        (self.alarms.load(Relaxed) * PERIOD as u64) as f32 / (least * (1.0 + length))
    }

    pub fn is_urgent(&self) -> bool {
        self.ripeness() >= URGENT
    }

    fn ripen(&'static self) {
        if self.is_claimed.load(Relaxed) || ONLY_TIER.is_some() {
            return;
        }
        self.alarms.fetch_add(1, Relaxed);
        let ripeness = self.ripeness();
        if STRESS.is_some() || (ripeness >= 1.0 && self.version.effort == Effort::Quick) {
            self.improve();
        } else if (ripeness >= 1.0 || (ripeness >= WORTHWHILE && *HAS_SPARE_CORE))
            && !self.is_waiting.swap(true, Relaxed)
        {
            self.version.entrance.jit().background.improve(self);
        }
    }

    /// The background thread has lost interest, until the next alarm.
    pub fn withdraw(&self) {
        self.is_waiting.store(false, Relaxed);
    }

    /// Compiles the successor and puts it to use, unless another thread has started to.
    pub fn improve(&self) {
        if self.is_claimed.swap(true, Relaxed) {
            return;
        }
        let (version, jit) = (&self.version, self.version.entrance.jit());
        let improved = whet_ir::working_on("compiling", jit.program, version.entrance.func, || match &self.turns {
            None => jit.optimized(version.entrance, version.effort).map(|code| {
                version.entrance.replace(code.address, code.is_final);
            }),
            Some(turns) => jit.continuation(version, turns.head).map(|code| {
                turns.continuation.store(code.address, Release);
                self.countdown.store(0, Relaxed);
            }),
        });
        improved.unwrap_or_else(|error| jit.fail(error));
    }
}

fn safepoint() {
    // SAFETY: managed code is the caller, so the thread has its state.
    if unsafe { (*whet_loader::current_thread()).stop_requested.load(Relaxed) } != 0 {
        whet_runtime::blocking(|| ());
    }
}

fn period() -> i64 {
    STRESS.unwrap_or(PERIOD)
}
