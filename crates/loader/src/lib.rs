//! What the JIT and the VM share: a program's statics, the answers to its queries, and its start.
//!
//! Invariant: nothing is laid out until code names it, and nothing is ever freed.
//!
//! - `statics` lays out data and descriptors in `memory`; `answers` and `sites` reply to running code.
//! - `launch` starts the program on `runtime`.
//! - `operators` and `side_stack` do what a back end would sooner not do itself.

pub mod answers;
mod launch;
mod memory;
mod operators;
pub mod runtime;
pub mod side_stack;
mod sites;
mod statics;

pub use launch::{Enter, Report, current_thread, fail, launch, lock, missing_import};
pub use memory::Bump;
pub use operators::Operator;
pub use statics::{CodeAddress, Statics};
