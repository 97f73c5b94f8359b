//! The lowered tree: the small language that all of C# is reduced to.
