//! Backus–Naur form: `<list> ::= id | <list> , id`.
//!
//! A rule runs to the next `<name> ::=`. Any word that is not in angle brackets is a token; quotes make one of `|`.

use whet_base::Diagnostic;

use super::builder::Builder;
use super::cursor::Cursor;
use crate::error;
use crate::grammar::{Rule, SymbolId};

const DEFINES: &str = "::=";
/// A token, and not an empty alternative.
const OR_OPERATOR: &str = "||";

pub(super) fn read(mut cursor: Cursor) -> Result<Builder, Diagnostic> {
    let mut builder = Builder::new(cursor.span_from(0));
    skip_blank(&mut cursor);
    while cursor.peek().is_some() {
        let start = cursor.at;
        let name = nonterminal(&mut cursor).ok_or_else(|| cursor.expected("a rule, such as `<list> ::= id`"))?;
        let left = builder.symbol(name, cursor.span_from(start));
        builder.start.get_or_insert(left);
        skip_blank(&mut cursor);
        if !cursor.eat(DEFINES) {
            return Err(cursor.expected("`::=`"));
        }
        alternative(&mut cursor, &mut builder, left)?;
        while cursor.eat("|") {
            alternative(&mut cursor, &mut builder, left)?;
        }
    }
    Ok(builder)
}

fn alternative(cursor: &mut Cursor, builder: &mut Builder, left: SymbolId) -> Result<(), Diagnostic> {
    let mut rule = Rule::new(left, Vec::new(), cursor.span_from(cursor.at - 1));
    skip_blank(cursor);
    let first = cursor.at;
    while !ends_alternative(cursor) {
        rule.right.extend(symbol(cursor, builder)?);
        rule.span = cursor.span_from(first);
        skip_blank(cursor);
    }
    builder.grammar.rules.push(rule);
    Ok(())
}

fn ends_alternative(cursor: &Cursor) -> bool {
    matches!(cursor.peek(), None | Some('|')) && !cursor.rest().starts_with(OR_OPERATOR) || starts_rule(cursor.clone())
}

/// Nothing, for a word that means the empty string.
fn symbol(cursor: &mut Cursor, builder: &mut Builder) -> Result<Option<SymbolId>, Diagnostic> {
    let start = cursor.at;
    if let Some(name) = nonterminal(cursor) {
        return Ok(Some(builder.symbol(name, cursor.span_from(start))));
    }
    if cursor.eat(OR_OPERATOR) {
        return Ok(Some(builder.terminal(OR_OPERATOR, cursor.span_from(start))));
    }
    if let Some('"' | '\'') = cursor.peek() {
        let text = cursor.quoted()?;
        let name =
            if text.contains(|character: char| character.is_whitespace() || character == '|') && text != OR_OPERATOR {
                cursor.text_from(start)
            } else {
                &text
            };
        return Ok((!text.is_empty()).then(|| builder.literal(name, text.clone(), cursor.span_from(start))));
    }
    while cursor.bump().is_some() && cursor.peek().is_some_and(|next| !next.is_whitespace() && next != '|') {
        if nonterminal(&mut cursor.clone()).is_some() {
            break;
        }
    }
    let (word, span) = (cursor.text_from(start), cursor.span_from(start));
    match word {
        "ε" => Ok(None),
        _ if word.contains(DEFINES) => Err(error(span, "`::=` must follow a name in angle brackets")),
        _ if word.starts_with('<') && word[1..].starts_with(char::is_alphabetic) => {
            Err(error(span, "this `<` has no `>`"))
        }
        "$end" | "$accept" => Err(error(span, format!("the name `{word}` is reserved"))),
        _ => Ok(Some(builder.terminal(word, span))),
    }
}

fn nonterminal<'t>(cursor: &mut Cursor<'t>) -> Option<&'t str> {
    let mut ahead = cursor.clone();
    let named = ahead.eat("<") && ahead.peek().is_some_and(char::is_alphanumeric);
    ahead.take_while(|character| character.is_alphanumeric() || "-_' ".contains(character));
    (named && ahead.eat(">")).then(|| {
        let start = std::mem::replace(cursor, ahead).at;
        cursor.text_from(start)
    })
}

fn starts_rule(mut cursor: Cursor) -> bool {
    nonterminal(&mut cursor).is_some() && cursor.rest().trim_start().starts_with(DEFINES)
}

/// White space, and lines that start with `#` or `//`.
fn skip_blank(cursor: &mut Cursor) {
    loop {
        let at_line_start = cursor.at == 0;
        let at_line_start = cursor.take_while(char::is_whitespace).contains('\n') || at_line_start;
        if !at_line_start || !(cursor.rest().starts_with('#') || cursor.rest().starts_with("//")) {
            return;
        }
        cursor.take_line();
    }
}
