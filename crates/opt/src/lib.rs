//! Passes over the IR, and the order that they run in.
//!
//! Invariants: a pass takes and leaves a function whose blocks are all reachable and in reverse postorder, so that
//! definitions come before uses. What a function becomes depends on the program and on any profile, never on what was
//! optimised before it. No pass changes what a program does or throws.
//!
//! - `pipeline` runs the passes. Most of the gain is from `inline`, `simplify`, `frame` and `loops`.
//! - `flow`, `threading`, `diverge`, `first_use`, `flatten` and `dead_code` reshape the flow graph or prune it.
//! - `dispatch` and `guess` make indirect calls direct.
//! - `expand` and `vectors` come last, and leave only what a back end can emit.
//! - `edit`, `duplicate` and `exits` are tools that the passes share.

mod dead_code;
pub mod dispatch;
mod diverge;
mod duplicate;
mod edit;
mod exits;
mod expand;
mod first_use;
mod flatten;
mod flow;
mod frame;
mod guess;
mod inline;
mod loops;
mod pipeline;
mod simplify;
#[cfg(test)]
mod tests;
mod threading;
mod vectors;

pub use edit::sort_blocks;
pub use exits::Exits;
pub use expand::{Leaving, expand};
pub use flatten::flatten;
pub use guess::{CallSite, Profile, Sighting};
pub use loops::depths as loop_depths;
pub use loops::resume::Frame;
pub use loops::safepoints::{insert_safepoints, safepoints};
pub use pipeline::{Effort, Level, Optimizer};
pub use vectors::split_vectors;
