//! Threads with stacks deep enough for the phases, which recurse as the source nests.
//!
//! Invariant: a small job starts no thread, and results keep the order of their inputs.

use std::sync::LazyLock;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use whet_base::COMPILER_STACK;

/// Below this much source, starting threads costs more than it saves.
const PARALLEL_BYTES: usize = 4 << 10;

pub fn on_big_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().name("main".into()).stack_size(COMPILER_STACK).spawn_scoped(scope, work);
        thread.expect("the system can start one thread").join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Maps `items`, which stand for `source_bytes` of source, in parallel if that pays.
pub fn map<T: Sync, R: Send>(items: &[T], source_bytes: usize, work: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    match items.len() > 1 && source_bytes >= PARALLEL_BYTES && start() {
        true => items.par_iter().map(work).collect(),
        false => items.iter().map(work).collect(),
    }
}

/// Gives rayon its threads, and says whether it has them. Call this before any parallel work that lowers a body, as
/// `build` does: left to itself, rayon makes threads with small stacks.
pub fn start() -> bool {
    static STARTED: LazyLock<bool> = LazyLock::new(|| {
        ThreadPoolBuilder::new().stack_size(COMPILER_STACK).use_current_thread().build_global().is_ok()
    });
    *STARTED
}
