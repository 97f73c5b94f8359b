//! The format of lex: definitions, `%%`, patterns with actions, and optionally `%%` and code.

use whet_base::{Diagnostic, FxHashMap, Span};

use crate::error;
use crate::grammar::Code;
use crate::read::cursor::Cursor;

/// Definitions can double a pattern at each step.
const LONGEST_PATTERN: usize = 100_000;

#[derive(Default)]
pub(super) struct Lexer {
    pub prologue: String,
    pub members: String,
    pub rules: Vec<LexRule>,
}

pub(super) struct LexRule {
    /// In the syntax of the `regex` crates.
    pub regex: String,
    pub span: Span,
    pub action: LexAction,
}

pub(super) enum LexAction {
    Code(Code),
    /// `"NAME"`: gives the token with this name or spelling.
    Token(String, Span),
    /// `|`
    SameAsNext,
}

pub(super) fn read(cursor: Cursor) -> Result<Lexer, Diagnostic> {
    let mut reader = Reader { cursor, definitions: FxHashMap::default(), ignores_case: false, lexer: Lexer::default() };
    while reader.next_line()? {
        reader.definition()?;
    }
    if reader.cursor.peek().is_none() {
        return Err(reader.cursor.expected("`%%` and the lexer's rules"));
    }
    while reader.next_line()? {
        reader.rule()?;
    }
    match reader.lexer.rules.last() {
        None => Err(error(reader.cursor.span_from(reader.cursor.at), "the lexer has no rules")),
        Some(LexRule { action: LexAction::SameAsNext, span, .. }) => {
            Err(error(*span, "the last rule's action cannot be `|`"))
        }
        Some(_) => Ok(Lexer { members: reader.cursor.rest().into(), ..reader.lexer }),
    }
}

struct Reader<'t> {
    cursor: Cursor<'t>,
    definitions: FxHashMap<&'t str, String>,
    ignores_case: bool,
    lexer: Lexer,
}

