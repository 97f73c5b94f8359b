//! A place in a grammar or lexer file, and the pieces of syntax that they share.

use whet_base::{Diagnostic, FileId, Span};

use crate::error;
use crate::grammar::Code;

#[derive(Clone)]
pub(crate) struct Cursor<'t> {
    file: FileId,
    text: &'t str,
    pub at: usize,
}

impl<'t> Cursor<'t> {
    pub fn new(file: FileId, text: &'t str) -> Cursor<'t> {
        Cursor { file, text, at: 0 }
    }

    pub fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn bump(&mut self) -> Option<char> {
        self.peek().inspect(|character| self.at += character.len_utf8())
    }

    pub fn eat(&mut self, prefix: &str) -> bool {
        let found = self.rest().starts_with(prefix);
        self.at += if found { prefix.len() } else { 0 };
        found
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'t str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|character| !wanted(character)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    pub fn take_line(&mut self) -> &'t str {
        self.take_while(|character| character != '\n')
    }

    pub fn text_from(&self, start: usize) -> &'t str {
        &self.text[start..self.at]
    }

    pub fn span_from(&self, start: usize) -> Span {
        Span { file: self.file, start: start as u32, end: self.at as u32 }
    }

    /// An error at the next character.
    pub fn expected(&self, what: &str) -> Diagnostic {
        let mut after = self.clone();
        let found = match after.bump() {
            None => "the end of the file".into(),
            Some('\r' | '\n') => "the end of the line".into(),
            Some(character) => format!("`{character}`"),
        };
        error(after.span_from(self.at), format!("expected {what}, found {found}"))
    }

    /// The text up to `close`, which is passed too. `open` was just eaten.
    pub fn until(&mut self, open: &str, close: &str) -> Result<&'t str, Diagnostic> {
        let unclosed = || error(self.span_from(self.at - open.len()), format!("this `{open}` has no `{close}`"));
        let (inside, _) = self.rest().split_once(close).ok_or_else(unclosed)?;
        self.at += inside.len() + close.len();
        Ok(inside)
    }

    pub fn skip_comment(&mut self) -> Result<bool, Diagnostic> {
        if self.eat("/*") {
            return self.until("/*", "*/").map(|_| true);
        }
        Ok(self.rest().starts_with("//") && !self.take_line().is_empty())
    }

    pub fn skip_trivia(&mut self) -> Result<(), Diagnostic> {
        while !self.take_while(char::is_whitespace).is_empty() || self.skip_comment()? {}
        Ok(())
    }

    pub fn identifier(&mut self) -> Option<&'t str> {
        self.peek().filter(|&first| first.is_alphabetic() || first == '_')?;
        Some(self.take_while(|character| character.is_alphanumeric() || character == '_'))
    }

    /// An identifier that may also hold `.` and `-`, as the names in yacc and lex do.
    pub fn name(&mut self) -> Option<&'t str> {
        let start = self.at;
        self.identifier()?;
        self.take_while(|character| character.is_alphanumeric() || "_.-".contains(character));
        Some(self.text_from(start))
    }

    /// The text of a literal in single or double quotes, with C's escapes replaced.
    pub fn quoted(&mut self) -> Result<String, Diagnostic> {
        let (start, quote, mut text) = (self.at, self.bump(), String::new());
        loop {
            match self.bump() {
                closing if closing == quote => return Ok(text),
                None | Some('\n') => {
                    return Err(error(
                        Span { end: start as u32 + 1, ..self.span_from(start) },
                        "this quote is not closed",
                    ));
                }
                Some('\\') => text.extend(self.escaped()),
                Some(character) => text.push(character),
            }
        }
    }

    /// The character that an escape of C stands for. The backslash was just eaten.
    pub fn escaped(&mut self) -> Option<char> {
        let (prefix, radix, most_digits) = match self.peek()? {
            'x' => (1, 16, 2),
            'u' => (1, 16, 4),
            _ => (0, 8, 3),
        };
        let digits = &self.rest()[prefix..];
        let length = digits.chars().take(most_digits).take_while(|digit| digit.is_digit(radix)).count();
        let numbered = u32::from_str_radix(&digits[..length], radix).ok().and_then(char::from_u32);
        numbered.inspect(|_| self.at += prefix + length).or_else(|| self.bump().map(unescape))
    }

    /// Passes a comment or literal of C#, if one starts here.
    pub fn skip_inert_code(&mut self) -> Result<bool, Diagnostic> {
        if self.eat("\"\"\"") {
            self.until("\"\"\"", "\"\"\"")?;
        } else if self.eat("@\"") {
            self.until("@\"", "\"")?;
            while self.eat("\"") {
                self.until("\"", "\"")?;
            }
        } else if let Some('"' | '\'') = self.peek() {
            self.quoted()?;
        } else {
            return self.skip_comment();
        }
        Ok(true)
    }

    /// C# in braces, without them.
    pub fn braced(&mut self) -> Result<Code, Diagnostic> {
        let (start, mut depth) = (self.at, 0);
        if self.peek() != Some('{') {
            return Err(self.expected("`{`"));
        }
        loop {
            if self.skip_inert_code()? {
                continue;
            }
            match self.bump() {
                Some('{') => depth += 1,
                Some('}') if depth == 1 => break,
                Some('}') => depth -= 1,
                Some(_) => {}
                None => {
                    return Err(error(Span { end: start as u32 + 1, ..self.span_from(start) }, "this `{` has no `}`"));
                }
            }
        }
        let span = Span { end: self.at as u32 - 1, ..self.span_from(start + 1) };
        Ok(Code { text: self.text[span.range()].into(), span })
    }

    /// The text in angle brackets, which may nest, if one opens here.
    pub fn tag(&mut self) -> Result<Option<String>, Diagnostic> {
        if !self.eat("<") {
            return Ok(None);
        }
        let (start, mut depth) = (self.at, 1);
        while depth > 0 {
            match self.peek() {
                None | Some('\n') => return Err(self.expected("`>`")),
                Some(character) => depth += i32::from(character == '<') - i32::from(character == '>'),
            }
            self.bump();
        }
        Ok(Some(self.text[start..self.at - 1].trim().into()))
    }
}

fn unescape(character: char) -> char {
    match character {
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'f' => '\u{c}',
        'v' => '\u{b}',
        'a' => '\u{7}',
        'b' => '\u{8}',
        other => other,
    }
}
