//! Finds everything that a whole program can reach.
