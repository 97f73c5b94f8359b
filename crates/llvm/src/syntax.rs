//! How LLVM spells types, constants and names.

use std::fmt::{self, Display, Write};

use whet_ir::{Convention, Type};

/// Appends a line to a `String`, which cannot fail.
macro_rules! emit {
    ($text:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        let _ = writeln!($text, $($format)*);
    }};
}
pub(crate) use emit;

/// Generic instances have names of any length, and every call repeats one.
const MAX_NAME: usize = 120;

pub fn ty(ty: Type) -> &'static str {
    match ty {
        Type::I8 => "i8",
        Type::I16 => "i16",
        Type::I32 => "i32",
        Type::I64 => "i64",
        Type::F32 => "float",
        Type::F64 => "double",
        Type::Ptr => "ptr",
        Type::V64 => "<2 x float>",
        Type::V96 => "<3 x float>",
        Type::V128 => "<4 x float>",
        Type::V256 => "<8 x float>",
        Type::V512 => "<16 x float>",
    }
}

/// How a type is spelt in the name of an overloaded intrinsic.
pub fn suffix(of: Type) -> &'static str {
    match of {
        Type::F32 => "f32",
        Type::F64 => "f64",
        other => ty(other),
    }
}

/// What precedes the return type in a call or a definition.
pub fn convention(convention: Convention) -> &'static str {
    match convention {
        Convention::Managed => "fastcc ",
        Convention::C => "",
    }
}

/// The return type of a function with these results.
pub fn return_type(results: &[Type]) -> String {
    match results {
        [] => "void".into(),
        [only] => ty(*only).into(),
        _ => format!("{{ {} }}", list(results.iter().copied().map(ty))),
    }
}

/// The constant of a type that has these bits.
pub fn bits(ty: Type, bits: i64) -> impl Display {
    fmt::from_fn(move |f| match ty {
        Type::I8 | Type::I16 | Type::I32 | Type::I64 => bits.fmt(f),
        // A cast keeps every bit of a NaN.
        Type::F32 => write!(f, "bitcast (i32 {bits} to float)"),
        Type::F64 => write!(f, "0x{bits:016X}"),
        Type::Ptr if bits == 0 => f.write_str("null"),
        Type::Ptr => write!(f, "inttoptr (i64 {bits} to ptr)"),
        Type::V64 | Type::V96 | Type::V128 | Type::V256 | Type::V512 => f.write_str("zeroinitializer"),
    })
}

/// The items, with commas between them.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut text = String::new();
    for item in items {
        let separator = if text.is_empty() { "" } else { ", " };
        let _ = write!(text, "{separator}{item}");
    }
    text
}

/// Any bytes, in quotes.
pub fn quoted(bytes: &[u8]) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('"')?;
        for &byte in bytes {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into())?,
                _ => write!(f, "\\{byte:02X}")?,
            }
        }
        f.write_char('"')
    })
}

/// A name that a linker can take, and that is not too long.
pub fn short_name(name: &str) -> String {
    // The linker reads an `@` as the start of a version. On Windows, it is given names in quotes as options.
    name[..name.floor_char_boundary(MAX_NAME)].replace(|c: char| c.is_control() || matches!(c, '@' | '"' | '\\'), "_")
}

pub fn global(name: &str) -> String {
    format!("@{}", quoted(name.as_bytes()))
}
