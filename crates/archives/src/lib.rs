//! The static libraries that built programs are linked with.
//!
//! Invariant: whet needs no checkout. It holds the libraries for the system that it runs on, and their sources for any
//! other.

mod recipe;

pub use recipe::{Archive, unpack};

/// The files of a Cargo workspace, by their paths within it.
pub static SOURCES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

impl Archive {
    /// The library, if whet itself was built for this target of Rust's.
    pub fn prebuilt(self, triple: &str) -> Option<&'static [u8]> {
        static RUNTIME: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/runtime.a"));
        static TLS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/tls.a"));
        (triple == env!("WHET_HOST")).then_some(match self {
            Self::Runtime => RUNTIME,
            Self::Tls => TLS,
        })
    }
}
