//! Recompiles what runs often, on a thread of its own, while the baseline code runs on.

use std::mem::offset_of;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicUsize};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, LazyLock, OnceLock};

use whet_base::Diagnostic;
use whet_ir::{Block, Convention, Function};
use whet_opt::Frame;

use crate::codegen::Codegen;
use crate::jit::Jit;
use crate::stub::Entrance;

/// The calls after which a function is compiled again.
const HOT_CALLS: i64 = 5000;
/// The turns after which a loop gets a continuation, and between two polls while it waits for that.
const HOT_TURNS: i64 = 20_000;
/// The front end recurses over what the inliner asks for.
const STACK_SIZE: usize = 256 << 20;

/// For tests: the count that stands for both. The program then waits for each compilation, so that runs are repeatable.
static STRESS: LazyLock<Option<i64>> = LazyLock::new(|| std::env::var("WHET_JIT_STRESS").ok()?.parse().ok());

pub fn hot_calls() -> i64 {
    STRESS.unwrap_or(HOT_CALLS)
}

/// The counter at the head of a loop in baseline code.
pub struct LoopSite {
    countdown: AtomicI64,
    continuation: AtomicUsize,
    requested: AtomicBool,
    taken: AtomicBool,
    head: Block,
    entrance: &'static Entrance,
    source: Source,
}

/// A function as the baseline compiled it.
pub type Source = Arc<OnceLock<(Function, Frame)>>;

impl LoopSite {
    pub const COUNTDOWN: i32 = offset_of!(LoopSite, countdown) as i32;

    pub fn new(entrance: &'static Entrance, head: Block, source: Source) -> &'static LoopSite {
        let (countdown, [requested, taken]) = (STRESS.unwrap_or(HOT_TURNS).into(), [false; 2].map(AtomicBool::new));
        Box::leak(Box::new(LoopSite { countdown, continuation: 0.into(), requested, taken, head, entrance, source }))
    }

    /// Called when the count has run out. Gives the continuation, or zero to go on. It is the loop's safepoint too.
    pub extern "C" fn poll(&'static self) -> usize {
        let (tiers, continuation) = (&self.entrance.jit().tiers, self.continuation.load(Acquire));
        if continuation == 0 {
            self.countdown.store(HOT_TURNS, Relaxed);
            if !self.requested.swap(true, Relaxed) {
                tiers.request(Job::Continuation(self));
            }
            whet_runtime::blocking(|| ());
        } else if self.taken.swap(true, Relaxed) {
            // The function has been called again.
            tiers.optimize(self.entrance);
        }
        continuation
    }
}

enum Job {
    Function(&'static Entrance),
    Continuation(&'static LoopSite),
}

#[derive(Default)]
pub struct Tiers {
    jobs: OnceLock<Option<Sender<Job>>>,
}

impl Tiers {
    pub fn optimize(&self, entrance: &'static Entrance) {
        if entrance.stop_counting() {
            self.request(Job::Function(entrance));
        }
    }

    /// If no thread can be had, the baseline code simply stays.
    fn request(&self, job: Job) {
        if STRESS.is_some() {
            return job.run(&mut None);
        }
        let start = || {
            let (sender, jobs) = channel();
            let thread = std::thread::Builder::new().name("optimiser".into()).stack_size(STACK_SIZE);
            let work = move || {
                let mut codegen = None;
                jobs.into_iter().for_each(|job: Job| job.run(&mut codegen));
            };
            thread.spawn(work).ok().map(|_| sender)
        };
        self.jobs.get_or_init(start).iter().zip([job]).for_each(|(sender, job)| _ = sender.send(job));
    }
}

impl Job {
    fn entrance(&self) -> &'static Entrance {
        match self {
            Job::Function(entrance) => entrance,
            Job::Continuation(site) => site.entrance,
        }
    }

    fn run(self, codegen: &mut Option<Codegen>) {
        let jit = self.entrance().jit();
        match (self.compile(jit, codegen), self) {
            (Ok(code), Job::Function(entrance)) => entrance.finish(code),
            (Ok(code), Job::Continuation(site)) => {
                site.continuation.store(code, Release);
                site.countdown.store(0, Relaxed);
            }
            (Err(error), _) => jit.fail(error),
        }
    }

    fn compile(&self, jit: &Jit, codegen: &mut Option<Codegen>) -> Result<usize, Diagnostic> {
        let codegen = match codegen {
            Some(codegen) => codegen,
            None => codegen.insert(Codegen::new()?),
        };
        let func = self.entrance().func;
        let (function, convention, finished) = match self {
            Job::Function(_) => (jit.optimizer.optimize(func)?, jit.program.declaration(func).convention(), Some(func)),
            Job::Continuation(site) => {
                let (function, frame) = site.source.wait();
                (jit.optimizer.continuation(func, function.clone(), site.head, frame), Convention::Managed, None)
            }
        };
        codegen.translate(jit.program, function, convention, &jit.linker, None);
        codegen.compile()?;
        whet_loader::lock(&jit.linker).place(&codegen.context, finished)
    }
}
