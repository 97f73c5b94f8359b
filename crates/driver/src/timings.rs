//! Times the phases, for `--timings`.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

static IS_ON: AtomicBool = AtomicBool::new(false);

/// From now on, each phase prints its time on standard error as it ends.
pub fn print_timings() {
    IS_ON.store(true, Ordering::Relaxed);
}

pub fn phase<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let start = IS_ON.load(Ordering::Relaxed).then(Instant::now);
    let result = work();
    if let Some(start) = start {
        // If standard error is closed, there is nowhere to say so.
        let _ = writeln!(std::io::stderr(), "{:10.2} ms  {name}", start.elapsed().as_secs_f64() * 1000.0);
    }
    result
}
