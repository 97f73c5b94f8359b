//! Character literals, and strings of every style: regular, verbatim and raw, each plain or interpolated.

use std::ops::Range;

use whet_base::Diagnostic;

use super::{Lexer, is_blank, is_newline};
use crate::ast::Literal;
use crate::token::{Token, TokenKind, Word};

const MAX_NESTED_STRINGS: u32 = 500;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Regular,
    Verbatim,
    Raw { quotes: usize, is_multiline: bool },
}

#[derive(Clone, Copy)]
struct Delimiters {
    /// The offset of the literal's first character.
    start: usize,
    style: Style,
    /// How many braces open a hole. With none, the string is not interpolated.
    dollars: usize,
}

#[derive(PartialEq)]
enum Stop {
    Hole,
    Closed,
    Unterminated,
}

fn push_utf16(value: &mut Vec<u16>, c: char) {
    value.extend_from_slice(c.encode_utf16(&mut [0; 2]));
}

impl<'a> Lexer<'a> {
    pub(super) fn character(&mut self) {
        let start = self.at;
        self.at += 1;
        let mut value = Vec::new();
        while !self.at_line_end() && self.byte(0) != b'\'' {
            self.escapable_char(&mut value);
        }
        match (self.eat("'"), value.len()) {
            (false, _) => self.error(1010, start, "this character literal has no closing `'`"),
            (true, 0) => self.error(1011, start, "a character literal cannot be empty"),
            (true, 1) => {}
            (true, _) => self.report(
                Diagnostic::error(1012, self.span(start), "a character literal holds exactly one UTF-16 unit")
                    .help("for a string, use double quotes"),
            ),
        }
        self.push_literal(TokenKind::Literal, start, Literal::Char(value.first().copied().unwrap_or(0)));
    }

    pub(super) fn string(&mut self) {
        let Some(delimiters) = self.opening_delimiter() else { return };
        let first_literal = self.out.literals.len();
        if delimiters.dollars > 0 {
            return self.interpolated_string(delimiters);
        }
        let text_start = self.at;
        let (value, text_end, stop) = self.string_text(delimiters);
        self.push_literal(TokenKind::Literal, delimiters.start, Literal::String(value.into()));
        if stop == Stop::Closed {
            self.strip_indentation(delimiters, &[(first_literal, text_start..text_end)]);
            self.utf8_suffix(delimiters.start);
        }
    }

    fn opening_delimiter(&mut self) -> Option<Delimiters> {
        let start = self.at;
        let at_first = self.eat("@");
        let dollars = self.take_while(|c| c == '$').len();
        let is_verbatim = at_first || self.eat("@");
        let quotes = self.run_of(b'"');
        if quotes == 0 {
            self.error(1056, start, "unexpected character `$`");
            return None;
        }
        if is_verbatim || quotes < 3 {
            if dollars > 1 {
                self.error(9009, start, "only a raw string, which opens with `\"\"\"`, may have more than one `$`");
            }
            self.at += 1;
            let style = if is_verbatim { Style::Verbatim } else { Style::Regular };
            return Some(Delimiters { start, style, dollars: dollars.min(1) });
        }
        self.at += quotes;
        let after_quotes = self.at;
        self.take_while(is_blank);
        let is_multiline = self.at_line_end();
        self.at = if is_multiline { self.at } else { after_quotes };
        Some(Delimiters { start, style: Style::Raw { quotes, is_multiline }, dollars })
    }

    fn utf8_suffix(&mut self, start: usize) {
        if !(self.eat("u8") || self.eat("U8")) {
            return;
        }
        let Some(Literal::String(value)) = self.out.literals.pop() else { return };
        let text = String::from_utf16(&value).unwrap_or_else(|_| {
            self.error(9026, start, "this string has a lone surrogate, which UTF-8 cannot hold");
            String::new()
        });
        self.starts_line = self.out.tokens.pop().is_some_and(|token| token.starts_line);
        self.push_literal(TokenKind::Literal, start, Literal::Utf8(text.into_bytes().into()));
    }

    fn interpolated_string(&mut self, delimiters: Delimiters) {
        self.push(TokenKind::InterpolatedStart, delimiters.start, 0);
        self.string_depth += 1;
        if self.string_depth > MAX_NESTED_STRINGS {
            let message = format!("this passes the limit of {MAX_NESTED_STRINGS} nested interpolated strings");
            self.report(Diagnostic::limit(self.span(delimiters.start), message));
            self.cut_short();
        }
        let mut texts = Vec::new();
        let closer = loop {
            let start = self.at;
            let (value, end, stop) = self.string_text(delimiters);
            texts.push((self.out.literals.len(), start..end));
            let after = std::mem::replace(&mut self.at, end);
            self.push_literal(TokenKind::InterpolatedText, start, Literal::String(value.into()));
            self.at = after;
            if stop == Stop::Closed {
                self.strip_indentation(delimiters, &texts);
            }
            if stop != Stop::Hole || !self.hole(delimiters, end) {
                break if stop == Stop::Closed { end } else { self.at };
            }
        };
        self.string_depth -= 1;
        self.push_closer(TokenKind::InterpolatedEnd, closer);
    }

