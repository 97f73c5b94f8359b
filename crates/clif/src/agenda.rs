//! The work of the background thread: better code for what runs often, and first code for what may be called soon.

use std::collections::VecDeque;
use std::sync::{LazyLock, Once};

use parking_lot::{Condvar, Mutex};

use crate::foresight::Chance;
use crate::jit::Draft;
use crate::stub::Entrance;
use crate::tiers::Counter;

/// Each class of chances is half as good as the one before. What is worse than the last is not compiled ahead.
const CLASSES: usize = 3;

pub static HAS_SPARE_CORE: LazyLock<bool> =
    LazyLock::new(|| std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1));

#[derive(Default)]
pub struct Background {
    agenda: Mutex<Agenda>,
    has_work: Condvar,
}

enum Job {
    Improve(&'static Counter),
    Draft(&'static Entrance, Chance),
}

#[derive(Default)]
struct Agenda {
    hot: Vec<Waiting>,
    /// By class. The oldest come first, since the program will come to them last, and so will not race for them.
    likely: [VecDeque<(&'static Entrance, Chance)>; CLASSES],
}

struct Waiting {
    counter: &'static Counter,
    /// Its ripeness at the last look.
    seen: f32,
    /// What it has lately gained. A function cools once its callers have inlined it.
    heat: f32,
}

impl Background {
    pub fn improve(&'static self, counter: &'static Counter) {
        self.plan(|agenda| agenda.hot.push(Waiting { counter, seen: 0.0, heat: 0.0 }));
    }

    /// The program has entered this code. Its first likely callee is left to it, since it needs that at once.
    pub fn foresee(&'static self, draft: &'static Draft) {
        // Counting the cores takes a while, so that is left to the other thread.
        if LazyLock::get(&HAS_SPARE_CORE) == Some(&false) {
            return;
        }
        let lacking = || draft.callees.iter().filter(|callee| callee.0.draft.get().is_none());
        let next = lacking().find(|callee| callee.1 >= Chance::EVEN).map(|callee| callee.0.func);
        let others = draft.callees.iter().filter(|callee| Some(callee.0.func) != next);
        if others.clone().next().is_some() {
            self.plan(|agenda| agenda.foresee(others, Chance::CERTAIN));
        }
    }

    /// If no thread can be had, the program does without.
    fn plan(&'static self, change: impl FnOnce(&mut Agenda)) {
        static STARTED: Once = Once::new();
        change(&mut self.agenda.lock());
        self.has_work.notify_one();
        let thread = || std::thread::Builder::new().name("compiler".into()).stack_size(whet_base::COMPILER_STACK);
        STARTED.call_once(|| drop(thread().spawn(|| self.work())));
    }

    fn work(&self) {
        loop {
            match self.next_job() {
                Job::Improve(counter) => counter.improve(),
                Job::Draft(entrance, chance) => {
                    // An error is reported only if the function is called.
                    if let Some(Ok(draft)) = HAS_SPARE_CORE.then(|| entrance.jit().draft(entrance)) {
                        self.agenda.lock().foresee(draft.callees.iter(), chance);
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

impl Agenda {
    fn foresee<'a>(
        &mut self,
        callees: impl DoubleEndedIterator<Item = &'a (&'static Entrance, Chance)>,
        caller: Chance,
    ) {
        for &(callee, chance) in callees.rev() {
            let chance = chance.and(caller);
            if let Some(queue) = self.likely.get_mut(chance.0.leading_zeros() as usize)
                && callee.foresee(chance)
            {
                queue.push_back((callee, chance));
            }
        }
    }

    fn next(&mut self) -> Option<Job> {
        self.hot.retain_mut(Waiting::look);
        let hottest = (0..self.hot.len()).max_by(|&a, &b| self.hot[a].heat.total_cmp(&self.hot[b].heat));
        let is_urgent = hottest.is_some_and(|index| self.hot[index].counter.is_urgent());
        let likeliest = if is_urgent { None } else { self.likely.iter_mut().find_map(VecDeque::pop_front) };
        let draft = likeliest.map(|(entrance, chance)| Job::Draft(entrance, chance));
        draft.or_else(|| Some(Job::Improve(self.hot.swap_remove(hottest?).counter)))
    }
}

impl Waiting {
    /// Says whether it is still worth waiting.
    fn look(&mut self) -> bool {
        const COLD: f32 = 1e-3;
        let ripeness = self.counter.ripeness();
        self.heat = self.heat / 2.0 + ripeness - std::mem::replace(&mut self.seen, ripeness);
        self.heat > COLD || {
            self.counter.withdraw();
            false
        }
    }
}
