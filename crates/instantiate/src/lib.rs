//! Turns generic lowered trees into IR, one instance at a time.
