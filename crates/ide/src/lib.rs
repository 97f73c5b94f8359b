//! What an editor asks about a C# program, answered by the compiler's own front end.
//!
//! Invariant: nothing here does I/O or holds a rule of C#. Places are bytes of UTF-8, and only what a question needs
//! is bound.
//!
//! - `session` holds the program. `tokens`, `regions` and `mentions` find what is at a place, and `entities` and
//!   `describe` say what that is.
//! - Each other module answers one kind of question.

mod completion;
mod describe;
mod diagnostics;
mod entities;
mod fixes;
mod mentions;
mod navigation;
mod outline;
mod references;
mod regions;
mod rename;
mod session;
mod signatures;
mod tokens;

pub use completion::Completion;
pub use entities::Kind;
pub use fixes::Fix;
pub use navigation::{Highlight, Hover};
pub use outline::Symbol;
pub use session::{Session, Snapshot};
pub use signatures::{Signature, SignatureHelp};

use whet_base::Span;

/// A text to put in place of a span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

/// Asked now and then during long work, which gives nothing once it holds.
pub type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);
