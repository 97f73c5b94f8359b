//! What C sees of a program: the form of each value, the platform's calling convention, and a library's exports.
//!
//! These modules only decide. The conversions and calls are written by `emit::marshal` and `emit::native`.

pub(crate) mod c_abi;
pub(crate) mod exports;
pub(crate) mod header;
pub(crate) mod marshalling;
