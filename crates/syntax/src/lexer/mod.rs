//! Turns text into tokens (§6.3, §6.4), running the preprocessor on the way.
//!
//! Invariant: the tokens end with one [`TokenKind::End`]. A character that belongs to no token is reported and dropped.

mod numbers;
mod preprocessor;
mod strings;
mod words;

use std::ops::Range;

use whet_base::{Diagnostic, FileId, Name, Span};

use crate::ParseOptions;
use crate::ast::{Directives, Literal};
use crate::token::{Token, TokenKind, Word};

/// The tokens of one file, without its comments, directives and skipped sections.
pub struct Lexed {
    pub tokens: Vec<Token>,
    pub diagnostics: Vec<Diagnostic>,
    pub(crate) names: Vec<Name>,
    pub(crate) literals: Vec<Literal>,
    pub directives: Directives,
    /// How many more `{` there are than `}`.
    pub(crate) unclosed_braces: i32,
    /// Whether an unterminated comment, string or section swallowed the rest of the file.
    pub(crate) is_cut_short: bool,
}

impl Lexed {
    /// The name of an identifier.
    pub fn name(&self, token: &Token) -> Option<Name> {
        (token.kind == TokenKind::Identifier).then(|| self.names[token.data as usize])
    }

    /// The value of a literal, or of text in an interpolated string.
    pub fn literal(&self, token: &Token) -> Option<&Literal> {
        let has_value = matches!(token.kind, TokenKind::Literal | TokenKind::InterpolatedText | TokenKind::HoleFormat);
        has_value.then(|| &self.literals[token.data as usize])
    }
}

pub fn lex(file: FileId, text: &str, options: &ParseOptions) -> Lexed {
    lex_ranges(file, text, std::slice::from_ref(&(0..text.len())), options)
}

/// The tokens of some ranges of the text, none of which ends within a token or a comment.
pub(crate) fn lex_ranges(file: FileId, text: &str, ranges: &[Range<usize>], options: &ParseOptions) -> Lexed {
    let length: usize = ranges.iter().map(Range::len).sum();
    let mut lexer = Lexer {
        file,
        text,
        at: 0,
        starts_line: true,
        words: words::KNOWN.take(),
        open_brackets: Vec::new(),
        string_depth: 0,
        preprocessor: Default::default(),
        out: Lexed {
            tokens: Vec::with_capacity(length / 4 + 8),
            diagnostics: Vec::new(),
            names: Vec::with_capacity(length / 12),
            literals: Vec::new(),
            directives: Directives {
                defines: options.defines.clone(),
                nullable_default: options.nullable,
                ..Directives::default()
            },
            unclosed_braces: 0,
            is_cut_short: false,
        },
    };
    if u32::try_from(text.len()).is_err() {
        lexer.out.diagnostics.push(Diagnostic::limit(lexer.span(0), "a source file must be smaller than 4 GB"));
    } else {
        for range in ranges {
            (lexer.text, lexer.at) = (&text[..range.end], range.start);
            while lexer.skip_trivia() {
                lexer.token();
            }
        }
    }
    lexer.finish_preprocessing();
    lexer.starts_line = true;
    lexer.push(TokenKind::End, lexer.at, 0);
    words::KNOWN.set(lexer.words);
    lexer.out
}

struct Lexer<'a> {
    file: FileId,
    text: &'a str,
    at: usize,
    /// Whether no token has been seen on this line.
    starts_line: bool,
    words: words::Known,
    /// The indices of the `(`, `[`, `{` and hole tokens that are not yet closed.
    open_brackets: Vec<u32>,
    string_depth: u32,
    preprocessor: preprocessor::State,
    out: Lexed,
}

