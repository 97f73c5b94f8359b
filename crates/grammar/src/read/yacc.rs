//! The format of yacc and bison: declarations, `%%`, rules, and optionally `%%` and code.

use whet_base::{Diagnostic, FxHashMap, Span};

use super::builder::Builder;
use super::cursor::Cursor;
use crate::error;
use crate::grammar::{Action, Associativity, Code, Precedence, Rule, SymbolId};

/// Bison's directives that only concern the C that it writes.
const IGNORED: &[&str] = &[
    "debug",
    "default-prec",
    "defines",
    "destructor",
    "error-verbose",
    "expect",
    "expect-rr",
    "file-prefix",
    "glr-parser",
    "header",
    "initial-action",
    "language",
    "lex-param",
    "locations",
    "name-prefix",
    "no-lines",
    "output",
    "param",
    "parse-param",
    "printer",
    "pure-parser",
    "require",
    "skeleton",
    "token-table",
    "verbose",
    "yacc",
];

pub(super) fn read(cursor: Cursor) -> Result<Builder, Diagnostic> {
    let mut reader =
        Reader { builder: Builder::new(cursor.span_from(0)), cursor, levels: 0, characters: FxHashMap::default() };
    while !reader.eat("%%")? {
        reader.declaration()?;
    }
    while !reader.eat("%%")? && reader.cursor.peek().is_some() {
        reader.rules()?;
    }
    reader.builder.end = reader.cursor.span_from(reader.cursor.at);
    reader.builder.grammar.code.members += reader.cursor.rest();
    let grammar = &mut reader.builder.grammar;
    grammar.code.end_token.take_if(|end| grammar.rules.iter().any(|rule| rule.right.contains(end)));
    Ok(reader.builder)
}

struct Reader<'t> {
    cursor: Cursor<'t>,
    builder: Builder,
    levels: u32,
    /// `'A'` and `'\x41'` are one token.
    characters: FxHashMap<String, SymbolId>,
}

/// An alternative that is being read.
struct Alternative {
    rule: Rule,
    /// What actions call each symbol on the right.
    names: Vec<Option<String>>,
    /// The type and name of the last action, for when more follows it.
    action_tag: Option<String>,
    action_name: Option<String>,
}

impl<'t> Reader<'t> {
    fn eat(&mut self, text: &str) -> Result<bool, Diagnostic> {
        self.cursor.skip_trivia()?;
        Ok(self.cursor.eat(text))
    }

