//! Definite assignment and reachability.
