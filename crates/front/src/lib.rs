//! Runs the front end over a program, or over a part of one, for the command line and the editor alike.
//!
//! Invariant: nothing here does I/O, or decides whether an error ends the work.
//!
//! A program is `parsed`, with the source that `json_contexts` adds. `checks` then runs on `workers`, and `judge`
//! decides which diagnostics are shown.

mod checks;
mod json_contexts;
mod judge;
mod parsed;
pub mod workers;

pub use checks::{Job, Wanted, check_bodies, check_declarations, stops_work};
pub use judge::Files;
pub use parsed::{Parsed, generated_source, parse, project_of};
