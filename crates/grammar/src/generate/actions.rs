//! Turns the actions of both files into C#: `$$`, `$1`, `@1`, `yylval` and yacc's macros.
//!
//! Values travel in one struct, which has a field for each declared type.

use whet_base::{Diagnostic, Span};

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
        let declarations = grammar.code.union.iter().flat_map(|fields| fields.split(';'));
        let declared = declarations
            .filter_map(|field| field.trim().trim_start_matches("public ").rsplit_once(char::is_whitespace));
        let mut fields: Vec<_> =
            declared.map(|(ty, name)| (name.to_string(), ty.to_string(), format!("@{name}"))).collect();
        for symbol in &grammar.symbols {
            let Some(tag) = symbol.tag.as_ref().filter(|&tag| fields.iter().all(|field| field.0 != *tag)) else {
                continue;
            };
            if grammar.code.union.is_some() {
                return Err(error(symbol.span, format!("`%union` has no field `{tag}`")));
            }
            fields.push((tag.clone(), tag.clone(), format!("v{}", fields.len())));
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
        let (entry, symbol) = if cursor.eat("$") {
            ("yyval".into(), rule.left)
        } else {
            let Ok(position) = cursor.take_while(|digit| digit.is_ascii_digit()).parse::<usize>() else {
                return Ok(None);
            };
            let beyond = || {
                error(cursor.span_from(start), format!("only {} symbols come before this action", action.sees.len()))
            };
            let &symbol = action.sees.get(position.wrapping_sub(1)).ok_or_else(beyond)?;
            (format!("yystack[yytop - {}]", action.sees.len() - position), symbol)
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
        if cursor.identifier() != Some("yylval") || self.grammar.code.union.is_some() {
            return Ok(None);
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