    fn name(&mut self) -> Result<Option<&'t str>, Diagnostic> {
        self.cursor.skip_trivia()?;
        Ok(self.cursor.name())
    }

    /// The `[name]` after a symbol or action.
    fn label(&mut self) -> Result<Option<String>, Diagnostic> {
        if !self.eat("[")? {
            return Ok(None);
        }
        let name = self.name()?.ok_or_else(|| self.cursor.expected("a name"))?;
        if self.eat("]")? { Ok(Some(name.into())) } else { Err(self.cursor.expected("`]`")) }
    }

    fn braced(&mut self) -> Result<Code, Diagnostic> {
        self.cursor.skip_trivia()?;
        self.cursor.braced()
    }

    fn declaration(&mut self) -> Result<(), Diagnostic> {
        let start = self.cursor.at;
        if self.eat(";")? {
            return Ok(());
        }
        if self.eat("%{")? {
            self.builder.grammar.code.prologue += self.cursor.until("%{", "%}")?;
            return Ok(());
        }
        if !self.eat("%")? {
            return Err(self.cursor.expected("a declaration, or `%%` before the rules"));
        }
        let directive = self.name()?.unwrap_or_default();
        match directive {
            "token" | "term" => self.symbols(true, None),
            "type" | "nterm" => self.symbols(false, None),
            "left" => self.symbols(true, Some(Associativity::Left)),
            "right" => self.symbols(true, Some(Associativity::Right)),
            "nonassoc" | "binary" => self.symbols(true, Some(Associativity::Forbidden)),
            "precedence" => self.symbols(true, Some(Associativity::Undeclared)),
            "start" => {
                self.builder.start = Some(self.symbol()?.ok_or_else(|| self.cursor.expected("the start symbol"))?);
                Ok(())
            }
            "union" => {
                self.name()?;
                self.braced().map(|fields| self.builder.grammar.code.union = Some(fields.text))
            }
            "code" => {
                let (place, text) = (self.name()?, self.braced()?.text + "\n");
                let code = &mut self.builder.grammar.code;
                *(if place.is_some() { &mut code.prologue } else { &mut code.members }) += &text;
                Ok(())
            }
            "define" => self.define(),
            _ if IGNORED.contains(&directive.replace('_', "-").as_str()) => self.arguments().map(drop),
            "no-default-prec" => Err(Diagnostic::unsupported(self.cursor.span_from(start), "`%no-default-prec`")),
            _ => Err(error(self.cursor.span_from(start), format!("unknown directive `%{directive}`"))),
        }
    }

    fn define(&mut self) -> Result<(), Diagnostic> {
        let variable = self.name()?.ok_or_else(|| self.cursor.expected("the name of a setting"))?;
        let value = Some(self.arguments()?.trim().trim_matches(['{', '}', '"']).trim().to_string());
        match variable {
            "api.parser.class" => self.builder.grammar.code.class = value,
            "api.namespace" => self.builder.grammar.code.namespace = value,
            _ => {}
        }
        Ok(())
    }

    /// Everything up to the next directive, and the first word or block in it.
    fn arguments(&mut self) -> Result<&'t str, Diagnostic> {
        let mut first = None;
        loop {
            self.cursor.skip_trivia()?;
            let start = self.cursor.at;
            match self.cursor.peek() {
                None | Some('%') => return Ok(first.unwrap_or_default()),
                Some('{') => drop(self.cursor.braced()?),
                Some('"' | '\'') => drop(self.cursor.quoted()?),
                Some(_) => drop(self.cursor.take_while(|character| !character.is_whitespace())),
            }
            first.get_or_insert(self.cursor.text_from(start));
        }
    }

    /// `<tag> NAME 258 "alias" 'c' …`
    fn symbols(&mut self, are_tokens: bool, associativity: Option<Associativity>) -> Result<(), Diagnostic> {
        self.levels += 1;
        let precedence = associativity.map(|associativity| Precedence { level: self.levels, associativity });
        let mut tag = None;
        loop {
            self.cursor.skip_trivia()?;
            tag = self.cursor.tag()?.or(tag);
            let Some(id) = self.symbol()? else { return Ok(()) };
            let symbol = self.builder.get(id);
            if precedence.is_some() && symbol.precedence.is_some() {
                let message = format!("`{}` already has a precedence", symbol.name);
                return Err(error(self.cursor.span_from(self.cursor.at - 1), message));
            }
            symbol.is_terminal |= are_tokens;
            symbol.precedence = precedence.or(symbol.precedence);
            symbol.tag = tag.clone().or(symbol.tag.take());
            self.cursor.skip_trivia()?;
            if self.cursor.peek().is_some_and(|next| next.is_ascii_digit())
                && self.cursor.take_while(char::is_alphanumeric) == "0"
            {
                self.builder.grammar.code.end_token = Some(id);
            }
            if are_tokens && precedence.is_none() && self.builder.get(id).spelling.is_none() {
                self.alias(id)?;
            }
            self.eat(",")?;
        }
    }

    /// `"alias"` or `_("alias")`, if one is here.
    fn alias(&mut self, token: SymbolId) -> Result<(), Diagnostic> {
        let is_translated = self.eat("_(")?;
        let start = self.cursor.at;
        if self.cursor.peek() == Some('"') {
            self.builder.get(token).spelling = Some(self.cursor.quoted()?);
            self.builder.alias(self.cursor.text_from(start), token);
        }
        if is_translated && !self.eat(")")? { Err(self.cursor.expected("`)`")) } else { Ok(()) }
    }

    fn symbol(&mut self) -> Result<Option<SymbolId>, Diagnostic> {
        self.cursor.skip_trivia()?;
        let start = self.cursor.at;
        if let Some(quote @ ('\'' | '"')) = self.cursor.peek() {
            let spelling = self.cursor.quoted()?;
            let mut add =
                || self.builder.literal(self.cursor.text_from(start), spelling.clone(), self.cursor.span_from(start));
            return Ok(Some(if quote == '"' {
                add()
            } else {
                *self.characters.entry(spelling.clone()).or_insert_with(add)
            }));
        }
        Ok(self.name()?.map(|name| self.builder.symbol(name, self.cursor.span_from(start))))
    }

    /// `name : alternative | alternative ;`, where the semicolon may be left out.
    fn rules(&mut self) -> Result<(), Diagnostic> {
        let start = self.cursor.at;
        let name = self.name()?.ok_or_else(|| self.cursor.expected("the name of a rule"))?;
        let left = self.builder.symbol(name, self.cursor.span_from(start));
        self.builder.start.get_or_insert(left);
        let name = self.label()?.unwrap_or(name.into());
        if !self.eat(":")? {
            return Err(self.cursor.expected("`:`"));
        }
        loop {
            self.alternative(left, &name)?;
            while self.eat(";")? {}
            if !self.eat("|")? {
                return Ok(());
            }
        }
    }

    fn alternative(&mut self, left: SymbolId, left_name: &str) -> Result<(), Diagnostic> {
        let rule = Rule::new(left, Vec::new(), self.cursor.span_from(self.cursor.at - 1));
        let mut read = Alternative { rule, names: Vec::new(), action_tag: None, action_name: None };
        self.cursor.skip_trivia()?;
        let start = self.cursor.at;
        while !self.at_end_of_alternative()? {
            if self.cursor.peek() == Some('%') {
                self.rule_directive(&mut read.rule)?;
                continue;
            }
            self.detach_action(&mut read);
            if let Some('{' | '<') = self.cursor.peek() {
                read.action_tag = self.cursor.tag()?;
                let names = [Some(left_name.into())].into_iter().chain(read.names.clone()).collect();
                read.rule.action = Some(Action { code: self.braced()?, sees: read.rule.right.clone(), names });
                read.action_name = self.label()?;
            } else {
                let symbol = self.symbol()?.ok_or_else(|| self.cursor.expected("a symbol, an action, `|` or `;`"))?;
                read.rule.right.push(symbol);
                read.rule.span = self.cursor.span_from(start);
                read.names.push(self.label()?.or(Some(self.builder.get(symbol).name.clone())));
            }
        }
        self.builder.grammar.rules.push(read.rule);
        Ok(())
    }

    fn rule_directive(&mut self, rule: &mut Rule) -> Result<(), Diagnostic> {
        let start = self.cursor.at;
        self.cursor.bump();
        match self.cursor.name().unwrap_or_default() {
            "prec" => {
                let token = self.symbol()?.ok_or_else(|| self.cursor.expected("a token after `%prec`"))?;
                rule.precedence_of = Some(token);
            }
            "empty" => {}
            "expect" | "expect-rr" | "dprec" | "merge" => {
                self.cursor.skip_trivia()?;
                self.cursor.tag()?;
                self.cursor.take_while(|character| character.is_ascii_digit());
            }
            other => return Err(error(self.cursor.span_from(start), format!("`%{other}` cannot be part of a rule"))),
        }
        Ok(())
    }

    fn at_end_of_alternative(&mut self) -> Result<bool, Diagnostic> {
        self.cursor.skip_trivia()?;
        let here = self.cursor.clone();
        let ends = matches!(here.peek(), None | Some('|' | ';'))
            || self.eat("%%")?
            || self.name()?.is_some() && self.label().is_ok() && self.eat(":")?;
        self.cursor = here;
        Ok(ends)
    }

    /// An action that turns out to be in the middle of a rule becomes an empty rule of its own.
    fn detach_action(&mut self, read: &mut Alternative) {
        let Some(mut action) = read.rule.action.take() else { return };
        action.names[0] = None;
        let span: Span = action.code.span;
        let marker = self.builder.symbol(&format!("$@{}", self.builder.grammar.rules.len()), span);
        self.builder.get(marker).tag = read.action_tag.take();
        self.builder.grammar.rules.push(Rule { action: Some(action), ..Rule::new(marker, Vec::new(), span) });
        read.rule.right.push(marker);
        read.names.push(read.action_name.take());
    }
}