pub(crate) fn is_newline(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_blank(c: char) -> bool {
    (c.is_whitespace() && !is_newline(c)) || matches!(c, '\u{FEFF}' | '\u{1A}')
}

impl<'a> Lexer<'a> {
    /// Moves to the next token, and says whether there is one.
    #[inline]
    fn skip_trivia(&mut self) -> bool {
        loop {
            let Some(&byte) = self.text.as_bytes().get(self.at) else { return false };
            match byte {
                b' ' | b'\t' => self.at += 1,
                b'\n' | b'\r' => {
                    self.at += 1;
                    self.starts_line = true;
                }
                b'/' if self.byte(1) == b'/' => self.at = self.line_end(),
                b'/' if self.byte(1) == b'*' => self.block_comment(),
                b'#' if self.string_depth == 0 => self.directive(),
                b'!'..=b'~' => return true,
                _ => match self.char() {
                    Some(c) if is_blank(c) || is_newline(c) => {
                        self.at += c.len_utf8();
                        self.starts_line |= is_newline(c);
                    }
                    _ => return true,
                },
            }
        }
    }

    fn block_comment(&mut self) {
        let start = self.at;
        self.at += 2;
        match self.rest().find("*/") {
            Some(length) => {
                self.starts_line |= self.rest()[..length].contains('\n');
                self.at += length + 2;
            }
            None => {
                self.report(
                    Diagnostic::error(1035, self.span(start), "this comment never ends").help("close it with `*/`"),
                );
                self.cut_short();
            }
        }
    }

    #[inline]
    fn token(&mut self) {
        match self.byte(0) {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => self.word(),
            b'0'..=b'9' => self.number(),
            b'.' if self.byte(1).is_ascii_digit() => self.number(),
            b'\'' => self.character(),
            b'"' | b'$' => self.string(),
            b'@' if matches!(self.byte(1), b'"' | b'$') => self.string(),
            _ => match self.punctuator() {
                Some((kind, length)) => self.push_punctuator(kind, length),
                None => self.unusual_word(),
            },
        }
    }

    #[inline]
    fn punctuator(&self) -> Option<(TokenKind, usize)> {
        use TokenKind::*;
        let or_equal = |plain, with_equal| if self.byte(1) == b'=' { (with_equal, 2) } else { (plain, 1) };
        Some(match (self.byte(0), self.byte(1)) {
            (b'{', _) => (OpenBrace, 1),
            (b'}', _) => (CloseBrace, 1),
            (b'[', _) => (OpenBracket, 1),
            (b']', _) => (CloseBracket, 1),
            (b'(', _) => (OpenParen, 1),
            (b')', _) => (CloseParen, 1),
            (b',', _) => (Comma, 1),
            (b';', _) => (Semicolon, 1),
            (b'~', _) => (Tilde, 1),
            (b'.', b'.') => (DotDot, 2),
            (b'.', _) => (Dot, 1),
            (b':', b':') => (ColonColon, 2),
            (b':', _) => (Colon, 1),
            (b'+', b'+') => (PlusPlus, 2),
            (b'+', _) => or_equal(Plus, PlusEqual),
            (b'-', b'-') => (MinusMinus, 2),
            (b'-', b'>') => (Arrow, 2),
            (b'-', _) => or_equal(Minus, MinusEqual),
            (b'*', _) => or_equal(Star, StarEqual),
            (b'/', _) => or_equal(Slash, SlashEqual),
            (b'%', _) => or_equal(Percent, PercentEqual),
            (b'^', _) => or_equal(Caret, CaretEqual),
            (b'!', _) => or_equal(Bang, BangEqual),
            (b'&', b'&') => (AmpAmp, 2),
            (b'&', _) => or_equal(Amp, AmpEqual),
            (b'|', b'|') => (BarBar, 2),
            (b'|', _) => or_equal(Bar, BarEqual),
            (b'=', b'>') => (FatArrow, 2),
            (b'=', _) => or_equal(Equal, EqualEqual),
            (b'<', b'<') if self.byte(2) == b'=' => (LessLessEqual, 3),
            (b'<', b'<') => (LessLess, 2),
            (b'<', _) => or_equal(Less, LessEqual),
            (b'>', _) => or_equal(Greater, GreaterEqual),
            (b'?', b'?') if self.byte(2) == b'=' => (QuestionQuestionEqual, 3),
            (b'?', b'?') => (QuestionQuestion, 2),
            (b'?', _) => (Question, 1),
            _ => return None,
        })
    }

    #[inline]
    fn push_punctuator(&mut self, kind: TokenKind, length: usize) {
        match kind {
            TokenKind::OpenParen | TokenKind::OpenBracket => self.open_bracket(),
            TokenKind::CloseParen => self.close_bracket(TokenKind::OpenParen),
            TokenKind::CloseBracket => self.close_bracket(TokenKind::OpenBracket),
            TokenKind::OpenBrace => {
                self.out.unclosed_braces += 1;
                self.open_bracket();
            }
            TokenKind::CloseBrace => {
                self.out.unclosed_braces -= 1;
                self.close_bracket(TokenKind::OpenBrace);
            }
            _ => {}
        }
        self.at += length;
        self.push(kind, self.at - length, 0);
    }

    fn open_bracket(&mut self) {
        self.open_brackets.push(self.out.tokens.len() as u32);
    }

    /// Pairs the next token with its opener. Unclosed parentheses in between are given up, but never a brace or hole.
    fn close_bracket(&mut self, opener: TokenKind) {
        const SEARCH_LIMIT: usize = 16;
        let closer = self.out.tokens.len() as u32;
        for (depth, &index) in self.open_brackets.iter().enumerate().rev().take(SEARCH_LIMIT) {
            let open = &mut self.out.tokens[index as usize];
            if open.kind == opener {
                open.data = closer;
                self.open_brackets.truncate(depth);
                return;
            }
            if matches!(open.kind, TokenKind::OpenBrace | TokenKind::HoleStart) {
                return;
            }
        }
    }

    fn stray_character(&mut self) {
        let start = self.at;
        let Some(c) = self.next_char() else { return };
        let message = format!("unexpected character `{}`", c.escape_debug()).replace("\\\\", "\\");
        let error = Diagnostic::error(1056, self.span(start), message);
        self.report(match c {
            '“' | '”' => error.help("write strings with straight quotes: `\"`"),
            '‘' | '’' => error.help("write characters with straight quotes: `'`"),
            '\u{FFFD}' => {
                error.help("the file seems to be in a legacy encoding, such as Windows-1252: save it as UTF-8")
            }
            '\0' => error.help("the file seems to be UTF-16 without a byte order mark, or UTF-32: save it as UTF-8"),
            '–' | '—' | '−' => error.help("write a minus sign as `-`"),
            _ => error,
        });
    }

    #[inline]
    fn push(&mut self, kind: TokenKind, start: usize, data: u32) {
        self.push_word(kind, Word::None, start, data);
    }

    #[inline]
    fn push_word(&mut self, kind: TokenKind, word: Word, start: usize, data: u32) {
        let starts_line = std::mem::take(&mut self.starts_line);
        self.out.tokens.push(Token { kind, word, starts_line, start: start as u32, end: self.at as u32, data });
    }

    fn push_literal(&mut self, kind: TokenKind, start: usize, value: Literal) {
        self.push(kind, start, self.out.literals.len() as u32);
        self.out.literals.push(value);
    }

    /// The byte this far ahead, or 0 past the end.
    #[inline]
    fn byte(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.at + ahead).copied().unwrap_or(0)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn char(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn next_char(&mut self) -> Option<char> {
        self.char().inspect(|c| self.at += c.len_utf8())
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let found = self.rest().starts_with(prefix);
        self.at += if found { prefix.len() } else { 0 };
        found
    }

    /// Takes the longest run of characters that pass the test.
    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let run = &rest[..rest.find(|c| !test(c)).unwrap_or(rest.len())];
        self.at += run.len();
        run
    }

    /// How many times the byte repeats here.
    fn run_of(&self, byte: u8) -> usize {
        self.rest().bytes().take_while(|&other| other == byte).count()
    }

    fn line_end(&self) -> usize {
        // 0xC2 and 0xE2 begin the three line ends outside ASCII.
        let may_end = |&(_, byte): &(usize, u8)| matches!(byte, b'\n' | b'\r' | 0xC2 | 0xE2);
        let mut candidates = self.rest().bytes().enumerate().filter(may_end).map(|(offset, _)| self.at + offset);
        candidates.find(|&at| self.text[at..].starts_with(is_newline)).unwrap_or(self.text.len())
    }

    fn at_line_end(&self) -> bool {
        self.char().is_none_or(is_newline)
    }

    fn eat_newline(&mut self) -> bool {
        self.eat("\r\n") || (self.at_line_end() && self.next_char().is_some())
    }

    fn cut_short(&mut self) {
        self.at = self.text.len();
        self.out.is_cut_short = true;
    }

    /// From `start` to here.
    fn span(&self, start: usize) -> Span {
        Span { file: self.file, start: start as u32, end: self.at as u32 }
    }

    #[cold]
    fn error(&mut self, number: u16, start: usize, message: impl Into<String>) {
        self.report(Diagnostic::error(number, self.span(start), message));
    }

    #[cold]
    fn report(&mut self, diagnostic: Diagnostic) {
        if !self.out.is_cut_short {
            self.out.diagnostics.push(diagnostic);
        }
    }
}
