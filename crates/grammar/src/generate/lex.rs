//! The format of lex: definitions, `%%`, patterns with actions, and optionally `%%` and code.

use whet_base::{Diagnostic, FxHashMap, Span};

use crate::error;
use crate::grammar::Code;
use crate::read::cursor::Cursor;

/// Definitions can double a pattern at each step.
const LONGEST_PATTERN: usize = 100_000;

const DEEPEST_DEFINITION: usize = 100;
const MOST_CONDITIONS: usize = 1000;

#[derive(Default)]
pub(super) struct Lexer {
    pub prologue: String,
    pub members: String,
    /// Runs each time that the parser asks for a token.
    pub entry: String,
    /// The first is `INITIAL`.
    pub conditions: Vec<Condition>,
    pub rules: Vec<LexRule>,
}

/// A start condition: a mode of the lexer, which decides the rules that apply.
pub(super) struct Condition {
    pub name: String,
    pub span: Span,
    /// Rules that name no condition do not apply in it.
    is_exclusive: bool,
}

pub(super) struct LexRule {
    pub conditions: Vec<usize>,
    /// Nothing, for `<<EOF>>`.
    pub pattern: Option<Pattern>,
    pub span: Span,
    pub action: LexAction,
}

/// Its parts are in the syntax of the `regex` crates.
pub(super) struct Pattern {
    pub starts_line: bool,
    pub text: String,
    /// What must follow the text, and is left for the next token.
    pub context: String,
}

pub(super) enum LexAction {
    Code(Code),
    /// `"NAME"`: gives the token with this name or spelling.
    Token(String, Span),
    /// `|`
    SameAsNext,
}

pub(super) fn read(cursor: Cursor) -> Result<Lexer, Diagnostic> {
    let initial = Condition { name: "INITIAL".into(), span: cursor.span_from(0), is_exclusive: false };
    let lexer = Lexer { conditions: vec![initial], ..Lexer::default() };
    let mut reader = Reader { cursor, definitions: FxHashMap::default(), depth: 0, ignores_case: false, lexer };
    while reader.next_line()? {
        reader.definition()?;
    }
    if reader.cursor.peek().is_none() {
        return Err(reader.cursor.expected("`%%` and the lexer's rules"));
    }
    while reader.next_line()? {
        reader.rule_or_code()?;
    }
    match reader.lexer.rules.last() {
        None => Err(error(reader.cursor.span_from(reader.cursor.at), "the lexer has no rules")),
        Some(LexRule { action: LexAction::SameAsNext, span, .. }) => {
            Err(error(*span, "the last rule's action cannot be `|`"))
        }
        Some(_) => Ok(Lexer { members: reader.lexer.members + reader.cursor.rest(), ..reader.lexer }),
    }
}

