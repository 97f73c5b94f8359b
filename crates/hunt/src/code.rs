//! Generated source, with just enough structure to make it smaller.

use std::fmt;

use crate::generate::Type;

#[derive(Clone, Debug)]
pub enum Code {
    Text(String),
    Sequence(Vec<Code>),
    /// A statement or a member. Without it the program still ends, though it may not compile.
    Optional(Box<Code>),
    /// Any other expression of the type can stand here.
    Value(Type, Box<Code>),
}

/// Joins pieces of text and code.
macro_rules! code {
    ($($part:expr),* $(,)?) => { $crate::code::Code::Sequence(vec![$($crate::code::Code::from($part)),*]) };
}
pub(crate) use code;

impl Code {
    pub fn optional(self) -> Code {
        Code::Optional(Box::new(self))
    }

    pub fn list(items: impl IntoIterator<Item = Code>) -> Code {
        let separated = items.into_iter().flat_map(|item| [Code::from(", "), item]);
        Code::Sequence(separated.skip(1).collect())
    }

    pub fn parts(&self) -> &[Code] {
        match self {
            Code::Text(_) => &[],
            Code::Sequence(parts) => parts,
            Code::Optional(inner) | Code::Value(_, inner) => std::slice::from_ref(inner),
        }
    }

    pub fn parts_mut(&mut self) -> &mut [Code] {
        match self {
            Code::Text(_) => &mut [],
            Code::Sequence(parts) => parts,
            Code::Optional(inner) | Code::Value(_, inner) => std::slice::from_mut(inner),
        }
    }

    /// The text, indented by the braces that end and start its lines.
    pub fn indented(&self) -> String {
        let (mut depth, mut text) = (0, String::new());
        for line in self.to_string().lines() {
            depth -= usize::from(line.starts_with('}'));
            text += &format!("{}{line}\n", "    ".repeat(depth));
            depth += usize::from(line.ends_with('{'));
        }
        text
    }
}

impl From<&str> for Code {
    fn from(text: &str) -> Code {
        Code::Text(text.into())
    }
}

impl From<String> for Code {
    fn from(text: String) -> Code {
        Code::Text(text)
    }
}

impl From<Vec<Code>> for Code {
    fn from(parts: Vec<Code>) -> Code {
        Code::Sequence(parts)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Code::Text(text) => f.write_str(text),
            _ => self.parts().iter().try_for_each(|part| part.fmt(f)),
        }
    }
}
