//! The types of generated programs, and their literals.

use std::fmt;

use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub name: &'static str,
    bits: u32,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Signed,
    Unsigned,
    Float,
}

const fn number(name: &'static str, bits: u32, kind: Kind) -> Number {
    Number { name, bits, kind }
}

pub const INT: Number = number("int", 32, Kind::Signed);
const NUMBERS: [Number; 11] = [
    INT,
    number("long", 64, Kind::Signed),
    number("uint", 32, Kind::Unsigned),
    number("ulong", 64, Kind::Unsigned),
    number("short", 16, Kind::Signed),
    number("ushort", 16, Kind::Unsigned),
    number("sbyte", 8, Kind::Signed),
    number("byte", 8, Kind::Unsigned),
    number("char", 16, Kind::Unsigned),
    number("float", 32, Kind::Float),
    number("double", 64, Kind::Float),
];

#[rustfmt::skip]
const FLOATS: [&str; 18] = [
    "0.0", "-0.0", "1.0", "-1.0", "0.5", "2.0", "0.1", "-2.5", "3.75", "255.9", "16777217.0", "2147483648.0",
    "-2147483649.0", "9.3e18", "1.9e19", "1e-30", "double.NaN", "double.NegativeInfinity",
];

pub const TEXTS: [&str; 9] = ["", "a", "ab", "ba", "abc", "abd", "é€", "a-1", "longer than most"];

impl Number {
    /// `int` is the likeliest, so that values of one type meet.
    pub fn random(rng: &mut Rng) -> Number {
        if rng.u8(..4) == 0 { INT } else { NUMBERS[rng.usize(..NUMBERS.len())] }
    }

    pub fn is_float(self) -> bool {
        self.kind == Kind::Float
    }

    pub fn can_be_negated(self) -> bool {
        self.name != "ulong"
    }

    /// A value of an integer type, often at the edge of some width.
    pub fn value(self, rng: &mut Rng) -> i128 {
        let value = match rng.u8(..8) {
            0..4 => rng.i128(-3..=9),
            4 | 5 => (1 << rng.u32(..self.bits)) + rng.i128(-1..=1),
            6 => (1 << (self.bits - 1)) - rng.i128(0..=1),
            _ => rng.i128(..),
        };
        let unused = 128 - self.bits;
        if self.kind == Kind::Signed {
            value << unused >> unused
        } else {
            ((value as u128) << unused >> unused) as i128
        }
    }

    pub fn spell(self, value: i128) -> String {
        format!("({})({value})", self.name)
    }

    pub fn literal(self, rng: &mut Rng) -> String {
        match self.kind {
            Kind::Float => format!("({})({})", self.name, FLOATS[rng.usize(..FLOATS.len())]),
            Kind::Signed | Kind::Unsigned => self.spell(self.value(rng)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Number(Number),
    Bool,
    Nullable(Number),
    /// One of the program's own.
    Struct(usize),
    /// The program's class `Node`, which has subclasses.
    Class,
    Object,
    Text,
    Array(Box<Type>),
    /// An array of two dimensions.
    Grid(Box<Type>),
    /// Only a local has this type, and only its elements are read and written.
    Span(Box<Type>),
    Pair(Box<[Type; 2]>),
    /// That of a generic method.
    Parameter,
}

impl Type {
    pub fn is_storable(&self) -> bool {
        !matches!(self, Type::Span(_))
    }

    pub fn has_length(&self) -> bool {
        matches!(self, Type::Array(_) | Type::Span(_))
    }

    pub fn instantiate(&self, argument: &Type) -> Type {
        if *self == Type::Parameter { argument.clone() } else { self.clone() }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Type::Number(number) => f.write_str(number.name),
            Type::Bool => f.write_str("bool"),
            Type::Nullable(number) => write!(f, "{}?", number.name),
            Type::Struct(index) => write!(f, "S{index}"),
            Type::Class => f.write_str("Node"),
            Type::Object => f.write_str("object"),
            Type::Text => f.write_str("string"),
            Type::Array(element) => write!(f, "{element}[]"),
            Type::Grid(element) => write!(f, "{element}[,]"),
            Type::Span(element) => write!(f, "Span<{element}>"),
            Type::Pair(parts) => write!(f, "({}, {})", parts[0], parts[1]),
            Type::Parameter => f.write_str("T"),
        }
    }
}
