//! Interned identifiers.

use std::fmt;
use std::sync::LazyLock;

use dashmap::DashMap;
use rustc_hash::FxBuildHasher;

/// An interned string. It has no order, because numbering depends on which thread came first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name(u32);

static TEXTS: boxcar::Vec<&'static str> = boxcar::Vec::new();
static NAMES: LazyLock<DashMap<&'static str, Name, FxBuildHasher>> = LazyLock::new(DashMap::default);

impl Name {
    pub fn new(text: &str) -> Name {
        if let Some(name) = NAMES.get(text) {
            return *name;
        }
        let text: &'static str = Box::leak(text.into());
        *NAMES.entry(text).or_insert_with(|| Name(TEXTS.push(text) as u32))
    }

    pub fn as_str(self) -> &'static str {
        TEXTS[self.0 as usize]
    }
}

/// The [`Name`] of a string literal, interned once for each place that it is written.
#[macro_export]
macro_rules! name {
    ($text:literal) => {{
        static NAME: std::sync::OnceLock<$crate::Name> = std::sync::OnceLock::new();
        *NAME.get_or_init(|| $crate::Name::new($text))
    }};
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
