//! The library types that the language names.
//!
//! Invariant: a special type has a fixed index, so testing for one reads no table and loads no file.

use crate::{Symbols, Type, TypeDefId, TypeId};

macro_rules! special_types {
    ($($variant:ident $constant:ident $name:literal $keyword:literal,)+) => {
        /// The non-generic types of namespace `System` on which the rules of C# depend.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Special { $($variant,)+ }

        impl Special {
            pub const ALL: &[Special] = &[$(Special::$variant,)+];

            /// The name within `System`.
            pub fn name(self) -> &'static str {
                match self { $(Special::$variant => $name,)+ }
            }

            pub fn keyword(self) -> Option<&'static str> {
                Some(match self { $(Special::$variant => $keyword,)+ }).filter(|keyword| !keyword.is_empty())
            }
        }

        impl TypeId {
            $(pub const $constant: TypeId = Special::$variant.ty();)+
        }
    };
}

special_types! {
    Object OBJECT "Object" "object",
    String STRING "String" "string",
    Bool BOOL "Boolean" "bool",
    Char CHAR "Char" "char",
    SByte SBYTE "SByte" "sbyte",
    Byte BYTE "Byte" "byte",
    Short SHORT "Int16" "short",
    UShort USHORT "UInt16" "ushort",
    Int INT "Int32" "int",
    UInt UINT "UInt32" "uint",
    Long LONG "Int64" "long",
    ULong ULONG "UInt64" "ulong",
    NInt NINT "IntPtr" "nint",
    NUInt NUINT "UIntPtr" "nuint",
    Float FLOAT "Single" "float",
    Double DOUBLE "Double" "double",
    Decimal DECIMAL "Decimal" "decimal",
    ValueType VALUE_TYPE "ValueType" "",
    Enum ENUM "Enum" "",
    Array ARRAY "Array" "",
    Delegate DELEGATE "Delegate" "",
    MulticastDelegate MULTICAST_DELEGATE "MulticastDelegate" "",
}

impl Special {
    pub const fn ty(self) -> TypeId {
        TypeId(self as u32)
    }

    pub const fn def(self) -> TypeDefId {
        TypeDefId(self as u32)
    }

    /// The integer types and `char` (§8.3.6).
    pub fn is_integral(self) -> bool {
        (Special::Char..=Special::NUInt).contains(&self)
    }

    pub fn is_floating(self) -> bool {
        matches!(self, Special::Float | Special::Double)
    }

    /// The integral and floating-point types, and `decimal`.
    pub fn is_numeric(self) -> bool {
        (Special::Char..=Special::Decimal).contains(&self)
    }

    /// Whether a value is one machine scalar: `bool` and the numeric types but `decimal`.
    pub fn is_primitive(self) -> bool {
        (Special::Bool..=Special::Double).contains(&self)
    }

    pub fn is_signed_integer(self) -> bool {
        matches!(self, Special::SByte | Special::Short | Special::Int | Special::Long | Special::NInt)
    }

    /// The size in bytes of `bool` or a numeric type. Every target has 64-bit addresses.
    pub fn size(self) -> Option<u32> {
        Some(match self {
            Special::Bool | Special::SByte | Special::Byte => 1,
            Special::Char | Special::Short | Special::UShort => 2,
            Special::Int | Special::UInt | Special::Float => 4,
            Special::Long | Special::ULong | Special::NInt | Special::NUInt | Special::Double => 8,
            Special::Decimal => 16,
            _ => return None,
        })
    }

    /// The values of an integral type.
    pub fn range(self) -> Option<std::ops::RangeInclusive<i128>> {
        let bits = self.size().filter(|_| self.is_integral())? * 8;
        Some(if self.is_signed_integer() { -(1 << (bits - 1))..=(1 << (bits - 1)) - 1 } else { 0..=(1 << bits) - 1 })
    }
}

impl TypeId {
    /// The type of what could not be resolved. It silences follow-on errors.
    pub const ERROR: TypeId = TypeId(Special::ALL.len() as u32);
    pub const VOID: TypeId = TypeId(Special::ALL.len() as u32 + 1);

    #[inline]
    pub fn special(self) -> Option<Special> {
        Special::ALL.get(self.index()).copied()
    }
}

macro_rules! well_known_types {
    ($($namespace:literal { $($variant:ident $name:literal $arity:literal,)+ })+) => {
        /// Library types that the compiler uses. `Of` or a number marks the generic one of a pair.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum WellKnown { $($($variant,)+)+ }

        impl WellKnown {
            pub(crate) const ALL: &[WellKnown] = &[$($(WellKnown::$variant,)+)+];

            /// The qualified name, and the number of type parameters.
            pub fn name(self) -> (&'static str, usize) {
                match self { $($(WellKnown::$variant => (concat!($namespace, ".", $name), $arity),)+)+ }
            }
        }
    };
}

