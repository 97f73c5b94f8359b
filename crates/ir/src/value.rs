//! Values, their types, and the constants among them.

use smallvec::SmallVec;

use crate::{Slot, Symbol};

whet_base::index_type! {
    /// A block parameter, the result of an instruction, or a [`Constant`].
    pub struct Value;
}

pub type Values = SmallVec<[Value; 4]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Type {
    /// Also the type of conditions, where anything but zero is true.
    I8,
    I16,
    I32,
    I64,
    F32,
    F64,
    /// References, interior pointers and raw pointers alike.
    Ptr,
    /// Vectors, by their bits. They hold no references, and their only constant is zero.
    V64,
    V96,
    V128,
    V256,
    V512,
}

impl Type {
    /// All the scalars.
    pub const ALL: [Type; 7] = [Type::I8, Type::I16, Type::I32, Type::I64, Type::F32, Type::F64, Type::Ptr];

    pub fn bytes(self) -> u32 {
        match self {
            Type::I8 => 1,
            Type::I16 => 2,
            Type::I32 | Type::F32 => 4,
            Type::I64 | Type::F64 | Type::Ptr | Type::V64 => 8,
            Type::V96 => 12,
            Type::V128 => 16,
            Type::V256 => 32,
            Type::V512 => 64,
        }
    }

    pub fn align(self) -> u32 {
        self.bytes().min(8)
    }

    pub fn bits(self) -> u32 {
        self.bytes() * 8
    }

    pub fn is_float(self) -> bool {
        matches!(self, Type::F32 | Type::F64)
    }

    pub fn is_integer(self) -> bool {
        self <= Type::I64
    }

    pub fn is_vector(self) -> bool {
        self >= Type::V64
    }

    /// The vector type of that size.
    pub fn vector(bytes: u32) -> Option<Type> {
        [Type::V64, Type::V96, Type::V128, Type::V256, Type::V512].into_iter().find(|ty| ty.bytes() == bytes)
    }

    /// How many such lanes this vector has.
    pub fn lanes(self, lane: Type) -> u32 {
        self.bytes() / lane.bytes()
    }

    /// The integer type of that size.
    pub fn integer(bytes: u32) -> Option<Type> {
        [Type::I8, Type::I16, Type::I32, Type::I64].into_iter().find(|ty| ty.bytes() == bytes)
    }

    /// The low bits of `value` that fit this type, extended with their sign.
    pub fn signed(self, value: i64) -> i64 {
        let spare = 64u32.saturating_sub(self.bits());
        (value << spare) >> spare
    }

    /// The low bits of `value` that fit this type, extended with zeros.
    pub fn unsigned(self, value: i64) -> u64 {
        value as u64 & (u64::MAX >> 64u32.saturating_sub(self.bits()))
    }
}

/// A value that is the same throughout a call. It needs no instruction, and any block may use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    /// The bits of an integer, float or pointer, extended with their sign.
    Bits(i64),
    Address(Symbol),
    /// The address of a stack slot.
    Slot(Slot),
    /// The address of the running thread's `whet_abi::ThreadState`.
    ThreadState,
}

/// The values that one instruction defines. They are numbered consecutively.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Results {
    pub(crate) first: u32,
    pub(crate) count: u32,
}

impl Results {
    pub const NONE: Results = Results { first: 0, count: 0 };

    pub fn one(value: Value) -> Results {
        Results { first: value.0, count: 1 }
    }

    pub fn len(self) -> usize {
        self.count as usize
    }

    pub fn is_empty(self) -> bool {
        self.count == 0
    }

    pub fn first(self) -> Option<Value> {
        self.iter().next()
    }

    pub fn iter(self) -> impl ExactSizeIterator<Item = Value> + DoubleEndedIterator + Clone {
        (self.first..self.first + self.count).map(Value)
    }
}
