//! Each token's kind, text and value.

use whet_base::{Sources, Span};
use whet_symbols::Constant;
use whet_syntax::ast::{IntegerType, Literal};
use whet_syntax::{Lexed, Token, TokenKind};

use super::excerpt;
use crate::model::{Content, Section, Table};

pub fn section(title: &str, sources: &Sources, lexed: &Lexed, within: Span) -> Section {
    let mut table = Table::new(&["at", "kind", "text", "value"]);
    for token in &lexed.tokens {
        let span = token.span(within.file);
        if within.contains(span) && token.start < token.end {
            let (position, text) = (sources[span.file].position(span.start), excerpt(sources, span));
            let at = format_args!("{}:{}", position.line, position.column);
            let name = lexed.name(token).filter(|name| name.as_str() != text).map(|name| name.to_string());
            table.row(
                span,
                &[&at, &kind(lexed, token), &text, &lexed.literal(token).map(value).or(name).unwrap_or_default()],
            );
        }
    }
    Section::new(title, within, Content::Table(table))
}

fn kind(lexed: &Lexed, token: &Token) -> &'static str {
    match (token.kind, lexed.literal(token)) {
        (TokenKind::Identifier, _) => "identifier",
        (TokenKind::InterpolatedStart | TokenKind::InterpolatedEnd, _) => "quote",
        (TokenKind::InterpolatedText, _) => "text",
        (TokenKind::HoleFormat, _) => "format",
        (_, Some(Literal::Char(_))) => "character",
        (_, Some(Literal::String(_) | Literal::Utf8(_))) => "string",
        (_, Some(Literal::Integer { .. })) => "integer",
        (_, Some(_)) => "real",
        (kind, None) if kind.is_keyword() => "keyword",
        _ => "punctuator",
    }
}

fn value(literal: &Literal) -> String {
    let ty = match literal {
        Literal::Integer { ty: IntegerType::Int, .. } => "int",
        Literal::Integer { ty: IntegerType::UInt, .. } => "uint",
        Literal::Integer { ty: IntegerType::Long, .. } => "long",
        Literal::Integer { ty: IntegerType::ULong, .. } => "ulong",
        Literal::Float(_) => "float",
        Literal::Double(_) => "double",
        Literal::Decimal(_) => "decimal",
        Literal::Char(unit) => return format!("U+{unit:04X}"),
        Literal::Utf8(bytes) => return format!("{bytes:02X?}"),
        Literal::Null | Literal::Bool(_) | Literal::String(_) => "",
    };
    let value = Constant::of_literal(literal).map(|value| value.to_string()).unwrap_or_default();
    if ty.is_empty() { value } else { format!("{value} ({ty})") }
}