well_known_types! {
    "System" {
        Nullable "Nullable" 1, Span "Span" 1, ReadOnlySpan "ReadOnlySpan" 1, Index "Index" 0, Range "Range" 0,
        Type "Type" 0, Exception "Exception" 0, Attribute "Attribute" 0, Activator "Activator" 0,
        IDisposable "IDisposable" 0, IAsyncDisposable "IAsyncDisposable" 0, IEquatable "IEquatable" 1,
        IFormattable "IFormattable" 0, FormattableString "FormattableString" 0, MemoryExtensions "MemoryExtensions" 0,
        ValueTuple1 "ValueTuple" 1, ValueTuple2 "ValueTuple" 2, ValueTuple3 "ValueTuple" 3, ValueTuple4 "ValueTuple" 4,
        ValueTuple5 "ValueTuple" 5, ValueTuple6 "ValueTuple" 6, ValueTuple7 "ValueTuple" 7, ValueTuple8 "ValueTuple" 8,
    }
    "System.Collections" {
        IEnumerable "IEnumerable" 0, IEnumerator "IEnumerator" 0,
    }
    "System.Collections.Generic" {
        IEnumerableOf "IEnumerable" 1, IEnumeratorOf "IEnumerator" 1, ICollectionOf "ICollection" 1,
        IListOf "IList" 1, IReadOnlyCollection "IReadOnlyCollection" 1, IReadOnlyList "IReadOnlyList" 1,
        IAsyncEnumerable "IAsyncEnumerable" 1, IAsyncEnumerator "IAsyncEnumerator" 1,
        List "List" 1, EqualityComparer "EqualityComparer" 1,
    }
    "System.Linq.Expressions" {
        Expression "Expression" 1,
    }
    "System.Runtime.CompilerServices" {
        RuntimeHelpers "RuntimeHelpers" 0, Unsafe "Unsafe" 0, ITuple "ITuple" 0,
        DefaultInterpolatedStringHandler "DefaultInterpolatedStringHandler" 0,
        INotifyCompletion "INotifyCompletion" 0, ICriticalNotifyCompletion "ICriticalNotifyCompletion" 0,
        IAsyncStateMachine "IAsyncStateMachine" 0,
    }
    "System.Runtime.InteropServices" {
        SafeHandle "SafeHandle" 0,
    }
    "System.Text" {
        StringBuilder "StringBuilder" 0,
    }
    "System.Threading" {
        Monitor "Monitor" 0, Lock "Lock" 0, CancellationToken "CancellationToken" 0,
    }
    "System.Threading.Tasks" {
        Task "Task" 0, TaskOf "Task" 1, ValueTask "ValueTask" 0, ValueTaskOf "ValueTask" 1,
    }
}

impl WellKnown {
    /// The tuple structs, by arity from 1.
    pub const TUPLES: [WellKnown; 8] = [
        WellKnown::ValueTuple1,
        WellKnown::ValueTuple2,
        WellKnown::ValueTuple3,
        WellKnown::ValueTuple4,
        WellKnown::ValueTuple5,
        WellKnown::ValueTuple6,
        WellKnown::ValueTuple7,
        WellKnown::ValueTuple8,
    ];

    /// The generic interfaces of a one-dimensional array (§17.2.3).
    pub const ARRAY_INTERFACES: [WellKnown; 5] = [
        WellKnown::IListOf,
        WellKnown::ICollectionOf,
        WellKnown::IEnumerableOf,
        WellKnown::IReadOnlyList,
        WellKnown::IReadOnlyCollection,
    ];
}

impl Symbols {
    /// The definition, if the library has it.
    #[inline]
    pub fn well_known(&self, which: WellKnown) -> Option<TypeDefId> {
        self.well_known[which as usize]
    }

    /// The constructed type, or the error type if the library lacks it.
    pub fn well_known_type(&self, which: WellKnown, args: &[TypeId]) -> TypeId {
        self.well_known(which).map_or(TypeId::ERROR, |def| self.named(def, args))
    }

    /// Which well-known type this is constructed from.
    pub fn as_well_known(&self, ty: TypeId) -> Option<WellKnown> {
        self[self.def_of(ty)?].well_known
    }

    pub fn is_well_known(&self, ty: TypeId, which: WellKnown) -> bool {
        self.as_well_known(ty) == Some(which)
    }

    /// The `T` of `Which<T>`.
    pub fn well_known_argument(&self, ty: TypeId, which: WellKnown) -> Option<TypeId> {
        match self[ty] {
            Type::Named { def, args } if Some(def) == self.well_known(which) => args.first().copied(),
            _ => None,
        }
    }
}
