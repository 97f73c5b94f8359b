//! Binds C# syntax to the bound tree.
