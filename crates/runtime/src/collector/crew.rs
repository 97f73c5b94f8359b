//! The threads that help with a long marking, and how work passes between them.
//!
//! Each thread marks from a stack of its own. While one is idle, the first to notice leaves half of its stack as a
//! parcel. Marking is over when there is no parcel and nobody is working.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::c_void;
use core::ptr;
use core::sync::atomic::Ordering::{Relaxed, SeqCst};
use core::sync::atomic::{AtomicBool, AtomicU32};

use super::marker;
use super::space::Space;
use crate::os;
use crate::threads::Lock;

/// Marking waits for memory, so more threads than this gain little.
const MAX_SIZE: usize = 8;
const STACK_SIZE: usize = 256 << 10;
/// How long an idle thread looks for news before it sleeps. A parcel mostly comes sooner than a sleeper can wake.
const SPINS: usize = 4000;

pub struct Crew {
    state: Lock<State>,
    /// Somebody is idle, and there is no parcel.
    is_hungry: AtomicBool,
    /// Changes when there is a parcel, or marking is over.
    news: AtomicU32,
    sleepers: AtomicU32,
    /// With the thread that collects.
    size: usize,
    stack_length: usize,
}

struct State {
    parcel: Vec<usize>,
    working: usize,
    /// The address of the space, which is valid while anybody is working.
    space: usize,
}

impl Crew {
    /// Starts a helper for each other processor. They sleep until there is work, and never end.
    pub fn hire(stack_length: usize) -> &'static Self {
        let crew = &*Box::leak(Box::new(Self {
            state: Lock::new(State { parcel: Vec::new(), working: 0, space: 0 }),
            is_hungry: AtomicBool::new(false),
            news: AtomicU32::new(0),
            sleepers: AtomicU32::new(0),
            size: (os::whet_processor_count() as usize).min(MAX_SIZE),
            stack_length,
        }));
        for _ in 1..crew.size {
            os::spawn(STACK_SIZE, help, ptr::from_ref(crew).cast_mut().cast());
        }
        crew
    }

    /// The caller is then working, and must [`take`](Self::take) until marking is over.
    pub fn begin(&self, space: &Space) {
        let mut state = self.state.lock();
        (state.space, state.working) = (ptr::from_ref(space) as usize, 1);
        self.is_hungry.store(self.size > 1, Relaxed);
    }

    #[inline]
    pub fn is_hungry(&self) -> bool {
        self.is_hungry.load(Relaxed)
    }

    pub fn give(&self, entries: &[usize]) {
        let mut state = self.state.lock();
        state.parcel.extend_from_slice(entries);
        self.is_hungry.store(false, Relaxed);
        drop(state);
        self.announce(1);
    }

    /// For a worker whose stack is empty: waits to fill it, and gives its depth. `None` means that marking is over.
    pub fn take(&self, stack: &mut [usize]) -> Option<usize> {
        let mut state = self.state.lock();
        state.working -= 1;
        if state.working == 0 && state.parcel.is_empty() {
            drop(state);
            self.announce(i32::MAX);
            return None;
        }
        drop(state);
        self.await_parcel(stack, |state| state.working == 0)
    }

    fn await_parcel(&self, stack: &mut [usize], gives_up: fn(&State) -> bool) -> Option<usize> {
        loop {
            let (news, mut state) = (self.news.load(Relaxed), self.state.lock());
            if let depth @ 1.. = state.parcel.len() {
                stack[..depth].copy_from_slice(&state.parcel);
                state.parcel.clear();
                state.working += 1;
                self.is_hungry.store(state.working < self.size, Relaxed);
                return Some(depth);
            }
            if gives_up(&state) {
                return None;
            }
            self.is_hungry.store(true, Relaxed);
            drop(state);
            self.await_news(news);
        }
    }

    fn await_news(&self, latest: u32) {
        for _ in 0..SPINS {
            if self.news.load(Relaxed) != latest {
                return;
            }
            core::hint::spin_loop();
        }
        self.sleepers.fetch_add(1, SeqCst);
        os::wait(&self.news, latest, None);
        self.sleepers.fetch_sub(1, Relaxed);
    }

    fn announce(&self, listeners: i32) {
        self.news.fetch_add(1, SeqCst);
        if self.sleepers.load(SeqCst) > 0 {
            os::wake(&self.news, listeners);
        }
    }
}

extern "C" fn help(crew: *mut c_void) -> *mut c_void {
    // SAFETY: `hire` passes a crew that it has leaked.
    let crew = unsafe { &*crew.cast::<Crew>() };
    // SAFETY: zero is a `usize`.
    let Some(stack) = (unsafe { os::reserve_slice(crew.stack_length) }) else { return ptr::null_mut() };
    loop {
        let mut depth = crew.await_parcel(stack, |_| false);
        while let Some(filled) = depth {
            let space = crew.state.lock().space as *const Space;
            // SAFETY: the collecting thread keeps the space as it is while anybody works, and a parcel holds objects.
            unsafe { marker::help(&*space, stack, filled, crew) };
            depth = crew.take(stack);
        }
    }
}
