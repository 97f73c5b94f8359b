//! Identifiers and keywords (§6.4.3, §6.4.4).

use std::cell::Cell;

use whet_base::{Diagnostic, FxHashMap, Name};

use super::Lexer;
use crate::token::{TokenKind, Word};

pub(super) type Known = FxHashMap<&'static str, (TokenKind, Word, Name)>;

thread_local! {
    /// A thread classifies and interns each word once, whatever the file.
    pub(super) static KNOWN: Cell<Known> = Cell::default();
}

const IS_ASCII_PART: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

fn is_identifier_start(c: char) -> bool {
    c == '_' || unicode_ident::is_xid_start(c)
}

pub(super) fn is_identifier_part(c: char) -> bool {
    unicode_ident::is_xid_continue(c) || is_formatting(c)
}

/// The class Cf, whose characters may appear in an identifier and are no part of its name.
fn is_formatting(c: char) -> bool {
    matches!(
        c as u32,
        0xAD | 0x600..=0x605 | 0x61C | 0x6DD | 0x70F | 0x180E | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x2064
            | 0x2066..=0x206F | 0xFEFF | 0xFFF9..=0xFFFB
    )
}

impl Lexer<'_> {
    /// A word that starts with an ASCII letter or `_`.
    #[inline]
    pub(super) fn word(&mut self) {
        let start = self.at;
        let length = self.text.as_bytes()[start..].iter().take_while(|&&byte| IS_ASCII_PART[byte as usize]).count();
        if matches!(self.byte(length), b'\\' | 0x80..) {
            return self.unusual_word();
        }
        self.at += length;
        self.push_plain_word(start);
    }

    #[inline]
    fn push_plain_word(&mut self, start: usize) {
        let text = &self.text[start..self.at];
        let (kind, word, name) = self.words.get(text).copied().unwrap_or_else(|| self.classify(start));
        self.push_name(kind, word, start, name);
    }

    #[cold]
    fn classify(&mut self, start: usize) -> (TokenKind, Word, Name) {
        let text = &self.text[start..self.at];
        let name = Name::new(text);
        let found = (TokenKind::keyword(text).unwrap_or(TokenKind::Identifier), Word::of(text), name);
        if matches!(text, "__arglist" | "__makeref" | "__reftype" | "__refvalue") {
            self.report(Diagnostic::unsupported(self.span(start), format_args!("the undocumented keyword `{text}`")));
        } else {
            self.words.insert(name.as_str(), found);
        }
        found
    }

    #[inline]
    fn push_name(&mut self, kind: TokenKind, word: Word, start: usize, name: Name) {
        self.push_word(kind, word, start, self.out.names.len() as u32);
        self.out.names.push(name);
    }

    /// A word with an `@`, an escape or a character outside ASCII; or else a stray character.
    #[cold]
    pub(super) fn unusual_word(&mut self) {
        let start = self.at;
        let is_verbatim = self.eat("@");
        let mut name = String::new();
        while let Some((c, length)) = self.identifier_char() {
            if !(if name.is_empty() { is_identifier_start(c) } else { is_identifier_part(c) }) {
                break;
            }
            name.extend(Some(c).filter(|&c| !is_formatting(c)));
            self.at += length;
        }
        if name.is_empty() && is_verbatim {
            self.error(1646, start, "expected a name or a string after `@`");
        } else if name.is_empty() {
            self.stray_character();
        } else if name == self.text[start..self.at] {
            self.push_plain_word(start);
        } else {
            self.push_name(TokenKind::Identifier, Word::None, start, Name::new(&name));
        }
    }

    /// The next character, which may be written as a Unicode escape, and the length of its spelling.
    fn identifier_char(&self) -> Option<(char, usize)> {
        let length = match (self.byte(0), self.byte(1)) {
            (b'\\', b'u') => 6,
            (b'\\', b'U') => 10,
            _ => return self.char().map(|c| (c, c.len_utf8())),
        };
        let digits = self.rest().get(2..length).filter(|digits| !digits.starts_with('+'))?;
        Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, length))
    }
}
