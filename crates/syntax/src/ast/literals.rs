//! Literals, with their values decoded.

/// Numbers are never negative: a minus sign is a unary operator.
#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Null,
    Bool(bool),
    /// The type is the first that holds the value and that the suffix allows (§6.4.5.3).
    Integer {
        value: u64,
        ty: IntegerType,
        negates_to_minimum: bool,
    },
    Float(f32),
    Double(f64),
    Decimal(Decimal),
    Char(u16),
    /// UTF-16, since lone surrogates are legal.
    String(Box<[u16]>),
    /// `"text"u8`, with no terminator.
    Utf8(Box<[u8]>),
}

/// `negates_to_minimum` marks the literals 2147483648 and 9223372036854775808 as §6.4.5.3 describes them: directly
/// after a unary minus they give `int.MinValue` and `long.MinValue`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntegerType {
    Int,
    UInt,
    Long,
    ULong,
}

/// A 96-bit mantissa divided by ten to the power `scale`, which is at most 28.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    /// The low, middle and high 32 bits.
    pub words: [u32; 3],
    pub scale: u8,
}

impl Decimal {
    pub fn mantissa(self) -> u128 {
        let [low, middle, high] = self.words.map(u128::from);
        high << 64 | middle << 32 | low
    }
}
