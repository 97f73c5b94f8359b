//! Compiles on a thread of its own, while the program runs on: with care what runs often, and hastily what may run next.

use std::mem::offset_of;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, AtomicUsize};
use std::sync::{Arc, LazyLock, Once, OnceLock};

use parking_lot::{Condvar, Mutex};
use whet_base::Diagnostic;
use whet_ir::{Block, Convention, Function};
use whet_opt::Frame;

use crate::agenda::{Agenda, Job};
use crate::codegen::Codegen;
use crate::jit::Jit;
use crate::stub::Entrance;

/// The calls after which a function is compiled again.
const HOT_CALLS: i64 = 5000;
/// The turns after which a loop gets a continuation, and between two polls while it waits for that.
const HOT_TURNS: i64 = 20_000;
/// The instructions that a call or a turn is taken to run, at most. Longer code gains more, but takes longer to compile.
const MAX_WEIGHT: usize = 40;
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
    polls: AtomicU64,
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
        let (countdown, continuation, polls, taken) =
            (STRESS.unwrap_or(HOT_TURNS).into(), 0.into(), 0.into(), false.into());
        Box::leak(Box::new(LoopSite { countdown, continuation, polls, taken, head, entrance, source }))
    }

    /// Called when the count has run out. Gives the continuation, or zero to go on. It is the loop's safepoint too.
    pub extern "C" fn poll(&'static self) -> usize {
        let (tiers, continuation) = (&self.entrance.jit().tiers, self.continuation.load(Acquire));
        if continuation == 0 {
            self.countdown.store(HOT_TURNS, Relaxed);
            if self.polls.fetch_add(1, Relaxed) == 0 {
                tiers.request(Hot::Loop(self));
            }
            whet_runtime::blocking(|| ());
        } else if self.taken.swap(true, Relaxed) {
            // The function has been called again.
            tiers.optimize(self.entrance);
        }
        continuation
    }
}

#[derive(Clone, Copy)]
pub enum Hot {
    Function(&'static Entrance),
    Loop(&'static LoopSite),
}

#[derive(Default)]
pub struct Tiers {
    agenda: Mutex<Agenda>,
    has_work: Condvar,
}

impl Tiers {
    pub fn optimize(&'static self, entrance: &'static Entrance) {
        if entrance.become_hot() {
            self.request(Hot::Function(entrance));
        }
    }

    /// Has functions compiled ahead, which are this many calls away from code that has run.
    pub fn foresee(&'static self, callees: &[&'static Entrance], distance: usize) {
        if STRESS.is_none() && !callees.is_empty() {
            self.plan(|agenda| agenda.foresee(callees, distance));
        }
    }

    fn request(&'static self, hot: Hot) {
        if STRESS.is_some() { hot.optimize(&mut None) } else { self.plan(|agenda| agenda.add_hot(hot)) }
    }

    /// If no thread can be had, the baseline code simply stays.
    fn plan(&'static self, change: impl FnOnce(&mut Agenda)) {
        static STARTED: Once = Once::new();
        change(&mut self.agenda.lock());
        self.has_work.notify_one();
        let thread = || std::thread::Builder::new().name("compiler".into()).stack_size(STACK_SIZE);
        STARTED.call_once(|| drop(thread().spawn(|| self.work())));
    }

    fn work(&self) {
        let (mut codegen, mut has_spare_core) = (None, None);
        loop {
            match self.next_job() {
                Job::Optimize(hot) => hot.optimize(&mut codegen),
                Job::Draft(entrance, distance) => {
                    // An error is reported only if the function is called.
                    if *has_spare_core
                        .get_or_insert_with(|| std::thread::available_parallelism().is_ok_and(|it| it.get() > 1))
                        && let Ok(draft) = entrance.jit().draft(entrance)
                    {
                        self.agenda.lock().foresee(&draft.callees, distance + 1);
                    }
                }
            }
        }
    }

    fn next_job(&self) -> Job {
        let mut agenda = self.agenda.lock();
        loop {
            match agenda.next() {
                Some(job) => return job,
                None => self.has_work.wait(&mut agenda),
            }
        }
    }
}

impl Hot {
    /// Roughly how many instructions it has run in baseline code.
    pub fn work(self) -> u64 {
        match self {
            Hot::Function(entrance) => {
                entrance.calls_while_hot() * entrance.draft.get().map_or(0, |draft| draft.size.min(MAX_WEIGHT)) as u64
            }
            Hot::Loop(site) => site.polls.load(Relaxed) * HOT_TURNS as u64 * MAX_WEIGHT as u64,
        }
    }

    fn entrance(self) -> &'static Entrance {
        match self {
            Hot::Function(entrance) => entrance,
            Hot::Loop(site) => site.entrance,
        }
    }

    fn optimize(self, codegen: &mut Option<Codegen>) {
        let jit = self.entrance().jit();
        match (self.compile(jit, codegen), self) {
            (Ok(code), Hot::Function(entrance)) => entrance.finish(code),
            (Ok(code), Hot::Loop(site)) => {
                site.continuation.store(code, Release);
                site.countdown.store(0, Relaxed);
            }
            (Err(error), _) => jit.fail(error),
        }
    }

    fn compile(self, jit: &Jit, codegen: &mut Option<Codegen>) -> Result<usize, Diagnostic> {
        let codegen = match codegen {
            Some(codegen) => codegen,
            None => codegen.insert(Codegen::new()?),
        };
        let func = self.entrance().func;
        let (function, convention, finished) = match self {
            Hot::Function(_) => {
                (jit.optimizer.optimize_by(func, Some(jit))?, jit.program.declaration(func).convention(), Some(func))
            }
            Hot::Loop(site) => {
                let (function, frame) = site.source.wait();
                (
                    jit.optimizer.continuation(func, function.clone(), site.head, frame, Some(jit)),
                    Convention::Managed,
                    None,
                )
            }
        };
        whet_ir::working_on("compiling", jit.program, func, || {
            codegen.translate(jit.program, function, convention, &jit.linker, None);
            codegen.compile()
        })?;
        let code = whet_loader::lock(&jit.linker).place(&codegen.context, finished)?;
        let size = codegen.context.compiled_code().map_or(0, |compiled| compiled.code_buffer().len());
        crate::perf_map::add(jit.program, func, "", code, size);
        Ok(code)
    }
}