struct Reader<'t> {
    cursor: Cursor<'t>,
    /// Where each pattern starts. It is read when used, so it may use a later definition.
    definitions: FxHashMap<&'t str, Cursor<'t>>,
    depth: usize,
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

    fn is_indented(&self) -> bool {
        let line = self.cursor.text_from(0).rsplit('\n').next().unwrap_or_default();
        !line.is_empty() && line.trim().is_empty()
    }

    fn definition(&mut self) -> Result<(), Diagnostic> {
        let start = self.cursor.at;
        if self.cursor.eat("%{") {
            self.lexer.prologue += self.cursor.until("%{", "%}")?;
        } else if self.cursor.eat("%") {
            self.directive(start)?;
        } else if self.is_indented() {
            let code = self.code()?.text + "\n";
            self.lexer.members += &code;
        } else {
            let name =
                self.cursor.name().ok_or_else(|| self.cursor.expected("a definition, or `%%` before the rules"))?;
            self.skip_spaces();
            if self.cursor.peek().is_none_or(char::is_whitespace) {
                return Err(self.cursor.expected("a pattern"));
            }
            self.definitions.insert(name, self.cursor.clone());
            self.cursor.take_line();
        }
        Ok(())
    }

    fn directive(&mut self, start: usize) -> Result<(), Diagnostic> {
        match self.cursor.identifier().unwrap_or_default() {
            "top" => {
                self.skip_spaces();
                self.lexer.prologue += &self.cursor.braced()?.text;
            }
            "option" => {
                for option in self.cursor.take_line().split_whitespace() {
                    match option {
                        "caseless" | "case-insensitive" => self.ignores_case = true,
                        "yylineno" => self.lexer.members += "int yylineno => yylloc.End.Line;\n",
                        _ => {}
                    }
                }
            }
            "s" | "S" | "start" | "Start" => self.declare_conditions(false)?,
            "x" | "X" => self.declare_conditions(true)?,
            // These size the tables of a lexer in C.
            "a" | "e" | "k" | "n" | "o" | "p" | "array" | "pointer" => drop(self.cursor.take_line()),
            other => return Err(error(self.cursor.span_from(start), format!("unknown directive `%{other}`"))),
        }
        Ok(())
    }

    fn declare_conditions(&mut self, is_exclusive: bool) -> Result<(), Diagnostic> {
        loop {
            self.skip_spaces();
            let start = self.cursor.at;
            let Some(name) = self.cursor.identifier() else { return Ok(()) };
            let (span, conditions) = (self.cursor.span_from(start), &mut self.lexer.conditions);
            if conditions.iter().any(|condition| condition.name == name) {
                return Err(error(span, format!("there is already a start condition `{name}`")));
            }
            if conditions.len() == MOST_CONDITIONS {
                return Err(Diagnostic::limit(
                    span,
                    format!("a lexer may have at most {MOST_CONDITIONS} start conditions"),
                ));
            }
            conditions.push(Condition { name: name.into(), span, is_exclusive });
        }
    }

    fn rule_or_code(&mut self) -> Result<(), Diagnostic> {
        let code = if self.cursor.eat("%{") {
            self.cursor.until("%{", "%}")?.into()
        } else if self.lexer.rules.is_empty() && self.is_indented() {
            self.code()?.text
        } else {
            return self.rule_or_scope();
        };
        self.lexer.entry += &(code + "\n");
        Ok(())
    }

    /// `<A,B>pattern action`, or `<A,B>{`, lines of rules, and `}`.
    fn rule_or_scope(&mut self) -> Result<(), Diagnostic> {
        let mut scopes: Vec<Vec<usize>> = Vec::new();
        loop {
            let conditions = self.conditions()?;
            if !conditions.is_empty() && self.opens_scope() {
                scopes.push(conditions);
            } else {
                self.rule([scopes.concat(), conditions].concat())?;
            }
            loop {
                if scopes.is_empty() {
                    return Ok(());
                }
                if !self.next_line()? {
                    return Err(self.cursor.expected("`}`"));
                }
                if !self.cursor.eat("}") {
                    break;
                }
                scopes.pop();
            }
        }
    }

    /// Takes a `{` that starts no reference to a definition.
    fn opens_scope(&mut self) -> bool {
        let mut ahead = self.cursor.clone();
        ahead.take_while(|character| character == ' ' || character == '\t');
        let opens = ahead.eat("{") && ahead.name().is_none();
        if opens {
            self.cursor = ahead;
        }
        opens
    }

    /// `<A,B>` or `<*>`, if one is here.
    fn conditions(&mut self) -> Result<Vec<usize>, Diagnostic> {
        if self.cursor.eat("<*>") {
            return Ok((0..self.lexer.conditions.len()).collect());
        }
        let mut named = Vec::new();
        if !self.cursor.rest().strip_prefix('<').is_some_and(|rest| rest.starts_with(char::is_alphabetic)) {
            return Ok(named);
        }
        while named.is_empty() && self.cursor.eat("<") || self.cursor.eat(",") {
            self.skip_spaces();
            let start = self.cursor.at;
            let name = self.cursor.identifier().ok_or_else(|| self.cursor.expected("a start condition"))?;
            named.push(self.lexer.conditions.iter().position(|condition| condition.name == name).ok_or_else(|| {
                error(self.cursor.span_from(start), format!("there is no start condition `{name}`"))
                    .help(format!("declare it with `%x {name}`; to match `<` itself, put it in quotes"))
            })?);
        }
        if self.cursor.eat(">") { Ok(named) } else { Err(self.cursor.expected("`,` or `>`")) }
    }

    fn rule(&mut self, mut conditions: Vec<usize>) -> Result<(), Diagnostic> {
        let start = self.cursor.at;
        let pattern = if self.cursor.eat("<<EOF>>") { None } else { Some(self.pattern()?) };
        let span = self.cursor.span_from(start);
        if conditions.is_empty() {
            let all = &self.lexer.conditions;
            conditions.extend((0..all.len()).filter(|&index| pattern.is_none() || !all[index].is_exclusive));
        }
        self.skip_spaces();
        let start = self.cursor.at;
        let action = match self.cursor.peek() {
            Some('"' | '\'') => LexAction::Token(self.cursor.quoted()?, self.cursor.span_from(start)),
            _ if self.cursor.eat("|") => LexAction::SameAsNext,
            _ => LexAction::Code(self.code()?),
        };
        self.lexer.rules.push(LexRule { conditions, pattern, span, action });
        Ok(())
    }

    /// C#, up to the first end of a line that is outside braces.
    fn code(&mut self) -> Result<Code, Diagnostic> {
        let start = self.cursor.at;
        while let Some(character) = self.cursor.peek().filter(|&character| character != '\n') {
            if character == '{' {
                self.cursor.braced()?;
            } else if !self.cursor.skip_inert_code()? {
                self.cursor.bump();
            }
        }
        Ok(Code { text: self.cursor.text_from(start).into(), span: self.cursor.span_from(start) })
    }

    /// `^text/context$`
    fn pattern(&mut self) -> Result<Pattern, Diagnostic> {
        let starts_line = self.cursor.eat("^");
        let flags = if self.ignores_case { "i" } else { "" };
        let text = format!("(?{flags}:{})", self.regex()?);
        let mut context = if self.cursor.eat("/") { format!("(?{flags}:{})", self.regex()?) } else { String::new() };
        if self.cursor.eat("$") {
            context += "\\n";
        }
        if self.cursor.peek() == Some('/') {
            return Err(self.cursor.expected("an action").help("to match `/` itself, put it in quotes"));
        }
        Ok(Pattern { starts_line, text, context })
    }

    /// Ends at white space, a `/` or a final `$`, if these are outside quotes and brackets.
    fn regex(&mut self) -> Result<String, Diagnostic> {
        let (first, mut regex) = (self.cursor.at, String::new());
        while let Some(character) = self.cursor.peek().filter(|&next| !next.is_whitespace() && next != '/') {
            let start = self.cursor.at;
            let after = self.cursor.rest().chars().nth(1);
            if character == '$' && start > first && self.depth == 0 && after.is_none_or(char::is_whitespace) {
                break;
            }
            if character == '"' {
                regex += &format!("(?:{})", regex_syntax::escape(&self.cursor.quoted()?));
                continue;
            }
            self.cursor.bump();
            match character {
                '\\' => regex += &self.escape()?,
                '[' => regex += &self.class()?,
                '{' if after.is_some_and(|next| !next.is_ascii_digit()) => regex += &self.reference(start)?,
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
            .name()
            .filter(|_| self.cursor.eat("}"))
            .ok_or_else(|| self.cursor.expected("a name and `}`"))?;
        let span = self.cursor.span_from(start);
        let definition = self.definitions.get(name).ok_or_else(|| error(span, format!("`{name}` is not defined")))?;
        if self.depth == DEEPEST_DEFINITION {
            let message = format!("`{name}` is defined by itself, or through more than {DEEPEST_DEFINITION} others");
            return Err(error(span, message));
        }
        let after = std::mem::replace(&mut self.cursor, definition.clone());
        self.depth += 1;
        let regex = self.regex()?;
        self.skip_spaces();
        if !self.cursor.skip_comment()? && self.cursor.peek().is_some_and(|next| !next.is_whitespace()) {
            return Err(self.cursor.expected("the end of the definition").help("to match it, put it in quotes"));
        }
        self.depth -= 1;
        self.cursor = after;
        Ok(format!("(?:{regex})"))
    }

    /// What follows a backslash.
    fn escape(&mut self) -> Result<String, Diagnostic> {
        let start = self.cursor.at - 1;
        if ["p{", "P{", "x{", "u{"].iter().any(|opener| self.cursor.eat(opener)) {
            self.cursor.until("{", "}")?;
        } else if !["d", "D", "s", "S", "w", "W"].iter().any(|class| self.cursor.eat(class)) {
            return self.cursor.escaped().map(literal).ok_or_else(|| self.cursor.expected("a character to escape"));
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
