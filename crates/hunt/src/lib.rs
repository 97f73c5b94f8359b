//! Hunts for faults in whet, with random programs and with broken ones.
//!
//! Invariant: a seed decides a program or a mutant, so any finding can be made again.

mod code;
pub mod engines;
mod generate;
pub mod mutants;
pub mod programs;
mod reduce;
pub mod roslyn;
