//! What the background thread compiles next: the hottest code first, and else what may be called soon.

use std::collections::VecDeque;

use crate::stub::Entrance;
use crate::tiers::Hot;

/// How many calls away from code that has run a function is still compiled ahead.
const FORESIGHT: usize = 3;

pub enum Job {
    Optimize(Hot),
    /// Baseline code for a function that is this many calls away.
    Draft(&'static Entrance, usize),
}

#[derive(Default)]
pub struct Agenda {
    hot: Vec<Waiting>,
    /// By distance, from one call away.
    likely: [VecDeque<&'static Entrance>; FORESIGHT],
}

struct Waiting {
    code: Hot,
    /// The work that it had done at the last look.
    seen: u64,
    /// Its recent work. A function cools once its callers have been optimised and have inlined it.
    heat: u64,
}

impl Agenda {
    pub fn add_hot(&mut self, code: Hot) {
        self.hot.push(Waiting { code, seen: 0, heat: 0 });
    }

    pub fn foresee(&mut self, callees: &[&'static Entrance], distance: usize) {
        if let Some(queue) = self.likely.get_mut(distance - 1) {
            queue.extend(callees.iter().filter(|callee| callee.approach(distance)));
        }
    }

    pub fn next(&mut self) -> Option<Job> {
        self.hot.iter_mut().for_each(Waiting::look);
        let hottest = (0..self.hot.len()).max_by_key(|&index| self.hot[index].heat);
        let is_urgent = hottest.is_some_and(|index| self.hot[index].heat > 0);
        let draft = if is_urgent { None } else { self.nearest() };
        draft.or_else(|| Some(Job::Optimize(self.hot.swap_remove(hottest?).code)))
    }

    fn nearest(&mut self) -> Option<Job> {
        (1..).zip(&mut self.likely).find_map(|(distance, queue)| Some(Job::Draft(queue.pop_front()?, distance)))
    }
}

impl Waiting {
    fn look(&mut self) {
        let work = self.code.work();
        self.heat = self.heat / 2 + work.saturating_sub(std::mem::replace(&mut self.seen, work));
    }
}
