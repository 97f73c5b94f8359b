//! Types, members and their signatures, resolved on demand.
