//! The intermediate representation of whet.
