//! Reports a panic as the internal error that it is.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::sync::atomic::{AtomicBool, Ordering};

use whet_base::activity;

use crate::render;

/// Instances nest as deep as the inliner goes, and the innermost say the most.
const ACTIVITIES_SHOWN: usize = 4;

pub fn report_them() {
    // One panic leads to others: on sibling threads, and where it meets a frame of the running program.
    static REPORTED: AtomicBool = AtomicBool::new(false);
    std::panic::set_hook(Box::new(|panic| {
        if REPORTED.swap(true, Ordering::Relaxed) {
            return;
        }
        let mut notes: Vec<_> = activity::current().iter().map(|it| format!("while {it}")).collect();
        notes.dedup();
        notes.truncate(ACTIVITIES_SHOWN);
        notes.extend(panic.location().map(|place| format!("in whet {}, at {place}", env!("CARGO_PKG_VERSION"))));
        let backtrace = Backtrace::capture();
        notes.extend((backtrace.status() == BacktraceStatus::Captured).then(|| backtrace.to_string()));
        render::print_internal_error(panic.payload_as_str().unwrap_or("a panic"), &notes);
    }));
}
