//! The optimiser of whet.
