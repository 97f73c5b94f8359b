//! The lazy Cranelift JIT of whet.
