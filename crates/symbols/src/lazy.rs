//! Cells that are filled on demand.
//!
//! Invariant: reading a filled cell takes no lock. Cells that can depend on themselves are all filled under one
//! re-entrant lock, so one that is found half filled is waiting on itself: a cycle, never a race.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Symbols;

#[derive(Debug)]
pub struct Lazy<T> {
    value: OnceLock<T>,
    filling: AtomicBool,
}

impl<T> Lazy<T> {
    pub const fn new() -> Lazy<T> {
        Lazy { value: OnceLock::new(), filling: AtomicBool::new(false) }
    }

    pub fn filled(value: T) -> Lazy<T> {
        Lazy { value: OnceLock::from(value), filling: AtomicBool::new(false) }
    }

    /// The value, if it has been computed.
    #[inline]
    pub fn get(&self) -> Option<&T> {
        self.value.get()
    }

    /// Empties the cell.
    pub(crate) fn take(&mut self) -> Option<T> {
        self.value.take()
    }

    /// Fills a cell whose value is known. The first value stays.
    pub fn set(&self, value: T) {
        self.value.get_or_init(|| value);
    }

    /// The value, computed at most once; or nothing, to a caller that `compute` itself led to.
    #[inline]
    pub fn force(&self, symbols: &Symbols, compute: impl FnOnce() -> T) -> Option<&T> {
        self.value.get().or_else(|| self.fill(symbols, compute))
    }

    /// For a computation that cannot lead back to its own cell, and so needs no lock. Threads may both compute; the
    /// first value stays, and what the other made is never seen.
    #[inline]
    pub(crate) fn acyclic(&self, compute: impl FnOnce() -> T) -> &T {
        self.value.get().unwrap_or_else(|| self.race(compute))
    }

    #[cold]
    fn race(&self, compute: impl FnOnce() -> T) -> &T {
        let value = compute();
        self.value.get_or_init(|| value)
    }

    #[cold]
    fn fill(&self, symbols: &Symbols, compute: impl FnOnce() -> T) -> Option<&T> {
        let _guard = symbols.filling.lock();
        if self.value.get().is_none() && !self.filling.swap(true, Ordering::Relaxed) {
            self.set(compute());
        }
        self.value.get()
    }
}

impl<T> Default for Lazy<T> {
    fn default() -> Lazy<T> {
        Lazy::new()
    }
}
