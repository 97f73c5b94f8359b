//! The modifiers of declarations, parameters and locals.

use whet_base::Span;

macro_rules! modifiers {
    ($($name:ident $text:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Modifier {
            $($name,)+
        }

        impl Modifier {
            pub const ALL: &[Modifier] = &[$(Modifier::$name,)+];

            pub fn text(self) -> &'static str {
                match self {
                    $(Modifier::$name => $text,)+
                }
            }
        }
    };
}

modifiers! {
    Public "public",
    Private "private",
    Protected "protected",
    Internal "internal",
    File "file",
    Static "static",
    Abstract "abstract",
    Virtual "virtual",
    Override "override",
    Sealed "sealed",
    New "new",
    Readonly "readonly",
    Const "const",
    Volatile "volatile",
    Extern "extern",
    Unsafe "unsafe",
    Async "async",
    Partial "partial",
    Required "required",
    Fixed "fixed",
    Ref "ref",
    This "this",
    Params "params",
    Scoped "scoped",
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ModifierSet(u32);

impl ModifierSet {
    pub const EMPTY: ModifierSet = ModifierSet(0);

    pub const fn of(modifiers: &[Modifier]) -> ModifierSet {
        match modifiers {
            [] => ModifierSet::EMPTY,
            [first, rest @ ..] => ModifierSet::of(rest).with(*first),
        }
    }

    pub const fn has(self, modifier: Modifier) -> bool {
        self.0 & 1 << modifier as u32 != 0
    }

    pub const fn with(self, modifier: Modifier) -> ModifierSet {
        ModifierSet(self.0 | 1 << modifier as u32)
    }

    pub const fn union(self, other: ModifierSet) -> ModifierSet {
        ModifierSet(self.0 | other.0)
    }

    pub const fn intersection(self, other: ModifierSet) -> ModifierSet {
        ModifierSet(self.0 & other.0)
    }

    pub const fn difference(self, other: ModifierSet) -> ModifierSet {
        ModifierSet(self.0 & !other.0)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Modifier> {
        Modifier::ALL.iter().copied().filter(move |&modifier| self.has(modifier))
    }
}

/// Modifiers as written. The parser reports a repeated one; whether each is allowed is for later phases.
///
/// `Ref` is that of `ref struct` alone: elsewhere `ref` is a [`RefKind`](super::RefKind).
#[derive(Clone, Debug, Default)]
pub struct Modifiers {
    pub set: ModifierSet,
    pub written: Vec<(Modifier, Span)>,
}

impl Modifiers {
    pub fn has(&self, modifier: Modifier) -> bool {
        self.set.has(modifier)
    }

    pub fn span_of(&self, modifier: Modifier) -> Option<Span> {
        self.written.iter().find(|&&(written, _)| written == modifier).map(|&(_, span)| span)
    }
}
