//! The object layout that whet's compiler and runtime agree on.
