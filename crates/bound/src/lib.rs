//! The bound tree: C# with every meaning decided.
