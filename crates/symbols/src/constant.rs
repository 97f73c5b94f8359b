//! The values of constant expressions (§12.23).

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::Special;

/// A constant without its type: that of an enum is stored as its underlying type.
/// Equality is identity of representation, so `NaN` equals itself, and `1.0m` differs from `1.00m`.
#[derive(Clone, Debug)]
pub enum Constant {
    Null,
    Bool(bool),
    Char(u16),
    /// A value of any integer type, `nint` and `nuint` included.
    Int(i128),
    Float(f32),
    Double(f64),
    Decimal(Decimal),
    String(Arc<[u16]>),
}

/// `mantissa / 10^scale`, with a mantissa below 2^96 and a scale of at most 28.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Decimal {
    pub negative: bool,
    pub mantissa: u128,
    pub scale: u8,
}

impl Constant {
    pub fn string(text: &str) -> Constant {
        Constant::String(text.encode_utf16().collect())
    }

    /// `default(T)`, where that is a constant.
    pub fn zero(ty: Special) -> Option<Constant> {
        Some(match ty {
            Special::Bool => Constant::Bool(false),
            Special::Char => Constant::Char(0),
            Special::Float => Constant::Float(0.0),
            Special::Double => Constant::Double(0.0),
            Special::Decimal => Constant::Decimal(Decimal::default()),
            Special::Object | Special::String => Constant::Null,
            _ if ty.is_integral() => Constant::Int(0),
            _ => return None,
        })
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Constant::Bool(value) = *self { Some(value) } else { None }
    }

    /// The value of an integer or a `char`.
    pub fn as_integer(&self) -> Option<i128> {
        match *self {
            Constant::Int(value) => Some(value),
            Constant::Char(value) => Some(value.into()),
            _ => None,
        }
    }

    /// The text of a string, with lone surrogates replaced.
    pub fn as_text(&self) -> Option<String> {
        if let Constant::String(units) = self { Some(String::from_utf16_lossy(units)) } else { None }
    }

    fn representation(&self) -> (u8, u128, &[u16]) {
        match self {
            Constant::Null => (0, 0, &[]),
            Constant::Bool(value) => (1, u128::from(*value), &[]),
            Constant::Char(value) => (2, u128::from(*value), &[]),
            Constant::Int(value) => (3, *value as u128, &[]),
            Constant::Float(value) => (4, value.to_bits().into(), &[]),
            Constant::Double(value) => (5, value.to_bits().into(), &[]),
            Constant::Decimal(value) => {
                (6, value.mantissa | u128::from(value.scale) << 96 | u128::from(value.negative) << 127, &[])
            }
            Constant::String(units) => (7, 0, units),
        }
    }
}

impl PartialEq for Constant {
    fn eq(&self, other: &Constant) -> bool {
        self.representation() == other.representation()
    }
}

impl Eq for Constant {}

impl Hash for Constant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.representation().hash(state);
    }
}

impl fmt::Display for Constant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Constant::Null => f.write_str("null"),
            Constant::Bool(value) => value.fmt(f),
            Constant::Char(unit) => match char::from_u32(u32::from(*unit)) {
                Some(character) => write!(f, "{character:?}"),
                None => write!(f, "'\\u{unit:04X}'"),
            },
            Constant::Int(value) => value.fmt(f),
            Constant::Float(value) => value.fmt(f),
            Constant::Double(value) => value.fmt(f),
            Constant::Decimal(value) => value.fmt(f),
            Constant::String(units) => write!(f, "{:?}", String::from_utf16_lossy(units)),
        }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let scale = usize::from(self.scale);
        let digits = format!("{:0>1$}", self.mantissa, scale + 1);
        let (whole, fraction) = digits.split_at(digits.len() - scale);
        let sign = if self.negative { "-" } else { "" };
        write!(f, "{sign}{whole}{}{fraction}", if scale > 0 { "." } else { "" })
    }
}
