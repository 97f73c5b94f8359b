//! What a running program can learn of itself, as constant tables that the library's `Whet/Reflection` reads.
//!
//! Each table answers one of the [`facts`] of a type, so a program holds only those that its code can ask for. The
//! functions that the tables point to are written by `emit::reflection`.

mod applications;
mod assemblies;
pub(crate) mod facts;
mod members;
pub(crate) mod stored_attributes;
mod type_names;

/// Packs the members of a `[Flags]` enum of the library, given in order from its lowest bit.
fn flags(holds: impl IntoIterator<Item = bool>) -> u64 {
    (0..).zip(holds).map(|(bit, holds)| u64::from(holds) << bit).sum()
}
