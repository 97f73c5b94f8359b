//! Lowers the bound tree.
