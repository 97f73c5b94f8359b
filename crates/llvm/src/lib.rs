//! Writes LLVM IR text.
