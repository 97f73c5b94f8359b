//! Integer and real literals (§6.4.5.3, §6.4.5.4).

use super::Lexer;
use crate::ast::{Decimal, IntegerType, Literal};
use crate::token::TokenKind;

impl<'a> Lexer<'a> {
    pub(super) fn number(&mut self) {
        let start = self.at;
        let radix = match (self.byte(0), self.byte(1).to_ascii_lowercase()) {
            (b'0', b'x') => 16,
            (b'0', b'b') => 2,
            _ => 10,
        };
        self.at += if radix == 10 { 0 } else { 2 };
        let digits = if self.byte(0) == b'.' { "" } else { self.digits(start, radix) };
        let value =
            if radix == 10 && self.continues_as_real() { self.real(start) } else { self.integer(start, digits, radix) };
        self.push_literal(TokenKind::Literal, start, value);
    }

    fn digits(&mut self, start: usize, radix: u32) -> &'a str {
        let digits = self.take_while(|c| c.is_digit(radix) || c == '_');
        if digits.is_empty() || digits.ends_with('_') {
            self.error(1013, start, "this number must end with a digit");
        }
        digits
    }

    fn at_fraction(&self) -> bool {
        self.byte(0) == b'.' && self.byte(1).is_ascii_digit()
    }

    fn continues_as_real(&self) -> bool {
        self.at_fraction() || matches!(self.byte(0).to_ascii_lowercase(), b'e' | b'f' | b'd' | b'm')
    }

    fn eat_letter(&mut self, lowercase: u8) -> bool {
        let found = self.byte(0).to_ascii_lowercase() == lowercase;
        if found {
            self.at += 1;
        }
        found
    }

    fn integer(&mut self, start: usize, digits: &str, radix: u32) -> Literal {
        let unsigned_first = self.eat_letter(b'u');
        let is_long = self.eat_letter(b'l');
        let is_unsigned = unsigned_first || (is_long && self.eat_letter(b'u'));
        let mut digits = digits.chars().filter_map(|c| c.to_digit(radix));
        let value = digits.try_fold(0u64, |value, digit| value.checked_mul(radix.into())?.checked_add(digit.into()));
        let value = value.unwrap_or_else(|| {
            self.error(1021, start, "this integer is too large even for `ulong`");
            0
        });
        let ty = match (is_unsigned, is_long) {
            (false, false) if i32::try_from(value).is_ok() => IntegerType::Int,
            (_, false) if u32::try_from(value).is_ok() => IntegerType::UInt,
            (false, _) if i64::try_from(value).is_ok() => IntegerType::Long,
            _ => IntegerType::ULong,
        };
        // The standard asks for a decimal literal here, but Roslyn takes any base.
        let negates_to_minimum = !is_unsigned && (value == 1 << 63 || (value == 1 << 31 && !is_long));
        Literal::Integer { value, ty, negates_to_minimum }
    }

    fn real(&mut self, start: usize) -> Literal {
        if self.at_fraction() {
            self.at += 1;
            self.digits(start, 10);
        }
        if self.eat_letter(b'e') {
            self.at += usize::from(matches!(self.byte(0), b'+' | b'-'));
            if !self.byte(0).is_ascii_digit() {
                self.error(595, start, "the exponent of this number has no digits");
                return Literal::Double(0.0);
            }
            self.digits(start, 10);
        }
        let text = self.text[start..self.at].replace('_', "");
        let (value, ty) = if self.eat_letter(b'f') {
            (text.parse().ok().filter(|value: &f32| value.is_finite()).map(Literal::Float), "float")
        } else if self.eat_letter(b'm') {
            (decimal(&text).map(Literal::Decimal), "decimal")
        } else {
            self.eat_letter(b'd');
            (text.parse().ok().filter(|value: &f64| value.is_finite()).map(Literal::Double), "double")
        };
        value.unwrap_or_else(|| {
            self.error(594, start, format!("this number is outside the range of `{ty}`"));
            Literal::Double(0.0)
        })
    }
}

/// Keeps the written scale where it fits, and otherwise drops as few digits as it can, rounding half to even.
fn decimal(text: &str) -> Option<Decimal> {
    const MAX_SCALE: i64 = 28;
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent = exponent.parse().unwrap_or(if exponent.starts_with('-') { i32::MIN } else { i32::MAX });
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits: Vec<u8> =
        whole.bytes().chain(fraction.bytes()).map(|byte| byte - b'0').skip_while(|&d| d == 0).collect();
    let written_scale = fraction.len() as i64 - i64::from(exponent);
    (0..=written_scale.clamp(0, MAX_SCALE)).rev().find_map(|scale| {
        let mantissa =
            rounded(&digits, digits.len() as i64 - (written_scale - scale)).filter(|value| value >> 96 == 0)?;
        Some(Decimal { words: [0, 32, 64].map(|shift| (mantissa >> shift) as u32), scale: scale as u8 })
    })
}

/// The first `count` digits, padded with zeros or rounded.
fn rounded(digits: &[u8], count: i64) -> Option<u128> {
    if digits.is_empty() || count < 0 {
        return Some(0);
    }
    let digit = |index: usize| digits.get(index).copied().unwrap_or(0);
    let count = count as usize;
    let value = (0..count).try_fold(0u128, |value, index| value.checked_mul(10)?.checked_add(digit(index).into()))?;
    let is_inexact_after = digits.iter().skip(count + 1).any(|&digit| digit != 0);
    let rounds_up = digit(count) > 5 || (digit(count) == 5 && (is_inexact_after || value % 2 == 1));
    value.checked_add(rounds_up.into())
}
