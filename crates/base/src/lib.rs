//! What every phase shares: names, spans, source files and diagnostics.
//!
//! Invariant: nothing here knows C#, and nothing here does I/O.

pub mod activity;
mod bit_set;
mod diagnostic;
mod index;
mod interner;
mod name;
mod source;

pub use bit_set::BitSet;
pub use diagnostic::{Code, Diagnostic, Label, Severity};
pub use interner::Interner;
pub use name::Name;
pub use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
pub use source::{FileId, Position, SourceFile, Sources, Span};

/// The stack of any thread that compiles, which recurses as deeply as the source nests. Only the pages that are touched
/// cost anything.
pub const COMPILER_STACK: usize = 256 << 20;