    /// Reads text and the delimiter that stops it. Returns the value, where the text ends, and why.
    fn string_text(&mut self, delimiters: Delimiters) -> (Vec<u16>, usize, Stop) {
        let Delimiters { start, style, dollars } = delimiters;
        let mut value = Vec::new();
        loop {
            let plain = self.take_while(|c| !matches!(c, '"' | '\\' | '{' | '}') && !is_newline(c));
            value.extend(plain.encode_utf16());
            let here = self.at;
            match (self.byte(0), style) {
                (b'"', Style::Verbatim) if self.eat("\"\"") => value.push(b'"'.into()),
                (b'"', Style::Regular | Style::Verbatim) => {
                    self.at += 1;
                    return (value, here, Stop::Closed);
                }
                (b'"', Style::Raw { quotes, .. }) => {
                    let run = self.take_while(|c| c == '"');
                    if run.len() > quotes {
                        self.error(8998, here, format!("this raw string opens with only {quotes} quotes"));
                    }
                    if run.len() >= quotes {
                        return (value, here, Stop::Closed);
                    }
                    value.extend(run.encode_utf16());
                }
                (brace @ (b'{' | b'}'), _) if dollars > 0 => {
                    if self.braces(brace, delimiters, &mut value) {
                        return (value, self.at - dollars, Stop::Hole);
                    }
                }
                (_, Style::Regular) if !self.at_line_end() => self.escapable_char(&mut value),
                (_, Style::Regular | Style::Raw { is_multiline: false, .. }) if self.at_line_end() => {
                    let number = if style == Style::Regular { 1010 } else { 8997 };
                    self.error(number, start, "this string has no closing quote on its line");
                    return (value, here, Stop::Unterminated);
                }
                _ => match self.next_char() {
                    Some(c) => push_utf16(&mut value, c),
                    None => {
                        let number = if style == Style::Verbatim { 1039 } else { 8997 };
                        self.at = start + 1;
                        self.error(number, start, "this string never ends");
                        self.cut_short();
                        return (value, here, Stop::Unterminated);
                    }
                },
            }
        }
    }

    /// Reads braces in the text of an interpolated string, and says whether the last of them open a hole.
    fn braces(&mut self, brace: u8, delimiters: Delimiters, value: &mut Vec<u16>) -> bool {
        let (start, run, dollars) = (self.at, self.run_of(brace), delimiters.dollars);
        self.at += run;
        let is_raw = matches!(delimiters.style, Style::Raw { .. });
        let (literal, is_delimiter) = match is_raw {
            true if run >= dollars => (run - dollars, true),
            true => (run, false),
            false => (run / 2, run % 2 == 1),
        };
        value.extend(std::iter::repeat_n(u16::from(brace), literal));
        match brace {
            b'}' if is_delimiter && is_raw => {
                self.error(9007, start, "to hold these braces, the string needs more `$`")
            }
            b'}' if is_delimiter => self.error(8086, start, "a `}` in an interpolated string must be doubled: `}}`"),
            _ if is_raw && literal >= dollars => {
                self.error(9006, start, "to hold these braces, the string needs more `$`")
            }
            _ => {}
        }
        brace == b'{' && is_delimiter
    }

    /// Reads a hole, whose opening braces begin at `start`, and says whether it was closed.
    fn hole(&mut self, delimiters: Delimiters, start: usize) -> bool {
        self.open_bracket();
        self.push(TokenKind::HoleStart, start, 0);
        let (opening, depth, errors) = (self.span(start), self.open_brackets.len(), self.out.diagnostics.len());
        let mut open_braces = 0;
        while self.skip_trivia() && !(self.starts_line && self.out.diagnostics.len() > errors) {
            match self.byte(0) {
                b'}' | b';' if open_braces == 0 => break,
                b':' if self.open_brackets.len() == depth => {
                    self.hole_format(delimiters.style);
                    break;
                }
                b'{' => open_braces += 1,
                b'}' => open_braces -= 1,
                _ => {}
            }
            self.token();
        }
        self.open_brackets.truncate(depth - 1);
        // After an error, a brace on a later line belongs to the code around the string.
        let is_lost = self.starts_line && self.out.diagnostics.len() > errors;
        let (closer, is_closed) = (self.at, !is_lost && self.run_of(b'}') >= delimiters.dollars);
        if is_closed {
            self.at += delimiters.dollars;
        } else {
            let closing = "}".repeat(delimiters.dollars);
            self.report(Diagnostic::error(8076, opening, format!("this interpolation has no closing `{closing}`")));
        }
        self.push_closer(TokenKind::HoleEnd, closer);
        is_closed
    }

