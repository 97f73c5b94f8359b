//! Interned identifiers.

use std::fmt;

use crate::Interner;

/// An interned string. It has no order, because numbering depends on which thread came first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name(u32);

static TEXTS: Interner<&'static str> = Interner::new();

impl Name {
    pub fn new(text: &str) -> Name {
        Name(TEXTS.intern(text, |&known| known == text, || Box::leak(text.into())))
    }

    #[inline]
    pub fn as_str(self) -> &'static str {
        TEXTS[self.0]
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
