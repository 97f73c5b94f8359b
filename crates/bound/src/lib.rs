//! The bound tree: C# with every meaning decided.
//!
//! Invariant: no later phase needs name lookup, overload resolution or syntax. Every conversion is a node, every
//! argument list is complete, and every member that a construct calls by pattern is spelt out as an ordinary
//! expression over [placeholders](PlaceholderId). A tree with an `Error` node comes with an error and is never lowered.
//!
//! Start at `body`. Its tree is made of `stmt`, `expr`, `pattern` and `operator`, and `walk` visits it.

mod body;
mod expr;
mod operator;
mod pattern;
mod stmt;
mod walk;

pub use body::*;
pub use expr::*;
pub use operator::*;
pub use pattern::*;
pub use stmt::*;
pub use walk::*;
