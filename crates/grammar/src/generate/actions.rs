//! Turns the actions of both files into C#: `$$`, `$1`, `@1`, `yylval` and yacc's macros.
//!
//! Values travel in one struct, which has a field for each declared type.

use whet_base::{Diagnostic, FileId, Span};

use super::lex::{LexAction, LexRule};
use super::token_code;
use crate::error;
use crate::grammar::{Action, Code, Grammar, Rule, SymbolId};
use crate::read::cursor::Cursor;

pub(super) struct Values<'g> {
    grammar: &'g Grammar,
    /// Each tag, with the type and the name of its field.
    fields: Vec<(String, String, String)>,
}

impl<'g> Values<'g> {
    pub fn of(grammar: &'g Grammar) -> Result<Values<'g>, Diagnostic> {
        let mut fields = grammar.code.union.as_deref().map(union_fields).unwrap_or_default();
        let mut tags: Vec<_> = grammar.symbols.iter().filter_map(|it| Some((it.tag.clone()?, it.span))).collect();
        for Action { code, .. } in grammar.rules.iter().filter_map(|rule| rule.action.as_ref()) {
            rewrite(code, |cursor| {
                if cursor.eat("$") {
                    tags.extend(cursor.tag()?.map(|tag| (tag, code.span)));
                }
                Ok(None)
            })?;
        }
        for (tag, span) in tags {
            if fields.iter().any(|field| field.0 == tag) {
                continue;
            }
            if grammar.code.union.is_some() {
                return Err(error(span, format!("`%union` has no field `{tag}`")));
            }
            fields.push((tag.clone(), tag, format!("v{}", fields.len())));
        }
        Ok(Values { grammar, fields })
    }

    pub fn fields(&self) -> String {
        self.fields.iter().map(|(_, ty, name)| format!("        public {ty} {name};\n")).collect()
    }

    fn field(&self, tag: &str) -> Option<&(String, String, String)> {
        self.fields.iter().find(|field| field.0 == tag)
    }

    /// The type that `Parse` returns, and the expression after its `return`.
    pub fn result(&self) -> (String, String) {
        match self.grammar[self.grammar.start()].tag.as_ref().and_then(|tag| self.field(tag)) {
            Some((_, ty, name)) => (ty.clone(), format!(" yystack[System.Math.Min(1, yytop)].Value.{name}")),
            None => ("void".into(), String::new()),
        }
    }

    pub fn parser_actions(&self) -> Result<String, Diagnostic> {
        let mut cases = String::new();
        for (number, rule) in self.grammar.rules.iter().enumerate() {
            let Some(action) = &rule.action else {
                self.check_default_action(rule)?;
                continue;
            };
            let code = rewrite(&action.code, |cursor| self.parser_word(cursor, rule, action))?;
            cases += &format!(
                "            case {number}:\n                {{ {}\n                }}\n                break;\n",
                code.trim()
            );
        }
        Ok(cases)
    }

    /// Without an action, `$$ = $1`.
    fn check_default_action(&self, rule: &Rule) -> Result<(), Diagnostic> {
        let left = &self.grammar[rule.left];
        match (&left.tag, rule.right.first()) {
            (Some(tag), Some(&first)) if first != SymbolId::ERROR && self.grammar[first].tag.as_ref() != Some(tag) => {
                let message = format!("`{}` has type `{tag}`, but `{}` does not", left.name, self.grammar[first].name);
                Err(error(rule.span, message).help("add an action that sets `$$`"))
            }
            _ => Ok(()),
        }
    }

    fn parser_word(&self, cursor: &mut Cursor, rule: &Rule, action: &Action) -> Result<Option<String>, Diagnostic> {
        if let Some(word) = cursor.identifier() {
            return Ok(match word {
                "yyerrok" => Some("yyrecovering = 0".into()),
                "yyclearin" => Some("yysymbol = -1".into()),
                "YYACCEPT" => Some("return yyOutcome.Accept".into()),
                "YYABORT" => Some("return yyOutcome.Abort".into()),
                "YYERROR" => Some("return yyOutcome.Error".into()),
                _ => None,
            });
        }
        let start = cursor.at;
        let Some(sigil @ ('$' | '@')) = cursor.bump() else { return Ok(None) };
        let written_tag = cursor.tag()?;
        let (entry, symbol) = match referent(cursor, start, action)? {
            None => return Ok(None),
            Some(0) => ("yyval".into(), rule.left),
            Some(position) => (format!("yystack[yytop - {}]", action.sees.len() - position), action.sees[position - 1]),
        };
        if sigil == '@' {
            return Ok(Some(format!("{entry}.Location")));
        }
        let name = &self.grammar[symbol].name;
        match written_tag.as_ref().or(self.grammar[symbol].tag.as_ref()).and_then(|tag| self.field(tag)) {
            Some((_, _, field)) => Ok(Some(format!("{entry}.Value.{field}"))),
            None => {
                let directive = if self.grammar[symbol].is_terminal { "%token" } else { "%type" };
                Err(error(cursor.span_from(start), format!("`{name}` has no declared type"))
                    .help(format!("declare one: `{directive} <string> {name}`")))
            }
        }
    }

    pub fn lexer_actions(&self, rules: &[LexRule]) -> Result<String, Diagnostic> {
        let mut cases = String::new();
        for (number, rule) in rules.iter().enumerate() {
            cases += &format!("                case {number}:\n");
            let code = match &rule.action {
                LexAction::SameAsNext => continue,
                LexAction::Token(name, span) => self.give_token(name, *span)?,
                LexAction::Code(code) => rewrite(code, |cursor| self.lexer_word(cursor, code))?,
            };
            cases += &format!(
                "                    {{ {}\n                    }}\n                    break;\n",
                code.trim()
            );
        }
        Ok(cases)
    }

    fn tokens(&self) -> impl Iterator<Item = SymbolId> {
        self.grammar.symbol_ids().filter(|&id| self.grammar[id].is_terminal)
    }

    /// A token of type `string` carries its text.
    fn give_token(&self, name: &str, span: Span) -> Result<String, Diagnostic> {
        let found = self
            .tokens()
            .find(|&id| self.grammar[id].name == name || self.grammar[id].spelling.as_deref() == Some(name));
        let token = found.ok_or_else(|| error(span, format!("the grammar has no token `{name}`")))?;
        let text = self.grammar[token].tag.as_ref().and_then(|tag| self.field(tag)).filter(|(_, ty, _)| ty == "string");
        let value = text.map(|(_, _, field)| format!("yylval.{field} = yytext; ")).unwrap_or_default();
        Ok(format!("{value}return {};", token_code(self.grammar, token)))
    }

    /// Without `%union`, `yylval` has the type of the tokens that the action names.
    fn lexer_word(&self, cursor: &mut Cursor, action: &Code) -> Result<Option<String>, Diagnostic> {
        let start = cursor.at;
        // `BEGIN` alone may be a token.
        let starts_operand = |next: char| next == '(' || next == '_' || next.is_alphanumeric();
        match cursor.identifier() {
            Some("BEGIN") if cursor.rest().trim_start().starts_with(starts_operand) => {
                return Ok(Some("YY_START =".into()));
            }
            Some("yyterminate") if cursor.eat("()") => return Ok(Some("return 0".into())),
            Some("ECHO") if self.tokens().all(|token| self.grammar[token].name != "ECHO") => {
                return Ok(Some("System.Console.Write(yytext)".into()));
            }
            Some("yylval") if self.grammar.code.union.is_none() => {}
            _ => return Ok(None),
        }
        let words: Vec<&str> =
            action.text.split(|character: char| !character.is_alphanumeric() && character != '_').collect();
        let named = self.tokens().map(|id| &self.grammar[id]).filter(|token| words.contains(&token.name.as_str()));
        let mut fields: Vec<_> = named.filter_map(|token| self.field(token.tag.as_ref()?)).collect();
        fields.dedup();
        match fields[..] {
            [(_, _, field)] => Ok(Some(format!("yylval.{field}"))),
            _ => Err(error(cursor.span_from(start), "the type of `yylval` is not clear here")
                .help("an action that sets it must return tokens of one declared type, as in `%token <int> NUMBER`")),
        }
    }
}

/// The tag, type and field name of each `T a, b;`.
fn union_fields(union: &str) -> Vec<(String, String, String)> {
    let (mut cursor, mut bare) = (Cursor::new(FileId(0), union), String::new());
    while cursor.peek().is_some() {
        bare.extend(if cursor.skip_comment().unwrap_or(true) { Some(' ') } else { cursor.bump() });
    }
    let mut fields = Vec::new();
    for declaration in bare.split(';') {
        let (mut rest, mut names) = (declaration.trim().trim_start_matches("public "), Vec::new());
        loop {
            let before = rest.trim_end_matches(|character: char| character.is_alphanumeric() || character == '_');
            names.insert(0, &rest[before.len()..]);
            rest = before.trim_end();
            let Some(earlier) = rest.strip_suffix(',') else { break };
            rest = earlier.trim_end();
        }
        names.retain(|name| !name.is_empty());
        fields.extend(names.into_iter().map(|name| (name.into(), rest.into(), format!("@{name}"))));
    }
    fields
}

/// Reads what follows the `$` or `@` at `start`. 0 is the left side, and 1 the first symbol on the right. Nothing, if
/// this is plain C#, such as `@class`.
fn referent(cursor: &mut Cursor, start: usize, action: &Action) -> Result<Option<usize>, Diagnostic> {
    if cursor.eat("$") {
        return Ok(Some(0));
    }
    if let Ok(position) = cursor.take_while(|digit| digit.is_ascii_digit()).parse() {
        let count = action.sees.len();
        return match position {
            0 => Err(Diagnostic::unsupported(cursor.span_from(start), "values from outside the rule")),
            _ if position <= count => Ok(Some(position)),
            _ => Err(error(cursor.span_from(start), format!("only {count} symbols come before this action"))),
        };
    }
    let name = if cursor.eat("[") { Some(cursor.until("[", "]")?) } else { cursor.identifier() };
    let Some(name) = name else { return Ok(None) };
    let mut named = (0..action.names.len()).filter(|&position| action.names[position].as_deref() == Some(name));
    match (named.next(), named.next()) {
        (Some(position), None) => Ok(Some(position)),
        (None, _) if cursor.text_from(start).starts_with('@') => Ok(None),
        (None, _) => Err(error(cursor.span_from(start), format!("this action sees no symbol called `{name}`"))),
        _ => Err(error(cursor.span_from(start), format!("more than one symbol here is called `{name}`"))
            .help(format!("give each its own name, as in `{name}[left]`"))),
    }
}

/// Copies code, offering `replace` each place outside comments and literals. The holes of `$"…"` are offered too.
fn rewrite(
    code: &Code,
    mut replace: impl FnMut(&mut Cursor) -> Result<Option<String>, Diagnostic>,
) -> Result<String, Diagnostic> {
    let shift = |span: Span| Span { start: span.start + code.span.start, end: span.end + code.span.start, ..span };
    let in_file = |diagnostic: Diagnostic| Diagnostic { span: shift(diagnostic.span), ..diagnostic };
    let (mut cursor, mut text) = (Cursor::new(code.span.file, &code.text), String::new());
    // For each open interpolated string, how many braces are open in it.
    let mut holes: Vec<u32> = Vec::new();
    while cursor.peek().is_some() {
        let start = cursor.at;
        if holes.last() == Some(&0) {
            if cursor.eat("\\") || cursor.rest().starts_with("{{") && cursor.eat("{") {
                cursor.bump();
            } else if let Some(character @ ('"' | '{')) = cursor.bump() {
                holes.pop();
                holes.extend((character == '{').then_some(1));
            }
        } else if !cursor.rest().starts_with("$\"\"\"") && cursor.eat("$\"") {
            holes.push(0);
        } else if !cursor.skip_inert_code().map_err(in_file)? {
            if let Some(replacement) = replace(&mut cursor).map_err(in_file)? {
                text += &replacement;
                continue;
            }
            if cursor.at == start {
                cursor.bump();
            }
            match (holes.last_mut(), cursor.text_from(start)) {
                (Some(depth), "{") => *depth += 1,
                (Some(depth), "}") => *depth -= 1,
                _ => {}
            }
        }
        text += cursor.text_from(start);
    }
    Ok(text)
}
