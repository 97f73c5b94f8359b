//! The answers that each descriptor has given so far, in the form that compiled code reads.
//!
//! ```text
//! table = descriptor.table
//! if column < table[0] && table[column] != UNKNOWN { table[column] } else { ask the program }
//! ```
//!
//! A table that is too short is replaced by a longer one. The old one stays, since another thread may be reading it.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicI64, AtomicPtr};

use whet_base::FxHashMap;
use whet_ir::QueryId;

/// Where in a descriptor the address of its table is.
pub const TABLE: u32 = whet_abi::Descriptor::SIZE;
/// An answer that happens to be this is asked for every time.
pub const UNKNOWN: i64 = -77;

pub(crate) fn empty_table() -> usize {
    static EMPTY: [AtomicI64; 1] = [AtomicI64::new(1)];
    EMPTY.as_ptr() as usize
}

/// The answer in a column, if it has been recorded.
///
/// # Safety
/// `descriptor` must be the address that [`Statics`](crate::Statics) gave to a descriptor.
#[inline]
pub unsafe fn known(descriptor: usize, column: u32) -> Option<i64> {
    // SAFETY: the caller vouches for the descriptor.
    let (_, table) = unsafe { table(descriptor) };
    table.get(column as usize).map(|entry| entry.load(Relaxed)).filter(|&answer| answer != UNKNOWN)
}

#[inline]
unsafe fn table(descriptor: usize) -> (&'static AtomicPtr<AtomicI64>, &'static [AtomicI64]) {
    // SAFETY: the word always points to a table that is never freed, and whose first entry is its length.
    unsafe {
        let word = &*((descriptor + TABLE as usize) as *const AtomicPtr<AtomicI64>);
        let first = word.load(Acquire);
        (word, std::slice::from_raw_parts(first, (*first).load(Relaxed) as usize))
    }
}

/// Only the queries in compiled code get a column.
#[derive(Default)]
pub struct Answers {
    columns: FxHashMap<QueryId, u32>,
}

impl Answers {
    pub fn column(&mut self, query: QueryId) -> u32 {
        let next = self.columns.len() as u32 + 1;
        *self.columns.entry(query).or_insert(next)
    }

    /// # Safety
    /// `descriptor` must be the address of a descriptor whose word at [`TABLE`] began as [`empty_table`].
    pub(crate) unsafe fn record(&mut self, descriptor: usize, query: QueryId, answer: i64) {
        let column = self.column(query) as usize;
        // SAFETY: the caller vouches for the descriptor.
        let (word, mut table) = unsafe { table(descriptor) };
        if column >= table.len() {
            let length = (column + 1).next_power_of_two();
            let known = (1..length).map(|at| table.get(at).map_or(UNKNOWN, |entry| entry.load(Relaxed)));
            table = std::iter::once(length as i64).chain(known).map(AtomicI64::new).collect::<Vec<_>>().leak();
            word.store(table.as_ptr().cast_mut(), Release);
        }
        table[column].store(answer, Release);
    }
}
