//! The language server, as two processes. One talks to the editor and keeps its documents; the other analyses.
//!
//! Invariant: the first runs no part of the compiler, and holds all that is needed to start the second again. So no
//! file can end the server, and what the compiler keeps for the life of a process is given back now and then.
//!
//! - `server` is the first process, and `analyst` the second. They exchange `internal` messages over `transport`.
//! - `workspace` finds each document's program, and `requests` asks `whet_ide` about it.
//! - `capabilities`, `convert` and `lines` speak the protocol's terms.

mod analyst;
mod capabilities;
mod convert;
mod internal;
mod lines;
mod requests;
mod server;
mod transport;
mod workspace;

pub use analyst::analyse;
pub use server::serve;
