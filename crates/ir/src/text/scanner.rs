//! The tokens of the IR's text: words, quoted names and single marks.

use std::str::FromStr;

use super::{TYPE_NAMES, is_word_character};
use crate::Type;

pub type Parsed<T> = Result<T, String>;

#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Scanner { text, rest: text }
    }

    /// The next token, which is empty at the end.
    pub fn next(&mut self) -> &'a str {
        let rest = self.rest.trim_start();
        let length = match rest.chars().next() {
            None => 0,
            Some('"') => rest[1..].find('"').map_or(rest.len(), |end| end + 2),
            Some('-') if rest.starts_with("->") => 2,
            Some(first) if is_word_character(first) => rest.find(|c| !is_word_character(c)).unwrap_or(rest.len()),
            Some(mark) => mark.len_utf8(),
        };
        let token;
        (token, self.rest) = rest.split_at(length);
        token
    }

    pub fn peek(&self) -> &'a str {
        self.clone().next()
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        if found {
            self.next();
        }
        found
    }

    pub fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { Err(self.error(self.peek(), &format!("is not `{token}`"))) }
    }

    pub fn error(&self, token: &str, problem: &str) -> String {
        let line = self.text[..self.text.len() - self.rest.len()].matches('\n').count() + 1;
        format!("line {line}: `{token}` {problem}")
    }

    /// The next token, as `read` understands it.
    pub fn token<T>(&mut self, problem: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Parsed<T> {
        let token = self.next();
        read(token).ok_or_else(|| self.error(token, problem))
    }

    pub fn number<T: FromStr>(&mut self) -> Parsed<T> {
        self.token("is no suitable number", |token| token.parse().ok())
    }

    pub fn ty(&mut self) -> Parsed<Type> {
        self.token("is no type", |token| TYPE_NAMES.iter().find(|(_, name)| *name == token).map(|&(ty, _)| ty))
    }

    pub fn name(&mut self) -> &'a str {
        self.next().trim_matches('"')
    }

    /// `null`, or a number and its type.
    pub fn bits(&mut self) -> Parsed<(Type, i64)> {
        let digits = self.next();
        if digits == "null" {
            return Ok((Type::Ptr, 0));
        }
        self.expect(":")?;
        let ty = self.ty()?;
        let bits = match (digits.strip_prefix("0x"), ty) {
            (Some(hex), _) => u64::from_str_radix(hex, 16).ok().map(|bits| bits as i64),
            (None, Type::F32) => digits.parse().ok().map(|value: f32| value.to_bits().into()),
            (None, Type::F64) => digits.parse().ok().map(|value: f64| value.to_bits() as i64),
            (None, _) => digits.parse().ok(),
        };
        Ok((ty, bits.ok_or_else(|| self.error(digits, "is no suitable number"))?))
    }

    /// Whether a list has another item before `close`. Consumes the comma or the `close`.
    pub fn continues(&mut self, close: &str) -> bool {
        self.eat(",");
        !self.eat(close)
    }
}