impl Reader<'_> {
    /// Moves to the next line with something on it, unless the section ends.
    fn next_line(&mut self) -> Result<bool, Diagnostic> {
        self.cursor.skip_trivia()?;
        Ok(self.cursor.peek().is_some() && !self.cursor.eat("%%"))
    }

    fn skip_spaces(&mut self) {
        self.cursor.take_while(|character| character == ' ' || character == '\t');
    }

    fn definition(&mut self) -> Result<(), Diagnostic> {
        let start = self.cursor.at;
        if self.cursor.eat("%{") {
            self.lexer.prologue += self.cursor.until("%{", "%}")?;
        } else if self.cursor.eat("%option") {
            self.ignores_case |= self
                .cursor
                .take_line()
                .split_whitespace()
                .any(|option| matches!(option, "caseless" | "case-insensitive"));
        } else if self.cursor.eat("%x") || self.cursor.eat("%s") {
            return Err(Diagnostic::unsupported(self.cursor.span_from(start), "start conditions in lexers"));
        } else {
            let name = self
                .cursor
                .identifier()
                .ok_or_else(|| self.cursor.expected("a definition, or `%%` before the rules"))?;
            self.skip_spaces();
            let regex = self.pattern()?;
            self.definitions.insert(name, regex);
        }
        Ok(())
    }

    fn rule(&mut self) -> Result<(), Diagnostic> {
        let start = self.cursor.at;
        let regex = self.pattern()?;
        let (regex, span) =
            (if self.ignores_case { format!("(?i){regex}") } else { regex }, self.cursor.span_from(start));
        self.skip_spaces();
        let start = self.cursor.at;
        let action = match self.cursor.peek() {
            Some('{') => LexAction::Code(self.cursor.braced()?),
            Some('"' | '\'') => LexAction::Token(self.cursor.quoted()?, self.cursor.span_from(start)),
            _ if self.cursor.eat("|") => LexAction::SameAsNext,
            _ => LexAction::Code(Code { text: self.cursor.take_line().into(), span: self.cursor.span_from(start) }),
        };
        self.lexer.rules.push(LexRule { regex, span, action });
        Ok(())
    }

    /// A pattern ends at white space that is outside quotes and brackets.
    fn pattern(&mut self) -> Result<String, Diagnostic> {
        let (first, mut regex) = (self.cursor.at, String::new());
        while let Some(character) = self.cursor.peek().filter(|character| !character.is_whitespace()) {
            let start = self.cursor.at;
            if character == '"' {
                regex += &format!("(?:{})", regex_syntax::escape(&self.cursor.quoted()?));
                continue;
            }
            self.cursor.bump();
            let is_last = self.cursor.peek().is_none_or(char::is_whitespace);
            let unsupported = |what| {
                Err(Diagnostic::unsupported(self.cursor.span_from(start), what)
                    .help(format!("to match `{character}` itself, put it in quotes")))
            };
            match character {
                '\\' => regex += &self.escape()?,
                '[' => regex += &self.class()?,
                '{' if self.cursor.peek().is_some_and(|next| !next.is_ascii_digit()) => {
                    regex += &self.reference(start)?
                }
                '<' if start == first && self.cursor.peek().is_some_and(|next| next.is_alphabetic() || next == '<') => {
                    return unsupported("start conditions in lexers");
                }
                '/' => return unsupported("trailing context in lexers"),
                '^' | '$' if character == '^' && start == first || character == '$' && is_last => {
                    return unsupported("anchors in lexers");
                }
                '^' | '$' => regex += &literal(character),
                _ => regex.push(character),
            }
            if regex.len() > LONGEST_PATTERN {
                return Err(Diagnostic::limit(
                    self.cursor.span_from(first),
                    format!("a pattern may expand to at most {LONGEST_PATTERN} bytes"),
                ));
            }
        }
        if regex.is_empty() { Err(self.cursor.expected("a pattern")) } else { Ok(regex) }
    }

    fn reference(&mut self, start: usize) -> Result<String, Diagnostic> {
        let name = self
            .cursor
            .identifier()
            .filter(|_| self.cursor.eat("}"))
            .ok_or_else(|| self.cursor.expected("a name and `}`"))?;
        let regex = self
            .definitions
            .get(name)
            .ok_or_else(|| error(self.cursor.span_from(start), format!("`{name}` is not defined")))?;
        Ok(format!("(?:{regex})"))
    }

    /// What follows a backslash.
    fn escape(&mut self) -> Result<String, Diagnostic> {
        let start = self.cursor.at - 1;
        match self.cursor.bump().ok_or_else(|| self.cursor.expected("a character to escape"))? {
            'p' | 'P' | 'x' | 'u' if self.cursor.eat("{") => drop(self.cursor.until("{", "}")?),
            'n' | 'r' | 't' | 'f' | 'v' | 'a' | 'x' | 'u' | 'd' | 'D' | 's' | 'S' | 'w' | 'W' => {}
            'b' => return Ok(literal('\u{8}')),
            '0' => return Ok(literal('\0')),
            other => return Ok(literal(other)),
        }
        Ok(self.cursor.text_from(start).into())
    }

    /// What follows a `[`.
    fn class(&mut self) -> Result<String, Diagnostic> {
        let mut class = String::from(if self.cursor.eat("^") { "[^" } else { "[" });
        let first = self.cursor.at;
        loop {
            let start = self.cursor.at;
            if self.cursor.eat("[:") {
                self.cursor.until("[:", ":]")?;
                class += self.cursor.text_from(start);
                continue;
            }
            if matches!(self.cursor.peek(), None | Some('\n')) {
                return Err(self.cursor.expected("`]`"));
            }
            match self.cursor.bump().unwrap_or(']') {
                ']' if start > first => return Ok(class + "]"),
                '\\' => class += &self.escape()?,
                '-' if start > first && self.cursor.peek() != Some(']') => class.push('-'),
                character => class += &literal(character),
            }
        }
    }
}

fn literal(character: char) -> String {
    regex_syntax::escape(character.encode_utf8(&mut [0; 4]))
}