    /// A closer that is missing from the text has no width, and stays on the line of the token before it.
    fn push_closer(&mut self, kind: TokenKind, start: usize) {
        if start < self.at {
            return self.push(kind, start, 0);
        }
        let end = self.out.tokens.last().map_or(0, |token| token.end);
        self.out.tokens.push(Token { kind, word: Word::None, starts_line: false, start: end, end, data: 0 });
    }

    fn hole_format(&mut self, style: Style) {
        let start = self.at;
        self.at += 1;
        let mut value = Vec::new();
        loop {
            match self.byte(0) {
                b'"' if style == Style::Verbatim && self.eat("\"\"") => value.push(b'"'.into()),
                b'}' | b'"' => break,
                _ if style == Style::Regular && self.at_line_end() => break,
                _ if style == Style::Regular => self.escapable_char(&mut value),
                _ => match self.next_char() {
                    Some(c) => push_utf16(&mut value, c),
                    None => break,
                },
            }
        }
        if value.is_empty() {
            self.error(8089, start, "expected a format after `:`");
        } else if self.text[start..self.at].ends_with(char::is_whitespace) {
            self.error(8088, start, "a format cannot end with white space");
        }
        self.push_literal(TokenKind::HoleFormat, start, Literal::String(value.into()));
    }

    /// Gives the pieces of a multi-line raw string their values: without the first and last line breaks, and without
    /// the indentation of the closing quotes. Each piece is the index of its literal and the range of its text.
    fn strip_indentation(&mut self, delimiters: Delimiters, pieces: &[(usize, Range<usize>)]) {
        let (Style::Raw { is_multiline: true, .. }, Some((_, last))) = (delimiters.style, pieces.last()) else {
            return;
        };
        let end = self.at;
        let before_indentation = self.text[last.clone()].trim_end_matches(is_blank);
        let indentation = &self.text[last.start + before_indentation.len()..last.end];
        let Some(content) = before_indentation.strip_suffix("\r\n").or(before_indentation.strip_suffix(is_newline))
        else {
            return self.error(
                9000,
                last.end,
                "the closing quotes of a multi-line raw string need a line of their own",
            );
        };
        if pieces.len() == 1 && content.is_empty() {
            return self.error(9002, delimiters.start, "a multi-line raw string needs at least one line of content");
        }
        for (index, (literal, range)) in pieces.iter().enumerate() {
            let is_last = index + 1 == pieces.len();
            let piece_end = if is_last { range.start + content.len() } else { range.end };
            self.at = range.start;
            let mut value = Vec::new();
            if index == 0 {
                self.eat_newline();
                self.skip_indentation(indentation);
            }
            while self.at < piece_end {
                let start = self.at;
                self.at = self.line_end().min(piece_end);
                let breaks_line = self.at < piece_end && self.eat_newline();
                value.extend(self.text[start..self.at].encode_utf16());
                if breaks_line {
                    self.skip_indentation(indentation);
                }
            }
            self.out.literals[*literal] = Literal::String(value.into());
        }
        self.at = end;
    }

    fn skip_indentation(&mut self, indentation: &'a str) {
        if self.eat(indentation) {
            return;
        }
        let start = self.at;
        let found = self.take_while(is_blank);
        if !indentation.starts_with(found) {
            self.error(9003, start, "this line is indented with other white space than the string's closing quotes");
        } else if !self.at_line_end() {
            self.error(8999, start, "this line is indented less than the string's closing quotes");
        }
    }

    /// One character or escape sequence (§6.4.5.5).
    fn escapable_char(&mut self, value: &mut Vec<u16>) {
        let start = self.at;
        match self.next_char() {
            Some('\\') if !self.at_line_end() => {}
            Some(c) => return push_utf16(value, c),
            None => return,
        }
        let code = match self.next_char() {
            Some(c @ ('\'' | '"' | '\\')) => Some(c as u32),
            Some('0') => Some(0),
            Some('a') => Some(7),
            Some('b') => Some(8),
            Some('t') => Some(9),
            Some('n') => Some(10),
            Some('v') => Some(11),
            Some('f') => Some(12),
            Some('r') => Some(13),
            Some('e') => Some(27),
            Some('x') => self.hex_digits(1, 4),
            Some('u') => self.hex_digits(4, 4),
            Some('U') => self.hex_digits(8, 8),
            _ => None,
        };
        match (code.and_then(|code| u16::try_from(code).ok()), code.and_then(char::from_u32)) {
            (Some(unit), _) => value.push(unit),
            (None, Some(c)) => push_utf16(value, c),
            (None, None) => {
                value.push(b'?'.into());
                let message = format!("`{}` is not an escape sequence", &self.text[start..self.at]);
                self.report(Diagnostic::error(1009, self.span(start), message).help("write a backslash as `\\\\`"));
            }
        }
    }

    fn hex_digits(&mut self, fewest: usize, most: usize) -> Option<u32> {
        let count = self.rest().bytes().take(most).take_while(u8::is_ascii_hexdigit).count();
        self.at += count;
        u32::from_str_radix(&self.text[self.at - count..self.at], 16).ok().filter(|_| count >= fewest)
    }
}
